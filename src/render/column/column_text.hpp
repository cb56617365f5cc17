#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "render/column/column.hpp"
#include "render/svg/diagram_svg.hpp"

// The text that all formats of a column share.

namespace dawson {

inline constexpr Keyword solutions_heading{"Solutions", "Lösungen", "Solutions"};

std::string replace_all(std::string text, std::string_view old_part, std::string_view new_part);

/// Breaks the text at blanks, and after `/`, into lines of at most so many characters.
std::vector<std::string> wrapped_lines(std::string_view text, std::size_t width);

/// The authors, as they stand above a solution.
std::string authors_line(const Problem& problem);

/// The entry's diagrams, with its count, twins and C+ below them.
std::vector<Panel> column_panels(const ColumnEntry& entry);

/// The panels of a wide board take the whole width of the page.
bool takes_whole_row(const std::vector<Panel>& panels);

}  // namespace dawson
