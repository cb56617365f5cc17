// The catalogue rows of the conditions that forbid moves.

#include "conditions/families.hpp"

namespace dawson {

Installer install_bgl;
Installer install_cast;
Installer install_central;
Installer install_disparate;
Installer install_edge_mover;
Installer install_fuddled_men;
Installer install_functionaries;
Installer install_grid;
Installer install_guards;
Installer install_koeko;
Installer install_multi_captures;
Installer install_no_capture;
Installer install_no_paralysis;
Installer install_pad;
Installer install_paralysis;
Installer install_patrol;
Installer install_pepo;
Installer install_provocation;
Installer install_shielded_kings;
Installer install_single_box;
Installer install_square_colours;
Installer install_ultra_patrol;
Installer install_woozles;

namespace {

constexpr VariantEntry grid_variants[] = {
    {{"VerticalShift", "VertikalVerschieben", "VerticalDecalage"}},
    {{"HorizontalShift", "HorizontalVerschieben", "HorizontalDecalage"}},
    {{"DiagonalShift", "DiagonalVerschieben", "DiagonalDecalage"}},
    {{"Orthogonal", "Orthogonal", "Orthogonale"}, ArgumentKind::text},
    {{"Irregular", "Unregelmaessig", "Irreguliere"}, ArgumentKind::texts},
    {{"GridLine", "GitterLinie", "LigneGrille"}, ArgumentKind::texts},
};

constexpr VariantEntry neighbour_variants[] = {
    {{"Neighbour", "Nachbar", "Voisin"}, ArgumentKind::kinds},
};

constexpr VariantEntry inverse_variants[] = {
    {{"Inverse", "Invers", "Invverse"}},
};

constexpr VariantEntry pad_variants[] = {
    {{"Strict", "Strikt", "Stricte"}},
    {{"RexInclusive", "RexInklusive", "RexInclusif"}},
    {{"RexExclusive", "RexExklusive", "RexExclusif"}},
};

constexpr ConditionEntry restrictions_table[] = {
    {.name = {"Madrasi", "Madrasi", "Madrasi"},
     .install = install_paralysis,
     .explanation = "A man that an enemy of its own kind attacks can neither move nor check. Kings "
                    "are exempt, unless RexInclusive follows.",
     .guarantees = only_forbids,
     .variants = rex_variants},
    {.name = {"BichromChess", "BichromesSchach", "Bichromatique"},
     .install = install_square_colours,
     .explanation = "A move or check must change the colour of the square.",
     .guarantees = only_forbids},
    {.name = {"MonochromChess", "MonochromesSchach", "Monochromatique"},
     .install = install_square_colours,
     .explanation = "A move or check must keep to squares of one colour.",
     .guarantees = only_forbids},
    {.name = {"GridChess", "Gitterschach", "Grille"},
     .install = install_grid,
     .explanation = "The board is cut into cells of two by two squares, and a move or check must "
                    "leave its cell.",
     .guarantees = only_forbids,
     .variants = grid_variants},
    {.name = {"KoeKo", "KoeKo", "KoeKo"},
     .install = install_koeko,
     .explanation = "A move or check must end next to another man.",
     .guarantees = only_forbids,
     .variants = neighbour_variants},
    {.name = {"BlackEdgeMover", "SchwarzerRandzueger", "NoirBordCoup"},
     .install = install_edge_mover,
     .explanation = "Black's moves and checks must end on the edge of the board.",
     .guarantees = only_forbids},
    {.name = {"WhiteEdgeMover", "WeisserRandzueger", "BlancBordCoup"},
     .install = install_edge_mover,
     .explanation = "White's moves and checks must end on the edge of the board.",
     .guarantees = only_forbids},
    {.name = {"Patrouille", "PatrouilleSchach", "Patrouille"},
     .install = install_patrol,
     .explanation = "A man captures and checks only while its own side guards it.",
     .guarantees = only_forbids},
    {.name = {"NoCapture", "Ohneschlag", "SansPrises"},
     .install = install_no_capture,
     .explanation = "No man may be captured. Checks are as usual.",
     .guarantees = only_forbids_moves},
    {.name = {"ContactGridChess", "KontaktGitter", "ContactGrille"},
     .install = install_koeko,
     .explanation = "GridChess, and a move must end next to a man in another cell.",
     .guarantees = only_forbids},
    {.name = {"NewKoeko", "NeuKoeko", "KoekoNouveaux"},
     .install = install_koeko,
     .explanation =
         "A man that stands next to another must end its move next to one; any other man must not.",
     .guarantees = only_forbids},
    {.name = {"FunctionaryChess", "BeamtenSchach", "EchecsFonctionnaire"},
     .install = install_functionaries,
     .explanation = "A man moves and checks only while an enemy attacks it.",
     .guarantees = only_forbids},
    {.name = {"Isardam", "Isardam", "Isardam"},
     .install = install_no_paralysis,
     .explanation = "No move may bring about a Madrasi paralysis. Nor may the capture of a king, "
                    "unless TypeB follows.",
     .guarantees = only_forbids,
     .variants = letter_types_variants},
    {.name = {"PatienceChess", "PatienceSchach", "EchecsPatience"}},
    {.name = {"CentralChess", "ZentralSchach", "EchecsCentral"},
     .install = install_central,
     .explanation = "A man moves and checks only while a chain of guards links it to its king.",
     .guarantees = only_forbids},
    {.name = {"Woozles", "Woozles", "Woozles"},
     .install = install_woozles,
     .explanation = "Two men of one side that guard each other can neither capture nor check.",
     .guarantees = only_forbids,
     .variants = rex_variants},
    {.name = {"BiWoozles", "BiWoozles", "BiWoozles"},
     .install = install_woozles,
     .explanation = "Two enemies that attack each other can neither capture nor check.",
     .guarantees = only_forbids,
     .variants = rex_variants},
    {.name = {"Heffalumps", "Heffalumps", "Heffalumps"},
     .install = install_woozles,
     .explanation = "As Woozles, but only along the line on which the two stand.",
     .guarantees = only_forbids,
     .variants = rex_variants},
    {.name = {"BiHeffalumps", "BiHeffalumps", "BiHeffalumps"},
     .install = install_woozles,
     .explanation = "As BiWoozles, but only along the line on which the two stand.",
     .guarantees = only_forbids,
     .variants = rex_variants},
    {.name = {"EiffelChess", "EiffelSchach", "EchecsEiffel"},
     .install = install_paralysis,
     .explanation = "As Madrasi, but a pawn paralyses a knight, a knight a bishop, a bishop a "
                    "rook, a rook a queen and a queen a pawn.",
     .guarantees = only_forbids,
     .variants = rex_variants},
    {.name = {"ShieldedKings", "SchutzKoenige", "ShieldedKings"},
     .install = install_shielded_kings,
     .explanation = "A king that its own side guards cannot be attacked by the other king.",
     .guarantees = only_forbids},
    {.name = {"NoWhiteCapture", "WeisserOhneSchlag", "BlancSansPrises"},
     .install = install_no_capture,
     .explanation = "White may not capture. Checks are as usual.",
     .guarantees = only_forbids_moves},
    {.name = {"NoBlackCapture", "SchwarzerOhneSchlag", "NoirSansPrises"},
     .install = install_no_capture,
     .explanation = "Black may not capture. Checks are as usual.",
     .guarantees = only_forbids_moves},
    {.name = {"SingleBox", "NurPartiesatzSteine", "SingleBox"},
     .install = install_single_box,
     .explanation = "A pawn promotes only to a man that its side lacks. Without one it may not "
                    "move to the last rank (Type1), or waits there until the other side (Type2) or "
                    "its own (Type3) can promote it.",
     .guarantees = {},
     .variants = numbered_types_variants},
    {.name = {"UltraPatrol", "UltraPatrouille", "UltraPatrouille"},
     .install = install_ultra_patrol,
     .explanation = "A man moves and checks only while its own side guards it.",
     .guarantees = only_forbids},
    {.name = {"BGL", "BGL", "BGL"},
     .install = install_bgl,
     .explanation = "The sides have a stock of length, one each or one for both ('-' is endless). "
                    "A move uses up its length, and no move or check may exceed what is left.",
     .guarantees = only_forbids,
     .takes = ArgumentKind::texts},
    {.name = {"Lortap", "Elliuortap", "Elliuortap"},
     .install = install_patrol,
     .explanation = "A man captures and checks only while its own side does not guard it.",
     .guarantees = only_forbids},
    {.name = {"AntiKoeko", "AntiKoeko", "AntiKoeko"},
     .install = install_koeko,
     .explanation = "A move or check may not end next to another man.",
     .guarantees = only_forbids,
     .variants = neighbour_variants},
    {.name = {"Disparate", "Disparate", "Disparate"},
     .install = install_disparate,
     .explanation = "A side may not answer with the kind of man that has just moved.",
     .guarantees = only_forbids},
    {.name = {"ProvocationChess", "ProvokationSchach", "EchecsProvacateurs"},
     .install = install_provocation,
     .explanation = "A man captures and checks only while an enemy attacks it.",
     .guarantees = only_forbids},
    {.name = {"SuperGuards", "SuperDeckungen", "Supergardes"},
     .install = install_guards,
     .explanation = "A man that its own side guards cannot be captured or checked.",
     .guarantees = only_forbids},
    {.name = {"BackHome", "NachHause", "Retour"}},
    {.name = {"PartialParalysis", "PartielleParalyse", "ParalysePartielle"}},
    {.name = {"Leffie", "Leffie", "Leffie"},
     .install = install_no_paralysis,
     .explanation = "As Isardam, with the paralysis of EiffelChess.",
     .guarantees = only_forbids,
     .variants = letter_types_variants},
    {.name = {"Pepo", "Pepo", "Pepo"},
     .install = install_pepo,
     .explanation = "A check takes two attackers, and a king that is attacked cannot move.",
     .guarantees = only_forbids},
    {.name = {"CASTChess", "CASTSchach", "CASTEchecs"},
     .install = install_cast,
     .explanation = "A man captures or checks only if it attacks no other enemy; with Inverse, "
                    "only if it does.",
     .guarantees = only_forbids,
     .variants = inverse_variants},
    {.name = {"FuddledMen", "FuddledMen", "FuddledMen"},
     .install = install_fuddled_men,
     .explanation =
         "A man that has moved can neither move nor check until its side has moved another.",
     .guarantees = only_forbids},
    {.name = {"MultiCaptures", "MultiCaptures", "MultiCaptures"},
     .install = install_multi_captures,
     .explanation = "A man can be captured or checked only while two enemies attack it. White or "
                    "Black binds only that side's captures.",
     .guarantees = only_forbids,
     .variants = side_variants},
    {.name = {"AntiGuards", "AntiDeckungen", "Antigardes"},
     .install = install_guards,
     .explanation = "Only a man that its own side guards can be captured or checked.",
     .guarantees = only_forbids},
    {.name = {"HalfInChess", "HalfInChess", "HalfInChess"}},
    {.name = {"AllInChess", "AllInChess", "AllInChess"}},
    {.name = {"MainlyInChess", "MainlyInChess", "MainlyInChess"}},
    {.name = {"Immobilio", "Immobilio", "Immobilio"}, .takes = ArgumentKind::optional_kinds},
    {.name = {"PADChess", "PADSchach", "PADechecs"},
     .install = install_pad,
     .explanation =
         "A man vanishes with its second capture. With RexInclusive a king may capture once.",
     .guarantees = {Guarantee::own_attacks},
     .variants = pad_variants},
};

}  // namespace

std::span<const ConditionEntry> restrictions_rows() { return restrictions_table; }

}  // namespace dawson
