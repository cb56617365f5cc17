// Themes that are a kind of move, or a pattern of moves.

#include <algorithm>
#include <set>

#include "analysis/themes/theme_measures.hpp"

namespace dawson::themes {
namespace {

double any_move(SolvedProblem& solved, bool (*test)(const PlayedMove&)) {
    return measure_of(solved.any_path([&](const PlayPath& path) {
        return std::any_of(path.back()->turn.begin(), path.back()->turn.end(), test);
    }));
}

/// Whether the last move undoes the move that brought its man to where it stood.
bool ends_in_switchback(const PlayPath& path) {
    if (path.back()->turn.empty()) return false;
    const PlayedMove& back = path.back()->turn.back();
    if (back.from == back.to || back.from == no_square) return false;
    for (auto node = path.rbegin(); node != path.rend(); ++node) {
        for (auto move = (*node)->turn.rbegin(); move != (*node)->turn.rend(); ++move) {
            if (&*move != &back && move->to == back.from) return move->from == back.to;
        }
    }
    return false;
}

/// How many of the turns take a royal man to a different diagonal neighbour.
std::size_t star_flight_count(const Board& board, const std::vector<SolutionNode>& turns,
                              TurnRole role) {
    std::set<Square> flights;
    for (const SolutionNode& node : turns) {
        if (node.role != role || node.turn.empty() || !node.turn.front().man.is_royal()) continue;
        const PlayedMove& move = node.turn.front();
        if (move.from == no_square) continue;
        for (const Vector& way : {Vector{1, 1}, Vector{1, -1}, Vector{-1, 1}, Vector{-1, -1}}) {
            if (board.leap(move.from, way) == move.to) flights.insert(move.to);
        }
    }
    return flights.size();
}

}  // namespace

double castling(SolvedProblem& solved) {
    return any_move(solved, [](const PlayedMove& move) {
        return move.form == MoveForm::short_castling || move.form == MoveForm::long_castling;
    });
}

double en_passant(SolvedProblem& solved) {
    return any_move(solved, [](const PlayedMove& move) { return move.en_passant; });
}

/// A man goes straight back to the square that it came from. A defender's move does not
/// count.
double switchback(SolvedProblem& solved) {
    return measure_of(solved.any_path([](const PlayPath& path) {
        return path.back()->role != TurnRole::defence && ends_in_switchback(path);
    }));
}

/// The king goes to each of its four diagonal neighbours: in the defences to one attack, or in
/// the first moves of four lines.
double star_flights(SolvedProblem& solved) {
    std::size_t most = star_flight_count(solved.board(), solved.solutions(), TurnRole::help);
    solved.any_path([&](const PlayPath& path) {
        most =
            std::max(most, star_flight_count(solved.board(), path.back()->next, TurnRole::defence));
        return false;
    });
    return static_cast<double>(most) / 4;
}

}  // namespace dawson::themes
