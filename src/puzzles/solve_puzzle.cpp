#include "puzzles/solve_puzzle.hpp"

#include "pieces/playable_on_board.hpp"
#include "puzzles/tour/tour.hpp"

namespace dawson {
namespace {

/// Printing a placement is charged to the budget, which is what polls for a stop.
constexpr std::int64_t steps_to_show = 10'000;

WorkBudget budget_for(const Puzzle& puzzle) {
    return WorkBudget(puzzle.has_time_limit ? WorkBudget::unlimited : WorkBudget::usual,
                      puzzle.should_stop);
}

}  // namespace

PlacementResult solve_placement(const Puzzle& puzzle, const PlacementRequest& request,
                                FunctionRef<void(const PlacedSquares&)> show) try {
    const auto placer =
        make_placer(puzzle.move_tables, puzzle.kind, request.goal, puzzle.should_stop);
    const bool needs_all = request.lists_all || request.counts;
    WorkBudget budget = budget_for(puzzle);
    PlacementResult result{request.men};
    if (request.men == 0) {
        const Placer::Best best = placer->find_best(budget);
        if (!request.lists_all) show(best.men);
        const bool is_cut_short =
            puzzle.has_time_limit || (puzzle.should_stop && puzzle.should_stop());
        result = {static_cast<int>(best.men.size()), best.bound, 1,
                  best.is_proven() || !is_cut_short};
    } else if (!needs_all) {
        const PuzzleAnswer answer = placer->find(request.men, budget);
        if (answer.squares) show(*answer.squares);
        result.ways = answer.squares ? 1 : 0;
        result.is_complete = answer.is_settled();
    }
    if (!needs_all) return result;
    budget = WorkBudget(WorkBudget::unlimited, puzzle.should_stop);
    result.ways = 0;
    // After a stop, the number of men is whatever the search had reached, and not worth a count.
    if (puzzle.should_stop && puzzle.should_stop()) return {result.men, result.bound};
    result.is_complete = placer->for_each(result.men, budget, [&](const PlacedSquares& placement) {
        ++result.ways;
        if (request.lists_all) show(placement);
        return request.lists_all && !budget.spend(steps_to_show);
    });
    return result;
} catch (const Stopped&) {
    return {request.men};
}

PuzzleAnswer solve_tour(const Puzzle& puzzle, bool closed) try {
    require_playable(puzzle.move_tables, puzzle.kind);
    WorkBudget budget = budget_for(puzzle);
    return find_tour(move_graph(puzzle.move_tables, puzzle.kind, puzzle.should_stop), closed,
                     budget);
} catch (const Stopped&) {
    return {};
}

}  // namespace dawson
