// Pass: a side that is not in check may pass.

#include "conditions/games/company.hpp"

namespace dawson {

void install_pass(RulesBuilder& builder, const ConditionUse& use) {
    exclude_move_watchers(builder, use);
    const auto offer = [](GeneralGame& game, MoveList& moves) {
        if (!game.in_check(game.turn())) moves.emplace_back();
    };
    builder.hooks().special_moves.push_back({offer, [](MoveContext& /*play*/) {}});
    builder.hooks().notes.emplace_back([](GeneralGame& /*game*/, PlayedMove& played) {
        if (played.to == no_square) played.form = MoveForm::pass;
    });
}

}  // namespace dawson
