// A mate is pure if the king is attacked once, and each square of its field is denied to it for one
// reason: one guard, or one man of its own. A model mate is a pure one in which all the mating
// side's men take part, king and pawns aside. In an ideal mate every man on the board takes part.

#include <algorithm>
#include <array>
#include <map>
#include <set>
#include <utility>
#include <vector>

#include "analysis/phases/line_matching.hpp"
#include "analysis/themes/theme_rules.hpp"

namespace dawson::themes {
namespace {

/// With more flaws than this, a mate is too far from a model to guide the composer.
constexpr int most_impure_squares = 3;

/// A man next to its king may block and be pinned, if the mate needs the pin.
bool is_pure(const FieldSquare& square, const std::vector<Pin>& pins) {
    if (square.guards.size() != 1) return square.is_blocked && square.guards.empty();
    return !square.is_blocked || std::ranges::any_of(pins, [&](const Pin& pin) {
        return pin.man == square.square && pin.pinner.man == square.guards.front().man;
    });
}

/// In the mating position: the men that take no part, and without which it is still mate.
int count_idle_men(GeneralGame& game, const ForcedLine& line, bool counts_all_men) {
    Position& position = game.position();
    SquareSet active;
    for (const FieldSquare& square : line.field) {
        active.insert_if(square.square, square.is_blocked || &square == line.field.data());
        for (const Guard& guard : square.guards) active.insert(guard.man);
    }
    int idle = 0;
    for (const Square square : position.occupied().to_vector()) {
        const Man man = position.at(square);
        if (!man.is_man() || active.contains(square)) continue;
        const bool is_officer = !man.belongs_to(line.mated_side()) && !man.is_royal() &&
                                !game.move_tables().is_pawn(man.kind());
        if (!is_officer && !counts_all_men) continue;
        const ScopedUndo undo_scope(position);
        position.remove(square);
        idle += game.is_mate() ? 1 : 0;
    }
    return idle;
}

/// The mates that have no flaw that counts. Without any, the measure falls with the number of flaws
/// of the best mate.
ThemeFinding flawless_mates(SolvedProblem& solved, bool counts_all_men) {
    ThemeFinding found;
    found.lines = lines_where(solved, [&](const ForcedLine& line) {
        if (!line.ends_in_mate()) return false;
        int flaws = static_cast<int>(std::ranges::count_if(
            line.field, [&](const FieldSquare& square) { return !is_pure(square, line.pins); }));
        if (flaws > most_impure_squares || (flaws > 0 && found.measure >= 1.0 / (1 + flaws)))
            return false;
        solved.after(line.path, [&] {
            flaws += count_idle_men(solved.game(), line, counts_all_men);
            return true;
        });
        found.measure = std::max(found.measure, 1.0 / (1 + flaws));
        return flaws == 0;
    });
    return found;
}

/// For the king's square and the eight around it, the kinds of the guards; `Kind::none` stands for
/// a block. Of its rotations and reflections, the least is taken.
using MatePicture = std::array<std::multiset<Kind>, 9>;

MatePicture picture_of(const KingField& field, const Board& board) {
    MatePicture least;
    const Square king = field.front().square;
    for (int symmetry = 0; symmetry < 8; ++symmetry) {
        MatePicture picture;
        for (int cell = 0; cell < 9; ++cell) {
            const Vector step = plane_image({cell % 3 - 1, cell / 3 - 1}, symmetry);
            const FieldSquare* square =
                find_square(field, cell == 4 ? king : board.leap(king, step));
            if (square == nullptr) continue;
            if (square->is_blocked) picture[cell].insert(Kind::none);
            for (const Guard& guard : square->guards) picture[cell].insert(guard.kind);
        }
        if (symmetry == 0 || picture < least) least = std::move(picture);
    }
    return least;
}

}  // namespace

/// A mate that a pinned man could otherwise parry.
ThemeFinding pin_mate(SolvedProblem& solved) {
    return at_least(1,
                    lines_where(solved, [](const ForcedLine& line) { return !line.pins.empty(); }));
}

ThemeFinding model_mate(SolvedProblem& solved) { return flawless_mates(solved, false); }

ThemeFinding ideal_mate(SolvedProblem& solved) { return flawless_mates(solved, true); }

/// The king is mated on two squares, with its field guarded and blocked in the same way.
ThemeFinding echo(SolvedProblem& solved) {
    std::set<Square> kings;
    for (const ForcedLine& line : solved.forced_lines()) {
        if (line.ends_in_mate()) kings.insert(line.field.front().square);
    }
    if (kings.size() < 2) return {};
    std::map<MatePicture, const ForcedLine*> known;
    for (const ForcedLine& line : solved.forced_lines()) {
        if (!line.ends_in_mate()) continue;
        const ForcedLine& first =
            *known.emplace(picture_of(line.field, solved.board()), &line).first->second;
        if (first.field.front().square != line.field.front().square)
            return shown_by({first.path, line.path});
    }
    return {0.3};
}

}  // namespace dawson::themes
