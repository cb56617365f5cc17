#pragma once

#include "conditions/builder/condition_entry.hpp"

namespace dawson {

/// The words that may follow a condition's name. An entry lists those that its condition takes.
namespace variants {

inline constexpr VariantEntry rex_inclusive{{"RexInclusive", "RexInklusive", "RexInclusif"}};
inline constexpr VariantEntry rex_exclusive{{"RexExclusive", "RexExklusive", "RexExclusif"}};
inline constexpr VariantEntry white{{"White", "Weiss", "Blanc"}};
inline constexpr VariantEntry black{{"Black", "Schwarz", "Noir"}};
inline constexpr VariantEntry type_a{{"TypeA", "TypA", "TypeA"}};
inline constexpr VariantEntry type_b{{"TypeB", "TypB", "TypeB"}};
inline constexpr VariantEntry type_c{{"TypeC", "TypC", "TypeC"}};
inline constexpr VariantEntry type_d{{"TypeD", "TypD", "TypeD"}};
inline constexpr VariantEntry type_1{{"Type1", "Typ1", "Type1"}};
inline constexpr VariantEntry type_2{{"Type2", "Typ2", "Type2"}};
inline constexpr VariantEntry type_3{{"Type3", "Typ3", "Type3"}};
inline constexpr VariantEntry absolute{{"Absolute", "Absolut", "Absolu"}};
inline constexpr VariantEntry transmuting{{"Transmuting", "Transmutierende", "Transmute"},
                                          ArgumentKind::optional_kinds};
inline constexpr VariantEntry vertical_shift{
    {"VerticalShift", "VertikalVerschieben", "VerticalDecalage"}};
inline constexpr VariantEntry horizontal_shift{
    {"HorizontalShift", "HorizontalVerschieben", "HorizontalDecalage"}};
inline constexpr VariantEntry diagonal_shift{
    {"DiagonalShift", "DiagonalVerschieben", "DiagonalDecalage"}};
inline constexpr VariantEntry orthogonal{{"Orthogonal", "Orthogonal", "Orthogonale"},
                                         ArgumentKind::text};
inline constexpr VariantEntry irregular{{"Irregular", "Unregelmaessig", "Irreguliere"},
                                        ArgumentKind::texts};
inline constexpr VariantEntry grid_line{{"GridLine", "GitterLinie", "LigneGrille"},
                                        ArgumentKind::texts};
inline constexpr VariantEntry neighbour{{"Neighbour", "Nachbar", "Voisin"}, ArgumentKind::kinds};
inline constexpr VariantEntry inverse{{"Inverse", "Invers", "Invverse"}};
inline constexpr VariantEntry strict{{"Strict", "Strikt", "Stricte"}};
inline constexpr VariantEntry exact{{"Exact", "Exakt", "Exact"}};
inline constexpr VariantEntry ultra{{"Ultra", "Ultra", "Ultra"}};
inline constexpr VariantEntry mirror{{"Mirror", "Spiegel", "Malefique"}};
inline constexpr VariantEntry assassin{{"Assassin", "Assassin", "Assassin"}};
inline constexpr VariantEntry diametral{{"Diametral", "Diametral", "Diametral"}};
inline constexpr VariantEntry vertical_mirror{
    {"VerticalMirror", "VertikalSpiegel", "MalefiqueVerticale"}};
inline constexpr VariantEntry clone{{"Clone", "Clone", "Clone"}};
inline constexpr VariantEntry chameleon{{"Chameleon", "Chamaeleon", "Chameleon"},
                                        ArgumentKind::optional_kinds};
inline constexpr VariantEntry turncoats{{"Turncoats", "Turncoat", "Turncoats"}};
inline constexpr VariantEntry couscous{{"Couscous", "Couscous", "Couscous"}};
inline constexpr VariantEntry last_move{{"LastMove", "LetzterZug", "CoupDernier"}};
inline constexpr VariantEntry equipollents{{"Equipollents", "Equipollents", "Equipollents"}};
inline constexpr VariantEntry parrain{{"Parrain", "Parrain", "Parrain"}};
inline constexpr VariantEntry contra_parrain{{"ContraParrain", "ContraParrain", "ContraParrain"}};
inline constexpr VariantEntry cage{{"Cage", "Kaefig", "Cage"}};
inline constexpr VariantEntry rank{{"Rank", "Reihe", "Rangee"}};
inline constexpr VariantEntry file{{"File", "File", "Colonne"}};
inline constexpr VariantEntry symmetry{{"Symmetry", "Symmetrie", "Symetrie"}};
inline constexpr VariantEntry vertical_symmetry{
    {"VerticalSymmetry", "VertikaleSymmetrie", "VerticaleSymetrique"}};
inline constexpr VariantEntry horizontal_symmetry{
    {"HorizontalSymmetry", "HorizontaleSymmetrie", "HorizontaleSymetrique"}};
inline constexpr VariantEntry diagram{{"Diagram", "Diagramm", "Diagramme"}};
inline constexpr VariantEntry pwc{{"PWC", "Platzwechsel", "Echange"}};
inline constexpr VariantEntry antipodes{{"Antipodes", "Antipoden", "Antipodes"}};
inline constexpr VariantEntry take_and_make{{"Take&Make", "Take&Make", "Take&Make"}};
inline constexpr VariantEntry super{{"Super", "Super", "Super"}};
inline constexpr VariantEntry april{{"April", "April", "Avril"}, ArgumentKind::kinds};
inline constexpr VariantEntry frischauf{{"Frischauf", "Frischauf", "Frischauf"}};
inline constexpr VariantEntry calvet{{"Calvet", "Calvet", "Calvet"}};
inline constexpr VariantEntry cheylan{{"Cheylan", "Cheylan", "Cheylan"}};
inline constexpr VariantEntry relaxed{{"Relaxed", "Locker", "Relache"}};
inline constexpr VariantEntry volcanic{{"Volcanic", "Vulkan", "Volcanique"}};
inline constexpr VariantEntry parachute{{"Parachute", "Fallschirm", "Parachute"}};
inline constexpr VariantEntry einstein{{"Einstein", "Einstein", "Einstein"}};
inline constexpr VariantEntry reversal_einstein{
    {"ReversalEinstein", "ReversesEinstein", "ReversEinstein"}};
inline constexpr VariantEntry wait_capture{{"WaitCapture", "NaechsterSchlag", "PriseProchaine"}};
inline constexpr VariantEntry capture_square{{"CaptureSquare", "Schlagfeld", "CaseDePrise"}};
inline constexpr VariantEntry pion_propre{{"PionPropre", "PionPropre", "PionPropre"}};
inline constexpr VariantEntry pion_advers{{"PionAdvers", "PionAdvers", "PionAdvers"}};
inline constexpr VariantEntry pion_neutre{{"PionNeutre", "PionNeutre", "PionNeutre"}};
inline constexpr VariantEntry maximum_black{{"MaximumBlack", "MaximumSchwarz", "MaximumNoir"},
                                            ArgumentKind::number};
inline constexpr VariantEntry maximum_white{{"MaximumWhite", "MaximumWeiss", "MaximumBlanc"},
                                            ArgumentKind::number};
inline constexpr VariantEntry maximum_total{{"MaximumTotal", "MaximumTotal", "MaximumTotal"},
                                            ArgumentKind::number};
inline constexpr VariantEntry para_sentinelles{
    {"ParaSentinelles", "ParaSentinelles", "ParaSentinelles"}};
inline constexpr VariantEntry berolina{{"Berolina", "Berolina", "Berolina"}};
inline constexpr VariantEntry adverse{{"Adverse", "Advers", "Adverse"}};
inline constexpr VariantEntry chromatic{{"Chromatic", "Chromatisch", "Chromatique"}};
inline constexpr VariantEntry py{{"pY", "pY", "pY"}};

}  // namespace variants

// Lists that conditions of several families take.

inline constexpr VariantEntry rex_variants[] = {variants::rex_inclusive, variants::rex_exclusive};
inline constexpr VariantEntry side_variants[] = {variants::white, variants::black};
inline constexpr VariantEntry letter_types_variants[] = {
    variants::type_a, variants::type_b,        variants::type_c,
    variants::type_d, variants::rex_inclusive, variants::rex_exclusive};
inline constexpr VariantEntry numbered_types_variants[] = {variants::type_1, variants::type_2,
                                                           variants::type_3};

}  // namespace dawson
