#include "conditions/circe/anti_mars_castling.hpp"

#include <cstddef>
#include <cstdint>

#include "conditions/rebirth/rebirth_squares.hpp"

namespace dawson {
namespace {

/// Takes the man to its rebirth square, where it may castle. False if that is occupied.
bool bring_home(Position& position, Square from, Square home) {
    if (from != home) {
        if (!position.at(home).is_empty()) return false;
        position.move(from, home, EffectStyle::leading);
    }
    position.change(home, position.at(home).with(Attribute::may_castle));
    return true;
}

/// A rook that stands on its square is not reborn, so it needs the right that it has.
bool place_king_and_rook(Position& position, const Castling& castling, Square king, Square rook) {
    return bring_home(position, king, castling.king_from) &&
           (rook == castling.rook_from || bring_home(position, rook, castling.rook_from));
}

}  // namespace

void add_anti_mars_castlings(GeneralGame& game, const RebirthSquareFinder& squares,
                             const Mover& king, MoveList& moves) {
    const Rules& rules = game.rules();
    Position& position = game.position();
    const auto home_of = [&](Square square) {
        return squares.of(rules, position.at(square), king.side, square);
    };
    for (std::size_t row = 0; row < rules.flags.castlings.size(); ++row) {
        const Castling& castling = rules.flags.castlings[row];
        if (castling.side != king.side || home_of(king.home) != castling.king_from) continue;
        position.men(king.side).for_each([&](Square rook) {
            const bool is_plain =
                rook == castling.rook_from && position.at(king.home).has(Attribute::may_castle);
            if (is_plain || position.at(rook).kind() != rules.flags.castling_partner ||
                home_of(rook) != castling.rook_from) {
                return;
            }
            const ScopedUndo undo_scope(position);
            if (place_king_and_rook(position, castling, king.home, rook) &&
                game.may_castle(castling)) {
                moves.push_back({king.home, castling.king_to, no_square, rook, MoveType::castling,
                                 false, static_cast<std::uint16_t>(row)});
            }
        });
    }
}

void place_for_castling(MoveContext& play) {
    if (play.move.type != MoveType::castling) return;
    const Castling& castling = play.game.rules().flags.castlings[play.move.detail];
    place_king_and_rook(play.position, castling, play.move.from, play.move.via);
}

}  // namespace dawson
