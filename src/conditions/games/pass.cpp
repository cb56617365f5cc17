// Pass: a side that is not in check may pass.

#include "conditions/builder/rules_builder.hpp"
#include "conditions/games/incompatibilities.hpp"

namespace dawson {

void install_pass(RulesBuilder& builder, const Condition& condition) {
    exclude_move_rules(builder, condition);
    const auto offer = [](GeneralGame& game, MoveList& moves) {
        if (!game.in_check(game.turn())) moves.emplace_back();
    };
    builder.hooks().special_moves.push_back({offer, [](MoveContext& /*play*/) {}});
    builder.hooks().annotations.emplace_back([](GeneralGame& /*game*/, PlayedMove& played) {
        if (played.to == no_square) played.form = MoveForm::pass;
    });
}

}  // namespace dawson
