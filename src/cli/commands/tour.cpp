#include <memory>

#include "cli/arguments/puzzle_flags.hpp"
#include "cli/commands/command_table.hpp"
#include "platform/console.hpp"
#include "render/text/puzzle_text.hpp"

namespace dawson::cli {
namespace {

class TourCommand : public Subcommand {
public:
    void declare(Arguments& arguments) override {
        flags_.declare(arguments);
        arguments.flag("--closed", closed_, "End one move away from the start");
    }

    Status run() override {
        const Puzzle puzzle = flags_.read();
        const PuzzleAnswer tour = solve_tour(puzzle, closed_);
        print(tour_text(puzzle, closed_, tour, flags_.wants_diagram()));
        return tour.is_settled() ? Status::done : Status::stopped;
    }

private:
    PuzzleFlags flags_;
    bool closed_ = false;
};

}  // namespace

std::shared_ptr<Subcommand> tour_command() { return std::make_shared<TourCommand>(); }

}  // namespace dawson::cli
