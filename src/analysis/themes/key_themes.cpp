// Themes of the first move. Where there are several solutions, one of them is enough.

#include <algorithm>

#include "analysis/themes/measures.hpp"
#include "problem/twin_change.hpp"
#include "solution/tree_queries.hpp"

namespace dawson::themes {
namespace {

double any_key(const std::vector<SolutionNode>& keys, FunctionRef<bool(const SolutionNode&)> test) {
    return measure_of(std::any_of(keys.begin(), keys.end(), [&](const SolutionNode& key) {
        return !key.turn.empty() && test(key);
    }));
}

bool takes_a_man(const SolutionNode& node) {
    return std::any_of(node.turn.begin(), node.turn.end(),
                       [](const PlayedMove& move) { return move.captures(); });
}

bool has_same_turns(const SolutionNode& one, const SolutionNode& other) {
    const PlayPath left = main_line_of(one);
    const PlayPath right = main_line_of(other);
    return std::equal(left.begin(), left.end(), right.begin(), right.end(),
                      [](const auto* a, const auto* b) { return a->turn == b->turn; });
}

/// Whether the last turn takes the man that made the turn before, which itself took nothing.
bool accepts_offer(const PlayPath& path) {
    if (path.size() < 2) return false;
    const SolutionNode& offer = *path[path.size() - 2];
    const SolutionNode& answer = *path.back();
    return !offer.turn.empty() && !answer.turn.empty() && offer.side != answer.side &&
           offer.role != TurnRole::defence && !takes_a_man(offer) &&
           answer.turn.front().captures() &&
           answer.turn.front().victim_square == offer.turn.back().to;
}

}  // namespace

/// The man that makes the key comes back to its own square. The fewer defences refute such a move,
/// the nearer the play comes to that.
double null_move_key(SolvedProblem& solved) {
    const auto is_null = [](const SolutionNode& key) {
        const PlayedMove& move = key.turn.front();
        return move.form == MoveForm::walk && move.from == move.to && !move.captures();
    };
    if (any_key(solved.solutions(), is_null) == 1) return 1;
    if (!solved.queries.is_battle() || solved.board().shape() == Shape::flat) return 0;
    GeneralGame& game = solved.game();
    PlayedTurn waiting;
    for (const Move& move : game.candidates()) {
        if (move.from != move.to || move.from == no_square || !waiting.empty()) continue;
        game.any_outcome(move, [&] { return !(waiting = game.describe_last_turn()).empty(); });
    }
    const std::optional<SolutionNode> attempt =
        waiting.empty() ? std::nullopt : solved.queries.examine_first_turn(waiting);
    return attempt && !attempt->next.empty() ? 1.0 / static_cast<double>(1 + attempt->next.size())
                                             : 0;
}

/// The solution is none on the flat board of the same size.
double needs_board(SolvedProblem& solved) {
    if (solved.board().shape() == Shape::flat) return 0;
    try {
        Setting setting = solved.queries.setting();
        TwinChange flatten{.type = TwinType::board, .shape = Shape::flat};
        apply(flatten, setting);
        ProblemQueries flat = solved.queries.for_setting(std::move(setting));
        if (flat.is_battle()) {
            return any_key(solved.solutions(), [&](const SolutionNode& key) {
                const std::optional<SolutionNode> there = flat.examine_first_turn(key.turn);
                return (!there || there->role != TurnRole::key) && !flat.was_stopped();
            });
        }
        Outcome outcome;
        const std::vector<SolutionNode> lines = flat.solutions(Solver::no_limit, outcome);
        return any_key(solved.solutions(), [&](const SolutionNode& line) {
            return !outcome.stopped &&
                   std::none_of(lines.begin(), lines.end(),
                                [&](const auto& there) { return has_same_turns(line, there); });
        });
    } catch (const InputError&) {
        return 1;  // The problem cannot even be set up there.
    }
}

/// The key neither checks nor captures.
double quiet_key(SolvedProblem& solved) {
    return any_key(solved.solutions(),
                   [](const SolutionNode& key) { return !key.gives_check && !takes_a_man(key); });
}

/// A man moves, without capturing, to where it is taken at once. The key's need only be exposed.
double sacrifice(SolvedProblem& solved) {
    if (solved.any_path(&accepts_offer)) return 1;
    if (!solved.queries.is_battle()) return 0;
    return any_key(solved.solutions(), [&](const SolutionNode& key) {
        return !takes_a_man(key) && key.turn.back().to != no_square && solved.after({&key}, [&] {
            const GeneralGame::MoveBuffer moves = solved.game().candidates();
            return std::any_of(moves.begin(), moves.end(), [&](const Move& move) {
                return move.victim == key.turn.back().to && solved.game().is_legal(move);
            });
        });
    });
}

/// After the key, the defender's king can go to a square where it could not before.
double flight_giving_key(SolvedProblem& solved) {
    if (!solved.queries.is_battle()) return 0;
    return any_key(solved.solutions(), [&](const SolutionNode& key) {
        const std::vector<Square> before = flights_of(solved.game(), opponent(key.side));
        return solved.after({&key}, [&] {
            const std::vector<Square> now = flights_of(solved.game(), opponent(key.side));
            return !std::includes(before.begin(), before.end(), now.begin(), now.end());
        });
    });
}

/// The key neither checks nor threatens.
double zugzwang(SolvedProblem& solved) {
    return any_key(solved.play(),
                   [](const SolutionNode& key) { return key.zugzwang && !key.gives_check; });
}

}  // namespace dawson::themes
