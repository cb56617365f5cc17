// Placements of any man, as a formula with one variable a square.

#include "puzzles/common/sat_formula.hpp"
#include "puzzles/placement/placer_factories.hpp"

namespace dawson {
namespace {

class ClausePlacer final : public Placer {
public:
    ClausePlacer(const Ways& ways, Aim aim)
        : aim_(aim),
          has_man_(formula_.add_variables(ways.size())),
          more_than_(formula_.add_counter(has_man_)) {
        for (std::size_t target = 0; target < ways.size(); ++target) {
            if (aim == Aim::independent) {
                forbid_attacks(has_man_[target], ways[target]);
            } else {
                require_cover(has_man_[target], ways[target]);
            }
        }
    }

    bool each(int men, Budget& budget, Visit visit) override {
        if (men > squares()) return true;
        // The clauses that rule out what was visited bind only as long as this is assumed.
        const int listing = formula_.add_variable();
        std::vector<int> assumptions = number_of(men, men);
        assumptions.push_back(listing);
        for (;;) {
            const Finding finding = solve(assumptions, budget);
            if (!finding.squares) return finding.proven_impossible;
            if (visit(*finding.squares)) return false;
            std::vector<int> another{-listing};
            for (const Square square : *finding.squares) another.push_back(-has_man_[square]);
            formula_.add_clause(another);
        }
    }

private:
    [[nodiscard]] int squares() const { return static_cast<int>(has_man_.size()); }

    [[nodiscard]] std::vector<int> conditions_of(const AttackWay& way) const {
        std::vector<int> literals;
        for (const Square square : way.men) literals.push_back(has_man_[square]);
        for (const Square square : way.vacant) literals.push_back(-has_man_[square]);
        return literals;
    }

    void forbid_attacks(int has_man, const std::vector<AttackWay>& ways) {
        for (const AttackWay& way : ways) {
            std::vector<int> clause{-has_man};
            for (const int condition : conditions_of(way)) clause.push_back(-condition);
            formula_.add_clause(clause);
        }
    }

    void require_cover(int has_man, const std::vector<AttackWay>& ways) {
        std::vector<int> covered{has_man};
        for (const AttackWay& way : ways) {
            const int is_open = covered.emplace_back(formula_.add_variable());
            for (const int condition : conditions_of(way))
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

    Finding solve(const std::vector<int>& assumptions, Budget& budget) {
        const std::optional<bool> satisfied = formula_.solve(assumptions, budget);
        if (satisfied != true) return {std::nullopt, satisfied.has_value()};
        Placement men;
        for (Square square{}; square < has_man_.size(); square = Square{square + 1}) {
            if (formula_.holds(has_man_[square])) men.push_back(square);
        }
        return {std::move(men)};
    }

    Best first_guess() override {
        if (aim_ == Aim::independent) return {{}, squares()};
        return {squares_of(Graph(has_man_.size())), 1};
    }

    Finding attempt(int men, bool exactly, std::int64_t /*share*/, Budget& budget) override {
        if (men > squares()) return {std::nullopt, true};
        const bool or_more = !exactly && aim_ == Aim::independent;
        const bool or_fewer = !exactly && aim_ == Aim::dominating;
        return solve(number_of(or_fewer ? 0 : men, or_more ? squares() : men), budget);
    }

    Aim aim_;
    Formula formula_;
    std::vector<int> has_man_;
    std::vector<int> more_than_;
};

}  // namespace

std::unique_ptr<Placer> make_clause_placer(const Ways& ways, Aim aim) {
    return std::make_unique<ClausePlacer>(ways, aim);
}

}  // namespace dawson
