// The part of `SolutionReporter` that reports a mate by checks.

#include <algorithm>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "mailbox/mailbox_rules.hpp"
#include "search/dispatch/branch_patterns.hpp"
#include "solver/checks/mate_finder.hpp"
#include "solver/checks/mating_play.hpp"
#include "solver/report/solution_reporter.hpp"
#include "solver/turns/first_moves.hpp"

namespace dawson {
namespace {

/// How many turns the attacker has.
int attacks_within(const SearchSpec& spec, const StipulationCursor& cursor) {
    return (cursor.most + (spec.step(cursor).type == StepType::attack ? 1 : 0)) / 2;
}

/// Builds the variations of a mate by checks.
struct MatingTree {
    MatingPlay& play;
    TreeStream& stream;
    bool has_variations;
    bool has_short_variations;

    /// The node's attack has just been played, and `length` more will mate.
    void add_defences(SolutionNode& node, int length) {
        if (length == 0 && node.gives_check) node.goals.emplace_back();
        if (length == 0 && !node.gives_check) node.goals.push_back({GoalType::win});
        if (length == 0 || !has_variations) return;
        for (const Turn& defence : play.turns()) {
            const std::optional<int> rest = play.length_after(defence, length);
            if (!rest || (*rest < length && !has_short_variations)) continue;
            add(node, defence, TurnRole::defence,
                [&](SolutionNode& child) { add_continuations(child, *rest); });
        }
    }

    void add_continuations(SolutionNode& node, int length) {
        for (const MatingPlay::Attack& attack : play.attacks(length, true)) {
            add(node, attack.turn, TurnRole::continuation, [&](SolutionNode& child) {
                if (attack.is_repeated) child.win_length = attack.length;
                if (!attack.is_repeated) add_defences(child, attack.length - 1);
            });
        }
    }

    void add(SolutionNode& node, const Turn& turn, TurnRole role, TreeStream::Fill fill) {
        play.after(turn, [&] {
            stream.add(node, play.last_turn(role, node.ply + 1), fill);
            return true;
        });
    }

    void add_refutations(SolutionNode& node, const std::vector<Turn>& refutations) {
        for (const Turn& turn : refutations) add(node, turn, TurnRole::refutation, [](auto&) {});
    }
};

SolutionNode line_as_nodes(MatingPlay& play, std::span<const Turn> turns, TurnRole role, int ply) {
    SolutionNode node;
    play.after(turns.front(), [&] {
        node = play.last_turn(role, ply);
        const bool attacks = role == TurnRole::continuation;
        if (turns.size() == 1) {
            node.goals.emplace_back();
        } else {
            node.next.push_back(line_as_nodes(play, turns.subspan(1),
                                              attacks ? TurnRole::defence : TurnRole::continuation,
                                              ply + 1));
        }
        return true;
    });
    return node;
}

}  // namespace

void SolutionReporter::solve_checks(const StipulationCursor& cursor, const PlayStart& start,
                                    int ply) {
    if (!as_and_or_spec(spec_, cursor.node) || !cursor.may_end() || spec_.narrowing.binds(cursor) ||
        picks_first_moves(options_)) {
        throw InputError(
            "a mate by checks is not 'exact', and takes no option that changes the search");
    }
    // The search is not divided, so the merge does it all.
    if (context_.store.shards() > 1) return;
    const Side attacker = *walker_.game().rules().mailbox->checking_side;
    if (walker_.game().position().royals(opponent(attacker)).empty())
        throw InputError("a mate by checks needs the defender's king");
    const bool defends = spec_.step(cursor).type == StepType::defence;
    if (defends && !walker_.game().in_check(opponent(attacker)))
        throw InputError("the defender of a mate by checks can only start in check");
    // One proof of any length needs no rule about lengths, and is complete without it.
    const bool is_free = !(wants_any_ && plan_.is_unlimited);
    MatingPlay play(
        walker_.game(), searcher_.counter(),
        {attacker, is_free, context_.resources.reference, context_.resources.hash_bytes},
        wants_any_ ? MatingPlay::Quality::any : MatingPlay::Quality::best);
    const int turns = attacks_within(spec_, cursor);
    context_.monitor.progress = {.moves = plan_.is_unlimited ? 0 : turns};
    std::optional<int> length;
    in_phase(PhaseType::play, start, [&] {
        length = play.length(turns);
        if (defends) {
            report_checked_defender(play, length, turns, ply);
        } else if (plan_.is_unlimited && length && plan_.first_turn == nullptr && !wants_any_) {
            report_checks_of_any_length(play, *length, ply);
        } else if (wants_any_ && length) {
            report_check(play, play.attacks(*length, false).front(), turns, ply);
        } else if (!wants_any_) {
            report_checks_within(play, length.has_value(), turns, ply);
        }
    });
    if (length <= 0 || level_ != ReportLevel::everything || plan_.first_turn != nullptr) return;
    as_lines_ = true;
    in_phase(PhaseType::main_line, start, [&] {
        const MatingPlay::Line line = play.main_line(*length);
        if (line.turns.empty()) return;
        sink_.take(line_as_nodes(play, line.turns,
                                 defends ? TurnRole::defence : TurnRole::continuation, ply));
    });
}

/// Returns whether the phase has all the solutions that are wanted.
bool SolutionReporter::report_check(MatingPlay& play, const MatingPlay::Attack& key, int turns,
                                    int ply) {
    MatingTree tree{play, stream_, options_.variations && level_ == ReportLevel::everything,
                    !options_.no_short_variations || wants_any_};
    play.after(key.turn, [&] {
        SolutionNode node = play.last_turn(TurnRole::key, ply);
        if (plan_.is_unlimited && !wants_any_) node.win_length = key.length;
        stream_.send(std::move(node),
                     [&](SolutionNode& sent) { tree.add_defences(sent, key.length - 1); });
        return true;
    });
    return count_solution(!plan_.is_unlimited && key.length < turns);
}

void SolutionReporter::report_checks_within(MatingPlay& play, bool has_mate, int turns, int ply) {
    const bool shows_tries = plan_.refutations > 0 && level_ == ReportLevel::everything;
    if (!has_mate && !shows_tries) return;
    const std::vector<Turn> checks = play.turns();
    Progress& progress = context_.monitor.progress;
    progress.first_moves = static_cast<int>(checks.size());
    for (const Turn& turn : checks) {
        std::optional<int> rest;
        play.after(turn, [&] {
            if (plan_.first_turn != nullptr &&
                play.last_turn(TurnRole::key, ply).turn != *plan_.first_turn) {
                return false;
            }
            rest = play.length(turns - 1);
            if (!rest && shows_tries) report_checking_try(play, turns - 1, ply);
            return true;
        });
        if (rest && report_check(play, {turn, *rest + 1}, turns, ply)) return;
        ++progress.first_moves_done;
    }
}

/// The check has just been played, and fails.
void SolutionReporter::report_checking_try(MatingPlay& play, int turns, int ply) {
    const auto most = static_cast<std::size_t>(plan_.refutations);
    const std::vector<Turn> refutations = play.refutations(turns, most);
    if (refutations.size() > most || options_.no_trivial_tries) return;
    stream_.send(play.last_turn(TurnRole::attempt, ply), [&](SolutionNode& node) {
        MatingTree{play, stream_, false, false}.add_refutations(node, refutations);
    });
}

/// The shortest keys come first. A longer one is no key if it only leads back to their main line.
void SolutionReporter::report_checks_of_any_length(MatingPlay& play, int length, int ply) {
    std::vector<Turn> others = play.turns();
    for (const MatingPlay::Attack& key : play.attacks(length, true)) {
        if (report_check(play, key, length, ply)) return;
        std::erase(others, key.turn);
    }
    play.set_apart_from(play.main_line(length));
    for (const Turn& turn : others) {
        std::optional<int> rest;
        if (!play.mates_apart(turn)) continue;
        play.after(turn, [&] { return (rest = play.length(max_moves - 1)).has_value(); });
        if (rest && report_check(play, {turn, *rest + 1}, length, ply)) return;
    }
}

void SolutionReporter::report_checked_defender(MatingPlay& play, std::optional<int> length,
                                               int turns, int ply) {
    if (length || level_ == ReportLevel::everything) {
        MatingTree tree{play, stream_, level_ == ReportLevel::everything,
                        !options_.no_short_variations};
        const SolutionNode given{.side = opponent(walker_.game().turn()),
                                 .role = TurnRole::given,
                                 .ply = ply - 1,
                                 .gives_check = true};
        stream_.send(given, [&](SolutionNode& node) {
            if (length > 0) tree.add_defences(node, *length);
            if (!length) tree.add_refutations(node, play.refutations(turns, TurnPage::capacity));
        });
    }
    if (length) count_solution(!plan_.is_unlimited && *length < turns);
}

/// Runs the complete search with a `MateFinder` beside it. Returns false, having reported nothing,
/// if that is of no use.
bool SolutionReporter::with_mate_finder(const StipulationCursor& cursor, int ply,
                                        FunctionRef<void()> search) {
    const std::optional<AndOrSpec> and_or = as_and_or_spec(spec_, cursor.node);
    if (!wants_any_ || !walker_.game().rules().mailbox || context_.resources.reference || !and_or ||
        !cursor.may_end() || spec_.narrowing.binds(cursor) || picks_first_moves(options_) ||
        plan_.first_turn != nullptr || context_.store.shards() > 1 || options_.null_moves) {
        return false;
    }
    const bool seeks_win = and_or->form == AndOrSpec::Form::win;
    const bool seeks_mate =
        and_or->form == AndOrSpec::Form::direct && and_or->goal.type == GoalType::mate;
    if (!seeks_mate && !seeks_win) return false;
    const GeneralGame start = walker_.game();
    const auto lacks_king = [&](Side side) { return start.position().royals(side).empty(); };
    if (lacks_king(opponent(start.turn())) ||
        (lacks_king(start.turn()) && start.rules().mailbox->spec.worth != nullptr)) {
        return false;
    }
    const int turns = attacks_within(spec_, cursor);
    LimitMonitor& monitor = context_.monitor;
    MateFinder finder(start, turns, seeks_win, context_.resources.hash_bytes / 8 * 7, monitor);
    if (!finder.catch_up(0)) {
        if (finder.has_given_up()) return false;
        monitor.side_search = &finder;
        try {
            search();
            return true;
        } catch (const Stopped&) {
            if (outcome_.solutions > 0 || !finder.length()) throw;
        }
        monitor.side_search = nullptr;
        searcher_.set_game(start);
    }
    if (!finder.length()) throw Stopped{};
    report_check(finder.play(), finder.play().attacks(*finder.length(), false).front(), turns, ply);
    return true;
}

}  // namespace dawson
