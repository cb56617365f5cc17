#include "analysis/verdict/verdict_builder.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cstddef>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "analysis/replay.hpp"
#include "analysis/score/content_report.hpp"
#include "analysis/verdict/branching_pattern.hpp"
#include "analysis/verdict/line_checker.hpp"
#include "analysis/verdict/tsume_conventions.hpp"
#include "core/node_counter.hpp"
#include "notation/move_matcher.hpp"
#include "solution/tree_queries.hpp"
#include "solver/checks/checks_only.hpp"
#include "solver/endings/study_aim.hpp"

namespace dawson {
namespace {

bool starts_with_move(const SolutionNode& solution, const IntendedMove& move) {
    const auto is_the_move = [&](const SolutionNode* first) {
        return first->turn == move.play->turn;
    };
    return move.play && std::ranges::any_of(first_turns_of(solution), is_the_move);
}

/// Whether the solution starts with all the turns of the line.
bool follows_line(const SolutionNode& solution, const CheckedLine& line) {
    const PlayPath path = main_line_of(solution);
    auto next = path.begin();
    for (const PlayedTurn& turn : line.turns) {
        if (turn.empty() || next == path.end()) continue;
        if ((*next++)->turn != turn) return false;
    }
    return true;
}

/// A solution that the rules leave in doubt would make any verdict a guess.
void refuse_doubt(const SolutionNode& solution) {
    for (const SolutionNode* node : main_line_of(solution)) {
        if (!node->turn.empty() && node->turn.back().doubt != Doubt::none)
            throw InputError("whether a check mates cannot be decided: the cross-checks never end");
    }
}

class VerdictBuilder {
public:
    VerdictBuilder(ProblemQueries& queries, const IntendedPlay& intended,
                   const VerdictCriteria& criteria, EvidenceSink& sink)
        : queries_(queries),
          intended_(intended),
          criteria_(criteria),
          sink_(sink),
          branching_(intended.intention.branching) {}

    Judgement build() {
        read_intended_moves();
        lines_ = check_lines(queries_, intended_.intention, criteria_.language);
        count_intended_solutions();
        if (queries_.was_stopped()) {
            result_.outcome.stopped = true;
            return std::move(result_);
        }
        find_solutions();
        find_shortest();
        const Outcome& outcome = result_.outcome;
        if (!outcome.narrowed && !outcome.undecided && !queries_.was_stopped()) find_failures();
        if (outcome.is_exhaustive() && !result_.solutions.empty()) find_missing_play();
        result_.verdict = verdict();
        if (result_.verdict == Verdict::unsolvable) note_ended_game();
        if (result_.verdict >= Verdict::incomplete) {
            const bool is_tsume =
                is_mate_by_checks(queries_.setting().stipulation, *queries_.rules());
            is_tsume ? apply_tsume_conventions() : find_duals();
        }
        if (result_.verdict >= Verdict::incomplete && criteria_.themes) find_themes();
        result_.outcome.stopped = queries_.was_stopped();
        return std::move(result_);
    }

private:
    void read_intended_moves() try {
        const Intention& intention = intended_.intention;
        if (intention.keys.empty() && intention.tries.empty()) return;
        const MoveMatcher matcher(queries_.setting(), queries_.rules(), criteria_.language,
                                  queries_.limits());
        const auto read = [&](const std::string& written, bool is_try) {
            IntendedMove move{written, is_try, matcher.find(written)};
            // Otherwise the key would count as illegal, and its solution as a cook.
            if (!move.play && queries_.limits().has_run_out()) queries_.note_stop();
            return move;
        };
        for (const std::string& written : intention.keys) {
            IntendedMove key = read(written, false);
            // Variations repeat their key, but two lines of help play may start alike.
            const auto is_same = [&](const IntendedMove& known) {
                return key.play && known.play == key.play;
            };
            if (queries_.is_battle() && std::ranges::any_of(keys_, is_same)) continue;
            keys_.push_back(std::move(key));
        }
        for (const std::string& written : intention.tries) tries_.push_back(read(written, true));
    } catch (const InputError& fault) {
        throw fault.at(intended_.intention.place);
    }

    void count_intended_solutions() {
        result_.knows_keys = !keys_.empty();
        result_.intended = std::max<std::size_t>(criteria_.solutions, keys_.size());
        if (branching_.has_pattern()) {
            result_.intended =
                queries_.is_battle() ? branching_.intended_keys() : branching_.intended_lines();
        }
        if (intended_.intention.solutions) result_.intended = *intended_.intention.solutions;
        result_.allows_any_number = criteria_.any_number && !states_count();
    }

    [[nodiscard]] bool states_count() const {
        return intended_.intention.solutions || branching_.has_pattern();
    }

    [[nodiscard]] bool checks_branching() const {
        return branching_.has_pattern() && !queries_.is_battle();
    }

    /// Each intended key accounts for one solution; a greater intended number allows others too.
    void find_solutions() {
        const std::uint64_t allowed = std::max<std::uint64_t>(
            result_.allows_any_number ? most_kept_solutions : result_.intended, keys_.size());
        result_.solutions.capacity =
            std::clamp<std::uint64_t>(allowed, most_listed, most_kept_solutions);
        std::vector<IntendedMove> unused_keys = keys_;
        Excerpt<SolutionNode> others;
        const auto take = [&](const SolutionNode& solution) {
            refuse_doubt(solution);
            const auto key = std::ranges::find_if(unused_keys, [&](const IntendedMove& move) {
                return starts_with_move(solution, move);
            });
            if (key == unused_keys.end() || leaves_its_line(solution)) {
                others.add(solution);
            } else {
                unused_keys.erase(key);
                result_.intended_indices.push_back(result_.solutions.count);
            }
            add_solution(solution);
        };
        queries_.set_intended([keys = keys_](const SolutionNode& first) {
            return std::ranges::any_of(keys, [&](const IntendedMove& key) {
                return key.play && key.play->turn == first.turn;
            });
        });
        result_.outcome =
            queries_.for_each_solution(criteria_.all ? Solver::no_limit : allowed + 1, take);
        if (result_.outcome.stopped) result_.reached = queries_.progress();
        if (result_.allows_any_number && !result_.repeated_line) {
            result_.intended = std::max(result_.intended, others.count + keys_.size());
        }
        is_cooked_ = (!others.empty() && others.count + keys_.size() > result_.intended) ||
                     std::ranges::any_of(tries_, &IntendedMove::solves) || branching_.has_more() ||
                     (result_.allows_any_number && result_.repeated_line);
        if (is_cooked_ && !keys_.empty()) result_.cooks = std::move(others);
        result_.has_only_distinct_cooks = is_cooked_ && !queries_.is_battle() && !states_count() &&
                                          tries_.empty() && !result_.repeated_line;
    }

    /// Whether a line of help or series play starts like intended ones and follows none of them,
    /// and `Intended` does not name its first move for a further line.
    [[nodiscard]] bool leaves_its_line(const SolutionNode& solution) {
        if (queries_.is_battle()) return false;
        std::ptrdiff_t alike = 0;
        for (const CheckedLine& line : lines_) {
            if (!line.is_solution || !line.fault.empty() || line.turns.empty()) continue;
            if (follows_line(solution, line)) return false;
            alike += line.turns.front() == solution.turn ? 1 : 0;
        }
        if (alike == 0) return false;
        const auto named = std::ranges::count_if(
            keys_, [&](const IntendedMove& key) { return starts_with_move(solution, key); });
        if (alike + std::ranges::count(further_lines_, solution.turn) >= named) return true;
        further_lines_.push_back(solution.turn);
        return false;
    }

    void add_solution(const SolutionNode& solution) {
        for (std::vector<IntendedMove>* moves : {&keys_, &tries_}) {
            for (IntendedMove& move : *moves) {
                move.solves = move.solves || starts_with_move(solution, move);
            }
        }
        if (checks_branching()) branching_.add(solution);
        if (!states_count() && !result_.repeated_line) {
            result_.repeated_line = distinct_.add(solution);
        }
        result_.solutions.add(solution);
        sink_.take_solution(solution);
    }

    /// A search that ended at a cook may have missed a short solution, which is the worse flaw.
    void find_shortest() {
        if (result_.outcome.short_solutions == 0 && !result_.outcome.cut_short) return;
        int moves = 1;
        const auto take = [&](const SolutionNode& solution) {
            if (std::exchange(result_.moves_saved, moves) != moves) {
                result_.shortest = {};
                sink_.drop_short_solutions();
            }
            result_.shortest.add(solution);
            sink_.take_short_solution(solution);
        };
        const std::uint64_t wanted = criteria_.all ? Solver::no_limit : 1;
        while (queries_.for_each_shorter_solution(moves, wanted, take)) ++moves;
    }

    void find_failures() {
        for (const IntendedMove& key : keys_) {
            if (!key.solves) test(key);
        }
        for (const IntendedMove& attempt : tries_) {
            const auto names_refutation = [&](const CheckedLine& line) {
                return line.is_refuted && attempt.play && !line.turns.empty() &&
                       line.turns.front() == attempt.play->turn;
            };
            if (!queries_.is_battle() || std::ranges::none_of(lines_, names_refutation))
                test(attempt);
        }
        for (const CheckedLine& line : lines_) {
            if (!line.fault.empty()) result_.missing.push_back(line.fault);
        }
    }

    /// Adds the move to the failures unless it works as intended, or that is not known.
    void test(IntendedMove move) {
        if (move.play && queries_.is_battle()) {
            std::optional<SolutionNode> play = queries_.examine_first_turn(move.play->turn);
            if (queries_.was_stopped() || (play && works_as_intended(*play, move.is_try))) return;
            if (play) move.play = std::move(play);
        } else if (move.play && (move.is_try ? !move.solves : result_.outcome.is_partial())) {
            return;
        }
        result_.failures.push_back(std::move(move));
    }

    [[nodiscard]] bool works_as_intended(const SolutionNode& play, bool is_try) const {
        if (!is_try) return play.role == TurnRole::key;
        return play.role == TurnRole::attempt &&
               std::ssize(play.next) <= queries_.setting().options.defences.value_or(1);
    }

    void find_missing_play() {
        std::vector<std::string>& missing = result_.missing;
        if (result_.solutions.count < result_.intended) {
            missing.push_back(fmt::format("{} of {} intended solutions", result_.solutions.count,
                                          result_.intended));
        } else if (branching_.has_fewer()) {
            missing.emplace_back("the lines do not branch as intended");
        }
        if (intended_.has_set_play && queries_.set_play(1).empty() && !queries_.was_stopped()) {
            missing.emplace_back("no set play");
        }
        if (intended_.tries == 0 || !queries_.is_battle()) return;
        const auto tries = std::ssize(queries_.tries(false));
        if (tries < intended_.tries && !queries_.was_stopped()) {
            missing.push_back(fmt::format("{} of {} intended tries", tries, intended_.tries));
        }
    }

    [[nodiscard]] Verdict verdict() const {
        const bool has_length = !queries_.setting().stipulation.is_unlimited();
        if (!result_.shortest.empty() || (has_length && result_.outcome.short_solutions > 0)) {
            return Verdict::too_short;
        }
        if (is_cooked_) return Verdict::cooked;
        if (!result_.outcome.is_exhaustive() || queries_.was_stopped()) return Verdict::unknown;
        if (result_.solutions.empty()) return Verdict::unsolvable;
        return result_.failures.empty() && result_.missing.empty() ? Verdict::sound
                                                                   : Verdict::incomplete;
    }

    void note_ended_game() {
        const Side mover = first_mover(queries_.setting());
        GeneralGame game = game_for(queries_.rules(), mover);
        if (queries_.setting().stipulation.goal.type == GoalType::win &&
            game.result() != GameResult::open) {
            const GameResult end = game.result();
            result_.missing.emplace_back(end == GameResult::draw       ? "the game is already drawn"
                                         : end == win_for(Side::white) ? "White has already won"
                                                                       : "Black has already won");
        } else if (!game.has_move()) {
            result_.missing.emplace_back(mover == Side::white ? "White has no move"
                                                              : "Black has no move");
        }
    }

    [[nodiscard]] bool is_study() const {
        return study_aim(queries_.setting().stipulation, *queries_.rules()) != StudyAim::none;
    }

    void find_duals() {
        const Stipulation& stipulation = queries_.setting().stipulation;
        const bool is_quick = is_study() || (!stipulation.is_unlimited() &&
                                             stipulation.moves <= most_moves_with_duals);
        if (!queries_.is_battle() || !(is_quick || criteria_.strict || criteria_.all)) return;
        add_duals(result_.solutions.first);
        for (std::uint64_t done = result_.solutions.first.size();
             done < result_.solutions.count && !queries_.was_stopped();
             done += most_kept_solutions) {
            add_duals(keys_after(done));
        }
        result_.lists_duals = !queries_.was_stopped();
        if (!criteria_.strict || result_.verdict != Verdict::sound) return;
        if (!result_.lists_duals) result_.verdict = Verdict::unknown;
        if (!result_.duals.empty()) result_.verdict = Verdict::dual;
    }

    void apply_tsume_conventions() {
        const TsumeFlaws flaws = tsume_flaws(queries_, true);
        if (!flaws.is_complete) queries_.note_stop();
        result_.lists_duals = flaws.is_complete;
        std::string codes;
        for (const Man man : flaws.spare_men) {
            codes += queries_.setting().diagram.piece_types.code(man.kind(), criteria_.language);
        }
        if (!codes.empty()) result_.missing.push_back("the main line leaves " + codes + " in hand");
        for (const Dual& dual : flaws.duals) {
            if (!dual.variation.empty()) {
                result_.duals.add(dual);
                sink_.take_dual(dual);
                continue;
            }
            for (const SolutionNode& rival : dual.continuations) {
                const auto is_it = [&](const SolutionNode& key) { return key.turn == rival.turn; };
                if (std::ranges::none_of(result_.solutions.first, is_it)) result_.cooks.add(rival);
            }
        }
        if (!result_.duals.empty()) result_.verdict = std::min(result_.verdict, Verdict::dual);
        if (!codes.empty()) result_.verdict = Verdict::incomplete;
        if (!result_.cooks.empty()) result_.verdict = Verdict::cooked;
        if (!flaws.is_complete && result_.verdict == Verdict::sound)
            result_.verdict = Verdict::unknown;
    }

    /// The keys that were not kept are searched for again, as many at a time as may be held.
    std::vector<SolutionNode> keys_after(std::uint64_t skipped) {
        std::vector<SolutionNode> keys;
        std::uint64_t seen = 0;
        queries_.for_each_solution(skipped + most_kept_solutions, [&](const SolutionNode& key) {
            if (++seen > skipped) keys.push_back(key);
        });
        return keys;
    }

    void add_duals(const std::vector<SolutionNode>& keys) {
        for (const SolutionNode& key : keys) {
            if (queries_.was_stopped()) return;
            const SolutionNode play = queries_.with_variations(key);
            for (const Dual& dual : is_study() ? duals_along(play) : duals_of(play)) {
                result_.duals.add(dual);
                sink_.take_dual(dual);
            }
        }
    }

    void find_themes() try {
        SolvedProblem solved(queries_, result_.solutions.first);
        solved.game().set_stop_check([this] { return queries_.limits().has_run_out(); });
        auto content = std::make_shared<const ContentReport>(content_of(solved));
        if (queries_.was_stopped()) return;
        result_.themes.emplace();
        for (const CitedTheme& theme : content->themes) result_.themes->push_back(theme.name);
        result_.content = std::move(content);
    } catch (const Stopped&) {
        queries_.note_stop();
    }

    ProblemQueries& queries_;
    const IntendedPlay& intended_;
    const VerdictCriteria& criteria_;
    EvidenceSink& sink_;
    BranchingCheck branching_;
    DistinctSolutions distinct_;
    std::vector<IntendedMove> keys_;
    std::vector<IntendedMove> tries_;
    std::vector<CheckedLine> lines_;
    std::vector<PlayedTurn> further_lines_;  // The first turns of those found so far.
    bool is_cooked_ = false;
    Judgement result_;
};

}  // namespace

Judgement build_verdict(ProblemQueries& queries, const IntendedPlay& intended,
                        const VerdictCriteria& criteria, EvidenceSink& sink) {
    return VerdictBuilder(queries, intended, criteria, sink).build();
}

}  // namespace dawson
