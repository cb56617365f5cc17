#pragma once

#include <cstddef>
#include <optional>

#include "core/function_ref.hpp"
#include "search/relevance/last_move.hpp"
#include "search/relevance/relevance_filter.hpp"
#include "search/relevance/zone_table.hpp"

namespace dawson {

/// Decides the last two moves of help play, which are of different sides.
///
/// `FlightBound` goes first. Where it leaves most moves and the first side has several men, zones
/// take over.
///
/// On a small board, `ZoneTable` keeps the zones of failed last moves from one position to the
/// next. While it spares too few searches, it rests and the transposition table serves alone.
///
/// On a larger one, the last move is searched once after a null move, with a zone for each man that
/// is tried and one for what they all rely on. A first move that touches none of these zones fails
/// too. After one that touches only some men's zones, just those men and any new ones are tried
/// again. Each last move that was played has a zone of its own too, and is not played again unless
/// the first move has touched that.
class LastTwoMoves {
public:
    using CanEnd = ZoneTable::CanEnd;

    /// What the caller's transposition table knows of the positions before the last move.
    struct Memory {
        /// May remove moves that lead to a known failure.
        FunctionRef<void(MoveList&)> prune;
        /// The known answer for the game's position, or else that of the search.
        FunctionRef<bool(FunctionRef<bool()>)> cached;
        /// Whether the first move ends a series, whose moves reach a position in many orders.
        bool follows_series = false;
    };

    /// `goal` is given if the last move itself must reach it, so that `FlightBound` can be used.
    LastTwoMoves(GeneralGame& game, LastMove& last_move, NodeCounter& counter,
                 std::size_t table_bytes, std::optional<Goal> goal)
        : game_(game),
          last_move_(last_move),
          counter_(counter),
          goal_(goal),
          table_(game, table_bytes) {}

    /// Whether the side to move has a move after which `can_end` holds. `RelevanceFilter` must
    /// apply to the rules.
    bool any_move_lets(const Memory& memory, CanEnd can_end);

private:
    /// How the table has done in its last positions.
    struct Trial {
        int positions = 0;
        std::size_t searches = 0;
        std::size_t moves = 0;  // An estimate.
    };

    [[nodiscard]] int own_moves() const;
    bool may_end();
    GeneralGame::MoveBuffer candidates(RelevanceFilter& filter);
    bool any_of(MoveList& moves, const Memory& memory, CanEnd can_end);

    // With the zones of one null move.
    bool prove_no_end(RelevanceFilter& filter, CanEnd can_end);
    [[nodiscard]] MoverSelection select(const MoveChanges& changes, const MoveContext& play) const;
    bool any_by_zones(const Memory& memory, CanEnd can_end);

    // With the table.
    [[nodiscard]] bool keeps_keys() const;
    void remove_plain_failures(MoveList& moves);
    bool any_legal_and_new(MoveList& moves, const ZoneTable::Summary& before, const Memory& memory,
                           CanEnd can_end);
    bool any_by_table(const Memory& memory, CanEnd can_end);
    void end_trial(bool follows_series);
    bool any_on_trial(const Memory& memory, CanEnd can_end);

    GeneralGame& game_;
    LastMove& last_move_;
    NodeCounter& counter_;
    std::optional<Goal> goal_;
    ReadSet common_zone_;
    SearchZones zones_;
    ZoneTable table_;
    Trial trial_;
    int rest_ = 0;       // For so many more positions the table is not used.
    int last_rest_ = 0;  // It doubles with each poor trial in a row.
};

}  // namespace dawson
