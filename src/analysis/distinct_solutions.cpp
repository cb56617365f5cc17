#include "analysis/distinct_solutions.hpp"

#include <algorithm>

#include "solution/tree_queries.hpp"

namespace dawson {
namespace {

enum SignaturePart : std::uint8_t { all_moves, first_turn, later_turns, other_men };

Key extended(const Key& key, std::uint64_t value) {
    return key_of(key.low, value) ^ key_of(~key.high, value);
}

/// Keys are added, so that the order of the moves is lost but not their number.
Key sum_of(const Key& one, const Key& other) {
    return {one.low + other.low, one.high + other.high};
}

/// What stays the same when a move comes earlier or later, so not what it captures.
Key travel_key(const PlayedMove& move) {
    Key key = key_of(static_cast<std::uint64_t>(move.form), move.from);
    key = extended(extended(key, move.to), static_cast<std::uint64_t>(move.man.kind()));
    return extended(key, static_cast<std::uint64_t>(promotion_of(move)));
}

/// It also covers the choices within the turn, such as a square of rebirth.
Key exact_key(Key key, const PlayedTurn& turn) {
    for (const PlayedMove& move : turn) {
        key = extended(extended(key, travel_key(move).low), move.via);
        for (const Effect& effect : move.effects) {
            key = extended(extended(key, effect.to), effect.after.packed());
        }
    }
    return key;
}

/// The moves that one man makes in a line.
struct ManRoute {
    Square start = no_square;
    Square end = no_square;
    Kind last_kind = Kind::none;
    Key moves;
    int length = 0;
};

std::vector<ManRoute> routes_in(const PlayPath& turns) {
    std::vector<ManRoute> routes;
    for (const SolutionNode* node : turns) {
        for (const PlayedMove& move : node->turn) {
            // Of several men that ended on a square, only the last can still be there.
            const auto known =
                std::ranges::find(routes.rbegin(), routes.rend(), move.from, &ManRoute::end);
            ManRoute route{.start = move.from};
            if (known != routes.rend()) {
                route = *known;
                routes.erase(known.base() - 1);
            }
            const Kind promoted = promotion_of(move);
            routes.push_back({route.start, move.to,
                              promoted == Kind::none ? move.man.kind() : promoted,
                              sum_of(route.moves, travel_key(move)), route.length + 1});
        }
    }
    return routes;
}

/// The first is that of the move order.
std::vector<Key> signatures_of(const PlayPath& turns) {
    const std::vector<ManRoute> routes = routes_in(turns);
    Key moves;
    for (const ManRoute& route : routes) moves = sum_of(moves, route.moves);
    std::vector<Key> keys;
    if (turns.size() > 1) {
        Key rest = key_of(later_turns, 0);
        for (std::size_t index = 1; index < turns.size(); ++index) {
            rest = exact_key(rest, turns[index]->turn);
        }
        keys = {extended(moves, all_moves), rest};
    }
    keys.push_back(exact_key(key_of(first_turn, 0), turns.front()->turn));
    for (const ManRoute& route : routes) {
        if (route.length < 2) continue;
        const Key others{moves.low - route.moves.low, moves.high - route.moves.high};
        const Key ends = extended(extended(extended(others, other_men), route.start), route.end);
        keys.push_back(extended(ends, static_cast<std::uint64_t>(route.last_kind)));
    }
    return keys;
}

bool has_same_order(const PlayPath& one, const PlayPath& other) {
    return std::ranges::equal(one, other, [](const SolutionNode* left, const SolutionNode* right) {
        return std::ranges::equal(left->turn, right->turn, {}, travel_key, travel_key);
    });
}

}  // namespace

std::optional<RepeatedLine> DistinctSolutions::add(const SolutionNode& solution) {
    if (solution.role != TurnRole::help) return std::nullopt;
    const PlayPath turns = main_line_of(solution);
    const std::vector<Key> keys = signatures_of(turns);
    for (const Key& key : keys) {
        const auto known = signatures_.find(key);
        if (known == signatures_.end()) continue;
        const SolutionNode& earlier = lines_[known->second];
        return RepeatedLine{earlier, solution,
                            key == keys.front() && !has_same_order(main_line_of(earlier), turns)};
    }
    for (const Key& key : keys) signatures_.emplace(key, lines_.size());
    lines_.push_back(solution);
    return std::nullopt;
}

bool are_distinct_solutions(std::span<const SolutionNode> solutions) {
    DistinctSolutions distinct;
    return std::ranges::none_of(solutions, [&](const SolutionNode& solution) {
        return distinct.add(solution).has_value();
    });
}

}  // namespace dawson
