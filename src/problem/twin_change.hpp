#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "problem/setting.hpp"

namespace dawson {

enum class TwinType : std::uint8_t {
    move,
    exchange,
    add,
    remove,
    substitute,
    rotate,
    mirror,
    shift,
    polish,
    stipulation,
    conditions,
    board,
};

/// A turn or a reflection of the board. A reflection is named by two corners that change places.
enum class BoardTransform : std::uint8_t {
    left_90,
    left_180,
    left_270,
    a1_h1,
    a1_a8,
    a1_h8,
    a8_h1
};

/// One of the changes that make a twin. A field's comment names the types that use it.
struct TwinChange {
    TwinType type = TwinType::move;
    std::vector<Square> squares;  ///< `move`, `exchange` and `shift` have two; `remove` any number.
    /// The men to `add`. For `move`, `exchange` and `remove`, `apply` stores the men that it found.
    std::vector<PlacedMan> men;
    std::vector<PlacedMan> replaced;  ///< Those that `apply` found in the way of `move` or `add`.
    std::array<Kind, 2> kinds{};      ///< `substitute`: the old and the new.
    BoardTransform transform = BoardTransform::left_90;  ///< `rotate` and `mirror`.
    Stipulation stipulation;                             ///< `stipulation`
    std::vector<ConditionUse> conditions;  ///< `conditions`: they replace all the old ones.
    std::optional<Shape> shape;            ///< `board`; with `conditions`, if they change it.
    SourcePlace place;
};

/// Where a `rotate`, `mirror` or `shift` takes the square. Throws `InputError` if it cannot.
Square transformed_square(const TwinChange& change, const Board& board, Square square);

/// Makes the change. Throws `InputError` if it cannot be made, as when there is no man to move.
void apply(TwinChange& change, Setting& setting);

}  // namespace dawson
