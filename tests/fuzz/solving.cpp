// Solves and judges what the reader accepts, for a moment each.

#include <algorithm>
#include <chrono>

#include "analysis/replay.hpp"
#include "analysis/verdict/judge.hpp"
#include "formats/json/results_json.hpp"
#include "formats/problem_reader.hpp"
#include "fuzz/targets.hpp"
#include "render/html/solution_html.hpp"
#include "render/text/verdict_text.hpp"

namespace dawson::fuzz {
namespace {

constexpr std::size_t small_table = std::size_t{1} << 20;

SearchLimits a_moment() {
    return {.deadline = std::chrono::steady_clock::now() + std::chrono::milliseconds(40)};
}

/// Nothing if the time ran out.
std::optional<std::string> play_of(const Twin& twin, bool by_reference) {
    SolverCache solver_cache({.hash_bytes = small_table, .reference = by_reference});
    std::string play;
    SolutionText text(twin.setting, Language::english,
                      [&](std::string_view piece) { play += piece; });
    text.hide_times();
    const Outcome outcome = solver_cache.solver.solve(
        twin.setting, solver_cache.rules_for(twin.setting), text, a_moment());
    return outcome.stopped ? std::nullopt : std::optional(play);
}

void compare_with_reference(const Twin& twin) {
    const auto fast = play_of(twin, false);
    const auto plain = fast ? play_of(twin, true) : std::nullopt;
    if (plain && plain != fast)
        fail("the shortcuts change the play", *fast + "--reference:" + *plain);
}

void write_page(const Twin& twin, Language language) {
    SolverCache solver_cache({.hash_bytes = small_table});
    const auto rules = solver_cache.rules_for(twin.setting);
    TreeReplayer replayer(rules);
    SolutionHtml play(
        twin, language, occupants_of(rules->start),
        [&](const SolutionNode& node, std::size_t depth) { return replayer.play(node, depth); });
    solver_cache.solver.solve(twin.setting, rules, play, a_moment());
    play.write_section(false, false, [](std::string_view) {});
}

void write_json(const Twin& twin, Language language) {
    SolverCache solver_cache({.hash_bytes = small_table});
    SolutionJson play(twin, language);
    static_cast<void>(play.twin_json(solver_cache.solver.solve(
        twin.setting, solver_cache.rules_for(twin.setting), play, a_moment())));
}

void write_verdicts(const Twin& twin, Language language) {
    SolverCache solver_cache({.hash_bytes = small_table});
    const Notation notation(twin.setting.diagram, language);
    const VerdictCriteria criteria{
        .all = true, .themes = true, .spelling = {language, [&](const PlayedTurn& turn) {
                                                      return notation.turn(turn);
                                                  }}};
    for (const Judgement& judgement :
         judge(solver_cache, twin.setting, twin.intention, criteria, a_moment())) {
        evidence_text(judgement, twin.setting, language);
        judged_twin_json(twin, language, judgement);
    }
}

}  // namespace

void solve(const std::string& bytes) {
    const Problem problem = read_problem(bytes);
    const Twin& twin = problem.twins.back();
    // One use an input, which any mutation of its length changes.
    switch (bytes.size() % 6) {
        case 0: return write_page(twin, problem.language);
        case 1: return write_json(twin, problem.language);
        case 2: return write_verdicts(twin, problem.language);
        default: return compare_with_reference(twin);
    }
}

}  // namespace dawson::fuzz
