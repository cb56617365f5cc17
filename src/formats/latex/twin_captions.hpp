#pragma once

#include <optional>

#include "formats/common/imported_entry.hpp"

namespace dawson {

/// Adds the twins that a diagram's caption describes: `b) wRa1-->a2  +c) -bPh7`. Words before the
/// first letter are options or conditions. `language` is that of the men's letters, if it is known.
void add_twin_captions(const Token& text, std::optional<Language> language,
                       ImportedEntry& imported);

}  // namespace dawson
