#include "analysis/short_solution/short_solution.hpp"

#include <algorithm>
#include <cstddef>
#include <optional>
#include <utility>
#include <vector>

#include "analysis/duals.hpp"
#include "analysis/short_solution/play_writer.hpp"
#include "analysis/short_solution/side_play.hpp"
#include "analysis/short_solution/thematic_tries.hpp"
#include "notation/intended/intention.hpp"
#include "notation/move_matcher.hpp"
#include "solution/tree_queries.hpp"
#include "solver/endings/study_aim.hpp"
#include "text/strings.hpp"

namespace dawson {
namespace {

constexpr Keyword set_play_label{"Set play:", "Satz:", "Jeu apparent :"};
constexpr Keyword no_solution_remark{"No solution.", "Keine Lösung.", "Pas de solution."};
constexpr Keyword partial_remark{"Partial solution.", "Partielle Lösung.", "Solution partielle."};
constexpr Keyword narrowed_remark{"An option narrowed the search.",
                                  "Eine Option hat die Suche eingeschränkt.",
                                  "Une option a restreint la recherche."};

/// A variation ends at a dual, which would cut the main line of nearly every study short.
void keep_main_line(SolutionNode& node) {
    if (node.next.empty() || node.next.front().role == TurnRole::refutation) return;
    node.next.resize(1);
    keep_main_line(node.next.front());
}

/// Writes the play of one side.
class SideWriter {
public:
    SideWriter(SidePlay& play, const Twin& twin, const ShortStyle& style,
               FunctionRef<void(const ShortLine&)> take)
        : play_(play),
          twin_(twin),
          style_(style),
          take_(take),
          writer_(play.queries().setting(), play.queries().rules(), style.language, style.moves) {}

    void write() {
        write_set_play();
        // Lines may be many, so they are written as they come. Keys must wait for the tries.
        std::vector<SolutionNode> keys;
        const bool is_study =
            study_aim(twin_.setting.stipulation, *play_.queries().rules()) != StudyAim::none;
        play_.for_each_solution(style_.most_solutions, [&](SolutionNode solution) {
            if (is_study) keep_main_line(solution);
            if (solution.role == TurnRole::key) return keys.push_back(std::move(solution));
            write_solution(solution);
        });
        for (SolutionNode& attempt : chosen_tries(keys)) {
            keep_changed_play(attempt, keys);
            take_({ShortLine::Type::attempt, writer_.line({&attempt, 1}), play_below(attempt)});
        }
        for (const SolutionNode& key : keys) write_solution(key);
    }

private:
    [[nodiscard]] std::string play_below(const SolutionNode& first) const {
        const Sequel sequel = writer_.sequel({&first, 1}, first.role != TurnRole::given);
        return std::string(trimmed(writer_.joined(sequel)));
    }

    void write_set_play() {
        const auto write_turns = [&](std::vector<SolutionNode> turns) {
            take_({ShortLine::Type::set_play, std::string(set_play_label.in(style_.language)),
                   play_below({.role = TurnRole::given, .next = std::move(turns)})});
        };
        std::vector<SolutionNode> plays = play_.set_play();
        if (plays.empty()) return;
        if (!play_.queries().is_battle()) {
            for (const SolutionNode& line : plays) write_turns({line});
            return;
        }
        const auto has_dual = [](const SolutionNode& defence) {
            return continuations_of(defence).size() > 1;
        };
        if (!std::ranges::all_of(plays, has_dual)) std::erase_if(plays, has_dual);
        write_turns(std::move(plays));
    }

    void write_solution(const SolutionNode& first) {
        const std::string head = writer_.line({&first, 1});
        Sequel sequel = writer_.sequel({&first, 1}, first.role != TurnRole::given);
        std::vector<std::string> variations;
        if (sequel.variations.size() > 1 && last_ply(first) - first.ply > 3 &&
            sequel.refutations.empty()) {
            variations.swap(sequel.variations);
        }
        ShortLine line{ShortLine::Type::solution, head,
                       std::string(trimmed(writer_.joined(sequel)))};
        if (first.role == TurnRole::help) line = {line.type, {}, line.text()};
        if (!line.text().empty()) take_(line);
        for (std::string& text : variations)
            take_({ShortLine::Type::variation, {}, std::move(text)});
    }

    /// Those that the problem names, or else the thematic ones.
    std::vector<SolutionNode> chosen_tries(const std::vector<SolutionNode>& keys) {
        constexpr int usual_tries = 4;
        const ProblemQueries& queries = play_.queries();
        std::vector<SolutionNode> tries = play_.tries();
        const std::vector<std::string> intended =
            with_first_moves(twin_.intention, twin_.setting).tries;
        if (intended.empty() || tries.empty()) {
            const int claimed = twin_.setting.stipulation.tries;
            return thematic_tries(tries, keys,
                                  static_cast<std::size_t>(std::max(claimed, usual_tries)));
        }
        const MoveMatcher matcher(queries.setting(), queries.rules(), style_.language,
                                  queries.limits());
        std::vector<SolutionNode> named;
        for (const std::string& written : intended) {
            const std::optional<SolutionNode> move = matcher.find(written);
            const auto found =
                std::ranges::find(tries, move ? move->turn : PlayedTurn(), &SolutionNode::turn);
            if (found == tries.end()) continue;
            named.push_back(std::move(*found));
            tries.erase(found);
        }
        return named;
    }

    SidePlay& play_;
    const Twin& twin_;
    const ShortStyle& style_;
    FunctionRef<void(const ShortLine&)> take_;
    PlayWriter writer_;
};

}  // namespace

ShortLine no_solution_line(Language language) {
    return {ShortLine::Type::remark, {}, std::string(no_solution_remark.in(language))};
}

ShortLine partial_solution_line(Language language) {
    return {ShortLine::Type::remark, {}, std::string(partial_remark.in(language))};
}

Outcome write_short_solution(SolverCache& solver_cache, const Twin& twin, const ShortStyle& style,
                             const SearchLimits& limits, FunctionRef<void(const ShortLine&)> take) {
    Outcome total;
    for (int side = 0; side < side_count(twin.setting) && !total.stopped; ++side) {
        SidePlay play(solver_cache, twin, side, limits);
        SideWriter(play, twin, style, take).write();
        const Outcome outcome = play.outcome();
        if (outcome.solutions == 0 && !outcome.is_partial()) take(no_solution_line(style.language));
        add_outcome(total, outcome);
    }
    if (total.is_partial()) take(partial_solution_line(style.language));
    if (total.narrowed)
        take({ShortLine::Type::remark, {}, std::string(narrowed_remark.in(style.language))});
    return total;
}

}  // namespace dawson
