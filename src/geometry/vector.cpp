#include "geometry/vector.hpp"

#include <algorithm>
#include <cstdlib>
#include <functional>

namespace dawson {
namespace {

void add_with_every_sign(const Vector& step, int axes, std::vector<Vector>& steps) {
    for (int signs = 0; signs < 1 << axes; ++signs) {
        Vector flipped = step;
        for (int axis = 0; axis < axes; ++axis) {
            if ((signs >> axis & 1) != 0) flipped[axis] = -flipped[axis];
        }
        steps.push_back(flipped);
    }
}

}  // namespace

std::vector<Vector> orientations(const std::vector<Vector>& leaps, int axes) {
    std::vector<Vector> steps;
    for (Vector leap : leaps) {
        for (int& part : leap) part = std::abs(part);
        std::sort(leap.begin(), leap.end(), std::greater<>());
        if (axes < max_axes && leap[axes] != 0) continue;
        do {
            add_with_every_sign(leap, axes, steps);
        } while (std::prev_permutation(leap.begin(), leap.begin() + axes));
    }
    std::sort(steps.begin(), steps.end());
    steps.erase(std::unique(steps.begin(), steps.end()), steps.end());
    return steps;
}

Vector signs_of(const Vector& vector) {
    Vector signs{};
    for (int axis = 0; axis < max_axes; ++axis) signs[axis] = std::clamp(vector[axis], -1, 1);
    return signs;
}

Vector turned(Vector step, int eighths) {
    for (eighths = (eighths + 8) % 8; eighths >= 2; eighths -= 2) step = {-step[1], step[0]};
    return eighths == 0 ? step : signs_of({step[0] - step[1], step[0] + step[1]});
}

}  // namespace dawson
