// Giveaway and LosingChess: no check, a capture must be made, and the side that cannot move wins.

#include "conditions/builder/rules_builder.hpp"

namespace dawson {

void install_giveaway(RulesBuilder& builder, const Condition& condition) {
    builder.exclude(condition, {ConditionId::giveaway, ConditionId::losing_chess});
    RuleFlags& flags = builder.flags();
    flags.has_check = false;
    flags.must_capture = true;
    flags.no_men_wins = true;
    flags.stalemate = builder.has(ConditionId::fics)              ? Stalemate::fewer_men_win
                      : builder.has(ConditionId::stalemate_draws) ? Stalemate::draws
                                                                  : Stalemate::wins;
    if (condition.is(ConditionId::giveaway)) flags.castlings.clear();
    if (builder.has(ConditionId::no_king_promotion)) return;
    for (const Side side : both_sides) flags.promotions[side].push_back(Kind::king);
}

/// Only checks the combination: `install_giveaway` reads these words.
void install_giveaway_option(RulesBuilder& builder, const Condition& condition) {
    if (!builder.has_any({ConditionId::giveaway, ConditionId::losing_chess})) {
        condition.refuse("needs 'Giveaway' or 'LosingChess'");
    }
    if (condition.is(ConditionId::fics)) builder.exclude(condition, {ConditionId::stalemate_draws});
}

}  // namespace dawson
