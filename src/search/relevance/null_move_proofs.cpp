#include "search/relevance/null_move_proofs.hpp"

namespace dawson {
namespace {

/// Each flight rules out more moves, but makes an outer zone wider.
constexpr std::size_t most_flights = 3;
constexpr std::size_t most_played_flights = 2;

constexpr auto any_will_do = [] { return true; };

}  // namespace

NullMoveProofs::NullMoveProofs(GeneralGame& game, NodeCounter& counter)
    : game_(game), counter_(counter) {
    using enum Guarantee;
    const Guarantees& given = game.rules().guarantees;
    has_plain_mates_ = RelevanceFilter::applies(game.rules()) && given.has(plain_mates);
    has_plain_captures_ = given.has_all({own_walks, no_restrictions, no_effects, plain_legality});
    has_free_kings_ = given.has(plain_mates) &&
                      (given.has(free_kings) || given.has(plain_quiets) || has_plain_captures_);
}

bool NullMoveProofs::needs_immobility(const Goal& goal) const {
    return has_plain_mates_ &&
           (goal.type == GoalType::mate || goal.type == GoalType::stalemate ||
            goal.type == GoalType::mate_or_stalemate || goal.type == GoalType::double_stalemate);
}

void NullMoveProofs::prove_flights(RelevanceFilter& filter) {
    const std::size_t before = filter.proof_count();
    OpenFlights flights(game_);
    for (const Square to : flights.squares()) {
        if (is_free_step(flights, to)) filter.prove_directly([&] { return flights.is_flight(to); });
        if (filter.proof_count() == before + most_flights) return;
    }
    if (filter.proof_count() > before) return;
    for (const Square to : flights.squares()) {
        if (!is_free_step(flights, to) || flights.has_wrapped_enemies())
            prove_move(filter, flights.step_to(to), any_will_do);
        if (filter.proof_count() == before + most_played_flights) return;
    }
    if (filter.proof_count() == before &&
        (!flights.has_plain_king() || flights.has_wrapped_enemies()))
        prove_royal_moves(filter, before + most_played_flights, any_will_do);
}

/// Proves that the move is legal, and that the test holds after it.
bool NullMoveProofs::prove_move(RelevanceFilter& filter, const Move& move, Test is_harmless) {
    counter_.count();
    return filter.prove_directly(
        [&] { return game_.is_generated(move) && game_.any_outcome(move, is_harmless); });
}

void NullMoveProofs::prove_royal_moves(RelevanceFilter& filter, std::size_t most_proofs,
                                       Test is_harmless) {
    const Side side = game_.turn();
    GeneralGame::MoveBuffer moves = game_.move_buffer();
    game_.position().royals(side).for_each(
        [&](Square from) { game_.add_unrestricted_moves(game_.mover_at(from, side), moves); });
    for (const Move& move : moves) {
        if (filter.proof_count() >= most_proofs) return;
        prove_move(filter, move, is_harmless);
    }
}

/// It takes one move of a man, since several would mostly fail together.
void NullMoveProofs::prove_other_moves(RelevanceFilter& filter, std::size_t most_proofs,
                                       Test is_harmless) {
    const Side side = game_.turn();
    GeneralGame::MoveBuffer moves = game_.move_buffer();
    game_.position().men(side).any_of([&](Square from) {
        if (filter.proof_count() >= most_proofs) return true;
        if (game_.position().at(from).is_royal()) return false;
        moves.clear();
        game_.add_unrestricted_moves(game_.mover_at(from, side), moves);
        if (moves.size() > 2) moves.resize(2);
        for (const Move& move : moves) {
            if (prove_move(filter, move, is_harmless)) break;
        }
        return false;
    });
}

/// For a goal that stalemates the last mover too: proves moves that it would have next.
void NullMoveProofs::prove_own_moves(RelevanceFilter& filter, std::size_t most_proofs) {
    const Side side = opponent(game_.turn());
    // With fewer men, nearly every move touches these proofs.
    constexpr int enough_men = 3;
    if (game_.position().men(side).size() < enough_men) return;
    GeneralGame::MoveBuffer moves = game_.move_buffer();
    game_.position().men(side).any_of([&](Square from) {
        if (game_.position().at(from).is_royal()) return false;
        moves.clear();
        game_.add_unrestricted_moves(game_.mover_at(from, side), moves);
        const auto is_legal = [&] {
            return game_.is_generated(moves[0]) && game_.is_legal(moves[0]);
        };
        counter_.count();
        if (!moves.empty())
            filter.prove_directly([&] { return game_.after_skipped_turn(is_legal); });
        return filter.proof_count() >= most_proofs;
    });
}

/// Each square that lacks its man of the diagram is a proof of its own.
void NullMoveProofs::prove_missing_men(RelevanceFilter& filter) {
    for (const PlacedMan& wanted : game_.rules().target) {
        const auto is_missing = [&] {
            const Man man = game_.position().at(wanted.square);
            return man.kind() != wanted.man.kind() || man.colour() != wanted.man.colour();
        };
        if (filter.proof_count() < ProofZone::most && is_missing())
            filter.prove_directly(is_missing);
    }
}

bool NullMoveProofs::prove_unreached(RelevanceFilter& filter, const Goal& goal) {
    const RelevanceFilter::NullMove null_move(filter);
    if (goal.type == GoalType::diagram) prove_missing_men(filter);
    if (has_plain_mates_ &&
        (goal.type == GoalType::double_stalemate || goal.type == GoalType::auto_stalemate)) {
        prove_own_moves(filter, 2);
    }
    if (!needs_immobility(goal)) {
        if (filter.proof_count() == 0) filter.prove_directly([&] { return !game_.reached(goal); });
        return false;
    }
    const bool needs_check = goal.type == GoalType::mate;
    if (!needs_check) {
        const std::size_t most_proofs = filter.proof_count() + 3;
        prove_flights(filter);
        prove_other_moves(filter, most_proofs, any_will_do);
        return false;
    }
    filter.prove_no_check();
    // Where every move must be played anyway, the test for check rules out enough of them.
    return !filter.must_play_all();
}

void NullMoveProofs::add_flights(RelevanceFilter& filter) {
    const RelevanceFilter::NullMove null_move(filter);
    prove_flights(filter);
}

void NullMoveProofs::prove_replies(RelevanceFilter& filter, Test is_harmless) {
    prove_other_moves(filter, filter.proof_count() + 2, is_harmless);
    prove_royal_moves(filter, filter.proof_count() + 2, is_harmless);
}

}  // namespace dawson
