// Bicolores: a king's own men check it too.
// VogtlaenderChess: a side is in check when it attacks the other king.
// AntiKings: a side is in check when its king is not attacked.

#include "conditions/builder/rules_builder.hpp"

namespace dawson {

void install_bicolores(RulesBuilder& builder, const Condition& /*condition*/) {
    builder.hooks().checks.emplace_back([](GeneralGame& game, Side side, Hooks::CheckTest inner) {
        return inner(side) || game.position().royals(side).any_of([&](Square royal) {
            return game.is_observed(royal, side, Purpose::check);
        });
    });
}

void install_vogtlaender(RulesBuilder& builder, const Condition& /*condition*/) {
    auto& checks = builder.hooks().checks;
    checks.emplace(checks.begin(), [](GeneralGame&, Side side, Hooks::CheckTest inner) {
        return inner(opponent(side));
    });
}

void install_anti_kings(RulesBuilder& builder, const Condition& /*condition*/) {
    auto& checks = builder.hooks().checks;
    // A rule may say for itself which men can be in check.
    const bool marks_kings = builder.flags().has_check || checks.empty();
    checks.emplace(
        checks.begin(), [marks_kings](GeneralGame& game, Side side, Hooks::CheckTest inner) {
            return (!marks_kings || !game.position().royals(side).empty()) && !inner(side);
        });
}

}  // namespace dawson
