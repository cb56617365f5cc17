#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "language/reader/read_result.hpp"
#include "text/token.hpp"

// What the formats that are built on FEN share.

namespace dawson {

/// The words of a text, split at blanks. A semicolon is a word by itself, and so is a string in
/// double quotes, with its quotes.
std::vector<Token> words_of(const Token& text);

/// A problem without a stipulation, from the FEN that the words start with. They are advanced
/// past it. Throws `InputError`.
Problem take_fen_problem(std::span<const Token>& words);

/// Gives the problem this stipulation or, if it is empty, that of the options. `advice` says what
/// to do if one is needed and there is none.
void stipulate(Problem& problem, const Token& text, const ReadOptions& options,
               std::string_view advice);

bool looks_like_move(std::string_view text);

/// Adds an intended key, without its marks. Throws `InputError` if the word is no move.
void intend_key(Twin& twin, const Token& move);

}  // namespace dawson
