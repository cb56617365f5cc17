#include <fmt/core.h>

#include <algorithm>

#include "cli/arguments/puzzle_flags.hpp"
#include "cli/commands/command_table.hpp"
#include "core/input_error.hpp"
#include "platform/console.hpp"
#include "puzzles/placement/placer.hpp"

namespace dawson::cli {
namespace {

class Place : public Subcommand {
public:
    void declare(Arguments& arguments) override {
        flags_.declare(arguments);
        arguments.flag("--independent", independent_, "The most men of which none attacks another");
        arguments.flag("--dominating", dominating_,
                       "The fewest men that attack every empty square");
        arguments.number("--men", men_, 1, max_cells, "Place exactly so many");
        arguments.flag("--all", all_, "Print every way");
        arguments.flag("--count", count_, "Count the ways");
    }

    Status run() override {
        if (independent_ == dominating_)
            throw InputError("give either --independent or --dominating");
        if (all_ && count_) throw InputError("give --all or --count, but not both");
        const Puzzle puzzle = flags_.read();
        const auto placer = make_placer(puzzle.move_tables, puzzle.kind,
                                        independent_ ? Aim::independent : Aim::dominating);
        if (men_ == 0) return place_best(puzzle, *placer);
        return all_ || count_ ? list(puzzle, *placer, men_, "") : place_as_asked(puzzle, *placer);
    }

private:
    Status place_best(const Puzzle& puzzle, Placer& placer) const {
        Budget budget = flags_.budget(Budget::usual);
        const Placer::Best best = placer.find_best(budget);
        const auto men = static_cast<int>(best.men.size());
        const std::string standing =
            best.is_proven() ? ", proven best"
                             : fmt::format(", only the best found; {} than {} are impossible",
                                           independent_ ? "more" : "fewer", best.bound);
        if (!all_) show(puzzle, best.men);
        if (all_ || count_) return list(puzzle, placer, men, standing);
        print(fmt::format("{}{}\n{}\n", heading(puzzle, men), standing, men));
        return !best.is_proven() && flags_.has_time_limit() ? Status::stopped : Status::done;
    }

    Status place_as_asked(const Puzzle& puzzle, Placer& placer) const {
        Budget budget = flags_.budget(Budget::usual);
        const Finding finding = placer.find(men_, budget);
        if (finding.squares) show(puzzle, *finding.squares);
        const char* verdict = finding.squares             ? "found"
                              : finding.proven_impossible ? "proven impossible"
                                                          : "not found, and not ruled out";
        print(fmt::format("{}, {}\n{}\n", heading(puzzle, men_), verdict,
                          finding.squares ? men_ : 0));
        return finding.is_settled() ? Status::done : Status::stopped;
    }

    Status list(const Puzzle& puzzle, Placer& placer, int men, const std::string& standing) const {
        Budget budget = flags_.budget(Budget::unlimited);
        std::uint64_t ways = 0;
        const bool finished = placer.each(men, budget, [&](const Placement& placement) {
            ++ways;
            if (all_) show(puzzle, placement);
            // Printing takes time too.
            return all_ && !budget.spend(10'000);
        });
        const std::uint64_t last = count_ ? ways : ways > 0 ? men : 0;
        print(fmt::format("{}{}\nways: {}{}\n{}\n", heading(puzzle, men), standing, ways,
                          finished ? ", proven to be all" : " so far; the search was stopped",
                          last));
        return finished ? Status::done : Status::stopped;
    }

    [[nodiscard]] std::string heading(const Puzzle& puzzle, int men) const {
        return fmt::format("{} {} {}", men, independent_ ? "independent" : "dominating",
                           puzzle.title());
    }

    void show(const Puzzle& puzzle, Placement men) const {
        std::ranges::sort(men);
        SquareLabels labels;
        for (const Square square : men) labels[square] = puzzle.code();
        const std::string diagram = flags_.diagram(puzzle.board(), labels);
        print(diagram + puzzle.line_of(men) + (diagram.empty() ? "" : "\n"));
    }

    PuzzleFlags flags_;
    bool independent_ = false;
    bool dominating_ = false;
    int men_ = 0;
    bool all_ = false;
    bool count_ = false;
};

}  // namespace

std::shared_ptr<Subcommand> place_command() { return std::make_shared<Place>(); }

}  // namespace dawson::cli
