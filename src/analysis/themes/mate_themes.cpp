// A mate is pure if the king is attacked once, and each square of its field is denied to it for one
// reason: one guard, or one man of its own. A model mate is a pure one in which all the mating
// side's men take part, king and pawns aside. In an ideal mate every man on the board takes part.

#include <algorithm>
#include <vector>

#include "analysis/themes/theme_measures.hpp"

namespace dawson::themes {
namespace {

/// What keeps a mate from being ideal.
struct MateFlaws {
    int impure_squares = 0;
    int idle_officers = 0;  ///< Of the mating side.
    int other_idle_men = 0;
};

class MateAnalysis {
public:
    /// The side to move is mated, and has one royal man.
    explicit MateAnalysis(GeneralGame& game)
        : game_(game),
          position_(game.position()),
          mated_(game.turn()),
          king_(position_.royals(mated_).front()) {}

    MateFlaws flaws() {
        MateFlaws found;
        active_.insert(king_);
        for (const Square square : field())
            found.impure_squares += reasons_against(square) == 1 ? 0 : 1;
        for (const Square square : position_.occupied().to_vector()) {
            const Man man = position_.at(square);
            if (!man.is_man() || active_.contains(square) || is_needed(square)) continue;
            const bool is_officer = !man.belongs_to(mated_) && !man.is_royal() &&
                                    !game_.move_tables().is_pawn(man.kind());
            ++(is_officer ? found.idle_officers : found.other_idle_men);
        }
        return found;
    }

private:
    /// The king's square, and where it could go if the other men were enemies or absent.
    [[nodiscard]] std::vector<Square> field() {
        const ScopedUndo undo_scope(position_);
        for (const Square square : position_.men(mated_).to_vector()) {
            if (square != king_) position_.remove(square);
        }
        const Mover mover = game_.mover_at(king_, mated_);
        MoveList moves;
        game_.move_tables().add_moves(mover.kind, game_.movegen_context(mover), moves);
        SquareSet squares;
        squares.insert(king_);
        for (const Move& move : moves) squares.insert(move.to);
        return squares.to_vector();
    }

    int reasons_against(Square square) {
        const ScopedUndo undo_scope(position_);
        int reasons = 0;
        if (square != king_) {
            if (position_.at(square).belongs_to(mated_)) {
                active_.insert(square);
                ++reasons;
            }
            if (position_.at(square).is_man()) position_.remove(square);
            position_.move(king_, square);
        }
        for (const Square guard : position_.men(opponent(mated_)).to_vector()) {
            if (guard == square || !game_.observes(guard, opponent(mated_), square, Purpose::check))
                continue;
            active_.insert(guard);
            ++reasons;
        }
        return reasons;
    }

    /// Whether the mate fails without this man, as it does without a pinning man or a hurdle.
    bool is_needed(Square square) {
        const ScopedUndo undo_scope(position_);
        position_.remove(square);
        return !game_.is_mate();
    }

    GeneralGame& game_;
    Position& position_;
    Side mated_;
    Square king_;
    SquareSet active_;
};

/// 1 if some mate of the play has no flaw that counts. Otherwise the measure falls with the number
/// of flaws of the best mate.
double best_mate(SolvedProblem& solved, bool counts_all_men) {
    double best = 0;
    solved.any_path([&](const PlayPath& path) {
        if (!path.back()->reaches_goal() || !path.back()->gives_check) return false;
        return solved.after(path, [&] {
            GeneralGame& game = solved.game();
            if (game.position().royals(game.turn()).size() != 1 || !game.is_mate()) return false;
            const MateFlaws found = MateAnalysis(game).flaws();
            const int count = found.impure_squares + found.idle_officers +
                              (counts_all_men ? found.other_idle_men : 0);
            best = std::max(best, 1.0 / (1 + count));
            return count == 0;
        });
    });
    return best;
}

}  // namespace

double model_mate(SolvedProblem& solved) { return best_mate(solved, false); }

double ideal_mate(SolvedProblem& solved) { return best_mate(solved, true); }

}  // namespace dawson::themes
