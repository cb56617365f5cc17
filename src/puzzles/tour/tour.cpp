#include "puzzles/tour/tour.hpp"

#include <algorithm>
#include <cstdlib>

#include "puzzles/common/sat_formula.hpp"
#include "puzzles/tour/warnsdorff.hpp"

namespace dawson {
namespace {

constexpr std::size_t most_arcs_for_formula = 100'000;

/// There is no tour if the graph is disconnected, or if every move changes colour and one colour
/// has too many squares.
bool fails_simple_tests(const Graph& moves, bool closed) {
    const Graph graph = undirected(moves);
    std::vector<int> colour(graph.size());
    std::vector<Square> reached{Square{}};
    int surplus = colour[0] = 1;
    bool alternates = true;
    for (std::size_t next = 0; next < reached.size(); ++next) {
        const Square square = reached[next];
        for (const Square other : graph[square]) {
            alternates = alternates && colour[other] != colour[square];
            if (colour[other] != 0) continue;
            surplus += colour[other] = -colour[square];
            reached.push_back(other);
        }
    }
    return reached.size() < graph.size() || (alternates && std::abs(surplus) > (closed ? 0 : 1));
}

/// Asks CaDiCaL for one move out of each square and one into it. If those form several circuits,
/// it adds a clause that some move leaves each, and asks again.
class CircuitFormula {
public:
    /// An open tour is a circuit through one more square, which is joined to all.
    CircuitFormula(Graph moves, bool closed) : moves_(std::move(moves)), squares_(moves_.size()) {
        if (!closed) {
            moves_.push_back(squares_of(moves_));
            for (const Square square : moves_.back()) moves_[square].push_back(extra_square());
        }
        std::vector<std::vector<int>> entries(moves_.size());
        for (const auto& ends : moves_) {
            const std::vector<int>& exits =
                takes_.emplace_back(formula_.add_variables(ends.size()));
            formula_.require_exactly_one(exits);
            for (std::size_t index = 0; index < ends.size(); ++index) {
                entries[ends[index]].push_back(exits[index]);
            }
        }
        for (const auto& entering : entries) formula_.require_exactly_one(entering);
        if (moves_.size() > 2) forbid_two_cycles();
    }

    PuzzleAnswer solve(WorkBudget& budget) {
        for (;;) {
            const std::optional<bool> satisfied = formula_.solve({}, budget);
            if (satisfied != true) return {std::nullopt, satisfied.has_value()};
            std::vector<std::vector<Square>> found = circuits();
            if (found.size() > 1) {
                for (const auto& circuit : found) require_exit(circuit);
                continue;
            }
            std::vector<Square>& tour = found.front();
            std::rotate(tour.begin(), std::ranges::find(tour, extra_square()), tour.end());
            std::erase(tour, extra_square());
            return {std::move(tour)};
        }
    }

private:
    [[nodiscard]] Square extra_square() const { return static_cast<Square>(squares_); }

    [[nodiscard]] int takes(Square from, Square to) const {
        return takes_[from][std::ranges::lower_bound(moves_[from], to) - moves_[from].begin()];
    }

    void forbid_two_cycles() {
        for (const Square from : squares_of(moves_)) {
            for (const Square to : moves_[from]) {
                if (from < to && has_arc(moves_, to, from)) {
                    formula_.add_clause({-takes(from, to), -takes(to, from)});
                }
            }
        }
    }

    [[nodiscard]] std::vector<std::vector<Square>> circuits() const {
        std::vector<std::vector<Square>> found;
        SquareSet seen;
        for (Square square : squares_of(moves_)) {
            if (!seen.contains(square)) found.emplace_back();
            while (!seen.contains(square)) {
                seen.insert(square);
                found.back().push_back(square);
                square = *std::ranges::find_if(
                    moves_[square], [&](Square to) { return formula_.holds(takes(square, to)); });
            }
        }
        return found;
    }

    void require_exit(const std::vector<Square>& circuit) {
        SquareSet inside;
        for (const Square square : circuit) inside.insert(square);
        std::vector<int> exits;
        for (const Square from : circuit) {
            for (const Square to : moves_[from]) {
                if (!inside.contains(to)) exits.push_back(takes(from, to));
            }
        }
        formula_.add_clause(exits);
    }

    Graph moves_;
    std::size_t squares_;
    SatFormula formula_;
    std::vector<std::vector<int>> takes_;  // A variable for each of `moves_`.
};

}  // namespace

PuzzleAnswer find_tour(const Graph& moves, bool closed, WorkBudget& budget) {
    if (fails_simple_tests(moves, closed)) return {std::nullopt, true};
    std::size_t arcs = 0;
    for (const auto& ends : moves) arcs += ends.size();
    WarnsdorffSearch warnsdorff(moves, closed);
    std::optional<CircuitFormula> formula;
    PuzzleAnswer answer;
    budget.in_rounds([&](std::int64_t share) {
        answer = {
            budget.with_part(share, [&](WorkBudget& part) { return warnsdorff.search(part); })};
        if (answer.squares || arcs > most_arcs_for_formula) return answer.is_settled();
        if (!formula) formula.emplace(moves, closed);
        answer = budget.with_part(share, [&](WorkBudget& part) { return formula->solve(part); });
        return answer.is_settled();
    });
    return answer;
}

}  // namespace dawson
