#include "search/relevance/last_two_moves.hpp"

#include <algorithm>
#include <optional>

#include "search/relevance/move_changes.hpp"

namespace dawson {

/// The search after the null move pays only if it can spare several others.
bool LastTwoMoves::has_many_moves() const {
    const Placement& placement = game_.position().placement();
    return game_.rules().has_free_choice() &&
           placement.men(game_.turn()).size() > placement.royals(game_.turn()).size();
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

bool LastTwoMoves::any_move_lets(FunctionRef<void(MoveList&)> prune, CanEnd can_end) {
    RelevanceFilter filter(game_);
    const bool is_worth_a_proof = has_many_moves();
    bool has_zones = false;
    {
        const RelevanceFilter::NullMove null_move(filter);
        has_zones = !filter.prove_illegal() && is_worth_a_proof && prove_no_end(filter, can_end);
    }
    std::optional<MoveChanges> changes;
    MoverSelection selected;
    const auto may_help = [&](const MoveContext& play) {
        if (!has_zones) return filter.has_touched(play);
        selected = select(changes.emplace(game_, play), play);
        return !selected.empty();
    };
    const auto ends = [&] { return can_end({.selected = has_zones ? &selected : nullptr}); };
    GeneralGame::MoveBuffer moves = game_.move_buffer();
    last_move_.any_candidate(filter, [&](const Move& move) {
        moves.push_back(move);
        return false;
    });
    prune(moves);
    return std::ranges::any_of(moves, [&](const Move& move) {
        counter_.count();
        return game_.any_outcome_where(move, may_help, ends);
    });
}

}  // namespace dawson
