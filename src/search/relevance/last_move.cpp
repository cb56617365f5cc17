#include "search/relevance/last_move.hpp"

#include <algorithm>
#include <cstddef>

#include "search/relevance/relevance_filter.hpp"

namespace dawson {
namespace {

/// What finding the proofs and filtering the moves costs, in nodes.
constexpr std::uint64_t filter_nodes = 4;

}  // namespace

class LastMove::Impl {
public:
    Impl(GeneralGame& game, NodeCounter& counter);

    bool can_reach(const Goal& goal, Movers movers);
    bool can_force(const Goal& goal, Movers movers);
    bool must_reach(const Goal& goal);
    bool reached(const Goal& goal);
    GeneralGame::MoveBuffer candidates();
    bool any_candidate(RelevanceFilter& filter, FunctionRef<bool(const Move&)> visit,
                       Movers movers);

private:
    [[nodiscard]] bool needs_immobility(const Goal& goal) const;
    bool has_move();
    void prove_check(RelevanceFilter& filter);
    bool prove_open_flights(RelevanceFilter& filter, std::size_t most_proofs);
    void prove_royal_moves(RelevanceFilter& filter, std::size_t most_proofs, const Goal* unreached);
    void prove_other_moves(RelevanceFilter& filter, std::size_t most_proofs, const Goal* unreached);
    bool prove_move(RelevanceFilter& filter, const Move& move, const Goal* unreached);
    void prove_unreached(RelevanceFilter& filter, const Goal& goal);
    bool is_preferred(const Move& move);

    GeneralGame& game_;
    NodeCounter& counter_;
    bool filters_;
    bool has_plain_mates_;
    bool has_free_choice_;
    bool has_free_kings_;
    bool has_plain_captures_;
    Move spare_move_;  // The last one that kept a side from having to reach the goal.
};

LastMove::Impl::Impl(GeneralGame& game, NodeCounter& counter) : game_(game), counter_(counter) {
    using enum Guarantee;
    const Rules& rules = game.rules();
    const Guarantees& given = rules.guarantees;
    filters_ = RelevanceFilter::applies(rules);
    has_plain_mates_ = filters_ && given.has(plain_mates);
    has_free_choice_ = rules.has_free_choice();
    has_plain_captures_ = given.has_all({own_walks, no_restrictions, no_effects, plain_legality});
    has_free_kings_ = given.has(free_kings) || given.has(plain_quiets) || has_plain_captures_;
}

bool LastMove::Impl::needs_immobility(const Goal& goal) const {
    return has_plain_mates_ &&
           (goal.type == GoalType::mate || goal.type == GoalType::stalemate ||
            goal.type == GoalType::mate_or_stalemate || goal.type == GoalType::double_stalemate);
}

// Proofs, each after the null move.

/// A move that does not touch a check to its own king is illegal.
void LastMove::Impl::prove_check(RelevanceFilter& filter) {
    const Side mover = opponent(game_.turn());
    filter.prove([&] { return game_.in_check(mover); });
}

/// Where only check can forbid a king's step, a square that no walk attacks is a flight. That is
/// shown without playing the step. Returns whether the king can have no other flight worth a try.
bool LastMove::Impl::prove_open_flights(RelevanceFilter& filter, std::size_t most_proofs) {
    Position& position = game_.position();
    const Side side = game_.turn();
    if (!has_free_kings_ || position.royals(side).size() != 1) return false;
    const Square from = position.royals(side).front();
    const Man king = position.at(from);
    const ManTraits& traits = game_.traits().of(king, side);
    if (king.colour() == Colour::neutral || traits.is_pawn || traits.is_wrapped(Purpose::check)) {
        return false;
    }
    const ScopedUndo undo_scope(position);
    position.remove(from);
    for (const Ray& ray : game_.move_tables().rays(king.kind(), side, from).rays) {
        if (!ray.plain || ray.movement != Movement::leap || ray.modality != Modality::both)
            continue;
        for (const Square to : ray.line()) {
            const Man victim = position.at(to);
            const bool may_take =
                has_plain_captures_ && victim.belongs_to(opponent(side)) && !victim.is_royal();
            if (to == from || !(victim.is_empty() || may_take)) continue;
            filter.prove([&] {
                ReadSet& reads = *position.recording();
                reads.cells.insert(from);
                reads.cells.insert(to);
                reads.royals[side] = true;
                return !game_.may_be_attacked(to, opponent(side));
            });
            if (filter.proof_count() == most_proofs) return true;
        }
    }
    return has_plain_captures_ && traits.attacks_by_leaps;
}

/// Proves that the move is legal and, if there is a goal, that it does not reach it.
bool LastMove::Impl::prove_move(RelevanceFilter& filter, const Move& move, const Goal* unreached) {
    counter_.count();
    return filter.prove([&] {
        return game_.is_generated(move) && game_.any_outcome(move, [&] {
            return unreached == nullptr || !reached(*unreached);
        });
    });
}

void LastMove::Impl::prove_royal_moves(RelevanceFilter& filter, std::size_t most_proofs,
                                       const Goal* unreached) {
    const Side side = game_.turn();
    GeneralGame::MoveBuffer moves = game_.move_buffer();
    game_.position().royals(side).for_each(
        [&](Square from) { game_.add_unrestricted_moves(game_.mover_at(from, side), moves); });
    for (const Move& move : moves) {
        if (filter.proof_count() >= most_proofs) return;
        prove_move(filter, move, unreached);
    }
}

/// It takes one move of a man, since several would mostly fail together.
void LastMove::Impl::prove_other_moves(RelevanceFilter& filter, std::size_t most_proofs,
                                       const Goal* unreached) {
    const Side side = game_.turn();
    GeneralGame::MoveBuffer moves = game_.move_buffer();
    game_.position().men(side).any_of([&](Square from) {
        if (filter.proof_count() >= most_proofs) return true;
        if (game_.position().at(from).is_royal()) return false;
        moves.clear();
        game_.add_unrestricted_moves(game_.mover_at(from, side), moves);
        if (moves.size() > 2) moves.resize(2);
        for (const Move& move : moves) {
            if (prove_move(filter, move, unreached)) break;
        }
        return false;
    });
}

void LastMove::Impl::prove_unreached(RelevanceFilter& filter, const Goal& goal) {
    const RelevanceFilter::NullMove null_move(filter);
    if (!needs_immobility(goal)) {
        filter.prove([&] { return !game_.reached(goal); });
        return;
    }
    const bool needs_check = goal.type == GoalType::mate;
    if (needs_check) filter.prove([&] { return !game_.in_check(game_.turn()); });
    // Where every move must be played anyway, the test for check rules out enough of them.
    if (needs_check && game_.traits().writes(false) == Writes::anything) return;
    const std::size_t before = filter.proof_count();
    if (!prove_open_flights(filter, before + 3) && filter.proof_count() == before) {
        prove_royal_moves(filter, before + 2, nullptr);
    }
    if (!needs_check) prove_other_moves(filter, 3, nullptr);
}

// Questions.

bool LastMove::Impl::has_move() {
    Move found;
    {
        // Only the legal move matters to an outer proof, not the search for it.
        const ScopedRecording paused(game_.position(), nullptr);
        RelevanceFilter filter(game_);
        {
            const RelevanceFilter::NullMove null_move(filter);
            prove_check(filter);
        }
        const bool has_one = filter.any_move([&](const Move& move) {
            counter_.count();
            found = move;
            return game_.is_legal(move);
        });
        if (paused.outer() == nullptr) return has_one;
        if (!has_one) found = {};
    }
    return (game_.is_generated(found) && game_.is_legal(found)) || game_.has_move();
}

bool LastMove::Impl::reached(const Goal& goal) {
    if (!needs_immobility(goal)) return game_.reached(goal);
    switch (goal.type) {
        case GoalType::mate: return game_.in_check(game_.turn()) && !has_move();
        case GoalType::stalemate: return !game_.in_check(game_.turn()) && !has_move();
        case GoalType::mate_or_stalemate: return !has_move();
        default: return !has_move() && game_.reached(goal);
    }
}

bool LastMove::Impl::is_preferred(const Move& move) {
    if (has_free_choice_) return true;
    const GeneralGame::MoveBuffer moves = game_.candidates();
    return std::find(moves.begin(), moves.end(), move) != moves.end();
}

bool LastMove::Impl::can_reach(const Goal& goal, Movers movers) {
    counter_.count(filter_nodes);
    const auto is_reached = [&] { return reached(goal); };
    if (!filters_) return game_.any_turn(is_reached);
    RelevanceFilter filter(game_);
    prove_unreached(filter, goal);
    const bool needs_check = has_plain_mates_ && goal.type == GoalType::mate;
    const auto may_reach = [&](const MoveContext& play) {
        return filter.has_touched(play) && (!needs_check || game_.in_check(game_.turn()));
    };
    const auto reaches = [&](const Move& move) {
        counter_.count();
        return game_.any_outcome_where(move, may_reach, is_reached) && is_preferred(move);
    };
    return filter.any_move(reaches, movers);
}

bool LastMove::Impl::must_reach(const Goal& goal) {
    bool has_turn = false;
    const auto misses = [&](const Move& move) {
        counter_.count();
        return game_.any_outcome(move, [&] {
            has_turn = true;
            return !reached(goal);
        });
    };
    if (has_free_choice_ && game_.is_generated(spare_move_) && misses(spare_move_)) return false;
    const GeneralGame::MoveBuffer moves = candidates();
    const auto spare = std::find_if(moves.begin(), moves.end(), misses);
    if (spare != moves.end()) spare_move_ = *spare;
    return spare == moves.end() && has_turn;
}

bool LastMove::Impl::can_force(const Goal& goal, Movers movers) {
    counter_.count(filter_nodes);
    const auto is_forced = [&] { return must_reach(goal); };
    if (!filters_) return game_.any_turn(is_forced);
    RelevanceFilter filter(game_);
    {
        const RelevanceFilter::NullMove null_move(filter);
        prove_check(filter);
        if (has_free_choice_) {
            prove_other_moves(filter, filter.proof_count() + 2, &goal);
            prove_royal_moves(filter, filter.proof_count() + 2, &goal);
        } else {
            filter.prove([&] { return !must_reach(goal); });
        }
    }
    const auto may_force = [&](const MoveContext& play) { return filter.has_touched(play); };
    const auto forces = [&](const Move& move) {
        counter_.count();
        return game_.any_outcome_where(move, may_force, is_forced);
    };
    return any_candidate(filter, forces, movers);
}

bool LastMove::Impl::any_candidate(RelevanceFilter& filter, FunctionRef<bool(const Move&)> visit,
                                   Movers movers) {
    if (has_free_choice_) return filter.any_move(visit, movers);
    const GeneralGame::MoveBuffer moves = game_.candidates();
    return std::any_of(moves.begin(), moves.end(),
                       [&](const Move& move) { return filter.may_touch(move) && visit(move); });
}

GeneralGame::MoveBuffer LastMove::Impl::candidates() {
    if (!filters_ || !has_free_choice_) return game_.candidates();
    RelevanceFilter filter(game_);
    {
        const RelevanceFilter::NullMove null_move(filter);
        prove_check(filter);
    }
    if (filter.proof_count() == 0) return game_.candidates();
    GeneralGame::MoveBuffer moves = game_.move_buffer();
    filter.any_move([&](const Move& move) {
        moves.push_back(move);
        return false;
    });
    return moves;
}

LastMove::LastMove(GeneralGame& game, NodeCounter& counter)
    : impl_(std::make_unique<Impl>(game, counter)) {}
LastMove::~LastMove() = default;

bool LastMove::can_reach(const Goal& goal, Movers movers) { return impl_->can_reach(goal, movers); }
bool LastMove::can_force(const Goal& goal, Movers movers) { return impl_->can_force(goal, movers); }
bool LastMove::must_reach(const Goal& goal) { return impl_->must_reach(goal); }
bool LastMove::reached(const Goal& goal) { return impl_->reached(goal); }
GeneralGame::MoveBuffer LastMove::candidates() { return impl_->candidates(); }

bool LastMove::any_candidate(RelevanceFilter& filter, FunctionRef<bool(const Move&)> visit,
                             Movers movers) {
    return impl_->any_candidate(filter, visit, movers);
}

}  // namespace dawson
