#include "geometry/cube_surface.hpp"

#include <algorithm>
#include <cstdlib>
#include <numeric>

namespace dawson {
namespace {

/// A face of the cube, as unit vectors in space.
struct Face {
    Vector outwards;
    std::array<Vector, 2> along;  // The directions in which its files and its ranks rise.

    [[nodiscard]] Vector in_space(const Vector& flat) const {
        return along[0] * flat[0] + along[1] * flat[1];
    }
    [[nodiscard]] Vector flattened(const Vector& spatial) const {
        const auto part = [&](const Vector& direction) {
            return std::inner_product(direction.begin(), direction.end(), spatial.begin(), 0);
        };
        return {part(along[0]), part(along[1])};
    }
};

constexpr Vector east{1, 0, 0};
constexpr Vector north{0, 1, 0};
constexpr Vector zenith{0, 0, 1};

constexpr std::array<Face, cube_faces> faces{{
    {-north, {east, zenith}},
    {east, {north, zenith}},
    {north, {-east, zenith}},
    {-east, {-north, zenith}},
    {zenith, {east, north}},
    {-zenith, {east, -north}},
}};

}  // namespace

bool fold_round_cube(int width, Vector& point, Vector& heading) {
    if (heading[2] != 0 || heading[3] != 0) return false;
    const Face* face = &faces[point[2]];
    // In half squares from the middle of the face, so that its edges lie at plus and minus `width`.
    Vector spot{2 * point[0] + 1 - width, 2 * point[1] + 1 - width};
    while (std::abs(spot[0]) > width || std::abs(spot[1]) > width) {
        const Vector past{std::abs(spot[0]) - width, std::abs(spot[1]) - width};
        int axis = past[0] > 0 ? 0 : 1;
        if (past[0] > 0 && past[1] > 0) {
            // The point is past two edges. The line crossed first the one that it is more steps
            // past.
            const int lead = past[0] * std::abs(heading[1]) - past[1] * std::abs(heading[0]);
            if (lead == 0) return false;
            axis = lead > 0 ? 0 : 1;
        }
        const int sign = spot[axis] > 0 ? 1 : -1;
        const Vector over = face->along[axis] * sign;
        const Face* next = std::find_if(faces.data(), faces.data() + cube_faces,
                                        [&](const Face& other) { return other.outwards == over; });
        // What pointed over the edge now points down the next face.
        spot = next->flattened(face->in_space(spot) + face->outwards * (width - past[axis]));
        heading =
            next->flattened(face->in_space(heading) - face->outwards * (heading[axis] * sign));
        face = next;
    }
    point = {(spot[0] + width - 1) / 2, (spot[1] + width - 1) / 2,
             static_cast<int>(face - faces.data())};
    return true;
}

}  // namespace dawson
