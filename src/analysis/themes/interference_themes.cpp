// Two defenders of different kinds get in each other's way on one square, in a variation each. It
// is a Grimshaw if that square is empty, and a Novotny if the attacker has just put a man there.

#include <algorithm>

#include "analysis/themes/theme_measures.hpp"

namespace dawson::themes {
namespace {

/// In a final position: whether the man on `from` could move, were it not for the man on `cut`.
bool is_cut_off(GeneralGame& game, const PlayedMove& hindered, Square cut) {
    Position& position = game.position();
    if (position.at(hindered.from).kind() != hindered.man.kind() || game.turn() != hindered.side ||
        !position.at(cut).belongs_to(hindered.side)) {
        return false;
    }
    const ScopedUndo undo_scope(position);
    position.remove(cut);
    const Mover mover = game.mover_at(hindered.from, hindered.side);
    GeneralGame::MoveBuffer moves = game.move_buffer();
    game.add_moves(mover, moves);
    return std::any_of(moves.begin(), moves.end(), [&](const Move& move) {
        const std::vector<Square> way =
            game.move_tables().path(mover.kind, game.movegen_context(mover), move);
        return std::find(way.begin(), way.end(), cut) != way.end() && game.is_legal(move);
    });
}

/// Whether some mate after the defence `blocking` depends on its standing in the other's way.
bool interferes(SolvedProblem& solved, const PlayPath& attack, const SolutionNode& blocking,
                const PlayedMove& hindered) {
    return any_path_from(blocking, [&](const PlayPath& rest) {
        if (!rest.back()->reaches_goal()) return false;
        PlayPath whole = attack;
        whole.insert(whole.end(), rest.begin(), rest.end());
        return solved.after(whole,
                            [&] { return is_cut_off(solved.game(), hindered, hindered.to); });
    });
}

/// The defences by an officer or pawn that take the attacking man, or else take nothing.
std::vector<const SolutionNode*> plain_defences(const SolutionNode& attack, bool on_sacrifice) {
    std::vector<const SolutionNode*> defences;
    for (const SolutionNode& node : attack.next) {
        if (node.role != TurnRole::defence || node.turn.size() != 1) continue;
        const PlayedMove& move = node.turn.front();
        if (move.form != MoveForm::walk || move.man.is_royal()) continue;
        const bool takes_it = !attack.turn.empty() && move.victim_square == attack.turn.back().to;
        if (on_sacrifice ? takes_it : !move.captures()) defences.push_back(&node);
    }
    return defences;
}

/// 1 if each of the two defences gets in the other's way, and less for a near miss.
double interference_of(SolvedProblem& solved, const PlayPath& attack, const SolutionNode& one,
                       const SolutionNode& other) {
    const PlayedMove& first = one.turn.front();
    const PlayedMove& second = other.turn.front();
    if (first.to != second.to || first.man.kind() == second.man.kind()) return 0;
    const bool forth = interferes(solved, attack, one, second);
    const bool back = interferes(solved, attack, other, first);
    if (forth && back) return 1;
    return forth || back ? 0.6 : 0.2;
}

double mutual_interference(SolvedProblem& solved, bool on_sacrifice) {
    double best = 0;
    solved.any_path([&](const PlayPath& attack) {
        const auto defences = plain_defences(*attack.back(), on_sacrifice);
        for (auto one = defences.begin(); one != defences.end(); ++one) {
            for (auto other = one + 1; other != defences.end(); ++other) {
                best = std::max(best, interference_of(solved, attack, **one, **other));
            }
        }
        return best == 1;
    });
    return best;
}

}  // namespace

double grimshaw(SolvedProblem& solved) { return mutual_interference(solved, false); }

double novotny(SolvedProblem& solved) { return mutual_interference(solved, true); }

}  // namespace dawson::themes
