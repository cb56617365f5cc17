// The catalogue rows of the conditions that change men or squares as play goes on.

#include "conditions/families.hpp"

namespace dawson {

Installer install_anda;
Installer install_andernach;
Installer install_breton;
Installer install_chameleon_chess;
Installer install_chameleon_pursuit;
Installer install_chameleon_sequence;
Installer install_einstein;
Installer install_football;
Installer install_haan;
Installer install_influencer;
Installer install_kobul;
Installer install_line_chameleons;
Installer install_magic_squares;
Installer install_masand;
Installer install_norsk;
Installer install_oscillating_kings;
Installer install_protean;
Installer install_relegation;
Installer install_sentinels;
Installer install_snek;
Installer install_swapping_kings;
Installer install_tibet;
Installer install_volage;

namespace {

constexpr VariantEntry sentinelles_variants[] = {
    {{"PionPropre", "PionPropre", "PionPropre"}},
    {{"PionAdvers", "PionAdvers", "PionAdvers"}},
    {{"PionNeutre", "PionNeutre", "PionNeutre"}},
    {{"MaximumBlack", "MaximumSchwarz", "MaximumNoir"}, ArgumentKind::number},
    {{"MaximumWhite", "MaximumWeiss", "MaximumBlanc"}, ArgumentKind::number},
    {{"MaximumTotal", "MaximumTotal", "MaximumTotal"}, ArgumentKind::number},
    {{"ParaSentinelles", "ParaSentinelles", "ParaSentinelles"}},
    {{"Berolina", "Berolina", "Berolina"}},
};

constexpr VariantEntry breton_variants[] = {
    {{"Adverse", "Advers", "Adverse"}},
    {{"Chromatic", "Chromatisch", "Chromatique"}},
    {{"pY", "pY", "pY"}},
};

constexpr ConditionEntry changes_table[] = {
    {.name = {"Volage", "Volage", "Volage"},
     .install = install_volage,
     .explanation = "A man, not a king, changes sides the first time that it changes the colour of "
                    "its square.",
     .guarantees = only_changes_men},
    {.name = {"Hypervolage", "Hypervolage", "Hypervolage"},
     .install = install_volage,
     .explanation =
         "A man, not a king, changes sides whenever it changes the colour of its square.",
     .guarantees = only_changes_men},
    {.name = {"HaanerChess", "HaanerSchach", "Haan"},
     .install = install_haan,
     .explanation = "A square that a man leaves becomes a hole.",
     .guarantees = only_changes_men},
    {.name = {"Sentinelles", "Sentinelles", "Sentinelles"},
     .install = install_sentinels,
     .explanation = "An officer or king that leaves an inner rank leaves a pawn behind, while its "
                    "side has fewer pawns than the board has files.",
     .guarantees = only_changes_men,
     .variants = sentinelles_variants},
    {.name = {"Tibet", "TibetSchach", "Tibet"},
     .install = install_tibet,
     .explanation = "A black man, not the king, that captures a man of another kind turns white.",
     .guarantees = only_changes_men},
    {.name = {"DoubleTibet", "DoppeltibetSchach", "DoubleTibet"},
     .install = install_tibet,
     .explanation = "A man, not a king, that captures a man of another kind changes sides.",
     .guarantees = only_changes_men},
    {.name = {"EinsteinChess", "EinsteinSchach", "EchecsEinstein"},
     .install = install_einstein,
     .explanation =
         "A capture raises the mover one step of pawn, knight, bishop, rook, queen; any other move "
         "lowers it. Pawns never promote, and step up to three squares from the home rank.",
     .guarantees = {Guarantee::own_travel}},
    {.name = {"ReversalEinsteinChess", "ReversesEinsteinSchach", "ReversEchecsEinstein"},
     .install = install_einstein,
     .explanation =
         "As EinsteinChess, but a capture lowers the mover and any other move raises it.",
     .guarantees = {Guarantee::own_travel}},
    {.name = {"RelegationChess", "Degradierung", "Degradierung"},
     .install = install_relegation,
     .explanation = "An officer that moves to its side's second rank becomes a pawn.",
     .guarantees = only_changes_men},
    {.name = {"NorskSjakk", "NorskSjakk", "NorskSjakk"},
     .install = install_norsk,
     .explanation = "With each move a queen becomes a knight and a rook a bishop, and the other "
                    "way round. A man captures only its own kind.",
     .guarantees = only_changes_men},
    {.name = {"TraitorChess", "TraitorChess", "EchecsTraitor"}},
    {.name = {"AndernachChess", "AndernachSchach", "EchecsAndernach"},
     .install = install_andernach,
     .explanation = "A man that captures changes sides. Kings never do.",
     .guarantees = only_changes_on_capture},
    {.name = {"ChameleonChess", "ChamaeleonSchach", "EchecsCameleon"},
     .install = install_chameleon_chess,
     .explanation = "With each move an officer becomes the next of knight, bishop, rook, queen, "
                    "knight, or of the listed men.",
     .guarantees = only_changes_men,
     .takes = ArgumentKind::optional_kinds},
    {.name = {"AntiAndernachChess", "AntiAndernachSchach", "EchecsAntiAndernach"},
     .install = install_andernach,
     .explanation = "A man that moves without capturing changes sides. Kings never do.",
     .guarantees = only_changes_men},
    // After the rules above, whose change of colour it undoes.
    {.name = {"MagicSquares", "MagischeFelder", "CaseMagique"},
     .install = install_magic_squares,
     .explanation = "A man, not a king, that moves to one of the listed squares changes sides.",
     .guarantees = only_changes_men,
     .takes = ArgumentKind::squares,
     .variants = numbered_types_variants},
    {.name = {"AntiEinsteinChess", "AntiEinsteinSchach", "EchecsAntiEinstein"},
     .install = install_einstein,
     .explanation = "As EinsteinChess, but a capture changes nothing.",
     .guarantees = {Guarantee::own_travel}},
    {.name = {"BlackRoyalSquare", "SchwarzesKoeniglichesFeld", "NoirCaseRoyal"},
     .takes = ArgumentKind::squares},
    {.name = {"WhiteRoyalSquare", "WeissesKoeniglichesFeld", "BlancCaseRoyal"},
     .takes = ArgumentKind::squares},
    {.name = {"LineChameleonChess", "LinienChamaeleonSchach", "EchecsCameleonLigne"},
     .install = install_line_chameleons,
     .explanation =
         "An orthodox officer becomes the one that starts a game on the file to which it moves.",
     .guarantees = only_changes_men},
    {.name = {"WhiteOscillatingKings", "WeisseOszillierendeKoenige", "BlancRoisOscillant"},
     .install = install_oscillating_kings,
     .explanation = "After each white move the kings change places. With TypeB the move must be "
                    "legal before that; with TypeC they do so only after a check.",
     .guarantees = only_changes_men,
     .variants = letter_types_variants},
    {.name = {"BlackOscillatingKings", "SchwarzeOszillierendeKoenige", "NoirRoisOscillant"},
     .install = install_oscillating_kings,
     .explanation = "As WhiteOscillatingKings, after each black move.",
     .guarantees = only_changes_men,
     .variants = letter_types_variants},
    {.name = {"SwappingKings", "TauschKoenige", "RoisEchanges"},
     .install = install_swapping_kings,
     .explanation = "After each check the kings change places.",
     .guarantees = only_changes_men},
    {.name = {"Masand", "Masand", "Masand"},
     .install = install_masand,
     .explanation =
         "When the mover gives check, all men that it attacks or guards change sides, kings aside.",
     .guarantees = only_changes_men},
    {.name = {"ProteanChess", "ProteischesSchach", "EchecsProtee"},
     .install = install_protean,
     .explanation = "A captor takes its victim's kind; a pawn keeps its direction. Kings too, "
                    "unless RexExclusive follows.",
     .guarantees = only_changes_men,
     .variants = rex_variants},
    {.name = {"ChameleonPursuit", "ChamaeleonVerfolgung", "CameleonPoursuite"},
     .install = install_chameleon_pursuit,
     .explanation = "A man, not a king, that moves to the square just left changes sides.",
     .guarantees = only_changes_men},
    {.name = {"Football", "Fussball", "Football"},
     .install = install_football,
     .explanation =
         "A man, not a king, that moves to an outer file may be replaced by any of the listed men.",
     .guarantees = only_changes_men,
     .takes = ArgumentKind::kinds},
    {.name = {"KobulKings", "KobulKoenige", "RoisKobul"},
     .install = install_kobul,
     .explanation = "A king takes the attributes of the last man that its side has lost, and its "
                    "walk, or its own walk again if that was a pawn.",
     .guarantees = only_changes_men,
     .variants = side_variants},
    {.name = {"ChameleonSequence", "Chamaeleonsequenz", "CameleonSequence"},
     .install = install_chameleon_sequence,
     .explanation = "Men that are declared Chameleon change in the order of the listed men.",
     .takes = ArgumentKind::kinds},
    {.name = {"SnekChess", "SnekSchach", "EchecsSnek"},
     .install = install_snek,
     .explanation =
         "When a queen, rook or bishop is captured, a rook, bishop or knight of its side takes its "
         "kind. A lost knight gives the king its walk, and a lost pawn takes that back.",
     .guarantees = only_changes_men},
    {.name = {"SnekCircleChess", "SnekZirkulaerSchach", "EchecsSnekCirculaires"},
     .install = install_snek,
     .explanation =
         "As SnekChess, but a lost knight turns a queen into a knight, and kings stay as they are.",
     .guarantees = only_changes_men},
    {.name = {"LostPieces", "VerloreneSteine", "PiecesPerdues"}},
    {.name = {"Breton", "Breton", "Breton"},
     .install = install_breton,
     .explanation =
         "With each capture, the captor's side loses a man of the victim's kind if it has one; "
         "with Adverse, the victim's side does. With Chromatic the man changes sides instead.",
     .guarantees = only_changes_men,
     .variants = breton_variants},
    {.name = {"MasandGeneralised", "MasandVerallgemeinert", "MasandGeneralise"}},
    {.name = {"Influencer", "Influencer", "Influenceur"},
     .install = install_influencer,
     .explanation = "Enemy men next to the arrival square become pawns, or on the outer ranks take "
                    "the mover's kind. Kings neither change nor change others.",
     .guarantees = only_changes_men},
    {.name = {"FrankfurtChess", "FrankfurtSchach", "Francfort"},
     .install = install_protean,
     .explanation = "A captor takes its victim's kind, in its own colour. A king stays royal.",
     .guarantees = only_changes_men,
     .variants = rex_variants},
    {.name = {"Anda", "Anda", "Anda"},
     .install = install_anda,
     .explanation = "A man, not a king, that gives check by moving turns neutral; a neutral one "
                    "takes its mover's colour.",
     .guarantees = only_changes_men},
    {.name = {"AndaInverse", "AndaInvers", "AndaInverse"},
     .install = install_anda,
     .explanation = "As Anda, for a man that does not give check.",
     .guarantees = only_changes_men},
};

}  // namespace

std::span<const ConditionEntry> changes_rows() { return changes_table; }

}  // namespace dawson
