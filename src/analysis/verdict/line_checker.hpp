#pragma once

#include <string>
#include <vector>

#include "analysis/problem_queries.hpp"
#include "core/keyword.hpp"
#include "problem/problem.hpp"

namespace dawson {

/// A line of the intended play, as the setting plays it.
struct CheckedLine {
    /// As far as they are legal. An empty turn stands for a side that does not move.
    std::vector<PlayedTurn> turns;
    bool is_solution = false;  ///< Neither a try nor set play.
    bool is_refuted = false;   ///< A try with its refutation.
    /// The line, and the first thing that is wrong with it; empty if it holds.
    std::string fault;
};

/// Plays each line that the intention has, and asks the search about every move after the first.
/// Whether the first is a key or try is left to the caller. Throws `InputError` for a move that
/// cannot be read. After a stop, which it notes in `queries`, no line has a fault.
std::vector<CheckedLine> check_lines(ProblemQueries& queries, const Intention& intention,
                                     Language language);

}  // namespace dawson
