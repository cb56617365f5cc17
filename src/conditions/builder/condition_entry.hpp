#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "core/keyword.hpp"
#include "problem/condition_use.hpp"
#include "rules/guarantees.hpp"

namespace dawson {

class RulesBuilder;

/// What the input may give after a condition's name, or after one of its variants.
enum class ArgumentKind : std::uint8_t {
    nothing,
    squares,          ///< One list or more: `c4d5 e6`.
    kinds,            ///< One code or more.
    optional_kinds,   ///< Any number of codes.
    number,           ///< Exactly one.
    optional_number,  ///< One or none.
    man,              ///< A colour, attributes, a code and a square, as after `Pieces`.
    reserve,          ///< Colours, each with codes: men without squares.
    text,             ///< One word, which the condition reads for itself.
    texts,            ///< Words up to the next one that is a keyword.
};

struct VariantEntry {
    Keyword name;
    ArgumentKind takes = ArgumentKind::nothing;
};

/// A condition: its names, what may follow them, and how it changes the rules.
struct ConditionEntry {
    Keyword name;
    /// Null for a condition of Popeye's that Dawson does not play. Throws `InputError` for a
    /// board, variant or combination on which the condition has no meaning.
    void (*install)(RulesBuilder&, const ConditionUse&) = nullptr;
    std::string_view explanation = {};
    Guarantees guarantees = {};
    ArgumentKind takes = ArgumentKind::nothing;
    std::span<const VariantEntry> variants = {};
};

}  // namespace dawson
