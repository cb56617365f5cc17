#include "analysis/verdict/branching_pattern.hpp"

#include <algorithm>
#include <limits>
#include <utility>

#include "solution/tree_queries.hpp"

namespace dawson {

BranchingCheck::BranchingCheck(std::vector<int> pattern) : pattern_(std::move(pattern)) {
    pattern_.erase(pattern_.begin(),
                   std::ranges::find_if(pattern_, [](int turns) { return turns > 0; }));
}

std::uint64_t BranchingCheck::intended_lines() const {
    constexpr std::uint64_t most = std::numeric_limits<int>::max();
    std::uint64_t lines = 1;
    for (const int turns : pattern_) lines = std::min(lines * std::max(turns, 1), most);
    return lines;
}

void BranchingCheck::add(const SolutionNode& line) {
    const PlayPath turns = main_line_of(line);
    for (std::size_t depth = 0; depth < turns.size(); ++depth) {
        if (depth < forks_.size() && forks_[depth].turn == turns[depth]->turn) continue;
        has_fewer_ = has_fewer_ || has_fewer_from(depth + 1);
        forks_.resize(depth + 1);
        forks_[depth].turn = turns[depth]->turn;
        if (++forks_[depth].branches > intended_at(depth)) has_more_ = true;
    }
}

int BranchingCheck::intended_at(std::size_t depth) const {
    return depth < pattern_.size() ? pattern_[depth] : 1;
}

bool BranchingCheck::has_fewer_from(std::size_t depth) const {
    for (; depth < forks_.size(); ++depth) {
        if (forks_[depth].branches < intended_at(depth)) return true;
    }
    return false;
}

}  // namespace dawson
