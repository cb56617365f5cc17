#include "render/escaping.hpp"

#include <algorithm>

#include "text/strings.hpp"

namespace dawson {
namespace {

/// Valid UTF-8 without the characters that XML forbids.
std::string printable_line(std::string_view text) {
    std::string line(text);
    clean_line(line);
    for (const char* forbidden : {"\xEF\xBF\xBE", "\xEF\xBF\xBF"}) {
        for (auto at = line.find(forbidden); at != std::string::npos;
             at = line.find(forbidden, at)) {
            line[at + 2] = '\xBD';  // The replacement character.
        }
    }
    return line;
}

std::string xml_character(char c) {
    switch (c) {
        case '&': return "&amp;";
        case '<': return "&lt;";
        case '>': return "&gt;";
        case '"': return "&quot;";
        case '\'': return "&#39;";
        default: return {c};
    }
}

std::string latex_character(char c) {
    if (std::string_view("#$%&_{}").find(c) != std::string_view::npos) return {'\\', c};
    switch (c) {
        case '\\': return "\\textbackslash{}";
        case '^': return "\\textasciicircum{}";
        case '~': return "\\textasciitilde{}";
        case '<': return "\\textless{}";
        case '>': return "\\textgreater{}";
        case '|': return "\\textbar{}";
        case '`': return "\\textasciigrave{}";
        case '"': return "\\texttt{\\char34}";
        // After a line break, `[` and `*` would be read as its options; `;` separates list items.
        case '[':
        case '*':
        case ';': return {'{', c, '}'};
        default: return {c};
    }
}

}  // namespace

std::string xml_text(std::string_view text) {
    std::string safe;
    for (std::size_t start = 0; start < text.size();) {
        const std::size_t end = std::min(text.find('\n', start), text.size());
        for (const char c : printable_line(text.substr(start, end - start)))
            safe += xml_character(c);
        if (end < text.size()) safe += '\n';
        start = end + 1;
    }
    return safe;
}

std::string latex_text(std::string_view text) {
    std::string safe;
    for (const char c : printable_line(text)) {
        if (c == '-' && safe.ends_with('-')) safe += "{}";  // Two would become a dash.
        safe += latex_character(c);
    }
    return safe;
}

}  // namespace dawson
