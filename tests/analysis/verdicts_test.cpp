// Each verdict with its evidence, and the orthodox diagrams that cannot arise.

#include <gtest/gtest.h>

#include <algorithm>
#include <atomic>
#include <cstdint>
#include <string>
#include <utility>
#include <vector>

#include "analysis/legality.hpp"
#include "analysis/verdict/branching_pattern.hpp"
#include "analysis/verdict/judge.hpp"
#include "render/text/verdict_text.hpp"
#include "support/problems.hpp"

namespace dawson {
namespace {

const std::string morphy = "Pieces White Kc8 Ra1 Pb6 Black Ka8 Bb8 Pa7b7\n";
const std::string cooked_morphy = morphy + "Pieces White Sb5\nStipulation #2\n";
const std::string two_helpmates = "Pieces White Kb6 Rh1g2 Black Kb8\nStipulation h#1\n";
const std::string reflex_at_once = "Pieces White Ka1 Ph3 Black Ka3 Pa2b3h6\n";
const std::string takes_and_mates = "Pieces White Kg6 Rb3 Black Kg8 Sb8\n";
const std::string giveaway = "Pieces White Rh1 Black Pb2 Condition Giveaway Stipulation win\n";
const std::string with_dual = "Pieces White Kb1 Qd4 Black Ka3\nStipulation #2\n";

/// `verdict: evidence`, for each side of the first twin.
std::string judged(const std::string& text, VerdictCriteria criteria = {},
                   const SearchLimits& limits = {}, const Resources& resources = {}) {
    const Problem problem = test::problem_of(text);
    const Twin& twin = problem.twins.front();
    criteria.language = problem.language;
    SolverCache solver_cache(resources);
    std::string lines;
    for (const Judgement& judgement :
         judge(solver_cache, twin.setting, twin.intention, criteria, limits)) {
        lines += std::string(name_of(judgement.verdict)) + ": " +
                 evidence_text(judgement, twin.setting, problem.language) + '\n';
    }
    return lines;
}

struct VerdictCase {
    std::string problem;
    std::string verdict;
    std::string evidence;  ///< A part of it.
    VerdictCriteria criteria = {};
};

const VerdictCase verdict_cases[] = {
    {morphy + "Stipulation #2", "sound", "key 1.Ra1-a6; only the count was checked"},
    {morphy + "Stipulation #2 Intended Ra6", "sound", ": key 1.Ra1-a6\n"},
    {morphy + "Stipulation #1", "unsolvable", "no solution"},
    // Both sides can play the neutral rook, but only White checks by these moves.
    {"Pieces White Ka1 Black Kh8 Neutral Rb2 Stipulation +1 Option Duplex Intended Rb8 Rh2",
     "sound", ": 2 keys: 1.nRb2-"},
    {morphy + "Stipulation #1 Intended Ra6", "unsolvable", "intended 1.Ra1-a6 fails"},
    {morphy + "Stipulation #4", "short", "2 moves sooner by 1.Ra1-a6"},
    {"Pieces White Kg6 Ra1 Black Kh8 Stipulation pser-#2 Intended 99", "short",
     "1 move sooner by 1.Ra1-a8#"},
    {morphy + "Stipulation #2 Intended Ra5", "cooked",
     "cook 1.Ra1-a6; intended 1.Ra1-a5 fails to 1...a7-a6"},
    {morphy + "Stipulation #2 Intended Ra6 Ra5", "incomplete", "fails to 1...a7-a6"},
    {morphy + "Stipulation #2 Intended Ra6 Rb2", "incomplete", "Rb2 is no legal move"},
    {morphy + "Stipulation #2 Intended 2", "incomplete", "1 of 2 intended solutions"},
    {morphy + "Stipulation #2", "incomplete", "1 of 3 intended", {.solutions = 3}},
    {morphy + "Stipulation #2 Intended 1", "sound", "", {.solutions = 3}},
    {morphy + "Stipulation #2 Intended Ra6 Try Ra5", "sound", ""},
    {morphy + "Stipulation #2 Intended Ra6 Try Kd8", "incomplete",
     "intended try 1.Kc8-d8 fails to 1...a7-a5, "},
    {morphy + "Stipulation #2 Intended Try Ra6", "cooked",
     "intended try 1.Ra1-a6 has no refutation"},
    {morphy + "Stipulation #2*", "sound", ""},
    {morphy + "Stipulation #2vv", "sound", ""},
    {morphy + "Stipulation #2vvv", "incomplete", "2 of 3 intended tries"},
    {morphy + "Stipulation #2 Option MaxSolutions 1", "unknown",
     "only under Option MaxSolutions 1"},
    {morphy + "Stipulation #2 Option StartMoveNumber 2", "unknown",
     "only under Option StartMoveNumber 2"},
    {cooked_morphy, "cooked", "at least 2 keys: 1.Ra1*a7+, 1.Ra1-a6"},
    {cooked_morphy, "cooked", ": 3 keys", {.all = true}},
    {cooked_morphy + "Intended Ra6", "cooked", "cook 1.Ra1*a7+"},
    {cooked_morphy + "Intended 3 Ra6", "sound", ""},
    {cooked_morphy + "Intended 3", "sound", "3 keys"},
    // Two keys of full length come before the short one in the order of the search.
    {"Pieces White Kb6 Qe2 Sd1 Black Ka8 Stipulation #2", "short", "1 move sooner by 1.Qe2-e8#"},
    {"Pieces White Kb6 Qe2 Sd1 Black Ka8 Stipulation exact-#2", "cooked", ""},

    {"Pieces White Kc7 Rh1 Black Ka7 Stipulation h#1", "sound", "solution 1.Ka7-a8 Rh1-a1#"},
    {"Pieces White Kc6 Rh1 Black Ka7 Stipulation h#1*", "incomplete", "no set play"},
    {"Pieces White Kc7 Rh1 Black Ka7 Stipulation h#2", "short",
     "1 move sooner by 1.Ka7-a8 Rh1-a1#"},
    {"Pieces White Kb6 Pd7 Black Kb8 Stipulation h#1", "sound", "d7-d8=Q#"},
    {"Pieces White Kb6 Rh1 Black Kb8 Stipulation h#1 Option Duplex Intended Ka8", "sound",
     "\nunsolvable: no solution\n"},
    {two_helpmates, "cooked", "Rh1-h8#"},
    {two_helpmates + "Intended Ka8", "cooked", "cook 1.Kb8-a8 "},
    {two_helpmates + "Intended 1.2", "sound", ""},
    {two_helpmates + "Intended 2.1", "cooked", ""},
    {two_helpmates + "Intended 1.3", "incomplete", "2 of 3"},

    // The solution may have no first move of the side that the stipulation starts with.
    {reflex_at_once + "Stipulation hr#1.5", "short", ": solution 1...b3-b2#\n"},
    {reflex_at_once + "Stipulation r#2 Option PostKeyPlay", "short", "sooner by 1...b3-b2#\n"},
    {"Pieces White Kc8 Ra6 Pb6 Black Ka8 Bb8 Pa7b7 Stipulation #2 Option PostKeyPlay", "sound",
     ": every defence fails\n"},
    {takes_and_mates + "SStipulation white 1a[x&#]d", "sound", "key 1.Rb3*b8x #;"},
    {takes_and_mates + "SStipulation white 1h[x&#]h Intended Rxb8", "sound",
     ": solution 1.Rb3*b8x #\n"},
    {"Pieces White Kc1 Rg2 Black Kh8 Stipulation ser-a=>b1 Pieces White Kc1 Rg4 Black Kh8", "sound",
     "Rg2-g4a=>b;"},
    {"Pieces White Ke4 Black Kb5 Qe3 Rc3 Stipulation !#1 Intended Ke4-d3", "sound",
     ": key 1.Ke4-d3!#\n"},
    {morphy + "Stipulation #2 Intended Ra6 Ra1-a6", "sound", ": key 1.Ra1-a6\n"},
    {giveaway + "Intended Rb1", "cooked", "intended 1.Rh1-b1 fails"},
    {"Pieces White Pa2 Black Pb5 Condition Giveaway Stipulation win",
     "sound",
     "themes: quiet-key",
     {.themes = true}},

    {with_dual, "sound", "after 1.Kb1-c2 1...Ka3-a2 either 2.Qd4-"},
    {with_dual, "dual", "2.Qd4-b2#", {.strict = true}},
    {morphy + "Stipulation #2", "sound", "", {.strict = true}},
    // A double threat and a choice of queen or rook are no duals.
    {"Pieces White Kc8 Bb1 Sb5 Pf2 Black Ka8 Rh4 Bh2 Pa7h5 Stipulation #2",
     "sound",
     "",
     {.strict = true}},
    {"Pieces White Kb6 Pe6 Black Ka8 Pd5 Stipulation #2", "sound", "key 1.e6-e7", {.strict = true}},
    {"Pieces White Ke6 Qa6 Black Ke8 Ra8 Pa7c7 Stipulation #2", "unsolvable",
     "sound with NoCastling a8"},
    {"Pieces White Ke6 Qa6 Black Ke8 Ra8 Pa7c7 Stipulation #2 Option NoCastling a8", "sound",
     "unsolvable without NoCastling a8"},
    {"Pieces White Kf7 Ph5 Bf6 Black Kh7 Pg5h6 Stipulation #1", "unsolvable",
     "sound with EnPassant g6"},
    {"Pieces White Kf7 Ph5 Bf6 Black Kh7 Pg5h6 Stipulation #1 Option EnPassant g6 Intended hxg6",
     "sound", "unsolvable without EnPassant g6"},
    {"Pieces White Ke1 Sf2 Black Kd3 Stipulation #1", "illegal", "can capture the king"},
    {morphy + "Pieces White Pg2h2h3 Stipulation #2", "illegal",
     "pawns cannot all have reached their squares; key 1.Ra1-a6"},
    {morphy + "Pieces White Pg2h2h3 Stipulation #1 Condition Circe", "unsolvable", ""},
};

TEST(Verdicts, EachComesWithItsEvidence) {
    for (const VerdictCase& one : verdict_cases) {
        const std::string line = judged(one.problem, one.criteria);
        EXPECT_TRUE(line.starts_with(one.verdict + ':')) << one.problem << '\n' << line;
        EXPECT_NE(line.find(one.evidence), std::string::npos) << one.problem << '\n' << line;
    }
}

TEST(Verdicts, AreTheSameFromTreesThatArePrunedAfterTheirDuals) {
    const VerdictCriteria criteria{.solutions = 29, .all = true, .themes = true};
    for (const std::string& problem :
         {with_dual, std::string("Pieces White Kd4 Qh5 Black Kb1 Stipulation #3"),
          std::string("Pieces White Ke5 Qh6 Black Kb1 Stipulation #4")}) {
        const std::string whole = judged(problem, criteria);
        EXPECT_NE(whole.find(" either "), std::string::npos) << whole;
        EXPECT_EQ(judged(problem, criteria, {}, {.most_held_nodes = 1}), whole);
    }
}

TEST(Verdicts, AStoppedSearchIsNeverSound) {
    const std::atomic<bool> stop{true};
    const std::string line =
        judged("Pieces White Ka1 Rb2 Black Kc3 Stipulation #14", {}, {.stop = &stop});
    EXPECT_TRUE(line.starts_with("unknown: no solution so far; partial")) << line;
}

TEST(Verdicts, AnUndecidedWinNamesNoOption) {
    const Judgement judgement{.outcome = {.cut_short = true, .undecided = true}};
    EXPECT_EQ(evidence_text(judgement, test::setting_of(giveaway), Language::english),
              "no solution so far; partial: some first moves are undecided, try a larger --hash");
}

class CountingSink : public EvidenceSink {
public:
    void take_solution(const SolutionNode& /*solution*/) override { ++solutions; }
    std::uint64_t solutions = 0;
};

TEST(Verdicts, KeepOnlyTheFirstOfManySolutions) {
    // Black's king has 3 moves. White's king has 3 too, and the rook 14: any move reaches the goal.
    const Setting setting = test::setting_of("Pieces White Ka1 Rd4 Black Kh8 Stipulation h~1");
    SolverCache solver_cache;
    CountingSink sink;
    const Judgement judgement = judge(solver_cache, setting, {}, {.all = true}, {}, &sink).at(0);
    EXPECT_EQ(judgement.verdict, Verdict::cooked);
    EXPECT_EQ(judgement.solutions.count, 51U);
    EXPECT_EQ(judgement.solutions.first.size(), most_listed);
    EXPECT_EQ(sink.solutions, 51U);
    EXPECT_NE(evidence_text(judgement, setting, Language::english).find(" and 31 more"),
              std::string::npos);
}

/// Whether the lines, in which a letter is a turn, have more and fewer turns than the pattern.
std::pair<bool, bool> branching_of(const std::vector<std::string>& lines,
                                   std::vector<int> pattern) {
    BranchingCheck check(std::move(pattern));
    for (const std::string& line : lines) {
        SolutionNode first;
        SolutionNode* node = &first;
        for (const char turn : line) {
            if (!node->turn.empty()) node = &node->next.emplace_back();
            node->turn = {PlayedMove{.to = static_cast<Square>(turn)}};
        }
        check.add(first);
    }
    return {check.has_more(), check.has_fewer()};
}

TEST(Branching, IsComparedAtEveryFork) {
    EXPECT_EQ(branching_of({"abc", "adc", "ebc", "edc"}, {0, 2, 2, 1}), std::pair(false, false));
    EXPECT_EQ(branching_of({"abc", "ebc", "edc"}, {2, 2, 1}), std::pair(false, true));
    EXPECT_EQ(branching_of({"abc", "adc", "ebc"}, {2, 2, 1}), std::pair(false, true));
    EXPECT_EQ(branching_of({"abc", "abd"}, {1, 2}), std::pair(true, true));
    EXPECT_EQ(branching_of({"abc", "abd"}, {1}), std::pair(true, false));
}

TEST(Intended, ReadsTheUsualWaysToWriteAMove) {
    const std::string promotion = "Pieces White Kc6 Pc7 Black Ka7 Stipulation #2 Intended ";
    for (const char* key : {"c7-c8=R", "1.c8=R!", "c8R", "c7c8r", "C7-C8=r"}) {
        EXPECT_EQ(judged(promotion + key), "sound: key 1.c7-c8=R\n") << key;
    }
    const std::string smothered =
        "Pieces White Ka1 Sg5d2 Black Kh8 Rg8 Pg7h7f7 Stipulation #1 Intended ";
    for (const char* key : {"Sg5*f7", "Nxf7#", "Sf7", "Ngf7", "S5:f7", "g5f7"}) {
        EXPECT_EQ(judged(smothered + key), "sound: key 1.Sg5*f7#\n") << key;
    }
    EXPECT_THROW(judged(smothered + "Se4"), InputError);
    EXPECT_THROW(judged(promotion + "c8"), InputError);
    EXPECT_TRUE(judged("Pieces White Ke1 Rh1 Black Kf8 Stipulation +1 Intended O-O Rf1 Rh8")
                    .starts_with("sound"));
    EXPECT_EQ(judged("AnfangProblem Steine Weiss Kc8 Ta1 Bb6 Schwarz Ka8 Lb8 Ba7b7 Forderung #2 "
                     "Intended Ta6"),
              "sound: key 1.Ta1-a6\n");
}

TEST(Verdicts, RestOnNoMoveThatIsInDoubt) {
    // After Rhe8, each cross-check is legal only if the next is not.
    EXPECT_THROW(
        judged(
            "Pieces White Kd7 Rd8h8 Ba1h1 Black Ke5 Nc3f3 Condition ChecklessChess Stipulation #1"),
        InputError);
}

TEST(Legality, CountsMenPromotionsCapturesAndChecks) {
    const std::pair<const char*, const char*> cases[] = {
        {"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR", ""},
        {"rnbqkbnr/pppppppp/8/8/4N3/8/PPPPPPPP/RNBQKBNR", "White has 17 men"},
        {"4k3/pppppppp/7p/8/8/8/8/4K3", "Black has 9 pawns"},
        {"4k3/8/8/8/8/8/PPPPPPPP/QQ2K3", "White has 8 pawns and 1 promoted"},
        {"4k3/8/8/8/8/8/PPPPPPP1/QQ2K3", ""},
        {"4k3/8/8/8/1B3B2/3P4/PPP1PPPP/4K3", "White has 8 pawns and 1 promoted"},
        {"4k3/8/8/8/5B2/8/PPPPPPPP/4K3", "White has 8 pawns and 1 promoted"},
        {"rnbqkbnr/pppppppp/8/8/8/P7/P7/4K3",
         "White's pawns have captured at least 1, but Black has lost 0"},
        {"r1bqkbnr/pppppppp/8/8/8/P7/P7/4K3", ""},
        {"4k3/pp6/p7/8/8/8/8/4K3", "Black's pawns cannot all have reached their squares"},
        {"4k2P/8/8/8/8/8/8/4K3", "White has a pawn on h8"},
        {"4k3/8/8/8/8/8/1P6/B3K3",
         "White's bishop cannot have come to a1 past the men that have never moved"},
        {"4k3/8/8/8/8/8/1P6/b3K3", ""},
        {"4k3/8/8/8/8/3n1n2/8/4K3", "no move by Black can have given these 2 checks"},
        {"4k3/8/4r3/8/8/5n2/8/4K3", ""},
    };
    for (const auto& [board, reason] : cases) {
        const Setting setting = test::setting_of("FEN " + std::string(board) + " w - - 0 1\n");
        const std::vector<std::string> reasons = illegality_reasons(setting.diagram.men);
        EXPECT_EQ(reasons.empty() ? "" : reasons.front(), reason) << board;
    }
}

TEST(Legality, FindsALastMove) {
    const auto has_one = [](const std::string& men) {
        return may_have_moved_last(test::setting_of(men).diagram.men, Side::black);
    };
    EXPECT_TRUE(has_one(morphy + "Pieces Black Ph6"));
    EXPECT_TRUE(has_one("Pieces White Kb6 Black Ka8"));
    EXPECT_FALSE(has_one("Pieces White Kc8 Black Ka8 Pa7b7"));
}

}  // namespace
}  // namespace dawson
