#pragma once

#include <optional>
#include <vector>

#include "compose/complete/completer.hpp"

namespace dawson {

/// A scheme that shows a theme, as the search has just made it.
struct Mechanism {
    Scheme scheme;
    Arrangement added = {};  ///< Men that already help, and that the completion may change.
    /// Where the key of a post-key scheme must end; `no_square` if any key will do.
    Square key_square = no_square;
    Square key_origin = no_square;  ///< Likewise where it must start.
    bool waits = false;             ///< That key must threaten nothing.
    int effort =
        1;  ///< One that was hard to find gets so many times the usual steps of completion.

    [[nodiscard]] Arrangement men() const {
        Arrangement all = scheme.men;
        all.insert(all.end(), added.begin(), added.end());
        return all;
    }
};

/// The men of a sound problem that has the play of a scheme with a key and shows the themes, the
/// kings first. Nothing if a short search finds none. May throw `Stopped`.
std::optional<Arrangement> complete_whole(CompletionTools& tools, const Mechanism& mechanism,
                                          const std::vector<ThemeUse>& themes);

// Each function makes one at random, or nothing if its luck or the material fails it.

// In line_mechanisms.cpp: those that are laid out along the lines of the board.

std::optional<Mechanism> make_grimshaw(CompletionTools& tools, const ThemeUse& use);
std::optional<Mechanism> make_novotny(CompletionTools& tools, const ThemeUse& use);
std::optional<Mechanism> make_plachutta(CompletionTools& tools, const ThemeUse& use);
std::optional<Mechanism> make_indian(CompletionTools& tools, const ThemeUse& use);
std::optional<Mechanism> make_half_pin(CompletionTools& tools, const ThemeUse& use);

// In open_mechanisms.cpp: those of mates for which the theme's definition gives an open scheme.

/// For the themes that have a `LetterPattern`, other than blocks.
std::optional<Mechanism> make_open_changes(CompletionTools& tools, const ThemeUse& use);
/// For the themes that name their moves, or the lines on which these are made.
std::optional<Mechanism> make_open_moves(CompletionTools& tools, const ThemeUse& use);

// The others are found by moving a few men about; see pattern_search.hpp.

/// For the themes that have a `LetterPattern`.
std::optional<Mechanism> make_changed_play(CompletionTools& tools, const ThemeUse& use);
/// Post-key play with as many variations as are asked for, and at least three.
std::optional<Mechanism> make_variations(CompletionTools& tools, const ThemeUse& use);
/// Post-key play that shows the theme, whose rule must read nothing but such play.
std::optional<Mechanism> make_thematic_variations(CompletionTools& tools, const ThemeUse& use);

}  // namespace dawson
