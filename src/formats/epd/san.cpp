#include "formats/epd/san.hpp"

#include <algorithm>
#include <vector>

#include "geometry/square_names.hpp"
#include "solution/tree_queries.hpp"

namespace dawson {
namespace {

char san_letter(Kind kind) { return "??KPQNRB"[static_cast<std::size_t>(kind)]; }

/// The file if that tells the man from its rivals, or else the rank, or else both.
std::string san_origin(const Board& board, Square from, const std::vector<Square>& rivals) {
    if (rivals.empty()) return {};
    const auto shares_file = [&](Square rival) { return board.file(rival) == board.file(from); };
    const auto shares_rank = [&](Square rival) { return board.rank(rival) == board.rank(from); };
    if (std::ranges::none_of(rivals, shares_file)) return file_name(board.file(from));
    if (std::ranges::none_of(rivals, shares_rank)) return std::to_string(board.rank(from) + 1);
    return square_name(board, from);
}

}  // namespace

std::string san_of(GeneralGame game, const PlayedMove& move) {
    std::vector<Square> rivals;
    std::string sign;
    game.any_turn([&] {
        const PlayedMove other = game.describe_last_turn().front();
        if (other == move && game.in_check(game.turn())) sign = game.is_mate() ? "#" : "+";
        if (other.man.kind() == move.man.kind() && other.to == move.to && other.from != move.from) {
            rivals.push_back(other.from);
        }
        return false;
    });
    if (move.form == MoveForm::short_castling) return "O-O" + sign;
    if (move.form == MoveForm::long_castling) return "O-O-O" + sign;

    const Board& board = game.board();
    std::string text;
    if (move.man.kind() != Kind::pawn) {
        text = san_letter(move.man.kind()) + san_origin(board, move.from, rivals);
    } else if (move.captures()) {
        text = file_name(board.file(move.from));
    }
    if (move.captures()) text += 'x';
    text += square_name(board, move.to);
    if (const Kind promoted = promotion_of(move); promoted != Kind::none) {
        text += {'=', san_letter(promoted)};
    }
    return text + sign;
}

}  // namespace dawson
