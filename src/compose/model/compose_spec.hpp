#pragma once

#include <cstdint>
#include <memory>
#include <string_view>
#include <vector>

#include "analysis/themes/themes.hpp"
#include "problem/setting.hpp"
#include "rules/rules.hpp"

namespace dawson {

/// What the user asks for.
struct Commission {
    Setting frame;              ///< All but the men to be placed; those that it has are fixed.
    std::vector<Man> material;  ///< The most that a problem may have, the fixed men included.
    std::vector<ThemeUse> themes;
    int solutions = 1;
    int most_men = 0;  ///< In all; 0 for as many as there are.
};

/// The men of `KQRS`, or of `K,Q,G,NH`. Throws `InputError`.
std::vector<Man> read_material(std::string_view text, Side side, const PieceTypes& piece_types);

/// Whether the square is on neither end rank, nor at infinity.
bool suits_a_pawn(const Board& board, Square square);

/// A commission made ready for a search.
struct Groundwork {
    /// Throws `InputError` for one that cannot be carried out.
    explicit Groundwork(const Commission& asked);

    /// Not on a hole or a fixed man, and a pawn on neither end rank.
    [[nodiscard]] bool allows(Man man, Square square) const;
    [[nodiscard]] const Board& board() const { return frame.diagram.board; }
    /// The frame with these men too.
    void fill(Setting& setting, const std::vector<PlacedMan>& placed) const;

    Commission commission;
    Setting frame;
    std::shared_ptr<const Rules> rules;  ///< Of the frame.
    std::vector<Man> kings;              ///< Those still to be placed in every problem.
    std::vector<Man> others;             ///< Those that may be, in the order of `precedes`.
    std::size_t room = 0;                ///< How many of both may be placed.
};

}  // namespace dawson
