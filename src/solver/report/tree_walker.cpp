#include "solver/report/tree_walker.hpp"

#include <algorithm>
#include <cstddef>
#include <vector>

namespace dawson {

bool TreeWalker::holds(NodeId id) {
    const Node& node = spec().graph[id];
    const auto [left, right] = node.operands;
    switch (node.type) {
        case NodeType::goal: return searcher().holds(id);
        case NodeType::negation: return !holds(left);
        case NodeType::conjunction: return holds(left) && holds(right);
        case NodeType::disjunction: return holds(left) || holds(right);
        case NodeType::branch: break;
    }
    const auto starts = [&] {
        return spec().any_start(id, [&](const StipulationCursor& start) { return before(start); });
    };
    return node.branch.other_side_starts ? searcher().handing_over(starts) : starts();
}

bool TreeWalker::any_turn(const StipulationCursor& cursor,
                          FunctionRef<bool(const Turn&, bool works)> visit) {
    return any_turn_page(searcher(), cursor, [&](const TurnPage& page, std::size_t /*number*/) {
        SiblingQueries queries(context_, cursor, page.turns);
        for (std::size_t index = 0; index < page.turns.size(); ++index) {
            if (visit(page.turns[index], queries.works(index))) return true;
        }
        return false;
    });
}

bool TreeWalker::any_working_turn(const StipulationCursor& cursor, FunctionRef<bool()> visit) {
    return any_turn(cursor,
                    [&](const Turn& turn, bool works) { return works && after_turn(turn, visit); });
}

StipulationCursor TreeWalker::shortest(const StipulationCursor& cursor, bool asks_after) {
    int length = std::max(cursor.least, 1);
    length += (cursor.most - length) % 2;
    for (; length < cursor.most; length += 2) {
        if (SiblingQueries::ask_once(context_, cursor.within(length), asks_after))
            return cursor.within(length);
    }
    return cursor;
}

NodeId TreeWalker::end_reached(const StipulationCursor& cursor) {
    if (!cursor.may_end()) return no_node;
    const std::vector<NodeId>& ends = spec().step(cursor).ends;
    const auto found =
        std::find_if(ends.begin(), ends.end(), [&](NodeId end) { return holds(end); });
    return found == ends.end() ? no_node : *found;
}

SolutionNode TreeWalker::last_turn(TurnRole role, int ply) {
    SolutionNode node;
    node.side = opponent(game().turn());
    node.role = role;
    node.ply = ply;
    if (!describes_) return node;
    if (game().last_move() != nullptr) node.turn = game().describe_last_turn();
    node.gives_check = game().in_check(game().turn());
    return node;
}

SolutionNode TreeWalker::describe(const Turn& turn, TurnRole role, int ply) {
    SolutionNode node;
    after_turn(turn, [&] {
        node = last_turn(role, ply);
        return true;
    });
    return node;
}

}  // namespace dawson
