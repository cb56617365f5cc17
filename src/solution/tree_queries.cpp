#include "solution/tree_queries.hpp"

#include <algorithm>
#include <iterator>

namespace dawson {
namespace {

bool is_minor_line(const SolutionNode& queen, const SolutionNode& other) {
    if (queen.next.size() != 1 || other.next.size() != 1) return is_minor_dual(queen, other);
    return queen.turn == other.turn && is_minor_line(queen.next[0], other.next[0]);
}

}  // namespace

SolutionNode without_play(const SolutionNode& node) {
    return {node.turn,     node.side,  node.role,       node.ply, node.gives_check,
            node.zugzwang, node.goals, node.win_length, {}};
}

std::vector<const SolutionNode*> main_line_of(const SolutionNode& line) {
    std::vector<const SolutionNode*> trunk{&line};
    while (trunk.back()->next.size() == 1) trunk.push_back(trunk.back()->next.data());
    return trunk;
}

std::vector<const SolutionNode*> first_turns_of(const SolutionNode& solution) {
    if (solution.role != TurnRole::given) return {&solution};
    const std::vector<const SolutionNode*> helps = children_in_role(solution, TurnRole::help);
    return helps.empty() ? children_in_role(solution, TurnRole::continuation) : helps;
}

int last_ply(const SolutionNode& node) {
    int ply = node.ply;
    for (const SolutionNode& next : node.next) ply = std::max(ply, last_ply(next));
    return ply;
}

std::vector<const SolutionNode*> children_in_role(const SolutionNode& node, TurnRole role) {
    std::vector<const SolutionNode*> found;
    for (const SolutionNode& next : node.next) {
        if (next.role == role) found.push_back(&next);
    }
    return found;
}

bool any_node(const SolutionNode& node, FunctionRef<bool(const SolutionNode&)> test) {
    return test(node) ||
           std::any_of(node.next.begin(), node.next.end(),
                       [&](const SolutionNode& next) { return any_node(next, test); });
}

Kind promotion_of(const PlayedMove& move) {
    if (move.man.kind() != Kind::pawn) return Kind::none;
    for (const Effect& effect : move.effects) {
        if (effect.shown == EffectStyle::attached && effect.before.kind() == Kind::pawn &&
            effect.after.kind() != Kind::pawn) {
            return effect.after.kind();
        }
    }
    return Kind::none;
}

bool is_minor_dual(const SolutionNode& queen, const SolutionNode& other) {
    if (!queen.next.empty() || !other.next.empty() || !queen.reaches_goal() ||
        !other.reaches_goal())
        return false;
    if (queen.turn.empty() || queen.turn.size() != other.turn.size()) return false;
    const PlayedMove& one = queen.turn.back();
    const PlayedMove& two = other.turn.back();
    const Kind lesser = promotion_of(two);
    return promotion_of(one) == Kind::queen && (lesser == Kind::rook || lesser == Kind::bishop) &&
           one.from == two.from && one.to == two.to &&
           std::equal(queen.turn.begin(), queen.turn.end() - 1, other.turn.begin());
}

void drop_minor_duals(std::vector<SolutionNode>& lines) {
    // The promotions of one move are neighbours, and the queen comes first.
    std::vector<SolutionNode> kept;
    std::size_t last_queen = lines.size();
    for (SolutionNode& line : lines) {
        if (last_queen < kept.size() && is_minor_line(kept[last_queen], line)) continue;
        const PlayedTurn& last = main_line_of(line).back()->turn;
        if (!last.empty() && promotion_of(last.back()) == Kind::queen) last_queen = kept.size();
        kept.push_back(std::move(line));
    }
    lines = std::move(kept);
}

std::vector<SolutionNode> take_plays(SolutionTree& tree, PhaseType type) {
    std::vector<SolutionNode> plays;
    for (SolutionTree::Part& part : tree.parts) {
        if (part.phase.type != type) continue;
        std::move(part.plays.begin(), part.plays.end(), std::back_inserter(plays));
        part.plays.clear();
    }
    return plays;
}

}  // namespace dawson
