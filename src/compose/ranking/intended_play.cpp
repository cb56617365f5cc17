#include "compose/ranking/intended_play.hpp"

#include <algorithm>
#include <optional>

#include "analysis/verdict/judge.hpp"
#include "notation/move_matcher.hpp"
#include "solution/tree_queries.hpp"

namespace dawson {
namespace {

/// Captures and side effects such as a rebirth may differ, since they depend on the men that were
/// added.
bool is_same_turn(const SolutionNode& one, const SolutionNode& other) {
    return std::ranges::equal(one.turn, other.turn, [](const PlayedMove& a, const PlayedMove& b) {
        return a.from == b.from && a.to == b.to && promotion_of(a) == promotion_of(b);
    });
}

/// Whether a turn with the right squares also captures, or does not, as intended.
bool captures_as_intended(const SolutionNode& node, const MatrixMove& move) {
    return !move.captures || node.turn.front().captures() == *move.captures;
}

/// Nothing if the move is not legal in the setting, or is ambiguous there.
std::optional<SolutionNode> find_in(const ProblemQueries& queries, const MatrixMove& move,
                                    Language language, const Tester& tester) try {
    return MoveMatcher(queries.setting(), queries.rules(), language, tester.limits())
        .find(move.written);
} catch (const InputError&) {
    return std::nullopt;
}

}  // namespace

double part_of_intended_keys(const PreparedSpec& prepared, Candidate& candidate) {
    if (prepared.keys.empty()) return 1;
    SolvedProblem& solved = candidate.solved();
    // A key that is legal in the matrix stays that move, whichever other men could go there.
    const auto is_solution = [&](const MatrixMove& key) {
        const std::optional<SolutionNode> turn =
            key.in_matrix
                ? key.in_matrix
                : find_in(solved.queries, key, prepared.spec.language, candidate.tester());
        return turn && std::ranges::any_of(solved.solutions(), [&](const SolutionNode& solution) {
                   return is_same_turn(*turn, solution) && captures_as_intended(solution, key);
               });
    };
    const auto found = std::ranges::count_if(prepared.keys, is_solution);
    candidate.tester().throw_if_stopped();
    return static_cast<double>(found) / static_cast<double>(prepared.keys.size());
}

bool keeps_intention(const PreparedSpec& prepared, Candidate& candidate) try {
    const ComposeSpec& spec = prepared.spec;
    if (!prepared.names_moves() && spec.intention.branching.empty() && spec.intention.lines.empty())
        return true;
    if (part_of_intended_keys(prepared, candidate) < 1) return false;
    Tester& tester = candidate.tester();
    const ProblemQueries& queries = candidate.solved().queries;
    const bool has_tries = std::ranges::all_of(prepared.tries, [&](const MatrixMove& attempt) {
        const std::optional<SolutionNode> turn = find_in(queries, attempt, spec.language, tester);
        return turn && captures_as_intended(*turn, attempt) &&
               (!attempt.in_matrix || is_same_turn(*turn, *attempt.in_matrix));
    });
    const bool is_kept =
        has_tries &&
        judge(tester.solver_cache(), queries.setting(), spec.intention,
              {.solutions = spec.solutions, .language = spec.language}, tester.limits())
                .front()
                .verdict == Verdict::sound;
    tester.throw_if_stopped();
    return is_kept;
} catch (const InputError&) {
    return false;  // The added men have made a key ambiguous.
}

std::vector<SolutionNode> intended_tries(const PreparedSpec& prepared, const Setting& setting,
                                         Tester& tester) {
    std::vector<SolutionNode> tries;
    for (const MatrixMove& attempt : prepared.tries) {
        const auto turn =
            find_in(tester.queries_for(setting), attempt, prepared.spec.language, tester);
        tester.throw_if_stopped();
        tries.push_back(turn.value());
    }
    return tries;
}

}  // namespace dawson
