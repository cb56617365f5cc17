#pragma once

#include <memory>

#include "core/function_ref.hpp"
#include "rules/general_game.hpp"
#include "search/relevance/movers.hpp"

namespace dawson {

/// Rules out attacks when the attacker has two moves left.
///
/// It lets the attacker pass, plays a defence, and shows that no last move then wins. An attack
/// that touches no zone of that proof, and whose man gets no move that the proof would have had to
/// try, fails to the same defence.
class AttackFilter {
public:
    /// Whether the defence that has just been played holds against these movers.
    using Holds = FunctionRef<bool(Movers)>;

    explicit AttackFilter(GeneralGame& game);
    ~AttackFilter();

    /// Removes the attacks that a flight of the king, or the `likely` defence, is sure to refute.
    /// A turn must be a single move, and no rule may choose among the permitted moves.
    void remove_refuted(MoveList& attacks, const Move& likely, Holds holds);
    /// The same for one defence.
    void remove_refuted_by(const Move& defence, MoveList& attacks, Holds holds);

private:
    GeneralGame& game_;
    std::unique_ptr<SearchZones> zones_;
};

}  // namespace dawson
