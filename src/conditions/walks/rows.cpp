// The catalogue rows of the conditions that lend or change walks, or add special moves.

#include "conditions/families.hpp"

namespace dawson {

Installer install_alice;
Installer install_annan;
Installer install_bicaptures;
Installer install_bolero;
Installer install_castling_chess;
Installer install_cheek_to_cheek;
Installer install_dark_side;
Installer install_exchange_castling;
Installer install_facing;
Installer install_imitator;
Installer install_make_and_take;
Installer install_messigny;
Installer install_no_imitator_promotion;
Installer install_normal_pawn;
Installer install_point_reflection;
Installer install_power_transfer;
Installer install_revolving;
Installer install_role_exchange;
Installer install_series_capture;
Installer install_super_transmuting_king;
Installer install_take_and_make;
Installer install_transformers;
Installer install_transmission_menace;
Installer install_transmuted_kings;
Installer install_vaulting_kings;
Installer install_wormholes;

namespace {

constexpr VariantEntry absolute_variants[] = {
    {{"Absolute", "Absolut", "Absolu"}},
};

constexpr VariantEntry vaulting_variants[] = {
    {{"Transmuting", "Transmutierende", "Transmute"}, ArgumentKind::optional_kinds},
};

/// Men travel further, but attack as usual.
constexpr Guarantees only_moves_men{Guarantee::own_attacks, Guarantee::fixed_material};
constexpr Guarantees only_lends{Guarantee::fixed_material};

constexpr ConditionEntry walks_table[] = {
    {.name = {"Imitator", "Imitator", "Imitator"},
     .install = install_imitator,
     .explanation = "An imitator on each listed square copies every move. A move or check that it "
                    "cannot copy is impossible. Pawns may promote to imitators.",
     .guarantees = {Guarantee::own_attacks},
     .takes = ArgumentKind::squares},
    {.name = {"ReflectiveKings", "ReflektierendeKoenige", "RoisReflecteurs"},
     .install = install_transmuted_kings,
     .explanation = "A king in check may also move like the men that check it.",
     .guarantees = only_lends},
    {.name = {"TransmutedKings", "TransmutierendeKoenige", "RoisTransmutes"},
     .install = install_transmuted_kings,
     .explanation = "A king in check walks only like the men that check it.",
     .guarantees = only_lends},
    {.name = {"NoIProm", "OhneIUW", "SansIProm"},
     .install = install_no_imitator_promotion,
     .explanation = "No pawn promotes to an imitator."},
    {.name = {"WhiteReflectiveKing", "WeisserReflektierenderKoenig", "BlancRoiReflecteur"},
     .install = install_transmuted_kings,
     .explanation = "ReflectiveKings, for White's king alone.",
     .guarantees = only_lends},
    {.name = {"BlackReflectiveKing", "SchwarzerReflektierenderKoenig", "NoirRoiReflecteur"},
     .install = install_transmuted_kings,
     .explanation = "ReflectiveKings, for Black's king alone.",
     .guarantees = only_lends},
    {.name = {"WhiteTransmutedKing", "WeisserTransmutierenderKoenig", "BlancRoiTransmute"},
     .install = install_transmuted_kings,
     .explanation = "TransmutedKings, for White's king alone.",
     .guarantees = only_lends},
    {.name = {"BlackTransmutedKing", "SchwarzerTransmutierenderKoenig", "NoirRoiTransmute"},
     .install = install_transmuted_kings,
     .explanation = "TransmutedKings, for Black's king alone.",
     .guarantees = only_lends},
    {.name = {"ActuatedRevolvingBoard", "ActuatedRevolvingBoard", "ActuatedRevolvingBoard"},
     .install = install_revolving,
     .explanation = "The board turns a quarter clockwise after each move.",
     .guarantees = only_moves_men},
    {.name = {"MessignyChess", "MessignySchach", "EchecsMessigny"},
     .install = install_messigny,
     .explanation = "In place of a move, a man may swap with an enemy of its kind, unless one of "
                    "the two has just been swapped.",
     .guarantees = only_moves_men,
     .variants = rex_variants},
    {.name = {"ActuatedRevolvingCentre", "ActuatedRevolvingCentre", "ActuatedRevolvingCentre"},
     .install = install_revolving,
     .explanation = "After a move from or to one of the four central squares, these four turn a "
                    "quarter clockwise.",
     .guarantees = only_moves_men},
    {.name = {"WhiteSuperTransmutingKing", "WeisserSuperTransmutierenderKoenig",
              "BlancSuperRoiTransmute"},
     .install = install_super_transmuting_king,
     .explanation = "White's king must answer a check by moving like a man that gives it, and "
                    "becomes that man for good."},
    {.name = {"BlackSuperTransmutingKing", "SchwarzerSuperTransmutierenderKoenig",
              "NoirSuperRoiTransmute"},
     .install = install_super_transmuting_king,
     .explanation = "Black's king must answer a check by moving like a man that gives it, and "
                    "becomes that man for good."},
    {.name = {"Take&MakeChess", "Take&MakeSchach", "Take&MakeEchecs"},
     .install = install_take_and_make,
     .explanation = "A man that captures must go on by a quiet move of its victim. With Absolute, "
                    "a check needs such a move too.",
     .guarantees = only_moves_men.with({Guarantee::plain_quiets}).with({Guarantee::free_kings}),
     .variants = absolute_variants},
    {.name = {"BlackChecks", "SchwarzSchaecher", "NoirEchecs"}},
    {.name = {"AnnanChess", "Annanschach", "AnnanEchecs"},
     .install = install_annan,
     .explanation = "A man walks like the man of its side just behind it. Kings do not lend in "
                    "TypeB, do not borrow in TypeC, and do neither in TypeD.",
     .guarantees = only_lends,
     .variants = letter_types_variants},
    {.name = {"VaultingKings", "VaultingKings", "VaultingKings"},
     .install = install_vaulting_kings,
     .explanation = "A king in check also walks like the listed men, or like an equihopper. With "
                    "Transmuting it walks only so.",
     .guarantees = only_lends,
     .takes = ArgumentKind::optional_kinds,
     .variants = vaulting_variants},
    {.name = {"WhiteVaultingKing", "WeisserVaultingKing", "BlancVaultingKing"},
     .install = install_vaulting_kings,
     .explanation = "VaultingKings, for White's king alone.",
     .guarantees = only_lends,
     .takes = ArgumentKind::optional_kinds,
     .variants = vaulting_variants},
    {.name = {"BlackVaultingKing", "SchwarzerVaultingKing", "NoirVaultingKing"},
     .install = install_vaulting_kings,
     .explanation = "VaultingKings, for Black's king alone.",
     .guarantees = only_lends,
     .takes = ArgumentKind::optional_kinds,
     .variants = vaulting_variants},
    {.name = {"CastlingChess", "RochadeSchach", "EchecsRoque"},
     .install = install_castling_chess,
     .explanation = "A king may castle at any time with any man three or more squares away on an "
                    "open queen line.",
     .guarantees = {Guarantee::own_attacks}},
    {.name = {"Dummy", "Dummy", "Dummy"}},
    {.name = {"ExchangeCastling", "PlatzwechselRochade", "EchangeRoque"},
     .install = install_exchange_castling,
     .explanation =
         "There is no castling, but once in the game a king may swap with an officer of its side.",
     .guarantees = only_moves_men},
    {.name = {"FaceToFace", "AngesichtZuAngesicht", "FaceAFace"},
     .install = install_facing,
     .explanation = "Enemies that stand face to face on a file exchange their walks.",
     .guarantees = only_lends},
    {.name = {"BackToBack", "RueckenAnRuecken", "DosADos"},
     .install = install_facing,
     .explanation = "Enemies that stand back to back on a file exchange their walks.",
     .guarantees = only_lends},
    {.name = {"CheekToCheek", "WangeAnWange", "JoueAJoue"},
     .install = install_cheek_to_cheek,
     .explanation = "Enemies that stand side by side on a rank exchange their walks.",
     .guarantees = only_lends},
    {.name = {"Rokagogo", "Rokagogo", "Rokagogo"},
     .install = install_castling_chess,
     .explanation = "A king may castle at any time with a rook of its side three or more squares "
                    "away on an open rank or file.",
     .guarantees = only_moves_men},
    {.name = {"Make&TakeChess", "Make&TakeSchach", "Make&TakeEchecs"},
     .install = install_make_and_take,
     .explanation = "To capture or check, a man first makes a quiet move of its victim, and "
                    "captures from there.",
     .guarantees = only_lends},
    {.name = {"PointReflection", "Punktspiegelung", "ReflexionCentrale"},
     .install = install_point_reflection,
     .explanation = "Two men on squares opposite the centre of the board exchange their walks.",
     .guarantees = only_lends},
    {.name = {"NannaChess", "Nannaschach", "AnnanEchecs"},
     .install = install_annan,
     .explanation = "As AnnanChess, but the lender stands just in front.",
     .guarantees = only_lends,
     .variants = letter_types_variants},
    {.name = {"Bolero", "Bolero", "Bolero"},
     .install = install_bolero,
     .explanation =
         "An officer that does not capture walks like the man that starts the game on its file.",
     .guarantees = only_lends,
     .variants = rex_variants},
    {.name = {"BoleroInverse", "BoleroInvers", "BoleroInverse"},
     .install = install_bolero,
     .explanation = "An officer captures like the man that starts the game on its file.",
     .guarantees = only_lends,
     .variants = rex_variants},
    {.name = {"RoleExchange", "Rollentausch", "EchangeRole"},
     .install = install_role_exchange,
     .explanation = "In place of a move, White may change sides with Black: the board turns round "
                    "and all men change colour. A number limits how often.",
     .guarantees = {Guarantee::own_attacks},
     .takes = ArgumentKind::optional_number},
    {.name = {"SeriesCapture", "SerienSchlag", "SerieCapture"},
     .install = install_series_capture,
     .explanation =
         "A man that has captured may move again, for as long as it captures and gives no check.",
     .guarantees = only_moves_men},
    {.name = {"DarkSide", "DarkSide", "DarkSide"},
     .install = install_dark_side,
     .explanation = "A man other than a king changes sides when it moves to a square in the far "
                    "half of the board.",
     .guarantees = only_changes_men},
    {.name = {"Bicaptures", "Bicaptures", "Bicaptures"},
     .install = install_bicaptures,
     .explanation = "A man may also capture the men of its own side, but for the king.",
     .guarantees = only_moves_men},
    {.name = {"TransmissionMenace", "TransmissionMenace", "TransmissionMenace"},
     .install = install_transmission_menace,
     .explanation = "A man also walks like the enemies that attack it.",
     .guarantees = only_lends,
     .variants = rex_variants},
    {.name = {"PowerTransfer", "KraftTransfer", "TransfertPouvoir"},
     .install = install_power_transfer,
     .explanation = "A man walks like any man that stands on its Circe rebirth square.",
     .guarantees = only_lends,
     .variants = rex_variants},
    {.name = {"AliceChess", "AliceSchach", "Alice"},
     .install = install_alice,
     .explanation = "A man moves on its own board, A or B, and then passes to the same square of "
                    "the other, which must be empty."},
    {.name = {"Transformers"},
     .install = install_transformers,
     .explanation = "An officer walks like a rook on files a and h, a knight on b and g, and a "
                    "bishop on c and f. A pawn promotes to its file's man.",
     .guarantees = only_lends},
    // These two free pawns, so they must see the walks that the others have lent.
    {.name = {"Wormholes", "Wurmloecher", "TrousDeVer"},
     .install = install_wormholes,
     .explanation =
         "A man that moves to one of the listed squares comes out on another that is empty.",
     .guarantees = {Guarantee::fixed_material},
     .takes = ArgumentKind::squares},
    {.name = {"NormalPawn", "NormalBauern", "PionNormale"},
     .install = install_normal_pawn,
     .explanation = "A pawn on its home rank steps one square and captures like any other.",
     .guarantees = only_lends},
};

}  // namespace

std::span<const ConditionEntry> walks_rows() { return walks_table; }

}  // namespace dawson
