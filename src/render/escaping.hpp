#pragma once

#include <string>
#include <string_view>

namespace dawson {

/// Any bytes as text of XML or HTML, fit for an element or a quoted attribute.
std::string xml_text(std::string_view text);

/// Any line as text of LaTeX. What is not ASCII stays UTF-8.
std::string latex_text(std::string_view text);

}  // namespace dawson
