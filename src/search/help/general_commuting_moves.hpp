#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "rules/rules.hpp"
#include "search/help/commuting_moves.hpp"

namespace dawson::help {

/// Commuting moves for the general game. Where conditions leave quiet moves as they are in orthodox
/// chess, and add no attack, three of them can change places whenever they could there.
class GeneralCommutingMoves {
public:
    /// Null if the rules or the men do not allow it.
    static std::unique_ptr<GeneralCommutingMoves> of(const Rules& rules, bool is_series);

    GeneralCommutingMoves(std::shared_ptr<const BitRules> rules, bool is_series);

    /// Forgets the line at hand, and starts one of so many steps.
    void begin(int steps);
    /// Drops the moves that need no search, at the position with so many steps left.
    void enter(int steps, const Position& position, MoveList& moves);
    /// Says which move is searched now, and later that it has led to no line.
    void attempt(int steps, const Move& move);
    void fail(int steps);

private:
    struct Level {
        std::optional<BitPosition> position;
        TriedMoves attempt;
        bool is_quiet = false;  ///< The move being searched.
    };

    [[nodiscard]] std::optional<BitMove> as_quiet(const Level& level, const Move& move) const;

    std::shared_ptr<const BitRules> rules_;
    OrthodoxMoveGen movegen_;
    bool is_series_;
    std::vector<Level> levels_;  // By steps.
};

}  // namespace dawson::help
