#pragma once

#include <cstddef>

namespace dawson {

// A file may be of any size, since only one problem is held at a time.

inline constexpr std::size_t max_line_bytes = std::size_t{1} << 20;
inline constexpr std::size_t max_problem_bytes = std::size_t{4} << 20;
inline constexpr std::size_t max_stipulation_bytes = 4096;
/// These two keep the recursion of the parser and of the search within the stack.
inline constexpr int max_stipulation_depth = 32;
inline constexpr std::size_t max_stipulation_nodes = 256;
inline constexpr std::size_t max_defined_kinds = 256;
inline constexpr std::size_t max_twins = 10'000;
inline constexpr std::size_t max_buried_men = 1000;
/// A problem's further warnings are not shown.
inline constexpr std::size_t max_warnings = 100;
/// The men, squares and other values of a problem, counted again in each of its twins.
inline constexpr std::size_t max_problem_items = 2'000'000;
/// After this many unreadable problems in a row, the file is taken for something else.
inline constexpr int max_errors_in_a_row = 1000;

}  // namespace dawson
