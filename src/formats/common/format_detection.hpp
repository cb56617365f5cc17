#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace dawson {

enum class Format : std::uint8_t { language, epd, pgn, olive, json, csv, latex };

/// The format that the line belongs to. Nothing for a title or other prose.
std::optional<Format> format_of_line(std::string_view line);

/// Whether the line is blank, a row of empty cells, a comment after `#`, `%` or `;`, a fence of
/// Markdown, or Excel's `sep=`.
bool is_blank_or_comment(std::string_view line);

}  // namespace dawson
