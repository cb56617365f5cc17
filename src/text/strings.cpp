#include "text/strings.hpp"

#include <algorithm>
#include <optional>

namespace dawson {
namespace {

constexpr char32_t replacement_character = 0xFFFD;

/// Takes one character off the front; nothing if the text does not start with valid UTF-8.
std::optional<char32_t> take_utf8(std::string_view& text) {
    const auto lead = static_cast<unsigned char>(text[0]);
    const std::size_t length = lead < 0x80 ? 1 : lead < 0xE0 ? 2 : lead < 0xF0 ? 3 : 4;
    if (is_continuation(text[0]) || lead > 0xF4 || length > text.size()) return std::nullopt;
    char32_t character = length == 1 ? lead : lead & (0x7FU >> length);
    for (std::size_t index = 1; index < length; ++index) {
        if (!is_continuation(text[index])) return std::nullopt;
        character = character << 6 | (text[index] & 0x3F);
    }
    constexpr char32_t least[] = {0, 0, 0x80, 0x800, 0x10000};
    const bool is_surrogate = character >= 0xD800 && character < 0xE000;
    if (character < least[length] || character > 0x10FFFF || is_surrogate) return std::nullopt;
    text.remove_prefix(length);
    return character;
}

bool is_utf8(std::string_view text) {
    while (!text.empty()) {
        if (!take_utf8(text)) return false;
    }
    return true;
}

char32_t take_windows_1252(std::string_view& text) {
    constexpr std::u32string_view from_0x80 = U"€�‚ƒ„…†‡ˆ‰Š‹Œ�Ž��‘’“”•–—˜™š›œ�žŸ";
    const auto byte = static_cast<unsigned char>(text[0]);
    text.remove_prefix(1);
    return byte >= 0x80 && byte < 0xA0 ? from_0x80[byte - 0x80] : byte;
}

char32_t plain_character(char32_t character) {
    constexpr std::u32string_view spaces = U"\v\f\x1A\u00A0\u202F\u205F\u2060\u3000\uFEFF";
    if (character >= 0x2000 && character <= 0x200B) return ' ';
    if (spaces.find(character) != std::u32string_view::npos) return ' ';
    const bool is_control = character < ' ' || (character >= 0x7F && character < 0xA0);
    return is_control && character != '\t' ? replacement_character : character;
}

/// How keywords spell a letter of Latin-1; empty if none has it.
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
    std::string plain;
    while (!word.empty()) {
        if ((word[0] & 0x80) == 0) {
            plain += to_lower(word[0]);
            word.remove_prefix(1);
            continue;
        }
        const auto read = take_utf8(word);
        const char32_t character = read ? *read : take_windows_1252(word);
        const std::string_view spelling = keyword_spelling(character);
        plain += spelling;
        if (spelling.empty()) append_utf8(plain, character);
    }
    return plain;
}

void append_utf8(std::string& text, char32_t character) {
    if (character < 0x80) {
        text += static_cast<char>(character);
        return;
    }
    int followers = character < 0x800 ? 1 : character < 0x10000 ? 2 : 3;
    text += static_cast<char>((0xFF80 >> followers) | (character >> (6 * followers)));
    while (followers-- > 0) text += static_cast<char>(0x80 | (character >> (6 * followers) & 0x3F));
}

void clean_line(std::string& line) {
    const auto is_plain = [](char c) { return (c >= ' ' && c <= '~') || c == '\t'; };
    if (std::all_of(line.begin(), line.end(), is_plain)) return;
    const bool in_utf8 = is_utf8(line);
    std::string clean;
    for (std::string_view rest = line; !rest.empty();) {
        append_utf8(clean, plain_character(in_utf8 ? *take_utf8(rest) : take_windows_1252(rest)));
    }
    line = std::move(clean);
}

}  // namespace dawson
