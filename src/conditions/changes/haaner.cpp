// HaanerChess: a square that a man leaves becomes a hole, as does that of a pawn taken en passant.

#include "conditions/builder/rules_builder.hpp"
#include "conditions/rebirth/circe_variant.hpp"

namespace dawson {

void install_haaner(RulesBuilder& builder, const Condition& /*condition*/) {
    // The hole comes before any rebirth, so that no man is reborn on the square that was left.
    builder.add_effect(has_rebirths(builder) ? Phase::arrival : Phase::departure,
                       [](MoveContext& play) {
                           const auto make_hole = [&](Square square) {
                               if (square != no_square && play.position.at(square).is_empty()) {
                                   play.position.add(square, hole);
                               }
                           };
                           make_hole(play.move.from);
                           if (play.move.en_passant) make_hole(play.move.victim);
                           // The partner of a castling, orthodox or free.
                           const MoveType type = play.move.type;
                           if (type == MoveType::castling || type == MoveType::special)
                               make_hole(play.move.via);
                       });
}

}  // namespace dawson
