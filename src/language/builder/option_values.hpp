#pragma once

#include <vector>

#include "language/builder/argument_builder.hpp"
#include "problem/options.hpp"

namespace dawson {

/// Sets the option that the keyword names. Throws `InputError`.
void apply_option(const KeywordArguments& arguments, Options& options);

/// Sets the pawn's last step. Throws `InputError` if the rights already name another.
void add_en_passant(Rights& rights, const std::vector<Square>& step, SourcePlace place);

}  // namespace dawson
