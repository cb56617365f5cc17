// Themes of the first move. Where there are several solutions, one of them is enough.

#include <algorithm>
#include <optional>
#include <utility>
#include <vector>

#include "analysis/themes/theme_measures.hpp"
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

bool any_key_fails(const std::vector<SolutionNode>& keys, ProblemQueries& other) {
    return std::ranges::any_of(keys, [&](const SolutionNode& key) {
        if (key.turn.empty()) return false;
        const std::optional<SolutionNode> there = other.examine_first_turn(key.turn);
        return !there || there->role != TurnRole::key;
    });
}

bool any_line_fails(std::vector<SolutionNode> lines, ProblemQueries& other) {
    other.for_each_solution(Solver::no_limit, [&](const SolutionNode& there) {
        std::erase_if(lines, [&](const SolutionNode& line) { return has_same_turns(line, there); });
    });
    return std::ranges::any_of(lines, [](const SolutionNode& line) { return !line.turn.empty(); });
}

/// Whether the last turn takes the man that made the turn before, which itself took nothing.
bool accepts_sacrifice(const PlayPath& path) {
    if (path.size() < 2) return false;
    const SolutionNode& offer = *path[path.size() - 2];
    const SolutionNode& answer = *path.back();
    return !offer.turn.empty() && !answer.turn.empty() && offer.side != answer.side &&
           offer.role != TurnRole::defence && !takes_a_man(offer) &&
           answer.turn.front().captures() &&
           answer.turn.front().victim_square == offer.turn.back().to;
}

}  // namespace

/// The man that makes the key comes back to its own square. If such a move is only a try, the
/// measure falls with the number of its refutations.
double null_move_key(SolvedProblem& solved) {
    const auto is_null = [](const SolutionNode& key) {
        const PlayedMove& move = key.turn.front();
        return move.form == MoveForm::walk && move.from == move.to && !move.captures();
    };
    if (any_key(solved.solutions(), is_null) == 1) return 1;
    if (!solved.queries.is_battle() || solved.board().shape() == Shape::flat) return 0;
    GeneralGame& game = solved.game();
    PlayedTurn null_move;
    for (const Move& move : game.candidates()) {
        if (move.from != move.to || move.from == no_square || !null_move.empty()) continue;
        game.any_outcome(move, [&] { return !(null_move = game.describe_last_turn()).empty(); });
    }
    const std::optional<SolutionNode> attempt =
        null_move.empty() ? std::nullopt : solved.queries.examine_first_turn(null_move);
    return attempt && !attempt->next.empty() ? 1.0 / static_cast<double>(1 + attempt->next.size())
                                             : 0;
}

/// Some solution does not work on the flat board of the same size.
double needs_board(SolvedProblem& solved) {
    if (solved.board().shape() == Shape::flat) return 0;
    try {
        Setting setting = solved.queries.setting();
        TwinChange flatten{.type = TwinType::board, .shape = Shape::flat};
        apply(flatten, setting);
        ProblemQueries flat = solved.queries.for_setting(std::move(setting));
        const bool fails = flat.is_battle() ? any_key_fails(solved.solutions(), flat)
                                            : any_line_fails(solved.solutions(), flat);
        if (flat.was_stopped()) solved.queries.note_stop();
        return measure_of(fails && !flat.was_stopped() && !flat.was_undecided());
    } catch (const InputError&) {
        return 1;  // The problem cannot even be set up there.
    }
}

/// The key neither checks nor captures.
double quiet_key(SolvedProblem& solved) {
    return any_key(solved.solutions(),
                   [](const SolutionNode& key) { return !key.gives_check && !takes_a_man(key); });
}

/// A man moves, without capturing, to where it is taken at once. For a key it is enough
/// that the man can be taken.
double sacrifice(SolvedProblem& solved) {
    if (solved.any_path(&accepts_sacrifice)) return 1;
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
