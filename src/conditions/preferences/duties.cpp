// Conditions under which a side must play a move of some sort if it has a legal one.

#include "conditions/common/previous_move.hpp"
#include "conditions/common/square_geometry.hpp"
#include "conditions/families.hpp"
#include "conditions/preferences/mummer.hpp"

namespace dawson {
namespace {

/// The same for all moves that go as far the same way, and never 0.
std::uint64_t direction_code(const Board& board, Square from, Square to) {
    if (from == no_square || to == no_square) return 1;
    std::uint64_t code = 1;
    for (const int step : board.coordinates(to) - board.coordinates(from)) {
        code = code * 2 * max_extent + static_cast<std::uint64_t>(step + max_extent);
    }
    return code;
}

}  // namespace

void install_must_capture(RulesBuilder& builder, const ConditionUse& use) {
    if (use.has("Ultra")) {
        builder.restrict(
            Purpose::move, Purpose::move,
            [side = side_named(use)](GeneralGame&, const Mover& mover, const Move& move) {
                return mover.side != side || move.captures();
            });
        builder.vouch(only_forbids_moves);
        return;
    }
    install_mummer(builder, use, side_named(use),
                   [](GeneralGame&, Side, const Move& move) { return move.captures(); });
}

void install_forced_squares(RulesBuilder& builder, const ConditionUse& use) {
    install_mummer(builder, use, side_named(use),
                   [squares = set_of(use.squares)](GeneralGame&, Side, const Move& move) {
                       return squares.contains(move.to);
                   });
}

void install_follow_my_leader(RulesBuilder& builder, const ConditionUse& use) {
    const Side side = side_named(use);
    const Register left = remember_previous_move(
        builder, [](const MoveContext& play) { return stored(play.move.from); });
    install_mummer(builder, use, side, [left](GeneralGame& game, Side, const Move& move) {
        return stored(move.to) == game.position().get(left);
    });
}

void install_synchronous_mover(RulesBuilder& builder, const ConditionUse& use) {
    builder.require_flat(use);
    const Side side = side_named(use);
    const bool opposite = use.word.find("Anti") != std::string::npos;
    const Register model = remember_previous_move(builder, [opposite](const MoveContext& play) {
        const Move& move = play.move;
        return direction_code(play.game.board(), opposite ? move.to : move.from,
                              opposite ? move.from : move.to);
    });
    install_mummer(builder, use, side, [model](GeneralGame& game, Side, const Move& move) {
        return direction_code(game.board(), move.from, move.to) == game.position().get(model);
    });
}

void install_duellists(RulesBuilder& builder, const ConditionUse& use) {
    for (const Side side : both_sides) {
        const Register duellist = builder.add_registers();
        builder.add_effect(Phase::memory, [=](MoveContext& play) {
            if (play.side == side) play.position.set(duellist, stored(play.at));
        });
        install_mummer(builder, use, side, [duellist](GeneralGame& game, Side, const Move& move) {
            return stored(move.from) == game.position().get(duellist);
        });
    }
}

void install_alphabetic(RulesBuilder& builder, const ConditionUse& use) {
    builder.require_plane(use);
    const auto earliness = [](GeneralGame& game, Side, const Move& move) {
        if (move.from == no_square) return -max_cells;
        return -(game.board().file(move.from) * max_extent + game.board().rank(move.from));
    };
    for (const Side side : both_sides) {
        if (use.word == "AlphabeticChess" || side_named(use) == side) {
            install_mummer(builder, use, side, earliness);
        }
    }
}

}  // namespace dawson
