// `dawson bench`: a fixed set of searches, one for each kernel. The positions are exercises, not
// sound problems.

#include <fmt/core.h>

#include <algorithm>
#include <ctime>

#include "cli/commands/command_table.hpp"
#include "conditions/make_rules.hpp"
#include "formats/problem_reader.hpp"
#include "platform/console.hpp"
#include "rules/general_game.hpp"
#include "solver/solver.hpp"

namespace dawson::cli {
namespace {

struct BenchRow {
    const char* name;
    const char* stipulation;
    const char* men;
    const char* more = "";
    /// Solve it with the first two men on every pair of free squares, as a composer would.
    bool shifts_men = false;
};

constexpr const char* open_men = "White Kc3 Rg2 Bd3 Sb5 Pe4f2 Black Kd7 Ra8 Sg8 Pa6e6h5";
constexpr const char* close_men = "White Kh1 Qd3 Rb4 Bc1 Sf3 Ph2 Black Kf5 Bb8 Sh5 Pa7e4g6h3";

constexpr BenchRow bench_rows[] = {
    {"direct", "#6", open_men},
    {"ending", "#8", "White Kd4 Ra1 Black Kf6"},
    {"self", "s#5", close_men},
    {"reflex", "r#4", close_men},
    {"cylinder", "#6", open_men, "Board VerticalCylinder"},
    {"fairy men", "#5", "White Kc3 Rg2 LEd3 Nb5 Gf1 Pe4 Black Kd7 Ra8 Gg8 Pa6e6h5"},
    {"giveaway", "win 10", "White Kc3 Rg2 Bd3 Pe4f2 Black Kd7 Ra8 Sg8 Pa6h5", "Condition Giveaway"},
    {"circe", "#5", open_men, "Condition Circe"},
    {"large board", "#4", open_men, "Board 12x12"},
    {"help", "h#3", "White Kc3 Rg2 Sb5 Black Kd7 Ra8 Sg8 Pa6e6"},
    {"series", "ser-h#7", "White Kc3 Bd3 Sb5 Black Kd7 Ra8 Pe6"},
    {"miniatures", "#2", "White Qb2 Sg4 Kf6 Pc5 Black Kd5 Bh3 Pe4", "", true},
};

/// One row's settings, solved on one thread with one table.
class BenchRun {
public:
    explicit BenchRun(const BenchRow& row)
        : setting_(read_problem(fmt::format("BeginProblem {} Pieces {} Stipulation {} EndProblem",
                                            row.more, row.men, row.stipulation))
                       .base()) {
        if (row.shifts_men) {
            solve_shifted();
        } else {
            solve();
        }
    }

    std::uint64_t positions = 0;
    std::uint64_t solutions = 0;
    std::uint64_t nodes = 0;

private:
    void solve() {
        const auto rules = make_rules(setting_, stipulation_needs(setting_), move_tables_);
        move_tables_ = rules->move_tables;
        if (GeneralGame(rules).in_check(opponent(rules->start.turn()))) return;
        const Outcome outcome = solver_.count(setting_, rules);
        ++positions;
        solutions += outcome.solutions;
        nodes += outcome.nodes;
    }

    void solve_shifted() {
        std::vector<PlacedMan>& men = setting_.diagram.men;
        const std::uint32_t squares = setting_.diagram.board.square_count();
        const auto is_shared = [&](const PlacedMan& man) {
            return std::count_if(men.begin(), men.end(), [&](const PlacedMan& other) {
                       return other.square == man.square;
                   }) > 1;
        };
        for (std::uint32_t pair = 0; pair < squares * squares; ++pair) {
            men[0].square = static_cast<Square>(pair / squares);
            men[1].square = static_cast<Square>(pair % squares);
            if (!is_shared(men[0]) && !is_shared(men[1])) solve();
        }
    }

    Setting setting_;
    std::shared_ptr<const MoveTables> move_tables_;
    Solver solver_;
};

class Bench : public Subcommand {
public:
    void declare(Arguments& arguments) override {
        arguments.number("--threads", threads_, 1, 1024, "Accepted; the count needs one thread");
    }

    Status run() override {
        constexpr const char* columns = "{:<12}{:>9}{:>11}{:>11}{:>11}{:>9}\n";
        print(
            fmt::format(columns, "search", "length", "positions", "solutions", "nodes", "seconds"));
        std::uint64_t total = 0;
        for (const BenchRow& row : bench_rows) {
            const std::clock_t start = std::clock();
            const BenchRun done(row);
            const double seconds = static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
            print(fmt::format(columns, row.name, row.stipulation, done.positions, done.solutions,
                              done.nodes, fmt::format("{:.3f}", seconds)));
            total += done.nodes;
        }
        print(fmt::format("{} nodes\n", total));
        return Status::done;
    }

private:
    int threads_ = 1;
};

}  // namespace

std::shared_ptr<Subcommand> bench_command() { return std::make_shared<Bench>(); }

}  // namespace dawson::cli
