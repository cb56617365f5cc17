#pragma once

#include <istream>
#include <ostream>
#include <vector>

#include "samples.hpp"

namespace dawson::fit {

/// Samples the positions that a refutation of each long mate's wrong first moves would meet, and
/// measures the nodes that the present search takes after their likelier defences. It writes a line
/// of numbers for each position.
void measure_defences(const std::vector<KnownMate>& mates, std::ostream& output);

/// The same for selfmates, which it reads as lines of FEN. White is to move, and each is taken to
/// have seven to nine moves.
void measure_self_defences(std::istream& input, std::ostream& output);

/// Reads those lines. The costs are scaled so that each problem and each length count about alike.
std::vector<SampleGroup> read_defences(std::istream& input);

}  // namespace dawson::fit
