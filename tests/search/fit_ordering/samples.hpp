#pragma once

#include <istream>
#include <vector>

#include "search/ordering/position_features.hpp"

namespace dawson::fit {

/// A direct mate, with one line of best play.
struct KnownMate {
    bits::BitPosition start;
    int turns = 0;
    std::vector<bits::BitMove> line;
};

struct Sample {
    bits::PositionFeatures features{};
    float target = 0;
};
/// The samples of one position's moves.
using SampleGroup = std::vector<Sample>;

/// Reads lines of EPD that have `bm #N; PV: e2e4 ...;`. Castling and en passant rights are ignored.
std::vector<KnownMate> read_mates(std::istream& input);

/// Plays random attacks against the cheapest defences. A target is the binary logarithm of the
/// nodes that the search takes to refute all attacks after one defence.
std::vector<SampleGroup> refutation_costs(const std::vector<KnownMate>& mates, bool is_self,
                                          std::uint64_t nodes);

/// A target is 1 after an attack of a known line. It is 0 after any other attack, since those of a
/// composed problem seldom work, and further down such an attack.
std::vector<SampleGroup> attack_outcomes(const std::vector<KnownMate>& mates);

}  // namespace dawson::fit
