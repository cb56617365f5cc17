#pragma once

#include "core/function_ref.hpp"
#include "search/relevance/last_move.hpp"
#include "search/relevance/relevance_filter.hpp"

namespace dawson {

/// Decides the last two moves of help play, which are of different sides.
///
/// It searches the last move once after a null move, and keeps a zone for each man that it tries
/// and one for what they all rely on. A first move that touches none of these zones fails too.
/// After one that touches only some men's zones, just those men and any new ones are tried again.
/// Each last move that was played has a zone of its own too, and is not played again unless the
/// first move has touched that.
class LastTwoMoves {
public:
    /// Whether the side to move can end the line with one of these movers.
    using CanEnd = FunctionRef<bool(Movers)>;

    LastTwoMoves(GeneralGame& game, LastMove& last_move, NodeCounter& counter)
        : game_(game), last_move_(last_move), counter_(counter) {}

    /// Whether the side to move has a move after which `can_end` holds. `RelevanceFilter` must
    /// apply to the rules. `prune` may remove moves that are known to fail.
    bool any_move_lets(FunctionRef<void(MoveList&)> prune, CanEnd can_end);

private:
    [[nodiscard]] bool has_many_moves() const;
    bool prove_no_end(RelevanceFilter& filter, CanEnd can_end);
    [[nodiscard]] MoverSelection select(const MoveChanges& changes, const MoveContext& play) const;

    GeneralGame& game_;
    LastMove& last_move_;
    NodeCounter& counter_;
    ReadSet common_zone_;
    SearchZones zones_;
};

}  // namespace dawson
