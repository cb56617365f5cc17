#include "analysis/verdict/branching.hpp"

#include <algorithm>
#include <limits>

namespace dawson {
namespace {

/// `turns` are those that the lines make after one beginning, at this depth.
void measure(const std::vector<const SolutionNode*>& turns, const std::vector<int>& pattern,
             std::size_t depth, BranchingFit& fit) {
    if (turns.empty()) return;
    int branches = 0;
    for (auto first = turns.begin(); first != turns.end(); ++branches) {
        std::vector<const SolutionNode*> replies;
        const PlayedTurn& turn = (*first)->turn;
        for (; first != turns.end() && (*first)->turn == turn; ++first) {
            if ((*first)->next.size() == 1) replies.push_back((*first)->next.data());
        }
        measure(replies, pattern, depth + 1, fit);
    }
    const int intended = depth < pattern.size() ? pattern[depth] : 1;
    fit.has_more = fit.has_more || branches > intended;
    fit.has_fewer = fit.has_fewer || branches < intended;
}

}  // namespace

std::vector<int> played_part(std::vector<int> pattern) {
    pattern.erase(pattern.begin(),
                  std::find_if(pattern.begin(), pattern.end(), [](int ways) { return ways > 0; }));
    return pattern;
}

std::uint64_t lines_in(const std::vector<int>& pattern) {
    constexpr std::uint64_t most = std::numeric_limits<int>::max();
    std::uint64_t lines = 1;
    for (const int ways : pattern) lines = std::min(lines * std::max(ways, 1), most);
    return lines;
}

BranchingFit fit_of(const std::vector<SolutionNode>& lines, const std::vector<int>& pattern) {
    std::vector<const SolutionNode*> firsts;
    firsts.reserve(lines.size());
    for (const SolutionNode& line : lines) firsts.push_back(&line);
    BranchingFit fit;
    measure(firsts, pattern, 0, fit);
    return fit;
}

}  // namespace dawson
