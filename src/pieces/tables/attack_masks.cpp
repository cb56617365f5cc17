#include "pieces/tables/attack_masks.hpp"

#include <span>
#include <utility>

#include "pieces/tables/ray.hpp"

namespace dawson {

void AttackMasks::add(Square from, const SquareRays& rays) {
    for_each_leap(rays, from, [&](Square to) { leaps[from].insert(to); });
    for (const Ray& ray : rays.rays) {
        // A hopper never lands on the first square of its line.
        bool needs_hurdle =
            ray.plain && (ray.movement == Movement::hop || ray.movement == Movement::lion);
        for (const Square to : std::span(ray.first, ray.length + ray.extra_length)) {
            if (to == no_square) continue;
            range[from].insert(to);
            const bool is_hurdle = std::exchange(needs_hurdle, false);
            if (ray.modality != Modality::move && !is_hurdle) add(from, to);
        }
    }
}

void AttackMasks::add(Square from, Square to) {
    attacks[from].insert(to);
    sources[to].insert(from);
    range[from].insert(to);
}

}  // namespace dawson
