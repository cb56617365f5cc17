#pragma once

#include <string>
#include <vector>

#include "problem/setting.hpp"

// The Codex for Chess Composition, articles 15 and 16: the usual side moves first and may castle
// unless the past disproves it, and may capture en passant only if the past proves it.

namespace dawson {

/// What the past of an orthodox diagram proves.
struct RetroFindings {
    std::vector<std::string> illegalities;  ///< If there are any, nothing else is looked for.
    bool other_side_moves = false;
    Rights rights;                       ///< Those of the setting, with what is proven.
    std::vector<std::string> sentences;  ///< One for each finding.
};

/// Of one side's play. It finds nothing in a setting that is not orthodox.
RetroFindings retro_findings(const Setting& setting);

/// Gives the setting the proven rights. If the other side is to move, the play gets a half-move
/// more, unless its stipulation is structured or has no length.
void apply_findings(const RetroFindings& findings, Setting& setting);

}  // namespace dawson
