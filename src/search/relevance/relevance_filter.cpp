#include "search/relevance/relevance_filter.hpp"

#include <algorithm>

namespace dawson {
namespace {

bool touches_by_leaving(const ReadSet& zone, Square square) {
    return zone.cells.contains(square) || zone.blockers.contains(square);
}

/// Whether the man matters wherever it appears.
bool matters_anywhere(const ReadSet& zone, Man man, Side side) {
    return zone.men[side] || (man.is_royal() && zone.royals[side]);
}

}  // namespace

bool RelevanceFilter::keep_last_if(bool holds) {
    if (!holds) {
        proofs_.pop_back();
        return false;
    }
    ProofZone& proof = proofs_.back();
    proof.covers_quiets = is_safe_from(proof.zone, game_.traits().writes(false));
    proof.covers_captures = is_safe_from(proof.zone, game_.traits().writes(true));
    if (outer_ != nullptr) outer_->add(proof.zone);
    return true;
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
    const Side enemy = opponent(side_);
    return !zone.men[enemy] && zone.unattacked(enemy).empty() &&
           game_.move_tables().has_attack_masks() &&
           !zone.cells.intersects(~position_.placement().occupied().mask());
}

bool RelevanceFilter::touches_by_arriving(const ReadSet& zone, Man man, Square square) const {
    for (const Side side : both_sides) {
        if (!man.belongs_to(side)) continue;
        if (matters_anywhere(zone, man, side)) return true;
        const std::span<const Square> targets = zone.unattacked(side);
        if (targets.empty()) continue;
        const SquareMask* sources = game_.traits().of(man, side).sources;
        for (const Square target : targets) {
            if (sources != nullptr ? sources[target].contains(square)
                                   : game_.may_attack(man, side, square, target)) {
                return true;
            }
        }
    }
    return false;
}

bool RelevanceFilter::touches_all(const Move& move, Man arrived) const {
    for (const ProofZone& proof : proofs_) {
        const ReadSet& zone = proof.zone;
        if (!(move.captures() ? proof.covers_captures : proof.covers_quiets)) continue;
        const bool touches =
            touches_by_leaving(zone, move.from) || zone.cells.contains(move.to) ||
            (move.captures() && move.victim != move.to && touches_by_leaving(zone, move.victim)) ||
            (move.type == MoveType::long_step && zone.en_passant) ||
            touches_by_arriving(zone, arrived, move.to);
        if (!touches) return false;
    }
    return true;
}

bool RelevanceFilter::may_touch(const Move& move) const {
    if (move.type > MoveType::long_step) return true;
    const Placement& placement = position_.placement();
    const Man man = placement.at(move.from);
    const TraitsTable& table = game_.traits();
    const ManTraits& traits = table.of(man, side_);
    if (traits.has_own_effects || table.effect_squares().contains(move.from) ||
        table.effect_squares().contains(move.to)) {
        return true;
    }
    // A neutral victim comes back as a man of both sides.
    if (move.captures() && includes(table.writes(true), Writes::enemy_men) &&
        position_.at(move.victim).belongs_to(side_)) {
        return true;
    }
    if (touches_all(move, man)) return true;
    if (!traits.promotion_squares.contains(move.to)) return false;
    const Rules& rules = game_.rules();
    return !rules.guarantees.has(Guarantee::plain_promotions) ||
           std::ranges::any_of(rules.promotions_of(man.kind(), side_),
                               [&](Kind kind) { return touches_all(move, man.with(kind)); });
}

bool RelevanceFilter::has_touched(const ReadSet& zone, const MoveContext& play) const {
    const Placement& placement = position_.placement();
    const auto is_touched = [&](Square square) {
        if (zone.cells.contains(square)) return true;
        const Man man = placement.at(square);
        return man.is_empty() ? zone.blockers.contains(square)
                              : touches_by_arriving(zone, man, square);
    };
    for (const Effect& effect : play.effects()) {
        if (is_touched(effect.to) || (effect.change != Change::added && is_touched(effect.from))) {
            return true;
        }
    }
    return position_.has_changed_state(zone, play.before);
}

bool RelevanceFilter::has_touched(const MoveContext& play) const {
    return std::ranges::all_of(
        proofs_, [&](const ProofZone& proof) { return has_touched(proof.zone, play); });
}

/// The squares on which the man's arrival touches the zone.
SquareMask RelevanceFilter::touching_destinations(const ReadSet& zone, Man man) const {
    SquareMask squares = zone.cells;
    for (const Side side : both_sides) {
        if (!man.belongs_to(side)) continue;
        if (matters_anywhere(zone, man, side)) return SquareMask::all();
        const SquareMask* sources = game_.traits().of(man, side).sources;
        for (const Square target : zone.unattacked(side)) squares |= sources[target];
    }
    return squares;
}

/// A superset of the destinations for which `may_touch` holds.
SquareMask RelevanceFilter::wanted_destinations(Square from, Man man,
                                                const ManTraits& traits) const {
    const TraitsTable& table = game_.traits();
    const bool may_pass =
        traits.takes_en_passant && position_.unrecorded_en_passant().pawn != no_square;
    if (may_pass || traits.has_own_effects || table.effect_squares().contains(from)) {
        return SquareMask::all();
    }
    SquareMask wanted = SquareMask::all();
    for (const ProofZone& proof : proofs_) {
        // An effect of quiet moves applies to captures too, so this mask serves both.
        if (!proof.covers_captures || touches_by_leaving(proof.zone, from) ||
            (traits.takes_en_passant && proof.zone.en_passant)) {
            continue;
        }
        wanted &= touching_destinations(proof.zone, man);
    }
    if (includes(table.writes(true), Writes::enemy_men)) {
        const Placement& placement = position_.placement();
        wanted |= placement.men(Side::white).mask() & placement.men(Side::black).mask();
    }
    return wanted | traits.promotion_squares | table.effect_squares();
}

bool RelevanceFilter::may_touch_from(Square from, Man man) const {
    const ManTraits& traits = game_.traits().of(man, side_);
    return traits.range == nullptr ||
           wanted_destinations(from, man, traits).intersects(traits.range[from]);
}

bool RelevanceFilter::any_move_of(Square from, MoveList& moves,
                                  FunctionRef<bool(const Move&)> visit) {
    const Man man = position_.placement().at(from);
    const ManTraits& traits = game_.traits().of(man, side_);
    if (ReadSet* reads = position_.recording()) reads->en_passant |= traits.takes_en_passant;
    SquareMask wanted;
    if (traits.range != nullptr) {
        wanted = wanted_destinations(from, man, traits);
        if (!wanted.intersects(traits.range[from])) return false;
    }
    const Mover mover = game_.mover_at(from, side_);
    moves.clear();
    game_.add_unrestricted_moves(mover, moves, traits.range != nullptr ? &wanted : nullptr);
    std::erase_if(moves, [&](const Move& move) { return !may_touch(move); });
    if (moves.empty()) return false;
    game_.keep_permitted(mover, moves, 0);
    return std::any_of(moves.begin(), moves.end(), visit);
}

bool RelevanceFilter::any_special_move(MoveList& moves, FunctionRef<bool(const Move&)> visit) {
    moves.clear();
    game_.add_castlings(moves);
    game_.add_special_moves(moves);
    return std::any_of(moves.begin(), moves.end(), visit);
}

bool RelevanceFilter::any_move(FunctionRef<bool(const Move&)> visit, Movers movers) {
    // A man that is passed over has no wanted move wherever the other men stand, so all that
    // matters to an outer proof is a new man. One who asks for the zones must look out for those.
    if (movers.zones != nullptr) {
        movers.zones->proofs = proofs_;
    } else if (ReadSet* reads = position_.recording()) {
        reads->men[side_] = true;
    }
    GeneralGame::MoveBuffer moves = game_.move_buffer();
    const auto search = [&](Square from) {
        const ScopedRecording recording(
            position_, movers.zones != nullptr ? &movers.zones->movers.emplace_back(from).zone
                                               : position_.recording());
        return from == no_square ? any_special_move(moves, visit) : any_move_of(from, moves, visit);
    };
    const MoverSelection* selected = movers.selected;
    const Placement& placement = position_.placement();
    const auto royal_moves = [&](Square from) {
        return (selected == nullptr || selected->men.contains(from)) && search(from);
    };
    const auto other_moves = [&](Square from) {
        return !placement.at(from).is_royal() && royal_moves(from);
    };
    return placement.royals(side_).any_of(royal_moves) ||
           placement.men(side_).any_of(other_moves) ||
           ((selected == nullptr || selected->has_special_moves) && search(no_square));
}

}  // namespace dawson
