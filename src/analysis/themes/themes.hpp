#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "analysis/themes/solved_problem.hpp"

namespace dawson {

struct Theme {
    std::string_view name;
    /// From 1 on, the play shows the theme. A fraction says how near it comes, to guide a composer.
    double (*measure)(SolvedProblem&) = nullptr;
    int points = 0;             ///< What it adds to a problem's rank.
    bool is_counted = false;    ///< The measure is a number, as in `variations=3`.
    bool needs_phases = false;  ///< It reads the set play and the tries, which take long to find.
    bool is_rare_key = false;   ///< It is seen in the bare keys, and few moves are of its kind.
};

std::span<const Theme> theme_catalogue();

/// A theme, and how much of it.
struct ThemeUse {
    const Theme* theme = nullptr;
    int amount = 1;

    /// `grimshaw`, `variations=3`
    [[nodiscard]] std::string text() const;
};

/// The reverse of `ThemeUse::text`. Throws `InputError`.
ThemeUse read_theme(std::string_view text);

/// Those that the play shows, in the catalogue's order.
std::vector<ThemeUse> themes_of(SolvedProblem& solved, bool with_phases = true);

std::vector<std::string> theme_texts(const std::vector<ThemeUse>& themes);

}  // namespace dawson
