// Conditions that change the board itself.

#include "conditions/builder/rules_builder.hpp"

namespace dawson {

void install_holes(RulesBuilder& builder, const ConditionUse& use) {
    Position& start = builder.rules.start;
    for (const Square square : use.squares) {
        if (start.at(square).is_empty()) start.add(square, hole);
    }
}

void install_no_null_moves(RulesBuilder& builder, const ConditionUse& /*use*/) {
    builder.flags().null_moves = false;
}

}  // namespace dawson
