#include <memory>

#include "cli/arguments/puzzle_flags.hpp"
#include "cli/commands/command_table.hpp"
#include "core/input_error.hpp"
#include "platform/console.hpp"
#include "render/text/puzzle_text.hpp"

namespace dawson::cli {
namespace {

class PlaceCommand : public Subcommand {
public:
    void declare(Arguments& arguments) override {
        flags_.declare(arguments);
        arguments.flag("--independent", independent_, "The most men of which none attacks another");
        arguments.flag("--dominating", dominating_,
                       "The fewest men that attack every empty square");
        arguments.number("--men", request_.men, 1, max_cells, "Place exactly so many");
        arguments.flag("--all", request_.lists_all, "Print every way");
        arguments.flag("--count", request_.counts, "Count the ways");
    }

    Status run() override {
        if (independent_ == dominating_)
            throw InputError("give either --independent or --dominating");
        if (request_.lists_all && request_.counts)
            throw InputError("give --all or --count, but not both");
        request_.goal = independent_ ? PlacementGoal::independent : PlacementGoal::dominating;
        const Puzzle puzzle = flags_.read();
        const PlacementResult result =
            solve_placement(puzzle, request_, [&](const PlacedSquares& men) {
                print(placement_text(puzzle, men, flags_.wants_diagram()));
            });
        print(placement_summary(puzzle, request_, result));
        return result.is_complete ? Status::done : Status::stopped;
    }

private:
    PuzzleFlags flags_;
    PlacementRequest request_;
    bool independent_ = false;
    bool dominating_ = false;
};

}  // namespace

std::shared_ptr<Subcommand> place_command() { return std::make_shared<PlaceCommand>(); }

}  // namespace dawson::cli
