#include <gtest/gtest.h>

#include <algorithm>
#include <bit>
#include <cstdlib>
#include <set>

#include "core/input_error.hpp"
#include "geometry/square_names.hpp"
#include "pieces/definition/catalogue.hpp"
#include "pieces/playable_on_board.hpp"
#include "puzzles/placement/placer_factories.hpp"
#include "puzzles/solve_puzzle.hpp"

namespace dawson {
namespace {

/// Attacks on an empty board by arithmetic alone, for boards that are flat or vertical cylinders.
bool hits(std::string_view code, const Board& board, Square from, Square to) {
    const int turns = board.shape() == Shape::vertical_cylinder ? 1 : 0;
    for (int turn = -turns; turn <= turns; ++turn) {
        Vector gap = board.coordinates(to) - board.coordinates(from) + Vector{turn * board.width()};
        for (int& part : gap) part = std::abs(part);
        std::ranges::sort(gap, std::greater<>());
        const bool straight = gap[1] == 0;
        const bool slanted = gap[0] == gap[1] && gap[2] == 0;
        if ((code == "R" && straight) || (code == "B" && slanted) ||
            (code == "Q" && (straight || slanted)) || (code == "K" && gap[0] == 1) ||
            (code == "S" && gap == Vector{2, 1}) || (code == "CA" && gap == Vector{3, 1})) {
            return true;
        }
    }
    return false;
}

bool fulfils(PlacementGoal goal, const Board& board, const PlacedSquares& men,
             FunctionRef<bool(Square, Square)> attacks) {
    for (Square square{}; square < board.square_count(); square = Square{square + 1}) {
        const bool has_man = std::ranges::find(men, square) != men.end();
        if (has_man != (goal == PlacementGoal::independent)) continue;
        const auto attacks_it = [&](Square from) {
            return from != square && attacks(from, square);
        };
        if (std::ranges::any_of(men, attacks_it) == has_man) return false;
    }
    return std::set(men.begin(), men.end()).size() == men.size();
}

bool meets(PlacementGoal goal, const Board& board, const PlacedSquares& men,
           std::string_view code) {
    return fulfils(goal, board, men,
                   [&](Square from, Square to) { return hits(code, board, from, to); });
}

std::int64_t count_placements(Placer& placer, int men) {
    WorkBudget budget(WorkBudget::unlimited);
    std::int64_t count = 0;
    EXPECT_TRUE(placer.for_each(men, budget, [&](const PlacedSquares&) { return ++count == 0; }));
    return count;
}

struct Classic {
    std::string_view code;
    Board board;
    PlacementGoal goal;
    int men;
    std::int64_t ways = 0;  // Not counted if 0.
};

TEST(Placement, ProvesTheClassicNumbers) {
    using enum PlacementGoal;
    const Board cylinder({8, 8}, Shape::vertical_cylinder);
    const std::vector<Classic> classics{
        {"Q", {}, independent, 8, 92},
        {"Q", cylinder, independent, 6},
        {"R", {}, independent, 8, 40320},
        {"B", {}, independent, 14, 256},
        {"S", {}, independent, 32, 2},
        {"K", {}, independent, 16, 281571},
        {"CA", {}, independent, 32, 4},  // Whole files or whole ranks, every other one.
        {"S", {{25, 25}, Shape::flat}, independent, 313, 1},
        {"R", {{8, 8, 8}, Shape::flat}, independent, 64},
        {"R", {{4, 4, 4}, Shape::flat}, independent, 16, 576},  // The Latin squares of order 4.
        {"Q", {}, dominating, 5, 4860},
        {"S", {}, dominating, 12, 2},
        {"K", {}, dominating, 9, 3600},
        {"B", {}, dominating, 8},
        {"R", {{5, 5}, Shape::flat}, dominating, 5, 2 * 3125 - 120},
        {"R", {{4, 4, 4}, Shape::flat}, dominating, 8},
    };
    for (const Classic& classic : classics) {
        SCOPED_TRACE(std::string(classic.code) + " on " + board_name(classic.board));
        const MoveTables move_tables(classic.board, {});
        const auto placer = make_placer(move_tables, kind_by_code(classic.code), classic.goal);
        WorkBudget budget(WorkBudget::usual);
        const Placer::Best best = placer->find_best(budget);
        EXPECT_EQ(std::ssize(best.men), classic.men);
        EXPECT_TRUE(best.is_proven());
        EXPECT_TRUE(meets(classic.goal, classic.board, best.men, classic.code));
        if (classic.ways == 0) continue;
        EXPECT_EQ(count_placements(*placer, classic.men), classic.ways);
    }
}

TEST(Placement, ListsEachOfThe92WaysOnceAndNoneOnTheCylinder) {
    const MoveTables flat({}, {});
    WorkBudget budget(WorkBudget::usual);
    std::set<std::set<Square>> ways;
    make_placer(flat, Kind::queen, PlacementGoal::independent)
        ->for_each(8, budget, [&](const PlacedSquares& men) {
            EXPECT_TRUE(meets(PlacementGoal::independent, flat.board(), men, "Q"));
            return !ways.emplace(men.begin(), men.end()).second;
        });
    EXPECT_EQ(ways.size(), 92U);

    const MoveTables cylinder({{8, 8}, Shape::vertical_cylinder}, {});
    const auto placer = make_placer(cylinder, Kind::queen, PlacementGoal::independent);
    EXPECT_EQ(count_placements(*placer, 8), 0);
    EXPECT_TRUE(placer->find(8, budget).proven_impossible);
}

TEST(Placement, FindsDominatingRooksInCubesWithoutClaimingAProof) {
    for (const auto& [side, men] : {std::pair{5, 13}, {8, 32}, {4, 20}}) {
        const MoveTables move_tables({{side, side, side}, Shape::flat}, {});
        WorkBudget budget(WorkBudget::usual);
        const PuzzleAnswer answer =
            make_placer(move_tables, Kind::rook, PlacementGoal::dominating)->find(men, budget);
        ASSERT_TRUE(answer.squares);
        EXPECT_EQ(std::ssize(*answer.squares), men);
        EXPECT_TRUE(meets(PlacementGoal::dominating, move_tables.board(), *answer.squares, "R"));
    }
    const MoveTables move_tables({{8, 8, 8}, Shape::flat}, {});
    WorkBudget little(1'000'000);
    const Placer::Best best =
        make_placer(move_tables, Kind::rook, PlacementGoal::dominating)->find_best(little);
    EXPECT_FALSE(best.is_proven());
    EXPECT_EQ(best.bound, 24);  // A rook covers 22 of the 512 squares.
    EXPECT_TRUE(meets(PlacementGoal::dominating, move_tables.board(), best.men, "R"));
}

// With so few blocking clauses, the SAT placer has to split most of its counts.
TEST(Placement, CaDiCaLAgreesWithTheSearchOnGraphs) {
    for (const ShapeInfo& shape : shape_catalogue()) {
        const int side = shape.shape == Shape::cube_surface ? 2 : 4;
        const MoveTables move_tables({{side, side}, shape.shape}, {});
        for (const Kind kind : {Kind::queen, Kind::knight, Kind::rook}) {
            for (const PlacementGoal goal :
                 {PlacementGoal::independent, PlacementGoal::dominating}) {
                SCOPED_TRACE(board_name(move_tables.board()));
                const auto search = make_placer(move_tables, kind, goal);
                const auto formula = make_sat_placer(attack_patterns(move_tables, kind), goal, 5);
                WorkBudget budget(WorkBudget::usual);
                const int men = search->find_best(budget).bound;
                EXPECT_EQ(formula->find_best(budget).bound, men);
                EXPECT_EQ(count_placements(*formula, men), count_placements(*search, men));
            }
        }
    }
}

/// By the number of men, from all subsets of the board and the moves that the game would list.
std::vector<std::int64_t> count_by_trying_all(const MoveTables& move_tables, Kind kind,
                                              PlacementGoal goal) {
    const std::uint32_t squares = move_tables.board().square_count();
    std::vector<std::int64_t> counts(squares + 1);
    std::vector<Man> cells(squares);
    MoveList moves;
    const auto attacks = [&](Square from, Square to) {
        moves.clear();
        move_tables.add_moves(kind, {cells.data(), Side::white, from, from, to}, moves);
        return !moves.empty();
    };
    for (std::uint32_t subset = 0; subset < 1U << squares; ++subset) {
        PlacedSquares men;
        for (Square square{}; square < squares; square = Square{square + 1}) {
            cells[square] = (subset >> square & 1U) != 0 ? Man(Colour::white, kind) : Man();
            if (cells[square].is_man()) men.push_back(square);
        }
        counts[men.size()] += fulfils(goal, move_tables.board(), men, attacks) ? 1 : 0;
    }
    return counts;
}

void expect_as_by_trying_all(const MoveTables& move_tables, Kind kind, Placer& placer,
                             PlacementGoal goal) {
    const std::vector<std::int64_t> counts = count_by_trying_all(move_tables, kind, goal);
    WorkBudget budget(WorkBudget::usual);
    const Placer::Best best = placer.find_best(budget);
    ASSERT_TRUE(best.is_proven());
    EXPECT_GT(counts[best.bound], 0);
    for (int men = 0; men < std::ssize(counts); ++men) {
        const int lead = goal == PlacementGoal::independent ? men - best.bound : best.bound - men;
        if (lead < -1) continue;
        EXPECT_EQ(lead > 0 ? 0 : count_placements(placer, men), counts[men]) << men << " men";
    }
}

TEST(Placement, AgreesWithTryingAllSubsetsForEveryMan) {
    int placed = 0;
    for (const Board& board : {Board({3, 4}, Shape::flat), Board({3, 3}, Shape::klein),
                               Board({5, 2}, Shape::vertical_cylinder)}) {
        const MoveTables move_tables(board, {});
        for (auto index = static_cast<std::size_t>(Kind::king); index < kind_catalogue().size();
             ++index) {
            const auto kind = static_cast<Kind>(index);
            SCOPED_TRACE(std::string(kind_catalogue()[index].name) + " on " + board_name(board));
            for (const PlacementGoal goal :
                 {PlacementGoal::independent, PlacementGoal::dominating}) {
                try {
                    expect_as_by_trying_all(move_tables, kind,
                                            *make_placer(move_tables, kind, goal), goal);
                    ++placed;
                } catch (const InputError&) {
                    // Some men need another board, or other kinds of men.
                }
            }
        }
    }
    EXPECT_GT(placed, 700);
}

TEST(Placement, StopsWhileItPreparesOrSearches) {
    for (const std::string_view code : {"Q", "G"}) {
        for (const PlacementGoal goal : {PlacementGoal::independent, PlacementGoal::dominating}) {
            for (const int polls_allowed : {0, 30, 200}) {
                int polls = 0;
                const Puzzle puzzle{MoveTables({{12, 12}, Shape::flat}, {}), kind_by_code(code),
                                    [&] { return ++polls > polls_allowed; }};
                const auto ignore = [](const PlacedSquares&) {};
                EXPECT_FALSE(
                    solve_placement(puzzle, {.goal = goal, .counts = true}, ignore).is_complete);
                EXPECT_LT(polls, polls_allowed + 10) << code;
            }
        }
    }
}

TEST(Placement, CallsNoCountCompleteUnlessItIsThatOfTheBestNumber) {
    PlacementResult result;
    for (int polls_allowed = 0; !result.is_complete; ++polls_allowed) {
        int polls = 0;
        const Puzzle puzzle{MoveTables({}, {}), Kind::knight,
                            [&] { return ++polls > polls_allowed; }};
        result = solve_placement(puzzle, {.counts = true}, [](const PlacedSquares&) {});
    }
    EXPECT_EQ(result.men, 32);
    EXPECT_EQ(result.ways, 2U);
}

TEST(Placement, RefusesWhatItCannotSettle) {
    const auto place = [](std::string_view code, int side) {
        make_placer(MoveTables({{side, side}, Shape::flat}, {}), kind_by_code(code),
                    PlacementGoal::independent);
    };
    EXPECT_THROW(place("S", 101), InputError);
    EXPECT_THROW(place("G", 23), InputError);
    EXPECT_THROW(place("O", 8), InputError);
    EXPECT_THROW(place("UU", 8), InputError);
}

}  // namespace
}  // namespace dawson
