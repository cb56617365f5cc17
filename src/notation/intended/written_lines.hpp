#pragma once

#include <string>
#include <vector>

#include "notation/move_text.hpp"
#include "problem/problem.hpp"

namespace dawson {

/// One path through a written solution, from a first move to a last.
struct WrittenLine {
    struct Move {
        std::string text;
        /// Twice its move number, and one more for a reply.
        int ply = 0;
        /// The other side has not moved before it, as in a threat or a series.
        bool follows_skip = false;
        bool is_zugzwang = false;
        bool mates = false;  ///< It is marked so.

        /// Whether it stands for each move of a man, as `B~` does, or for each move at all.
        [[nodiscard]] bool is_random() const { return text.ends_with('~'); }
    };

    std::vector<Move> moves;
    bool starts_with_dots = false;  ///< Set play, unless the actual play starts so too.
    bool is_try = false;
    /// As after `Play`: a defence must parry the threat, and what is not named is a dual. Otherwise
    /// the moves need only work.
    bool is_exact = true;
    SourcePlace place;

    /// Whether it is a try and its refutation.
    [[nodiscard]] bool is_refuted() const {
        return is_try && moves.size() == 2 && !moves[1].follows_skip;
    }
    /// `1.Ra5? a6`
    [[nodiscard]] std::string text() const;
};

/// For each move, whether it starts a line or stands alone. It may give the first move its number.
std::vector<bool> find_first_moves(std::vector<WrittenMove>& moves);

/// The lines of the text; several if it branches, as `1.Ra6! bxa6 2.b7# 1...Bc7/Bd6 2.Rxa7#` does.
/// After `Intended`, a line ends before a move such as `B~`. After `Play`, all that is no line of
/// moves is an `InputError`.
std::vector<WrittenLine> read_lines(const PlayLine& written);

/// Those of all the intention's texts.
std::vector<WrittenLine> read_lines(const Intention& intention);

}  // namespace dawson
