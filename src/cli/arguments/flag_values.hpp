#pragma once

#include <cstddef>
#include <string_view>

// The values of command-line options. Each function throws `InputError` for a bad one.

namespace dawson::cli {

int read_count(std::string_view word, int least, int most);
/// `64M`, `2G`, `512kB`; a bare number has the given unit, `K` or `M`.
std::size_t read_size(std::string_view word, char bare_unit);
double read_seconds(std::string_view word);

}  // namespace dawson::cli
