#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "rules/rules.hpp"
#include "search/help/commuting_moves.hpp"

namespace dawson::help {

/// `CommutingMoves` for the general game. If the conditions leave quiet moves as they are in
/// orthodox chess and add no attack, three quiet moves commute whenever they would there.
class GeneralCommutingMoves {
public:
    /// Null if the rules or the men do not allow it.
    static std::unique_ptr<GeneralCommutingMoves> of(const Rules& rules, bool is_series);

    GeneralCommutingMoves(std::shared_ptr<const BitRules> rules, bool is_series);

    /// Forgets the current line, and starts one of so many steps.
    void begin(int steps);
    /// Drops the moves that need no search, at the position with so many steps left.
    void enter(int steps, const Position& position, MoveList& moves);
    /// `attempt` records the move that is searched now, and `fail` that it has led to no line.
    void attempt(int steps, const Move& move);
    void fail(int steps);

private:
    struct Level {
        std::optional<BitPosition> position;
        TriedMoves attempt;
        bool is_quiet = false;  ///< Whether the move being searched is quiet.
    };

    [[nodiscard]] std::optional<BitMove> as_quiet(const Level& level, const Move& move) const;

    std::shared_ptr<const BitRules> rules_;
    OrthodoxMoveGen movegen_;
    bool is_series_;
    std::vector<Level> levels_;  // By the number of steps left.
};

}  // namespace dawson::help
