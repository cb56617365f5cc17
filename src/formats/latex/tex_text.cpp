#include "formats/latex/tex_text.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <utility>

#include "text/strings.hpp"
#include "text/tex_accents.hpp"

namespace dawson {
namespace {

std::optional<std::string> printed_command(std::string_view name) {
    // clang-format off
    constexpr std::pair<std::string_view, std::string_view> symbols[] = {
        {"newline", "\n"}, {"par", "\n"}, {"linebreak", "\n"}, {"quad", " "}, {"qquad", " "}, {"hfill", " "},
        {"x", "*"}, {"set", "*"}, {"times", "x"}, {"any", "~"}, {"sim", "~"}, {"OO", "0-0"}, {"OOO", "0-0-0"},
        {"ra", "-->"}, {"to", "-->"}, {"rightarrow", "-->"}, {"lra", "<-->"}, {"leftrightarrow", "<-->"},
        {"further", "==>"}, {"Rightarrow", "==>"}, {"ldots", "..."}, {"dots", "..."}, {"neq", "≠"}, {"ddag", "‡"},
        {"textbackslash", "\\"}, {"textasciicircum", "^"}, {"textasciitilde", "~"}, {"textasciigrave", "`"},
        {"textless", "<"}, {"textgreater", ">"}, {"textbar", "|"},
        {"textbf", ""}, {"textit", ""}, {"textsc", ""}, {"texttt", ""}, {"emph", ""}, {"mbox", ""},
        {"bf", ""}, {"it", ""}, {"em", ""}, {"small", ""}};
    constexpr std::array<std::string_view, 6> white{"♔", "♕", "♖", "♗", "♘", "♙"};
    constexpr std::array<std::string_view, 6> black{"♚", "♛", "♜", "♝", "♞", "♟"};
    // clang-format on
    for (const auto& [command, text] : symbols) {
        if (command == name) return std::string(text);
    }
    // `\wK` is the white king, `\sB` a black pawn and `\nT` a neutral rook.
    const std::size_t man =
        name.size() == 2 ? std::string_view("KDTLSB").find(name[1]) : white.size();
    if (man >= white.size()) return std::nullopt;
    if (name[0] == 'n') return 'n' + std::string(white[man]);
    if (name[0] == 'w' || name[0] == 's') return std::string((name[0] == 'w' ? white : black)[man]);
    return std::nullopt;
}

/// Prints the command that `rest` starts with, after its backslash, and returns what follows it.
std::string_view print_command(std::string_view rest, std::string& text) {
    if (rest.starts_with("char34")) {
        text += '"';
        return rest.substr(6);
    }
    const std::size_t length = std::ranges::find_if_not(rest, is_letter) - rest.begin();
    if (length == 0) {
        const char sign = rest.empty() ? ' ' : rest[0];
        const bool is_space = std::string_view(" ,;:\n").find(sign) != std::string_view::npos;
        if (sign != '-') text += sign == '\\' ? '\n' : is_space ? ' ' : sign;
        return rest.substr(rest.empty() ? 0 : 1);
    }
    const std::optional<std::string> printed = printed_command(rest.substr(0, length));
    text += printed.value_or('\\' + std::string(rest.substr(0, length)));
    // TeX drops the blanks after a command's name.
    return rest.substr(printed ? std::min(rest.find_first_not_of(' ', length), rest.size())
                               : length);
}

std::string printed_text(std::string_view rest, bool is_list) {
    std::string text;
    for (int depth = 0; !rest.empty();) {
        const char c = rest[0];
        rest.remove_prefix(1);
        if (c == '\\') {
            rest = print_command(rest, text);
        } else if (c == '%') {
            rest.remove_prefix(
                std::min(rest.find_first_not_of(" \t\n", rest.find('\n')), rest.size()));
        } else if (c == '{' || c == '}') {
            depth += c == '{' ? 1 : -1;
        } else if (std::string_view(" \t\n~").find(c) != std::string_view::npos) {
            text += ' ';
        } else if (c != '$') {
            text += c == ';' && is_list && depth == 0 ? '\n' : c;
        }
    }
    return text;
}

}  // namespace

std::vector<std::string> tex_lines(std::string_view source, bool is_list) {
    std::string text = printed_text(decode_tex_accents(source), is_list);
    text.erase(
        std::unique(text.begin(), text.end(), [](char a, char b) { return a == ' ' && b == ' '; }),
        text.end());
    std::vector<std::string> lines;
    for (std::size_t start = 0; start < text.size();) {
        const std::size_t end = std::min(text.find('\n', start), text.size());
        add_line(lines, std::string_view(text).substr(start, end - start));
        start = end + 1;
    }
    return lines;
}

}  // namespace dawson
