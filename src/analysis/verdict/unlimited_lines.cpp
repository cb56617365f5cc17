#include "analysis/verdict/unlimited_lines.hpp"

#include <optional>
#include <string>

#include "analysis/explore/move_player.hpp"
#include "analysis/verdict/line_checker.hpp"
#include "core/node_counter.hpp"
#include "notation/line_notation.hpp"
#include "solver/checks/checks_only.hpp"
#include "solver/endings/study_aim.hpp"

namespace dawson {
namespace {

/// Whether the attacker, who is to move, reaches its aim: by this turn, or else by any.
bool reaches_aim(SolverCache& solver_cache, const MovePlayer& player, const PlayedTurn* turn,
                 const SearchLimits& limits) {
    ProblemQueries later(solver_cache, player.setting(), limits);
    Outcome outcome;
    const std::optional<SolutionNode> play =
        turn != nullptr ? later.examine_first_turn(*turn) : std::nullopt;
    const bool does = turn != nullptr ? play && play->role == TurnRole::key
                                      : !later.solutions(1, outcome).empty();
    if (later.was_stopped() || later.was_undecided()) throw Stopped{};
    return does;
}

/// The first attack after the first move that fails, or the refutation that is none. Empty if the
/// line holds.
std::string first_failure(SolverCache& solver_cache, const ProblemQueries& queries,
                          const CheckedLine& line, Language language) {
    const LineNotation notation(queries.setting(), language);
    MovePlayer player(queries.setting(), queries.rules(), language, queries.limits());
    std::string text = "in";
    for (const PlayedTurn& turn : line.turns) {
        if (turn.empty()) {
            player.skip_turn();
            continue;
        }
        const SolutionNode node{.turn = turn, .side = player.game().turn(), .ply = player.ply()};
        text += ' ' + notation.numbered_turn(node);
        const bool is_later_attack = !player.is_defenders_turn() && &turn != line.turns.data();
        if (is_later_attack && !reaches_aim(solver_cache, player, &turn, queries.limits()))
            return text + ", the last move fails";
        player.play(node);
    }
    const bool is_answered = line.is_refuted && player.obstacle().empty() &&
                             reaches_aim(solver_cache, player, nullptr, queries.limits());
    return is_answered ? text + ", the last move does not refute" : "";
}

}  // namespace

void judge_unlimited_lines(SolverCache& solver_cache, ProblemQueries& queries,
                           const Intention& intention, Language language,
                           Judgement& judgement) try {
    const Stipulation& stipulation = queries.setting().stipulation;
    if (judgement.verdict < Verdict::incomplete || !stipulation.is_unlimited()) return;
    // To refute one move of another bare `win` can take far longer than the verdict.
    if (study_aim(stipulation, *queries.rules()) == StudyAim::none &&
        !is_mate_by_checks(stipulation, *queries.rules())) {
        return;
    }
    for (const CheckedLine& line : check_lines(queries, intention, language)) {
        if (!line.fault.empty()) continue;
        const std::string failure = first_failure(solver_cache, queries, line, language);
        if (failure.empty()) continue;
        judgement.missing.push_back(failure);
        judgement.verdict = Verdict::incomplete;
    }
    if (queries.was_stopped()) throw Stopped{};
} catch (const Stopped&) {
    judgement.outcome.stopped = true;
    if (judgement.verdict > Verdict::incomplete) judgement.verdict = Verdict::unknown;
}

}  // namespace dawson
