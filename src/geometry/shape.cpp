#include "geometry/shape.hpp"

#include <array>

namespace dawson {
namespace {

using enum Seam;

// In the order of `Shape`, then the second names.
// clang-format off
constexpr std::array<ShapeInfo, 12> shapes{{
    {Shape::flat, {"Flat"}, edge, edge, edge, "The usual board: no edges join."},
    {Shape::vertical_cylinder, {"VerticalCylinder"}, plain, edge, edge, "The first file joins the last."},
    {Shape::horizontal_cylinder, {"HorizontalCylinder"}, edge, plain, plain, "The first rank joins the last."},
    {Shape::torus, {"Torus"}, plain, plain, plain, "The first file joins the last, and the first rank the last."},
    {Shape::moebius, {"Moebius"}, twisted, edge, edge, "The first file joins the last with a half twist: h2 lies next to a7."},
    {Shape::horizontal_moebius, {"HorizontalMoebius"}, edge, twisted, twisted, "The first rank joins the last with a half twist: a8 lies next to h1."},
    {Shape::klein, {"Klein"}, plain, twisted, twisted, "The files join plainly and the ranks with a half twist."},
    {Shape::sphere, {"Sphere"}, plain, pole, pole, "The files join; past the first or last rank a man comes back half the width away."},
    {Shape::cone, {"Cone"}, plain, edge, pole, "The files join; past the last rank a man comes back half the width away."},
    {Shape::projective, {"Projective"}, edge, edge, edge, "Rook and bishop lines end on four squares at infinity: Px, Py, P1 and P2."},
    {Shape::cube_surface, {"CubeSurface"}, plain, plain, plain, "Six square boards as the faces of a cube, a1:1 to h8:6. It has no pawns."},
    {Shape::torus, {"AnchorRing"}, plain, plain, plain, "Another name for Torus."},
}};
// clang-format on

int floor_modulo(int value, int period) { return (value % period + period) % period; }

// Whether `value` lies an odd number of board lengths away.
bool in_odd_copy(int value, int period) { return floor_modulo(value, 2 * period) >= period; }

void cross(Seam seam, int axis, const Vector& size, Vector& point, Vector& heading) {
    const int other = 1 - axis;
    if (seam == pole) {
        point[other] += size[other] / 2;
        point[axis] = (point[axis] < 0 ? -1 : 2 * size[axis] - 1) - point[axis];
        heading[axis] = -heading[axis];
        return;
    }
    if (seam == twisted && in_odd_copy(point[axis], size[axis])) {
        point[other] = size[other] - 1 - point[other];
        heading[other] = -heading[other];
    }
    if (seam != edge) point[axis] = floor_modulo(point[axis], size[axis]);
}

}  // namespace

std::span<const ShapeInfo> shape_catalogue() { return shapes; }

const ShapeInfo& shape_info(Shape shape) { return shapes[static_cast<std::size_t>(shape)]; }

void fold(const ShapeInfo& shape, int width, int height, Vector& point, Vector& heading) {
    const Vector size{width, height};
    if (point[1] < 0 || point[1] >= height) {
        cross(point[1] < 0 ? shape.bottom : shape.top, 1, size, point, heading);
    }
    if (point[0] < 0 || point[0] >= width) cross(shape.files, 0, size, point, heading);
}

}  // namespace dawson
