#include "search/flights/open_flights.hpp"

#include <algorithm>

#include "rules/position/open_path.hpp"

namespace dawson {

OpenFlights::OpenFlights(GeneralGame& game) : game_(game), enemy_(opponent(game.turn())) {
    const ScopedRecording paused(game.position(), nullptr);
    const Placement& placement = game.position().placement();
    const SquareSet& royals = placement.royals(game.turn());
    if (royals.size() != 1) return;
    king_ = royals.front();
    const Man man = placement.at(king_);
    const ManTraits& traits = game.traits().of(man, game.turn());
    has_plain_king_ =
        !traits.is_pawn && traits.attacks_by_leaps && !traits.is_wrapped(Purpose::check);
    if (game.move_tables().has_attack_masks()) {
        const SquareMask victims = placement.men(enemy_).near() & ~placement.royals(enemy_).near();
        const SquareMask steps =
            game.move_tables().attack_masks(man.kind(), game.turn()).leaps[king_] &
            (~placement.occupied().near() | victims);
        if (!steps.empty()) unguarded(steps).for_each([&](Square to) { squares_.push_back(to); });
    } else {
        for_each_leap(
            game.move_tables().rays(man.kind(), game.turn(), king_), king_, [&](Square to) {
                const Man victim = placement.at(to);
                if (victim.is_empty() || (victim.belongs_to(enemy_) && !victim.is_royal()))
                    squares_.push_back(to);
            });
    }
    if (squares_.size() > 2) std::swap(squares_[1], squares_.back());
}

bool OpenFlights::has_open_path(Square from, const PathTable& paths, Square to) const {
    for (const CapturePath& path : paths.between(from, to)) {
        if (from != to && is_open(path, game_.position(), enemy_, to, king_)) return true;
    }
    return false;
}

SquareMask OpenFlights::unguarded(SquareMask open) {
    const Placement& placement = game_.position().placement();
    has_paths_ = true;
    placement.men(enemy_).near().for_each([&](Square from) {
        // A neutral king does not guard its own flights.
        if (from == king_) return;
        const Man man = placement.at(from);
        const ManTraits& traits = game_.traits().of(man, enemy_);
        has_wrapped_enemies_ |= traits.is_wrapped(Purpose::check);
        has_paths_ &= traits.paths != nullptr;
        const SquareMask in_range = traits.own_attacks[from] & open;
        if (traits.attacks_by_leaps) {
            open &= ~in_range;
        } else if (traits.paths != nullptr && !in_range.empty()) {
            riders_.insert(from);
            in_range.for_each([&](Square to) {
                if (has_open_path(from, *traits.paths, to)) open.erase(to);
            });
        }
    });
    return open;
}

bool OpenFlights::is_flight(Square to) {
    Position& position = game_.position();
    ReadSet* reads = position.recording();
    if (reads != nullptr) {
        reads->cells.insert(king_);
        reads->cells.insert(to);
        reads->royals[opponent(enemy_)] = true;
    }
    if (!has_paths_ || has_wrapped_enemies_) {
        const ScopedUndo undo_scope(position);
        position.remove(king_);
        return !game_.may_be_attacked(to, enemy_);
    }
    if (reads == nullptr) return true;
    reads->add_unattacked(enemy_, to);
    return !riders_.any_of([&](Square from) {
        const ManTraits& traits = game_.traits().of(position.placement().at(from), enemy_);
        return has_open_path(from, *traits.paths, to);
    });
}

}  // namespace dawson
