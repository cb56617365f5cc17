#include "search/relevance/last_move.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>

#include "search/flights/flight_bound.hpp"
#include "search/flights/open_flights.hpp"
#include "search/relevance/null_move_proofs.hpp"
#include "search/relevance/relevance_filter.hpp"
#include "search/transposition_table.hpp"

namespace dawson {
namespace {

/// What finding the proofs and filtering the moves costs, in nodes.
constexpr std::uint64_t filter_nodes = 4;

bool keeps_proofs(Movers movers) {
    return movers.selected != nullptr && movers.selected->keeps_proofs;
}

/// Proofs only spare the moves that have yet to be generated.
bool needs_proofs(Movers movers) { return movers.selected == nullptr || !movers.selected->empty(); }

std::uint64_t nodes_for(Movers movers) {
    return needs_proofs(movers) && !keeps_proofs(movers) ? filter_nodes : 1;
}

template <class Test>
bool without_recording(Position& position, const Test& test) {
    const ScopedRecording paused(position, nullptr);
    return test();
}

/// What the test reads is recorded only if it holds.
template <class Test>
bool recording_if_true(Position& position, const Test& test) {
    if (position.recording() == nullptr) return test();
    ReadSet reads;
    const ScopedRecording recording(position, &reads);
    if (!test()) return false;
    recording.outer()->add(reads);
    return true;
}

}  // namespace

class LastMove::Impl {
public:
    Impl(GeneralGame& game, NodeCounter& counter)
        : bound(game),
          game_(game),
          counter_(counter),
          proofs_(game, counter),
          filters_(RelevanceFilter::applies(game.rules())),
          has_free_choice_(game.rules().has_free_choice()) {}

    bool can_reach(const Goal& goal, Movers movers);
    bool can_reach(const Goal& goal, TranspositionTable& table);
    bool can_force(const Goal& goal, Movers movers);
    bool must_reach(const Goal& goal);
    bool reached(const Goal& goal);
    GeneralGame::MoveBuffer candidates();
    bool any_candidate(RelevanceFilter& filter, FunctionRef<bool(const Move&)> visit,
                       Movers movers);

    FlightBound bound;

private:
    bool has_move();
    bool has_open_flight(OpenFlights& flights);
    bool has_played_move(const OpenFlights& flights);
    Move find_legal_move();
    bool any_killer(const RelevanceFilter& filter, FunctionRef<bool(const Move&)> reaches);
    void prove_unforced(RelevanceFilter& filter, const Goal& goal);
    bool is_preferred(const Move& move);

    GeneralGame& game_;
    NodeCounter& counter_;
    NullMoveProofs proofs_;
    bool filters_;
    bool has_free_choice_;
    // The last ones that kept a side from having to reach the goal.
    std::array<Move, 2> spare_moves_;
    // The last one that each side was found to have.
    BySide<Move> last_legal_moves_;
    // The last ones by which each side has reached it, the latest first.
    BySide<std::array<Move, 3>> killers_;
};

bool LastMove::Impl::has_open_flight(OpenFlights& flights) {
    return std::ranges::any_of(flights.squares(), [&](Square to) {
        return proofs_.is_free_step(flights, to) && flights.is_flight(to);
    });
}

/// `Move{}` if there is none. It records nothing.
Move LastMove::Impl::find_legal_move() {
    const ScopedRecording paused(game_.position(), nullptr);
    Move found;
    const auto is_legal = [&](const Move& move) {
        counter_.count();
        found = move;
        return game_.is_legal(move);
    };
    RelevanceFilter filter(game_);
    {
        const RelevanceFilter::NullMove null_move(filter);
        filter.prove_illegal();
    }
    if (!filter.any_move(is_legal)) return {};
    return found;
}

/// Only the legal move matters to an outer proof, not the search for it.
bool LastMove::Impl::has_played_move(const OpenFlights& flights) {
    const auto is_legal = [&](const Move& move) {
        counter_.count();
        return recording_if_true(game_.position(),
                                 [&] { return game_.is_generated(move) && game_.is_legal(move); });
    };
    if (!flights.squares().empty() && is_legal(flights.step_to(flights.squares().front())))
        return true;
    Move& last = last_legal_moves_[game_.turn()];
    if (last.from != no_square && game_.position().placement().at(last.from).is_man() &&
        is_legal(last))
        return true;
    const Move found = find_legal_move();
    if (found != Move{}) last = found;
    if (game_.position().recording() == nullptr) return found != Move{};
    return is_legal(found) || game_.has_move();
}

bool LastMove::Impl::has_move() {
    OpenFlights flights(game_);
    return has_open_flight(flights) || has_played_move(flights);
}

bool LastMove::Impl::reached(const Goal& goal) {
    // Under any rules, a mate starts from check without a move.
    if (filters_ && !proofs_.has_plain_mates() && goal.type == GoalType::mate) {
        bool is_mate = game_.in_check(game_.turn()) && !has_move();
        for (const auto& redefine : game_.rules().hooks.mates) is_mate = redefine(game_, is_mate);
        return is_mate;
    }
    if (!proofs_.needs_immobility(goal)) return game_.reached(goal);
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

/// Most defences lose to the same few moves.
bool LastMove::Impl::any_killer(const RelevanceFilter& filter,
                                FunctionRef<bool(const Move&)> reaches) {
    const std::array<Move, 3> killers = killers_[game_.turn()];
    return std::ranges::any_of(killers, [&](const Move& move) {
        return move.from != no_square && game_.position().at(move.from).belongs_to(game_.turn()) &&
               filter.may_touch(move) && game_.is_generated(move) && reaches(move);
    });
}

bool LastMove::Impl::can_reach(const Goal& goal, Movers movers) {
    if (!bound.may_reach(goal)) {
        counter_.count();
        return false;
    }
    counter_.count(nodes_for(movers));
    if (!filters_) return game_.any_turn([&] { return reached(goal); });
    RelevanceFilter filter(game_);
    filter.report_to(movers);
    const auto add_flights = [&] { proofs_.add_flights(filter); };
    if (keeps_proofs(movers)) {
        filter.reuse(movers.selected->earlier->proofs);
    } else if (needs_proofs(movers) && proofs_.prove_unreached(filter, goal)) {
        // A flight that must be played costs as much as a check does.
        if (!proofs_.has_free_kings()) {
            filter.prove_later(add_flights);
        } else if (filter.may_have_moves()) {
            add_flights();
        }
    }
    const bool needs_check = proofs_.has_plain_mates() && goal.type == GoalType::mate;
    // An open flight is cheaper to find than it is to test whether the move is legal.
    std::optional<OpenFlights> flights;
    const auto may_reach = [&](const MoveContext& play) {
        if (!needs_check) return filter.has_touched(play);
        return game_.in_check(game_.turn()) && filter.has_touched(play) &&
               !has_open_flight(flights.emplace(game_));
    };
    const auto is_reached = [&] {
        return needs_check ? !has_played_move(*flights) : reached(goal);
    };
    const auto reaches = [&](const Move& move) {
        counter_.count();
        if (!game_.any_outcome_where(move, may_reach, is_reached) || !is_preferred(move))
            return false;
        std::array<Move, 3>& killers = killers_[game_.turn()];
        const auto place = std::find(killers.begin(), killers.end() - 1, move);
        *place = move;
        std::rotate(killers.begin(), place, place + 1);
        return true;
    };
    const bool is_whole = movers.selected == nullptr && game_.position().recording() == nullptr;
    return (is_whole && any_killer(filter, reaches)) || filter.any_move(reaches, movers);
}

bool LastMove::Impl::can_reach(const Goal& goal, TranspositionTable& table) {
    constexpr std::uint64_t last_move = std::uint64_t{0x1A57} << 48;
    const Key key =
        game_.key() ^ key_of(last_move | static_cast<std::uint64_t>(goal.type), goal.square);
    if (const std::optional<std::uint32_t> known = table.find(key)) return *known != 0;
    const std::uint64_t nodes = counter_.nodes();
    const bool reaches = can_reach(goal, Movers{});
    table.store(key, reaches ? 1 : 0, counter_.nodes() - nodes);
    return reaches;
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
    const auto is_spare = [&](const Move& move) {
        return has_free_choice_ && recording_if_true(game_.position(), [&] {
                   return game_.is_generated(move) && misses(move);
               });
    };
    if (is_spare(spare_moves_[0])) return false;
    std::swap(spare_moves_[0], spare_moves_[1]);
    if (is_spare(spare_moves_[0])) return false;
    const auto has_spare_move = [&] {
        const GeneralGame::MoveBuffer moves = candidates();
        const auto spare = std::find_if(moves.begin(), moves.end(), misses);
        if (spare != moves.end()) spare_moves_[0] = *spare;
        return spare != moves.end();
    };
    // Only the spare move matters to an outer proof, not the search for it.
    if (has_free_choice_ && game_.position().recording() != nullptr &&
        without_recording(game_.position(), has_spare_move) && is_spare(spare_moves_[0])) {
        return false;
    }
    return !has_spare_move() && has_turn;
}

void LastMove::Impl::prove_unforced(RelevanceFilter& filter, const Goal& goal) {
    const RelevanceFilter::NullMove null_move(filter);
    filter.prove_illegal();
    if (has_free_choice_) {
        proofs_.prove_replies(filter, [&] { return !reached(goal); });
    } else {
        filter.prove([&] { return !must_reach(goal); });
    }
}

bool LastMove::Impl::can_force(const Goal& goal, Movers movers) {
    counter_.count(nodes_for(movers));
    const auto is_forced = [&] { return must_reach(goal); };
    if (!filters_) return game_.any_turn(is_forced);
    if (!keeps_proofs(movers)) {
        GeneralGame::MoveBuffer moves = game_.move_buffer();
        const auto may_be_reached = [&](const MoveContext&) { return bound.may_reach(goal); };
        if (bound.list_helpful(goal, moves)) {
            counter_.count(moves.size());
            return std::ranges::any_of(moves, [&](const Move& move) {
                return game_.any_outcome_where(move, may_be_reached, is_forced);
            });
        }
    }
    RelevanceFilter filter(game_);
    if (has_free_choice_) filter.report_to(movers);
    if (keeps_proofs(movers)) {
        filter.reuse(movers.selected->earlier->proofs);
    } else if (needs_proofs(movers)) {
        prove_unforced(filter, goal);
    }
    const auto may_force = [&](const MoveContext& play) {
        return filter.has_touched(play) && bound.may_reach(goal);
    };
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
        filter.prove_illegal();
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

bool LastMove::can_reach(const Goal& goal, TranspositionTable& table) {
    return impl_->can_reach(goal, table);
}

bool LastMove::can_force(const Goal& goal, Movers movers) { return impl_->can_force(goal, movers); }
bool LastMove::must_reach(const Goal& goal) { return impl_->must_reach(goal); }
bool LastMove::reached(const Goal& goal) { return impl_->reached(goal); }
FlightBound& LastMove::bound() { return impl_->bound; }
GeneralGame::MoveBuffer LastMove::candidates() { return impl_->candidates(); }

bool LastMove::any_candidate(RelevanceFilter& filter, FunctionRef<bool(const Move&)> visit,
                             Movers movers) {
    return impl_->any_candidate(filter, visit, movers);
}

}  // namespace dawson
