#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "conditions/builder/condition_entry.hpp"

// All the words that Dawson knows, gathered from the catalogues.

namespace dawson {

struct GlossaryEntry {
    Keyword name;  ///< For a man, its code.
    std::string_view section;
    std::string_view explanation;
    bool is_played = true;
    ArgumentKind takes = ArgumentKind::nothing;
    std::span<const VariantEntry> variants = {};
    Kind kind = Kind::none;
};

/// `pieces`, `conditions` and so on.
std::vector<std::string> glossary_sections();
std::vector<GlossaryEntry> glossary();

/// The entries that the word names, in English or else in another language, or else the one that
/// it abbreviates. Throws `InputError`, with a suggestion, if there is none.
std::vector<GlossaryEntry> find_glossary_entries(std::string_view word);

/// The explanation, on one line.
std::string glossary_summary(const GlossaryEntry& entry);
/// The explanation, with what follows the word and its names in the other languages.
std::string glossary_article(const GlossaryEntry& entry);

}  // namespace dawson
