// `dawson bench`: a fixed set of searches, one for each kind of search. The total of their nodes
// shows whether a change has altered the search. The positions are not sound problems.

#include <fmt/core.h>

#include <algorithm>
#include <cstdint>
#include <ctime>
#include <string>
#include <vector>

#include "cli/commands/command_table.hpp"
#include "conditions/make_rules.hpp"
#include "core/node_counter.hpp"
#include "formats/problem_reader.hpp"
#include "platform/console.hpp"
#include "rules/general_game.hpp"
#include "solver/solver.hpp"

namespace dawson::cli {
namespace {

struct BenchRow {
    const char* name;
    const char* problem;
    /// Solve it with the first two men on every pair of free squares, as a composer would.
    bool shifts_men = false;
};

constexpr BenchRow bench_rows[] = {
    {"direct", "Pieces White Kc3 Rg2 Bd3 Sb5 Pe4f2 Black Kd7 Ra8 Sg8 Pa6e6h5 Stip #6"},
    {"ending", "Pieces White Kd4 Ra1 Black Kf6 Stip #8"},
    {"self", "Pieces White Kh1 Qd3 Rb4 Bc1 Sf3 Ph2 Black Kf5 Bb8 Sh5 Pa7e4g6h3 Stip s#5"},
    {"reflex", "Pieces White Kh1 Qd3 Rb4 Bc1 Sf3 Ph2 Black Kf5 Bb8 Sh5 Pa7e4g6h3 Stip r#4"},
    {"cylinder",
     "Board VerticalCylinder Pieces White Kc3 Rg2 Bd3 Sb5 Pe4f2 Black Kd7 Ra8 Sg8 Pa6e6h5 Stip #6"},
    {"fairy men", "Pieces White Kc3 Rg2 LEd3 Nb5 Gf1 Pe4 Black Kd7 Ra8 Gg8 Pa6e6h5 Stip #5"},
    {"giveaway",
     "Condition Giveaway Pieces White Kc3 Rg2 Bd3 Pe4f2 Black Kd7 Ra8 Sg8 Pa6h5 Stip win 10"},
    {"circe",
     "Condition Circe Pieces White Kc3 Rg2 Bd3 Sb5 Pe4f2 Black Kd7 Ra8 Sg8 Pa6e6h5 Stip #5"},
    {"large board",
     "Board 12x12 Pieces White Kc3 Rg2 Bd3 Sb5 Pe4f2 Black Kd7 Ra8 Sg8 Pa6e6h5 Stip #4"},
    {"help", "Pieces White Kc3 Rg2 Sb5 Black Kd7 Ra8 Sg8 Pa6e6 Stip h#3"},
    {"series", "Pieces White Kc3 Bd3 Sb5 Black Kd7 Ra8 Pe6 Stip ser-h#7"},
    {"miniatures", "Pieces White Qb2 Sg4 Kf6 Pc5 Black Kd5 Bh3 Pe4 Stip #2", true},
};

/// One row's settings, solved on one thread with one table.
class BenchRun {
public:
    BenchRun(const BenchRow& row, const SearchLimits& limits)
        : setting_(read_problem(row.problem).base()), limits_(limits) {
        if (row.shifts_men) {
            solve_shifted();
        } else {
            solve();
        }
    }

    [[nodiscard]] const std::string& stipulation() const { return setting_.stipulation.text; }

    std::uint64_t positions = 0;
    std::uint64_t solutions = 0;
    std::uint64_t nodes = 0;

private:
    void solve() {
        const auto rules = make_rules(setting_, stipulation_needs(setting_), move_tables_);
        move_tables_ = rules->move_tables;
        if (GeneralGame(rules).in_check(opponent(rules->start.turn()))) return;
        const Outcome outcome = solver_.count(setting_, rules, Solver::no_limit, limits_);
        if (outcome.stopped) throw Stopped{};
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
    const SearchLimits& limits_;
    std::shared_ptr<const MoveTables> move_tables_;
    Solver solver_;
};

class Bench : public Subcommand {
public:
    void declare(Arguments& arguments) override {
        arguments.number("--threads", threads_, 1, 1024, "Accepted; the count needs one thread");
        limits_.stop = &arguments.stop_flag();
    }

    Status run() override {
        constexpr const char* columns = "{:<12}{:>9}{:>11}{:>11}{:>11}{:>9}\n";
        print(
            fmt::format(columns, "search", "length", "positions", "solutions", "nodes", "seconds"));
        std::uint64_t total = 0;
        for (const BenchRow& row : bench_rows) {
            const std::clock_t start = std::clock();
            const BenchRun done(row, limits_);
            const double seconds = static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
            print(fmt::format(columns, row.name, done.stipulation(), done.positions, done.solutions,
                              done.nodes, fmt::format("{:.3f}", seconds)));
            total += done.nodes;
        }
        print(fmt::format("{} nodes\n", total));
        return Status::done;
    }

private:
    int threads_ = 1;
    SearchLimits limits_;
};

}  // namespace

std::shared_ptr<Subcommand> bench_command() { return std::make_shared<Bench>(); }

}  // namespace dawson::cli
