#pragma once

#include <span>

#include "conditions/builder/condition_entry.hpp"

namespace dawson {

/// What a condition's file defines, and the `rows.cpp` of its folder declares and lists.
using Installer = void(RulesBuilder&, const ConditionUse&);

// The rows of each folder. A row without an installer is a word that Dawson refuses by name.
std::span<const ConditionEntry> laws_rows();
std::span<const ConditionEntry> games_rows();
std::span<const ConditionEntry> walks_rows();
std::span<const ConditionEntry> restrictions_rows();
std::span<const ConditionEntry> preferences_rows();
std::span<const ConditionEntry> rebirth_rows();
std::span<const ConditionEntry> changes_rows();
std::span<const ConditionEntry> checks_rows();

// Guarantees that many rows declare.

/// The condition only picks among the legal moves.
inline constexpr Guarantees only_prefers = Guarantees::all();
/// It only forbids moves.
inline constexpr Guarantees only_forbids_moves{Guarantee::own_attacks, Guarantee::own_travel,
                                               Guarantee::fixed_material, Guarantee::plain_checks};
/// It forbids captures of kings too.
inline constexpr Guarantees only_forbids{Guarantee::own_attacks, Guarantee::own_travel,
                                         Guarantee::fixed_material};
/// It changes the board after a move, and check is judged plainly on what results.
inline constexpr Guarantees only_changes_men{Guarantee::own_attacks, Guarantee::plain_checks};

/// So, and only after a capture.
inline constexpr Guarantees only_changes_on_capture =
    only_changes_men.with({Guarantee::plain_quiets}).with({Guarantee::free_kings});

// Variants that conditions of several folders take.

inline constexpr VariantEntry rex_variants[] = {
    {{"RexInclusive", "RexInklusive", "RexInclusif"}},
    {{"RexExclusive", "RexExklusive", "RexExclusif"}},
};

inline constexpr VariantEntry side_variants[] = {
    {{"White", "Weiss", "Blanc"}},
    {{"Black", "Schwarz", "Noir"}},
};

inline constexpr VariantEntry letter_types_variants[] = {
    {{"TypeA", "TypA", "TypeA"}},
    {{"TypeB", "TypB", "TypeB"}},
    {{"TypeC", "TypC", "TypeC"}},
    {{"TypeD", "TypD", "TypeD"}},
    {{"RexInclusive", "RexInklusive", "RexInclusif"}},
    {{"RexExclusive", "RexExklusive", "RexExclusif"}},
};

inline constexpr VariantEntry numbered_types_variants[] = {
    {{"Type1", "Typ1", "Type1"}},
    {{"Type2", "Typ2", "Type2"}},
    {{"Type3", "Typ3", "Type3"}},
};

}  // namespace dawson
