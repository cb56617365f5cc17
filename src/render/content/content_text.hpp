#pragma once

#include <cstddef>
#include <string>

#include "analysis/score/content_report.hpp"
#include "notation/line_notation.hpp"

namespace dawson {

/// `A` to `Z`, then `AA`; in small letters for a defence.
std::string attack_letter(std::size_t number);
std::string defence_letter(std::size_t number);

/// `1.Qa1-b1? Sc3-d5!`, or `1.Qa1-h1 threat 2.Qh1-h8#`.
std::string cited_text(const CitedLine& line, const LineNotation& notation);

/// The table of phases, the lines with their motives, the themes with their moves, and the score.
/// Every line of text is indented.
std::string content_text(const ContentReport& report, const LineNotation& notation);

}  // namespace dawson
