// NorskSjakk: with each move a queen becomes a knight and a rook a bishop, and the other way round.
// A man captures only its own kind.

#include "conditions/builder/rules_builder.hpp"
#include "conditions/common/change_man.hpp"

namespace dawson {
namespace {

Kind norsk_partner(Kind kind) {
    switch (kind) {
        case Kind::queen: return Kind::knight;
        case Kind::knight: return Kind::queen;
        case Kind::rook: return Kind::bishop;
        case Kind::bishop: return Kind::rook;
        default: return kind;
    }
}

}  // namespace

void install_norsk(RulesBuilder& builder, const Condition& /*condition*/) {
    builder.restrict(Purpose::move, Purpose::move,
                     [](GeneralGame& game, const Mover& mover, const Move& move) {
                         const Position& position = game.position();
                         return !move.captures() ||
                                position.at(move.victim).kind() == position.at(mover.home).kind();
                     });
    builder.add_effect(
        Phase::transformation,
        [](MoveContext& play) {
            if (play.at == no_square || has_changed_kind(play)) return;
            const Square square = castled_rook(play) == no_square ? play.at : castled_rook(play);
            const Kind kind = play.position.at(square).kind();
            if (norsk_partner(kind) != kind)
                transform(play, square, norsk_partner(kind), EffectStyle::attached);
        },
        {.movers = {.kinds = {Kind::queen, Kind::knight, Kind::rook, Kind::bishop}}});
}

}  // namespace dawson
