#include "bitboard/tables/ray_table.hpp"

#include <algorithm>
#include <bitset>

#include "core/key.hpp"

namespace dawson::bits {
namespace {

constexpr int most_index_bits = 8;

Bitboard next_subset(Bitboard subset, Bitboard mask) { return (subset - mask) & mask; }

template <class Visit>
void for_each_subset(Bitboard mask, const Visit& visit) {
    Bitboard subset = 0;
    do {
        visit(subset);
        subset = next_subset(subset, mask);
    } while (subset != 0);
}

#ifndef DAWSON_PEXT
bool separates_subsets(Bitboard mask, Bitboard multiplier, int shift) {
    std::bitset<2 << most_index_bits> used;
    for (Bitboard men = next_subset(0, mask); men != 0; men = next_subset(men, mask)) {
        const std::size_t index = men * multiplier >> shift;
        if (index == 0 || used[index]) return false;
        used[index] = true;
    }
    return true;
}

/// A multiplier that gives each subset of the mask an index of its own, or 0.
Bitboard find_multiplier(Bitboard mask, int shift) {
    constexpr std::uint64_t trials = 20000;
    for (std::uint64_t trial = 1; trial < trials; ++trial) {
        const Key draw = key_of(1, trial);
        const Bitboard sparse = draw.low & draw.high & scramble(draw.low);
        if (separates_subsets(mask, sparse, shift)) return sparse;
    }
    return 0;
}
#endif

}  // namespace

/// Rays that share a table.
struct RayTable::Bundle {
    Bitboard mask = 0;
    std::vector<const BitRay<Bitboard>*> rays;
};

RayTable::RayTable(const RaysBySquare<Bitboard>& rays, bool null_moves) {
    for (int square = 0; square < 64; ++square) {
        if (!null_moves) rests_[square].allowed = ~bit(square);
        add_square(square, rays[square]);
    }
}

void RayTable::add_square(int square, const std::vector<BitRay<Bitboard>>& rays) {
    Rest& rest = rests_[square];
    std::vector<const BitRay<Bitboard>*> longest_first;
    longest_first.reserve(rays.size());
    for (const BitRay<Bitboard>& ray : rays) longest_first.push_back(&ray);
    std::stable_sort(longest_first.begin(), longest_first.end(),
                     [](const BitRay<Bitboard>* a, const BitRay<Bitboard>* b) {
                         return count(a->blockers()) > count(b->blockers());
                     });
    std::vector<Bundle> bundles;
    for (const BitRay<Bitboard>* ray : longest_first) {
        const Bitboard mask = ray->blockers();
        auto roomy = std::find_if(bundles.begin(), bundles.end(), [&](const Bundle& bundle) {
            return count(bundle.mask | mask) <= most_index_bits;
        });
        if (roomy == bundles.end()) roomy = bundles.emplace(roomy);
        roomy->mask |= mask;
        roomy->rays.push_back(ray);
    }
    for (const Bundle& bundle : bundles) {
        if (Lookup lookup; tabulate(bundle, rest.allowed, lookup)) {
            rest.lookups.push_back(lookup);
        } else {
            for (const BitRay<Bitboard>* ray : bundle.rays) rest.rays.push_back(*ray);
        }
    }
    SquareLookups& entry = squares_[square];
    for (Lookup* lookup : {&entry.first, &entry.second}) {
        if (rest.lookups.empty()) break;
        *lookup = rest.lookups.back();
        rest.lookups.pop_back();
    }
    entry.has_more = !rest.lookups.empty() || !rest.rays.empty();
}

bool RayTable::tabulate(const Bundle& bundle, Bitboard allowed, Lookup& lookup) {
    int index_bits = count(bundle.mask);
    if (index_bits > most_index_bits) return false;
    lookup.mask = bundle.mask;
#ifndef DAWSON_PEXT
    // An extra bit makes a multiplier easy to find.
    lookup.shift = static_cast<std::uint8_t>(64 - ++index_bits);
    lookup.multiplier = find_multiplier(lookup.mask, lookup.shift);
    if (lookup.multiplier == 0) return false;
#endif
    lookup.offset = static_cast<std::uint32_t>(table_.size());
    table_.resize(table_.size() + (std::size_t{1} << index_bits));
    for (const BitRay<Bitboard>* ray : bundle.rays) {
        for_each_subset(ray->blockers(), [&](Bitboard men) {
            const Bitboard reached = ray->follow(men) & allowed;
            for_each_subset(lookup.mask ^ ray->blockers(), [&](Bitboard others) {
                table_[lookup.offset + lookup.index(men | others)] |= reached;
            });
        });
    }
    return true;
}

Bitboard RayTable::more(int square, Bitboard occupied) const {
    const Rest& rest = rests_[square];
    Bitboard reached = 0;
    for (const Lookup& lookup : rest.lookups) reached |= read(lookup, occupied);
    for (const BitRay<Bitboard>& ray : rest.rays) reached |= ray.follow(occupied);
    return reached & rest.allowed;
}

}  // namespace dawson::bits
