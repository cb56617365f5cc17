#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "core/keyword.hpp"
#include "geometry/vector.hpp"

namespace dawson {

enum class Shape : std::uint8_t {
    flat,
    vertical_cylinder,
    horizontal_cylinder,
    torus,
    moebius,
    horizontal_moebius,
    klein,
    sphere,
    cone,
    projective,
    cube_surface,  ///< Its six faces are the levels of a board of three axes; see cube_surface.hpp.
};

/// What lies beyond an edge of a two-dimensional board.
enum class Seam : std::uint8_t {
    edge,     ///< Nothing.
    plain,    ///< The opposite edge.
    twisted,  ///< The opposite edge, turned over.
    pole,     ///< The same edge, half the width away.
};

struct ShapeInfo {
    Shape shape;
    Keyword name;
    Seam files;   ///< Beyond the first and the last file.
    Seam bottom;  ///< Beyond the first rank.
    Seam top;     ///< Beyond the last rank.
    std::string_view explanation;
};

/// Every name of a shape. A shape's first entry has its usual name.
std::span<const ShapeInfo> shape_catalogue();

const ShapeInfo& shape_info(Shape shape);

/// Carries a point beyond the edges back over the seams, turning `heading` with it.
/// The point stays outside where there is no seam.
void fold(const ShapeInfo& shape, int width, int height, Vector& point, Vector& heading);

}  // namespace dawson
