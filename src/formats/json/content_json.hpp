#pragma once

#include <string>

#include "analysis/score/merit.hpp"
#include "formats/json/json_text.hpp"
#include "notation/line_notation.hpp"

namespace dawson {

struct ContentReport;

/// The array of its gains and losses.
OrderedJson merit_json(const Merit& merit);

/// The text of the member `content` of docs/schema.json.
std::string content_json(const ContentReport& report, const LineNotation& notation);

}  // namespace dawson
