#pragma once

#include "geometry/vector.hpp"

namespace dawson {

/// The faces of a cube's surface, a point's third coordinate. Counted from 1, they unfold to
///
///     5
///     1 2 3 4
///     6
///
/// with each face's files running to the right and its ranks upwards.
inline constexpr int cube_faces = 6;

/// `point` is one `heading` away from a square of its face. Carries it over the edges that the
/// straight line between the two centres meets, turning `heading` with it. False if that line hits
/// a corner of the cube, or if the heading does not lie in the face.
bool fold_round_cube(int width, Vector& point, Vector& heading);

}  // namespace dawson
