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

/// Every second square of the line is only passed.
void add_lame_paths(const Ray& ray, Square from, Square target, std::vector<CapturePath>& paths) {
    CapturePath path;
    bool is_landing = false;
    for (const Square square : ray.line()) {
        if (square == target) {
            if (is_landing) paths.push_back(path);
            return;
        }
        path.passed.insert_if(square, square != from);
        is_landing = !is_landing;
    }
}

void add_locust_paths(const Ray& ray, const Modifiers& modifiers, Square from, Square target,
                      std::vector<CapturePath>& paths) {
    const auto line = ray.line();
    const auto victim = std::ranges::find(line, target);
    const bool is_too_far =
        modifiers.max_steps_to_hurdle > 0 && victim - line.begin() >= modifiers.max_steps_to_hurdle;
    if (line.end() - victim < 2 || is_too_far || victim[1] == target) return;
    CapturePath& path = paths.emplace_back();
    path.landing = victim[1];
    for (auto square = line.begin(); square != victim + 2; ++square)
        path.passed.insert_if(*square, *square != from && *square != target);
}

/// The ray has two landings for each hurdle.
void add_turning_paths(const Ray& ray, Square from, Square target,
                       std::vector<CapturePath>& paths) {
    CapturePath path;
    auto landings = ray.extra_squares().begin();
    for (const Square square : ray.line()) {
        path.hurdle = square;
        for (const auto end = landings + 2; landings != end; ++landings) {
            if (*landings == target && square != from) paths.push_back(path);
        }
        if (square == target) return;
        path.passed.insert_if(square, square != from);
    }
}

/// One that turns back lands on a square that it has passed, and never captures.
bool is_plain_turning_hop(const MoveComponent& component) {
    const Modifiers& modifiers = component.modifiers;
    return component.movement == Movement::hop && modifiers.turn != 4 &&
           modifiers == Modifiers{.turn = modifiers.turn};
}

bool is_plain_locust(const MoveComponent& component) {
    const Modifiers& modifiers = component.modifiers;
    return modifiers == Modifiers{.special = SpecialMove::locust,
                                  .max_steps_to_hurdle = modifiers.max_steps_to_hurdle};
}

bool is_plain_lame(const MoveComponent& component) {
    const PathShape shape = component.modifiers.path_shape;
    return component.movement == Movement::ride && is_lame(shape) &&
           component.modifiers == Modifiers{.path_shape = shape};
}

}  // namespace

bool PathTable::describes(const Walk& walk) {
    return std::ranges::all_of(walk.components, [](const MoveComponent& component) {
        if (is_off_ray(component.modifiers)) return false;
        return component.modality == Modality::move || is_plain_locust(component) ||
               is_plain_lame(component) || is_plain_turning_hop(component) ||
               (component.movement <= Movement::hop && follows_plainly(component.modifiers));
    });
}

PathTable::PathTable(const Walk& walk, std::uint32_t square_count,
                     std::function<const SquareRays&(Square)> rays_from)
    : walk_(walk), rays_from_(std::move(rays_from)), rows_(square_count) {}

PathTable::Row PathTable::make_row(Square target) const {
    Row row;
    row.first.reserve(rows_.size() + 1);
    for (Square from{}; from < rows_.size(); from = Square{from + 1}) {
        row.first.push_back(static_cast<std::uint32_t>(row.paths.size()));
        for (const Ray& ray : rays_from_(from).rays) {
            if (ray.modality == Modality::move || (ray.capture_filter >> target % 64 & 1U) == 0)
                continue;
            const Modifiers& modifiers = walk_.components[ray.component].modifiers;
            if (ray.plain) {
                add_paths(ray, from, target, row.paths);
            } else if (modifiers.special == SpecialMove::locust) {
                add_locust_paths(ray, modifiers, from, target, row.paths);
            } else if (modifiers.turn != 0) {
                add_turning_paths(ray, from, target, row.paths);
            } else {
                add_lame_paths(ray, from, target, row.paths);
            }
        }
    }
    row.first.push_back(static_cast<std::uint32_t>(row.paths.size()));
    return row;
}

}  // namespace dawson
