#pragma once

#include <cstddef>
#include <vector>

#include "compose/model/composition.hpp"

namespace dawson {

/// Orders by lost play, then by the number of changes, then by merit. Equals keep their order.
void sort_by_rank(std::vector<Composition>& compositions);

/// Keeps the best of a stream of problems, in bounded memory.
class BestCompositions {
public:
    /// A `count` of 0 keeps all. If they need more than `most_bytes`, fewer are kept.
    BestCompositions(std::size_t count, std::size_t most_bytes)
        : count_(count), most_bytes_(most_bytes) {}

    void add(Composition made);
    [[nodiscard]] bool empty() const { return kept_.empty(); }

    /// The best first.
    const std::vector<Composition>& sorted();
    ComposeResults results(const ComposeStats& stats) &&;

private:
    std::size_t count_;
    std::size_t most_bytes_;
    std::vector<Composition> kept_;
    std::size_t bytes_ = 0;
    bool is_truncated_ = false;
};

}  // namespace dawson
