#pragma once

#include "problem/stipulation.hpp"
#include "rules/rules.hpp"

namespace dawson {

/// The most men that a study may have.
inline constexpr int most_study_men = 5;

/// `Win` is the word of studies, and also a spelling of a bare `win`. In a game without check it is
/// the latter.
inline StudyAim study_aim(const Stipulation& stipulation, const Rules& rules) {
    const bool is_bare_win = stipulation.text.starts_with('W') && !rules.flags.has_check;
    return is_bare_win ? StudyAim::none : stipulation.study;
}

}  // namespace dawson
