#include "notation/distinct_keys.hpp"

#include <cstddef>

#include "solution/tree_queries.hpp"

namespace dawson {

void DistinctKeys::add(const SolutionNode& play, Visit visit) {
    // Only turns of many moves come in greater numbers. Forgetting then bounds the memory; lines
    // that start alike are neighbours, so a key is repeated at worst once for each length.
    constexpr std::size_t most_known = 100'000;
    if (play.role != TurnRole::key && play.role != TurnRole::help && play.role != TurnRole::given) {
        return;
    }
    for (const SolutionNode* first : first_turns_of(play)) {
        const std::string text = notation_.turn(first->turn);
        if (known_.contains(text)) continue;
        if (known_.size() == most_known) known_.clear();
        known_.insert(text);
        visit(*first, text);
    }
}

}  // namespace dawson
