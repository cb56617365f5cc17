// The registry entries of the conditions that change holes, promotion, castling or the duty to
// capture.

#include <span>

#include "conditions/builder/rules_builder.hpp"

namespace dawson {

Installer install_chinese, install_giveaway, install_giveaway_option, install_glasgow,
    install_holes, install_no_null_moves, install_no_promotion, install_piece_family,
    install_promotion_kinds, install_promotion_squares, install_seam_castling;

namespace {

constexpr ConditionEntry basic_table[] = {
    {{"Leofamily", "Leofamily", "Leofamily"},
     install_piece_family,
     changes_only_data,
     "Leo, pao, vao and mao take the places of queen, rook, bishop and knight in promotions, "
     "rebirths and the game array.",
     {.id = ConditionId::leofamily}},
    {{"ChineseChess", "ChinesischesSchach", "Chinoises"},
     install_chinese,
     changes_only_data,
     "Pawns may also promote to leo, pao, vao and mao."},
    {{"CavalierMajeur", "CavalierMajeur", "CavalierMajeur"},
     install_piece_family,
     changes_only_data,
     "The nightrider takes the knight's place in promotions, rebirths and the game array.",
     {.id = ConditionId::cavalier_majeur}},
    {{"Hole", "Loch", "Trou"},
     install_holes,
     changes_only_data,
     "No man may enter or cross the listed squares, or use them as hurdles.",
     {.id = ConditionId::holes, .takes = ArgumentKind::squares, .marker = BoardMarker{"", true}}},
    {{"GlasgowChess", "GlasgowSchach", "EchecsGlasgow"},
     install_glasgow,
     changes_only_data,
     "Pawns promote on the last rank but one.",
     {.id = ConditionId::glasgow_chess}},
    {{"PromOnly", "UWnur", "PromSeul"},
     install_promotion_kinds,
     changes_only_data,
     "Pawns promote only to the listed men.",
     {.id = ConditionId::prom_only, .takes = ArgumentKind::kinds}},
    {{"WhitePromSquares", "UWFeldWeiss", "BlancCasePromotion"},
     install_promotion_squares,
     changes_only_data,
     "White pawns promote on the listed squares, and nowhere else.",
     {.side = Side::white, .takes = ArgumentKind::squares}},
    {{"BlackPromSquares", "UWFeldSchwarz", "NoirCasePromotion"},
     install_promotion_squares,
     changes_only_data,
     "Black pawns promote on the listed squares, and nowhere else.",
     {.side = Side::black, .takes = ArgumentKind::squares}},
    {{"NoWhitePromotion", "OhneWeissUW", "SansBlancPromotion"},
     install_no_promotion,
     forbids_moves,
     "White pawns never promote, nor move to the last rank. They still check there.",
     {.side = Side::white}},
    {{"NoBlackPromotion", "OhneSchwarzUW", "SansNoirPromotion"},
     install_no_promotion,
     forbids_moves,
     "Black pawns never promote, nor move to the last rank. They still check there.",
     {.side = Side::black}},
    {{"LosingChess", "Schlagschach", "QuiPerdGagne"},
     install_giveaway,
     changes_only_data,
     "As Giveaway, but with castling.",
     {.id = ConditionId::losing_chess}},
    {{"MarineChess", "MarinesSchach", "EchecsMarins"},
     install_piece_family,
     changes_only_data,
     "The marine officers take the orthodox ones' places in promotions, castling, rebirths and the "
     "game array.",
     {.id = ConditionId::marine_chess}},
    {{"UltramarineChess", "UltramarinesSchach", "EchecsUltramarins"},
     install_piece_family,
     changes_only_data,
     "As MarineChess, for kings and pawns too.",
     {.id = ConditionId::ultramarine_chess}},
    {{"ArgentinianChess", "ArgentinischesSchach", "EchecsArgentins"},
     install_piece_family,
     changes_only_data,
     "Senora, faro, loco and saltador take the orthodox officers' places in promotions, castling, "
     "rebirths and the game array.",
     {.id = ConditionId::argentinian_chess}},
    {{"NoNullMoves"},
     install_no_null_moves,
     changes_only_data,
     "No move may end on the square where it began."},
    {{"SeamCastling"},
     install_seam_castling,
     changes_only_data,
     "The king may also castle with the far rook, which comes round the seam."},
    {{"Giveaway"},
     install_giveaway,
     changes_only_data,
     "There is no check or castling, and kings are ordinary men to which pawns may promote. A "
     "capture must be made. The side that cannot move wins.",
     {.id = ConditionId::giveaway}},
    {{"NoKingPromotion"},
     install_giveaway_option,
     changes_only_data,
     "In Giveaway, no pawn promotes to a king.",
     {.id = ConditionId::no_king_promotion}},
    {{"FICS"},
     install_giveaway_option,
     changes_only_data,
     "In Giveaway, a stalemate is won by the side with fewer men.",
     {.id = ConditionId::fics}},
    {{"StalemateDraws"},
     install_giveaway_option,
     changes_only_data,
     "In Giveaway, a stalemate is a draw.",
     {.id = ConditionId::stalemate_draws}},
};

}  // namespace

std::span<const ConditionEntry> basic_entries() { return basic_table; }

}  // namespace dawson
