// KobulKings: a king takes the walk of the last man that its side has lost.
// SnekChess: when a man is captured, another man of its side takes its kind.

#include <vector>

#include "conditions/builder/rules_builder.hpp"
#include "conditions/common/change_man.hpp"
#include "conditions/common/substitutes.hpp"

namespace dawson {
namespace {

/// The kings of the victim's side get their own walk back.
void restore_kings(MoveContext& play, Kind king) {
    play.position.royals(opponent(play.side)).for_each([&](Square square) {
        if (play.position.at(square).kind() == king) return;
        transform(play, square, king, EffectStyle::bracketed);
    });
}

/// A Kobul king as it stands after its side has lost the victim.
Man kobul_king_after(const MoveContext& play, Man king) {
    using enum Attribute;
    Man replacement = king.with(
        play.game.move_tables().is_pawn(play.victim.kind()) ? Kind::king : play.victim.kind());
    for (const Attribute passed_on :
         {kamikaze, paralysing, chameleon, jigger, volage, functionary, protean, magic, patrol}) {
        replacement = play.victim.has(passed_on) ? replacement.with(passed_on)
                                                 : replacement.without(passed_on);
    }
    return replacement;
}

/// One man of the victim's side, of kind `from`, takes another kind.
void replace_victim(MoveContext& play, Kind from, Kind to, bool royals_only) {
    const auto replacements = men_that(play.position, opponent(play.side), from,
                                       [&](Man man) { return man.is_royal() || !royals_only; });
    if (!replacements.empty())
        transform(play, replacements[play.choose(replacements.size())], to, EffectStyle::bracketed);
}

}  // namespace

void install_kobul(RulesBuilder& builder, const Condition& condition) {
    const BySide<bool> bound{{!condition.has(variants::black), !condition.has(variants::white)}};
    builder.add_effect(Phase::substitution,
                       [bound](MoveContext& play) {
                           const Side side = opponent(play.side);
                           if (!bound[side]) return;
                           play.position.royals(side).for_each([&](Square square) {
                               const Man king = play.position.at(square);
                               const Man replacement = kobul_king_after(play, king);
                               if (replacement == king) return;
                               play.position.change(square,
                                                    replacement.without(Attribute::may_castle),
                                                    EffectStyle::bracketed);
                               play.renew_castling(square);
                           });
                       },
                       {.only_captures = true, .adds_no_check = true});
}

void install_snek(RulesBuilder& builder, const Condition& condition) {
    using enum Kind;
    const bool circle = condition.is(ConditionId::snek_circle_chess);
    const std::vector<Kind> orthodox{queen, rook, bishop, knight, queen};
    // As in Popeye, the circle knows only the orthodox officers.
    const std::vector<Kind> replacements = circle ? orthodox : with_substitutes(builder, orthodox);
    const Kind own_king = with_substitutes(builder, {king}).front();
    const Kind own_knight = with_substitutes(builder, {knight}).front();
    builder.add_effect(Phase::substitution,
                       [=](MoveContext& play) {
                           const Kind lost = play.victim.kind();
                           if (!circle && lost == own_knight) {
                               replace_victim(play, own_king, own_knight, true);
                           } else if (!circle && play.game.move_tables().is_pawn(lost)) {
                               restore_kings(play, own_king);
                           } else if (successor(replacements, lost) != lost) {
                               replace_victim(play, successor(replacements, lost), lost, false);
                           }
                       },
                       {.only_captures = true, .adds_no_check = true});
}

}  // namespace dawson
