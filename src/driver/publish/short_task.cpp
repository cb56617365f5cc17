#include "driver/publish/short_task.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "analysis/replay.hpp"
#include "analysis/retractor/retractor_search.hpp"
#include "analysis/short_solution/play_writer.hpp"
#include "analysis/short_solution/side_play.hpp"
#include "driver/tasks/key_search.hpp"
#include "formats/pgn/pgn_writer.hpp"
#include "notation/move_matcher.hpp"
#include "platform/text_spool.hpp"
#include "render/retractor/retractor_text.hpp"
#include "render/text/diagram_text.hpp"
#include "render/text/dice_odds_text.hpp"
#include "render/text/problem_text.hpp"
#include "text/strings.hpp"

namespace dawson {
namespace {

/// Gives the odds of a game with dice as lines.
class OddsLines : public SolutionSink {
public:
    OddsLines(const Notation& notation, FunctionRef<void(const ShortLine&)> take_line)
        : notation_(notation), take_line_(take_line) {}

    void take(SolutionNode /*play*/) override {}
    [[nodiscard]] bool takes_odds() const override { return true; }
    void take_odds(const Odds& odds) override {
        const std::string text = odds_text(odds, notation_);
        for (std::size_t start = 0; start < text.size();) {
            const std::size_t end = std::min(text.find('\n', start), text.size());
            take_line_({.rest = std::string(trimmed(text.substr(start, end - start)))});
            start = end + 1;
        }
    }

private:
    Notation notation_;
    FunctionRef<void(const ShortLine&)> take_line_;
};

/// A retractor keeps the long notation, which names what each move uncaptures.
Outcome write_retractor(Job& job, const Twin& twin, const ShortStyle& style,
                        FunctionRef<void(const ShortLine&)> take) {
    RetractorText text(twin.setting, style.language, [&](std::string_view line) {
        const std::string moves(trimmed(line.substr(0, line.size() - 1)));
        const bool is_below = line.starts_with("   ");
        if (moves.empty()) return;
        take({is_below ? ShortLine::Type::variation : ShortLine::Type::solution, {}, moves});
    });
    const Outcome outcome =
        solve_retractor(job.solver_cache, twin.setting, text, style.most_solutions, job.limits);
    if (outcome.is_partial()) take(partial_solution_line(style.language));
    if (outcome.solutions == 0 && !outcome.is_partial()) take(no_solution_line(style.language));
    return outcome;
}

std::string short_heading(const Problem& problem) {
    const Setting& base = problem.base();
    std::vector<std::string> task = diagram_notes(base, problem.language, true);
    task.insert(task.begin(), narrowed_stipulation(base, problem.language));
    const std::vector<std::string> credits = credit_lines(problem);
    return fmt::format("{}{}{}\n", fmt::join(credits, ", "), credits.empty() ? "" : ": ",
                       fmt::join(task, ", "));
}

Outcome write_pgn_game(Job& job, const Twin& twin, int side) {
    SidePlay play(job.solver_cache, twin, side, job.limits);
    Setting setting = play.queries().setting();
    const Side mover = first_mover(setting);
    setting.side_to_move = mover;
    setting.options.half_duplex = false;
    // The tags wait until the solver has accepted the twin.
    std::string tags = pgn_tags(*job.reading.problem, twin, setting);
    const auto write = [&](std::string_view text) {
        job.write(std::exchange(tags, {}).append(text));
    };
    PgnMoveText moves(game_for(play.queries().rules(), mover), write);
    play.for_each_solution(Solver::no_limit, [&](const SolutionNode& one) { moves.add(one); });
    // Without a solution, a try or the set play would pass for one.
    if (play.outcome().solutions > 0) {
        for (const SolutionNode& attempt : play.tries()) moves.add(attempt);
        moves.add({.role = TurnRole::given, .next = play.set_play()});
    }
    const Outcome outcome = play.outcome();
    moves.finish(!outcome.is_exhaustive() ? "partial solution"
                 : outcome.solutions == 0 ? "no solution"
                                          : "");
    return outcome;
}

}  // namespace

Outcome solve_for_short_lines(Job& job, const Twin& twin, const ShortStyle& style,
                              FunctionRef<void(const ShortLine&)> take) {
    return job.search(twin, [&] {
        if (twin.setting.stipulation.is_retractor()) return write_retractor(job, twin, style, take);
        const auto rules = job.solver_cache.rules_for(twin.setting);
        if (rules->die.empty()) {
            return write_short_solution(job.solver_cache, twin, style, job.limits, take);
        }
        OddsLines odds({twin.setting.diagram, style.language, style.moves == MoveStyle::figurine},
                       take);
        const Outcome outcome =
            job.solver_cache.solver.solve(twin.setting, rules, odds, job.limits);
        if (outcome.is_partial()) take(partial_solution_line(style.language));
        return outcome;
    });
}

void solve_in_short_notation(Job& job, MoveStyle style) {
    if (!job.reading.problem) return;
    const Problem& problem = *job.reading.problem;
    // A heading waits for its first line, so that a refused problem writes nothing.
    std::string heading = short_heading(problem);
    const auto write_twin = [&](const Twin& twin) {
        std::string caption = twin.label.empty() ? "" : twin_caption(twin, problem.language) + '\n';
        const auto write_line = [&](const ShortLine& line) {
            job.write(
                fmt::format("{}{}{}{}\n", std::exchange(heading, {}), std::exchange(caption, {}),
                            line.type == ShortLine::Type::variation ? "  " : "", line.text()));
        };
        return !solve_for_short_lines(job, twin, {problem.language, style}, write_line).stopped;
    };
    job.for_each_twin(write_twin, [](const Twin&, const InputError&) {});
    if (heading.empty()) job.write("\n");
}

void solve_for_short_keys(Job& job, MoveStyle style) {
    if (!job.reading.problem) return job.write("\n");
    const auto write_keys = [&](const Twin& twin) {
        const PlayWriter writer(twin.setting, job.solver_cache.rules_for(twin.setting),
                                job.reading.problem->language, style);
        Spool line;
        std::string separator;
        const auto add = [&](const SolutionNode& key, const std::string& /*text*/) {
            line.append(std::exchange(separator, "\t") + writer.first_turn(key));
        };
        if (!for_each_key(job, twin, add)) line.append(separator + "(partial)");
        line.append("\n");
        line.drain(job.write);
        return true;
    };
    job.for_each_twin(write_keys, [&](const Twin&, const InputError&) { job.write("\n"); });
}

void solve_as_pgn(Job& job) {
    if (!job.reading.problem) return;
    const auto write_games = [&](const Twin& twin) {
        for (int side = 0; side < side_count(twin.setting); ++side) {
            const auto write_game = [&] { return write_pgn_game(job, twin, side); };
            if (job.search(twin, write_game).stopped) return false;
        }
        return true;
    };
    job.for_each_twin(write_games, [](const Twin&, const InputError&) {});
}

}  // namespace dawson
