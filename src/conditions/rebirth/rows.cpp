// The catalogue rows of the conditions that bring men back, or depend on their rebirth squares.

#include <vector>

#include "conditions/families.hpp"
#include "conditions/rebirth/names.hpp"

namespace dawson {

Installer install_circe;
Installer install_danger;
Installer install_geneva;
Installer install_ghosts;
Installer install_immunity;
Installer install_last_capture;
Installer install_mars;
Installer install_plus;

namespace {

constexpr VariantEntry circe_variants[] = {
    {{"RexInclusive", "RexInklusive", "RexInclusif"}},
    {{"RexExclusive", "RexExklusive", "RexExclusif"}},
    {{"Mirror", "Spiegel", "Malefique"}},
    {{"Assassin", "Assassin", "Assassin"}},
    {{"Diametral", "Diametral", "Diametral"}},
    {{"VerticalMirror", "VertikalSpiegel", "MalefiqueVerticale"}},
    {{"Clone", "Clone", "Clone"}},
    {{"Chameleon", "Chamaeleon", "Chameleon"}, ArgumentKind::optional_kinds},
    {{"Turncoats", "Turncoat", "Turncoats"}},
    {{"Couscous", "Couscous", "Couscous"}},
    {{"LastMove", "LetzterZug", "CoupDernier"}},
    {{"Equipollents", "Equipollents", "Equipollents"}},
    {{"Parrain", "Parrain", "Parrain"}},
    {{"ContraParrain", "ContraParrain", "ContraParrain"}},
    {{"Cage", "Kaefig", "Cage"}},
    {{"Rank", "Reihe", "Rangee"}},
    {{"File", "File", "Colonne"}},
    {{"Symmetry", "Symmetrie", "Symetrie"}},
    {{"VerticalSymmetry", "VertikaleSymmetrie", "VerticaleSymetrique"}},
    {{"HorizontalSymmetry", "HorizontaleSymmetrie", "HorizontaleSymetrique"}},
    {{"Diagram", "Diagramm", "Diagramme"}},
    {{"PWC", "Platzwechsel", "Echange"}},
    {{"Antipodes", "Antipoden", "Antipodes"}},
    {{"Take&Make", "Take&Make", "Take&Make"}},
    {{"Super", "Super", "Super"}},
    {{"April", "April", "Avril"}, ArgumentKind::kinds},
    {{"Frischauf", "Frischauf", "Frischauf"}},
    {{"Calvet", "Calvet", "Calvet"}},
    {{"Cheylan", "Cheylan", "Cheylan"}},
    {{"Strict", "Strikt", "Stricte"}},
    {{"Relaxed", "Locker", "Relache"}},
    {{"Volcanic", "Vulkan", "Volcanique"}},
    {{"Parachute", "Fallschirm", "Parachute"}},
    {{"Einstein", "Einstein", "Einstein"}},
    {{"ReversalEinstein", "ReversesEinstein", "ReversEinstein"}},
    {{"WaitCapture", "NaechsterSchlag", "PriseProchaine"}},
    {{"CaptureSquare", "Schlagfeld", "CaseDePrise"}},
};

// A traditional name takes few variants, so the word after it is rather another condition.
constexpr VariantEntry anticirce_variants[] = {
    rex_variants[0],
    rex_variants[1],
    {{"Calvet", "Calvet", "Calvet"}},
    {{"Cheylan", "Cheylan", "Cheylan"}},
};

ConditionEntry row_for(const KinName& name) {
    ConditionEntry row{.name = name.name, .explanation = name.explanation, .takes = name.takes};
    row.variants = circe_variants;
    if (!name.variants[0].empty()) row.variants = rex_variants;
    // Where the guarantees depend on the variants, the installer vouches for itself.
    switch (name.kin) {
        case Kin::anticirce:
            if (!name.variants[0].empty()) row.variants = anticirce_variants;
            [[fallthrough]];
        case Kin::circe: row.install = install_circe; break;
        case Kin::immune: row.install = install_immunity; break;
        case Kin::mars:
        case Kin::antimars:
        case Kin::phantom:
            row.install = install_mars;
            row.guarantees = {Guarantee::fixed_material};
            break;
        case Kin::geneva:
            row.install = install_geneva;
            row.guarantees = only_forbids;
            break;
    }
    return row;
}

/// The conditions that take none of Circe's variants.
constexpr ConditionEntry kinless_table[] = {
    {.name = {"PlusChess", "PlusSchach", "EchecsPlus"},
     .install = install_plus,
     .explanation =
         "A man on a central square may also capture from any other central square that is empty.",
     .guarantees = {Guarantee::fixed_material}},
    {.name = {"GhostChess", "Geisterschach", "EchecsGhost"},
     .install = install_ghosts,
     .explanation = "A captured man comes back when its square is next vacated, and can then no "
                    "longer be captured.",
     .guarantees = only_changes_men},
    {.name = {"HauntedChess", "Spukschach", "EchecsHantes"},
     .install = install_ghosts,
     .explanation = "A captured man comes back when its square is next vacated.",
     .guarantees = only_changes_men},
    {.name = {"LastCapture", "LetzterSchlag", "DernierePrise"},
     .install = install_last_capture,
     .explanation = "Names the man captured by the move before the diagram, for a rebirth that "
                    "waits, as in ParrainCirce.",
     .takes = ArgumentKind::man},
    {.name = {"DangerCirce", "GefahrenCirce", "CirceDanger"},
     .install = install_danger,
     .explanation =
         "A man that is attacked may also move to its Circe rebirth square, and capture there.",
     .guarantees = {Guarantee::fixed_material}},
};

}  // namespace

std::span<const ConditionEntry> rebirth_rows() {
    static const std::vector<ConditionEntry> rows = [] {
        std::vector<ConditionEntry> all;
        for (const KinName& name : kin_names()) all.push_back(row_for(name));
        all.insert(all.end(), std::begin(kinless_table), std::end(kinless_table));
        return all;
    }();
    return rows;
}

}  // namespace dawson
