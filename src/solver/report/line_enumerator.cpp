#include "solver/report/line_enumerator.hpp"

#include <cstdint>
#include <utility>

namespace dawson {
namespace {

bool is_series(const Branch& branch) {
    return branch.steps[1].type == StepType::idle || branch.steps[1].parries;
}

}  // namespace

bool LineEnumerator::after_turn(const StipulationCursor& cursor, int ply) {
    // Unlike help play, the attack of a parry series is searched at all lengths together.
    const bool was_short = is_short_;
    if (spec_.step(cursor).type == StepType::attack && path_.empty())
        is_short_ = is_short_ || walker_.shortest_after(cursor).most < cursor.most;
    path_.push_back(walker_.last_turn(TurnRole::help, ply));
    const bool enough = after(cursor, ply);
    path_.pop_back();
    is_short_ = was_short;
    return enough;
}

bool LineEnumerator::after(const StipulationCursor& cursor, int ply) {
    const NodeId end = walker_.end_reached(cursor);
    return end == no_node ? from_step(cursor.next(), ply + 1) : from_end(end, cursor, ply);
}

bool LineEnumerator::from_step(const StipulationCursor& cursor, int ply) {
    if (tally_ == nullptr) return list_from_step(cursor, ply);
    // A null move may not follow another, and the position's key does not tell of that.
    const bool has_moved = walker_.game().last_move() != nullptr;
    const std::uint64_t step =
        std::uint64_t{cursor.node} << 2 | cursor.step << 1 | (has_moved ? 1 : 0);
    const Key lengths = key_of(key_of(step, cursor.least).low, cursor.most);
    tally_->add_from(walker_.game().key() ^ lengths, [&] { list_from_step(cursor, ply); });
    return false;
}

bool LineEnumerator::list_from_step(const StipulationCursor& cursor, int ply) {
    if (searcher_.is_idle(cursor))
        return searcher_.handing_over([&] { return after(cursor, ply); });
    const StepType type = spec_.step(cursor).type;
    if (type == StepType::defence &&
        (cursor.most == 1 || list_turns(searcher_, cursor).turns.size() > 1)) {
        if (tally_ != nullptr) return take_({}, is_short_);
        SolutionNode last = last_of_path(ply - 1);
        variations_.add_step(last, cursor, ply);
        return finish({std::move(last)});
    }
    const StipulationCursor used =
        type == StepType::attack ? walker_.shortest_before(cursor) : cursor;
    const bool was_short = std::exchange(is_short_, is_short_ || used.most < cursor.most);
    const bool enough = walker_.any_working_turn(used, [&] { return after_turn(used, ply); });
    is_short_ = was_short;
    return enough;
}

bool LineEnumerator::from_end(NodeId end, const StipulationCursor& cursor, int ply) {
    const Node& node = spec_.graph[end];
    if (node.type == NodeType::disjunction) {
        return from_end(node.operands[walker_.holds(node.operands[0]) ? 0 : 1], cursor, ply);
    }
    if (node.type == NodeType::conjunction &&
        spec_.graph[leftmost(spec_.graph, node.operands[1])].type == NodeType::goal &&
        spec_.graph[node.operands[0]].type == NodeType::branch) {
        return from_end(node.operands[0], cursor, ply);
    }
    if (node.type != NodeType::branch || node.branch.hidden) {
        if (tally_ != nullptr) return take_({}, is_short_);
        std::vector<SolutionNode> lasts;
        add_endings(end, ply, lasts);
        return finish(std::move(lasts));
    }
    // The numbers start again after an introduction, and before more than one move of each side.
    const bool joins_series = is_series(spec_.branch(cursor.node)) && is_series(node.branch);
    const bool introduced = node.branch.most > (joins_series ? 1 : 2) && !path_.empty();
    if (!node.branch.other_side_starts) return from_branch(end, introduced ? 0 : ply + 1);
    return searcher_.handing_over([&] { return from_branch(end, introduced ? 0 : ply + 2); });
}

bool LineEnumerator::from_branch(NodeId id, int ply) {
    const bool was_short = is_short_;
    const bool enough = spec_.any_start(id, [&](const StipulationCursor& cursor) {
        is_short_ = was_short || cursor.most < spec_.branch(id).most;
        return walker_.before(cursor) && from_step(cursor, ply);
    });
    is_short_ = was_short;
    return enough;
}

/// A copy of the line's last node. It has this ply until `finish`, so that the turns added below it
/// get the right numbers after an idle step.
SolutionNode LineEnumerator::last_of_path(int ply) const {
    SolutionNode last;
    last.role = TurnRole::given;
    if (!path_.empty()) last = path_.back();
    last.ply = ply;
    return last;
}

/// A turn that has to reach two goals is written once for each.
void LineEnumerator::add_endings(NodeId end, int ply, std::vector<SolutionNode>& lasts) {
    const Node& node = spec_.graph[end];
    const auto is_goal = [&](NodeId id) { return spec_.graph[id].type == NodeType::goal; };
    if (node.type == NodeType::conjunction && is_goal(node.operands[0]) &&
        is_goal(node.operands[1])) {
        for (const NodeId operand : node.operands) add_endings(operand, ply, lasts);
    } else {
        variations_.add_holding(lasts.emplace_back(last_of_path(ply)), end);
    }
}

bool LineEnumerator::finish(std::vector<SolutionNode> lasts) {
    if (!path_.empty()) {
        for (SolutionNode& last : lasts) last.ply = path_.back().ply;
    }
    for (std::size_t index = path_.size(); index > 1; --index) {
        SolutionNode earlier = path_[index - 2];
        earlier.next = std::exchange(lasts, {});
        lasts.push_back(std::move(earlier));
    }
    if (lasts.size() == 1) return take_(std::move(lasts.front()), is_short_);
    SolutionNode group;
    group.role = TurnRole::given;
    group.next = std::move(lasts);
    return take_(std::move(group), is_short_);
}

}  // namespace dawson
