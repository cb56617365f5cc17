#include "puzzles/tour/tour.hpp"

#include <fmt/core.h>

#include "cli/arguments/puzzle_flags.hpp"
#include "cli/commands/command_table.hpp"
#include "platform/console.hpp"

namespace dawson::cli {
namespace {

class Tour : public Subcommand {
public:
    void declare(Arguments& arguments) override {
        flags_.declare(arguments);
        arguments.flag("--closed", closed_, "End one move away from the start");
    }

    Status run() override {
        const Puzzle puzzle = flags_.read();
        Budget budget = flags_.budget(Budget::usual);
        const Finding finding =
            find_tour(move_graph(puzzle.move_tables, puzzle.kind), closed_, budget);
        const std::string title =
            fmt::format("{}tour of {}", closed_ ? "closed " : "", puzzle.title());
        if (!finding.squares) {
            print(fmt::format("no {}{}\n", title,
                              finding.proven_impossible ? ": proven impossible"
                                                        : " was found, and none is ruled out"));
            return finding.proven_impossible ? Status::done : Status::stopped;
        }
        SquareLabels labels;
        for (const Square square : *finding.squares) {
            labels.emplace(square, std::to_string(labels.size() + 1));
        }
        print(fmt::format("{}{}, {} squares:\n{}", flags_.diagram(puzzle.board(), labels), title,
                          labels.size(), puzzle.line_of(*finding.squares)));
        return Status::done;
    }

private:
    PuzzleFlags flags_;
    bool closed_ = false;
};

}  // namespace

std::shared_ptr<Subcommand> tour_command() { return std::make_shared<Tour>(); }

}  // namespace dawson::cli
