#pragma once

#include <cstdint>
#include <string>

#include "analysis/short_solution/position_notation.hpp"
#include "analysis/solver_cache.hpp"
#include "core/function_ref.hpp"
#include "problem/problem.hpp"

namespace dawson {

/// One line of a solution as a magazine prints it.
struct ShortLine {
    enum class Type : std::uint8_t { set_play, attempt, solution, variation, remark };

    Type type = Type::solution;
    std::string head;  ///< The key, the try, or the words for set play. It may be empty.
    std::string rest;

    [[nodiscard]] std::string text() const {
        return head.empty() || rest.empty() ? head + rest : head + ' ' + rest;
    }
};

/// The remarks that there is no solution, and that some may be missing.
ShortLine no_solution_line(Language language);
ShortLine partial_solution_line(Language language);

struct ShortStyle {
    Language language = Language::english;
    MoveStyle moves = MoveStyle::short_form;
    std::uint64_t most_solutions = Solver::no_limit;  ///< Of each side.
};

/// Solves the twin, and gives its set play, its thematic tries and its solutions, in this order.
/// The variations of a key have lines of their own if they are longer than one move. A remark says
/// if there is no solution, or if some may be missing. Throws what the solver throws.
Outcome write_short_solution(SolverCache& solver_cache, const Twin& twin, const ShortStyle& style,
                             const SearchLimits& limits, FunctionRef<void(const ShortLine&)> take);

}  // namespace dawson
