#include "analysis/verdict/line_checker.hpp"

#include <algorithm>
#include <cstddef>
#include <optional>
#include <utility>

#include "analysis/duals.hpp"
#include "analysis/explore/move_player.hpp"
#include "analysis/replay.hpp"
#include "analysis/verdict/line_steps.hpp"
#include "notation/intended/intention.hpp"
#include "notation/line_notation.hpp"
#include "notation/long_notation.hpp"
#include "notation/move_matcher.hpp"
#include "notation/written_turn.hpp"
#include "search/dispatch/searcher.hpp"
#include "solution/tree_queries.hpp"
#include "solver/checks/checks_only.hpp"

namespace dawson {
namespace {

/// How many moves a fault names.
constexpr std::size_t most_cited_moves = 4;
/// An ending with several parts, such as a reciprocal mate, has so many moves at most.
constexpr std::size_t most_moves_in_ending = 2;

/// Turns that do as well as a move of a line. Each is a fault unless another line names it.
struct Rivals {
    std::size_t depth = 0;  ///< How many turns of the line come before them.
    std::vector<SolutionNode> turns;
    const char* noun = "";
};

/// What playing one line has shown.
struct LineFindings {
    CheckedLine line;
    std::vector<Rivals> rivals;
    /// The line stops before a move such as `B~`. These are the turns that it stands for.
    std::vector<PlayedTurn> random_turns;
};

/// A threat stays the same if a man has come to its square.
bool is_same_threat(const SolutionNode& one, const SolutionNode& other) {
    return std::ranges::equal(one.turn, other.turn, [](const PlayedMove& a, const PlayedMove& b) {
        return a.from == b.from && a.to == b.to && promotion_of(a) == promotion_of(b);
    });
}

class LineChecker {
public:
    LineChecker(const ProblemQueries& queries, Language language)
        : queries_(queries),
          language_(language),
          notation_(queries.setting(), language),
          table_(queries.resources().hash_bytes / 4) {
        plan_.make(queries.setting());
        context_ = {&plan_.spec, queries.rules()};
        if (!queries.resources().reference) {
            context_.bit_rules = bit_rules_for(plan_.spec, *queries.rules(), nullptr);
            context_.table = &table_;
        }
        searcher_.begin(context_, [this] { return queries_.limits().has_run_out(); });
        searcher_.set_game(game_for(queries.rules(), plan_.starts.front().mover));
    }

    /// False if a king can be taken, which the solver reports.
    bool can_start() { return !game().in_check(opponent(game().turn())); }

    LineFindings check(const WrittenLine& line) {
        line_ = &line;
        const bool is_set = is_set_play(line, queries_.setting());
        found_ = {
            {.is_solution = !is_set && !line.is_try, .is_refuted = line.is_refuted()}, {}, {}};
        // A bare `win` has no length, so only the legality of its moves can be checked.
        const Cursor first = plan_.is_unlimited ? Cursor() : first_step(plan_.spec, plan_.root);
        most_unsearched_ = first ? most_moves_in_ending : 2 * std::size_t{max_moves};
        if (!is_set) {
            follow(0, first);
        } else if (!skip([&] { follow(0, first ? set_play_step(plan_.spec, *first) : first); })) {
            fail("there is no set play, since the side to play is in check");
        }
        return std::move(found_);
    }

    [[nodiscard]] std::string cite(const std::vector<SolutionNode>& turns) const {
        std::string text;
        for (std::size_t index = 0; index < turns.size(); ++index) {
            if (index == most_cited_moves) return text + " and more";
            text += (index == 0 ? "" : ", ") + notation_.numbered_turn(turns[index]);
        }
        return text;
    }

private:
    using Cursor = std::optional<StipulationCursor>;

    GeneralGame& game() { return searcher_.game(); }
    [[nodiscard]] StepType type_of(const StipulationCursor& cursor) const {
        return plan_.spec.step(cursor).type;
    }
    [[nodiscard]] int ply() const {
        return plan_.starts.front().ply() + static_cast<int>(found_.line.turns.size());
    }
    [[nodiscard]] bool has_failed() const { return !found_.line.fault.empty(); }
    void fail(const std::string& why) {
        if (!has_failed()) found_.line.fault = why;
    }

    /// False if the side is in check.
    bool skip(FunctionRef<void()> visit) {
        return searcher_.handing_over([&] {
            found_.line.turns.emplace_back();
            visit();
            return true;
        });
    }

    /// The turns of the step that work, or else those that do not.
    std::vector<SolutionNode> turns_that(bool work, const StipulationCursor& cursor, int at_ply) {
        std::vector<SolutionNode> turns;
        searcher_.any_turn(cursor, [&] {
            if (searcher_.after(cursor) == work && game().last_move() != nullptr)
                turns.push_back(last_turn(at_ply));
            return false;
        });
        return turns;
    }

    SolutionNode last_turn(int at_ply) {
        SolutionNode node{game().describe_last_turn(), opponent(game().turn())};
        node.role = TurnRole::continuation;
        node.ply = at_ply;
        node.gives_check = game().in_check(game().turn());
        const Goal& goal = queries_.setting().stipulation.goal;
        if (goal.type != GoalType::win && game().reached(goal)) node.goals.push_back(goal);
        return node;
    }

    /// The step at the least length for which `holds` does, or nothing.
    static Cursor shortest(const StipulationCursor& cursor,
                           FunctionRef<bool(const StipulationCursor&)> holds) {
        int length = std::max(cursor.least, 1);
        for (length += (cursor.most - length) % 2; length <= cursor.most; length += 2) {
            if (holds(cursor.within(length))) return cursor.within(length);
        }
        return std::nullopt;
    }

    /// The threats before a defence. `length` gets the step of their attack.
    std::vector<SolutionNode> threats_before(const StipulationCursor& defence, Cursor& length) {
        std::vector<SolutionNode> threats;
        if (defence.most < 2) return threats;
        searcher_.handing_over([&] {
            length = shortest(defence.next(), [&](const auto& at) { return searcher_.before(at); });
            if (length) threats = turns_that(true, *length, ply() + 1);
            return true;
        });
        return threats;
    }

    /// Goes on with the move at `index`, before the step at the cursor.
    void follow(std::size_t index, const Cursor& cursor) {
        if (index == line_->moves.size() || has_failed()) return;
        const WrittenLine::Move& move = line_->moves[index];
        const bool has_skipped = !found_.line.turns.empty() && found_.line.turns.back().empty();
        const bool may_skip = !cursor || type_of(*cursor) == StepType::defence;
        const bool is_idle = cursor && searcher_.is_idle(*cursor);
        if (is_idle || (move.follows_skip && may_skip && !has_skipped)) {
            const Cursor next = cursor ? step_after(plan_.spec, *cursor) : cursor;
            if (!skip([&] { follow(index, next); }))
                fail("the check before " + move.text + " has to be answered");
            return;
        }
        if (!cursor && most_unsearched_-- == 0) return fail("it is longer than the stipulation");
        if (move.is_random()) return list_random_turns(move.text);
        const std::optional<SolutionNode> turn = find(move.text);
        if (turn && line_->is_exact) check_capture_sign(move.text, *turn);
        if (turn) return play(index, *turn, cursor);
        // The caller reports an illegal key or try.
        if (!is_first_turn(cursor)) fail(move.text + " is no legal move");
    }

    void list_random_turns(const std::string& written) {
        const std::string man = written.substr(0, written.size() - 1);
        const Diagram& diagram = queries_.setting().diagram;
        const Notation names(diagram, language_);
        game().any_turn([&] {
            PlayedTurn turn = game().describe_last_turn();
            const auto is_by_man = [&] {
                const WrittenTurn spelt(man + '-' + names.square(turn[0].to), diagram, language_);
                return spelt.fit(turn) <= MoveFit::foreign_codes;
            };
            if (man.empty() || (turn.size() == 1 && turn[0].to != no_square && is_by_man()))
                found_.random_turns.push_back(std::move(turn));
            return false;
        });
        if (found_.random_turns.empty()) fail(written + " is no legal move");
    }

    /// The game has just had the turn, which is marked as a mate.
    void check_mate_sign(const SolutionNode& turn) {
        const Stipulation& stipulation = queries_.setting().stipulation;
        // A tsume is also mate if only futile drops are left.
        if (is_mate_by_checks(stipulation, game().rules())) return;
        const Goal& goal = stipulation.goal;
        const bool holds = goal.type == GoalType::win
                               ? game().result() != GameResult::open
                               : goal.type != GoalType::mate || game().reached(goal);
        if (!holds) fail(cite({turn}) + " is no mate");
    }

    void check_capture_sign(const std::string& written, const SolutionNode& turn) {
        const std::optional<bool> sign = capture_sign(written, game().board());
        if (!sign || turn.turn.empty() || *sign == turn.turn.front().captures()) return;
        fail(written + (*sign ? " takes nothing" : " is a capture"));
    }

    [[nodiscard]] bool is_first_turn(const Cursor& cursor) const {
        return found_.line.turns.empty() && (!cursor || type_of(*cursor) != StepType::defence);
    }

    std::optional<SolutionNode> find(const std::string& written) try {
        std::optional<SolutionNode> turn = find_turn(game(), written, queries_.setting(), language_,
                                                     queries_.limits(), "intended move");
        if (queries_.limits().has_run_out()) throw Stopped{};
        if (turn) turn->ply = ply();
        // The last move may be one that leaves the mover in check.
        if (turn && queries_.setting().stipulation.goal.needs_self_check())
            turn->goals.push_back(queries_.setting().stipulation.goal);
        return turn;
    } catch (const InputError& fault) {
        if (line_->is_exact) throw fault.at(line_->place);
        if (!found_.line.turns.empty()) fail(fault.what());
        return std::nullopt;
    }

    void play(std::size_t index, const SolutionNode& turn, const Cursor& cursor) {
        const bool is_first = is_first_turn(cursor);
        const bool is_last = index + 1 == line_->moves.size();
        const bool is_searched = cursor && (!line_->is_try || queries_.is_battle());
        if (is_searched && type_of(*cursor) == StepType::attack && !is_first) {
            check_attack(turn, *cursor);
        } else if (is_searched && type_of(*cursor) == StepType::defence) {
            check_defence(turn, *cursor, is_last);
        }
        found_.line.turns.push_back(turn.turn);
        replay_turn(game(), turn, [&] {
            const Cursor next = cursor ? step_after_turn(*cursor, index) : cursor;
            if (is_searched && type_of(*cursor) == StepType::help && is_last && !is_first &&
                !searcher_.after(*cursor) && !searcher_.after(cursor->exactly(1))) {
                explain_failure(turn, *cursor);
            }
            if (next && line_->is_exact && line_->moves[index].is_zugzwang) check_zugzwang(*next);
            if (line_->is_exact && line_->moves[index].mates) check_mate_sign(turn);
            follow(index + 1, next);
        });
    }

    /// A short line of reflex or series play enters its ending early.
    Cursor step_after_turn(const StipulationCursor& cursor, std::size_t index) {
        const bool reply_is_last =
            index + 2 == line_->moves.size() && !line_->moves.back().follows_skip;
        const Stipulation& stipulation = queries_.setting().stipulation;
        if (reply_is_last && stipulation.form == PlayForm::series && !stipulation.exact &&
            stipulation.ending != Ending::direct && searcher_.after(cursor.exactly(1))) {
            return step_after(plan_.spec, cursor.exactly(1));
        }
        const bool ends_early = cursor.most > 1 && type_of(cursor) == StepType::attack &&
                                searcher_.ends(cursor).value_or(false);
        return step_after(plan_.spec, ends_early ? cursor.within(1) : cursor);
    }

    void check_attack(const SolutionNode& turn, const StipulationCursor& cursor) {
        if (!searcher_.admits(cursor))
            return fail("the stipulation does not allow " + cite({turn}));
        Cursor length;
        replay_turn(game(), turn, [&] {
            length = shortest(cursor, [&](const auto& at) { return searcher_.after(at); });
            if (!length) explain_failure(turn, cursor);
        });
        if (!length || !line_->is_exact) return;
        SolutionNode choice{.role = TurnRole::defence, .next = turns_that(true, *length, ply())};
        const bool is_threat = !found_.line.turns.empty() && found_.line.turns.back().empty();
        Rivals rivals{found_.line.turns.size(), {}, is_threat ? "another threat: " : "a dual: "};
        for (const SolutionNode* other : continuations_of(choice)) rivals.turns.push_back(*other);
        found_.rivals.push_back(std::move(rivals));
    }

    /// The turn has just been played, and does not work.
    void explain_failure(const SolutionNode& turn, const StipulationCursor& cursor) {
        const Cursor next = step_after(plan_.spec, cursor);
        const bool is_mate = queries_.setting().stipulation.goal.type == GoalType::mate;
        std::vector<SolutionNode> replies;
        if (next && type_of(*next) == StepType::defence) {
            replies = turns_that(false, *next, turn.ply + 1);
        } else if (!next && is_mate && turn.gives_check) {
            game().any_turn([&] {
                replies.push_back(last_turn(turn.ply + 1));
                return replies.size() > most_cited_moves;
            });
        }
        const char* plain = !next && is_mate ? " is no mate" : " fails";
        fail(cite({turn}) + (replies.empty() ? plain : " fails to " + cite(replies)));
    }

    void check_defence(const SolutionNode& turn, const StipulationCursor& cursor, bool is_last) {
        if (line_->is_refuted()) return check_refutation(turn, cursor);
        const bool is_set = found_.line.turns.size() == 1 && found_.line.turns.front().empty();
        Cursor length;
        std::vector<SolutionNode> threats;
        if (line_->is_exact && !is_set) threats = threats_before(cursor, length);
        replay_turn(game(), turn, [&] {
            if (is_last && !searcher_.after(cursor)) {
                if (cursor.most == 1) return explain_failure(turn, cursor);
                return fail(cite({turn}) + " has no answer");
            }
            if (threats.empty() || !searcher_.admits(*length)) return;
            const std::vector<SolutionNode> answers = turns_that(true, *length, 0);
            const bool all_work = std::ranges::all_of(threats, [&](const SolutionNode& threat) {
                return std::ranges::any_of(answers, [&](const SolutionNode& answer) {
                    return is_same_threat(threat, answer);
                });
            });
            if (all_work) fail(cite({turn}) + " does not parry " + cite(threats));
        });
    }

    void check_refutation(const SolutionNode& turn, const StipulationCursor& cursor) {
        std::vector<SolutionNode> refutations = turns_that(false, cursor, ply());
        if (std::ranges::count(refutations, turn.turn, &SolutionNode::turn) == 0) {
            fail(cite({turn}) + " does not refute" +
                 (refutations.empty() ? "" : ", unlike " + cite(refutations)));
        } else {
            found_.rivals.push_back({1, std::move(refutations), "another refutation: "});
        }
    }

    void check_zugzwang(const StipulationCursor& next) {
        if (type_of(next) != StepType::defence) return fail("this play has no zugzwang");
        if (game().in_check(game().turn())) return fail("a check is no zugzwang");
        Cursor length;
        const std::vector<SolutionNode> threats = threats_before(next, length);
        if (!threats.empty()) fail("it threatens " + cite(threats));
    }

    const ProblemQueries& queries_;
    Language language_;
    LineNotation notation_;
    SolvePlan plan_;
    TranspositionTable table_;
    SearchContext context_;
    Searcher searcher_;

    const WrittenLine* line_ = nullptr;
    LineFindings found_;
    std::size_t most_unsearched_ = 0;  // How many more moves may lie beyond the last step.
};

/// The turn with which the line goes on, if it starts with so many of these.
const PlayedTurn* turn_after(const std::vector<PlayedTurn>& turns, std::size_t depth,
                             const CheckedLine& line) {
    const auto end = turns.begin() + static_cast<std::ptrdiff_t>(depth);
    const bool starts_so =
        line.turns.size() > depth && std::equal(turns.begin(), end, line.turns.begin());
    return starts_so ? &line.turns[depth] : nullptr;
}

/// The rivals that no line with the same start names.
std::vector<SolutionNode> unnamed(const Rivals& rivals, const CheckedLine& own,
                                  const std::vector<LineFindings>& all) {
    std::vector<SolutionNode> turns = rivals.turns;
    for (const LineFindings& other : all) {
        const PlayedTurn* named = turn_after(own.turns, rivals.depth, other.line);
        if (named == nullptr || other.line.is_refuted != own.is_refuted) continue;
        std::erase_if(turns, [&](const SolutionNode& turn) { return turn.turn == *named; });
    }
    return turns;
}

/// Where a line's first random move is; its length if it has none.
std::size_t first_random_move(const WrittenLine& line) {
    return std::ranges::find_if(line.moves, &WrittenLine::Move::is_random) - line.moves.begin();
}

/// Checks the lines, and puts one line for each of its turns in place of a random move. That leaves
/// out the turns that other lines name, so `Bc7` must come before `B~`, and that before `~`.
class LineExpander {
public:
    LineExpander(LineChecker& checker, const ProblemQueries& queries, Language language)
        : checker_(checker), queries_(queries), notation_(queries.setting().diagram, language) {}

    void add_all(std::vector<WrittenLine> written) {
        std::ranges::stable_sort(written, {}, [](const WrittenLine& line) {
            const std::size_t index = first_random_move(line);
            if (index == line.moves.size()) return 0;
            return line.moves[index].text == "~" ? 2 : 1;
        });
        for (const WrittenLine& line : written) {
            // A line that repeats a random move, to give it another answer, names the same turns.
            const std::size_t index = first_random_move(line);
            const std::string random = index < line.moves.size() ? line.moves[index].text : "";
            add(line, random);
        }
    }

    std::vector<WrittenLine> lines;
    std::vector<LineFindings> findings;

private:
    void add(const WrittenLine& line, const std::string& random) {
        constexpr std::size_t most_lines = 100'000;
        if (queries_.limits().has_run_out()) throw Stopped{};
        if (lines.size() == most_lines)
            throw InputError("the play is past the limit of 100,000 lines", line.place);
        LineFindings found = checker_.check(line);
        if (found.random_turns.empty() || !found.line.fault.empty()) {
            lines.push_back(line);
            findings.push_back(std::move(found));
            randoms_.push_back(random);
            return;
        }
        for (const PlayedTurn& turn : found.random_turns) {
            if (is_named(found.line, turn, random)) continue;
            WrittenLine named = line;
            named.moves[first_random_move(line)].text = notation_.turn(turn);
            add(named, random);
        }
    }

    [[nodiscard]] bool is_named(const CheckedLine& start, const PlayedTurn& turn,
                                const std::string& random) const {
        for (std::size_t index = 0; index < findings.size(); ++index) {
            const PlayedTurn* next =
                turn_after(start.turns, start.turns.size(), findings[index].line);
            if (randoms_[index] != random && next != nullptr && *next == turn) return true;
        }
        return false;
    }

    LineChecker& checker_;
    const ProblemQueries& queries_;
    Notation notation_;
    std::vector<std::string> randoms_;  // For each line, the random move that it comes from.
};

}  // namespace

std::vector<CheckedLine> check_lines(ProblemQueries& queries, const Intention& intention,
                                     Language language) try {
    std::vector<WrittenLine> written = read_lines(intention);
    if (written.empty() || !queries.rules()->die.empty()) return {};
    // Its numbers start again, so that the series would pass for a second line.
    const auto goes_on = [](const WrittenLine& line) { return line.moves.size() > 1; };
    if (has_introduction(queries.setting().stipulation) &&
        (written.size() > intention.lines.size() || std::ranges::any_of(written, goes_on))) {
        throw InputError("a series with an introduction takes no line, only its first move",
                         written.front().place);
    }
    LineChecker checker(queries, language);
    if (!checker.can_start()) return {};
    LineExpander expander(checker, queries, language);
    expander.add_all(std::move(written));
    const std::vector<WrittenLine>& lines = expander.lines;
    const std::vector<LineFindings>& all = expander.findings;
    std::vector<CheckedLine> checked;
    for (std::size_t index = 0; index < all.size(); ++index) {
        if (queries.limits().has_run_out()) throw Stopped{};
        CheckedLine& line = checked.emplace_back(all[index].line);
        // After `Intended`, a try may have as many refutations as the options allow.
        line.is_refuted = line.is_refuted && lines[index].is_exact;
        for (const Rivals& rivals : all[index].rivals) {
            if (!line.fault.empty() || !lines[index].is_exact) break;
            const std::vector<SolutionNode> others = unnamed(rivals, all[index].line, all);
            if (!others.empty()) line.fault = "there is " + (rivals.noun + checker.cite(others));
        }
        if (!line.fault.empty()) line.fault = "in " + lines[index].text() + ", " + line.fault;
    }
    return checked;
} catch (const Stopped&) {
    queries.note_stop();
    return {};
}

}  // namespace dawson
