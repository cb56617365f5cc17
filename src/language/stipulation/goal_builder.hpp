#pragma once

#include <cstddef>

#include "geometry/board.hpp"
#include "problem/stipulation.hpp"
#include "text/token.hpp"

namespace dawson {

/// What the builders of both forms of stipulation share: goals and numbers of moves. Their methods
/// are called by the grammar's actions, and throw `InputError`.
class GoalBuilder {
public:
    /// Without a board, squares are skipped unchecked.
    explicit GoalBuilder(const Board* board) : board_(board) {}

    /// Takes the square of the next goal from the start of `rest`, and returns its size in bytes.
    /// `length_follows` says that its digits may run into those of the number of moves.
    std::size_t read_square(const Token& rest, bool length_follows);
    void set_goal(GoalType type);
    void set_a_to_b();

protected:
    static int move_count(const Token& digits, int most);
    [[nodiscard]] bool has_board() const { return board_ != nullptr; }

    Stipulation stipulation_;
    Goal last_goal_;

private:
    const Board* board_;
    Square square_ = no_square;
};

}  // namespace dawson
