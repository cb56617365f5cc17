#include "pieces/tables/attack_masks.hpp"

#include "pieces/tables/ray.hpp"

namespace dawson {

void AttackMasks::add(Square from, const SquareRays& rays) {
    for (const Ray& ray : rays.rays) {
        for (const Square to : std::span(ray.first, ray.length + ray.extra_length)) {
            if (to == no_square) continue;
            range[from].insert(to);
            if (ray.modality != Modality::move) add(from, to);
        }
    }
}

void AttackMasks::add(Square from, Square to) {
    attacks[from].insert(to);
    sources[to].insert(from);
    range[from].insert(to);
}

}  // namespace dawson
