#include "language/stipulation/read_stipulation.hpp"

#include <algorithm>

#include "language/stipulation/stipulation_scanner.hpp"
#include "text/strings.hpp"

namespace dawson {
namespace {

std::size_t end_of_word(std::string_view line, std::size_t start) {
    return std::min(line.find_first_of(" \t", start), line.size());
}

/// The length may stand apart, and no command starts with a digit.
std::size_t traditional_length(std::string_view line) {
    const std::size_t end = end_of_word(line, 0);
    const std::size_t next = line.find_first_not_of(" \t", end);
    const bool has_length = next != std::string_view::npos && is_digit(line[next]);
    return has_length ? end_of_word(line, next) : end;
}

std::size_t structured_length(std::string_view line) {
    StipulationScanner scanner(line, nullptr, Language::english, {});
    try {
        skip_structured(scanner);
    } catch (const InputError&) {
        return line.find_last_not_of(" \t") + 1;
    }
    return end_of_word(line, line.find_last_not_of(" \t", scanner.offset() - 1));
}

}  // namespace

std::size_t stipulation_length(std::string_view rest, StipulationStyle style) {
    const std::string_view line = rest.substr(0, rest.find_first_of("\r\n"));
    return style == StipulationStyle::structured ? structured_length(line)
                                                 : traditional_length(line);
}

Stipulation read_stipulation(std::string_view text, StipulationStyle style, const Board& board,
                             Language language, SourcePlace place) {
    StipulationScanner scanner(text, &board, language, place);
    Stipulation stipulation = style == StipulationStyle::structured ? read_structured(scanner)
                                                                    : read_traditional(scanner);
    scanner.skip_blanks();
    if (!scanner.rest().empty()) scanner.fail("expected its end");
    stipulation.text = text;
    return stipulation;
}

}  // namespace dawson
