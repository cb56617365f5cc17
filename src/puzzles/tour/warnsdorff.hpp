#pragma once

#include <optional>
#include <vector>

#include "puzzles/common/move_graph.hpp"
#include "puzzles/common/work_budget.hpp"

namespace dawson {

/// Finds tours quickly but proves nothing. It goes on to the square with the fewest ways out
/// (Warnsdorff's rule). At a dead end, if moves can be made backwards, it joins the end to an
/// earlier square and walks the loop the other way (Posa's rotation), which gives a new end.
class Rambler {
public:
    /// It keeps the reference.
    Rambler(const Graph& moves, bool closed);

    std::optional<std::vector<Square>> seek(Budget& budget);

private:
    void start_afresh();
    void go_to(Square square);
    bool go_on();
    /// Rotates until the end is next to one of the goals; false if it gives up.
    bool steer_towards(const std::vector<Square>& goals, Budget& budget);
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
    std::vector<int> ways_out_;
    std::vector<int> distance_;  // To a goal, in an odd number of moves: a rotation makes two.
    Lots lots_;
};

}  // namespace dawson
