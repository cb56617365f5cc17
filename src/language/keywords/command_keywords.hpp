#pragma once

#include <span>
#include <string_view>

#include "core/keyword.hpp"
#include "grammar/keywords.hpp"
#include "problem/twin_change.hpp"

namespace dawson {

struct KeywordRow {
    Keyword name;
    std::string_view explanation = {};
};

// Each table is indexed by its enumeration.
std::span<const KeywordRow> frame_words();
std::span<const KeywordRow> command_words();
std::span<const KeywordRow> twin_words();
std::span<const KeywordRow> colour_words();

std::string_view spelling(Frame word, Language language);
std::string_view spelling(Command word, Language language);
std::string_view spelling(TwinType type, Language language);
std::string_view spelling(TwinWord word, Language language);
std::string_view spelling(Colour colour, Language language);
/// What follows `Rotate` or `Mirror`.
std::string_view spelling(BoardTransform transform);

}  // namespace dawson
