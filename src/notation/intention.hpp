#pragma once

#include <span>

#include "problem/problem.hpp"
#include "text/token.hpp"

namespace dawson {

/// Reads the words after `Intended`. Of a whole line, such as `1.Ra6! bxa6 2.b7#`, the first move
/// is kept. Throws `InputError`.
void read_intention(std::span<const Token> words, Intention& intention);

}  // namespace dawson
