#include "puzzles/placement/placer.hpp"

#include <string>

#include "core/input_error.hpp"
#include "pieces/definition/modifiers.hpp"
#include "pieces/playable_on_board.hpp"
#include "puzzles/placement/placer_factories.hpp"

namespace dawson {

Placer::Best Placer::find_best(WorkBudget& budget) {
    Best best = first_guess(budget.stop_check());
    while (!best.is_proven()) {
        const auto size = static_cast<int>(best.men.size());
        const int better = best.bound > size ? size + 1 : size - 1;
        PuzzleAnswer answer;
        const auto settles = [&](std::int64_t share) {
            answer = attempt(better, false, share, budget);
            return answer.is_settled();
        };
        if (!budget.in_rounds(settles)) break;
        if (answer.squares) {
            best.men = std::move(*answer.squares);
        } else {
            best.bound = size;
        }
    }
    return best;
}

PuzzleAnswer Placer::find(int men, WorkBudget& budget) {
    PuzzleAnswer answer;
    budget.in_rounds([&](std::int64_t share) {
        answer = attempt(men, true, share, budget);
        return answer.is_settled();
    });
    return answer;
}

PuzzleAnswer Placer::first_placement(int men, WorkBudget& budget) {
    PuzzleAnswer answer;
    answer.proven_impossible = for_each(men, budget, [&](const PlacedSquares& placement) {
        answer.squares = placement;
        return true;
    });
    return answer;
}

std::unique_ptr<Placer> make_placer(const MoveTables& move_tables, Kind kind, PlacementGoal goal,
                                    const StopCheck& should_stop) {
    require_playable(move_tables, kind);
    const Power power = move_tables.walk(kind).power;
    if (power == Power::borrows_from_enemies || power == Power::borrows_from_friends) {
        throw InputError("the man " +
                         std::string(move_tables.piece_types().code(kind, Language::english)) +
                         " borrows its moves from other kinds of men, and cannot be placed alone");
    }
    const std::uint32_t squares = move_tables.board().square_count();
    if (squares > max_placement_squares) {
        throw InputError("the board has " + std::to_string(squares) +
                         " squares, past the limit of " + std::to_string(max_placement_squares) +
                         " for placing men");
    }
    if (!attacks_form_graph(move_tables, kind))
        return make_sat_placer(attack_patterns(move_tables, kind, should_stop), goal);
    const Graph attacks = attack_graph(move_tables, kind, should_stop);
    return goal == PlacementGoal::independent ? make_independence_placer(attacks, should_stop)
                                              : make_domination_placer(attacks);
}

}  // namespace dawson
