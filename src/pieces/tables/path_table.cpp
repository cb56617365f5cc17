#include "pieces/tables/path_table.hpp"

#include <algorithm>
#include <utility>

#include "pieces/definition/modifiers.hpp"
#include "pieces/tables/ray_compiler.hpp"

namespace dawson {
namespace {

void add_paths(const Ray& ray, Square from, Square target, std::vector<CapturePath>& paths) {
    CapturePath path;
    for (const Square square : ray.line()) {
        const bool lacks_hurdle = ray.movement == Movement::hop && path.hurdle == no_square;
        if (square == target && !lacks_hurdle) paths.push_back(path);
        if (ray.movement == Movement::leap) continue;
        // A hopper passes each square only after it has tried it as the hurdle.
        const Square passed = ray.movement == Movement::hop ? path.hurdle : square;
        if (ray.movement == Movement::hop) path.hurdle = square != from ? square : no_square;
        if (passed == target) return;
        if (passed != no_square && passed != from) path.passed.insert(passed);
    }
}

}  // namespace

bool PathTable::describes(const Walk& walk) {
    return std::ranges::all_of(walk.components, [](const MoveComponent& component) {
        return component.modality == Modality::move ||
               (component.movement <= Movement::hop && !is_off_ray(component.modifiers) &&
                follows_plainly(component.modifiers));
    });
}

PathTable::PathTable(std::uint32_t square_count, std::function<const SquareRays&(Square)> rays_from)
    : rays_from_(std::move(rays_from)), rows_(square_count) {}

PathTable::Row PathTable::make_row(Square target) const {
    Row row;
    row.first.reserve(rows_.size() + 1);
    for (Square from{}; from < rows_.size(); from = Square{from + 1}) {
        row.first.push_back(static_cast<std::uint32_t>(row.paths.size()));
        for (const Ray& ray : rays_from_(from).rays) {
            if (ray.modality != Modality::move && (ray.capture_filter >> target % 64 & 1U) != 0)
                add_paths(ray, from, target, row.paths);
        }
    }
    row.first.push_back(static_cast<std::uint32_t>(row.paths.size()));
    return row;
}

}  // namespace dawson
