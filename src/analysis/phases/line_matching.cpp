#include "analysis/phases/line_matching.hpp"

#include <algorithm>
#include <cstddef>
#include <set>
#include <utility>

namespace dawson {
namespace {

constexpr std::size_t most_summaries = 32;

Vector step_of(const PlayedTurn& turn, const Board& board) {
    if (turn.empty()) return {};
    const PlayedMove& move = turn.front();
    const auto is_finite = [&](Square square) {
        return square != no_square && !board.at_infinity(square);
    };
    if (!is_finite(move.from) || !is_finite(move.to)) return {};
    return board.coordinates(move.to) - board.coordinates(move.from);
}

std::map<Square, MateFunction> functions_in(const ForcedLine& line) {
    std::map<Square, MateFunction> functions;
    const auto note = [&](Square square, std::size_t turns, MateFunction function) {
        MateFunction& known =
            functions.emplace(origin_of(line.path, turns, square), function).first->second;
        known = std::max(known, function);
    };
    const std::size_t end = line.path.size();
    for (const FieldSquare& square : line.field) {
        if (&square == line.field.data()) {
            for (const Guard& checker : square.guards) note(checker.man, end, MateFunction::checks);
        } else if (const Guard* guard = square.only_guard()) {
            note(guard->man, end, MateFunction::guards);
        } else if (square.guards.empty()) {
            note(square.square, end, MateFunction::blocks);
        }
    }
    for (const Pin& pin : line.pins) {
        note(pin.man, end, MateFunction::is_pinned);
        note(pin.pinner.man, end, MateFunction::pins);
    }
    for (std::size_t index = 0; index < end; ++index) {
        for (const PlayedMove& move : line.path[index]->turn) {
            if (move.captures()) note(move.victim_square, index, MateFunction::is_captured);
        }
    }
    return functions;
}

/// For each man with a function in both lines, those two functions.
std::set<std::pair<MateFunction, MateFunction>> function_pairs(const LineSummary& one,
                                                               const LineSummary& other) {
    std::set<std::pair<MateFunction, MateFunction>> pairs;
    for (const auto& [man, function] : one.functions) {
        const auto there = other.functions.find(man);
        if (there != other.functions.end()) pairs.emplace(function, there->second);
    }
    return pairs;
}

}  // namespace

LineSummary summary_of(const ForcedLine& line, const Board& board) {
    LineSummary summary{.motives = line.motives, .functions = functions_in(line)};
    for (std::size_t index = 0; index < line.path.size(); ++index) {
        summary.turns.push_back(id_of(line.path, index));
        summary.steps.push_back(step_of(line.path[index]->turn, board));
    }
    return summary;
}

std::vector<LineSummary> line_summaries(SolvedProblem& solved) {
    std::vector<LineSummary> summaries;
    for (const ForcedLine& line : solved.forced_lines()) {
        if (summaries.size() == most_summaries) break;
        summaries.push_back(summary_of(line, solved.board()));
    }
    return summaries;
}

int repeated_turns(const LineSummary& one, const LineSummary& other) {
    const std::set<TurnId> known(other.turns.begin(), other.turns.end());
    return static_cast<int>(std::ranges::count_if(
        one.turns, [&](const TurnId& turn) { return turn != TurnId{} && known.contains(turn); }));
}

bool are_congruent(const LineSummary& one, const LineSummary& other) {
    if (!std::ranges::equal(one.turns, other.turns, {}, &TurnId::kind, &TurnId::kind)) return false;
    for (int symmetry = 0; symmetry < 8; ++symmetry) {
        const auto is_image = [&](const Vector& step, const Vector& image) {
            return plane_image(step, symmetry) == image;
        };
        if (std::ranges::equal(one.steps, other.steps, is_image)) return true;
    }
    return false;
}

double match_of(const LineSummary& one, const LineSummary& other) {
    const std::size_t length = one.turns.size();
    if (length != other.turns.size() || are_congruent(one, other)) return 0;
    double matching = 0;
    double with_motive = 0;
    for (std::size_t index = 0; index < length; ++index) {
        if (one.turns[index] == other.turns[index] || one.motives[index] != other.motives[index])
            continue;
        ++matching;
        if (!one.motives[index].empty() && one.motives[index] != Motives{Motive::king_move})
            ++with_motive;
    }
    return std::min(matching, 2 * with_motive) / static_cast<double>(length);
}

int mating_men_captured(const LineSummary& one, const LineSummary& other) {
    const auto pairs = function_pairs(one, other);
    return static_cast<int>(pairs.count({MateFunction::checks, MateFunction::is_captured}) +
                            pairs.count({MateFunction::is_captured, MateFunction::checks}));
}

bool exchange_functions(const LineSummary& one, const LineSummary& other) {
    const auto pairs = function_pairs(one, other);
    return std::ranges::any_of(pairs, [&](const auto& pair) {
        return pair.first != pair.second && pairs.contains({pair.second, pair.first});
    });
}

Vector plane_image(Vector step, int symmetry) {
    if ((symmetry & 1) != 0) step[0] = -step[0];
    if ((symmetry & 2) != 0) step[1] = -step[1];
    if ((symmetry & 4) != 0) std::swap(step[0], step[1]);
    return step;
}

}  // namespace dawson
