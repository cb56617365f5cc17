// Conditions under which earlier moves disable a man.

#include <algorithm>

#include "conditions/builder/rules_builder.hpp"

namespace dawson {
namespace {

/// Whether the mover, or its partner in a castling, has come to the square.
bool has_moved_to(const MoveContext& play, Square square) {
    if (square == play.at || play.move.type == MoveType::plain) return square == play.at;
    const auto effects = play.effects();
    return std::any_of(effects.begin(), effects.end(), [&](const Effect& effect) {
        if (effect.change == Change::swapped) return effect.from == square || effect.to == square;
        return effect.change == Change::moved && effect.to == square;
    });
}

}  // namespace

void install_disparate(RulesBuilder& builder, const ConditionUse& /*use*/) {
    const Register barred = builder.add_registers();
    const auto token = [](Side side, Kind kind) { return Man(colour_of(side), kind).packed(); };
    builder.add_effect(Phase::memory, [=](MoveContext& play) {
        play.position.set(barred, token(opponent(play.side), play.mover.kind()));
    });
    builder.restrict(
        Purpose::observer, Purpose::move, [=](GeneralGame& game, const Mover& mover, const Move&) {
            const Position& position = game.position();
            return position.get(barred) != token(mover.side, position.at(mover.home).kind());
        });
}

void install_fuddled_men(RulesBuilder& builder, const ConditionUse& /*use*/) {
    const BySide<Attribute> fuddled{{builder.reserve_attribute(), builder.reserve_attribute()}};
    builder.add_effect(Phase::memory, [fuddled](MoveContext& play) {
        Position& position = play.position;
        const Attribute mark = fuddled[play.side];
        position.occupied().for_each([&](Square square) {
            const Man man = position.at(square);
            const Man marked = has_moved_to(play, square) ? man.with(mark) : man.without(mark);
            if (marked != man) position.change(square, marked);
        });
    });
    builder.restrict(Purpose::observer, Purpose::move,
                     [fuddled](GeneralGame& game, const Mover& mover, const Move&) {
                         return !game.position().at(mover.home).has(fuddled[mover.side]);
                     });
}

void install_pad(RulesBuilder& builder, const ConditionUse& use) {
    const Attribute has_captured = builder.reserve_attribute();
    if (use.has("Strict")) RulesBuilder::refuse(use, "is not played with 'Strict'");
    const bool kings_too = use.has("RexInclusive");
    builder.add_effect(Phase::mover_rebirth, [=](MoveContext& play) {
        if (!play.move.captures() || play.at == no_square) return;
        const Man man = play.position.at(play.at);
        if (man.has(has_captured)) {
            play.position.remove(std::exchange(play.at, no_square), EffectStyle::bracketed);
        } else if (kings_too || !man.is_royal()) {
            play.position.change(play.at, man.with(has_captured));
        }
    });
    builder.hooks().rebirths.emplace_back([=](MoveContext& play, Square, Square square) {
        const bool is_victim = play.at != no_square;
        if (is_victim) play.position.change(square, play.position.at(square).without(has_captured));
    });
    builder.restrict(Purpose::observation, Purpose::move,
                     [=](GeneralGame& game, const Mover& mover, const Move& move) {
                         const Man man = game.position().at(mover.home);
                         return !move.captures() || !man.has(has_captured) || !man.is_royal();
                     });
}

}  // namespace dawson
