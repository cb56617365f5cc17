#pragma once

#include <optional>
#include <string>
#include <vector>

#include "problem/problem.hpp"

// The text around the solutions, in Popeye's layout and in the language of the problem.

namespace dawson {

inline constexpr Keyword time_word{"Time", "Zeit", "Temps"};

/// The remarks, the credits and the diagram: all that comes before the first twin.
std::string heading_text(const Problem& problem);

/// `b) wRa5-->a4  h#2  `
std::string twin_text(const Twin& twin, Language language);

/// The authors, origins, awards and titles for a typeset diagram, with TeX's accents decoded.
std::vector<std::string> credit_lines(const Problem& problem);

/// `b) wRa5-->a4`, on one line.
std::string twin_caption(const Twin& twin, Language language);

/// The same for each twin that changes something.
std::vector<std::string> twin_captions(const Problem& problem);

/// `solution finished.`, or that the solution is partial, with the blank lines after it.
std::string footer_text(Language language, bool is_partial,
                        std::optional<double> seconds = std::nullopt);

}  // namespace dawson
