// Endgame tables against known results, the general game and the forward search.

#include <gtest/gtest.h>

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include "core/thread_pool.hpp"
#include "endgame/endings.hpp"
#include "geometry/square_names.hpp"
#include "search/endgame/tables/table_set.hpp"
#include "solver/solver.hpp"
#include "solver/store/result_store.hpp"
#include "support/problems.hpp"
#include "support/random_position.hpp"

namespace dawson::test {
namespace {

using Method = BegunEnding::Method;
constexpr int never = EndgameSolver::never;

/// The whole table of the diagram's men, with White to mate.
std::vector<TableLength> table_of_mates(const std::string& men, int threads = 1) {
    const auto rules = rules_of("Stipulation #1 Pieces " + men);
    NodeCounter counter;
    ThreadPool pool(threads);
    EndgameResources resources{std::size_t{1} << 28, threads, &pool, &counter};
    TableSet tables(EndingRules::compile(*rules, men_on_board(rules->start), Objective::mate),
                    resources, [] { return 0; });
    TableSet::Slice& slice = tables.slice_of(*tables.rules().compact(rules->start, Side::white));
    tables.require(slice);
    return slice.table->lengths;
}

TEST(EndgameTables, GiveTheKnownLongestMates) {
    const std::pair<const char*, int> endings[] = {{"White Ka1 Qb3 Black Kh8", 10},
                                                   {"White Ka1 Rb3 Black Kh8", 16},
                                                   {"White Ka1 Bb3 Sc3 Black Kh8", 33},
                                                   {"White Ka1 Qb3 Black Kh8 Rg7", 35}};
    for (const auto& [men, moves] : endings) {
        const std::vector<TableLength> lengths = table_of_mates(men);
        int longest = 0;
        for (std::size_t index = 0; index < lengths.size() / 2; ++index) {
            if (lengths[index] < never_in_table && lengths[index] > longest)
                longest = lengths[index];
        }
        EXPECT_EQ(longest, moves) << men;
    }
}

TEST(EndgameTables, AreTheSameOnAnyNumberOfThreads) {
    const std::string men = "White Ka1 Rb3 Black Kh8 Sg7";
    EXPECT_TRUE(table_of_mates(men, 3) == table_of_mates(men));
}

struct EndingFamily {
    const char* frame;
    std::vector<std::string> kinds;  ///< Besides the kings.
    int men;                         ///< Likewise.
};

const std::vector<std::string> usual_kinds{"Q", "R", "R", "B", "S", "P", "P"};

const std::vector<EndingFamily> ending_families{
    {"Board 8x8", usual_kinds, 1},
    {"Board 4x5", usual_kinds, 2},
    {"Board 3x4", usual_kinds, 3},
    {"Board 9x9", {"Q", "R"}, 1},
    {"Board VerticalCylinder", usual_kinds, 1},
    {"Board 5x4 VerticalCylinder", usual_kinds, 2},
    {"Board 5x4 VerticalCylinder Condition NoNullMoves", usual_kinds, 2},
    {"Board 4x5 HorizontalCylinder", usual_kinds, 2},
    {"Board 5x5 Torus", usual_kinds, 2},
    {"Board 5x4 Moebius", usual_kinds, 2},
    {"Board 4x4 Moebius", {"Q", "G", "LI", "PA", "N"}, 2},
    {"Board 4x5 Klein", usual_kinds, 2},
    {"Board 4x5 HorizontalMoebius", usual_kinds, 2},
    {"Board 4x5 Sphere", usual_kinds, 2},
    {"Board 4x5 Cone", usual_kinds, 2},
    {"Board Missoum4", usual_kinds, 2},
    {"Board 4x4 Projective", usual_kinds, 2},
    {"Board 2x2 CubeSurface", {"Q", "R", "B", "S"}, 2},
    {"Board 3x3x3", usual_kinds, 2},
    {"Board 5x5", {"R", "G", "LI", "PA", "VA", "N", "RO", "CA"}, 2},
    {"Board 4x5", {"R", "BP", "SP", "PP", "DR", "P"}, 2},
    {"Board 5x5 Condition Hole c3 a2", usual_kinds, 2},
    {"Board 4x5 Condition PromOnly R S", {"P"}, 2},
    {"Board 4x5 Condition FirstCheck", usual_kinds, 2},
    {"Board 4x5 Condition Giveaway", {"K", "Q", "R", "B", "S", "P", "P"}, 4},
    {"Board 4x5 Condition Giveaway FICS", {"K", "B", "S", "P", "P", "P"}, 4},
    {"Board 3x5 Condition Giveaway StalemateDraws", {"P", "P", "P", "R"}, 4},
    {"Board 5x4 Torus Condition Giveaway", {"K", "R", "B", "S", "G"}, 3},
    {"Board 8x8 Condition Giveaway", {"K", "R", "B", "S", "P"}, 3},
};

/// The frame with random men, of which White may not be able to take a king.
std::string random_ending(Random& random, const EndingFamily& family) {
    const std::string frame = family.frame;
    const bool has_kings = frame.find("Giveaway") == std::string::npos;
    const bool has_levels = frame.ends_with("CubeSurface") || frame.ends_with("3x3x3");
    const Board board =
        setting_of(frame + " Pieces White Dub1" + (has_levels ? ":1" : "")).diagram.board;
    for (;;) {
        std::string text = frame + " Pieces";
        for (int man = has_kings ? -2 : 0; man < family.men; ++man) {
            const bool is_white = man % 2 == 0 || (man > 0 && random.one_in(3));
            text += is_white ? " White " : " Black ";
            text += man < 0 ? "K" : random.pick(family.kinds);
            text += square_name(board, static_cast<Square>(random.below(board.finite_count())));
        }
        if (!refusal_of(text + " Stipulation win").empty()) continue;
        if (!game_of(text + " Stipulation win").in_check(Side::black)) return text;
    }
}

/// The length by the general game's turns, from the lengths after them.
int length_by_turns(GeneralGame& game, EndgameSolver& solver, Objective objective) {
    const bool attacks = game.turn() == Side::white;
    if (objective == Objective::win && game.result() != GameResult::open)
        return game.result() == GameResult::white_wins ? 0 : never;
    if (!game.has_move()) {
        const bool is_goal = needs_check(objective) ? game.is_mate() : game.is_stalemate();
        return is_goal && attacks == is_self_play(objective) ? 0 : never;
    }
    int best = attacks ? never : 0;
    game.any_turn([&] {
        const int after = solver.length(game.position(), Side::white);
        if (after != never && attacks) best = std::min(best, after + 1);
        if (!attacks) best = std::max(best, after);
        return false;
    });
    return best;
}

/// Compares the lengths along random play with those of `expected`. Returns how many are wins.
int compare_along_play(Random& random, const std::shared_ptr<const Rules>& rules,
                       EndgameSolver& solver, FunctionRef<int(GeneralGame&)> expected) {
    int wins = 0;
    for (int line = 0; line < 4; ++line) {
        GeneralGame game(rules);
        for (int ply = 0; ply < 25; ++ply) {
            const int length = solver.length(game.position(), Side::white);
            EXPECT_EQ(length, expected(game)) << "line " << line << ", ply " << ply;
            wins += length != never && length > 0 ? 1 : 0;
            const std::vector<Turn> turns = game.legal_turns();
            if (turns.empty() || ::testing::Test::HasFailure()) break;
            game.play(random.pick(turns));
        }
    }
    return wins;
}

TEST(EndgameTables, AgreeWithTheGeneralGameAndTheSearchOnEveryBoard) {
    const std::pair<std::string, Objective> aims[] = {{"win ", Objective::win},
                                                      {"#", Objective::mate},
                                                      {"=", Objective::stalemate},
                                                      {"s#", Objective::self_mate},
                                                      {"s=", Objective::self_stalemate}};
    Random random(seed_offset() + 20);
    int wins = 0;
    for (const EndingFamily& family : ending_families) {
        for (int done = 0; done < case_count(5) && !HasFailure(); ++done) {
            const bool has_no_check =
                std::string(family.frame).find("Giveaway") != std::string::npos;
            const auto& aim = aims[has_no_check ? 0 : done % 5];
            const std::string text = random_ending(random, family) + " Stipulation " + aim.first;
            SCOPED_TRACE(text);
            const auto rules = rules_of(text + "1");
            ASSERT_TRUE(EndingRules::compile(*rules, men_on_board(rules->start), aim.second));
            BegunEnding ending(rules, aim.second, Method::tables);
            wins += compare_along_play(random, rules, ending.solver, [&](GeneralGame& game) {
                return length_by_turns(game, ending.solver, aim.second);
            });
            // The solver uses no table for so few moves.
            const int length = ending.solver.length(rules->start, Side::white);
            for (int moves = 1; moves <= 4 && length > 0; ++moves) {
                const Setting setting = setting_of(text + std::to_string(moves));
                EXPECT_EQ(Solver().decide(setting, rules).solutions > 0, length <= moves) << moves;
            }
        }
    }
    EXPECT_GT(wins, 500);
}

TEST(EndgameTables, AgreeWithTheGraphOnPawnsAlone) {
    Random random(seed_offset() + 21);
    for (const char* men :
         {"White Pa2 Black Pb4", "White Pa2 Pc2 Black Pb5 Pd7 Condition PromOnly Du"}) {
        SCOPED_TRACE(men);
        const auto rules = rules_of(
            "Condition Giveaway FICS NoKingPromotion Stipulation win Pieces " + std::string(men));
        BegunEnding tables(rules, Objective::win, Method::tables);
        BegunEnding graph(rules, Objective::win, Method::graph);
        compare_along_play(random, rules, tables.solver, [&](GeneralGame& game) {
            return graph.solver.length(game.position(), Side::white);
        });
    }
}

TEST(EndgameTables, CountTheCaptureEnPassantBesidePieces) {
    for (const char* text : {"White Kc6 Pg2 Black Ka8 Ph4", "White Kg5 Pe2 Black Kg8 Pd4",
                             "White Rc1 Pg2 Black Ph4 Condition Giveaway"}) {
        SCOPED_TRACE(text);
        const auto rules =
            rules_of("Stipulation win Condition PromOnly R Pieces " + std::string(text));
        BegunEnding ending(rules, Objective::win, Method::tables);
        GeneralGame game(rules);
        const auto is_wrong = [&] {
            return ending.solver.length(game.position(), Side::white) !=
                   length_by_turns(game, ending.solver, Objective::win);
        };
        const auto is_wrong_next = [&] { return is_wrong() || game.any_turn(is_wrong); };
        EXPECT_FALSE(is_wrong() || game.any_turn([&] { return game.any_turn(is_wrong_next); }));
        EXPECT_FALSE(game.any_turn(is_wrong));
    }
}

TEST(PositionGraph, AgreesWithTheGeneralGameUnderRulesThatKeepState) {
    Random random(seed_offset() + 22);
    int wins = 0;
    for (const char* condition : {"SuperCirce", "ParrainCirce", "GhostChess", "Madrasi",
                                  "Disparate", "BlackMaximummer", "Duellist", "DoubleMove"}) {
        const std::string text =
            "Board 4x4 Stipulation win Pieces White Ka1 Rb2 Black Kd4 Condition " +
            std::string(condition);
        SCOPED_TRACE(text);
        const auto rules = rules_of(text);
        BegunEnding ending(rules, Objective::win, Method::tables);
        wins += compare_along_play(random, rules, ending.solver, [&](GeneralGame& game) {
            return length_by_turns(game, ending.solver, Objective::win);
        });
    }
    EXPECT_GT(wins, 50);
}

TEST(ForcedPlaySearch, FindsTheLengthsOfTheTables) {
    Random random(seed_offset() + 23);
    int wins = 0;
    for (const EndingFamily& family : ending_families) {
        if (std::string(family.frame).find("Giveaway") == std::string::npos) continue;
        for (int done = 0; done < case_count(4) && !HasFailure(); ++done) {
            const std::string text = random_ending(random, family) + " Stipulation win";
            SCOPED_TRACE(text);
            const auto rules = rules_of(text);
            BegunEnding tables(rules, Objective::win, Method::tables);
            BegunEnding search(rules, Objective::win, Method::search);
            wins += compare_along_play(random, rules, search.solver, [&](GeneralGame& game) {
                return tables.solver.length(game.position(), Side::white);
            });
        }
    }
    EXPECT_GT(wins, 20);
}

TEST(EndgameTables, LeaveTheSolutionOfLongPlayAsItIs) {
    for (const char* text : {
             "Board 6x6 Pieces White Kc3 Ra1 Black Kd5 Stipulation #9 Option Try SetPlay",
             "Board 6x6 Pieces White Kc3 Qa1 Black Kd6 Sf5 Stipulation #7 Option Defence 2",
             "Board 6x6 Pieces White Kc3 Ra1 Black Kd5 Stipulation =7",
             "Pieces White Ke1 Rh1 Black Kc2 Stipulation #10",
         }) {
        SCOPED_TRACE(text);
        const Setting setting = setting_of(text);
        SolutionTree by_tables;
        const Outcome with = Solver().solve(setting, rules_of(setting), by_tables);
        // A merge builds no table, and searches all that its parts lack.
        ResultStore no_parts;
        no_parts.is_merged = true;
        SolutionTree by_search;
        const Outcome without =
            Solver().solve(setting, rules_of(setting), by_search, {.store = &no_parts});
        EXPECT_TRUE(by_tables.parts == by_search.parts);
        EXPECT_LT(with.nodes, without.nodes);
    }
}

}  // namespace
}  // namespace dawson::test
