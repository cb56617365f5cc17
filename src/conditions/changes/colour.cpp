// Conditions under which men, kings aside, change sides.

#include "conditions/changes/attributes.hpp"
#include "conditions/common/change_man.hpp"
#include "conditions/common/declare_fast.hpp"
#include "conditions/common/previous_move.hpp"
#include "conditions/common/square_geometry.hpp"

namespace dawson {
namespace {

Colour other_phase(const MoveContext& play, Man man) {
    return man.colour() == Colour::neutral ? colour_of(play.side) : Colour::neutral;
}

/// The mover changes colour whenever the test holds: as a rule, after its rebirth.
/// A neutral man belongs to both sides already.
template <class Test>
void change_colour_when(RulesBuilder& builder, Test test, Phase phase = Phase::mover_rebirth) {
    builder.add_effect(phase, [test](MoveContext& play) {
        const Man man = arrived(play);
        if (!man.is_man() || man.is_royal() || man.colour() == Colour::neutral || !test(play))
            return;
        recolour(play, play.at, reversed(man.colour()), EffectStyle::attached);
    });
}

/// Likewise, but a mover that another rule has just sent over to the other side stays there.
template <class Test>
void desert_when(RulesBuilder& builder, Test test) {
    change_colour_when(builder, [test](MoveContext& play) {
        return (arrived(play).belongs_to(play.side) || play.reborn == play.at) && test(play);
    });
}

void desert_on_other_shade(RulesBuilder& builder, Attribute volage, bool every_time) {
    desert_when(builder, [=](MoveContext& play) {
        const Man man = arrived(play);
        const Board& board = play.game.board();
        const Square arrival = play.reborn == play.at ? play.move.to : play.at;
        if (!man.has(volage) || play.move.from == no_square || board.at_infinity(play.move.from) ||
            board.at_infinity(arrival) ||
            shade_of(board, play.move.from) == shade_of(board, arrival)) {
            return false;
        }
        if (!every_time) play.position.change(play.at, man.without(volage));
        return true;
    });
    builder.hooks().rebirths.emplace_back([=](MoveContext& play, Square from, Square to) {
        const Man man = play.position.at(to);
        const Board& board = play.game.board();
        if (!man.has(volage) || man.is_royal() || man.colour() == Colour::neutral ||
            board.at_infinity(from) || board.at_infinity(to) ||
            shade_of(board, from) == shade_of(board, to)) {
            return;
        }
        if (!every_time) play.position.change(to, man.without(volage));
        recolour(play, to, reversed(man.colour()), EffectStyle::attached);
    });
}

bool checks_directly(MoveContext& play) {
    // A check may be judged by trying the king's capture, which must not ask again.
    if (play.victim.is_royal()) return false;
    // A man that has just changed sides checks for the other one.
    return arrived(play).belongs_to(play.side) &&
           play.position.royals(opponent(play.side)).any_of([&](Square royal) {
               return royal != play.at &&
                      play.game.observes(play.at, play.side, royal, Purpose::check);
           });
}

/// A mover that gives check, or else one that does not, turns neutral; a neutral one takes sides.
template <class Test>
void neutralise_when(RulesBuilder& builder, bool on_check, Test applies) {
    builder.add_effect(Phase::aftermath, [=](MoveContext& play) {
        const Man man = arrived(play);
        if (!man.is_man() || man.is_royal() || !applies(man)) return;
        if (checks_directly(play) != on_check) return;
        recolour(play, play.at, other_phase(play, man), EffectStyle::enclosed);
    });
}

}  // namespace

void install_andernach(RulesBuilder& builder, const ConditionUse& use) {
    const bool on_capture = use.word == "AndernachChess";
    desert_when(builder,
                [on_capture](MoveContext& play) { return play.move.captures() == on_capture; });
    if (on_capture) restate(builder, 1).captors_change_sides = true;
}

void install_tibet(RulesBuilder& builder, const ConditionUse& use) {
    desert_when(builder, [both = use.word == "DoubleTibet"](MoveContext& play) {
        return play.move.captures() && (both || play.side == Side::black) &&
               play.victim.kind() != arrived(play).kind();
    });
}

void install_magic_squares(RulesBuilder& builder, const ConditionUse& use) {
    if (use.has("Type3")) RulesBuilder::refuse(use, "has no 'Type3'");
    // Type 1 looks at the square where an Anticirce captor ends, type 2 at where it captured.
    change_colour_when(
        builder,
        [squares = set_of(use.squares)](MoveContext& play) { return squares.contains(play.at); },
        use.has("Type2") ? Phase::colour : Phase::mover_rebirth);
    builder.add_effect(Phase::colour, [squares = set_of(use.squares)](MoveContext& play) {
        const Square rook = castled_rook(play);
        if (rook != no_square && squares.contains(rook)) {
            recolour(play, rook, colour_of(opponent(play.side)), EffectStyle::attached);
        }
    });
}

void install_chameleon_pursuit(RulesBuilder& builder, const ConditionUse& /*use*/) {
    const Register left = remember_previous_move(
        builder, [](const MoveContext& play) { return stored(play.move.from); });
    desert_when(builder,
                [left](MoveContext& play) { return stored(play.at) == play.position.get(left); });
}

void install_volage(RulesBuilder& builder, const ConditionUse& use) {
    const bool every_time = use.word == "Hypervolage";
    if (!every_time && builder.has("Hypervolage")) return;
    const Attribute volage = builder.reserve_attribute();
    builder.change_men([&](Man man) { return man.with(volage).without(Attribute::volage); });
    desert_on_other_shade(builder, volage, every_time);
}

void install_masand(RulesBuilder& builder, const ConditionUse& /*use*/) {
    builder.add_effect(Phase::aftermath, [](MoveContext& play) {
        GeneralGame& game = play.game;
        const auto is_observed = [&](Square square) {
            return game.observes(play.at, play.side, square, Purpose::observation);
        };
        if (!checks_directly(play)) return;
        // One by one, as in Popeye: under Patrol a man that has changed may end the observation.
        for (const Square square : play.position.occupied().to_vector()) {
            const Man man = play.position.at(square);
            const bool can_change = man.colour() != reversed(man.colour()) && !man.is_royal();
            if (can_change && square != play.at && is_observed(square)) {
                recolour(play, square, reversed(man.colour()), EffectStyle::bracketed);
            }
        }
    });
}

void install_anda(RulesBuilder& builder, const ConditionUse& use) {
    builder.exclude(use, {"Anda", "AndaInverse"});
    neutralise_when(builder, use.word == "Anda", [](Man) { return true; });
}

void install_colour_attributes(RulesBuilder& builder) {
    for (const Attribute anda : {Attribute::anda, Attribute::anda_inverse}) {
        if (!builder.claim(anda)) continue;
        neutralise_when(builder, anda == Attribute::anda,
                        [anda](Man man) { return man.has(anda); });
    }
    if (builder.claim(Attribute::volage)) desert_on_other_shade(builder, Attribute::volage, false);
    if (!builder.claim(Attribute::half_neutral)) return;
    builder.add_effect(Phase::colour, [](MoveContext& play) {
        const Man man = arrived(play);
        if (!man.has(Attribute::half_neutral)) return;
        recolour(play, play.at, other_phase(play, man), EffectStyle::attached);
    });
}

}  // namespace dawson
