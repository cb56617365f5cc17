#pragma once

#include "problem/problem.hpp"

namespace dawson {

/// The problem as if it had been written in English, ready for the writers. Throws `InputError` if
/// a defined man has a code that English gives to another.
Problem in_english(Problem problem);

/// The same for any language.
Problem in_language(Problem problem, Language target);

}  // namespace dawson
