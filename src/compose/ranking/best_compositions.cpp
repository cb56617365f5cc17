#include "compose/ranking/best_compositions.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

namespace dawson {
namespace {

auto rank_of(const Composition& one) {
    const auto variations =
        std::count_if(one.losses.begin(), one.losses.end(),
                      [](const Loss& loss) { return loss.part == Loss::Part::variation; });
    return std::tuple(variations, one.losses.size(), one.changes.size(), -one.merit.score());
}

}  // namespace

void sort_by_rank(std::vector<Composition>& compositions) {
    std::stable_sort(compositions.begin(), compositions.end(),
                     [](const Composition& one, const Composition& other) {
                         return rank_of(one) < rank_of(other);
                     });
}

void BestCompositions::add(Composition made) {
    bytes_ += made.bytes();
    kept_.push_back(std::move(made));
    // Letting the list grow to twice its length between two sorts makes their cost small.
    if (bytes_ <= most_bytes_ && (count_ == 0 || kept_.size() < 2 * count_)) return;
    sorted();
    if (bytes_ <= most_bytes_ / 4 * 3) return;
    for (; kept_.size() > 1 && bytes_ > most_bytes_ / 2; kept_.pop_back()) {
        bytes_ -= kept_.back().bytes();
        is_truncated_ = true;
    }
    // A later problem may be worse than one that was just dropped, so the count cannot rise again.
    if (is_truncated_) count_ = kept_.size();
}

const std::vector<Composition>& BestCompositions::sorted() {
    sort_by_rank(kept_);
    for (; count_ > 0 && kept_.size() > count_; kept_.pop_back()) bytes_ -= kept_.back().bytes();
    return kept_;
}

ComposeResults BestCompositions::results(const ComposeStats& stats) && {
    sorted();
    return {std::move(kept_), stats, is_truncated_};
}

}  // namespace dawson
