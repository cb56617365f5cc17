#pragma once

#include <algorithm>
#include <sstream>
#include <string>
#include <vector>

#include "notation/long_notation.hpp"
#include "support/problems.hpp"

namespace dawson {

using Texts = std::vector<std::string>;

inline Texts turns_with(const std::string& part, const std::string& problem) {
    Texts turns = test::moves_of(problem);
    std::erase_if(turns,
                  [&](const std::string& turn) { return turn.find(part) == std::string::npos; });
    return turns;
}

/// A game that is played on by the notation of its turns.
class Match {
public:
    explicit Match(const std::string& problem)
        : setting_(test::setting_of(problem)), game(test::rules_of(setting_)) {}

    /// False if the turn is not legal.
    bool play(const std::string& wanted) {
        for (const Turn& turn : game.legal_turns()) {
            game.play(turn);
            if (last() == wanted) return true;
            game.undo();
        }
        return false;
    }
    bool play_all(const Texts& turns) {
        return std::ranges::all_of(turns, [&](const std::string& turn) { return play(turn); });
    }
    bool allows(const std::string& turn) {
        if (!play(turn)) return false;
        game.undo();
        return true;
    }
    std::string last() { return notation().turn(game.describe_last_turn()); }
    [[nodiscard]] std::string men() const {
        std::string text;
        game.position().occupied().for_each([&](Square square) {
            text += notation().man(game.position().at(square)) + notation().square(square) + ' ';
        });
        return text;
    }

private:
    [[nodiscard]] Notation notation() const { return {setting_.diagram, Language::english}; }

    Setting setting_;

public:
    GeneralGame game;
};

inline Texts keys_of(const std::string& problem) {
    std::istringstream lines(test::solution_of(problem));
    Texts keys;
    for (std::string line; std::getline(lines, line);) {
        if (line.starts_with("   1.") && line.find(" !") != std::string::npos) {
            keys.push_back(line.substr(5, line.find(' ', 5) - 5));
        }
    }
    std::ranges::sort(keys);
    return keys;
}

}  // namespace dawson
