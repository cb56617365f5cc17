#include "analysis/problem_queries.hpp"

#include <algorithm>
#include <limits>
#include <utility>

#include "conditions/make_rules.hpp"
#include "solution/tree_queries.hpp"

namespace dawson {
namespace {

std::optional<SolutionNode> play_of(SolutionTree& tree, const PlayedTurn& first) {
    for (SolutionNode& play : take_plays(tree, PhaseType::play)) {
        if (play.turn == first) return std::move(play);
    }
    return std::nullopt;
}

}  // namespace

std::shared_ptr<const Rules> SolverCache::rules_for(const Setting& setting) {
    std::shared_ptr<const Rules> rules =
        make_rules(setting, stipulation_needs(setting), move_tables_);
    move_tables_ = rules->move_tables;
    return rules;
}

SolverCache& SolverCache::spare() {
    if (!spare_) {
        Resources small = resources_;
        small.hash_bytes /= 8;
        spare_ = std::make_unique<SolverCache>(small);
    }
    return *spare_;
}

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

Outcome ProblemQueries::note(const Outcome& outcome) {
    was_stopped_ = was_stopped_ || outcome.stopped;
    nodes_ += outcome.nodes;
    return outcome;
}

std::vector<SolutionNode> ProblemQueries::list(const Setting& setting, std::uint64_t wanted,
                                               Outcome& outcome) {
    const std::optional<int> allowed = setting.options.max_solutions;
    const std::uint64_t most = allowed ? std::max(*allowed, 1) : Solver::no_limit;
    SearchLimits noting = limits_;
    noting.progress = [this](const Progress& progress) {
        progress_ = progress;
        if (limits_.progress) limits_.progress(progress);
    };
    for (std::uint64_t limit = std::min(wanted, most);;) {
        SolutionTree tree;
        outcome = note(solver_cache_.solver.list(setting, rules_, tree, limit, noting));
        std::vector<SolutionNode> found = take_plays(tree, PhaseType::play);
        if (is_battle()) return found;
        drop_minor_duals(found);
        if (found.size() >= wanted || outcome.solutions < limit || limit == most) return found;
        // Minor duals used up the limit, and a line has two of them at most.
        limit = std::min(3 * limit, most);
    }
}

std::vector<SolutionNode> ProblemQueries::solutions(std::uint64_t wanted, Outcome& outcome) {
    return list(setting_, wanted, outcome);
}

std::vector<SolutionNode> ProblemQueries::shorter_solutions(int moves, std::uint64_t wanted) {
    const Stipulation& stipulation = setting_.stipulation;
    if (stipulation.is_unlimited()) return {};
    // A line is short in any of its parts, as in the introduction of a series.
    for (std::size_t id = stipulation.graph.size(); id-- > 0;) {
        const Node& node = stipulation.graph[id];
        const int least = std::max(node.branch.least, setting_.options.white_to_play ? 2 : 1);
        if (node.type == NodeType::branch && node.branch.most - 2 * moves >= least) {
            Setting shorter = setting_;
            shorter.stipulation.graph[id].branch.most -= 2 * moves;
            Outcome outcome;
            std::vector<SolutionNode> found = list(shorter, wanted, outcome);
            if (!found.empty()) return found;
        }
        if (is_battle()) break;
    }
    return {};
}

SolutionTree ProblemQueries::examine(const Options& options, const PlayedTurn& first) {
    Setting asked = setting_;
    asked.options = options;
    SolutionTree tree;
    note(solver_cache_.solver.solve_first_turn(asked, rules_, first, tree, limits_));
    return tree;
}

std::optional<SolutionNode> ProblemQueries::examine_first_turn(const PlayedTurn& first) {
    Options options = setting_.options;
    options.defences = std::numeric_limits<int>::max();
    SolutionTree tree = examine(options, first);
    return play_of(tree, first);
}

SolutionNode ProblemQueries::with_variations(const SolutionNode& key) {
    Options options = setting_.options;
    options.variations = options.no_short_variations = true;
    SolutionTree tree = examine(options, key.turn);
    return play_of(tree, key.turn).value_or(key);
}

std::vector<SolutionNode> ProblemQueries::set_play() {
    Options options = setting_.options;
    options.set_play = options.no_short_variations = true;
    options.null_moves = false;

    SolutionTree tree = examine(options, {});
    return take_plays(tree, PhaseType::set_play);
}

std::vector<SolutionNode> ProblemQueries::tries(bool variations) {
    if (!is_battle()) return {};
    Setting asked = setting_;
    asked.options.tries = true;
    asked.options.variations = asked.options.no_short_variations = variations;
    SolutionTree tree;
    note(solver_cache_.solver.solve(asked, rules_, tree, limits_));
    std::vector<SolutionNode> plays = take_plays(tree, PhaseType::play);
    std::erase_if(plays, [](const SolutionNode& play) { return play.role != TurnRole::attempt; });
    return plays;
}

}  // namespace dawson
