#include "cli/arguments/flag_values.hpp"

#include <fmt/core.h>

#include <charconv>
#include <cstdlib>
#include <limits>
#include <string>

#include "core/input_error.hpp"
#include "text/strings.hpp"

namespace dawson::cli {

int read_count(std::string_view word, int least, int most) {
    int value = 0;
    const auto read = std::from_chars(word.data(), word.data() + word.size(), value);
    if (read.ec == std::errc() && read.ptr == word.data() + word.size() && value >= least &&
        value <= most) {
        return value;
    }
    throw InputError(
        fmt::format("expected a number from {} to {}, not {}", least, most, in_quotes(word)));
}

std::size_t read_size(std::string_view word, char bare_unit) {
    std::size_t count = 0;
    const auto read = std::from_chars(word.data(), word.data() + word.size(), count);
    const std::string unit = fold_keyword(word.substr(read.ptr - word.data()));
    const std::size_t power =
        std::string_view("bkmgt").find(unit.empty() ? to_lower(bare_unit) : unit[0]);
    const bool is_unit = power != std::string_view::npos &&
                         (unit.size() < 2 || unit.substr(1) == "b" || unit.substr(1) == "ib");
    if (read.ec != std::errc() || !is_unit ||
        count > std::numeric_limits<std::size_t>::max() >> (10 * power)) {
        throw InputError("expected a size such as 64M or 2G, not " + in_quotes(word));
    }
    return count << (10 * power);
}

double read_seconds(std::string_view word) {
    const std::string text(word);
    char* end = nullptr;
    const double seconds = std::strtod(text.c_str(), &end);
    if (*end == '\0' && seconds > 0 && seconds <= 1e9) return seconds;
    throw InputError("expected a number of seconds above 0, not " + in_quotes(word));
}

}  // namespace dawson::cli
