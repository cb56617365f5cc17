#pragma once

#include <string>
#include <string_view>

namespace dawson {

/// Turns TeX's accented and special letters into UTF-8: `\'e`, `\"{o}`, `{\v S}`, `\'\i`, `\ss`,
/// `{\o}`. Problem files often spell names that way, because Popeye copies them into LaTeX.
/// All other text is unchanged, as is an accent that Unicode cannot combine with its letter.
std::string decode_tex_accents(std::string_view text);

}  // namespace dawson
