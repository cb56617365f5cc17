// What `compose complete` prints is held against `check`, and its two games against each other.

#include <fmt/core.h>
#include <gtest/gtest.h>

#include <string>

#include "analysis/verdict/judge.hpp"
#include "compose/complete/completer.hpp"
#include "compose/scheme/scheme_reader.hpp"
#include "language/writer/problem_writer.hpp"
#include "support/problems.hpp"
#include "support/run.hpp"

namespace dawson::test {
namespace {

const std::string sacrifice =
    "Play 1.Ra1-a6! zugzwang\nPlay 1.a1a6! b7*a6 2.b6-b7#\nPlay 1.Ra1-a6! Bb8-c7 2.Ra6xa7#\n";
const std::string corner = "Pieces White Ra1 Pb6 Black Ka8 Bb8 Pb7\nStipulation #2\n" + sacrifice;

bool mentions(const std::string& text, const std::string& part) {
    return text.find(part) != std::string::npos;
}

/// The composer's output, which `check` must find sound.
std::string composed(const std::string& arguments, const std::string& input = {}) {
    const Ran ran = run_dawson("compose " + arguments + " --max-time 900", input);
    EXPECT_EQ(ran.status, 0) << arguments << '\n' << input << ran.err;
    const Ran verdict = run_dawson("check", ran.out);
    EXPECT_EQ(verdict.status, 0) << ran.out << verdict.out;
    return ran.out;
}

TEST(Complete, AddsTheKingAndTheVictim) {
    const std::string out = composed("complete --men 7", corner);
    EXPECT_TRUE(mentions(out, "Pieces White Kc8 Ra1 Pb6\nPieces Black Ka8 Bb8 Pa7b7\n")) << out;
    EXPECT_TRUE(mentions(out, "Play 1.Ra1-a6! Bb8-c7 2.Ra6*a7\n")) << out;
}

TEST(Complete, PrefersFewerMenAndIsTheSameOnAnyThreads) {
    const std::string out = composed("complete --men 9 --threads 1", corner);
    EXPECT_EQ(setting_of(out).diagram.men.size(), 7U);
    EXPECT_EQ(composed("complete --men 9 --threads 3", corner), out);
}

TEST(Complete, StartsInCheckOnlyIfItMust) {
    // A knight on f8 would stop the moves of both pawns.
    const std::string scheme =
        "Pieces White Kf7 Rb1 Black Kh7 Pa7c7\nStipulation h#1\nPlay 1.Kh8 Rh1#\n";
    EXPECT_FALSE(mentions(composed("complete", scheme), "starts in check"));
    EXPECT_TRUE(mentions(composed("complete --men 6", scheme), "starts in check"));
}

TEST(Complete, AddsAManThatOnlyThePlayNames) {
    const std::string scheme =
        "Pieces White Kc8 Pb6 Black Ka8 Pa7b7 Bb8\nStipulation #2\n" + sacrifice;
    EXPECT_TRUE(mentions(composed("complete", scheme), "Pieces White Kc8 Ra1 Pb6\n"));
}

TEST(Complete, ServesOtherStipulationsBoardsAndConditions) {
    for (const std::string& scheme : {
             std::string("Board 9x8 Pieces White Ra1 Black Ki8\nStipulation #1\nPlay 1.Ra8#\n"),
             std::string(
                 "Condition Circe Pieces White Ra1 Black Kh8\nStipulation #1\nPlay 1.Rxa8#\n"),
             std::string("Board VerticalCylinder Pieces White Qe2 Black Ka8\nStipulation #1\nPlay "
                         "1.Qg8#\n"),
             std::string("Pieces White Ra1 Black Kg8\nStipulation h#1\nPlay 1.Kh8 Ra8#\n"),
             std::string("Pieces White Pe2 Black Kh8\nStipulation ser-ze5 2\nPlay 1.e4 2.e5\n"),
             std::string("Pieces White Qc2 Black Ka8\nStipulation =1\nPlay 1.Qc7\n"),
         }) {
        const std::size_t men = setting_of(scheme).diagram.men.size();
        EXPECT_TRUE(
            mentions(composed("complete --men " + std::to_string(men + 2), scheme), "Play 1."));
    }
}

TEST(Complete, ShiftsOnlyIfAskedAndShowsTheNearestSetting) {
    const std::string scheme = "Pieces White Kf6 Rh1 Black Ke7\nStipulation #1\nPlay 1.Rh7#\n";
    const std::string legal = "Pieces White Ke5 Rh1 Black Ke7\nStipulation #1\nPlay 1.Rh7#\n";
    EXPECT_TRUE(mentions(run_dawson("compose complete --men 3", scheme).err, "is illegal"));
    const Ran failed = run_dawson("compose complete --men 3", legal);
    EXPECT_EQ(failed.status, 1);
    EXPECT_EQ(failed.out, "");
    EXPECT_TRUE(mentions(failed.err, "the nearest setting is unsolvable")) << failed.err;
    EXPECT_TRUE(mentions(failed.err, "Pieces White Ke5 Rh1\n"));
    EXPECT_TRUE(mentions(composed("complete --men 3 --shift", legal), "Play 1.Rh2-h8!"));
}

TEST(Complete, RefusesWhatIsNoScheme) {
    const std::pair<std::string, const char*> cases[] = {
        {"Pieces White Ra1 Black Ka8\nStipulation #2\n", "needs its play"},
        {"Pieces White Ra1 Black Ka8\nStipulation #2\nPlay 1.Qa7\n", "fits no man"},
        {"Pieces White Ra1 Black Ka8\nStipulation dia2\nPlay 1.e4\n", "proof game"},
        {"Pieces White Kh1 Ra1a2a3a4a5 Black Kb8\nStipulation #2\nPlay 1.Ra6\n", "more than --men"},
    };
    for (const auto& [scheme, cause] : cases) {
        const Ran ran = run_dawson("compose complete --men 5", scheme);
        EXPECT_EQ(ran.status, 2) << scheme;
        EXPECT_TRUE(mentions(ran.err, cause)) << ran.err;
    }
}

// Both games must give each diagram the same cost, which is 0 just if `check` finds it sound.
TEST(FlawFinder, AgreesOnBothGamesAndWithCheck) {
    int sound = 0;
    int flawed = 0;
    for (const char* rules : {"", "Board VerticalCylinder\n", "Condition Circe\n"}) {
        const Problem problem = problem_of(rules + ("Pieces White Kc8 Black Pa7\n" + corner));
        const Intention& intention = problem.twins[0].intention;
        const PreparedSpec prepared({.frame = problem.base(), .intention = intention});
        const SearchLimits limits;
        const Scheme scheme = read_scheme(prepared, limits);
        Tester tester({.hash_bytes = 1 << 20}, limits);
        SolvePlan plan;
        plan.make(prepared.frame);
        const auto fast = make_bitboard_candidate_game(prepared, plan, tester);
        const auto general = make_general_candidate_game(prepared, plan, tester);
        ASSERT_NE(fast, nullptr) << rules;
        fast->set_men(scheme.men);
        general->set_men(scheme.men);
        Rng rng(1, 0);
        for (int draw = 0; draw < 150; ++draw) {
            const Man man(rng.percent(50) ? Colour::white : Colour::black,
                          rng.one_of<Kind>({Kind::pawn, Kind::knight, Kind::bishop, Kind::rook}));
            const PlacedMan newcomer{static_cast<Square>(rng.below(64)), man};
            if (!prepared.allows(man, newcomer.square)) continue;
            const int cost = FlawFinder(*fast, plan, scheme).cost(newcomer, no_bound);
            EXPECT_EQ(FlawFinder(*general, plan, scheme).cost(newcomer, no_bound), cost);
            Setting setting = prepared.frame;
            setting.diagram.men.push_back(newcomer);
            const Verdict verdict =
                judge(tester.solver_cache(), setting, intention, {}).front().verdict;
            if (verdict == Verdict::illegal) continue;
            EXPECT_EQ(cost == 0, verdict == Verdict::sound)
                << rules << men_text({newcomer}, setting.diagram, Language::english);
            ++(cost == 0 ? sound : flawed);
        }
    }
    EXPECT_GT(sound, 10);
    EXPECT_GT(flawed, 100);
}

TEST(FlawFinder, LetsAShortThreatReturnAtFullLength) {
    const Problem problem = problem_of(
        "Pieces White Kh2 Qa1 Bc8d6 Pa2a4 Black Kc4\nStipulation #3\n"
        "Play 1.Be5! threat 2.Qd4#\nPlay 1.Be5! Kd5 2.Qd4+\n");
    const PreparedSpec prepared({.frame = problem.base(), .intention = problem.twins[0].intention});
    const SearchLimits limits;
    const Scheme scheme = read_scheme(prepared, limits);
    Tester tester({.hash_bytes = 1 << 20}, limits);
    Rng rng(1, 0);
    const CompletionTools tools(prepared, tester, rng);
    tools.game->set_men(scheme.men);
    EXPECT_EQ(FlawFinder(*tools.game, tools.plan, scheme).cost({}, no_bound), 0);
}

// One game keeps its rules while a man goes from square to square, and the other never can.
TEST(GeneralCandidateGame, CostsTheSameWhenItOnlyMovesTheNewcomer) {
    for (const char* rules : {"Condition Madrasi\n", "Condition DiagramCirce\n", "Board 9x8\n"}) {
        const Problem problem = problem_of(rules + ("Pieces White Kc8 Black Pa7\n" + corner));
        const PreparedSpec prepared(
            {.frame = problem.base(), .intention = problem.twins[0].intention});
        const SearchLimits limits;
        const Scheme scheme = read_scheme(prepared, limits);
        Tester tester({.hash_bytes = 1 << 20}, limits);
        SolvePlan plan;
        plan.make(prepared.frame);
        const auto moving = make_general_candidate_game(prepared, plan, tester);
        const auto fresh = make_general_candidate_game(prepared, plan, tester);
        moving->set_men(scheme.men);
        for (const Man man : {Man(Colour::white, Kind::knight), Man(Colour::black, Kind::rook)}) {
            for (Square square{}; square < 64; square = Square{square + 1}) {
                if (!prepared.allows(man, square)) continue;
                fresh->set_men(scheme.men);
                EXPECT_EQ(FlawFinder(*moving, plan, scheme).cost({square, man}, no_bound),
                          FlawFinder(*fresh, plan, scheme).cost({square, man}, no_bound))
                    << rules << square;
            }
        }
    }
}

TEST(Complete, DoesNotCallAManIdleThatALineNeeds) {
    const std::string idle_pawn =
        "Pieces White Kf7 Rg2 Black Kh8 Pa5\nStipulation #1\nPlay 1.Rh2#\n";
    EXPECT_TRUE(mentions(composed("complete --men 4", idle_pawn), "a5 is not needed"));
    EXPECT_FALSE(
        mentions(composed("complete --men 4", idle_pawn + "Play 1...a4 2.Rh2#\n"), "not needed"));
}

TEST(FlawFinder, CanAskForASetAnswerToEveryMove) {
    const PreparedSpec prepared({.frame = setting_of("Stipulation #2 Pieces White Kc8 Black Ka8")});
    const SearchLimits limits;
    Tester tester({.hash_bytes = 1 << 20}, limits);
    Rng rng(1, 0);
    const CompletionTools tools(prepared, tester, rng);
    const auto cost_of_block = [&](const std::string& men) {
        tools.game->set_men(setting_of("Pieces White Kc8 Rd6 Black Ka8 " + men).diagram.men);
        Scheme scheme{.lines = {{{SchemeMove::skip()}}}};
        const int without = FlawFinder(*tools.game, tools.plan, scheme).cost({}, no_bound);
        scheme.lines[0].moves[0].is_zugzwang = true;
        return FlawFinder(*tools.game, tools.plan, scheme).cost({}, no_bound) - without;
    };
    EXPECT_EQ(cost_of_block("Pa7d7"), 0);
    EXPECT_GT(cost_of_block("Pa7d5"), 0);
}

// One theme for each kind of mechanism: laid out, in letters, read after the key, and harvested.
TEST(Mechanisms, GiveSoundProblemsWithTheirTheme) {
    const std::pair<std::string, std::string> cases[] = {
        {"#3", "plachutta"}, {"#2", "reversal"}, {"#2", "karlstrom-fleck"}, {"#2", "switchback"}};
    for (const auto& [stipulation, theme] : cases) {
        const std::string made =
            composed(fmt::format("new --candidates 1 -s '{}' --theme {}", stipulation, theme));
        EXPECT_TRUE(mentions(run_dawson("check --themes", made).out, theme)) << made;
    }
}

TEST(Revisions, KeepTheLinesOfPlay) {
    const std::string cooked = "Pieces White Kc8 Sb5 Black Pa7\n" + corner;
    EXPECT_TRUE(mentions(composed("repair --count 2", cooked), "Play 1.Ra1-a6! Bb8-c7 2.Ra6*a7\n"));
    const std::string heavy = "Pieces White Kc8 Sh1 Black Pa7\n" + corner;
    const std::string light = composed("economy", heavy);
    EXPECT_TRUE(mentions(light, "Remove h1") && mentions(light, "Play 1.Ra1-a6! zugzwang\n"));
    // A problem that lacks one of its lines is not sound.
    EXPECT_EQ(run_dawson("compose economy", heavy + "Play 1.Ra6! threat 2.Rxa7\n").status, 2);
}

TEST(Solutions, MayBeAPattern) {
    const std::string arguments = "new -s 'h#1' --white KRS --black KR --candidates 1 --solutions ";
    EXPECT_EQ(composed(arguments + "2.1"), composed(arguments + "2"));
    const Intention forked = problem_of(composed(arguments + "1.2")).twins[0].intention;
    ASSERT_EQ(forked.keys.size(), 2U);
    EXPECT_EQ(forked.keys[0], forked.keys[1]);
    EXPECT_EQ(composed(arguments + "2.0"), composed(arguments + "2"));  // As from a spreadsheet.
    for (const char* bad : {"0", "two", "2.0.1", "1001"})
        EXPECT_EQ(run_dawson("compose " + arguments + bad).status, 2) << bad;
}

}  // namespace
}  // namespace dawson::test
