#include "search/relevance/relevance_filter.hpp"

#include <algorithm>
#include <utility>

#include "pieces/tables/path_table.hpp"
#include "search/relevance/move_changes.hpp"

namespace dawson {
namespace {

bool touches_by_leaving(const ReadSet& zone, Square square) {
    return zone.cells.contains(square) || zone.blockers.contains(square);
}

/// Whether a man of the side, other than a royal one, may matter outside the zone's cells.
bool minds_distant_men(const ReadSet& zone, Side side) {
    return zone.men[side] || zone.kinds[side] != 0 || !zone.unattacked(side).empty();
}

/// Whether the man matters wherever it appears, in whatever kind its move may leave it.
bool matters_anywhere(const GeneralGame& game, const ReadSet& zone, Man man, Side side) {
    if (zone.men[side] || (man.is_royal() && zone.royals[side])) return true;
    if (zone.kinds[side] == 0) return false;
    const ManTraits& traits = game.traits().of(man, side);
    return (zone.kinds[side] & kind_bit(man.kind())) != 0 ||
           traits.arrival_sources != traits.sources;
}

/// The squares from which a man of the side might attack one that the zone has as unattacked.
[[gnu::always_inline]] inline SquareMask attacking_squares(const ReadSet& zone, Side side,
                                                           const SquareMask* sources) {
    SquareMask squares;
    for (const Square target : zone.unattacked(side)) squares |= sources[target];
    return squares;
}

/// Whether the man might take en passant or make a long step.
bool may_walk_as_pawn(const ManTraits& traits) {
    return traits.takes_en_passant || traits.first_wrapped;
}

}  // namespace

bool RelevanceFilter::keep_last_if(bool holds) {
    if (!holds) {
        own_proofs_.pop_back();
        return false;
    }
    reuse(own_proofs_);
    ProofZone& proof = own_proofs_.back();
    proof.covers_quiets = is_safe_from(proof.zone, game_.traits().writes(false));
    proof.covers_captures = is_safe_from(proof.zone, game_.traits().writes(true));
    proof.yields_to_rebirth = game_.traits().writes(true) == Writes::enemy_men &&
                              game_.rules().hooks.effects.size() == 1 &&
                              game_.move_tables().has_attack_masks() &&
                              !minds_distant_men(proof.zone, opponent(side_));
    if (outer_ != nullptr) outer_->add(proof.zone);
    return true;
}

bool RelevanceFilter::prove_illegal() {
    if (prove_directly([&] { return game_.in_check(side_); })) return true;
    return std::ranges::any_of(game_.rules().hooks.duties, [&](const auto& is_met) {
        return prove_directly([&] { return !is_met(game_, side_); });
    });
}

/// An effect that adds no check may touch the zone, but cannot change the answer.
void RelevanceFilter::prove_no_check() {
    const Placement& placement = position_.placement();
    if (prove_directly([&] { return !game_.in_check(opponent(side_)); }) &&
        game_.traits().effects_add_no_check() &&
        !placement.men(Side::white).mask().intersects(placement.men(Side::black).mask())) {
        own_proofs_.back().covers_quiets = own_proofs_.back().covers_captures = true;
    }
}

bool RelevanceFilter::is_safe_from(const ReadSet& zone, Writes writes) const {
    if (writes == Writes::nothing) return true;
    if (writes == Writes::anything ||
        (includes(writes, Writes::registers) && zone.registers != 0) ||
        (includes(writes, Writes::off_board) && zone.off_board)) {
        return false;
    }
    if (!includes(writes, Writes::enemy_men)) return true;
    // A new enemy is harmless if the proof has looked at no empty cell and at no enemy's attacks.
    return !minds_distant_men(zone, opponent(side_)) && game_.move_tables().has_attack_masks() &&
           !zone.cells.intersects(~position_.placement().occupied().mask());
}

bool RelevanceFilter::may_recolour(Man man, const ManTraits& traits, bool captures) const {
    return !man.is_royal() &&
           (traits.may_recolour || includes(game_.traits().writes(captures), Writes::colour));
}

/// Whether a cell that neither the move nor the proof changes keeps a man from using the path.
bool RelevanceFilter::is_closed(const CapturePath& path, const ReadSet& zone,
                                const Move& move) const {
    const Placement& placement = position_.placement();
    ReadSet* reads = position_.recording();
    if (path.hurdle != no_square && !zone.cells.contains(path.hurdle) &&
        !includes(game_.traits().writes(move.captures()), Writes::enemy_men) &&
        (path.hurdle == move.from || !position_.at(path.hurdle).is_man())) {
        return true;
    }
    SquareMask blocking = path.passed & placement.occupied().near() & ~zone.cells;
    if (path.passed.contains(move.from)) blocking.erase(move.from);
    if (move.captures() && move.victim != move.to) blocking.erase(move.victim);
    if (blocking.empty()) return false;
    if (reads != nullptr) reads->blockers.insert(blocking.front());
    return true;
}

/// Whether the man, once it has arrived, matters to the proof although its square does not.
bool RelevanceFilter::gives_attack(const ProofZone& proof, const Move& move, Man arrived) const {
    const ReadSet& zone = proof.zone;
    for (const Side side : both_sides) {
        if (!arrived.belongs_to(side)) continue;
        if (matters_anywhere(game_, zone, arrived, side)) return true;
        const std::span<const Square> targets = zone.unattacked(side);
        if (targets.empty()) continue;
        const ManTraits& traits = game_.traits().of(arrived, side);
        if (traits.sources == nullptr) {
            const auto is_in_range = [&](Square target) {
                return game_.may_attack(arrived, side, move.to, target);
            };
            if (std::ranges::any_of(targets, is_in_range)) return true;
            continue;
        }
        const bool follows_paths = proof.is_direct && traits.paths != nullptr &&
                                   !traits.attacks_by_leaps && !traits.is_wrapped(Purpose::check) &&
                                   traits.arrival_sources == traits.sources;
        const auto is_in_the_way = [&](const CapturePath& path) {
            return is_closed(path, zone, move);
        };
        for (const Square target : targets) {
            if (traits.arrival_sources[target].contains(move.to) &&
                (!follows_paths ||
                 !std::ranges::all_of(traits.paths->between(move.to, target), is_in_the_way))) {
                return true;
            }
        }
    }
    return false;
}

bool RelevanceFilter::touches_all(const Move& move, Man arrived) const {
    // One reborn man must touch all the zones that the move itself does not.
    SquareMask rebirths = ~position_.placement().occupied().mask();
    for (const ProofZone& proof : proofs_) {
        const ReadSet& zone = proof.zone;
        const bool is_covered = move.captures() ? proof.covers_captures : proof.covers_quiets;
        if (!is_covered && !(move.captures() && proof.yields_to_rebirth)) continue;
        const bool touches =
            touches_by_leaving(zone, move.from) || zone.cells.contains(move.to) ||
            (move.captures() && move.victim != move.to && touches_by_leaving(zone, move.victim)) ||
            (move.type == MoveType::long_step && zone.en_passant) ||
            gives_attack(proof, move, arrived);
        if (touches) continue;
        if (is_covered || (rebirths &= zone.cells).empty()) return false;
    }
    return true;
}

bool RelevanceFilter::may_touch(const Move& move) const {
    if (move.type > MoveType::long_step) return true;
    const Placement& placement = position_.placement();
    Man man = placement.at(move.from);
    const TraitsTable& table = game_.traits();
    const ManTraits& traits = table.of(man, side_);
    // A man that may change its colour counts for both sides.
    if (may_recolour(man, traits, move.captures())) man = man.with(Colour::neutral);
    if (TraitsTable::has_own_effect(traits.has_wide_effects, effect_squares_, move)) return true;
    // A victim that leaves an empty square may come back on it at once.
    if (move.captures() && move.victim != move.to &&
        (includes(table.writes(true), Writes::off_board) || effect_squares_.contains(move.victim)))
        return true;
    // A neutral victim comes back as a man of both sides.
    if (move.captures() && includes(table.writes(true), Writes::enemy_men) &&
        position_.at(move.victim).belongs_to(side_)) {
        return true;
    }
    if (touches_all(move, man)) return true;
    if (!traits.promotion_squares.contains(move.to)) return false;
    const Rules& rules = game_.rules();
    return !rules.guarantees.has(Guarantee::plain_promotions) || traits.has_own_effects ||
           std::ranges::any_of(rules.promotions_of(man.kind(), side_),
                               [&](Kind kind) { return touches_all(move, man.with(kind)); });
}

bool RelevanceFilter::has_touched(const MoveContext& play) {
    if (proofs_.empty()) return true;
    const MoveChanges changes(game_, play);
    for (std::size_t index = 0; index < proofs_.size(); ++index) {
        if (changes.touch(proofs_[index].zone)) continue;
        used_proofs_ |= 1U << index;
        return false;
    }
    return true;
}

/// A superset of the destinations for which `may_touch` holds, among the moves that capture nothing
/// or do so on their destination, which must then be one of `victims`. The board must have masks.
RelevanceFilter::Wanted RelevanceFilter::wanted_destinations(Square from, Man man,
                                                             const ManTraits& traits,
                                                             const SquareMask& victims) const {
    const bool walks_as_pawn = may_walk_as_pawn(traits);
    const bool may_pass = walks_as_pawn && position_.unrecorded_en_passant().pawn != no_square;
    if (may_pass || traits.has_wide_effects || effect_squares_.contains(from))
        return {SquareMask::all(), proofs_.size()};
    const Side enemy = opponent(side_);
    const SquareMask* as_enemy = man.belongs_to(enemy) || may_recolour(man, traits, true)
                                     ? game_.traits().of(man, enemy).arrival_sources
                                     : nullptr;
    const bool is_enemy_after_quiets =
        as_enemy != nullptr && (man.belongs_to(enemy) || may_recolour(man, traits, false));
    SquareMask quiets =
        traits.destinations != nullptr ? traits.destinations[from] : SquareMask::all();
    SquareMask captures = quiets & victims;
    const SquareMask always = quiets & (traits.promotion_squares | always_wanted());
    std::size_t used = 0;
    for (; used < proofs_.size() && !(quiets | captures).empty(); ++used) {
        // An effect of quiet moves applies to captures too.
        const ProofZone& proof = proofs_[used];
        const ReadSet& zone = proof.zone;
        if (!proof.covers_quiets || touches_by_leaving(zone, from) ||
            (zone.en_passant && walks_as_pawn) || matters_anywhere(game_, zone, man, side_)) {
            continue;
        }
        SquareMask touching = zone.cells | attacking_squares(zone, side_, traits.arrival_sources);
        const SquareMask as_own = touching;
        if (as_enemy != nullptr) [[unlikely]] {
            touching |= matters_anywhere(game_, zone, man, enemy)
                            ? SquareMask::all()
                            : attacking_squares(zone, enemy, as_enemy);
        }
        quiets &= is_enemy_after_quiets ? touching : as_own;
        if (proof.covers_captures) captures &= touching;
    }
    return {quiets | captures | always, used};
}

/// Effects apply on these squares, or a neutral victim may come back as a man of both sides.
[[gnu::always_inline]] inline SquareMask RelevanceFilter::always_wanted() const {
    if (!includes(game_.traits().writes(true), Writes::enemy_men)) return effect_squares_;
    const Placement& placement = position_.placement();
    return effect_squares_ |
           (placement.men(Side::white).near() & placement.men(Side::black).near());
}

bool RelevanceFilter::may_touch_from(Square from, Man man) const {
    const ManTraits& traits = game_.traits().of(man, side_);
    return traits.destinations == nullptr ||
           !wanted_destinations(from, man, traits, SquareMask::all()).squares.empty();
}

bool RelevanceFilter::may_have_moves() const {
    const Placement& placement = position_.placement();
    return placement.men(side_).any_of([&](Square from) {
        const Man man = placement.at(from);
        const ManTraits& traits = game_.traits().of(man, side_);
        return traits.destinations == nullptr ||
               wanted_destinations(from, man, traits, {})
                   .squares.intersects(traits.destinations[from] & ~effect_squares_);
    });
}

/// Whether the earlier search has shown that the move fails, in a way that still holds.
bool RelevanceFilter::has_failed_before(const Move& move) {
    const MoverSelection* selected = movers_.selected;
    if (selected == nullptr || selected->changes == nullptr) return false;
    const std::vector<Move>& failed = selected->earlier->moves;
    std::size_t index = next_earlier_;
    for (std::size_t left = failed.size(); left > 0; --left, ++index) {
        if (index >= failed.size()) index = 0;
        if (failed[index].to != move.to || failed[index] != move) continue;
        next_earlier_ = index + 1;
        const MoveZone& failure = selected->earlier->move_zones[index];
        return (selected->keeps_proofs || failure.proofs == 0) &&
               !selected->changes->touch(failure.zone);
    }
    return false;
}

bool RelevanceFilter::visit_and_list(const Move& move, FunctionRef<bool(const Move&)> visit) {
    SearchZones& zones = *movers_.zones;
    zones.moves.push_back(move);
    MoveZone& failure = zones.move_zones.emplace_back();
    const ScopedRecording recording(position_, &failure.zone);
    used_proofs_ = 0;
    if (visit(move)) return true;
    failure.proofs = used_proofs_;
    if (!zones.keeps_zones_apart) recording.outer()->add(failure.zone);
    return false;
}

/// Visits moves that have passed the proofs so far.
bool RelevanceFilter::any_offered(const MoveList& moves, FunctionRef<bool(const Move&)> visit) {
    const std::size_t passed = proofs_.size();
    const MoverSelection* selected = movers_.selected;
    const bool lists_moves = movers_.zones != nullptr && movers_.zones->lists_moves;
    for (const Move& move : moves) {
        if (later_ && move.type <= MoveType::long_step && !move.captures() && ++quiet_moves_ == 2)
            (*later_)();
        if (proofs_.size() > passed && !may_touch(move)) continue;
        if (selected != nullptr && selected->must_play && !(*selected->must_play)(move)) continue;
        if (lists_moves ? visit_and_list(move, visit) : visit(move)) return true;
    }
    return false;
}

bool RelevanceFilter::any_move_of(Square from, MoveList& moves,
                                  FunctionRef<bool(const Move&)> visit) {
    const Placement& placement = position_.placement();
    const Man man = placement.at(from);
    const ManTraits& traits = game_.traits().of(man, side_);
    ReadSet* reads = position_.recording();
    if (reads != nullptr) reads->en_passant |= may_walk_as_pawn(traits);
    SquareMask wanted = SquareMask::all();
    if (traits.sources != nullptr) {
        // An outer proof must hold for victims that have yet to arrive.
        const Wanted found = wanted_destinations(
            from, man, traits, reads != nullptr ? wanted : placement.occupied().near());
        if (traits.destinations != nullptr && found.squares.empty()) {
            needed_proofs_ = found.proofs;
            return false;
        }
        wanted = found.squares;
    }
    const Mover mover = game_.mover_at(from, side_);
    moves.clear();
    game_.add_unrestricted_moves(mover, moves, traits.sources != nullptr ? &wanted : nullptr);
    std::erase_if(moves, [&](const Move& move) {
        const bool is_usual =
            move.type <= MoveType::long_step && (!move.captures() || move.victim == move.to);
        return (is_usual && !wanted.contains(move.to)) || has_failed_before(move) ||
               !may_touch(move);
    });
    if (moves.empty()) return false;
    game_.keep_permitted(mover, moves, 0);
    return any_offered(moves, visit);
}

bool RelevanceFilter::any_special_move(MoveList& moves, FunctionRef<bool(const Move&)> visit) {
    moves.clear();
    game_.add_castlings(moves);
    game_.add_special_moves(moves);
    // Only the walks among them can be ruled out by proofs.
    const auto is_walk = [](const Move& move) { return move.type <= MoveType::long_step; };
    if (std::ranges::none_of(moves, is_walk)) needed_proofs_ = 0;
    std::erase_if(moves,
                  [&](const Move& move) { return has_failed_before(move) || !may_touch(move); });
    return any_offered(moves, visit);
}

bool RelevanceFilter::any_move(FunctionRef<bool(const Move&)> visit, Movers movers) {
    // A man that is passed over has no wanted move wherever the other men stand, so all that
    // matters to an outer proof is a new man. One who asks for the zones must look out for those.
    ReadSet* reads = position_.recording();
    if (movers.zones == nullptr && reads != nullptr) reads->men[side_] = true;
    movers_ = movers;
    GeneralGame::MoveBuffer moves = game_.move_buffer();
    const auto try_moves = [&](Square from) {
        return from == no_square ? any_special_move(moves, visit) : any_move_of(from, moves, visit);
    };
    const auto search = [&](Square from) {
        if (movers.zones == nullptr) return try_moves(from);
        MoverZone& mover = movers.zones->movers.emplace_back(from);
        const ScopedRecording recording(position_, &mover.zone);
        needed_proofs_ = ProofZone::most;
        if (try_moves(from)) return true;
        mover.proofs = std::min(needed_proofs_, proofs_.size());
        return false;
    };
    const MoverSelection* selected = movers.selected;
    if (selected != nullptr && selected->moves != nullptr && any_offered(*selected->moves, visit))
        return true;
    const bool tries_all = selected == nullptr || !selected->is_partial;
    const Placement& placement = position_.placement();
    const auto royal_moves = [&](Square from) {
        return (tries_all || selected->men.contains(from)) && search(from);
    };
    const auto other_moves = [&](Square from) {
        return !placement.at(from).is_royal() && royal_moves(from);
    };
    if (placement.royals(side_).any_of(royal_moves) || placement.men(side_).any_of(other_moves) ||
        ((tries_all || selected->has_special_moves) && search(no_square))) {
        return true;
    }
    if (movers.zones != nullptr) {
        movers.zones->proofs.assign(proofs_.begin(), proofs_.end());
        movers.zones->effect_squares = effect_squares_;
    }
    return false;
}

}  // namespace dawson
