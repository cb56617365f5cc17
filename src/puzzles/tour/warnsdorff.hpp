#pragma once

#include <optional>
#include <vector>

#include "puzzles/common/move_graph.hpp"
#include "puzzles/common/random_choice.hpp"
#include "puzzles/common/work_budget.hpp"

namespace dawson {

/// Finds tours quickly but proves nothing. It goes on to the square with the fewest exits
/// (Warnsdorff's rule). At a dead end, if moves can be made backwards, it joins the end to an
/// earlier square and walks the loop the other way (Posa's rotation), which gives a new end.
class WarnsdorffSearch {
public:
    /// The graph must outlive the search.
    WarnsdorffSearch(const Graph& moves, bool closed);

    std::optional<std::vector<Square>> search(WorkBudget& budget);

private:
    void restart();
    void append(Square square);
    bool extend();
    /// Rotates until the end is next to one of the goals; false if it gives up.
    bool rotate_towards(const std::vector<Square>& goals, WorkBudget& budget);
    void measure_distances(const std::vector<Square>& goals);
    void reverse_from(std::size_t index);
    [[nodiscard]] std::vector<Square> unvisited() const;

    const Graph& moves_;
    Graph backwards_;
    bool closed_;
    bool reversible_;
    std::int64_t size_ = 0;  // Squares and moves together.
    std::vector<Square> path_;
    std::vector<std::size_t> index_in_path_;
    std::vector<int> exits_;
    std::vector<int> distance_;  // To a goal, in an odd number of moves, as a rotation takes two.
    PuzzleRng rng_;
};

}  // namespace dawson
