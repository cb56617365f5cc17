// Independent men whose attacks form a graph.

#include <algorithm>

#include "puzzles/placement/clique_cover.hpp"
#include "puzzles/placement/placer_factories.hpp"

namespace dawson {
namespace {

/// A local search: puts a man where it meets the fewest others, and sends those off.
class Crowder {
public:
    explicit Crowder(const Graph& graph)
        : graph_(graph), squares_(squares_of(graph)), foes_(graph.size()), rest_(graph.size()) {}

    std::optional<Placement> seek(int men, Budget& budget) {
        while (size_ < men) {
            if (!budget.spend(2 * std::ssize(graph_))) return std::nullopt;
            step();
        }
        Placement placement = men_.to_vector();
        placement.resize(men);
        return placement;
    }

private:
    static constexpr std::int64_t forever = Budget::unlimited;

    void step() {
        ++now_;
        Lowest quietest(lots_);
        for (const Square square : squares_) {
            if (rest_[square] < now_) quietest.offer(square, foes_[square]);
        }
        Square chosen = quietest.square();
        // Now and then any square will do, to get out of a rut.
        if (chosen == no_square || lots_.below(4 * squares_.size()) == 0)
            chosen = lots_.pick(squares_);
        if (men_.contains(chosen)) return;
        for (const Square other : graph_[chosen]) {
            if (!men_.contains(other)) continue;
            men_.erase(other);
            count(other, -1, now_ + 1 + static_cast<std::int64_t>(lots_.below(10)));
        }
        men_.insert(chosen);
        count(chosen, 1, forever);
    }

    void count(Square square, int change, std::int64_t rest) {
        size_ += change;
        rest_[square] = rest;
        for (const Square other : graph_[square]) foes_[other] += change;
    }

    const Graph& graph_;
    std::vector<Square> squares_;
    SquareSet men_;
    int size_ = 0;
    std::vector<int> foes_;           // How many men attack the square.
    std::vector<std::int64_t> rest_;  // The step until which no man goes there.
    std::int64_t now_ = 0;
    Lots lots_;
};

/// A complete search. Each clique holds one man or none, and the one with least room goes first.
class CliqueSearch {
public:
    CliqueSearch(const Graph& graph, const std::vector<Clique>& cliques, Budget& budget,
                 Placer::Visit visit)
        : graph_(graph),
          cliques_(cliques),
          budget_(budget),
          visit_(visit),
          clique_of_(graph.size()),
          bars_(graph.size()) {
        for (const Clique& clique : cliques) {
            for (const Square square : clique) clique_of_[square] = room_.size();
            room_.push_back(static_cast<int>(clique.size()));
        }
    }

    /// Places so many more men in every way. False if it was stopped.
    bool place(int men) {
        if (men == 0) return !visit_(placed_);
        if (!budget_.spend(std::ssize(room_))) return false;
        int open = 0;
        std::size_t tightest = 0;
        for (std::size_t index = 0; index < room_.size(); ++index) {
            if (room_[index] == 0) continue;
            if (open++ == 0 || room_[index] < room_[tightest]) tightest = index;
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
            room_[clique_of_[square]] -= bars_[square]++ == 0 ? 1 : 0;
    }
    void unbar(std::span<const Square> squares) {
        for (const Square square : squares)
            room_[clique_of_[square]] += --bars_[square] == 0 ? 1 : 0;
    }

    const Graph& graph_;
    const std::vector<Clique>& cliques_;
    Budget& budget_;
    Placer::Visit visit_;
    std::vector<std::size_t> clique_of_;
    std::vector<int> bars_;  // For how many reasons no man may go on the square.
    std::vector<int> room_;  // How many squares of the clique are not barred.
    Placement placed_;
};

class IndependencePlacer final : public Placer {
public:
    explicit IndependencePlacer(const Graph& attacks)
        : graph_(undirected(attacks)), cliques_(cover_with_cliques(graph_)), crowder_(graph_) {}

    bool each(int men, Budget& budget, Visit visit) override {
        return CliqueSearch(graph_, cliques_, budget, visit).place(men);
    }

private:
    Best first_guess() override {
        const auto bound = static_cast<int>(cliques_.size());
        // A man in every clique is so tight a demand that the search soon meets it or fails.
        Budget budget(std::min<std::int64_t>(1000 * std::ssize(graph_) * bound, 100'000'000));
        const Finding full = first_of_each(bound, budget);
        return {full.squares.value_or(Placement{}), full.proven_impossible ? bound - 1 : bound};
    }

    Finding attempt(int men, bool /*exactly*/, std::int64_t share, Budget& budget) override {
        auto found = budget.lend(share, [&](Budget& part) { return crowder_.seek(men, part); });
        if (found) return {std::move(found)};
        return budget.lend(share, [&](Budget& part) { return first_of_each(men, part); });
    }

    Graph graph_;
    std::vector<Clique> cliques_;
    Crowder crowder_;
};

}  // namespace

std::unique_ptr<Placer> make_independence_placer(const Graph& attacks) {
    return std::make_unique<IndependencePlacer>(attacks);
}

}  // namespace dawson
