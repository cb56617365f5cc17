#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <vector>

#include "core/function_ref.hpp"
#include "grammar/common.hpp"
#include "language/builder/parse_state.hpp"
#include "language/reader/keyword_matcher.hpp"
#include "language/reader/read_options.hpp"
#include "language/reader/read_result.hpp"

// The entry points of the language's grammar, which is compiled here alone because that is slow.

namespace dawson {

/// An input that is filled a line at a time, each line with its line feed. Its buffer is only
/// address space until it is written, and `discard` keeps the written part small.
using LanguageInput = grammar::peg::buffer_input<std::function<std::size_t(char*, std::size_t)>,
                                                 grammar::peg::eol::lf, SourcePlace, 1 << 16>;

/// Parses one problem, with the keyword that closes it. Throws `InputError` for its syntax.
void parse_problem(LanguageInput& input, KeywordMatcher& keywords, ParseState& state);

/// Parses all of `text` as what follows the command. Throws `InputError` for its syntax.
void parse_part(Command command, const Token& text, KeywordMatcher& keywords, ParseState& state);

/// Builds the problem that `parse` reads, with what the options add; nothing if it has no command.
/// The text is parsed once, unless it turns out to have another board, other men or another
/// language than was assumed: then `parse` is called again, and must read the same text.
std::optional<Problem> build_problem(const ReadOptions& options, KeywordMatcher& keywords,
                                     FunctionRef<void(ParseState&)> parse,
                                     std::vector<InputError>& warnings);

}  // namespace dawson
