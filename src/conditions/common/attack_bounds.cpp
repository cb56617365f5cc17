#include "conditions/common/attack_bounds.hpp"

#include <algorithm>
#include <cassert>
#include <cstddef>

#include "pieces/definition/modifiers.hpp"

namespace dawson {

ManFilter men_whose_walk(const RulesBuilder& builder, FunctionRef<bool(const Walk&)> test) {
    const PieceTypes& types = builder.move_tables().piece_types();
    ManFilter men;
    for (auto index = static_cast<std::size_t>(Kind::king); index < types.size(); ++index) {
        const auto kind = static_cast<Kind>(index);
        if (test(types.walk(kind))) men.kinds.push_back(kind);
    }
    assert(!men.is_all());
    return men;
}

std::optional<std::vector<Kind>> kinds_in_play(const Rules& rules) {
    if (!rules.guarantees.has_all({Guarantee::fixed_material, Guarantee::plain_promotions})) {
        return std::nullopt;
    }
    std::vector<Kind> kinds;
    const auto add = [&](Kind kind) {
        if (std::find(kinds.begin(), kinds.end(), kind) == kinds.end()) kinds.push_back(kind);
    };
    const Placement& start = rules.start.placement();
    start.occupied().for_each([&](Square square) {
        if (start.at(square).is_man()) add(start.at(square).kind());
    });
    for (const PlacedMan& placed : rules.target) add(placed.man.kind());
    for (std::size_t index = 0; index < kinds.size(); ++index) {
        const Kind kind = kinds[index];
        if (!rules.move_tables->is_pawn(kind)) continue;
        for (const Side side : both_sides) {
            for (const Kind officer : rules.promotions_of(kind, side)) add(officer);
        }
    }
    return kinds;
}

std::function<SquareMask(Kind, Side, Square)> attacks_of_any_man(const Rules& rules) {
    return [&rules](Kind own, Side side, Square from) {
        const std::optional<std::vector<Kind>> kinds = kinds_in_play(rules);
        if (!kinds) return SquareMask::all();
        SquareMask attacks = own_attacks(rules, own, side, from);
        for (const Kind kind : *kinds) attacks |= own_attacks(rules, kind, side, from);
        return attacks;
    };
}

SquareMask own_range(const Rules& rules, Kind kind, Side side, Square from) {
    const auto captures_hurdles = [](const MoveComponent& component) {
        return component.modifiers.special == SpecialMove::locust;
    };
    const MoveTables& tables = *rules.move_tables;
    if (std::ranges::any_of(tables.walk(kind).components, captures_hurdles))
        return SquareMask::all();
    return tables.attack_masks(kind, side).range[from];
}

std::function<SquareMask(Kind, Side, Square)> own_range_of(const Rules& rules) {
    return
        [&rules](Kind kind, Side side, Square from) { return own_range(rules, kind, side, from); };
}

WrapperScope borrowing_from_any_man(const Rules& rules) {
    return {.attacks = attacks_of_any_man(rules),
            .keeps_destinations = true,
            .lent_walks = [&rules] { return kinds_in_play(rules); }};
}

}  // namespace dawson
