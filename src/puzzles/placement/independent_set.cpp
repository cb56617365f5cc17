// Independent placements of men whose attacks form a graph: the maximum independent set problem.

#include <algorithm>

#include "puzzles/common/random_choice.hpp"
#include "puzzles/placement/clique_cover.hpp"
#include "puzzles/placement/placer_factories.hpp"

namespace dawson {
namespace {

/// A tabu search: it puts a man where the fewest others attack it, and removes those.
class IndependentSetSearch {
public:
    explicit IndependentSetSearch(const Graph& graph)
        : graph_(graph),
          squares_(squares_of(graph)),
          attackers_(graph.size()),
          tabu_until_(graph.size()) {}

    std::optional<PlacedSquares> search(int men, WorkBudget& budget) {
        while (size_ < men) {
            if (!budget.spend(2 * std::ssize(graph_))) return std::nullopt;
            step();
        }
        PlacedSquares placement = men_.to_vector();
        placement.resize(men);
        return placement;
    }

private:
    static constexpr std::int64_t forever = WorkBudget::unlimited;

    void step() {
        ++now_;
        RandomMinimum least_attacked(rng_);
        for (const Square square : squares_) {
            if (tabu_until_[square] < now_) least_attacked.offer(square, attackers_[square]);
        }
        Square chosen = least_attacked.square();
        // An occasional random square lets the search leave a local optimum.
        if (chosen == no_square || rng_.below(4 * squares_.size()) == 0)
            chosen = rng_.pick(squares_);
        if (men_.contains(chosen)) return;
        for (const Square other : graph_[chosen]) {
            if (!men_.contains(other)) continue;
            men_.erase(other);
            count(other, -1, now_ + 1 + static_cast<std::int64_t>(rng_.below(10)));
        }
        men_.insert(chosen);
        count(chosen, 1, forever);
    }

    void count(Square square, int change, std::int64_t tabu_until) {
        size_ += change;
        tabu_until_[square] = tabu_until;
        for (const Square other : graph_[square]) attackers_[other] += change;
    }

    const Graph& graph_;
    std::vector<Square> squares_;
    SquareSet men_;
    int size_ = 0;
    std::vector<int> attackers_;            // How many men attack the square.
    std::vector<std::int64_t> tabu_until_;  // The step until which no man goes there.
    std::int64_t now_ = 0;
    PuzzleRng rng_;
};

/// A complete backtracking search. Each clique holds one man or none, so a branch fails when fewer
/// cliques are open than men remain. It branches on the clique with the fewest free squares.
class CliqueSearch {
public:
    CliqueSearch(const Graph& graph, const std::vector<Clique>& cliques, WorkBudget& budget,
                 Placer::Visit visit)
        : graph_(graph),
          cliques_(cliques),
          budget_(budget),
          visit_(visit),
          clique_of_(graph.size()),
          bars_(graph.size()) {
        for (const Clique& clique : cliques) {
            for (const Square square : clique) clique_of_[square] = free_squares_.size();
            free_squares_.push_back(static_cast<int>(clique.size()));
        }
    }

    /// Places so many more men in every way. False if it was stopped.
    bool place(int men) {
        if (men == 0) return !visit_(placed_);
        if (!budget_.spend(std::ssize(free_squares_))) return false;
        int open = 0;
        std::size_t tightest = 0;
        for (std::size_t index = 0; index < free_squares_.size(); ++index) {
            if (free_squares_[index] == 0) continue;
            if (open++ == 0 || free_squares_[index] < free_squares_[tightest]) tightest = index;
        }
        if (open < men) return true;
        for (const Square square : cliques_[tightest]) {
            if (bars_[square] == 0 && !place_on(square, men)) return false;
        }
        if (open == men) return true;
        bar(cliques_[tightest]);
        const bool finished = place(men);
        unbar(cliques_[tightest]);
        return finished;
    }

private:
    bool place_on(Square square, int men) {
        budget_.spend(4 * std::ssize(graph_[square]));
        placed_.push_back(square);
        bar({&square, 1});
        bar(graph_[square]);
        const bool finished = place(men - 1);
        unbar(graph_[square]);
        unbar({&square, 1});
        placed_.pop_back();
        return finished;
    }

    void bar(std::span<const Square> squares) {
        for (const Square square : squares)
            free_squares_[clique_of_[square]] -= bars_[square]++ == 0 ? 1 : 0;
    }
    void unbar(std::span<const Square> squares) {
        for (const Square square : squares)
            free_squares_[clique_of_[square]] += --bars_[square] == 0 ? 1 : 0;
    }

    const Graph& graph_;
    const std::vector<Clique>& cliques_;
    WorkBudget& budget_;
    Placer::Visit visit_;
    std::vector<std::size_t> clique_of_;
    std::vector<int> bars_;          // For how many reasons no man may go on the square.
    std::vector<int> free_squares_;  // How many squares of the clique are not barred.
    PlacedSquares placed_;
};

class IndependencePlacer final : public Placer {
public:
    IndependencePlacer(const Graph& attacks, const StopCheck& should_stop)
        : graph_(undirected(attacks)),
          cliques_(cover_with_cliques(graph_, should_stop)),
          local_search_(graph_) {}

    bool for_each(int men, WorkBudget& budget, Visit visit) override {
        return CliqueSearch(graph_, cliques_, budget, visit).place(men);
    }

private:
    Best first_guess(const StopCheck& should_stop) override {
        const auto bound = static_cast<int>(cliques_.size());
        // A man in every clique leaves so few choices that the search usually settles it quickly.
        WorkBudget budget(std::min<std::int64_t>(1000 * std::ssize(graph_) * bound, 100'000'000),
                          should_stop);
        const PuzzleAnswer full = first_placement(bound, budget);
        return {full.squares.value_or(PlacedSquares{}), full.proven_impossible ? bound - 1 : bound};
    }

    PuzzleAnswer attempt(int men, bool /*exactly*/, std::int64_t share,
                         WorkBudget& budget) override {
        auto found = budget.with_part(
            share, [&](WorkBudget& part) { return local_search_.search(men, part); });
        if (found) return {std::move(found)};
        return budget.with_part(share,
                                [&](WorkBudget& part) { return first_placement(men, part); });
    }

    Graph graph_;
    std::vector<Clique> cliques_;
    IndependentSetSearch local_search_;
};

}  // namespace

std::unique_ptr<Placer> make_independence_placer(const Graph& attacks,
                                                 const StopCheck& should_stop) {
    return std::make_unique<IndependencePlacer>(attacks, should_stop);
}

}  // namespace dawson
