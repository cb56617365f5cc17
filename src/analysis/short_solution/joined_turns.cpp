#include "analysis/short_solution/joined_turns.hpp"

#include <algorithm>
#include <cstddef>
#include <string_view>
#include <unordered_map>

namespace dawson {
namespace {

using TurnGroup = std::vector<const TurnText*>;

bool is_defenders(const SolutionNode& node) {
    return node.role == TurnRole::defence || node.role == TurnRole::refutation;
}

Square departure_of(const SolutionNode& node) {
    return node.turn.size() == 1 ? node.turn[0].from : no_square;
}

std::vector<TurnGroup> groups_by_sequel(const std::vector<TurnText>& turns) {
    std::vector<TurnGroup> groups;
    std::unordered_map<std::string_view, std::size_t> indices;
    for (const TurnText& turn : turns) {
        const std::size_t index = indices.emplace(turn.sequel, groups.size()).first->second;
        if (index == groups.size()) groups.emplace_back();
        groups[index].push_back(&turn);
    }
    return groups;
}

class TurnJoiner {
public:
    TurnJoiner(const std::vector<SolutionNode>& siblings, const PositionNotation& notation)
        : siblings_(siblings), notation_(notation) {}

    /// Whether the turn is one of those that the random move of its man stands for.
    [[nodiscard]] bool is_random(const TurnText& turn, const TurnGroup& group) const {
        const Square from = departure_of(*turn.node);
        if (from == no_square || !is_defenders(*turn.node)) return false;
        const std::size_t legal = notation_.move_count_from(from);
        if (legal < 2 || turn.node->turn[0].man.kind() == Kind::pawn) return false;
        const auto shown = std::ranges::count_if(siblings_, [&](const SolutionNode& other) {
            return is_defenders(other) && departure_of(other) == from;
        });
        const auto alike = std::ranges::count_if(group, [&](const TurnText* other) {
            return departure_of(*other->node) == from && other->signs == turn.signs;
        });
        return static_cast<std::size_t>(shown) == legal && 2 * alike > shown;
    }

    [[nodiscard]] std::string text_of(const TurnGroup& group) const {
        const TurnText& first = *group.front();
        if (has_every_move(group)) return '~' + first.signs + first.sequel;
        std::vector<std::string> random_moves;
        std::string text;
        for (const TurnText* turn : group) {
            if (!is_random(*turn, group)) continue;
            const std::string move = notation_.random_move(turn->node->turn[0]) + turn->signs;
            if (std::ranges::count(random_moves, move) == 0) random_moves.push_back(move);
        }
        for (const std::string& move : random_moves) text += '/' + move;
        // Pawn moves come first, since `Ka5/c4` looks like two moves of the king.
        std::string pawn_moves;
        for (const TurnText* turn : group) {
            if (is_random(*turn, group)) continue;
            const PlayedTurn& played = turn->node->turn;
            const bool is_pawn = !played.empty() && played[0].man.kind() == Kind::pawn;
            (is_pawn ? pawn_moves : text) += '/' + turn->move + turn->signs;
        }
        return (pawn_moves + text).substr(1) + first.sequel;
    }

    /// Whether `later` has a correction of a man whose random move is in `earlier`.
    [[nodiscard]] bool corrects(const TurnGroup& later, const TurnGroup& earlier) const {
        return std::ranges::any_of(earlier, [&](const TurnText* random) {
            const auto has_same_man = [&](const TurnText* turn) {
                return departure_of(*turn->node) == departure_of(*random->node);
            };
            return std::ranges::any_of(later, has_same_man) && is_random(*random, earlier);
        });
    }

private:
    [[nodiscard]] bool has_every_move(const TurnGroup& group) const {
        const TurnText& first = *group.front();
        const auto has_other_man = [&](const TurnText* turn) {
            return departure_of(*turn->node) != departure_of(*first.node);
        };
        const auto has_other_signs = [&](const TurnText* turn) {
            return turn->signs != first.signs;
        };
        return is_defenders(*first.node) && group.size() > 3 &&
               group.size() == notation_.move_count() &&
               std::ranges::any_of(group, has_other_man) &&
               std::ranges::none_of(group, has_other_signs);
    }

    const std::vector<SolutionNode>& siblings_;
    const PositionNotation& notation_;
};

}  // namespace

std::vector<std::string> joined_turns(const std::vector<TurnText>& turns,
                                      const std::vector<SolutionNode>& siblings,
                                      const PositionNotation& notation) {
    const TurnJoiner joiner(siblings, notation);
    std::vector<TurnGroup> groups = groups_by_sequel(turns);
    std::vector<std::string> texts;
    const auto write = [&](TurnGroup& group) {
        texts.push_back(joiner.text_of(group));
        group.clear();
    };
    for (auto group = groups.begin(); group != groups.end(); ++group) {
        if (group->empty()) continue;
        for (auto other = group + 1; notation.move_count() > 0 && other != groups.end(); ++other) {
            if (joiner.corrects(*group, *other)) write(*other);
        }
        write(*group);
    }
    return texts;
}

}  // namespace dawson
