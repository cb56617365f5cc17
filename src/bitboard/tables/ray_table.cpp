#include "bitboard/tables/ray_table.hpp"

#include <algorithm>
#include <bitset>

#include "core/key.hpp"

namespace dawson::bits {
namespace {

constexpr int most_index_bits = 8;

Bitboard next_subset(Bitboard subset, Bitboard mask) { return (subset - mask) & mask; }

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

Bitboard BitRay::follow(Bitboard occupied) const {
    occupied = movement == Movement::leap ? 0 : occupied & ~bit(home);
    std::size_t index = 0;
    if (movement == Movement::hop || movement == Movement::lion) {
        while (index < squares.size() && !has(occupied, squares[index])) ++index;
        ++index;
    }
    if (lands_behind) {
        return index < squares.size() && !has(occupied, squares[index]) ? bit(squares[index - 1])
                                                                        : 0;
    }
    Bitboard reached = 0;
    for (; index < squares.size(); ++index) {
        if (has(stops, static_cast<int>(index % 64))) reached |= bit(squares[index]);
        if (movement == Movement::hop || has(occupied, squares[index])) break;
    }
    return reached;
}

Bitboard BitRay::blockers() const {
    if (movement == Movement::leap) return 0;
    Bitboard found = 0;
    for (std::size_t index = 0; index + 1 < squares.size(); ++index) found |= bit(squares[index]);
    if (lands_behind && !squares.empty()) found |= bit(squares.back());
    return found & ~bit(home);
}

Bitboard BitRay::footprint() const {
    if (movement != Movement::hop && movement != Movement::lion) return follow(0);
    Bitboard found = 0;
    for (std::size_t index = 1; index < squares.size(); ++index)
        found |= bit(squares[lands_behind ? index - 1 : index]);
    return found;
}

/// Rays that share a table.
struct RayTable::Bundle {
    Bitboard mask = 0;
    std::vector<const BitRay*> rays;
};

RayTable::RayTable(const RaysBySquare& rays, bool null_moves) {
    for (int square = 0; square < 64; ++square) {
        if (!null_moves) rests_[square].allowed = ~bit(square);
        add_square(square, rays[square]);
    }
}

void RayTable::add_square(int square, const std::vector<BitRay>& rays) {
    Rest& rest = rests_[square];
    std::vector<const BitRay*> longest_first;
    longest_first.reserve(rays.size());
    for (const BitRay& ray : rays) longest_first.push_back(&ray);
    std::stable_sort(longest_first.begin(), longest_first.end(),
                     [](const BitRay* a, const BitRay* b) {
                         return count(a->blockers()) > count(b->blockers());
                     });
    std::vector<Bundle> bundles;
    for (const BitRay* ray : longest_first) {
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
            for (const BitRay* ray : bundle.rays) rest.rays.push_back(*ray);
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
    Bitboard men = 0;
    do {
        Bitboard reached = 0;
        for (const BitRay* ray : bundle.rays) reached |= ray->follow(men);
        table_[lookup.offset + lookup.index(men)] = reached & allowed;
        men = next_subset(men, lookup.mask);
    } while (men != 0);
    return true;
}

Bitboard RayTable::more(int square, Bitboard occupied) const {
    const Rest& rest = rests_[square];
    Bitboard reached = 0;
    for (const Lookup& lookup : rest.lookups) reached |= read(lookup, occupied);
    for (const BitRay& ray : rest.rays) reached |= ray.follow(occupied);
    return reached & rest.allowed;
}

}  // namespace dawson::bits
