#include "solver/report/tree_walker.hpp"

#include <algorithm>

namespace dawson {

bool Walker::any_turn(const StipulationCursor& cursor,
                      FunctionRef<bool(const Turn&, bool works)> visit) {
    const std::vector<Turn> turns = turns_of(searcher(), cursor);
    Round round(staff_, cursor, turns);
    for (std::size_t index = 0; index < turns.size(); ++index) {
        if (visit(turns[index], round.works(index))) return true;
    }
    return false;
}

bool Walker::any_working_turn(const StipulationCursor& cursor, FunctionRef<bool()> visit) {
    return any_turn(cursor,
                    [&](const Turn& turn, bool works) { return works && playing(turn, visit); });
}

StipulationCursor Walker::shortest(const StipulationCursor& cursor, bool is_made) {
    int length = std::max(cursor.least, 1);
    length += (cursor.most - length) % 2;
    for (; length < cursor.most; length += 2) {
        if (Round(staff_, cursor.within(length), is_made).works(0)) return cursor.within(length);
    }
    return cursor;
}

NodeId Walker::end_reached(const StipulationCursor& cursor) {
    if (!cursor.may_end()) return no_node;
    const std::vector<NodeId>& ends = spec().step(cursor).ends;
    const auto found =
        std::find_if(ends.begin(), ends.end(), [&](NodeId end) { return searcher().holds(end); });
    return found == ends.end() ? no_node : *found;
}

SolutionNode Walker::last_turn(TurnRole role, int ply) {
    SolutionNode node;
    node.side = opponent(game().turn());
    node.role = role;
    node.ply = ply;
    if (!describes_) return node;
    if (game().last_move() != nullptr) node.turn = game().describe_last_turn();
    node.gives_check = game().in_check(game().turn());
    return node;
}

SolutionNode Walker::describe(const Turn& turn, TurnRole role, int ply) {
    SolutionNode node;
    playing(turn, [&] {
        node = last_turn(role, ply);
        return true;
    });
    return node;
}

}  // namespace dawson
