#include "text/diagnostic.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "text/strings.hpp"

namespace dawson {
namespace {

std::string_view source_line(const SourceText& source, int number) {
    std::string_view rest = source.text;
    if (number < source.first_line) return {};
    for (int line = source.first_line; line < number; ++line) {
        const std::size_t end = rest.find('\n');
        if (end == std::string_view::npos) return {};
        rest.remove_prefix(end + 1);
    }
    return rest.substr(0, rest.find('\n'));
}

/// The line, or the part of a long one that has the error, with a caret below.
std::string marked_line(std::string_view line, std::size_t offset, std::size_t length) {
    constexpr std::size_t margin = 100;
    std::size_t start = offset > margin ? offset - margin / 2 : 0;
    while (start < offset && is_continuation(line[start])) ++start;
    std::size_t end = std::min(line.size(), offset + margin);
    while (end < line.size() && is_continuation(line[end])) ++end;

    std::string shown = start > 0 ? "  ..." : "  ";
    const std::size_t indent = shown.size() + character_count(line.substr(start, offset - start));
    shown += line.substr(start, end - start);
    if (end < line.size()) shown += "...";
    std::replace(shown.begin(), shown.end(), '\t', ' ');
    const std::size_t width = character_count(line.substr(offset, std::min(length, end - offset)));
    return fmt::format("{}\n{}^{}\n", shown, std::string(indent, ' '),
                       std::string(width > 0 ? width - 1 : 0, '~'));
}

}  // namespace

std::string diagnostic(const SourceText& source, const InputError& error,
                       std::string_view severity) {
    const SourcePlace place = error.place();
    if (place.line == 0) return fmt::format("{}: {}: {}\n", source.file, severity, error.what());
    const std::string_view line = source_line(source, place.line);
    const int unseen = place.line == source.first_line ? source.first_column - 1 : 0;
    const std::size_t offset =
        std::min<std::size_t>(std::max(place.column - 1 - unseen, 0), line.size());
    // A place counts bytes, but a reader counts characters.
    const std::size_t column = unseen + character_count(line.substr(0, offset)) + 1;
    std::string text =
        fmt::format("{}:{}:{}: {}: {}\n", source.file, place.line, column, severity, error.what());
    if (!line.empty()) text += marked_line(line, offset, place.length);
    return text;
}

}  // namespace dawson
