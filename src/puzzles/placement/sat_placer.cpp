// Placements of any man, as a formula with one variable a square.

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "puzzles/common/sat_formula.hpp"
#include "puzzles/placement/placer_factories.hpp"

namespace dawson {
namespace {

class SatPlacer final : public Placer {
public:
    SatPlacer(const AttackPatterns& patterns, PlacementGoal goal, std::size_t most_blocked)
        : goal_(goal),
          most_blocked_(most_blocked),
          has_man_(formula_.add_variables(patterns.size())),
          more_than_(formula_.add_counter(has_man_)) {
        for (std::size_t target = 0; target < patterns.size(); ++target) {
            if (goal == PlacementGoal::independent) {
                forbid_attacks(has_man_[target], patterns[target]);
            } else {
                require_cover(has_man_[target], patterns[target]);
            }
        }
    }

    bool for_each(int men, WorkBudget& budget, Visit visit) override {
        return men > squares() || visit_part(number_of(men, men), {}, budget, visit);
    }

private:
    /// Visits the placements that fit the assumptions, except those already `visited`. Each gets a
    /// clause that blocks it. To bound their number, a part with too many is split on one square,
    /// and the clauses of each half are dropped when that half is done.
    bool visit_part(std::vector<int> assumptions, std::vector<PlacedSquares> visited,
                    WorkBudget& budget, Visit visit) {
        const int blocks = assumptions.emplace_back(formula_.add_variable());
        for (const PlacedSquares& placement : visited) block(placement, blocks);
        PuzzleAnswer answer;
        while (visited.size() <= most_blocked_) {
            answer = solve(assumptions, budget);
            if (!answer.squares || visit(*answer.squares)) break;
            block(visited.emplace_back(*answer.squares), blocks);
        }
        formula_.add_clause({-blocks});
        if (visited.size() <= most_blocked_) return answer.proven_impossible;
        const Square square = most_even_split(visited);
        std::vector<PlacedSquares> with;
        std::vector<PlacedSquares> without;
        for (PlacedSquares& placement : std::exchange(visited, {})) {
            (std::ranges::binary_search(placement, square) ? with : without)
                .push_back(std::move(placement));
        }
        assumptions.back() = has_man_[square];
        if (!visit_part(assumptions, std::move(with), budget, visit)) return false;
        assumptions.back() = -has_man_[square];
        return visit_part(std::move(assumptions), std::move(without), budget, visit);
    }

    /// Forbids the placement for as long as `condition` is assumed.
    void block(const PlacedSquares& placement, int condition) {
        std::vector<int> clause{-condition};
        for (const Square square : placement) clause.push_back(-has_man_[square]);
        formula_.add_clause(clause);
    }

    /// The square that holds a man in as near to half of the placements as any.
    [[nodiscard]] Square most_even_split(const std::vector<PlacedSquares>& placements) const {
        std::vector<std::ptrdiff_t> surplus(has_man_.size(), -std::ssize(placements));
        for (const PlacedSquares& placement : placements) {
            for (const Square square : placement) surplus[square] += 2;
        }
        const auto imbalance = [](std::ptrdiff_t value) { return std::abs(value); };
        return static_cast<Square>(std::ranges::min_element(surplus, {}, imbalance) -
                                   surplus.begin());
    }
    [[nodiscard]] int squares() const { return static_cast<int>(has_man_.size()); }

    [[nodiscard]] std::vector<int> conditions_of(const AttackPattern& pattern) const {
        std::vector<int> literals;
        literals.reserve(pattern.men.size() + pattern.vacant.size());
        for (const Square square : pattern.men) literals.push_back(has_man_[square]);
        for (const Square square : pattern.vacant) literals.push_back(-has_man_[square]);
        return literals;
    }

    void forbid_attacks(int has_man, const std::vector<AttackPattern>& patterns) {
        for (const AttackPattern& pattern : patterns) {
            std::vector<int> clause{-has_man};
            for (const int condition : conditions_of(pattern)) clause.push_back(-condition);
            formula_.add_clause(clause);
        }
    }

    void require_cover(int has_man, const std::vector<AttackPattern>& patterns) {
        std::vector<int> covered{has_man};
        for (const AttackPattern& pattern : patterns) {
            const int is_open = covered.emplace_back(formula_.add_variable());
            for (const int condition : conditions_of(pattern))
                formula_.add_clause({-is_open, condition});
        }
        formula_.add_clause(covered);
    }

    [[nodiscard]] std::vector<int> number_of(int least, int most) const {
        std::vector<int> literals;
        if (least > 0) literals.push_back(more_than_[least - 1]);
        if (most < squares()) literals.push_back(-more_than_[most]);
        return literals;
    }

    PuzzleAnswer solve(const std::vector<int>& assumptions, WorkBudget& budget) {
        const std::optional<bool> satisfied = formula_.solve(assumptions, budget);
        if (satisfied != true) return {std::nullopt, satisfied.has_value()};
        PlacedSquares men;
        for (Square square{}; square < has_man_.size(); square = Square{square + 1}) {
            if (formula_.holds(has_man_[square])) men.push_back(square);
        }
        return {std::move(men)};
    }

    Best first_guess(const StopCheck& /*should_stop*/) override {
        if (goal_ == PlacementGoal::independent) return {{}, squares()};
        return {squares_of(Graph(has_man_.size())), 1};
    }

    PuzzleAnswer attempt(int men, bool exactly, std::int64_t /*share*/,
                         WorkBudget& budget) override {
        if (men > squares()) return {std::nullopt, true};
        const bool or_more = !exactly && goal_ == PlacementGoal::independent;
        const bool or_fewer = !exactly && goal_ == PlacementGoal::dominating;
        return solve(number_of(or_fewer ? 0 : men, or_more ? squares() : men), budget);
    }

    PlacementGoal goal_;
    std::size_t most_blocked_;
    SatFormula formula_;
    std::vector<int> has_man_;
    std::vector<int> more_than_;
};

}  // namespace

std::unique_ptr<Placer> make_sat_placer(const AttackPatterns& patterns, PlacementGoal goal,
                                        std::size_t most_blocked) {
    return std::make_unique<SatPlacer>(patterns, goal, most_blocked);
}

}  // namespace dawson
