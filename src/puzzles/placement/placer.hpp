#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "core/function_ref.hpp"
#include "pieces/move_tables.hpp"
#include "puzzles/common/puzzle_answer.hpp"
#include "puzzles/common/work_budget.hpp"

namespace dawson {

enum class PlacementGoal : std::uint8_t {
    independent,  ///< No man attacks another. More men are better.
    dominating,   ///< Every empty square is attacked. Fewer men are better.
};

/// The squares that hold a man, in any order.
using PlacedSquares = std::vector<Square>;

/// Places white men of one kind on one board, for one goal.
class Placer {
public:
    /// Takes a placement; true stops the search.
    using Visit = FunctionRef<bool(const PlacedSquares&)>;

    struct Best {
        PlacedSquares men;
        int bound = 0;  ///< It is proven that no number of men is better than this.

        [[nodiscard]] bool is_proven() const { return std::ssize(men) == bound; }
    };

    Placer() = default;
    Placer(const Placer&) = delete;
    Placer& operator=(const Placer&) = delete;
    virtual ~Placer() = default;

    /// The best placement that the budget allows. There always is one.
    Best find_best(WorkBudget& budget);

    /// A placement of exactly so many men.
    PuzzleAnswer find(int men, WorkBudget& budget);

    /// Visits each placement of exactly so many men once. False if it did not come to the end.
    virtual bool for_each(int men, WorkBudget& budget, Visit visit) = 0;

protected:
    /// A quick placement and a quick bound, from which `find_best` starts.
    virtual Best first_guess(const StopCheck& should_stop) = 0;

    /// Tries for a placement of so many men or, unless `exactly`, of a better number. Each of its
    /// methods may use `share` of the budget.
    virtual PuzzleAnswer attempt(int men, bool exactly, std::int64_t share, WorkBudget& budget) = 0;

    /// The first placement that `for_each` comes to.
    PuzzleAnswer first_placement(int men, WorkBudget& budget);
};

inline constexpr std::uint32_t max_placement_squares = 10'000;

/// Throws `InputError` for a man whose attacks need other kinds of men, and past the limits.
/// Throws `Stopped`.
std::unique_ptr<Placer> make_placer(const MoveTables& move_tables, Kind kind, PlacementGoal goal,
                                    const StopCheck& should_stop = {});

}  // namespace dawson
