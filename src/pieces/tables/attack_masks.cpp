#include "pieces/tables/attack_masks.hpp"

#include "pieces/tables/ray.hpp"

namespace dawson {

void AttackMasks::add(Square from, const SquareRays& rays) {
    const std::uint64_t own_bit = std::uint64_t{1} << from;
    for (const Ray& ray : rays.rays) {
        if (ray.modality == Modality::move) continue;
        const bool rides = ray.movement == Movement::ride;
        exact_ = exact_ && ray.plain && ray.extra_length == 0 &&
                 (rides || ray.movement == Movement::leap);
        std::uint64_t passed = 0;
        for (const Square target : std::span(ray.first, ray.length + ray.extra_length)) {
            if (target == no_square) continue;
            exact_ = exact_ && !may_attack(from, target);
            sources_[target] |= own_bit;
            if (!exact_ || !rides) continue;
            between_.resize(64 * 64);
            between_[target * 64 + from] = passed & ~own_bit;
            passed |= std::uint64_t{1} << target;
        }
    }
}

void AttackMasks::attack_everything() {
    sources_.fill(~std::uint64_t{0});
    exact_ = false;
}

}  // namespace dawson
