#include "solver/report/solve_plan.hpp"

#include <algorithm>
#include <utility>

#include "solver/endings/study_aim.hpp"

namespace dawson {
namespace {

/// Takes the first half-move off the branch, so that the other side starts.
void drop_first_step(Branch& branch) {
    std::swap(branch.steps[0], branch.steps[1]);
    branch.least = std::max(branch.least - 1, 0);
    --branch.most;
    branch.other_side_starts = !branch.other_side_starts;
}

bool is_plain_help(const Branch& branch) {
    return branch.steps[1].type == StepType::help && !branch.steps[1].parries;
}

/// As in Popeye, an option that means nothing for the form of play has no effect.
void apply_first_step_options(Branch& root, const Options& options) {
    const bool attacks = root.steps[0].type == StepType::attack && !root.steps[1].parries;
    if (root.other_side_starts) return;
    if ((options.white_to_play && is_plain_help(root) && root.most > 1) ||
        (options.post_key_play && attacks)) {
        drop_first_step(root);
    }
}

/// In self and reflex play, lets the attacker reach the goal itself.
void allow_direct_end(SearchSpec& spec, NodeId root, const Stipulation& stipulation) {
    const bool indirect = stipulation.ending == Ending::self ||
                          stipulation.ending == Ending::reflex ||
                          stipulation.ending == Ending::semi_reflex;
    Step& attack = spec.graph[root].branch.steps[0];
    // A traditional stipulation's goal is its first node.
    if (indirect && stipulation.form == PlayForm::battle)
        attack.ends.insert(attack.ends.begin(), {NodeId{0}});
}

void check_options(const Setting& setting, bool is_study) {
    const Options& options = setting.options;
    const auto refuse = [&](const char* cause) { throw InputError(cause, setting.place); };
    if (setting.stipulation.graph.empty()) refuse("the problem has no stipulation");
    if (options.start_move_number.size() > 1 || options.up_to_move_number.size() > 1) {
        refuse("Dawson numbers first moves only; to split a problem further, use --shard");
    }
    const bool changes_search = options.max_threat || options.non_trivial || options.max_flights ||
                                options.null_moves || !options.start_move_number.empty() ||
                                !options.up_to_move_number.empty();
    if (is_study && changes_search) refuse("a study takes no option that changes the search");
    const bool needs_length =
        options.set_play || options.post_key_play || options.tries || options.defences;
    if (setting.stipulation.is_unlimited() && !is_study && (needs_length || changes_search)) {
        refuse("with these options 'win' needs a number of moves");
    }
    if (options.white_to_play && setting.stipulation.form == PlayForm::series) {
        refuse("the option WhiteToPlay does not fit series play");
    }
    if (options.null_moves && (options.set_play || setting.stipulation.has_set_play)) {
        refuse("the options NullMoves and SetPlay exclude each other");
    }
}

/// There is no set play if only the side that starts ever moves.
bool allows_set_play(const SearchSpec& spec, NodeId root) {
    const Branch& branch = spec.branch(root);
    const std::vector<NodeId>& ends = branch.steps[0].ends;
    if (spec.graph[root].type != NodeType::branch) return false;
    if (branch.is_battle()) return branch.steps[0].type == StepType::attack;
    return (is_plain_help(branch) && branch.most > 1) ||
           std::any_of(ends.begin(), ends.end(),
                       [&](NodeId end) { return spec.graph[end].type != NodeType::goal; });
}

}  // namespace

void SolvePlan::make(const Setting& setting, const Rules* rules) {
    const Stipulation& stipulation = setting.stipulation;
    const Options& options = setting.options;
    study = rules != nullptr ? study_aim(stipulation, *rules) : stipulation.study;
    check_options(setting, study != StudyAim::none);
    spec.graph = stipulation.graph;
    root = stipulation.root();
    spec.narrowing = {root, options.max_threat, options.max_flights, options.non_trivial};
    if (stipulation.form != PlayForm::battle) spec.narrowing = {};
    spec.null_moves = options.null_moves;
    spec.final_goal.reset();
    // Under some conditions a side that is mated still has moves.
    if (options.goal_is_end && (!leaves_no_move(stipulation.goal) || !setting.conditions.empty()))
        spec.final_goal = stipulation.goal;
    if (options.quodlibet) allow_direct_end(spec, root, stipulation);
    is_structured = stipulation.structured;
    is_help = stipulation.form == PlayForm::help;
    is_unlimited = stipulation.is_unlimited();

    refutations = options.defences.value_or(options.tries ? 1 : 0);

    Branch& branch = spec.graph[root].branch;
    if (!stipulation.a_to_b) apply_first_step_options(branch, options);
    set_play = (options.set_play || stipulation.has_set_play) && !is_unlimited &&
               allows_set_play(spec, root);
    const bool other_side_starts = std::exchange(branch.other_side_starts, false);
    early_end = no_node;
    for (const NodeId end : branch.steps[1].ends) {
        const bool may_end = branch.least == 0 && (other_side_starts || !branch.is_battle());
        if (may_end && spec.graph[leftmost(spec.graph, end)].type == NodeType::branch)
            early_end = end;
    }
    const auto start_of = [&](Side first) {
        return PlayStart{first, other_side_starts ? opponent(first) : first};
    };
    Side first = stipulation.a_to_b && options.white_to_play ? Side::white : stipulation.first_side;
    if (setting.side_to_move) first = start_of(*setting.side_to_move).mover;
    starts.clear();
    if (!options.half_duplex) starts.push_back(start_of(first));
    if (options.half_duplex || options.duplex) starts.push_back(start_of(opponent(first)));
}

}  // namespace dawson
