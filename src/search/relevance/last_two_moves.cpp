#include "search/relevance/last_two_moves.hpp"

#include <algorithm>
#include <cstdint>
#include <iterator>
#include <optional>

#include "search/flights/flight_bound.hpp"
#include "search/relevance/move_changes.hpp"

namespace dawson {
namespace {

/// So many moves of men other than the royal ones repay a search after the null move.
constexpr int worth_zones = 5;
/// The table is judged after so many positions.
constexpr int trial_positions = 48;

/// Whether a side moves men of the other. Its moves then depend on all of those, and no zone of a
/// whole last move is worth keeping.
bool moves_enemies(const Rules& rules) {
    return std::ranges::any_of(rules.hooks.special_moves,
                               [](const Hooks::SpecialMoves& moves) { return !moves.make_move; });
}

std::uint64_t changed_cells(const MoveContext& play) {
    std::uint64_t cells = 0;
    for (const Effect& effect : play.effects()) {
        cells |= std::uint64_t{1} << effect.to;
        if (effect.change != Change::added) cells |= std::uint64_t{1} << effect.from;
    }
    return cells;
}

}  // namespace

bool LastTwoMoves::may_end() { return !goal_ || last_move_.bound().may_reach(*goal_); }

/// Roughly how many moves the side has with men of its own other than the royal ones.
int LastTwoMoves::own_moves() const {
    const Placement& placement = game_.position().placement();
    const Side side = game_.turn();
    int moves = 0;
    placement.men(side).any_of([&](Square square) {
        const Man man = placement.at(square);
        if (!man.is_royal() && man.colour() != Colour::neutral)
            moves += game_.traits().of(man, side).is_pawn ? 2 : worth_zones;
        return moves >= worth_zones;
    });
    return moves;
}

bool LastTwoMoves::prove_no_end(RelevanceFilter& filter, CanEnd can_end) {
    zones_.clear();
    zones_.lists_moves = true;
    return filter.prove([&] {
        if (can_end({.zones = &zones_})) return false;
        ReadSet& all = *game_.position().recording();
        common_zone_ = all;
        all.men[game_.turn()] = true;
        for (const MoverZone& mover : zones_.movers) all.add(mover.zone);
        return true;
    });
}

MoverSelection LastTwoMoves::select(const MoveChanges& changes, const MoveContext& play) const {
    // Nearly every zone has the square of the king that is to be mated.
    MoverSelection selected{&zones_, play.mover.is_royal() ? nullptr : &changes};
    if (changes.touch(common_zone_)) return selected;
    selected.keeps_proofs = true;
    selected.is_partial = true;
    const auto add_new_man = [&](Square square) {
        const Man man = game_.position().at(square);
        selected.men.insert_if(square, man.belongs_to(game_.turn()));
        // Any man might capture a neutral one for the sake of its rebirth.
        if (man.is_man() && man.colour() == Colour::neutral &&
            includes(game_.traits().writes(true), Writes::enemy_men)) {
            selected.men = SquareMask::all();
        }
    };
    for (const Effect& effect : play.effects()) {
        add_new_man(effect.to);
        if (effect.change == Change::swapped) add_new_man(effect.from);
    }
    for (const MoverZone& mover : zones_.movers) {
        if (!changes.touch(mover.zone)) continue;
        if (mover.from == no_square) {
            selected.has_special_moves = true;
        } else {
            selected.men.insert(mover.from);
        }
    }
    return selected;
}

GeneralGame::MoveBuffer LastTwoMoves::candidates(RelevanceFilter& filter) {
    GeneralGame::MoveBuffer moves = game_.move_buffer();
    last_move_.any_candidate(filter, [&](const Move& move) {
        moves.push_back(move);
        return false;
    });
    return moves;
}

bool LastTwoMoves::any_by_zones(const Memory& memory, CanEnd can_end) {
    RelevanceFilter filter(game_);
    bool has_zones = false;
    {
        const RelevanceFilter::NullMove null_move(filter);
        has_zones = !filter.prove_illegal() && game_.rules().has_free_choice() &&
                    prove_no_end(filter, can_end);
    }
    GeneralGame::MoveBuffer moves = candidates(filter);
    if (!has_zones) return any_of(moves, memory, can_end);
    memory.prune(moves);
    std::optional<MoveChanges> changes;
    MoverSelection selected;
    const auto may_help = [&](const MoveContext& play) {
        selected = select(changes.emplace(game_, play), play);
        return !selected.empty();
    };
    const auto search = [&] { return can_end({.selected = &selected}); };
    // A search of a few men is cheaper than a probe of the transposition table.
    const auto ends = [&] { return selected.keeps_proofs ? search() : memory.cached(search); };
    return std::ranges::any_of(moves, [&](const Move& move) {
        counter_.count();
        return game_.any_outcome_where(move, may_help, ends);
    });
}

/// The moves of royal and neutral men change the key.
bool LastTwoMoves::keeps_keys() const {
    const Placement& placement = game_.position().placement();
    const Side side = game_.turn();
    const SquareMask& men = placement.men(side).near();
    const SquareMask neutrals = men & placement.men(opponent(side)).near();
    return (men & ~neutrals & ~placement.royals(side).near()).size() >= neutrals.size();
}

/// A quiet move without effects changes only two cells, so it need not be played in full.
void LastTwoMoves::remove_plain_failures(MoveList& moves) {
    const TraitsTable& table = game_.traits();
    if (table.writes(false) != Writes::nothing) return;
    const SquareMask effect_squares = table.effect_squares(game_) | table.transforming_squares();
    Position& position = game_.position();
    const Side side = game_.turn();
    std::erase_if(moves, [&](const Move& move) {
        if (move.type != MoveType::plain || move.captures()) return false;
        const Man man = position.placement().at(move.from);
        const ManTraits& traits = table.of(man, side);
        if (man.is_royal() || man.belongs_to(opponent(side)) ||
            traits.promotion_squares.contains(move.to) ||
            TraitsTable::has_own_effect(traits.has_own_effects, effect_squares, move)) {
            return false;
        }
        const ScopedUndo undo_scope(position);
        position.move(move.from, move.to);
        position.set_turn(opponent(side));
        position.set_en_passant({});
        return table_.still_fails(std::uint64_t{1} << move.from | std::uint64_t{1} << move.to);
    });
}

/// For moves that are often illegal, or lead to a key that is dearer to look up than the position.
bool LastTwoMoves::any_legal_and_new(MoveList& moves, const ZoneTable::Summary& before,
                                     const Memory& memory, CanEnd can_end) {
    memory.prune(moves);
    ZoneTable::Summary after;
    const auto note_key = [&](const MoveContext& play) {
        if (!may_end()) return false;
        after = table_.summary_after(before, play);
        return true;
    };
    const auto search = [&] {
        return table_.look_up(after) != ZoneTable::Answer::fails && table_.search(can_end);
    };
    return std::ranges::any_of(moves, [&](const Move& move) {
        counter_.count();
        return game_.any_outcome_where(move, note_key, [&] { return memory.cached(search); });
    });
}

bool LastTwoMoves::any_by_table(const Memory& memory, CanEnd can_end) {
    const ZoneTable::Summary before = table_.summary(opponent(game_.turn()));
    RelevanceFilter filter(game_);
    bool is_null_legal = false;
    bool null_fails = false;
    {
        const RelevanceFilter::NullMove null_move(filter);
        is_null_legal = !filter.prove_illegal();
        null_fails = is_null_legal && game_.rules().has_free_choice() &&
                     filter.prove([&] { return table_.proves_failure(before, can_end); });
    }
    GeneralGame::MoveBuffer moves = candidates(filter);
    if (!is_null_legal) return any_legal_and_new(moves, before, memory, can_end);
    if (null_fails) remove_plain_failures(moves);
    const auto is_royal = [&](const Move& move) {
        return move.from != no_square && game_.position().placement().at(move.from).is_royal();
    };
    GeneralGame::MoveBuffer royal_moves = game_.move_buffer();
    std::ranges::copy_if(moves, std::back_inserter(royal_moves), is_royal);
    std::erase_if(moves, is_royal);
    bool is_new_key = false;
    const auto may_help = [&](const MoveContext& play) {
        const ZoneTable::Summary after = table_.summary_after(before, play);
        const bool keeps_key = after.key == before.key;
        if (null_fails && keeps_key && play.position.en_passant().pawn == no_square &&
            table_.still_fails(changed_cells(play))) {
            return false;
        }
        const ZoneTable::Answer answer = table_.look_up(after);
        is_new_key = answer == ZoneTable::Answer::unseen && !keeps_key;
        return answer == ZoneTable::Answer::unseen ? may_end() : answer == ZoneTable::Answer::open;
    };
    const auto search = [&] { return table_.search(can_end); };
    const auto ends = [&] { return is_new_key ? memory.cached(search) : search(); };
    const auto works = [&](const Move& move) {
        counter_.count();
        return game_.any_outcome_where(move, may_help, ends);
    };
    return any_legal_and_new(royal_moves, before, memory, can_end) ||
           std::ranges::any_of(moves, works);
}

/// The transposition table alone spares about half the searches, after a series far more, and at
/// less cost.
void LastTwoMoves::end_trial(bool follows_series) {
    constexpr int longest_rest = 64 * trial_positions;
    const bool is_poor = (follows_series ? 20 : 9) * trial_.searches > 5 * trial_.moves;
    rest_ = last_rest_ = is_poor ? std::clamp(2 * last_rest_, trial_positions, longest_rest) : 0;
    trial_ = {};
}

bool LastTwoMoves::any_on_trial(const Memory& memory, CanEnd can_end) {
    constexpr int sample_rate = 8;
    if (trial_.positions == trial_positions) end_trial(memory.follows_series);
    if (trial_.positions++ % sample_rate == 0)
        trial_.moves += sample_rate * game_.candidates().size();
    return any_by_table(memory, [&](Movers movers) {
        ++trial_.searches;
        return can_end(movers);
    });
}

/// Without zones.
bool LastTwoMoves::any_of(MoveList& moves, const Memory& memory, CanEnd can_end) {
    if (!moves.empty()) memory.prune(moves);
    const auto may_help = [&](const MoveContext&) { return may_end(); };
    const auto ends = [&] { return memory.cached([&] { return can_end({}); }); };
    return std::ranges::any_of(moves, [&](const Move& move) {
        counter_.count();
        return game_.any_outcome_where(move, may_help, ends);
    });
}

bool LastTwoMoves::any_move_lets(const Memory& memory, CanEnd can_end) {
    if (goal_) {
        GeneralGame::MoveBuffer moves = game_.move_buffer();
        if (last_move_.bound().list_helpful(*goal_, moves)) return any_of(moves, memory, can_end);
    }
    if (own_moves() >= worth_zones && !moves_enemies(game_.rules())) {
        if (!ZoneTable::applies(game_.rules())) return any_by_zones(memory, can_end);
        if (rest_ == 0 && keeps_keys()) return any_on_trial(memory, can_end);
        rest_ = std::max(rest_ - 1, 0);
    }
    GeneralGame::MoveBuffer moves = last_move_.candidates();
    return any_of(moves, memory, can_end);
}

}  // namespace dawson
