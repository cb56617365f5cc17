#pragma once

#include <cmath>
#include <cstddef>
#include <cstdint>
#include <random>
#include <vector>

#include "core/key.hpp"

namespace dawson {

/// Random numbers that are the same with every standard library.
class Rng {
public:
    Rng(std::uint64_t seed, std::uint64_t unit) : engine_(key_of(seed, unit).low) {}

    std::size_t below(std::size_t bound) { return engine_() % bound; }
    bool percent(std::size_t chance) { return below(100) < chance; }
    /// From 0 to just under 1.
    double fraction() { return static_cast<double>(engine_() >> 11) * 0x1p-53; }
    /// By how much a step of simulated annealing at this temperature may raise the cost.
    int allowance(int temperature) {
        return static_cast<int>(-temperature * std::log(1 - fraction()));
    }
    /// The list must not be empty.
    template <class Item>
    const Item& one_of(const std::vector<Item>& items) {
        return items[below(items.size())];
    }

private:
    std::mt19937_64 engine_;
};

}  // namespace dawson
