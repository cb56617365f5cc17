#pragma once

#include "driver/job.hpp"

// The work of `dawson solve` on one entry of the input, in each of its formats.

namespace dawson {

/// Writes the solutions of every twin in Popeye's layout. The footer gives the time if it
/// `is_timed`. A problem that cannot be solved at all writes nothing.
void solve_as_text(Job& job, bool is_timed = false);

/// Writes a line for each twin, with tabs between its keys. One that is refused gets an empty line,
/// so that the lines can be set beside those of the input.
void solve_for_keys(Job& job);

/// Writes the number of solutions on a line for each twin, in the same way.
void solve_for_count(Job& job);

/// Writes one line of JSON.
void solve_as_json(Job& job);

/// Writes a part of a web page, which belongs between `page_head` and `page_foot`.
void solve_as_html(Job& job);

}  // namespace dawson
