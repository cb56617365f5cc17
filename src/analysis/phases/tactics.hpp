#pragma once

#include <vector>

#include "core/function_ref.hpp"
#include "rules/general_game.hpp"

// Guards, pins and interferences in one position. Each is found by asking the rules what changes
// when a man is lifted off the board, so it holds for every board, man and condition.

namespace dawson {

/// A man that attacks a square.
struct Guard {
    Square man = no_square;
    Kind kind = Kind::none;
    std::vector<Square> line;  ///< The squares between the two.

    [[nodiscard]] bool passes(Square square) const;
};

/// A king's square, or one that it could go to if no man were in its way.
struct FieldSquare {
    Square square = no_square;
    bool is_blocked = false;  ///< By a man of the king's side.
    std::vector<Guard> guards;

    /// The guard, if that alone keeps the king away; otherwise null.
    [[nodiscard]] const Guard* only_guard() const {
        return !is_blocked && guards.size() == 1 ? guards.data() : nullptr;
    }
};

/// The king's own square comes first; its guards give check.
using KingField = std::vector<FieldSquare>;

/// Empty unless the side has exactly one royal man.
KingField field_of(GeneralGame& game, Side side);

/// Null if the square is not in the field.
const FieldSquare* find_square(const KingField& field, Square square);

struct Pin {
    Square man = no_square;
    Guard pinner;  ///< As it would attack the king without that man.
};

/// The side's men that shield its only royal man from a check.
std::vector<Pin> pins_of(GeneralGame& game, Side side);

/// Whether the pinned man of the side to move could otherwise parry the checks of the field.
bool could_parry(GeneralGame& game, const Pin& pin, const KingField& field);

/// The men of the side to move that would have a legal move across `cut`, for which `matters`
/// holds, if the man on that square were not there.
std::vector<PlacedMan> men_hindered_by(GeneralGame& game, Square cut,
                                       FunctionRef<bool(const Move&)> matters);

/// The squares that the move will pass, in the position before it.
std::vector<Square> squares_passed_by(const GeneralGame& game, const PlayedMove& move);

}  // namespace dawson
