#include "puzzles/tour/warnsdorff.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace dawson {
namespace {

constexpr std::size_t off_the_path = ~std::size_t{0};
constexpr int out_of_reach = 1 << 30;

}  // namespace

WarnsdorffSearch::WarnsdorffSearch(const Graph& moves, bool closed)
    : moves_(moves),
      backwards_(reversed(moves)),
      closed_(closed),
      reversible_(backwards_ == moves),
      exits_(moves.size()) {
    for (const auto& ends : moves) size_ += 1 + std::ssize(ends);
    restart();
}

void WarnsdorffSearch::restart() {
    path_.clear();
    index_in_path_.assign(moves_.size(), off_the_path);
    RandomMinimum hardest_to_reach(rng_);
    for (const Square square : squares_of(moves_)) {
        exits_[square] = static_cast<int>(moves_[square].size());
        hardest_to_reach.offer(square, std::ssize(backwards_[square]));
    }
    append(hardest_to_reach.square());
}

void WarnsdorffSearch::append(Square square) {
    index_in_path_[square] = path_.size();
    path_.push_back(square);
    for (const Square from : backwards_[square]) --exits_[from];
}

bool WarnsdorffSearch::extend() {
    RandomMinimum next(rng_);
    for (const Square square : moves_[path_.back()]) {
        if (index_in_path_[square] == off_the_path) next.offer(square, exits_[square]);
    }
    if (next.square() != no_square) append(next.square());
    return next.square() != no_square;
}

void WarnsdorffSearch::reverse_from(std::size_t index) {
    std::reverse(path_.begin() + static_cast<std::ptrdiff_t>(index), path_.end());
    for (; index < path_.size(); ++index) index_in_path_[path_[index]] = index;
}

std::vector<Square> WarnsdorffSearch::unvisited() const {
    std::vector<Square> squares = squares_of(moves_);
    std::erase_if(squares, [&](Square square) { return index_in_path_[square] != off_the_path; });
    return squares;
}

void WarnsdorffSearch::measure_distances(const std::vector<Square>& goals) {
    std::array<std::vector<int>, 2> by_parity;
    by_parity.fill(std::vector<int>(moves_.size(), out_of_reach));
    std::vector<Square> ring = goals;
    for (int distance = 1; !ring.empty(); ++distance) {
        std::vector<int>& known = by_parity[distance % 2];
        for (const Square square : std::exchange(ring, {})) {
            for (const Square next : moves_[square]) {
                if (known[next] != out_of_reach) continue;
                known[next] = distance;
                ring.push_back(next);
            }
        }
    }
    distance_ = std::move(by_parity[1]);
}

bool WarnsdorffSearch::rotate_towards(const std::vector<Square>& goals, WorkBudget& budget) {
    measure_distances(goals);
    budget.spend(4 * size_);
    if (distance_[path_.back()] == out_of_reach) return false;
    for (int tries = 200 + 50 * distance_[path_.back()]; distance_[path_.back()] > 1; --tries) {
        // A third of the rotations are random, or the same few could repeat for ever.
        const bool is_random = rng_.below(3) == 0;
        RandomMinimum new_end(rng_);
        for (const Square joint : moves_[path_.back()]) {
            const std::size_t index = index_in_path_[joint];
            if (index == off_the_path || index + 2 >= path_.size()) continue;
            new_end.offer(path_[index + 1], is_random ? 0 : distance_[path_[index + 1]]);
        }
        if (tries == 0 || new_end.square() == no_square) return false;
        const std::size_t index = index_in_path_[new_end.square()];
        if (!budget.spend(100 + static_cast<std::int64_t>(path_.size() - index))) return false;
        reverse_from(index);
    }
    return true;
}

std::optional<std::vector<Square>> WarnsdorffSearch::search(WorkBudget& budget) {
    constexpr int most_failures = 20;
    int failures = 0;
    while (budget.spend(10 * std::ssize(moves_[path_.back()]) + 10)) {
        if (extend()) continue;
        const bool is_full = path_.size() == moves_.size();
        if (is_full && (!closed_ || has_arc(moves_, path_.back(), path_.front()))) return path_;
        if (!reversible_ || failures == most_failures) {
            budget.spend(4 * size_);
            restart();
            failures = 0;
        } else if (rotate_towards(is_full ? std::vector{path_.front()} : unvisited(), budget)) {
            failures = 0;
        } else {
            reverse_from(0);
            ++failures;
        }
    }
    return std::nullopt;
}

}  // namespace dawson
