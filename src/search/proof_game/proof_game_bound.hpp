#pragma once

#include <optional>

#include "rules/general_game.hpp"
#include "search/proof_game/assignment_bound.hpp"
#include "search/proof_game/difference_bound.hpp"

namespace dawson::help {

/// All the lower bounds for a proof game that hold under its rules. The numbers of moves that are
/// left include the one that is to be played.
class ProofGameBound {
public:
    static bool holds_under(const Rules& rules) {
        return AssignmentBound::holds_under(rules) || DifferenceBound::holds_under(rules);
    }

    /// It keeps a reference to the rules.
    explicit ProofGameBound(const Rules& rules);

    /// Whether it knows how far each man has to go.
    [[nodiscard]] bool is_sharp() const { return !differences_; }

    /// False only if the sides cannot reach the target with so many moves.
    bool allows(const Position& position, BySide<int> moves);

    /// The same, just after one of the `candidates`.
    bool allows_after(const MoveContext& play, BySide<int> moves);

    /// The game's candidates, without some after which the target is out of reach.
    GeneralGame::MoveBuffer candidates(GeneralGame& game, BySide<int> moves);

private:
    std::optional<AssignmentBound> assignments_;
    std::optional<DifferenceBound> differences_;
};

}  // namespace dawson::help
