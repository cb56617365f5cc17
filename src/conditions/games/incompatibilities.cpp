#include "conditions/games/incompatibilities.hpp"

#include "conditions/builder/rules_builder.hpp"

namespace dawson {

void exclude_move_rules(RulesBuilder& builder, const Condition& condition) {
    // Most conditions are installed after the games, so the question has to wait.
    builder.final_steps.emplace_back([&builder, &condition](GeneralGame& /*game*/) {
        for (const Condition* other : builder.move_rules) {
            if (other->entry().family != Family::games) RulesBuilder::exclude(condition, *other);
        }
    });
}

void exclude_rebirths(const RulesBuilder& builder, const Condition& condition) {
    for (const Condition& other : builder.conditions) {
        if (other.entry().family == Family::circe) RulesBuilder::exclude(condition, other);
    }
}

void exclude_long_turns(const RulesBuilder& builder, const Condition& condition) {
    builder.exclude(condition, {ConditionId::marseillais, ConditionId::double_move,
                                ConditionId::white_double_move, ConditionId::black_double_move,
                                ConditionId::all_move});
}

void exclude_drops(const RulesBuilder& builder, const Condition& condition) {
    builder.exclude(condition,
                    {ConditionId::appearers, ConditionId::crazyhouse, ConditionId::swedish});
}

}  // namespace dawson
