// Dice: a fair die names the kind of man to move. Check and mate are judged without it.

#include <algorithm>
#include <vector>

#include "conditions/builder/rules_builder.hpp"
#include "conditions/games/incompatibilities.hpp"

namespace dawson {

void install_dice(RulesBuilder& builder, const Condition& condition) {
    exclude_long_turns(builder, condition);
    exclude_drops(builder, condition);
    exclude_move_rules(builder, condition);
    builder.exclude(condition,
                    {ConditionId::pass, ConditionId::giveaway, ConditionId::losing_chess});
    const Stipulation& asked = builder.setting.stipulation;
    const bool is_win_in_n = asked.goal.type == GoalType::win && asked.moves > 0 &&
                             asked.form == PlayForm::battle && asked.ending == Ending::direct &&
                             !asked.structured && !asked.exact;
    if (!asked.text.empty() && !is_win_in_n) condition.refuse("needs the stipulation 'win N'");
    if (builder.setting.options.post_key_play) condition.refuse("has no 'PostKeyPlay'");

    std::vector<Kind>& die = builder.rules.die;
    die = {Kind::king, Kind::queen, Kind::rook, Kind::bishop, Kind::knight, Kind::pawn};
    const auto has_no_face = [&](Kind kind) { return std::ranges::find(die, kind) == die.end(); };
    if (builder.has_man([&](Man man) { return has_no_face(man.kind()); }) ||
        std::ranges::any_of(builder.flags().promotions[Side::white], has_no_face)) {
        condition.refuse("is played with the six orthodox men only");
    }
}

}  // namespace dawson
