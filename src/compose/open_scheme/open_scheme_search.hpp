#pragma once

#include <optional>
#include <vector>

#include "compose/complete/completer.hpp"
#include "compose/open_scheme/open_scheme.hpp"

namespace dawson {

/// The men and lines that an open scheme has come to.
struct SettledScheme {
    Arrangement men;
    std::vector<SchemeLine> lines;
};

/// Simulated annealing on the men and the letters together, in two stages. The first seeks the
/// logic of the theme by the relaxed cost, for so many steps. The second keeps that logic, and
/// lowers the `RealCost`. Unlike a `Completer`,
/// it can still move the thematic men and change their moves.
///
/// The result is sound, or so nearly that a `Completer` may finish it. May throw `Stopped`.
std::optional<SettledScheme> settle(CompletionTools& tools, const OpenScheme& scheme, int steps);

}  // namespace dawson
