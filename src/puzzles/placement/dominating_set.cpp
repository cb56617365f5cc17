// Dominating men whose attacks form a graph. A man covers its own square and those it attacks.

#include <algorithm>
#include <tuple>
#include <utility>

#include "puzzles/placement/placer_factories.hpp"

namespace dawson {
namespace {

struct Coverage {
    explicit Coverage(Graph attacks) : covers(std::move(attacks)), squares(squares_of(covers)) {
        for (const Square square : squares) covers[square].push_back(square);
        covered_from = reversed(covers);
    }

    Graph covers;
    std::vector<Square> squares;
    Graph covered_from;
};

/// A local search: moves the least useful man to cover a bare square. A square that stays bare
/// weighs more and more, which drives the search out of a rut.
class Patrol {
public:
    explicit Patrol(const Coverage& coverage)
        : coverage_(coverage), facts_(coverage.squares.size()), bare_(coverage.squares) {
        for (const Square square : coverage.squares) {
            facts_[square].worth = std::ssize(coverage.covers[square]);
        }
    }

    /// Covers the board with however many men it takes.
    Placement complete() {
        while (!bare_.empty()) add(best_cover(no_square));
        return men_;
    }

    /// Covers it with at most so many, of at least one.
    std::optional<Placement> seek(int men, Budget& budget) {
        Square added = no_square;
        while (!bare_.empty() || std::ssize(men_) > men) {
            if (!budget.spend(std::exchange(work_, 0) + 50)) return std::nullopt;
            const Square removed = std::ssize(men_) >= men ? remove_least_useful(added) : no_square;
            if (bare_.empty() || std::ssize(men_) >= men) continue;
            added = best_cover(removed);
            add(added);
            for (const Square square : bare_) {
                ++facts_[square].weight;
                reward_coverers(square, 1);
            }
        }
        return men_;
    }

private:
    struct Facts {
        int coverers = 0;
        std::uint32_t coverers_mixed = 0;  // The XOR of their squares, which names a sole one.
        std::int64_t weight = 1;
        std::int64_t worth = 0;  // The weight that a man here covers, or would cover, alone.
        std::int64_t changed = 0;
    };

    /// Among equals, the square that has been left alone for longest wins.
    [[nodiscard]] Square choose(const std::vector<Square>& squares, int sign, Square taboo) {
        work_ += std::ssize(squares);
        const auto rating = [&](Square square) {
            return std::tuple(square == taboo, sign * facts_[square].worth, facts_[square].changed);
        };
        return std::ranges::min(squares, {}, rating);
    }

    Square best_cover(Square taboo) {
        return choose(coverage_.covered_from[lots_.pick(bare_)], -1, taboo);
    }

    void reward_coverers(Square square, std::int64_t weight) {
        work_ += std::ssize(coverage_.covered_from[square]);
        for (const Square from : coverage_.covered_from[square]) facts_[from].worth += weight;
    }

    void add(Square man) {
        work_ += 4 * std::ssize(coverage_.covers[man]) + std::ssize(bare_);
        const std::int64_t worth = facts_[man].worth;
        for (const Square square : coverage_.covers[man]) {
            Facts& here = facts_[square];
            if (here.coverers == 0) reward_coverers(square, -here.weight);
            if (here.coverers == 1) facts_[here.coverers_mixed].worth -= here.weight;
            ++here.coverers;
            here.coverers_mixed ^= man;
        }
        std::erase_if(bare_, [&](Square square) { return facts_[square].coverers > 0; });
        facts_[man].worth = worth;
        facts_[man].changed = ++now_;
        men_.push_back(man);
    }

    Square remove_least_useful(Square taboo) {
        const Square man = choose(men_, 1, taboo);
        work_ += 4 * std::ssize(coverage_.covers[man]);
        std::erase(men_, man);
        facts_[man].worth = 0;
        facts_[man].changed = ++now_;
        for (const Square square : coverage_.covers[man]) {
            Facts& here = facts_[square];
            --here.coverers;
            here.coverers_mixed ^= man;
            if (here.coverers == 1) facts_[here.coverers_mixed].worth += here.weight;
            if (here.coverers > 0) continue;
            reward_coverers(square, here.weight);
            bare_.push_back(square);
        }
        return man;
    }

    const Coverage& coverage_;
    std::vector<Facts> facts_;
    std::vector<Square> bare_;
    Placement men_;
    std::int64_t now_ = 0;
    std::int64_t work_ = 0;
    Lots lots_;
};

/// A complete search: some man must cover the bare square that fewest can.
class CoverSearch {
public:
    CoverSearch(const Coverage& coverage, Budget& budget, Placer::Visit visit)
        : coverage_(coverage),
          budget_(budget),
          visit_(visit),
          coverers_(coverage.squares.size()),
          bare_(static_cast<int>(coverage.squares.size())) {
        for (const auto& covered : coverage.covers)
            gain_.push_back(static_cast<int>(covered.size()));
    }

    /// Places so many more men in every way. False if it was stopped.
    bool place(int men) {
        if (men == 0) return bare_ > 0 || !visit_(placed_);
        if (!budget_.spend(std::ssize(coverers_))) return false;
        if (std::ssize(coverers_) - barred_count_ < men) return true;
        if (bare_ == 0) return place_on_one_of(coverage_.squares, men, 0);
        const Prospect prospect = look_ahead(men);
        if (prospect.least_men > men) return true;
        return place_on_one_of(coverage_.covered_from[prospect.hardest], men,
                               bare_ - (men - 1) * prospect.best_gain);
    }

    [[nodiscard]] int least_men() { return look_ahead(std::numeric_limits<int>::max()).least_men; }

private:
    // Taken off the gain of a square that is out of the question, so that it is below all others.
    static constexpr int barred = 1 << 30;

    struct Prospect {
        int least_men = 0;
        Square hardest = no_square;
        int best_gain = 0;
    };

    /// A man that covers g bare squares pays 1/g for each, so the cheapest prices of the squares
    /// add up to a bound. The sum is given up once it passes `men`.
    Prospect look_ahead(int men) {
        constexpr std::int64_t whole = std::int64_t{1} << 30;
        Prospect prospect;
        std::int64_t price = 0;
        int fewest_options = barred;
        for (const Square square : coverage_.squares) {
            if (coverers_[square] > 0) continue;
            int best = 0;
            int options = 0;
            for (const Square from : coverage_.covered_from[square]) {
                best = std::max(best, gain_[from]);
                options += gain_[from] > 0 ? 1 : 0;
            }
            budget_.spend(std::ssize(coverage_.covered_from[square]));
            price += best == 0 ? whole * barred : whole / best;
            if (price > whole * men) break;
            prospect.best_gain = std::max(prospect.best_gain, best);
            if (options < fewest_options) prospect.hardest = square;
            fewest_options = std::min(fewest_options, options);
        }
        prospect.least_men = static_cast<int>((price + whole - 1) / whole);
        return prospect;
    }

    /// A square that has been tried is barred for the later ones, so no placement comes twice.
    bool place_on_one_of(const std::vector<Square>& squares, int men, int least_gain) {
        const std::size_t first = options_.size();
        for (const Square square : squares) {
            if (gain_[square] >= std::max(least_gain, 0)) options_.push_back(square);
        }
        const std::size_t end = options_.size();
        std::sort(
            options_.begin() + static_cast<std::ptrdiff_t>(first), options_.end(),
            [&](Square a, Square b) { return std::pair(gain_[b], a) < std::pair(gain_[a], b); });
        for (std::size_t index = first; index < end; ++index) {
            gain_[options_[index]] -= barred;
            ++barred_count_;
            if (!place_on(options_[index], men)) return false;
        }
        barred_count_ -= static_cast<int>(end - first);
        for (; options_.size() > first; options_.pop_back()) gain_[options_.back()] += barred;
        return true;
    }

    bool place_on(Square man, int men) {
        placed_.push_back(man);
        for (const Square square : coverage_.covers[man]) {
            if (coverers_[square]++ == 0) count_bare(square, -1);
        }
        if (!place(men - 1)) return false;
        for (const Square square : coverage_.covers[man]) {
            if (--coverers_[square] == 0) count_bare(square, 1);
        }
        budget_.spend(4 * std::ssize(coverage_.covers[man]));
        placed_.pop_back();
        return true;
    }

    void count_bare(Square square, int change) {
        bare_ += change;
        budget_.spend(std::ssize(coverage_.covered_from[square]));
        for (const Square from : coverage_.covered_from[square]) gain_[from] += change;
    }

    const Coverage& coverage_;
    Budget& budget_;
    Placer::Visit visit_;
    std::vector<int> coverers_;
    std::vector<int> gain_;  // How many bare squares a man there would cover.
    int bare_;
    int barred_count_ = 0;
    std::vector<Square> options_;  // Of all levels, as a stack.
    Placement placed_;
};

class DominationPlacer final : public Placer {
public:
    explicit DominationPlacer(const Graph& attacks) : coverage_(attacks), patrol_(coverage_) {}

    bool each(int men, Budget& budget, Visit visit) override {
        return men > std::ssize(coverage_.squares) ||
               CoverSearch(coverage_, budget, visit).place(men);
    }

private:
    Best first_guess() override {
        Budget budget(Budget::unlimited);
        const auto ignore = [](const Placement&) { return false; };
        return {patrol_.complete(), CoverSearch(coverage_, budget, ignore).least_men()};
    }

    Finding attempt(int men, bool exactly, std::int64_t share, Budget& budget) override {
        if (men == 0 || men > std::ssize(coverage_.squares)) return {std::nullopt, true};
        auto found = budget.lend(share, [&](Budget& part) { return patrol_.seek(men, part); });
        if (!found)
            return budget.lend(share, [&](Budget& part) { return first_of_each(men, part); });
        for (Square spare{}; exactly && std::ssize(*found) < men; spare = Square{spare + 1}) {
            if (std::ranges::find(*found, spare) == found->end()) found->push_back(spare);
        }
        return {std::move(found)};
    }

    Coverage coverage_;
    Patrol patrol_;
};

}  // namespace

std::unique_ptr<Placer> make_domination_placer(const Graph& attacks) {
    return std::make_unique<DominationPlacer>(attacks);
}

}  // namespace dawson
