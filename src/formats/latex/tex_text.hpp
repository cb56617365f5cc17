#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace dawson {

/// What a command's argument prints, a text for each line that is not blank. The package's symbols
/// become `*`, `-->` or figurines, and commands that are not known stay as they are.
/// With `is_list`, a semicolon outside braces also ends a line.
std::vector<std::string> tex_lines(std::string_view source, bool is_list = false);

}  // namespace dawson
