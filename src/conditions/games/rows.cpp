// The catalogue rows of the conditions that change the turn or the way to win.

#include "conditions/families.hpp"

namespace dawson {

Installer install_all_move;
Installer install_appearers;
Installer install_atomic_bomb;
Installer install_balanced;
Installer install_crazyhouse;
Installer install_dice;
Installer install_double_move;
Installer install_first_check;
Installer install_maharajah;
Installer install_marseillais;
Installer install_no_drop_check;
Installer install_no_drop_mate;
Installer install_non_vanishing;
Installer install_pass;
Installer install_reserve;

namespace {

constexpr ConditionEntry games_table[] = {
    {.name = {"Marseillais"},
     .install = install_marseillais,
     .explanation = "A turn is two moves, unless the first gives check or no second is legal."},
    {.name = {"DoubleMove"},
     .install = install_double_move,
     .explanation =
         "A turn is two moves. There is no check: taking the king wins, and ends the turn."},
    {.name = {"WhiteDoubleMove"},
     .install = install_double_move,
     .explanation = "As DoubleMove, but Black's turn is one move."},
    {.name = {"BlackDoubleMove"},
     .install = install_double_move,
     .explanation = "As DoubleMove, but White's turn is one move."},
    {.name = {"Balanced"},
     .install = install_balanced,
     .explanation = "In a game of two moves a turn, White's first turn is one move."},
    {.name = {"FirstCheck"},
     .install = install_first_check,
     .explanation = "The first check wins the game."},
    {.name = {"Pass"},
     .install = install_pass,
     .explanation = "A side that is not in check may pass.",
     .guarantees = Guarantees::all()},
    {.name = {"Maharajah"},
     .install = install_maharajah,
     .explanation = "No pawn promotes. Black has no king, and loses with the last man."},
    // Before the games with drops, which look at the men in hand.
    {.name = {"Reserve"},
     .install = install_reserve,
     .explanation = "Lists the men that start in hand, in a game with drops.",
     .takes = ArgumentKind::reserve},
    {.name = {"Appearers"},
     .install = install_appearers,
     .explanation =
         "A turn is a move or the drop of a man in hand: the king first, a pawn in its own half.",
     .guarantees = only_changes_men},
    {.name = {"Crazyhouse"},
     .install = install_crazyhouse,
     .explanation = "A captured man joins the captor's hand, a promoted one as a pawn. A turn is a "
                    "move or a drop.",
     .guarantees = only_changes_men},
    {.name = {"Swedish"},
     .install = install_crazyhouse,
     .explanation = "As Crazyhouse, but no pawn is dropped on the last rank but one.",
     .guarantees = only_changes_men},
    {.name = {"NoDropCheck"},
     .install = install_no_drop_check,
     .explanation = "A drop may not give check.",
     .guarantees = only_forbids_moves},
    {.name = {"NoDropMate"},
     .install = install_no_drop_mate,
     .explanation = "A drop may not mate.",
     .guarantees = only_forbids_moves},
    {.name = {"NonVanishing"},
     .install = install_non_vanishing,
     .explanation = "The captor puts the captured man back on any empty square.",
     .guarantees = only_changes_men},
    {.name = {"AtomicBomb"},
     .install = install_atomic_bomb,
     .explanation = "Once a side, a pawn may promote to a bomb that removes all men but kings "
                    "within so many steps of any square.",
     .guarantees = only_changes_men,
     .takes = ArgumentKind::number},
    {.name = {"AllMove"},
     .install = install_all_move,
     .explanation = "In one turn each man may move once. A check ends the turn."},
    {.name = {"Dice"},
     .install = install_dice,
     .explanation =
         "A fair die names the kind of man to move. 'win N' gives White's exact chance."},
};

}  // namespace

std::span<const ConditionEntry> games_rows() { return games_table; }

}  // namespace dawson
