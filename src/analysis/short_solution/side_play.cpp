#include "analysis/short_solution/side_play.hpp"

#include <utility>

#include "notation/intended/intention.hpp"
#include "solution/far_stop_groups.hpp"

namespace dawson {
namespace {

std::vector<SolutionNode> with_far_stops_grouped(std::vector<SolutionNode> plays,
                                                 const ProblemQueries& queries) {
    SolutionTree tree;
    FarStopGroups groups(queries.setting().diagram.board, tree);
    groups.entry().begin_phase({.as_lines = !queries.is_battle()});
    for (SolutionNode& play : plays) groups.entry().take(std::move(play));
    groups.entry().end_phase();
    return std::move(tree.parts.front().plays);
}

}  // namespace

int side_count(const Setting& setting) {
    return setting.options.duplex && !setting.options.half_duplex ? 2 : 1;
}

SidePlay::SidePlay(SolverCache& solver_cache, const Twin& twin, int side,
                   const SearchLimits& limits)
    : twin_(twin), queries_(solver_cache, one_side_of(twin.setting, side > 0), limits) {}

void SidePlay::for_each_solution(std::uint64_t most, ProblemQueries::Visit visit) {
    CallbackSink sink(visit);
    FarStopGroups groups(twin_.setting.diagram.board, sink);
    SolutionSink& solutions = groups.entry();
    solutions.begin_phase({.as_lines = !queries_.is_battle()});
    std::vector<SolutionNode> keys;
    std::uint64_t seen = 0;
    // One more shows whether there are more.
    const std::uint64_t wanted = most == Solver::no_limit ? most : most + 1;
    outcome_ = queries_.for_each_solution(wanted, [&](const SolutionNode& solution) {
        if (++seen > most) return;
        const bool is_key = solution.role == TurnRole::key || solution.role == TurnRole::given;
        if (is_key && queries_.is_battle()) return keys.push_back(solution);
        solutions.take(solution);
    });
    outcome_.cut_short = outcome_.cut_short || seen > most;
    if (keys.empty() && queries_.is_battle() && queries_.setting().options.post_key_play) {
        keys.push_back({.role = TurnRole::given});
    }
    for (const SolutionNode& key : keys) {
        solutions.take(queries_.was_stopped() ? key : queries_.with_variations(key));
    }
    solutions.end_phase();
}

std::vector<SolutionNode> SidePlay::set_play() {
    const Setting& setting = twin_.setting;
    if (!setting.options.set_play && !setting.stipulation.has_set_play) return {};
    return with_far_stops_grouped(queries_.set_play(), queries_);
}

std::vector<SolutionNode> SidePlay::tries() {
    const Setting& setting = twin_.setting;
    const bool is_wanted = setting.options.tries || setting.options.defences.value_or(0) > 0 ||
                           setting.stipulation.tries > 0 ||
                           !with_first_moves(twin_.intention, setting).tries.empty();
    if (!is_wanted) return {};
    return with_far_stops_grouped(queries_.tries(true), queries_);
}

Outcome SidePlay::outcome() const {
    Outcome all = outcome_;
    all.nodes = queries_.nodes();
    all.stopped = queries_.was_stopped();
    return all;
}

void add_outcome(Outcome& total, const Outcome& part) {
    total.solutions += part.solutions;
    total.nodes += part.nodes;
    total.stopped = total.stopped || part.stopped;
    total.cut_short = total.cut_short || part.cut_short;
    total.undecided = total.undecided || part.undecided;
    if (!part.undecided_reason.empty()) total.undecided_reason = part.undecided_reason;
    total.narrowed = total.narrowed || part.narrowed;
    total.used_bitboards = part.used_bitboards;
    total.used_strategies = total.used_strategies || part.used_strategies;
}

}  // namespace dawson
