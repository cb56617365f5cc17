#pragma once

#include <span>

#include "notation/intended/written_lines.hpp"
#include "problem/problem.hpp"
#include "text/token.hpp"

namespace dawson {

/// Reads the words after `Intended`. Of a whole line, such as `1.Ra6! bxa6 2.b7#`, the first move
/// becomes a key or try, and the text is kept among the lines. Throws `InputError`.
void read_intention(std::span<const Token> words, Intention& intention);

/// Reads what follows `Play`. Throws `InputError`.
void read_play(const Token& text, Intention& intention);

bool is_set_play(const WrittenLine& line, const Setting& setting);

/// The intention with the first moves of its `Play` lines among the keys and tries.
Intention with_first_moves(Intention intention, const Setting& setting);

}  // namespace dawson
