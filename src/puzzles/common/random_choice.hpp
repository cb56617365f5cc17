#pragma once

#include <cstddef>
#include <cstdint>
#include <random>
#include <utility>
#include <vector>

#include "core/square.hpp"

namespace dawson {

/// Random numbers that are the same on every run and every platform.
class PuzzleRng {
public:
    std::size_t below(std::size_t count) { return engine_() % count; }

    template <class T>
    const T& pick(const std::vector<T>& items) {
        return items[below(items.size())];
    }

    template <class T>
    void shuffle(std::vector<T>& items) {
        for (std::size_t size = items.size(); size > 1; --size) {
            std::swap(items[size - 1], items[below(size)]);
        }
    }

private:
    std::mt19937 engine_;
};

/// Keeps the offered square with the lowest rating, and breaks ties at random.
class RandomMinimum {
public:
    explicit RandomMinimum(PuzzleRng& rng) : rng_(rng) {}

    void offer(Square square, std::int64_t rating) {
        if (best_ == no_square || rating < rating_) {
            best_ = square;
            rating_ = rating;
            equals_ = 1;
        } else if (rating == rating_ && rng_.below(++equals_) == 0) {
            best_ = square;
        }
    }

    /// `no_square` if none was offered.
    [[nodiscard]] Square square() const { return best_; }

private:
    PuzzleRng& rng_;
    Square best_ = no_square;
    std::int64_t rating_ = 0;
    std::size_t equals_ = 0;
};

}  // namespace dawson
