#pragma once

#include <string>
#include <vector>

#include "cli/arguments/arguments.hpp"
#include "pieces/move_tables.hpp"
#include "puzzles/common/work_budget.hpp"
#include "render/text/board_text.hpp"

namespace dawson::cli {

/// A man on a board.
struct Puzzle {
    MoveTables move_tables;
    Kind kind;

    [[nodiscard]] const Board& board() const { return move_tables.board(); }
    [[nodiscard]] std::string code() const;
    /// `Q on 8x8 Torus`
    [[nodiscard]] std::string title() const;
    /// The names of the squares, as one line.
    [[nodiscard]] std::string line_of(const std::vector<Square>& squares) const;
};

/// The options that `place` and `tour` share.
class PuzzleFlags {
public:
    void declare(Arguments& arguments);

    /// Throws `InputError`.
    [[nodiscard]] Puzzle read() const;
    [[nodiscard]] bool has_time_limit() const { return seconds_ > 0; }
    /// The user's time, counted from the start of the program, or else so many steps.
    [[nodiscard]] Budget budget(std::int64_t steps) const;
    /// Empty if none is wanted or the board is too large.
    [[nodiscard]] std::string diagram(const Board& board, const SquareLabels& labels) const;

private:
    std::string piece_;
    std::string board_ = "8x8";
    std::string definition_;
    bool no_diagram_ = false;
    double seconds_ = 0;
    int threads_ = 1;
    Budget::Clock::time_point start_ = Budget::Clock::now();
};

}  // namespace dawson::cli
