// The registry entries of the conditions that bring men back, or depend on their rebirth squares.

#include <iterator>
#include <span>
#include <vector>

#include "conditions/builder/rules_builder.hpp"
#include "conditions/common/man_changes.hpp"
#include "conditions/rebirth/circe_names.hpp"
#include "conditions/rebirth/circe_variant.hpp"

namespace dawson {

Installer install_circe, install_danger, install_geneva, install_ghosts, install_immobilio,
    install_immunity, install_last_capture, install_mars, install_plus;

namespace {

constexpr VariantEntry circe_variants[] = {variants::rex_inclusive,
                                           variants::rex_exclusive,
                                           variants::mirror,
                                           variants::assassin,
                                           variants::diametral,
                                           variants::vertical_mirror,
                                           variants::clone,
                                           variants::chameleon,
                                           variants::turncoats,
                                           variants::couscous,
                                           variants::last_move,
                                           variants::equipollents,
                                           variants::parrain,
                                           variants::contra_parrain,
                                           variants::cage,
                                           variants::rank,
                                           variants::file,
                                           variants::symmetry,
                                           variants::vertical_symmetry,
                                           variants::horizontal_symmetry,
                                           variants::diagram,
                                           variants::pwc,
                                           variants::antipodes,
                                           variants::take_and_make,
                                           variants::super,
                                           variants::april,
                                           variants::frischauf,
                                           variants::calvet,
                                           variants::cheylan,
                                           variants::strict,
                                           variants::relaxed,
                                           variants::volcanic,
                                           variants::parachute,
                                           variants::einstein,
                                           variants::reversal_einstein,
                                           variants::wait_capture,
                                           variants::capture_square};

// A name that implies variants takes few more, so that the word after it can be a condition.
constexpr VariantEntry anticirce_variants[] = {variants::rex_inclusive, variants::rex_exclusive,
                                               variants::calvet, variants::cheylan};

ConditionEntry entry_for(const CirceName& name) {
    const bool is_plain_name = name.variants[0] == nullptr;
    ConditionTraits traits{.id = name.id, .takes = name.takes, .variants = rex_variants};
    if (name.family == CirceFamily::anticirce) traits.variants = anticirce_variants;
    if (is_plain_name) traits.variants = circe_variants;
    switch (name.family) {
        // The guarantees of these depend on the variants, so the installers declare them.
        case CirceFamily::circe:
        case CirceFamily::anticirce:
            return {name.name, install_circe, {}, name.explanation, traits};
        case CirceFamily::immune:
            return {name.name, install_immunity, {}, name.explanation, traits};
        case CirceFamily::geneva:
            return {name.name, install_geneva,
                    forbids_moves_and_checks.with({Guarantee::plain_quiets, Guarantee::free_kings}),
                    name.explanation, traits};
        default: return {name.name, install_mars, changes_walks, name.explanation, traits};
    }
}

/// The conditions that take none of Circe's variants.
constexpr ConditionEntry other_circe_entries[] = {
    {{"PlusChess", "PlusSchach", "EchecsPlus"},
     install_plus,
     changes_walks,
     "A man on a central square may also capture from any other central square that is empty.",
     {.id = ConditionId::plus_chess}},
    {{"GhostChess", "Geisterschach", "EchecsGhost"},
     install_ghosts,
     changes_men.with(only_adds_men),
     "A captured man comes back when its square is next vacated, and can then no longer be "
     "captured.",
     {.id = ConditionId::ghost_chess}},
    {{"HauntedChess", "Spukschach", "EchecsHantes"},
     install_ghosts,
     changes_men.with(only_adds_men),
     "A captured man comes back when its square is next vacated.",
     {.id = ConditionId::haunted_chess}},
    {{"LastCapture", "LetzterSchlag", "DernierePrise"},
     install_last_capture,
     changes_only_data,
     "Names the man captured by the move before the diagram, for a rebirth that waits, as in "
     "ParrainCirce.",
     {.id = ConditionId::last_capture, .takes = ArgumentKind::man}},
    {{"DangerCirce", "GefahrenCirce", "CirceDanger"},
     install_danger,
     changes_walks,
     "A man that is attacked may also move to its Circe rebirth square, and capture there."},
    {{"Immobilio", "Immobilio", "Immobilio"},
     install_immobilio,
     forbids_moves_and_checks,
     "A man can neither move nor check while its Circe rebirth square is occupied, even by itself. "
     "If men are listed, only they are bound.",
     {.takes = ArgumentKind::optional_kinds}},
};

}  // namespace

std::span<const ConditionEntry> circe_entries() {
    static const std::vector<ConditionEntry> entries = [] {
        std::vector<ConditionEntry> all;
        for (const CirceName& name : circe_names()) all.push_back(entry_for(name));
        all.insert(all.end(), std::begin(other_circe_entries), std::end(other_circe_entries));
        return all;
    }();
    return entries;
}

}  // namespace dawson
