// Influencer: enemy men next to the mover's arrival square, kings aside, become pawns; on their
// home rank and their promotion squares they take the mover's kind instead. A king has no
// influence, but a castling rook has.

#include <vector>

#include "conditions/builder/rules_builder.hpp"
#include "conditions/common/change_man.hpp"

namespace dawson {
namespace {

void influence_around(MoveContext& play, Square centre) {
    // In the order in which Popeye lists the changes.
    constexpr Vector steps[] = {{1, 0},  {0, 1}, {-1, 0}, {0, -1},
                                {-1, 1}, {1, 1}, {1, -1}, {-1, -1}};
    const Board& board = play.game.board();
    const Man mover = play.position.at(centre);
    if (mover.is_royal()) return;
    std::vector<Square> changed;
    for (const Vector& step : steps) {
        const Square square = board.leap(centre, step);
        if (square == no_square || square == centre) continue;
        const Man man = play.position.at(square);
        if (!man.belongs_to(opponent(play.side)) || man.is_royal()) continue;
        const Side owner = opponent(play.side);
        const bool is_outer = board.rank_for(owner, square) == 0 ||
                              play.game.rules().promotes(Kind::pawn, owner, square);
        transform(play, square, is_outer ? mover.kind() : Kind::pawn, EffectStyle::bracketed);
        changed.push_back(square);
    }
    for (const Square square : changed)
        play.promote(square, opponent(play.side), EffectStyle::bracketed);
}

}  // namespace

void install_influencer(RulesBuilder& builder, const Condition& condition) {
    builder.require_plane(condition);
    builder.add_effect(Phase::aftermath,
                       [](MoveContext& play) {
                           const Square centre =
                               castled_rook(play) == no_square ? play.at : castled_rook(play);
                           if (centre != no_square) influence_around(play, centre);
                       },
                       {.adds_no_check = true});
}

}  // namespace dawson
