#pragma once

#include <numeric>
#include <string>
#include <vector>

namespace dawson {

/// A problem's score by the conventions of composition, with the reason for each gain and loss.
struct Merit {
    struct Item {
        std::string reason;
        int points = 0;
    };
    std::vector<Item> items;

    [[nodiscard]] int score() const {
        return std::accumulate(items.begin(), items.end(), 0,
                               [](int sum, const Item& item) { return sum + item.points; });
    }
};

}  // namespace dawson
