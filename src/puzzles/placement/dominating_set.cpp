// Dominating placements of men whose attacks form a graph: the minimum dominating set problem.
// A man covers its own square and those it attacks.

#include <algorithm>
#include <tuple>
#include <utility>

#include "puzzles/common/random_choice.hpp"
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

/// A local search with weights: it moves the least useful man to cover an uncovered square. A
/// square that stays uncovered gains weight, which lets the search leave a local optimum.
class DominatingSetSearch {
public:
    explicit DominatingSetSearch(const Coverage& coverage)
        : coverage_(coverage), states_(coverage.squares.size()), uncovered_(coverage.squares) {
        for (const Square square : coverage.squares) {
            states_[square].score = std::ssize(coverage.covers[square]);
        }
    }

    /// Covers the board with however many men it takes.
    PlacedSquares complete(const StopCheck& should_stop) {
        while (!uncovered_.empty()) {
            throw_if_stopped(should_stop);
            add(best_cover(no_square));
        }
        return men_;
    }

    /// Covers it with at most `men`, which must be 1 or more.
    std::optional<PlacedSquares> search(int men, WorkBudget& budget) {
        Square added = no_square;
        while (!uncovered_.empty() || std::ssize(men_) > men) {
            if (!budget.spend(std::exchange(work_, 0) + 50)) return std::nullopt;
            const Square removed = std::ssize(men_) >= men ? remove_least_useful(added) : no_square;
            if (uncovered_.empty() || std::ssize(men_) >= men) continue;
            added = best_cover(removed);
            add(added);
            for (const Square square : uncovered_) {
                ++states_[square].weight;
                add_to_scores(square, 1);
            }
        }
        return men_;
    }

private:
    struct SquareState {
        int coverers = 0;
        std::uint32_t coverers_xor =
            0;  // The XOR of their squares, which identifies a sole coverer.
        std::int64_t weight = 1;
        std::int64_t score = 0;  // The weight that a man here covers, or would cover, alone.
        std::int64_t changed = 0;
    };

    /// Among equals, the square that has been left alone for longest wins.
    [[nodiscard]] Square choose(const std::vector<Square>& squares, int sign, Square tabu) {
        work_ += std::ssize(squares);
        const auto rating = [&](Square square) {
            return std::tuple(square == tabu, sign * states_[square].score,
                              states_[square].changed);
        };
        return std::ranges::min(squares, {}, rating);
    }

    Square best_cover(Square tabu) {
        return choose(coverage_.covered_from[rng_.pick(uncovered_)], -1, tabu);
    }

    void add_to_scores(Square square, std::int64_t weight) {
        work_ += std::ssize(coverage_.covered_from[square]);
        for (const Square from : coverage_.covered_from[square]) states_[from].score += weight;
    }

    void add(Square man) {
        work_ += 4 * std::ssize(coverage_.covers[man]) + std::ssize(uncovered_);
        const std::int64_t score = states_[man].score;
        for (const Square square : coverage_.covers[man]) {
            SquareState& here = states_[square];
            if (here.coverers == 0) add_to_scores(square, -here.weight);
            if (here.coverers == 1) states_[here.coverers_xor].score -= here.weight;
            ++here.coverers;
            here.coverers_xor ^= man;
        }
        std::erase_if(uncovered_, [&](Square square) { return states_[square].coverers > 0; });
        states_[man].score = score;
        states_[man].changed = ++now_;
        men_.push_back(man);
    }

    Square remove_least_useful(Square tabu) {
        const Square man = choose(men_, 1, tabu);
        work_ += 4 * std::ssize(coverage_.covers[man]);
        std::erase(men_, man);
        states_[man].score = 0;
        states_[man].changed = ++now_;
        for (const Square square : coverage_.covers[man]) {
            SquareState& here = states_[square];
            --here.coverers;
            here.coverers_xor ^= man;
            if (here.coverers == 1) states_[here.coverers_xor].score += here.weight;
            if (here.coverers > 0) continue;
            add_to_scores(square, here.weight);
            uncovered_.push_back(square);
        }
        return man;
    }

    const Coverage& coverage_;
    std::vector<SquareState> states_;
    std::vector<Square> uncovered_;
    PlacedSquares men_;
    std::int64_t now_ = 0;
    std::int64_t work_ = 0;
    PuzzleRng rng_;
};

/// A complete branch-and-bound search. Some man must cover the uncovered square with the fewest
/// possible coverers, so it tries each of those in turn.
class CoverSearch {
public:
    CoverSearch(const Coverage& coverage, WorkBudget& budget, Placer::Visit visit)
        : coverage_(coverage),
          budget_(budget),
          visit_(visit),
          coverers_(coverage.squares.size()),
          uncovered_(static_cast<int>(coverage.squares.size())) {
        for (const auto& covered : coverage.covers)
            gain_.push_back(static_cast<int>(covered.size()));
    }

    /// Places so many more men in every way. False if it was stopped.
    bool place(int men) {
        if (men == 0) return uncovered_ > 0 || !visit_(placed_);
        if (!budget_.spend(std::ssize(coverers_))) return false;
        if (std::ssize(coverers_) - barred_count_ < men) return true;
        if (uncovered_ == 0) return place_on_one_of(coverage_.squares, men, 0);
        const Estimate estimate = lower_bound(men);
        if (estimate.least_men > men) return true;
        return place_on_one_of(coverage_.covered_from[estimate.hardest], men,
                               uncovered_ - (men - 1) * estimate.best_gain);
    }

    [[nodiscard]] int least_men() { return lower_bound(std::numeric_limits<int>::max()).least_men; }

private:
    // Subtracted from the gain of a square on which no man may go, to make that gain negative.
    static constexpr int barred = 1 << 30;

    struct Estimate {
        int least_men = 0;
        Square hardest = no_square;
        int best_gain = 0;
    };

    /// A lower bound on the men still needed. If a man that covers g new squares charges 1/g for
    /// each, the lowest charges of all squares add up to at most that number. It stops once past
    /// `men`.
    Estimate lower_bound(int men) {
        constexpr std::int64_t whole = std::int64_t{1} << 30;
        Estimate estimate;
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
            estimate.best_gain = std::max(estimate.best_gain, best);
            if (options < fewest_options) estimate.hardest = square;
            fewest_options = std::min(fewest_options, options);
        }
        estimate.least_men = static_cast<int>((price + whole - 1) / whole);
        return estimate;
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
            if (coverers_[square]++ == 0) count_uncovered(square, -1);
        }
        if (!place(men - 1)) return false;
        for (const Square square : coverage_.covers[man]) {
            if (--coverers_[square] == 0) count_uncovered(square, 1);
        }
        budget_.spend(4 * std::ssize(coverage_.covers[man]));
        placed_.pop_back();
        return true;
    }

    void count_uncovered(Square square, int change) {
        uncovered_ += change;
        budget_.spend(std::ssize(coverage_.covered_from[square]));
        for (const Square from : coverage_.covered_from[square]) gain_[from] += change;
    }

    const Coverage& coverage_;
    WorkBudget& budget_;
    Placer::Visit visit_;
    std::vector<int> coverers_;
    std::vector<int> gain_;  // How many uncovered squares a man there would cover.
    int uncovered_;
    int barred_count_ = 0;
    std::vector<Square> options_;  // Of all levels, as a stack.
    PlacedSquares placed_;
};

class DominationPlacer final : public Placer {
public:
    explicit DominationPlacer(const Graph& attacks)
        : coverage_(attacks), local_search_(coverage_) {}

    bool for_each(int men, WorkBudget& budget, Visit visit) override {
        return men > std::ssize(coverage_.squares) ||
               CoverSearch(coverage_, budget, visit).place(men);
    }

private:
    Best first_guess(const StopCheck& should_stop) override {
        WorkBudget budget(WorkBudget::unlimited);
        const auto ignore = [](const PlacedSquares&) { return false; };
        return {local_search_.complete(should_stop),
                CoverSearch(coverage_, budget, ignore).least_men()};
    }

    PuzzleAnswer attempt(int men, bool exactly, std::int64_t share, WorkBudget& budget) override {
        if (men == 0 || men > std::ssize(coverage_.squares)) return {std::nullopt, true};
        auto found = budget.with_part(
            share, [&](WorkBudget& part) { return local_search_.search(men, part); });
        if (!found)
            return budget.with_part(share,
                                    [&](WorkBudget& part) { return first_placement(men, part); });
        for (Square spare{}; exactly && std::ssize(*found) < men; spare = Square{spare + 1}) {
            if (std::ranges::find(*found, spare) == found->end()) found->push_back(spare);
        }
        return {std::move(found)};
    }

    Coverage coverage_;
    DominatingSetSearch local_search_;
};

}  // namespace

std::unique_ptr<Placer> make_domination_placer(const Graph& attacks) {
    return std::make_unique<DominationPlacer>(attacks);
}

}  // namespace dawson
