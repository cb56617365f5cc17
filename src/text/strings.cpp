#include "text/strings.hpp"

#include <utf8cpp/utf8.h>

#include <algorithm>
#include <utility>

namespace dawson {
namespace {

constexpr char32_t replacement_character = 0xFFFD;

/// Bytes that are not UTF-8 become the replacement character.
std::u32string code_points(std::string_view text) {
    return utf8::utf8to32(utf8::replace_invalid(text));
}

/// Soft hyphens, marks of direction and the selectors that follow figurines.
bool is_invisible(char32_t character) {
    constexpr std::u32string_view invisible = U"\u00AD\u200E\u200F\uFE0E\uFE0F";
    return invisible.find(character) != std::u32string_view::npos;
}

char32_t plain_character(char32_t character) {
    constexpr std::u32string_view spaces =
        U"\v\f\x1A\u00A0\u2028\u2029\u202F\u205F\u2060\u3000\uFEFF";
    if (character >= 0x2000 && character <= 0x200B) return ' ';
    if (spaces.find(character) != std::u32string_view::npos) return ' ';
    const bool is_control = character < ' ' || (character >= 0x7F && character < 0xA0);
    return is_control && character != '\t' ? replacement_character : character;
}

/// How keywords spell an accented letter; empty for any other character.
std::string_view keyword_spelling(char32_t letter) {
    if (letter == U'ß') return "ss";
    switch (letter | 0x20) {
        case U'ä': return "ae";
        case U'ö': return "oe";
        case U'ü': return "ue";
        case U'à':
        case U'â': return "a";
        case U'ç': return "c";
        case U'è':
        case U'é':
        case U'ê': return "e";
        case U'î': return "i";
        case U'ô': return "o";
        case U'û': return "u";
        default: return {};
    }
}

}  // namespace

bool is_ascii(std::string_view text) {
    return std::all_of(text.begin(), text.end(), [](char c) { return (c & 0x80) == 0; });
}

bool is_number(std::string_view text) {
    return !text.empty() && std::all_of(text.begin(), text.end(), is_digit);
}

std::string_view trimmed(std::string_view text) {
    constexpr std::string_view blanks = " \t\n";
    text.remove_prefix(std::min(text.find_first_not_of(blanks), text.size()));
    return text.substr(0, text.find_last_not_of(blanks) + 1);
}

void add_line(std::vector<std::string>& lines, std::string_view text) {
    if (!trimmed(text).empty()) lines.emplace_back(trimmed(text));
}

std::size_t character_count(std::string_view text) {
    return text.size() - std::count_if(text.begin(), text.end(), is_continuation);
}

std::string in_quotes(std::string_view text) {
    std::size_t length = std::min<std::size_t>(text.size(), 60);
    while (length > 0 && length < text.size() && is_continuation(text[length])) --length;
    return '\'' + std::string(text.substr(0, length)) + (length < text.size() ? "...'" : "'");
}

std::string fold_keyword(std::string_view word) {
    std::string plain(word);
    std::transform(plain.begin(), plain.end(), plain.begin(), to_lower);
    if (is_ascii(plain)) return plain;
    for (const char32_t character : code_points(std::exchange(plain, {}))) {
        const std::string_view spelling = keyword_spelling(character);
        plain += spelling;
        if (spelling.empty()) utf8::append(character, plain);
    }
    return plain;
}

void clean_line(std::string& line) {
    const auto is_plain = [](char c) { return (c >= ' ' && c <= '~') || c == '\t'; };
    if (std::all_of(line.begin(), line.end(), is_plain)) return;
    for (const char32_t character : code_points(std::exchange(line, {}))) {
        const bool is_byte_order_mark = character == U'\uFEFF' && line.empty();
        if (is_byte_order_mark || is_invisible(character)) continue;
        utf8::append(plain_character(character), line);
    }
}

}  // namespace dawson
