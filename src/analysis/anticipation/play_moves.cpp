#include "analysis/anticipation/play_moves.hpp"

#include <algorithm>
#include <cstddef>

#include "analysis/short_solution/side_play.hpp"
#include "solution/tree_queries.hpp"

namespace dawson {

std::optional<PlayMoves> play_moves_of(SolverCache& solver_cache, const Twin& twin,
                                       const SearchLimits& limits) try {
    if (twin.setting.stipulation.graph.empty()) return std::nullopt;
    const Board& board = twin.setting.diagram.board;
    PlayMoves moves;
    const auto add_moves = [&](const SolutionNode& node) {
        for (const PlayedMove& move : node.turn) {
            // This also leaves out a move without a square, such as a drop.
            if (board.at_infinity(move.from) || board.at_infinity(move.to)) continue;
            moves.insert({node.ply, board.file(move.from), board.rank(move.from),
                          board.file(move.to), board.rank(move.to)});
        }
        return false;
    };
    constexpr int most_compared = 8;
    SidePlay play(solver_cache, twin, 0, limits);
    play.for_each_solution(most_compared,
                           [&](const SolutionNode& solution) { any_node(solution, add_moves); });
    if (play.outcome().stopped || moves.empty()) return std::nullopt;
    return moves;
} catch (const InputError&) {
    return std::nullopt;
}

void weigh_by_play(Matrix& matrix, const Diagram& diagram, const PlayMoves& moves) {
    for (std::size_t index = 0; index < matrix.men.size(); ++index) {
        Matrix::Item& man = matrix.men[index];
        const auto starts_here = [&](const std::array<int, 5>& move) {
            return move[1] == man.x && move[2] == man.y;
        };
        const bool is_king = diagram.men[index].man.kind() == Kind::king;
        if (is_king || std::ranges::any_of(moves, starts_here)) man.weight = 2;
    }
}

double play_similarity(const Matrix& matrix, const PlayMoves& own, const MatrixTransform& transform,
                       const PlayMoves& other) {
    const auto shared = std::ranges::count_if(own, [&](const std::array<int, 5>& move) {
        const Vector from = transform.image(matrix, move[1], move[2]);
        const Vector to = transform.image(matrix, move[3], move[4]);
        return other.contains({move[0], from[0], from[1], to[0], to[1]});
    });
    return 2.0 * static_cast<double>(shared) / static_cast<double>(own.size() + other.size());
}

}  // namespace dawson
