#include "puzzles/placement/clique_cover.hpp"

#include <algorithm>

#include "puzzles/common/random_choice.hpp"
#include "puzzles/common/work_budget.hpp"

namespace dawson {
namespace {

/// Puts each square in turn into the first clique that it fits.
std::vector<Clique> first_fit(const Graph& graph, const std::vector<Square>& order) {
    constexpr std::size_t none = ~std::size_t{0};
    std::vector<Clique> cliques;
    std::vector<std::size_t> clique_of(graph.size(), none);
    std::vector<std::size_t> joined(graph.size());  // The square's neighbours in each clique.
    for (const Square square : order) {
        std::size_t fit = cliques.size();
        for (const Square other : graph[square]) {
            const std::size_t index = clique_of[other];
            if (index != none && ++joined[index] == cliques[index].size())
                fit = std::min(fit, index);
        }
        for (const Square other : graph[square]) {
            if (clique_of[other] != none) joined[clique_of[other]] = 0;
        }
        if (fit == cliques.size()) cliques.emplace_back();
        cliques[fit].push_back(square);
        clique_of[square] = fit;
    }
    return cliques;
}

/// Pairs off lone squares along augmenting paths. A leaper's cliques are mostly pairs, and if it
/// changes colour with each move, this maximum matching gives the fewest cliques possible.
class Matching {
public:
    Matching(const Graph& graph, const std::vector<Clique>& cliques)
        : graph_(graph), partner_(graph.size(), no_square) {
        for (const Clique& clique : cliques) {
            if (clique.size() > 2) {
                cliques_.push_back(clique);
            } else {
                partner_[clique.front()] = clique.back();
                partner_[clique.back()] = clique.front();
            }
        }
    }

    std::vector<Clique> improved(const StopCheck& should_stop) && {
        const std::vector<Square> squares = squares_of(graph_);
        for (const Square square : squares) {
            if (partner_[square] != square) continue;
            if (should_stop && should_stop()) break;
            seen_ = {};
            find_partner(square);
        }
        for (const Square square : squares) {
            if (partner_[square] == square) cliques_.push_back({square});
            if (partner_[square] < square) cliques_.push_back({partner_[square], square});
        }
        return std::move(cliques_);
    }

private:
    bool find_partner(Square square) {
        seen_.insert(square);
        for (const Square other : graph_[square]) {
            const Square rival = partner_[other];
            if (rival == no_square || seen_.contains(other)) continue;
            seen_.insert(other);
            if (rival != other && !find_partner(rival)) continue;
            partner_[square] = other;
            partner_[other] = square;
            return true;
        }
        return false;
    }

    const Graph& graph_;
    // A lone square is its own partner; one of a larger clique has none.
    std::vector<Square> partner_;
    std::vector<Clique> cliques_;
    SquareSet seen_;
};

}  // namespace

std::vector<Clique> cover_with_cliques(const Graph& graph, const StopCheck& should_stop) {
    std::int64_t round_cost = std::ssize(graph);
    for (const auto& ends : graph) round_cost += std::ssize(ends);
    constexpr int most_rounds = 500;
    WorkBudget budget(std::min<std::int64_t>(most_rounds * round_cost, 30'000'000), should_stop);
    PuzzleRng rng;
    std::vector<Clique> cliques = first_fit(graph, squares_of(graph));
    // Fitting the squares again, clique by clique in any order, never gives more cliques.
    while (budget.spend(round_cost)) {
        rng.shuffle(cliques);
        std::vector<Square> order;
        for (const Clique& clique : cliques)
            order.insert(order.end(), clique.begin(), clique.end());
        cliques = first_fit(graph, order);
    }
    return Matching(graph, cliques).improved(should_stop);
}

}  // namespace dawson
