#pragma once

#include <cstddef>

#include "core/function_ref.hpp"
#include "core/node_counter.hpp"
#include "problem/goal.hpp"
#include "rules/general_game.hpp"
#include "search/flights/open_flights.hpp"
#include "search/relevance/relevance_filter.hpp"

namespace dawson {

/// Finds a few reasons why a null move would fail as the last move, and gives their zones to a
/// `RelevanceFilter`: the other king is not in check, has a flight, or its side has a spare move.
class NullMoveProofs {
public:
    using Test = FunctionRef<bool()>;

    NullMoveProofs(GeneralGame& game, NodeCounter& counter);

    /// Whether a turn is one move, and mate is check without a legal move.
    [[nodiscard]] bool has_plain_mates() const { return has_plain_mates_; }
    /// Whether only check can forbid a king's step to an empty square.
    [[nodiscard]] bool has_free_kings() const { return has_free_kings_; }
    /// Whether the goal is missed if the other side has a legal move.
    [[nodiscard]] bool needs_immobility(const Goal& goal) const;
    /// Whether only check can forbid this step, so that it need not be played.
    [[nodiscard]] bool is_free_step(const OpenFlights& flights, Square to) const {
        return has_free_kings_ && flights.has_plain_king() &&
               (has_plain_captures_ || game_.position().placement().at(to).is_empty());
    }

    /// Returns whether `add_flights` would rule out further moves.
    bool prove_unreached(RelevanceFilter& filter, const Goal& goal);
    void add_flights(RelevanceFilter& filter);
    /// Proves legal replies after which the test holds. It must be called during a `NullMove`.
    void prove_replies(RelevanceFilter& filter, Test is_harmless);

private:
    // Each is called during a `NullMove`.
    void prove_flights(RelevanceFilter& filter);
    void prove_royal_moves(RelevanceFilter& filter, std::size_t most_proofs, Test is_harmless);
    void prove_other_moves(RelevanceFilter& filter, std::size_t most_proofs, Test is_harmless);
    bool prove_move(RelevanceFilter& filter, const Move& move, Test is_harmless);
    void prove_own_moves(RelevanceFilter& filter, std::size_t most_proofs);
    void prove_missing_men(RelevanceFilter& filter);

    GeneralGame& game_;
    NodeCounter& counter_;
    bool has_plain_mates_;
    bool has_plain_captures_;
    bool has_free_kings_;
};

}  // namespace dawson
