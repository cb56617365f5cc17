// BlackChecks: Black moves only to give check, must do so if it can, and otherwise passes. Mate and
// stalemate are judged without this rule.

#include <algorithm>
#include <cstddef>

#include "conditions/builder/rules_builder.hpp"
#include "conditions/common/suspension.hpp"

namespace dawson {

void install_black_checks(RulesBuilder& builder, const Condition& condition) {
    if (builder.setting.options.null_moves) condition.refuse("cannot be combined with 'NullMoves'");
    builder.exclude(condition, {ConditionId::pass});
    Hooks& hooks = builder.hooks();
    const Suspension excused(builder);
    const auto is_pass = [index = hooks.special_moves.size()](const Move& move) {
        return move.type == MoveType::special && move.detail == index;
    };
    const auto offer = [excused](GeneralGame& game, MoveList& moves) {
        if (game.turn() == Side::black && !excused.is_active(game)) moves.emplace_back();
    };
    hooks.special_moves.push_back({offer, [](MoveContext& /*play*/) {}});
    hooks.legality.emplace_back([=](MoveContext& play) {
        return play.side == Side::white || is_pass(play.move) || excused.is_active(play.game) ||
               play.game.in_check(Side::white);
    });
    // The pass is gone before any other rule chooses among the moves.
    hooks.preferences.emplace(hooks.preferences.begin(), [=](GeneralGame& game, MoveList& moves) {
        const auto checks = [&](const Move& move) { return !is_pass(move) && game.is_legal(move); };
        if (game.turn() == Side::black && std::any_of(moves.begin(), moves.end(), checks))
            std::erase_if(moves, is_pass);
    });
    hooks.annotations.emplace_back([=](GeneralGame& game, PlayedMove& played) {
        if (!is_pass(game.last_move()->move)) return;
        played.form = MoveForm::pass;
        played.note_before = " ...";
    });
    judge_mates_without(builder, excused, Side::black);
}

}  // namespace dawson
