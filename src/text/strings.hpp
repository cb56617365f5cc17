#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace dawson {

constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }
constexpr bool is_lower(char c) { return c >= 'a' && c <= 'z'; }
constexpr bool is_upper(char c) { return c >= 'A' && c <= 'Z'; }
constexpr bool is_letter(char c) { return is_lower(c) || is_upper(c); }
constexpr char to_lower(char c) { return is_upper(c) ? static_cast<char>(c - 'A' + 'a') : c; }
constexpr char to_upper(char c) { return is_lower(c) ? static_cast<char>(c - 'a' + 'A') : c; }
/// Whether the byte is in the middle or at the end of a UTF-8 character.
constexpr bool is_continuation(char c) { return (c & 0xC0) == 0x80; }

bool is_ascii(std::string_view text);
bool is_number(std::string_view text);
/// Without the blanks and line ends around it.
std::string_view trimmed(std::string_view text);
/// Appends the text, trimmed, unless it is blank.
void add_line(std::vector<std::string>& lines, std::string_view text);
/// How many characters the UTF-8 text has.
std::size_t character_count(std::string_view text);
/// In quotation marks, for a message; a long text is cut short.
std::string in_quotes(std::string_view text);

/// The word as keywords are compared: in lower case, `é` as `e`, `ö` as `oe`, `ß` as `ss`.
std::string fold_keyword(std::string_view word);

/// Makes a line of UTF-8 safe to parse and to print. Every kind of space becomes a blank, invisible
/// marks are dropped, and control characters and invalid bytes become the replacement character.
void clean_line(std::string& line);

}  // namespace dawson
