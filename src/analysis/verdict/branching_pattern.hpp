#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "solution/tree.hpp"

namespace dawson {

/// Compares the way that lines branch with an intended pattern such as `1.2.1.1`, which gives the
/// number of turns at each half-move. It holds one line at a time.
class BranchingCheck {
public:
    /// Zeros at the start of the pattern stand for half-moves before the first, and are dropped.
    explicit BranchingCheck(std::vector<int> pattern);

    [[nodiscard]] bool has_pattern() const { return !pattern_.empty(); }
    /// How many first turns the pattern stands for.
    [[nodiscard]] std::uint64_t intended_keys() const { return pattern_.front(); }
    [[nodiscard]] std::uint64_t intended_lines() const;

    /// The lines must come in the solver's order, in which those that start alike are neighbours.
    void add(const SolutionNode& line);

    /// Whether there are more turns at some point than the pattern says.
    [[nodiscard]] bool has_more() const { return has_more_; }
    /// Whether there are fewer at some point. This is known only after the last line.
    [[nodiscard]] bool has_fewer() const { return has_fewer_ || has_fewer_from(0); }

private:
    /// A half-move of the last line.
    struct Fork {
        PlayedTurn turn;
        int branches = 0;  ///< The turns seen here so far.
    };

    [[nodiscard]] int intended_at(std::size_t depth) const;
    [[nodiscard]] bool has_fewer_from(std::size_t depth) const;

    std::vector<int> pattern_;
    std::vector<Fork> forks_;
    bool has_more_ = false;
    bool has_fewer_ = false;  ///< At a fork that the lines have left.
};

}  // namespace dawson
