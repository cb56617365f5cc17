#include "formats/csv/lichess_setup_move.hpp"

#include <cstdint>
#include <cstdlib>
#include <optional>
#include <vector>

#include "notation/move_matcher.hpp"
#include "text/strings.hpp"

namespace dawson {

void play_setup_move(Setting& setting, const WrittenMove& written) try {
    const MoveMatcher matcher(setting);
    const std::optional<SolutionNode> found = matcher.find(written.text);
    if (!found)
        throw InputError("the opponent's move " + in_quotes(written.text) + " is not legal");

    const Board& board = setting.diagram.board;
    std::vector<PlacedMan> men;
    GeneralGame game = matcher.start();
    game.any_turn([&] {
        if (game.describe_last_turn() != found->turn) return false;
        for (std::uint32_t index = 0; index < board.finite_count(); ++index) {
            const auto square = static_cast<Square>(index);
            const Man man = game.position().at(square);
            if (man.kind() > Kind::hole) men.push_back({square, Man(man.colour(), man.kind())});
        }
        return true;
    });
    setting.diagram.men = men;
    setting.side_to_move = opponent(found->side);

    const PlayedMove& move = found->turn.back();
    Rights& rights = setting.options.rights;
    std::erase_if(rights.no_castling,
                  [&](Square square) { return square == move.from || square == move.to; });
    // A rook that comes to its first rank has moved, even if it stands at home.
    if (move.man.kind() == Kind::rook && board.rank_for(move.side, move.to) == 0) {
        rights.no_castling.push_back(move.to);
    }
    rights.en_passant.clear();
    if (move.man.kind() == Kind::pawn &&
        std::abs(board.rank(move.to) - board.rank(move.from)) == 2) {
        const int passed = (board.rank(move.to) + board.rank(move.from)) / 2;
        rights.en_passant = {board.square_at({board.file(move.to), passed})};
    }
} catch (const InputError& fault) {
    throw fault.at(written.place);
}

}  // namespace dawson
