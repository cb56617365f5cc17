// AtomicBomb R: once a side, a pawn may promote to a bomb, which is set off at once on any square.
// The bomb is gone, and so is every man but the kings within R king's steps.

#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

#include "conditions/builder/rules_builder.hpp"
#include "conditions/common/square_geometry.hpp"
#include "geometry/square_names.hpp"

namespace dawson {
namespace {

struct Bomb {
    int radius;
    std::vector<Vector> neighbours;
    Register used;    // One register a side.
    Register target;  // For the notation: the square that the last move bombed.

    /// The steps cross seams and holes.
    [[nodiscard]] std::vector<Square> blast(const Board& board, Square centre) const {
        std::vector<Square> squares{centre};
        SquareSet reached;
        reached.insert(centre);
        std::size_t next = 0;
        for (int steps = 0; steps < radius && next < squares.size(); ++steps) {
            for (const std::size_t ring_end = squares.size(); next < ring_end; ++next) {
                for (const Vector& step : neighbours) {
                    const Square square = board.leap(squares[next], step);
                    if (square == no_square || reached.contains(square)) continue;
                    reached.insert(square);
                    squares.push_back(square);
                }
            }
        }
        return squares;
    }

    void set_off(MoveContext& play) const {
        const Board& board = play.game.board();
        const auto centre = static_cast<Square>(play.choose(board.finite_count()));
        if (play.position.at(centre) == hole) return play.reject();
        play.position.remove(std::exchange(play.at, no_square));
        for (const Square square : blast(board, centre)) {
            const Man man = play.position.at(square);
            if (man.is_man() && !man.is_royal() && man.kind() != Kind::king) {
                play.position.remove(square);
            }
        }
        play.position.set(target, encode_square(centre));
    }

    void operator()(MoveContext& play) const {
        play.position.set(target, 0);
        const Register spent = used + static_cast<std::uint32_t>(play.side);
        if (play.at == no_square || play.position.get(spent) != 0) return;
        if (!play.game.rules().promotes(play.position.at(play.at).kind(), play.side, play.at))
            return;
        if (play.choose(2) == 0) return;
        play.position.set(spent, 1);
        set_off(play);
    }
};

}  // namespace

void install_atomic_bomb(RulesBuilder& builder, const Condition& condition) {
    if (condition.numbers.size() != 1 || condition.numbers.front() < 0 ||
        builder.find(ConditionId::atomic_bomb) != &condition) {
        condition.refuse("needs one radius, of 0 or more");
    }
    const Bomb bomb{condition.numbers.front(), king_steps(builder.board()),
                    builder.add_registers(2), builder.add_registers()};
    builder.add_effect(Phase::arrival, bomb);
    builder.hooks().annotations.emplace_back(
        [target = bomb.target](GeneralGame& game, PlayedMove& played) {
            const std::uint64_t bombed = game.position().get(target);
            if (bombed == 0) return;
            played.note_before = "=AB@" + square_name(game.board(), decode_square(bombed));
        });
}

}  // namespace dawson
