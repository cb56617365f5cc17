#include "language/reader/format_reader.hpp"

#include <algorithm>

#include "text/strings.hpp"

namespace dawson {
namespace {

/// The first line that is neither blank nor a comment in one of the formats.
std::string_view first_telling_line(LineReader& lines) {
    constexpr std::size_t most_bytes = 1 << 16;
    for (std::size_t ahead = 0, bytes = 0; bytes < most_bytes; ++ahead) {
        const auto line = lines.peek(ahead);
        if (!line) break;
        const std::string_view text = trimmed(*line);
        if (!text.empty() && text[0] != '#' && text[0] != '%' && text[0] != ';') return text;
        bytes += line->size() + 1;
    }
    return {};
}

bool starts_yaml(std::string_view word) {
    const auto is_in_key = [](char c) { return is_lower(c) || c == '-'; };
    if (word == "---") return true;
    return word.size() > 1 && word.ends_with(':') &&
           std::all_of(word.begin(), word.end() - 1, is_in_key);
}

}  // namespace

std::unique_ptr<FormatReader> reader_for_format(LineReader& lines, const ReadOptions& options) {
    const std::string_view line = first_telling_line(lines);
    const std::string_view word = line.substr(0, line.find_first_of(" \t"));
    if (word.size() > 1 && word[0] == '[' && is_letter(word[1]))
        return make_pgn_reader(lines, options);
    if (starts_yaml(word)) return make_olive_reader(lines, options);
    if (std::count(word.begin(), word.end(), '/') >= 3) return make_epd_reader(lines, options);
    return make_language_reader(lines, options);
}

}  // namespace dawson
