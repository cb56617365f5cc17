#pragma once

#include <array>
#include <vector>

namespace dawson {

inline constexpr int max_axes = 4;

/// A point or a step: file, rank, and two further axes. Unused axes hold 0.
using Vector = std::array<int, max_axes>;

constexpr Vector operator+(const Vector& a, const Vector& b) {
    return {a[0] + b[0], a[1] + b[1], a[2] + b[2], a[3] + b[3]};
}

constexpr Vector operator*(const Vector& a, int factor) {
    return {a[0] * factor, a[1] * factor, a[2] * factor, a[3] * factor};
}

constexpr Vector operator-(const Vector& a) { return a * -1; }

constexpr Vector operator-(const Vector& a, const Vector& b) { return a + -b; }

constexpr int squared_length(const Vector& a) {
    return a[0] * a[0] + a[1] * a[1] + a[2] * a[2] + a[3] * a[3];
}

/// Each coordinate replaced by its sign.
Vector signs_of(const Vector& vector);

/// A step in the plane, turned to the left by eighths of a circle. Only a king's step can be turned
/// by an odd number.
Vector turned(Vector step, int eighths);

/// All rotations and reflections of the leaps in `axes` dimensions, each once and in rising order.
/// A leap that needs more axes gives none.
std::vector<Vector> orientations(const std::vector<Vector>& leaps, int axes);

}  // namespace dawson
