#include "rules/man_traits.hpp"

#include <algorithm>

#include "pieces/definition/modifiers.hpp"
#include "rules/rules.hpp"

namespace dawson {
namespace {

Attribute either(Attribute a, Attribute b) {
    return Attribute{static_cast<std::uint32_t>(a) | static_cast<std::uint32_t>(b)};
}

/// Whether the rays of the component say all about its captures.
bool has_plain_rays(const MoveComponent& component) {
    const Modifiers& modifiers = component.modifiers;
    return modifiers == Modifiers{.path_shape = modifiers.path_shape,
                                  .bounces = modifiers.bounces,
                                  .zigzag_sum = modifiers.zigzag_sum} &&
           is_line(modifiers.path_shape) && !is_lame(modifiers.path_shape);
}

void read_walk(const Walk& walk, ManTraits& traits) {
    traits.is_pawn = walk.is_pawn();
    traits.takes_en_passant = walk.is_pawn();
    traits.attacks_by_leaps = true;
    traits.attacks_by_leaps_and_rides = true;
    for (const MoveComponent& component : walk.components) {
        traits.takes_en_passant |= component.pawnlike;
        if (component.modality == Modality::move) continue;
        const bool leaps = component.movement == Movement::leap;
        const bool rides = component.movement == Movement::ride;
        traits.attacks_by_leaps &= leaps && has_plain_rays(component);
        traits.attacks_by_leaps_and_rides &= (leaps || rides) && has_plain_rays(component);
    }
}

bool captures_on_destination(const Walk& walk) {
    return std::ranges::none_of(walk.components, [](const MoveComponent& component) {
        return component.modifiers.special == SpecialMove::locust;
    });
}

void fold_targets(std::uint32_t squares, ManTraits& traits) {
    traits.own_targets.resize(squares);
    for (Square target{}; target < squares; target = Square{target + 1}) {
        traits.sources[target].for_each([&](Square from) {
            if (from < squares) traits.own_targets[from] |= std::uint64_t{1} << target % 64;
        });
    }
}

/// Only the declaration of a wrapper that is alone holds.
void bound_destinations(const Rules& rules, Man man, Side side, ManTraits& traits) {
    const WrapperScope& scope = rules.hooks.wrappers.front().scope;
    if (rules.hooks.wrappers.size() > 1 || !scope.range) return;
    traits.own_destinations = rules.move_tables->attack_masks(man.kind(), side).range;
    for (Square from{}; from < traits.own_destinations.size(); from = Square{from + 1}) {
        const SquareMask declared = scope.range(man.kind(), side, from);
        if (declared == SquareMask::all()) return;
        traits.own_destinations[from] |= declared;
    }
    traits.destinations = traits.own_destinations.data();
}

/// Adds the attacks of the kinds that the man may have when it has moved.
void bound_arrivals(const Rules& rules, Man man, Side side, ManTraits& traits) {
    std::vector<Kind> kinds{man.kind()};
    SquareMask squares;
    for (const Hooks::MoveEffect& effect : rules.hooks.effects) {
        const EffectScope& scope = effect.scope;
        if (!scope.new_kinds || !scope.movers.matches(man)) continue;
        squares |= scope.squares.value_or(SquareMask::all());
        for (std::size_t index = kinds.size(); index-- > 0;) {
            for (const Kind kind : scope.new_kinds(kinds[index])) {
                if (std::ranges::count(kinds, kind) == 0) kinds.push_back(kind);
            }
        }
    }
    traits.arrival_sources = traits.sources;
    if (kinds.size() == 1) return;
    if (traits.sources == nullptr || !rules.guarantees.has(Guarantee::own_attacks)) {
        traits.has_wide_effects = true;
        return;
    }
    traits.own_arrival_sources = rules.move_tables->attack_masks(man.kind(), side).sources;
    for (const Kind kind : kinds) {
        const std::vector<SquareMask>& added = rules.move_tables->attack_masks(kind, side).sources;
        for (std::size_t target = 0; target < added.size(); ++target)
            traits.own_arrival_sources[target] |= added[target] & squares;
    }
    traits.arrival_sources = traits.own_arrival_sources.data();
}

/// Any other hook might make a check depend on what the effects change.
bool effects_add_no_check_under(const Rules& rules) {
    using enum Guarantee;
    const auto is_declared = [](const Hooks::MoveEffect& one) { return one.scope.adds_no_check; };
    return !rules.hooks.effects.empty() && std::ranges::all_of(rules.hooks.effects, is_declared) &&
           rules.guarantees.has_all(
               {own_walks, no_restrictions, no_special_moves, plain_promotions, plain_mates});
}

}  // namespace

TraitsTable::TraitsTable(const Rules& rules)
    : rules_(rules),
      effects_add_no_check_(effects_add_no_check_under(rules)),
      traits_(4 * rules.move_tables->piece_types().size()) {
    for (const Hooks::MoveGenWrapper& wrapper : rules.hooks.wrappers) {
        marks_ = either(marks_, wrapper.scope.men.attributes);
    }
    for (const Hooks::MoveEffect& effect : rules.hooks.effects) {
        const EffectScope& scope = effect.scope;
        if (scope.active_squares) {
            moving_scopes_.push_back(&scope);
            capture_writes_ = capture_writes_ | scope.writes;
        } else if (scope.writes == Writes::nothing) {
            continue;
        } else if (!scope.movers.is_all()) {
            marks_ = either(marks_, scope.movers.attributes);
        } else if (scope.squares) {
            (scope.writes == Writes::mover ? transforming_squares_ : effect_squares_) |=
                *scope.squares;
        } else {
            capture_writes_ = capture_writes_ | scope.writes;
            if (!scope.only_captures) quiet_writes_ = quiet_writes_ | scope.writes;
        }
    }
    // Where a side may take its own men, a victim that comes back need not be an enemy.
    if (includes(capture_writes_, Writes::enemy_men) &&
        !rules.guarantees.has(Guarantee::takes_enemies))
        capture_writes_ = Writes::anything;
}

ManTraits TraitsTable::make(Kind kind, bool is_marked, Side side) const {
    const MoveTables& tables = *rules_.move_tables;
    const Man man = Man(colour_of(side), kind).with(is_marked ? marks_ : Attribute{});
    ManTraits traits;
    read_walk(tables.walk(kind), traits);
    for (const Hooks::MoveGenWrapper& wrapper : rules_.hooks.wrappers) {
        if (wrapper.scope.men.matches(man) && !traits.is_wrapped(wrapper.scope.first)) {
            traits.first_wrapped = wrapper.scope.first;
        }
    }
    traits.has_own_attacks =
        !traits.is_wrapped(Purpose::check) || rules_.guarantees.has(Guarantee::own_attacks);
    for (const Hooks::MoveEffect& effect : rules_.hooks.effects) {
        const EffectScope& scope = effect.scope;
        if (scope.writes == Writes::nothing || scope.movers.is_all() || !scope.movers.matches(man))
            continue;
        traits.has_own_effects = true;
        traits.has_wide_effects |= !includes(Writes::mover | Writes::colour, scope.writes);
        traits.may_recolour |= includes(scope.writes, Writes::colour);
    }
    if (!tables.has_attack_masks()) {
        if (traits.is_pawn) traits.promotion_squares = SquareMask::all();
        bound_arrivals(rules_, man, side, traits);
        return traits;
    }
    for (Square square{}; square < rules_.board().square_count(); square = Square{square + 1}) {
        traits.promotion_squares.insert_if(square, rules_.promotes(kind, side, square));
    }
    const AttackMasks& masks = tables.attack_masks(kind, side);
    traits.sources = masks.sources.data();
    if (!traits.has_own_attacks) bound_attacks(man, side, traits);
    traits.own_attacks = masks.attacks.data();
    traits.paths = tables.paths(kind, side);
    bound_arrivals(rules_, man, side, traits);
    if (!captures_on_destination(tables.walk(kind))) return traits;
    if (traits.first_wrapped) {
        bound_destinations(rules_, man, side, traits);
    } else {
        traits.range = traits.destinations = masks.range.data();
    }
    return traits;
}

/// A wrapper's declaration holds only if no other wrapper changes attacks, since one may pass
/// another kind or square on to the next.
void TraitsTable::bound_attacks(Man man, Side side, ManTraits& traits) const {
    const auto changes_attacks = [](const Hooks::MoveGenWrapper& wrapper) {
        return wrapper.scope.first <= Purpose::check;
    };
    const auto& wrappers = rules_.hooks.wrappers;
    const WrapperScope& scope = std::ranges::find_if(wrappers, changes_attacks)->scope;
    const bool is_declared = scope.attacks && std::ranges::count_if(wrappers, changes_attacks) == 1;
    const std::uint32_t squares = rules_.board().square_count();
    traits.own_sources.assign(squares, is_declared ? SquareMask() : SquareMask::all());
    // A marked man need not have the attribute that this wrapper asks for.
    const bool may_keep_own =
        scope.first > Purpose::geometry || scope.men.attributes != Attribute{};
    for (Square from{}; is_declared && from < squares; from = Square{from + 1}) {
        if (may_keep_own) traits.own_sources[from] |= traits.sources[from];
        scope.attacks(man.kind(), side, from).for_each([&](Square target) {
            if (target < squares) traits.own_sources[target].insert(from);
        });
    }
    traits.sources = traits.own_sources.data();
    fold_targets(squares, traits);
}

}  // namespace dawson
