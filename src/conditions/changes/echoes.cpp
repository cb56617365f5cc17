// Conditions under which a capture also strikes a man that takes no part in it.

#include "conditions/common/change_man.hpp"

namespace dawson {
namespace {

/// The kings of the victim's side get their own walk back.
void restore_kings(MoveContext& play) {
    play.position.royals(opponent(play.side)).for_each([&](Square square) {
        if (play.position.at(square).kind() == Kind::king) return;
        transform(play, square, Kind::king, EffectStyle::bracketed);
    });
}

/// A Kobul king as it stands after its side has lost the victim.
Man kobul_heir(const MoveContext& play, Man king) {
    using enum Attribute;
    Man heir = king.with(play.game.move_tables().is_pawn(play.victim.kind()) ? Kind::king
                                                                             : play.victim.kind());
    for (const Attribute passed_on :
         {kamikaze, paralysing, chameleon, jigger, volage, functionary, protean, magic, patrol}) {
        heir = play.victim.has(passed_on) ? heir.with(passed_on) : heir.without(passed_on);
    }
    return heir;
}

/// One man of the victim's side, of kind `from`, takes another kind.
void succeed_victim(MoveContext& play, Kind from, Kind to, bool royals_only) {
    const std::vector<Square> heirs = men_that(play.position, opponent(play.side), [&](Man man) {
        return man.kind() == from && (man.is_royal() || !royals_only);
    });
    if (!heirs.empty())
        transform(play, heirs[play.choose(heirs.size())], to, EffectStyle::bracketed);
}

}  // namespace

void install_kobul(RulesBuilder& builder, const ConditionUse& use) {
    const BySide<bool> bound{{!use.has("Black"), !use.has("White")}};
    builder.add_effect(Phase::transformation, [bound](MoveContext& play) {
        const Side side = opponent(play.side);
        if (!play.move.captures() || !bound[side]) return;
        play.position.royals(side).for_each([&](Square square) {
            const Man king = play.position.at(square);
            const Man heir = kobul_heir(play, king);
            if (heir == king) return;
            play.position.change(square, heir.without(Attribute::may_castle),
                                 EffectStyle::bracketed);
            play.renew_castling(square);
        });
    });
}

void install_snek(RulesBuilder& builder, const ConditionUse& use) {
    if (!builder.stand_ins.empty())
        RulesBuilder::refuse(use, "is played with the orthodox officers only");
    const std::vector<Kind> heirs{Kind::queen, Kind::rook, Kind::bishop, Kind::knight, Kind::queen};
    builder.add_effect(Phase::transformation,
                       [heirs, circle = use.word == "SnekCircleChess"](MoveContext& play) {
                           const Kind lost = play.victim.kind();
                           if (!circle && lost == Kind::knight) {
                               succeed_victim(play, Kind::king, Kind::knight, true);
                           } else if (!circle && lost == Kind::pawn) {
                               restore_kings(play);
                           } else if (successor(heirs, lost) != lost) {
                               succeed_victim(play, successor(heirs, lost), lost, false);
                           }
                       });
}

void install_breton(RulesBuilder& builder, const ConditionUse& use) {
    if (use.has("pY")) RulesBuilder::refuse(use, "is not played with 'PY'");
    builder.add_effect(Phase::strike, [adverse = use.has("Adverse"),
                                       chromatic = use.has("Chromatic")](MoveContext& play) {
        if (!play.move.captures()) return;
        const std::vector<Square> doomed =
            men_that(play.position, adverse ? opponent(play.side) : play.side, [&](Man man) {
                return man.kind() == play.victim.kind() && !man.is_royal() &&
                       man.colour() != Colour::neutral;
            });
        if (doomed.empty()) return;
        const Square square = doomed[play.choose(doomed.size())];
        if (chromatic) {
            recolour(play, square, reversed(play.position.at(square).colour()),
                     EffectStyle::bracketed);
            return;
        }
        play.position.remove(square, EffectStyle::bracketed);
        if (square == play.at) play.at = no_square;
    });
}

}  // namespace dawson
