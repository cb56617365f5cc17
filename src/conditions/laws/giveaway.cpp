// Giveaway and LosingChess: no check, a capture must be made, and the side that cannot move wins.

#include "conditions/builder/rules_builder.hpp"

namespace dawson {

void install_giveaway(RulesBuilder& builder, const ConditionUse& use) {
    builder.exclude(use, {"Giveaway", "LosingChess"});
    RuleFlags& flags = builder.flags();
    flags.has_check = false;
    flags.must_capture = true;
    flags.no_men_wins = true;
    flags.stalemate = builder.has("FICS")             ? Stalemate::fewer_men_win
                      : builder.has("StalemateDraws") ? Stalemate::draws
                                                      : Stalemate::wins;
    if (use.word == "Giveaway") flags.castlings.clear();
    if (builder.has("NoKingPromotion")) return;
    for (const Side side : both_sides) flags.promotions[side].push_back(Kind::king);
}

/// The options are read by `install_giveaway`.
void install_giveaway_option(RulesBuilder& builder, const ConditionUse& use) {
    if (!builder.has("Giveaway") && !builder.has("LosingChess")) {
        RulesBuilder::refuse(use, "needs 'Giveaway' or 'LosingChess'");
    }
    if (use.word == "FICS") builder.exclude(use, {"StalemateDraws"});
}

}  // namespace dawson
