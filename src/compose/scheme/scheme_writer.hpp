#pragma once

#include <memory>
#include <vector>

#include "compose/scheme/scheme.hpp"
#include "problem/problem.hpp"
#include "rules/rules.hpp"

namespace dawson {

/// The lines of a scheme as an input gives them.
struct SchemeText {
    Intention intention;  ///< In English, and in long notation.
    /// Whether the setting allows each move, with or without a capture as the scheme says.
    bool is_playable = true;
};

/// Writes the lines as the setting plays them. `rules` are the setting's.
SchemeText write_scheme(const Scheme& scheme, const Setting& setting,
                        const std::shared_ptr<const Rules>& rules);

}  // namespace dawson
