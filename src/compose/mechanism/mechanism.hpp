#pragma once

#include <optional>

#include "compose/complete/completer.hpp"

namespace dawson {

/// A scheme that shows a theme, as the search has just made it.
struct Mechanism {
    Scheme scheme;
    Arrangement added = {};  ///< Men that already help, and that the completion may change.
    /// Where the key of a post-key scheme must end; `no_square` if any key will do.
    Square key_square = no_square;
};

// Each function makes one at random, or nothing if its luck or the material fails it.

// In line_mechanisms.cpp: those that are laid out along the lines of the board.

std::optional<Mechanism> make_grimshaw(CompletionTools& tools, int amount);
std::optional<Mechanism> make_novotny(CompletionTools& tools, int amount);
std::optional<Mechanism> make_half_pin(CompletionTools& tools, int amount);

// In play_mechanisms.cpp: those that are a pattern of moves, and are found by moving a few men
// about until their play has it, sound or not.

std::optional<Mechanism> make_changed_mates(CompletionTools& tools, int amount);
std::optional<Mechanism> make_zagoruiko(CompletionTools& tools, int amount);
std::optional<Mechanism> make_variations(CompletionTools& tools, int amount);
std::optional<Mechanism> make_zilahi(CompletionTools& tools, int amount);

}  // namespace dawson
