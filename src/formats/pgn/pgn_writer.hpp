#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "platform/text_spool.hpp"
#include "problem/problem.hpp"
#include "rules/general_game.hpp"
#include "solution/tree.hpp"

namespace dawson {

/// The tags of a game that starts from the setting. Throws `InputError` for what PGN cannot hold.
std::string pgn_tags(const Problem& problem, const Twin& twin, const Setting& setting);

/// Writes the moves of one game. The first play that it gets is the main line, and each later one
/// a variation on the first move. Where a side does not move, as before a threat, in set play and
/// in a series, there is the null move `--`.
class PgnMoveText {
public:
    /// `start` has the first side to move. The output must outlive the writer.
    PgnMoveText(GeneralGame start, TextOutput output);

    void add(const SolutionNode& play);
    /// Ends the game, with a comment unless that is empty.
    void finish(std::string_view comment);

private:
    /// Turns that are alternatives in one position, and how many half-moves lead to it.
    struct Branches {
        std::vector<const SolutionNode*> turns;
        int ply = 0;
    };

    void write_branches(GeneralGame& game, const Branches& branches);
    /// The first move of the turns, which are one move or all follow a null move.
    void write_move(GeneralGame& game, const Branches& line);
    void write_rest(GeneralGame& game, const Branches& line);
    void write_variation(GeneralGame& game, const Branches& line);
    void write_word(std::string_view word);

    GeneralGame game_;
    TextOutput output_;
    int first_ply_;
    std::optional<SolutionNode> main_line_;
    std::string line_;
    bool needs_number_ = true;
};

}  // namespace dawson
