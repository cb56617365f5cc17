// The patterns of changed play, on phases that are written in letters.

#include <gtest/gtest.h>

#include <cctype>
#include <sstream>
#include <string>
#include <vector>

#include "analysis/themes/theme_rules.hpp"

namespace dawson {
namespace {

PhaseTurn lettered_turn(char letter) { return {{.to = static_cast<Square>(letter)}}; }

/// `X? (AB) aC bDE x!` is the try X with two threats, a variation, a dual and its refutation.
/// Without a first move it is the set play.
BattlePhase lettered_phase(const std::string& text) {
    BattlePhase phase{.type = BattlePhase::Type::set_play};
    std::istringstream words(text);
    for (std::string word; words >> word;) {
        const PhaseTurn turn = lettered_turn(word[0]);
        if (word[0] == '(') {
            for (const char threat : word.substr(1, word.size() - 2))
                phase.threats.push_back(lettered_turn(threat));
        } else if (std::isupper(word[0]) != 0) {
            phase.type = word[1] == '?' ? BattlePhase::Type::attempt : BattlePhase::Type::solution;
            phase.first = turn;
        } else if (word[1] == '!') {
            phase.refutations.push_back(turn);
        } else {
            phase.index_of_defence[turn.id] = phase.variations.size();
            phase.variations.push_back({turn});
            for (const char answer : word.substr(1))
                phase.variations.back().answers.push_back(lettered_turn(answer));
        }
    }
    return phase;
}

using Pattern = ThemeFinding (*)(const themes::ComparedPhases&);

/// The phases stand between semicolons, with the solution last.
bool has_pattern(Pattern pattern, const std::string& play) {
    std::vector<BattlePhase> others;
    std::istringstream phases(play);
    for (std::string text; std::getline(phases, text, ';');) others.push_back(lettered_phase(text));
    const BattlePhase solution = others.back();
    others.pop_back();
    return pattern({others, solution}).measure >= 1;
}

struct PatternCase {
    Pattern pattern;
    std::string example;
    std::vector<std::string> near_misses;
};

const PatternCase pattern_cases[] = {
    {themes::changed_mates,
     "aA bB; K! aC bD",
     {"aA bB; K! aC bB", "aA bA; K! aC bC", "aA bB; K! aC bDE", "aA; X? bB x!; K! aC bD"}},
    {themes::transferred_mates,
     "aA bB; K! cA dB",
     {"aA bB; K! cA bB", "aA bB; K! aA bB cA dB", "aA bB; K! (AB) cA dB"}},
    {themes::reciprocal_change, "aA bB; K! aB bA", {"aA bB; K! aB bC", "aA bB cC; K! aB bC cA"}},
    {themes::lacny, "aA bB cC; K! aB bC cA", {"aA bB cC; K! aB bC cD", "aA bB cC; K! aB bA cD"}},
    {themes::lacny, "aA bB cC dD; K! aB bC cD dA", {"aA bB cC dD; K! aB bA cD dC"}},
    {themes::zagoruiko,
     "aA bB; X? aC bD x!; K! aE bF",
     {"aA bB; X? aA bD x!; K! aE bF", "aA bB; X? aC bC x!; K! aE bF", "aA bB; K! aE bF"}},
    {themes::rukhlis, "aA bB; K! aC bD cA dB", {"aA bB; K! aC bD cA", "aA bB; K! aB bA"}},
    {themes::le_grand,
     "X? (A) aB x!; K! (B) aA",
     {"X? (A) aB x!; K! (B) bA", "X? (AC) aB x!; K! (B) aA"}},
    {themes::pseudo_le_grand,
     "X? (A) aB x!; K! (B) bA",
     {"X? (A) aB x!; K! (B) aA", "X? (A) aC x!; K! (B) bA"}},
    {themes::dombrovskis,
     "X? (A) a!; Y? (B) b!; K! aA bB",
     {"X? (A) a!; K! aA bB", "X? (A) a!; Y? (B) b!; K! aB bA"}},
    {themes::vladimirov,
     "A? a!; B? b!; K! aA bB",
     {"A? a!; B? c!; K! aA bB", "X? (A) a!; Y? (B) b!; K! aA bB"}},
    {themes::reversal, "A? aB x!; B! bA", {"A? aB x!; B! bC", "A? aB x!; B! bAC"}},
    {themes::barnes,
     "X? (AB) x!; Y? (A) y!; K! (B)",
     {"X? (AB) x!; Y? (A) y!; K! (A)", "X? (AB) x!; Y? (A) y!; Z? (B) z!; K! (C)"}},
    {themes::rudenko,
     "X? (AB) x!; K! (C) aA bB",
     {"X? (AB) x!; K! (A) aA bB", "X? (AB) x!; K! aA", "X? (A) x!; K! aA"}},
};

TEST(PhasePatterns, EachIsSeenInItsExampleAndNotInTheNearMisses) {
    for (const PatternCase& one : pattern_cases) {
        EXPECT_TRUE(has_pattern(one.pattern, one.example)) << one.example;
        for (const std::string& miss : one.near_misses)
            EXPECT_FALSE(has_pattern(one.pattern, miss)) << miss << " is not " << one.example;
    }
}

}  // namespace
}  // namespace dawson
