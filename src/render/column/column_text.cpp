#include "render/column/column_text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "render/text/problem_text.hpp"
#include "text/strings.hpp"
#include "text/tex_accents.hpp"

namespace dawson {

std::string replace_all(std::string text, std::string_view old_part, std::string_view new_part) {
    for (std::size_t at = text.find(old_part); at != std::string::npos;
         at = text.find(old_part, at + new_part.size())) {
        text.replace(at, old_part.size(), new_part);
    }
    return text;
}

std::vector<std::string> wrapped_lines(std::string_view text, std::size_t width) {
    std::vector<std::string> lines(1);
    for (std::size_t start = 0; start < text.size();) {
        const std::size_t end = std::min(text.find_first_of(" /", start), text.size() - 1) + 1;
        const std::string_view word = text.substr(start, end - start);
        if (!lines.back().empty() &&
            character_count(lines.back()) + character_count(trimmed(word)) > width) {
            lines.emplace_back();
        }
        lines.back() += word;
        start = end;
    }
    for (std::string& line : lines) line = std::string(trimmed(line));
    return lines;
}

std::string authors_line(const Problem& problem) {
    return decode_tex_accents(fmt::to_string(fmt::join(problem.authors, ", ")));
}

std::vector<Panel> column_panels(const ColumnEntry& entry) {
    constexpr std::size_t caption_width = 40;
    PanelExtras extras{.is_sound = entry.is_sound};
    std::vector<std::string> captions = twin_captions(entry.problem);
    if (!entry.solution_count.empty()) captions.insert(captions.begin(), entry.solution_count);
    for (const std::string& caption : captions) {
        const std::string text = replace_all(replace_all(caption, "<-->", "↔"), "-->", "→");
        for (std::string& line : wrapped_lines(text, caption_width)) {
            extras.below.push_back(std::move(line));
        }
    }
    return problem_panels(entry.problem, extras);
}

bool takes_whole_row(const std::vector<Panel>& panels) {
    constexpr int widest_in_grid = 760;
    return panels.back().width > widest_in_grid;
}

}  // namespace dawson
