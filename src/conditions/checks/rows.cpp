// The catalogue rows of the conditions that redefine check or mate.

#include "conditions/families.hpp"

namespace dawson {

Installer install_amu;
Installer install_anti_kings;
Installer install_bicolores;
Installer install_brunner;
Installer install_checkless;
Installer install_dynasty;
Installer install_exclusive;
Installer install_extinction;
Installer install_lese_majeste;
Installer install_maff;
Installer install_must_check;
Installer install_owu;
Installer install_sat;
Installer install_vogtlaender;

namespace {

constexpr ConditionEntry checks_table[] = {
    {.name = {"VogtlaenderChess", "VogtlaenderSchach", "EchecsVogtlaender"},
     .install = install_vogtlaender,
     .explanation = "A side is in check when it attacks the other side's king.",
     .guarantees = only_forbids},
    {.name = {"Bicolores", "Bicolores", "Bicolores"},
     .install = install_bicolores,
     .explanation = "A king's own men check it too.",
     .guarantees = only_forbids},
    {.name = {"ChecklessChess", "OhneSchach", "SansEchecs"},
     .install = install_checkless,
     .explanation = "A check is legal only if it mates.",
     .guarantees = only_forbids_moves},
    {.name = {"ExclusiveChess", "ExklusivSchach", "EchecsExclusif"},
     .install = install_exclusive,
     .explanation = "A mate is legal only if it is the side's only mating move.",
     .guarantees = only_forbids_moves},
    {.name = {"BrunnerChess", "BrunnerSchach", "EchecsBrunner"},
     .install = install_brunner,
     .explanation = "An attack on the king is no check if taking the king would expose one's own.",
     .guarantees = only_forbids},
    {.name = {"RepublicanChess", "RepublikanerSchach", "EchecsRepublicains"},
     .variants = numbered_types_variants},
    {.name = {"ExtinctionChess", "AusrottungsSchach", "EchecsExtinction"},
     .install = install_extinction,
     .explanation = "A side is in check when its last man of any kind is attacked. Pawns may "
                    "promote to kings.",
     .guarantees = only_forbids},
    {.name = {"BlackUltraSchachZwang", "SchwarzerUltraSchachZwang", "NoirUltraSchachZwang"},
     .install = install_must_check,
     .explanation =
         "Black may only move to give check. It is mated only if no other move would help either.",
     .guarantees = only_forbids_moves},
    {.name = {"WhiteUltraSchachZwang", "WeisserUltraSchachZwang", "BlancUltraSchachZwang"},
     .install = install_must_check,
     .explanation =
         "White may only move to give check. It is mated only if no other move would help either.",
     .guarantees = only_forbids_moves},
    {.name = {"AMU", "AMU", "AMU"},
     .install = install_amu,
     .explanation = "The mating man must have been attacked exactly once before it moved.",
     .guarantees = only_forbids_moves},
    {.name = {"LeseMajeste", "LeseMajeste", "LeseMajeste"},
     .install = install_lese_majeste,
     .explanation =
         "The side that does not start may be in check in the diagram; its king is not captured."},
    {.name = {"MAFF", "MAFF", "MAFF"},
     .install = install_maff,
     .explanation =
         "A mate or stalemate leaves the king exactly one flight, and the side no other move.",
     .guarantees = only_forbids_moves},
    {.name = {"OWU", "OWU", "OWU"},
     .install = install_owu,
     .explanation = "A mate or stalemate needs exactly one enemy man next to the king.",
     .guarantees = only_forbids_moves},
    {.name = {"AntiKings", "AntiKoenige", "AntiRois"},
     .install = install_anti_kings,
     .explanation = "A side is in check when its king is not attacked.",
     .guarantees = only_forbids},
    {.name = {"RoyalDynasty", "KoenigsDynastie", "DynastieRoyale"},
     .install = install_dynasty,
     .explanation =
         "A side may have several kings, and promote to more. Only its last can be checked.",
     .guarantees = only_forbids},
    {.name = {"SAT", "SAT", "SAT"},
     .install = install_sat,
     .explanation = "A side is in check when its king has a flight. With a number: when the king "
                    "has more safe squares than that, its own included.",
     .guarantees = only_forbids,
     .takes = ArgumentKind::optional_number},
    {.name = {"StrictSAT", "StrictSAT", "StrictSAT"},
     .install = install_sat,
     .explanation = "As SAT; once a king has been attacked, its own square counts as a flight too.",
     .guarantees = only_forbids},
    {.name = {"#C", "#C", "#C"}},
    {.name = {"UltraSchachZwang", "UltraSchachZwang", "UltraSchachZwang"},
     .install = install_must_check,
     .explanation = "BlackUltraSchachZwang, but WhiteUltraSchachZwang where Black starts a series, "
                    "as in ser-h#.",
     .guarantees = only_forbids_moves},
};

}  // namespace

std::span<const ConditionEntry> checks_rows() { return checks_table; }

}  // namespace dawson
