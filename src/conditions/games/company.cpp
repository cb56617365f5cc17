#include "conditions/games/company.hpp"

#include <algorithm>

#include "conditions/families.hpp"

namespace dawson {

void exclude_move_watchers(RulesBuilder& builder, const ConditionUse& use) {
    // Most conditions are installed after the games, so the question has to wait.
    builder.preparations.emplace_back([&builder, &use](GeneralGame& /*game*/) {
        for (const ConditionUse* other : builder.move_watchers) {
            const auto names_it = [&](const ConditionEntry& row) {
                return row.name.english == other->word;
            };
            if (std::ranges::none_of(games_rows(), names_it)) builder.exclude(use, {other->word});
        }
    });
}

void exclude_rebirths(const RulesBuilder& builder, const ConditionUse& use) {
    for (const ConditionEntry& row : rebirth_rows()) builder.exclude(use, {row.name.english});
}

void exclude_long_turns(const RulesBuilder& builder, const ConditionUse& use) {
    builder.exclude(use,
                    {"Marseillais", "DoubleMove", "WhiteDoubleMove", "BlackDoubleMove", "AllMove"});
}

void exclude_drops(const RulesBuilder& builder, const ConditionUse& use) {
    builder.exclude(use, {"Appearers", "Crazyhouse", "Swedish"});
}

}  // namespace dawson
