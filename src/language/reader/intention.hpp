#pragma once

#include <span>
#include <string_view>

#include "language/builder/draft.hpp"
#include "problem/problem.hpp"

namespace dawson {

/// Reads the words after `Intended`. Throws `InputError`.
void read_intention(std::span<const Token> words, Intention& intention);

/// Whether another format's word could be a move, so that `Intended` would read it as it is.
bool looks_like_move(std::string_view text);

}  // namespace dawson
