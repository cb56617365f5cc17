// A chameleon pawn takes its victim's kind. A marine pawn promotes to the marine officers.

#include <algorithm>
#include <string_view>
#include <utility>
#include <vector>

#include "conditions/builder/rules_builder.hpp"
#include "conditions/common/attack_bounds.hpp"
#include "conditions/common/change_man.hpp"
#include "conditions/common/special_powers.hpp"
#include "pieces/definition/catalogue.hpp"
#include "pieces/definition/modifiers.hpp"

namespace dawson {

bool install_chameleon_pawns(RulesBuilder& builder) {
    if (!has_power(builder, Power::becomes_its_victim)) return false;
    const auto changes = [](const MoveContext& play) {
        return play.move.captures() && arrived(play).is_man() &&
               power_of(play.game, play.mover.kind()) == Power::becomes_its_victim;
    };
    const auto has_the_power = [](const Walk& walk) {
        return walk.power == Power::becomes_its_victim;
    };
    const EffectScope scope{.only_captures = true,
                            .movers = men_whose_walk(builder, has_the_power)};
    // It stops being a pawn first, so that it does not promote.
    builder.add_effect(
        Phase::arrival,
        [=](MoveContext& play) {
            if (changes(play)) play.position.change(play.at, arrived(play).with(Kind::knight));
        },
        scope);
    builder.add_effect(
        Phase::transformation,
        [=](MoveContext& play) {
            if (!changes(play)) return;
            const bool is_new = play.victim.kind() != play.mover.kind();
            play.position.change(play.at, arrived(play).with(play.victim.kind()),
                                 is_new ? EffectStyle::attached : EffectStyle::never);
        },
        scope);
    return true;
}

/// The marine officers take the place of those orthodox ones that the diagram lacks.
bool install_marine_pawns(RulesBuilder& builder) {
    if (!has_power(builder, Power::promotes_to_marine) || builder.has(ConditionId::prom_only))
        return false;
    std::vector<Kind> kinds = builder.flags().promotions[Side::white];
    std::erase_if(kinds, [&](Kind kind) {
        return kind <= Kind::bishop &&
               !builder.has_man([&](Man man) { return man.kind() == kind; });
    });
    for (const std::string_view code : {"SI", "TR", "ND", "MS"})
        kinds.push_back(kind_by_code(code));
    std::sort(kinds.begin(), kinds.end());
    kinds.erase(std::unique(kinds.begin(), kinds.end()), kinds.end());
    builder.rules.own_promotions.emplace_back(kind_by_code("MP"), std::move(kinds));
    return true;
}

}  // namespace dawson
