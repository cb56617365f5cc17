// Conditions under which men, kings aside, change sides.

#include "conditions/changes/attributes.hpp"
#include "conditions/changes/change.hpp"
#include "conditions/previous_move.hpp"
#include "conditions/restate.hpp"
#include "conditions/squares.hpp"

namespace dawson {
namespace {

Colour other_phase(const Play& play, Man man) {
    return man.colour() == Colour::neutral ? colour_of(play.side) : Colour::neutral;
}

/// The mover changes colour whenever the test holds: as a rule, after its rebirth.
/// A neutral man belongs to both sides already.
template <class Test>
void change_colour_when(Workshop& shop, Test test, Phase phase = Phase::mover_rebirth) {
    shop.add_effect(phase, [test](Play& play) {
        const Man man = arrived(play);
        if (!man.is_man() || man.is_royal() || man.colour() == Colour::neutral || !test(play))
            return;
        recolour(play, play.at, reversed(man.colour()), Shown::attached);
    });
}

/// Likewise, but a mover that another rule has just sent over to the other side stays there.
template <class Test>
void desert_when(Workshop& shop, Test test) {
    change_colour_when(shop, [test](Play& play) {
        return (arrived(play).belongs_to(play.side) || play.reborn == play.at) && test(play);
    });
}

void desert_on_other_shade(Workshop& shop, Attribute volage, bool every_time) {
    desert_when(shop, [=](Play& play) {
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
    shop.hooks().rebirths.emplace_back([=](Play& play, Square from, Square to) {
        const Man man = play.position.at(to);
        const Board& board = play.game.board();
        if (!man.has(volage) || man.is_royal() || man.colour() == Colour::neutral ||
            board.at_infinity(from) || board.at_infinity(to) ||
            shade_of(board, from) == shade_of(board, to)) {
            return;
        }
        if (!every_time) play.position.change(to, man.without(volage));
        recolour(play, to, reversed(man.colour()), Shown::attached);
    });
}

bool checks_directly(Play& play) {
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
void neutralise_when(Workshop& shop, bool on_check, Test applies) {
    shop.add_effect(Phase::aftermath, [=](Play& play) {
        const Man man = arrived(play);
        if (!man.is_man() || man.is_royal() || !applies(man)) return;
        if (checks_directly(play) != on_check) return;
        recolour(play, play.at, other_phase(play, man), Shown::enclosed);
    });
}

}  // namespace

void install_andernach(Workshop& shop, const ConditionUse& use) {
    const bool on_capture = use.word == "AndernachChess";
    desert_when(shop, [on_capture](Play& play) { return play.move.captures() == on_capture; });
    if (on_capture) restate(shop, 1).captors_desert = true;
}

void install_tibet(Workshop& shop, const ConditionUse& use) {
    desert_when(shop, [both = use.word == "DoubleTibet"](Play& play) {
        return play.move.captures() && (both || play.side == Side::black) &&
               play.victim.kind() != arrived(play).kind();
    });
}

void install_magic_squares(Workshop& shop, const ConditionUse& use) {
    if (use.has("Type3")) Workshop::refuse(use, "has no 'Type3'");
    // Type 1 looks at the square where an Anticirce captor ends, type 2 at where it captured.
    change_colour_when(
        shop, [squares = set_of(use.squares)](Play& play) { return squares.contains(play.at); },
        use.has("Type2") ? Phase::colour : Phase::mover_rebirth);
    shop.add_effect(Phase::colour, [squares = set_of(use.squares)](Play& play) {
        const Square rook = castled_rook(play);
        if (rook != no_square && squares.contains(rook)) {
            recolour(play, rook, colour_of(opponent(play.side)), Shown::attached);
        }
    });
}

void install_chameleon_pursuit(Workshop& shop, const ConditionUse& /*use*/) {
    const Register left =
        remember_previous_move(shop, [](const Play& play) { return stored(play.move.from); });
    desert_when(shop, [left](Play& play) { return stored(play.at) == play.position.get(left); });
}

void install_volage(Workshop& shop, const ConditionUse& use) {
    const bool every_time = use.word == "Hypervolage";
    if (!every_time && shop.has("Hypervolage")) return;
    const Attribute volage = shop.reserve_attribute();
    shop.change_men([&](Man man) { return man.with(volage).without(Attribute::volage); });
    desert_on_other_shade(shop, volage, every_time);
}

void install_masand(Workshop& shop, const ConditionUse& /*use*/) {
    shop.add_effect(Phase::aftermath, [](Play& play) {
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
                recolour(play, square, reversed(man.colour()), Shown::bracketed);
            }
        }
    });
}

void install_anda(Workshop& shop, const ConditionUse& use) {
    shop.exclude(use, {"Anda", "AndaInverse"});
    neutralise_when(shop, use.word == "Anda", [](Man) { return true; });
}

void install_colour_attributes(Workshop& shop) {
    for (const Attribute anda : {Attribute::anda, Attribute::anda_inverse}) {
        if (!shop.claim(anda)) continue;
        neutralise_when(shop, anda == Attribute::anda, [anda](Man man) { return man.has(anda); });
    }
    if (shop.claim(Attribute::volage)) desert_on_other_shade(shop, Attribute::volage, false);
    if (!shop.claim(Attribute::half_neutral)) return;
    shop.add_effect(Phase::colour, [](Play& play) {
        const Man man = arrived(play);
        if (!man.has(Attribute::half_neutral)) return;
        recolour(play, play.at, other_phase(play, man), Shown::attached);
    });
}

}  // namespace dawson
