// The catalogue rows of the conditions that make a side choose among its legal moves.

#include "conditions/families.hpp"

namespace dawson {

Installer install_alphabetic;
Installer install_dister;
Installer install_duellists;
Installer install_follow_my_leader;
Installer install_forced_squares;
Installer install_length_mummer;
Installer install_must_capture;
Installer install_synchronous_mover;

namespace {

constexpr VariantEntry mummer_variants[] = {
    {{"Exact", "Exakt", "Exact"}},
    {{"Ultra", "Ultra", "Ultra"}},
};

constexpr ConditionEntry preferences_table[] = {
    {.name = {"BlackMaximummer", "SchwarzerLaengstzueger", "NoirMaximum"},
     .install = install_length_mummer,
     .explanation = "Black must play one of its longest legal moves.",
     .guarantees = only_prefers,
     .variants = mummer_variants},
    {.name = {"BlackMinimummer", "SchwarzerKuerzestzueger", "NoirMinimum"},
     .install = install_length_mummer,
     .explanation = "Black must play one of its shortest legal moves.",
     .guarantees = only_prefers,
     .variants = mummer_variants},
    {.name = {"WhiteMaximummer", "WeisserLaengstzueger", "BlancMaximum"},
     .install = install_length_mummer,
     .explanation = "White must play one of its longest legal moves.",
     .guarantees = only_prefers,
     .variants = mummer_variants},
    {.name = {"WhiteMinimummer", "WeisserKuerzestzueger", "BlancMinimum"},
     .install = install_length_mummer,
     .explanation = "White must play one of its shortest legal moves.",
     .guarantees = only_prefers,
     .variants = mummer_variants},
    {.name = {"BlackMustCapture", "SchwarzerSchlagzwang", "NoirPriseForce"},
     .install = install_must_capture,
     .explanation = "Black must capture if it can. With Ultra it has no other moves.",
     .guarantees = only_prefers,
     .variants = mummer_variants},
    {.name = {"WhiteMustCapture", "WeisserSchlagzwang", "BlancPriseForce"},
     .install = install_must_capture,
     .explanation = "White must capture if it can. With Ultra it has no other moves.",
     .guarantees = only_prefers,
     .variants = mummer_variants},
    {.name = {"BlackFollowMyLeader", "SchwarzerVerfolgungszueger", "NoirPoursuite"},
     .install = install_follow_my_leader,
     .explanation = "Black must move to the square that White has just left, if it can.",
     .guarantees = only_prefers,
     .variants = mummer_variants},
    {.name = {"WhiteFollowMyLeader", "WeisserVerfolgungszueger", "BlancPoursuite"},
     .install = install_follow_my_leader,
     .explanation = "White must move to the square that Black has just left, if it can.",
     .guarantees = only_prefers,
     .variants = mummer_variants},
    {.name = {"DuellistChess", "Duellantenschach", "Duelliste"},
     .install = install_duellists,
     .explanation = "A side must go on with the man that it moved last, while that man can move.",
     .guarantees = only_prefers,
     .variants = mummer_variants},
    {.name = {"WhiteForcedSquare", "WeissesZwangsfeld", "BlancCaseForce"},
     .install = install_forced_squares,
     .explanation = "White must move to one of the listed squares if it can.",
     .guarantees = only_prefers,
     .takes = ArgumentKind::squares,
     .variants = mummer_variants},
    {.name = {"WhiteConsequentForcedSquare", "WeissesKonsequentesZwangsfeld",
              "BlancCaseForceConsequent"},
     .install = install_forced_squares,
     .explanation =
         "As WhiteForcedSquare, but illegal moves count too, and checks are bound as well.",
     .guarantees = only_prefers,
     .takes = ArgumentKind::squares,
     .variants = mummer_variants},
    {.name = {"BlackForcedSquare", "SchwarzesZwangsfeld", "NoirCaseForce"},
     .install = install_forced_squares,
     .explanation = "Black must move to one of the listed squares if it can.",
     .guarantees = only_prefers,
     .takes = ArgumentKind::squares,
     .variants = mummer_variants},
    {.name = {"BlackConsequentForcedSquare", "SchwarzesKonsequentesZwangsfeld",
              "NoirCaseForceConsequent"},
     .install = install_forced_squares,
     .explanation =
         "As BlackForcedSquare, but illegal moves count too, and checks are bound as well.",
     .guarantees = only_prefers,
     .takes = ArgumentKind::squares,
     .variants = mummer_variants},
    {.name = {"AlphabeticChess", "AlphabetischesSchach", "EchecsAlphabetiques"},
     .install = install_alphabetic,
     .explanation = "Of its men that can move, a side must move the one whose square comes first "
                    "in a1, a2 ... h8.",
     .guarantees = only_prefers,
     .variants = mummer_variants},
    {.name = {"BlackSynchronMover", "SchwarzerSynchronZueger", "NoirSynchronCoup"},
     .install = install_synchronous_mover,
     .explanation =
         "Black must move as far and in the same direction as White just has, if it can.",
     .guarantees = only_prefers,
     .variants = mummer_variants},
    {.name = {"WhiteSynchronMover", "WeisserSynchronZueger", "BlancSynchronCoup"},
     .install = install_synchronous_mover,
     .explanation =
         "White must move as far and in the same direction as Black just has, if it can.",
     .guarantees = only_prefers,
     .variants = mummer_variants},
    {.name = {"BlackAntiSynchronMover", "SchwarzerAntiSynchronZueger", "NoirAntiSynchronCoup"},
     .install = install_synchronous_mover,
     .explanation =
         "Black must move as far as White just has, in the opposite direction, if it can.",
     .guarantees = only_prefers,
     .variants = mummer_variants},
    {.name = {"WhiteAntiSynchronMover", "WeisserAntiSynchronZueger", "BlancAntiSynchronCoup"},
     .install = install_synchronous_mover,
     .explanation =
         "White must move as far as Black just has, in the opposite direction, if it can.",
     .guarantees = only_prefers,
     .variants = mummer_variants},
    {.name = {"WhiteAlphabeticChess", "WeissesAlphabetischesSchach", "BlancEchecsAlphabetiques"},
     .install = install_alphabetic,
     .explanation = "AlphabeticChess for White alone.",
     .guarantees = only_prefers,
     .variants = mummer_variants},
    {.name = {"BlackAlphabeticChess", "SchwarzesAlphabetischesSchach", "NoirEchecsAlphabetiques"},
     .install = install_alphabetic,
     .explanation = "AlphabeticChess for Black alone.",
     .guarantees = only_prefers,
     .variants = mummer_variants},
    {.name = {"BlackMaxDister", "SchwarzerMaxDister", "NoirMaxDister"},
     .install = install_dister,
     .explanation =
         "Black must leave the two men that start on the listed squares as far apart as it can.",
     .guarantees = only_prefers,
     .takes = ArgumentKind::squares},
    {.name = {"BlackMinDister", "SchwarzerMinDister", "NoirMinDister"},
     .install = install_dister,
     .explanation =
         "Black must leave the two men that start on the listed squares as close as it can.",
     .guarantees = only_prefers,
     .takes = ArgumentKind::squares},
    {.name = {"WhiteMaxDister", "WeisserMaxDister", "BlancMaxDister"},
     .install = install_dister,
     .explanation =
         "White must leave the two men that start on the listed squares as far apart as it can.",
     .guarantees = only_prefers,
     .takes = ArgumentKind::squares},
    {.name = {"WhiteMinDister", "WeisserMinDister", "BlancMinDister"},
     .install = install_dister,
     .explanation =
         "White must leave the two men that start on the listed squares as close as it can.",
     .guarantees = only_prefers,
     .takes = ArgumentKind::squares},
    {.name = {"Maximummer", "Laengstzueger", "Maximum"},
     .install = install_length_mummer,
     .explanation =
         "BlackMaximummer, but WhiteMaximummer where Black starts a series, as in ser-h#.",
     .guarantees = only_prefers,
     .variants = mummer_variants},
};

}  // namespace

std::span<const ConditionEntry> preferences_rows() { return preferences_table; }

}  // namespace dawson
