// Schemes in letters, and what the composer says of themes that the play cannot show.

#include <fmt/core.h>
#include <gtest/gtest.h>

#include <string>
#include <utility>
#include <vector>

#include "compose/complete/completer.hpp"
#include "compose/open_scheme/real_cost.hpp"
#include "compose/open_scheme/relaxed_cost.hpp"
#include "geometry/square_names.hpp"
#include "support/problems.hpp"
#include "support/run.hpp"

namespace dawson::test {
namespace {

/// The tools for one stipulation, on bitboards or on the general game.
struct OpenTools {
    OpenTools(const std::string& stipulation, bool reference)
        : prepared({.frame = setting_of("Pieces White Kc8 Black Ka1 Stipulation " + stipulation)}),
          tester({.hash_bytes = 1 << 20, .reference = reference}, limits),
          tools(prepared, tester, rng) {}

    [[nodiscard]] LetterMove move(const char* man, const char* to,
                                  Kind becomes = Kind::none) const {
        return {find_square(prepared.board(), man).value(),
                find_square(prepared.board(), to).value(), becomes};
    }

    PreparedSpec prepared;
    SearchLimits limits;
    Tester tester;
    Rng rng{1, 0};
    CompletionTools tools;
};

TEST(RelaxedCost, TakesFlightsAsGuardedButNoOtherParry) {
    for (const bool reference : {false, true}) {
        const OpenTools at("#2", reference);
        // 1.Kf1 a5 2.Re8, and in the second half not 2.Rd8 as well.
        OpenScheme scheme{.rules = std::vector<LetterRule>(5), .is_battle = true};
        scheme.lines = {{OpenLine::Type::mates, {1, 2, 3}}};
        OpenDiagram diagram{.moves = {{.is_skip = true},
                                      at.move("g1", "f1"),
                                      at.move("a6", "a5"),
                                      at.move("e2", "e8"),
                                      at.move("d2", "d8")}};
        const auto flights_with = [&](const std::string& black) {
            diagram.men = setting_of("Pieces White Kg1 Re2d2 Black Kh8 Pa6 " + black).diagram.men;
            RelaxedCost relaxed(*at.tools.game, scheme);
            relaxed.cost(diagram, no_bound, false);
            return relaxed.lacks_only_guards() ? relaxed.flights() : -1;
        };
        EXPECT_EQ(flights_with(""), 2);
        EXPECT_EQ(flights_with("Pg7h7"), 0);
        EXPECT_EQ(flights_with("Sh6"), -1);
        scheme.lines.push_back({OpenLine::Type::fails, {1, 2}, false, {4}});
        EXPECT_EQ(flights_with(""), -1);
        EXPECT_EQ(flights_with("Sb7"), 2);
    }
}

TEST(RelaxedCost, CountsATempoMoveOfHelpPlayAsADual) {
    for (const bool reference : {false, true}) {
        const OpenTools at("h#1", reference);
        OpenScheme scheme{.rules = std::vector<LetterRule>(3), .first = Side::black};
        scheme.lines = {{OpenLine::Type::mates, {1, 2}}};
        const auto is_unique = [&](const char* arrival, Kind promotion) {
            const OpenDiagram diagram{
                setting_of("Pieces White Kg1 Pe7 Black Kh8 Rh4 Pg7").diagram.men,
                {{.is_skip = true}, at.move("h4", arrival), at.move("e7", "e8", promotion)}};
            RelaxedCost relaxed(*at.tools.game, scheme);
            relaxed.cost(diagram, no_bound, true);
            return relaxed.lacks_only_guards();
        };
        EXPECT_TRUE(is_unique("h7", Kind::queen));
        EXPECT_FALSE(is_unique("h7", Kind::rook));
        EXPECT_FALSE(is_unique("h5", Kind::queen));
    }
}

TEST(RealCost, CountsCooksAndMakesThoseThatStayDearer) {
    OpenTools at("h#1", false);
    OpenScheme scheme{.rules = std::vector<LetterRule>(3), .first = Side::black};
    scheme.lines = {{OpenLine::Type::mates, {1, 2}}};
    RealCost real(at.tools, scheme);
    const auto cost_with = [&](const std::string& rooks) {
        const OpenDiagram diagram{
            setting_of("Pieces White Kg1 " + rooks + " Black Kh8 Rh4 Pg7").diagram.men,
            {{.is_skip = true}, at.move("h4", "h7"), at.move("e2", "e8")}};
        at.tools.game->set_men(diagram.men);
        at.tools.game->start({}, Side::black);
        return real.cost(diagram, no_bound);
    };
    EXPECT_EQ(cost_with("Re2d2"), flaw_cost);
    EXPECT_NE(real.keep() & bit_of(at.move("d2", "d8").to), 0U);
    EXPECT_GT(real.reweigh(), 0);
    EXPECT_EQ(cost_with("Re2"), 0);
    EXPECT_EQ(real.surcharge(), 0);
}

TEST(OpenSchemes, GiveSoundProblemsWithTheirTheme) {
    const std::pair<std::string, std::string> cases[] = {{"#2", "le-grand"},
                                                         {"ser-h#5", "excelsior"}};
    for (const auto& [stipulation, theme] : cases) {
        const Ran ran =
            run_shell(fmt::format("dawson compose new --candidates 1 --max-time 600 -s '{}' "
                                  "--theme {} | dawson check --themes",
                                  stipulation, theme));
        EXPECT_EQ(ran.status, 0) << theme << ran.out << ran.err;
        EXPECT_NE(ran.out.find(' ' + theme), std::string::npos) << ran.out;
    }
}

TEST(ThemeDemands, RefuseWhatThePlayCannotShow) {
    const std::pair<std::string, std::string> cases[] = {
        {"'#2' --theme allumwandlung", "its promotions; try h#2 with --solutions 2"},
        {"'h#2' --theme babson --solutions 4", "longer play"},
        {"'#2' --theme babson", "try #2 with --condition Madrasi --board HorizontalCylinder"},
        {"'h#2' --theme grimshaw", "--solutions 2 or more"},
        {"'h#2' --theme star-flights --solutions 3", "--solutions 4 or more"},
        {"'ser-h#6' --theme indian", "3 moves of the mating side; try #3 or h#3"},
        {"'ser-h#4' --theme excelsior", "5 moves of one side"},
        {"'ser-h#2' --board 6x6 --theme excelsior", "3 moves of one side"},
        {"'#1' --theme zagoruiko", "two moves or more; try #2"},
        {"'=2' --theme echo", "needs a mate"},
        {"'#2' --theme null-move-key", "--board"},
        {"'#2' --theme en-passant --white KQ --black KR", "a pawn"}};
    for (const auto& [flags, reason] : cases) {
        const Ran ran = run_dawson("compose new --max-time 0.01 -s " + flags);
        EXPECT_EQ(ran.status, 2) << flags;
        EXPECT_NE(ran.err.find(reason), std::string::npos) << flags << ran.err;
    }
}

TEST(ThemeDemands, OnlyWarnOfWhatIsHardOrUnderOtherRules) {
    const std::pair<std::string, bool> cases[] = {
        {"'s#3' --theme babson", true},
        {"'#2' --theme babson --condition Madrasi", true},
        {"'#2' --theme babson --condition Madrasi --board HorizontalCylinder", false},
        {"'s#2' --theme lacny", true},
        {"'#2' --theme lacny", false},
        {"'h#5' --theme excelsior", true},
        {"'#2' --theme allumwandlung --condition Madrasi", true},
        {"'#2' --theme rukhlis", false},
        {"'h#2' --theme grimshaw --solutions 2", false},
        {"'h#2' --theme switchback", false}};
    for (const auto& [flags, warns] : cases) {
        const Ran ran = run_dawson("compose new --max-time 0.01 -s " + flags);
        EXPECT_NE(ran.status, 2) << flags << ran.err;
        EXPECT_EQ(ran.err.starts_with("warning: "), warns) << flags << ran.err;
    }
}

}  // namespace
}  // namespace dawson::test
