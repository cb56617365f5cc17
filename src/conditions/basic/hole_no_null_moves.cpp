// Hole: no man may enter or cross the square. NoNullMoves: no move may end where it began.

#include "conditions/builder/rules_builder.hpp"

namespace dawson {

void install_holes(RulesBuilder& builder, const Condition& condition) {
    Position& start = builder.rules.start;
    for (const Square square : condition.squares) {
        if (start.at(square).is_empty()) start.add(square, hole);
    }
}

void install_no_null_moves(RulesBuilder& builder, const Condition& /*condition*/) {
    builder.flags().null_moves = false;
}

}  // namespace dawson
