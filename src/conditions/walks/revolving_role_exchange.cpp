// ActuatedRevolvingBoard: the board turns a quarter clockwise after each move.
// ActuatedRevolvingCentre: its four central squares do, after each move from or to one of them.
// RoleExchange: in place of a move, White may change sides with Black.

#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <vector>

#include "conditions/builder/rules_builder.hpp"

namespace dawson {
namespace {

bool is_central(const Board& board, Square square) {
    const auto is_middle = [](int place, int extent) {
        return std::abs(2 * place + 1 - extent) == 1;
    };
    return square != no_square && is_middle(board.file(square), board.width()) &&
           is_middle(board.rank(square), board.height());
}

/// Lifts every man and puts it where `destination` says, as `change` makes it.
template <class Destination, class Change>
void rearrange(MoveContext& play, Destination destination, Change change) {
    std::vector<PlacedMan> lifted;
    for (const Square square : play.position.occupied().to_vector()) {
        const Man man = play.position.at(square);
        if (destination(square) == square && change(man) == man) continue;
        lifted.push_back({destination(square), change(man).without(Attribute::may_castle)});
        play.position.remove(square);
    }
    for (const PlacedMan& placed : lifted) play.position.add(placed.square, placed.man);
    if (play.at != no_square) play.at = destination(play.at);
}

}  // namespace

void install_revolving(RulesBuilder& builder, const Condition& condition) {
    builder.require_plane(condition);
    builder.exclude(condition, {ConditionId::holes});
    const bool whole = condition.is(ConditionId::actuated_revolving_board);
    const Board board = builder.board();
    if (whole && board.width() != board.height()) condition.refuse("needs a square board");
    if (!whole && (board.width() % 2 != 0 || board.height() % 2 != 0)) {
        condition.refuse("needs a board with four central squares");
    }
    const auto turned = [=](Square square) {
        if (!whole && !is_central(board, square)) return square;
        return board.square_at({board.rank(square) + (board.width() - board.height()) / 2,
                                (board.width() + board.height()) / 2 - 1 - board.file(square)});
    };
    builder.add_effect(Phase::aftermath, [=](MoveContext& play) {
        if (whole || is_central(board, play.move.from) || is_central(board, play.move.to)) {
            rearrange(play, turned, [](Man man) { return man; });
        }
    });
}

void install_role_exchange(RulesBuilder& builder, const Condition& condition) {
    builder.require_plane(condition);
    builder.exclude(condition, {ConditionId::holes});
    if (builder.setting.options.goal_is_end) condition.refuse("is not played with 'GoalIsEnd'");
    const bool limited = !condition.numbers.empty();
    const auto limit = static_cast<std::uint64_t>(limited ? condition.numbers.front() : 0);
    const Register used = builder.add_registers();
    const auto offer = [=](GeneralGame& game, MoveList& moves) {
        const bool has_one_left = !limited || game.position().get(used) < limit;
        if (game.turn() == Side::white && has_one_left) moves.emplace_back();
    };
    const auto make_move = [=](MoveContext& play) {
        const std::uint32_t last = play.game.board().finite_count() - 1;
        rearrange(
            play, [last](Square square) { return static_cast<Square>(last - square); },
            [](Man man) { return man.with(reversed(man.colour())); });
        if (limited) play.position.set(used, play.position.get(used) + 1);
    };
    const std::size_t detail = builder.hooks().special_moves.size();
    builder.hooks().special_moves.push_back({offer, make_move});
    builder.hooks().annotations.emplace_back([detail](GeneralGame& game, PlayedMove& played) {
        const Move& move = game.last_move()->move;
        if (move.type == MoveType::special && move.detail == detail) {
            played.form = MoveForm::role_exchange;
        }
    });
}

}  // namespace dawson
