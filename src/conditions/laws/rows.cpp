// The catalogue rows of the conditions that only change the plain data of the rules.

#include "conditions/families.hpp"

namespace dawson {

Installer install_chinese;
Installer install_giveaway;
Installer install_giveaway_option;
Installer install_glasgow;
Installer install_holes;
Installer install_no_null_moves;
Installer install_no_promotion;
Installer install_promotion_kinds;
Installer install_promotion_squares;
Installer install_seam_castling;
Installer install_stand_ins;

namespace {

constexpr ConditionEntry laws_table[] = {
    {.name = {"Leofamily", "Leofamily", "Leofamily"},
     .install = install_stand_ins,
     .explanation = "Leo, pao, vao and mao take the places of queen, rook, bishop and knight in "
                    "promotions, rebirths and the game array."},
    {.name = {"ChineseChess", "ChinesischesSchach", "Chinoises"},
     .install = install_chinese,
     .explanation = "Pawns may also promote to leo, pao, vao and mao."},
    {.name = {"CavalierMajeur", "CavalierMajeur", "CavalierMajeur"},
     .install = install_stand_ins,
     .explanation =
         "The nightrider takes the knight's place in promotions, rebirths and the game array."},
    {.name = {"Hole", "Loch", "Trou"},
     .install = install_holes,
     .explanation = "No man may enter or cross the listed squares, or use them as hurdles.",
     .takes = ArgumentKind::squares},
    {.name = {"GlasgowChess", "GlasgowSchach", "EchecsGlasgow"},
     .install = install_glasgow,
     .explanation = "Pawns promote on the last rank but one."},
    {.name = {"PromOnly", "UWnur", "PromSeul"},
     .install = install_promotion_kinds,
     .explanation = "Pawns promote only to the listed men.",
     .takes = ArgumentKind::kinds},
    {.name = {"WhitePromSquares", "UWFeldWeiss", "BlancCasePromotion"},
     .install = install_promotion_squares,
     .explanation = "White pawns promote on the listed squares, and nowhere else.",
     .takes = ArgumentKind::squares},
    {.name = {"BlackPromSquares", "UWFeldSchwarz", "NoirCasePromotion"},
     .install = install_promotion_squares,
     .explanation = "Black pawns promote on the listed squares, and nowhere else.",
     .takes = ArgumentKind::squares},
    {.name = {"NoWhitePromotion", "OhneWeissUW", "SansBlancPromotion"},
     .install = install_no_promotion,
     .explanation = "White pawns never promote, nor move to the last rank. They still check there.",
     .guarantees = only_forbids_moves},
    {.name = {"NoBlackPromotion", "OhneSchwarzUW", "SansNoirPromotion"},
     .install = install_no_promotion,
     .explanation = "Black pawns never promote, nor move to the last rank. They still check there.",
     .guarantees = only_forbids_moves},
    {.name = {"LosingChess", "Schlagschach", "QuiPerdGagne"},
     .install = install_giveaway,
     .explanation = "As Giveaway, but with castling."},
    {.name = {"MarineChess", "MarinesSchach", "EchecsMarins"},
     .install = install_stand_ins,
     .explanation = "The marine officers take the orthodox ones' places in promotions, castling, "
                    "rebirths and the game array."},
    {.name = {"UltramarineChess", "UltramarinesSchach", "EchecsUltramarins"},
     .install = install_stand_ins,
     .explanation = "As MarineChess, for kings and pawns too."},
    {.name = {"ArgentinianChess", "ArgentinischesSchach", "EchecsArgentins"},
     .install = install_stand_ins,
     .explanation = "Senora, faro, loco and saltador take the orthodox officers' places in "
                    "promotions, castling, rebirths and the game array."},
    {.name = {"NoNullMoves"},
     .install = install_no_null_moves,
     .explanation = "No move may end on the square where it began."},
    {.name = {"SeamCastling"},
     .install = install_seam_castling,
     .explanation = "The king may also castle with the far rook, which comes round the seam."},
    {.name = {"Giveaway"},
     .install = install_giveaway,
     .explanation = "There is no check or castling, and kings are ordinary men to which pawns may "
                    "promote. A capture must be made. The side that cannot move wins."},
    {.name = {"NoKingPromotion"},
     .install = install_giveaway_option,
     .explanation = "In Giveaway, no pawn promotes to a king."},
    {.name = {"FICS"},
     .install = install_giveaway_option,
     .explanation = "In Giveaway, a stalemate is won by the side with fewer men."},
    {.name = {"StalemateDraws"},
     .install = install_giveaway_option,
     .explanation = "In Giveaway, a stalemate is a draw."},
};

}  // namespace

std::span<const ConditionEntry> laws_rows() { return laws_table; }

}  // namespace dawson
