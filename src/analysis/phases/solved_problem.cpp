#include "analysis/phases/solved_problem.hpp"

#include <algorithm>
#include <memory>

#include "analysis/duals.hpp"
#include "analysis/replay.hpp"
#include "solution/tree_queries.hpp"

namespace dawson {
namespace {

bool any_path_below(PlayPath& path, FunctionRef<bool(const PlayPath&)> test) {
    if (test(path)) return true;
    const SolutionNode& node = *path.back();
    const auto below = [&](const SolutionNode& next) {
        path.push_back(&next);
        const bool found = any_path_below(path, test);
        path.pop_back();
        return found;
    };
    const PlayPath choices = continuations_of(node);
    if (!choices.empty()) return choices.size() == 1 && below(*choices.front());
    return std::any_of(node.next.begin(), node.next.end(), below);
}

}  // namespace

const std::vector<SolutionNode>& SolvedProblem::play() {
    if (!queries.is_battle()) return solutions_;
    if (!play_) {
        play_.emplace();
        for (const SolutionNode& key : solutions_) play_->push_back(queries.with_variations(key));
    }
    return *play_;
}

const std::vector<SolutionNode>& SolvedProblem::set_play() {
    if (!set_play_) set_play_ = queries.set_play();
    return *set_play_;
}

const std::vector<SolutionNode>& SolvedProblem::tries() {
    if (!tries_) tries_ = queries.tries(true);
    return *tries_;
}

GeneralGame& SolvedProblem::game() {
    if (!game_) {
        const std::shared_ptr<const Rules>& rules = queries.rules();
        game_.emplace(solutions_.empty() ? GeneralGame(rules)
                                         : game_for(rules, solutions_.front().side));
    }
    return *game_;
}

bool SolvedProblem::after(const PlayPath& path, FunctionRef<bool()> visit) {
    return after(path, 0, visit);
}

bool SolvedProblem::after(const PlayPath& path, std::size_t done, FunctionRef<bool()> visit) {
    if (done == path.size()) return visit();
    const SolutionNode& node = *path[done];
    // The themes assume a legal position, which a goal such as the double mate does not leave.
    if (std::ranges::any_of(node.goals, &Goal::needs_self_check)) return false;
    bool answer = false;
    replay_turn(game(), node, [&] { answer = after(path, done + 1, visit); });
    return answer;
}

bool SolvedProblem::any_path(FunctionRef<bool(const PlayPath&)> test) {
    const std::vector<SolutionNode>& firsts = play();
    return std::any_of(firsts.begin(), firsts.end(),
                       [&](const SolutionNode& first) { return any_path_from(first, test); });
}

bool any_path_from(const SolutionNode& first, FunctionRef<bool(const PlayPath&)> test) {
    PlayPath path{&first};
    return any_path_below(path, test);
}

std::vector<Square> flights_of(GeneralGame& game, Side side) {
    std::vector<Square> flights;
    with_side_to_move(game, side, [&] {
        for (const Move& move : game.candidates()) {
            if (move.from != no_square && move.type != MoveType::castling &&
                game.position().at(move.from).is_royal() && game.is_legal(move)) {
                flights.push_back(move.to);
            }
        }
        return true;
    });
    std::sort(flights.begin(), flights.end());
    return flights;
}

bool arrive_alike(const SolutionNode& one, const SolutionNode& other) {
    return std::equal(one.turn.begin(), one.turn.end(), other.turn.begin(), other.turn.end(),
                      [](const PlayedMove& left, const PlayedMove& right) {
                          return left.man.kind() == right.man.kind() && left.to == right.to &&
                                 promotion_of(left) == promotion_of(right);
                      });
}

}  // namespace dawson
