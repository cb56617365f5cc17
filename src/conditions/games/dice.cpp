// Dice: a fair die names the kind of man to move. Check and mate are judged without it.

#include <algorithm>

#include "conditions/games/company.hpp"
#include "problem/setting.hpp"

namespace dawson {

void install_dice(RulesBuilder& builder, const ConditionUse& use) {
    exclude_long_turns(builder, use);
    exclude_drops(builder, use);
    exclude_move_watchers(builder, use);
    builder.exclude(use, {"Pass", "Giveaway", "LosingChess"});
    const Stipulation& asked = builder.setting.stipulation;
    const bool is_win_in_n = asked.goal.type == GoalType::win && asked.moves > 0 &&
                             asked.form == PlayForm::battle && asked.ending == Ending::direct &&
                             !asked.structured && !asked.exact;
    if (!asked.text.empty() && !is_win_in_n)
        RulesBuilder::refuse(use, "needs the stipulation 'win N'");
    if (builder.setting.options.post_key_play) RulesBuilder::refuse(use, "has no 'PostKeyPlay'");

    std::vector<Kind>& die = builder.rules.die;
    die = {Kind::king, Kind::queen, Kind::rook, Kind::bishop, Kind::knight, Kind::pawn};
    const auto has_no_face = [&](Kind kind) { return std::ranges::find(die, kind) == die.end(); };
    if (builder.has_man([&](Man man) { return has_no_face(man.kind()); }) ||
        std::ranges::any_of(builder.flags().promotions[Side::white], has_no_face)) {
        RulesBuilder::refuse(use, "is played with the six orthodox men only");
    }
}

}  // namespace dawson
