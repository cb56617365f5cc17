#pragma once

#include "core/function_ref.hpp"
#include "search/relevance/relevance_filter.hpp"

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

    explicit AttackFilter(GeneralGame& game) : game_(game) {}

    /// Removes the attacks that the defence is sure to refute, and returns whether it refutes the
    /// null move. `RelevanceFilter` must apply, and no rule may choose among the permitted moves.
    bool remove_refuted(MoveList& attacks, const Move& defence, Holds holds);

private:
    GeneralGame& game_;
    SearchZones zones_;
};

}  // namespace dawson
