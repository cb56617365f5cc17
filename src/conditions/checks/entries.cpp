// The registry entries of the conditions that redefine check or mate.

#include <span>

#include "conditions/builder/rules_builder.hpp"

namespace dawson {

Installer install_amu, install_anti_kings, install_back_home, install_bicolores,
    install_black_checks, install_brunner, install_checkless, install_dynasty, install_exclusive,
    install_extinction, install_lese_majeste, install_lost_pieces, install_maff, install_mate_c,
    install_owu, install_republican, install_royal_square, install_sat, install_ultra_schachzwang,
    install_vogtlaender;

namespace {

constexpr ConditionEntry checks_table[] = {
    {{"Bicolores", "Bicolores", "Bicolores"},
     install_bicolores,
     redefines_check,
     "A king's own men check it too."},
    {{"ChecklessChess", "OhneSchach", "SansEchecs"},
     install_checkless,
     tests_legality,
     "A check is legal only if it mates."},
    {{"ExclusiveChess", "ExklusivSchach", "EchecsExclusif"},
     install_exclusive,
     tests_legality,
     "A mate is legal only if it is the side's only mating move."},
    {{"BrunnerChess", "BrunnerSchach", "EchecsBrunner"},
     install_brunner,
     forbids_moves_and_checks.with({Guarantee::plain_quiets, Guarantee::free_kings}),
     "An attack on the king is no check if taking the king would expose one's own."},
    {{"RepublicanChess", "RepublikanerSchach", "EchecsRepublicains"},
     install_republican,
     changes_men.without({Guarantee::plain_checks}),
     "There are no kings, but after a move the other side's may be put on a square where it is "
     "mated. In Type1 that ends the game; in Type2, the usual one, that side may answer in kind.",
     {.variants = numbered_types_variants}},
    {{"ExtinctionChess", "AusrottungsSchach", "EchecsExtinction"},
     install_extinction,
     redefines_check.without({Guarantee::no_restrictions}),
     "A side is in check when its last man of any kind is attacked. Pawns may promote to kings.",
     {.id = ConditionId::extinction_chess}},
    {{"BlackUltraSchachZwang", "SchwarzerUltraSchachZwang", "NoirUltraSchachZwang"},
     install_ultra_schachzwang,
     tests_legality.without({Guarantee::plain_mates}),
     "Black may only move to give check. It is mated only if no other move would help either.",
     {.side = Side::black}},
    {{"WhiteUltraSchachZwang", "WeisserUltraSchachZwang", "BlancUltraSchachZwang"},
     install_ultra_schachzwang,
     tests_legality.without({Guarantee::plain_mates}),
     "White may only move to give check. It is mated only if no other move would help either.",
     {.side = Side::white}},
    {{"AMU", "AMU", "AMU"},
     install_amu,
     redefines_mate.without({Guarantee::no_effects}),
     "The mating man must have been attacked exactly once before it moved."},
    {{"LeseMajeste", "LeseMajeste", "LeseMajeste"},
     install_lese_majeste,
     changes_only_data,
     "The side that does not start may be in check in the diagram; its king is not captured."},
    {{"MAFF", "MAFF", "MAFF"},
     install_maff,
     redefines_mate,
     "A mate or stalemate leaves the king exactly one flight, and the side no other move."},
    {{"OWU", "OWU", "OWU"},
     install_owu,
     redefines_mate,
     "A mate or stalemate needs exactly one enemy man next to the king."},
    {{"RoyalDynasty", "KoenigsDynastie", "DynastieRoyale"},
     install_dynasty,
     redefines_check.without({Guarantee::no_effects}),
     "A side may have several kings, and promote to more. Only its last can be checked.",
     {.remembers_moves = true}},
    {{"UltraSchachZwang", "UltraSchachZwang", "UltraSchachZwang"},
     install_ultra_schachzwang,
     tests_legality.without({Guarantee::plain_mates}),
     "BlackUltraSchachZwang, but WhiteUltraSchachZwang where Black starts a series, as in ser-h#."},
    {{"BackHome", "NachHause", "Retour"},
     install_back_home,
     prefers_moves& forbids_moves_and_checks,
     "A side that can move a man to the square on which it began must do so, and gives no other "
     "check."},
    {{"BlackChecks", "SchwarzSchaecher", "NoirEchecs"},
     install_black_checks,
     (tests_legality & prefers_moves).without({Guarantee::no_special_moves}),
     "Black moves only to give check, must do so if it can, and otherwise passes. Mate and "
     "stalemate are as usual.",
     {.side = Side::black}},
    {{"BlackRoyalSquare", "SchwarzesKoeniglichesFeld", "NoirCaseRoyal"},
     install_royal_square,
     redefines_check,
     "Black is in check when the listed square is attacked, whatever stands there, and needs no "
     "king.",
     {.side = Side::black, .takes = ArgumentKind::squares}},
    {{"WhiteRoyalSquare", "WeissesKoeniglichesFeld", "BlancCaseRoyal"},
     install_royal_square,
     redefines_check,
     "As BlackRoyalSquare, for White.",
     {.side = Side::white, .takes = ArgumentKind::squares}},
    {{"LostPieces", "VerloreneSteine", "PiecesPerdues"},
     install_lost_pieces,
     changes_men,
     "After each move, the men of the other side vanish that would be mated if they were its "
     "king."},
    {{"#C", "#C", "#C"},
     install_mate_c,
     changes_men,
     "After a mate, the men that give check change sides, unless that would check their own king. "
     "The mate must stand after that."},
    // Each of these reverses or replaces what all the rules above it call a check.
    {{"AntiKings", "AntiKoenige", "AntiRois"},
     install_anti_kings,
     redefines_check,
     "A side is in check when its king is not attacked."},
    {{"SAT", "SAT", "SAT"},
     install_sat,
     redefines_check,
     "A side is in check when its king has a flight. With a number: when the king has more safe "
     "squares than that, its own included.",
     {.id = ConditionId::sat, .takes = ArgumentKind::optional_number}},
    {{"StrictSAT", "StrictSAT", "StrictSAT"},
     install_sat,
     redefines_check.without({Guarantee::no_effects}),
     "As SAT; once a king has been attacked, its own square counts as a flight too.",
     {.id = ConditionId::strict_sat, .remembers_moves = true}},
    {{"VogtlaenderChess", "VogtlaenderSchach", "EchecsVogtlaender"},
     install_vogtlaender,
     redefines_check,
     "A side is in check when it attacks the other side's king."},
};

}  // namespace

std::span<const ConditionEntry> checks_entries() { return checks_table; }

}  // namespace dawson
