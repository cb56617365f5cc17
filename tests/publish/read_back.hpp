#pragma once

#include <gtest/gtest.h>

#include <cstdint>
#include <optional>
#include <string>

#include "analysis/explore/move_player.hpp"
#include "analysis/replay.hpp"
#include "analysis/short_solution/position_notation.hpp"
#include "notation/move_matcher.hpp"

namespace dawson::test {

/// Writes every turn of solution trees in short notation, and expects to read it back as that turn.
struct ReadBack {
    const Setting& setting;
    Language language = Language::english;
    MoveStyle style = MoveStyle::short_form;
    std::uint64_t turns = 0;
    std::uint64_t shortened = 0;

    void check_tree(GeneralGame& game, const SolutionNode& node) {
        if (!node.turn.empty()) {
            with_side_to_move(game, node.side, [&] {
                check_turn(game, node.turn);
                return true;
            });
        }
        replay_turn(game, node, [&] {
            for (const SolutionNode& next : node.next) check_tree(game, next);
        });
    }

    void check_turn(GeneralGame& game, const PlayedTurn& turn) {
        const std::string text = PositionNotation(&game, setting, language, style).turn(turn);
        const Notation long_form(setting.diagram, language, style == MoveStyle::figurine);
        ++turns;
        shortened += text == long_form.turn(turn) ? 0 : 1;
        const std::vector<WrittenMove> words = read_line_of_moves("2..." + text + "+!");
        ASSERT_EQ(words.size(), 1U) << text;
        const std::optional<SolutionNode> found =
            find_turn(game, words[0].text, setting, language, {});
        ASSERT_TRUE(found) << text;
        EXPECT_EQ(long_form.turn(found->turn), long_form.turn(turn)) << text;
    }
};

}  // namespace dawson::test
