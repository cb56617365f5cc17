// LostPieces: after each move, all the men of the other side vanish that would be mated if they
// were its king. The real kings count as ordinary men in that test, and never vanish.

#include <algorithm>
#include <span>
#include <vector>

#include "conditions/builder/rules_builder.hpp"
#include "conditions/checks/mate_in_effect.hpp"
#include "conditions/common/suspension.hpp"

namespace dawson {
namespace {

/// The lost men of the side to move. The caller undoes the changes.
std::vector<Square> find_lost_men(GeneralGame& game) {
    Position& position = game.position();
    const Side loser = game.turn();
    std::vector<Square> lost;
    position.men(loser).for_each([&](Square square) {
        if (!position.at(square).is_royal() && may_be_mated_on(game, square, opponent(loser)))
            lost.push_back(square);
    });
    if (lost.empty()) return lost;
    for (const Side side : both_sides) {
        for (const Square square : position.royals(side).to_vector())
            position.change(square, position.at(square).without(Attribute::royal));
    }
    std::erase_if(lost, [&](Square square) {
        const ScopedUndo undo_scope(position);
        position.change(square, position.at(square).with(Attribute::royal));
        return !game.is_mate();
    });
    return lost;
}

/// Shows the men that were lost in a skipped turn before the move that follows it.
void note_earlier_losses(GeneralGame& game, PlayedMove& played) {
    const std::span<const Effect> earlier =
        game.position().effects_since({}).first(game.last_move()->before.effects);
    const auto last_other = std::find_if(earlier.rbegin(), earlier.rend(), [](const Effect& one) {
        return one.shown != EffectStyle::leading || one.change != Change::removed;
    });
    played.effects.insert(played.effects.begin(), last_other.base(), earlier.end());
}

}  // namespace

void install_lost_pieces(RulesBuilder& builder, const Condition& condition) {
    builder.final_steps.emplace_back([condition](GeneralGame& game) {
        if (!game.rules().flags.has_check) condition.refuse("needs kings that are royal");
    });
    const Suspension testing(builder);
    builder.add_effect(Phase::aftermath, [testing](MoveContext& play) {
        if (play.victim.is_royal() || testing.is_active(play.game)) return;
        const std::vector<Square> lost = testing.during(play.game, [&] {
            end_move_early(play);
            return find_lost_men(play.game);
        });
        for (const Square square : lost) {
            play.position.remove(square, EffectStyle::bracketed);
            if (square == play.at) play.at = no_square;
        }
    });
    if (builder.setting.stipulation.has_series()) return;
    // A threat counts on the men that any defence would take off.
    builder.hooks().skipped_turns.emplace_back([testing](GeneralGame& game) {
        if (testing.is_active(game)) return;
        const std::vector<Square> lost = testing.during(game, [&] {
            game.position().set_turn(opponent(game.turn()));
            game.position().set_en_passant({});
            return find_lost_men(game);
        });
        for (const Square square : lost) game.position().remove(square, EffectStyle::leading);
    });
    builder.hooks().annotations.emplace_back(note_earlier_losses);
}

}  // namespace dawson
