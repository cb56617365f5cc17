#pragma once

#include <cstdint>
#include <memory>
#include <optional>

#include "rules/general_game.hpp"
#include "search/relevance/last_move.hpp"
#include "search/search_spec.hpp"
#include "search/transposition_table.hpp"

namespace dawson {

namespace help {
class ProofGameBound;
}  // namespace help

/// What `GraphSearch` asks about the moves of the general game's present position. The members are
/// described in `BitboardMoves`.
class GeneralMoves {
public:
    using Game = GeneralGame;
    using Visit = Game::Visit;

    GeneralMoves(Game& game, const SearchSpec& spec, TranspositionTable& table,
                 NodeCounter& counter);
    ~GeneralMoves();

    bool any_move(FunctionRef<bool(const Move&)> visit);
    static std::uint32_t code_of(const Move& move) {
        return std::uint32_t{move.from} << 16 | move.to;
    }
    bool fits(const Move& move);
    bool any_help_turn(const StipulationCursor& cursor, Visit is_known_to_fail, Visit visit);
    bool pass(const StipulationCursor& /*cursor*/, Visit visit) {
        return !game_.in_check(game_.turn()) && game_.after_skipped_turn(visit);
    }

    bool can_reach(const Goal& goal);
    bool can_force(const Goal& goal) { return last_move_.can_force(goal); }
    bool may_reach_in_check(const Goal& goal);
    std::optional<int> count_misses(const Goal& goal, int limit);
    int defence_score();

private:
    /// Null unless one holds under the rules.
    help::ProofGameBound* bound();

    Game& game_;
    const SearchSpec& spec_;
    TranspositionTable& table_;
    NodeCounter& counter_;
    LastMove last_move_;
    std::unique_ptr<help::ProofGameBound> bound_;
};

}  // namespace dawson
