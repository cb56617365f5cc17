#include "search/graph/bitboard_moves.hpp"

#include <bit>
#include <type_traits>

#include "bitboard/filters/defence_score.hpp"
#include "search/graph/end_targets.hpp"
#include "search/help/last_step.hpp"

namespace dawson {
namespace {

using bits::BitMove;

/// Not inlined, so that one copy of each generator serves all the questions.
template <class MoveGen>
[[gnu::noinline]] bool any_legal_move(const MoveGen& movegen, const BitPosition& position,
                                      FunctionRef<bool(BitMove)> visit) {
    return movegen.any_move(position, visit);
}

bool can_end(const BitboardGame& game, HelpSpec::End end, const Goal& goal) {
    return with_movegen(game.rules(), [&](const auto& movegen) {
        return help::LastStep(movegen, {false, end, goal}).can_end(game.position());
    });
}

}  // namespace

BitboardMoves::BitboardMoves(Game& game, const SearchSpec& spec, TranspositionTable& table,
                             NodeCounter& counter)
    : game_(game), spec_(spec), table_(table), counter_(counter) {}

BitboardMoves::~BitboardMoves() = default;

bool BitboardMoves::any_move(FunctionRef<bool(const Move&)> visit) {
    // The visitor may play on the game while the generator still reads the position.
    const BitPosition position = game_.position();
    return with_movegen(game_.rules(), [&](const auto& movegen) {
        return any_legal_move(movegen, position,
                              [&](BitMove move) { return visit(std::bit_cast<Move>(move)); });
    });
}

bool BitboardMoves::fits(Move move) const {
    const BitPosition& position = game_.position();
    const auto played = std::bit_cast<BitMove>(move);
    return with_movegen(game_.rules(), [&](const auto& movegen) {
        return bits::has(movegen.allowed_targets(position), played.to) &&
               movegen.fits(position, played) &&
               !movegen.left_in_check(movegen.play(position, played));
    });
}

EndTargets& BitboardMoves::targets(NodeId node) {
    if (targets_.empty()) targets_.resize(spec_.graph.size());
    if (!targets_[node]) {
        targets_[node] = std::make_unique<EndTargets>(game_, spec_, node, table_, counter_);
    }
    return *targets_[node];
}

void BitboardMoves::prepare(const StipulationCursor& cursor, ThreadPool* pool) {
    targets(cursor.node).prepare(cursor, pool);
}

bool BitboardMoves::enter(const StipulationCursor& cursor) {
    return targets(cursor.node).enter(cursor);
}

bool BitboardMoves::any_help_turn(const StipulationCursor& cursor, Visit is_known_to_fail,
                                  Visit visit) {
    EndTargets::Filter filter(targets(cursor.node), cursor);
    return any_move([&](const Move& move) {
        const auto played = std::bit_cast<BitMove>(move);
        counter_.count();
        if (filter.is_dear() && game_.any_outcome(move, is_known_to_fail)) return false;
        return filter.allows(played) &&
               game_.any_outcome(move, [&] { return filter.arrives(played) && visit(); });
    });
}

bool BitboardMoves::pass(const StipulationCursor& cursor, Visit visit) {
    if (game_.in_check(game_.turn())) return false;
    EndTargets::Filter filter(targets(cursor.node), cursor);
    return game_.after_skipped_turn([&] { return filter.passes() && visit(); });
}

bool BitboardMoves::can_reach(const Goal& goal) {
    counter_.count();
    return can_end(game_, HelpSpec::End::goal, goal);
}

bool BitboardMoves::can_force(const Goal& goal) {
    counter_.count();
    return can_end(game_, HelpSpec::End::forced, goal);
}

std::optional<int> BitboardMoves::count_misses(const Goal& goal, int limit) {
    const BitPosition& position = game_.position();
    bool has_turn = false;
    int misses = 0;
    counter_.count();
    with_movegen(game_.rules(), [&](const auto& movegen) {
        return any_legal_move(movegen, position, [&](BitMove move) {
            has_turn = true;
            return !reaches(movegen, goal, position, move, movegen.play(position, move)) &&
                   ++misses == limit;
        });
    });
    return has_turn ? std::optional(misses) : std::nullopt;
}

int BitboardMoves::defence_score() const {
    return with_movegen(game_.rules(), [&](const auto& movegen) {
        return bits::defence_score(movegen, game_.position());
    });
}

bool BitboardMoves::counts_flights(const BitRules& rules) {
    return !rules.fast_conditions || !rules.fast_conditions->alters_captures;
}

int BitboardMoves::count_flights() const {
    const BitPosition& position = game_.position();
    if (position.our_king() == bits::nowhere) return 0;
    return with_movegen(game_.rules(), [&]<class MoveGen>(const MoveGen& movegen) {
        if constexpr (!std::is_same_v<MoveGen, bits::ConditionMoveGen>) {
            if (!movegen.rules().must_capture) {
                return bits::count(movegen.flights_among(position, movegen.king_targets(position)));
            }
        }
        bits::Bitboard flights = 0;
        any_legal_move(movegen, position, [&](BitMove move) {
            const bool castles = !MoveGen::captures(position, move) && move.is_castling();
            if (move.from == position.our_king() && !castles) flights |= bits::bit(move.to);
            return false;
        });
        return bits::count(flights);
    });
}

}  // namespace dawson
