#include "analysis/problem_queries.hpp"

#include <algorithm>
#include <limits>
#include <utility>

#include "analysis/duals.hpp"
#include "solution/tree_queries.hpp"

namespace dawson {
namespace {

void keep_longest_line(SolutionNode& node) {
    if (node.next.empty()) return;
    SolutionNode longest = std::move(*std::ranges::max_element(node.next, {}, last_ply));
    keep_longest_line(longest);
    node.next = std::vector<SolutionNode>(1);
    node.next.front() = std::move(longest);
}

/// Keeps the play of one type of phase, and prunes what follows a dual in a tree that is so large
/// that it comes node by node.
class PhaseCollector : public SolutionSink {
public:
    explicit PhaseCollector(PhaseType wanted) : wanted_(wanted) {}

    void begin_phase(const PlayPhase& phase) override { is_wanted_ = phase.type == wanted_; }
    void take(SolutionNode play) override {
        if (is_wanted_) plays.push_back(std::move(play));
    }

    [[nodiscard]] bool takes_nodes() const override { return true; }
    void enter(const SolutionNode& node, bool /*has_threat*/) override {
        path_.push_back(without_play(node));
    }
    void leave() override {
        SolutionNode node = std::move(path_.back());
        path_.pop_back();
        if (continuations_of(node).size() > 1) std::ranges::for_each(node.next, keep_longest_line);
        if (path_.empty()) return take(std::move(node));
        path_.back().next.push_back(std::move(node));
    }

    std::vector<SolutionNode> plays;

private:
    PhaseType wanted_;
    bool is_wanted_ = false;
    std::vector<SolutionNode> path_;
};

}  // namespace

Setting one_side_of(const Setting& setting, bool second_side) {
    Setting side = setting;
    Options& options = side.options;
    options.half_duplex = options.half_duplex || second_side;
    options.duplex = options.set_play = options.tries = options.variations = false;
    options.no_threat = options.no_short_variations = options.no_trivial_tries = false;
    options.move_numbers = false;
    side.stipulation.has_set_play = false;
    return side;
}

ProblemQueries::ProblemQueries(SolverCache& solver_cache, Setting setting,
                               const SearchLimits& limits)
    : solver_cache_(solver_cache),
      setting_(std::move(setting)),
      limits_(limits),
      rules_(solver_cache.rules_for(setting_)) {}

Outcome ProblemQueries::record(const Outcome& outcome) {
    was_stopped_ = was_stopped_ || outcome.stopped;
    was_undecided_ = was_undecided_ || outcome.undecided;
    nodes_ += outcome.nodes;
    return outcome;
}

Outcome ProblemQueries::list(const Setting& setting, std::uint64_t wanted, Visit visit) {
    const std::optional<int> allowed = setting.options.max_solutions;
    const std::uint64_t most = allowed ? std::max(*allowed, 1) : Solver::no_limit;
    SearchLimits limits = limits_;
    limits.progress = [this](const Progress& progress) {
        progress_ = progress;
        if (limits_.progress) limits_.progress(progress);
    };
    limits.is_intended = is_intended_;
    MinorDualFilter minor_duals;
    std::uint64_t visited = 0;
    std::uint64_t known = 0;
    for (std::uint64_t limit = std::min(wanted, most);;) {
        // The solver's order is fixed, so a repeated search starts with the solutions that are
        // known.
        std::uint64_t seen = 0;
        CallbackSink sink([&](const SolutionNode& play) {
            if (++seen <= known || (!is_battle() && minor_duals.repeats_queen_line(play))) return;
            ++visited;
            visit(play);
        });
        const Outcome outcome =
            record(solver_cache_.solver.list(setting, rules_, sink, limit, limits));
        if (visited >= wanted || outcome.solutions < limit || limit == most) return outcome;
        // Minor duals used up the limit, and a line has two of them at most.
        limit = std::min(3 * limit, most);
        known = seen;
    }
}

Outcome ProblemQueries::for_each_solution(std::uint64_t wanted, Visit visit) {
    return list(setting_, wanted, visit);
}

std::vector<SolutionNode> ProblemQueries::solutions(std::uint64_t wanted, Outcome& outcome) {
    std::vector<SolutionNode> found;
    outcome = list(setting_, wanted, [&](const SolutionNode& one) { found.push_back(one); });
    return found;
}

bool ProblemQueries::for_each_shorter_solution(int moves, std::uint64_t wanted, Visit visit) {
    const Stipulation& stipulation = setting_.stipulation;
    if (stipulation.is_unlimited()) return false;
    // A line may be short in any of its parts, as in the introduction of a series.
    for (std::size_t id = stipulation.graph.size(); id-- > 0;) {
        const Node& node = stipulation.graph[id];
        const int least = std::max(node.branch.least, setting_.options.white_to_play ? 2 : 1);
        if (node.type == NodeType::branch && node.branch.most - 2 * moves >= least) {
            Setting shorter = setting_;
            shorter.stipulation.graph[id].branch.most -= 2 * moves;
            if (list(shorter, wanted, visit).solutions > 0) return true;
        }
        if (is_battle()) break;
    }
    return false;
}

std::vector<SolutionNode> ProblemQueries::solve(const Options& options, PhaseType phase,
                                                const PlayedTurn* first) {
    Setting asked = setting_;
    asked.options = options;
    PhaseCollector collector(phase);
    Solver& solver = solver_cache_.solver;
    const Outcome outcome =
        record(first != nullptr ? solver.solve_first_turn(asked, rules_, *first, collector, limits_)
                                : solver.solve(asked, rules_, collector, limits_));
    // A tree that came node by node may have been cut off.
    if (outcome.stopped && !collector.plays.empty()) collector.plays.pop_back();
    return std::move(collector.plays);
}

std::optional<SolutionNode> ProblemQueries::play_after(const Options& options,
                                                       const PlayedTurn& first) {
    for (SolutionNode& play : solve(options, PhaseType::play, &first)) {
        if (play.turn == first) return std::move(play);
    }
    return std::nullopt;
}

// A bare `win` has no length, so the solver shows neither refutations nor set play nor tries of it.

std::optional<SolutionNode> ProblemQueries::examine_first_turn(const PlayedTurn& first) {
    Options options = setting_.options;
    if (!setting_.stipulation.is_unlimited()) options.defences = std::numeric_limits<int>::max();
    return play_after(options, first);
}

SolutionNode ProblemQueries::with_variations(const SolutionNode& key) {
    Options options = setting_.options;
    options.variations = options.no_short_variations = true;
    return play_after(options, key.turn).value_or(key);
}

std::vector<SolutionNode> ProblemQueries::set_play(int most_lines) {
    if (setting_.stipulation.is_unlimited()) return {};
    Options options = setting_.options;
    options.set_play = options.no_short_variations = true;
    options.null_moves = false;
    options.max_solutions = std::min(options.max_solutions.value_or(most_lines), most_lines);
    const PlayedTurn no_actual_play;
    return solve(options, PhaseType::set_play, &no_actual_play);
}

std::vector<SolutionNode> ProblemQueries::tries(bool variations) {
    if (!is_battle() || setting_.stipulation.is_unlimited()) return {};
    Options options = setting_.options;
    options.tries = true;
    options.variations = options.no_short_variations = variations;
    std::vector<SolutionNode> plays = solve(options, PhaseType::play, nullptr);
    std::erase_if(plays, [](const SolutionNode& play) { return play.role != TurnRole::attempt; });
    return plays;
}

}  // namespace dawson
