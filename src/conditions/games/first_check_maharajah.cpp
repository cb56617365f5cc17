// Games that change only how a game is won. In FirstCheck the first check wins. In Maharajah no
// pawn promotes and Black has no king, so White wins by taking the last black man.

#include <algorithm>

#include "conditions/builder/rules_builder.hpp"

namespace dawson {

void install_first_check(RulesBuilder& builder, const Condition& condition) {
    builder.exclude(condition, {ConditionId::giveaway, ConditionId::losing_chess});
    builder.flags().check_loses = true;
}

void install_maharajah(RulesBuilder& builder, const Condition& condition) {
    builder.exclude(condition, {ConditionId::giveaway, ConditionId::losing_chess,
                                ConditionId::prom_only, ConditionId::atomic_bomb});
    const auto count_kings = [&](Side side) {
        return std::ranges::count_if(builder.men, [&](const PlacedMan& placed) {
            const Man man = placed.man;
            return man.belongs_to(side) &&
                   (man.is_royal() || builder.move_tables().walk(man.kind()).role == Role::king);
        });
    };
    if (count_kings(Side::black) > 0) condition.refuse("is played without a black king");
    if (count_kings(Side::white) > 1) condition.refuse("allows White only one king");
    builder.any_royals = true;
    builder.flags().promotions = {};
}

}  // namespace dawson
