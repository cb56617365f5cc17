#include "notation/key_list.hpp"

#include <utility>

#include "solution/tree_queries.hpp"

namespace dawson {

std::vector<const SolutionNode*> KeyList::add(const SolutionNode& play) {
    std::vector<const SolutionNode*> added;
    if (play.role != TurnRole::key && play.role != TurnRole::help && play.role != TurnRole::given) {
        return added;
    }
    for (const SolutionNode* first : first_turns_of(play)) {
        std::string key = notation_.turn(first->turn);
        if (!known_.insert(key).second) continue;
        keys_.push_back(std::move(key));
        added.push_back(first);
    }
    return added;
}

}  // namespace dawson
