// The part of `SolutionReporter` that reports a study.

#include <optional>
#include <utility>
#include <vector>

#include "solver/report/solution_reporter.hpp"
#include "solver/report/study_analysis.hpp"

namespace dawson {

void SolutionReporter::solve_study(const StipulationCursor& cursor, const PlayStart& start,
                                   int ply) {
    // Tables are not divided, so the merge does it all.
    if (context_.store.shards() > 1) return;
    EndgameUse endgames(context_, cursor);
    std::optional<StudyAnalysis> study;
    const auto in_study_phase = [&](PhaseType type, FunctionRef<void()> play) {
        in_phase(type, start, [&] {
            try {
                play();
            } catch (const EndingTooLarge& limit) {
                outcome_.undecided = outcome_.cut_short = true;
                outcome_.undecided_reason = limit.what();
            }
        });
    };
    std::optional<Turn> key;
    in_study_phase(PhaseType::play, [&] {
        study.emplace(walker_, endgames, plan_.study, cursor);
        const bool defends = spec_.step(cursor).type == StepType::defence;
        key = defends ? report_study_defence(*study, ply) : report_study_keys(*study, ply);
    });
    if (key && level_ == ReportLevel::everything && plan_.first_turn == nullptr) {
        as_lines_ = true;
        in_study_phase(PhaseType::main_line, [&] { report_main_line(*study, *key, ply); });
    }
    endgames.finish();
}

/// A first turn that is asked about by itself comes with its refutations, or under `Option
/// Variation` with its main line and the duals along it.
std::optional<Turn> SolutionReporter::report_study_keys(StudyAnalysis& study, int ply) {
    const PlayedTurn* asked = plan_.first_turn;
    std::optional<Turn> first;
    const bool shows_line = asked != nullptr && options_.variations;
    for (const StudyAnalysis::Choice& choice : asked != nullptr ? study.choices() : study.keys()) {
        const bool is_enough = walker_.after_turn(choice.turn, [&] {
            SolutionNode node = study.last_turn(TurnRole::key, ply);
            if (asked != nullptr && node.turn != *asked) return false;
            node.win_length = choice.win_length;
            if (!choice.keeps_aim) {
                node.role = TurnRole::attempt;
                study.add_refutations(node);
                if (!node.next.empty()) sink_.take(std::move(node));
                return true;
            }
            if (shows_line) study.add_main_line(node, true);
            sink_.take(std::move(node));
            first = first.value_or(choice.turn);
            return count_solution(false);
        });
        if (is_enough) break;
    }
    return first;
}

/// Black is to move, so the solution is that every defence fails.
std::optional<Turn> SolutionReporter::report_study_defence(StudyAnalysis& study, int ply) {
    SolutionNode given = study.unplayed_key(ply - 1);
    study.add_refutations(given);
    const bool is_solved = given.next.empty();
    if (is_solved && plan_.first_turn != nullptr && options_.variations)
        study.add_main_line(given, true);
    if (is_solved || level_ == ReportLevel::everything) sink_.take(std::move(given));
    if (!is_solved) return std::nullopt;
    count_solution(false);
    return Turn{};
}

void SolutionReporter::report_main_line(StudyAnalysis& study, const Turn& key, int ply) {
    if (key.steps.empty()) {
        SolutionNode given = study.unplayed_key(ply - 1);
        study.add_main_line(given, false);
        for (SolutionNode& line : given.next) sink_.take(std::move(line));
        return;
    }
    walker_.after_turn(key, [&] {
        SolutionNode line = study.last_turn(TurnRole::continuation, ply);
        study.add_main_line(line, false);
        sink_.take(std::move(line));
        return true;
    });
}

}  // namespace dawson
