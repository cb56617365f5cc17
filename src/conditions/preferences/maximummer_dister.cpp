// Maximummers and minimummers: a side must play one of its longest, or shortest, legal moves.
// Disters: it must leave two men as far apart, or as close, as it can.

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

#include "conditions/builder/rules_builder.hpp"
#include "conditions/common/square_geometry.hpp"
#include "conditions/preferences/mummer.hpp"
#include "conditions/rebirth/circe_variant.hpp"

namespace dawson {
namespace {

/// On a joined board a move is as long as its shortest open way.
double way_length(GeneralGame& game, Side side, const Move& move) {
    const Board& board = game.board();
    if (board.shape() == Shape::flat || move.type == MoveType::special) {
        return square_distance(board, move.from, move.to);
    }
    const Mover mover = game.mover_at(move.from, side);
    double length = 0;
    Square last = move.from;
    for (const Square square :
         game.move_tables().path(mover.kind, game.movegen_context(mover), move)) {
        length += square_distance(board, std::exchange(last, square), square);
    }
    return length + square_distance(board, last, move.to);
}

/// In millionths of a square. A castling counts the king's way and the rook's, and a swap with an
/// enemy nothing.
std::int64_t move_length(GeneralGame& game, Side side, const Move& move) {
    if (move.from == no_square || move.to == no_square) return 0;
    if (move.type == MoveType::special && game.position().at(move.to).belongs_to(opponent(side)))
        return 0;
    if (move.type != MoveType::castling) return std::llrint(1e6 * way_length(game, side, move));
    const Castling& castling = game.rules().flags.castlings[move.detail];
    const Board& board = game.board();
    return std::llrint(1e6 * (square_distance(board, castling.king_from, castling.king_to) +
                              square_distance(board, castling.rook_from, castling.rook_to)));
}

/// The distance between the two men with the mark; nothing if one has gone.
std::optional<double> distance_between(const GeneralGame& game, Attribute mark) {
    std::vector<Square> squares = game.position().occupied().to_vector();
    std::erase_if(squares, [&](Square square) { return !game.position().at(square).has(mark); });
    if (squares.size() != 2) return std::nullopt;
    return square_distance(game.board(), squares[0], squares[1]);
}

}  // namespace

void install_length_mummer(RulesBuilder& builder, const Condition& condition) {
    builder.require_finite(condition);
    const Side bound = builder.side_or_defender(condition);
    const int sign =
        condition.is_any({ConditionId::white_minimummer, ConditionId::black_minimummer}) ? -1 : 1;

    install_mummer(builder, condition, bound,
                   [sign](GeneralGame& game, Side side, const Move& move) {
                       return sign * move_length(game, side, move);
                   });
    // The exact and ultra forms have no fast form.
    if (!condition.has(variants::exact) && !condition.has(variants::ultra)) {
        builder.declare_fast().length_sign[bound] = sign;
    }
}

void install_dister(RulesBuilder& builder, const Condition& condition) {
    builder.require_finite(condition);
    if (has_rebirths(builder)) condition.refuse("is not played with rebirths");
    const Attribute mark = builder.reserve_attribute(InTarget::ignored);
    int marked = 0;
    for (PlacedMan& placed : builder.men) {
        if (std::count(condition.squares.begin(), condition.squares.end(), placed.square) == 0)
            continue;
        placed.man = placed.man.with(mark);
        ++marked;
    }
    if (marked != 2 || condition.squares.size() != 2)
        condition.refuse("needs the squares of two men");
    const int sign =
        condition.is_any({ConditionId::white_min_dister, ConditionId::black_min_dister}) ? -1 : 1;
    install_mummer(builder, condition, condition.side(),
                   [=](GeneralGame& game, Side side, const Move& move) {
                       std::optional<double> distance;
                       game.any_unchecked_outcome(move, side, [&](MoveContext&) {
                           distance = distance_between(game, mark);
                           return true;
                       });
                       // Taking one of the two is the last resort.
                       return distance ? sign * std::llrint(1e6 * *distance) : -std::llrint(1e12);
                   });
}

}  // namespace dawson
