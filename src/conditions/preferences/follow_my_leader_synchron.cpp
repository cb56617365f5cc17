// FollowMyLeader: a side must move to the square just left, if it can.
// SynchronMover: it must copy the length and direction of the previous move, if it can.

#include <cstdint>

#include "conditions/builder/rules_builder.hpp"
#include "conditions/common/previous_move.hpp"
#include "conditions/common/square_geometry.hpp"
#include "conditions/preferences/mummer.hpp"

namespace dawson {
namespace {

/// A number, never 0, that is equal for moves of the same length and direction.
std::uint64_t direction_code(const Board& board, Square from, Square to) {
    if (from == no_square || to == no_square) return 1;
    std::uint64_t code = 1;
    for (const int step : board.coordinates(to) - board.coordinates(from)) {
        code = code * 2 * max_extent + static_cast<std::uint64_t>(step + max_extent);
    }
    return code;
}

}  // namespace

void install_follow_my_leader(RulesBuilder& builder, const Condition& condition) {
    const Side side = condition.side();
    const Register left = remember_previous_move(
        builder, [](const MoveContext& play) { return encode_square(play.move.from); });
    install_mummer(builder, condition, side, [left](GeneralGame& game, Side, const Move& move) {
        return encode_square(move.to) == game.position().get(left);
    });
}

void install_synchronous_mover(RulesBuilder& builder, const Condition& condition) {
    builder.require_flat(condition);
    const Side side = condition.side();
    const bool opposite = condition.is_any(
        {ConditionId::white_anti_synchron_mover, ConditionId::black_anti_synchron_mover});
    const Register model = remember_previous_move(builder, [opposite](const MoveContext& play) {
        const Move& move = play.move;
        return direction_code(play.game.board(), opposite ? move.to : move.from,
                              opposite ? move.from : move.to);
    });
    install_mummer(builder, condition, side, [model](GeneralGame& game, Side, const Move& move) {
        return direction_code(game.board(), move.from, move.to) == game.position().get(model);
    });
}

}  // namespace dawson
