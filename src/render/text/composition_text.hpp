#pragma once

#include <string>
#include <vector>

#include "compose/enumerate/enumerate.hpp"
#include "problem/problem.hpp"

namespace dawson {

/// A problem with the credits of `source`, or else the program's. Its intention names the keys, and
/// its remarks give the changes, themes and rank. With an `original`, the composition is its twin.
Problem as_problem(const Composition& made, const Problem* source, const Composition* original);

/// Whether a `Twin` line can say how it came from the original.
bool can_be_twin(const Composition& made);

/// Each as it would follow `Twin`: `Add Black Pa7`.
std::vector<std::string> change_texts(const Composition& made);

/// `the try 1.Qa1-a2`
std::vector<std::string> loss_texts(const Composition& made);

/// `120 positions: 3 sound, 17 cooked, 100 unsolvable`
std::string tally_text(const Tally& tally);

/// What the search for the longest problem has shown, in whole lines.
std::string record_text(const LengthRecord& record);

}  // namespace dawson
