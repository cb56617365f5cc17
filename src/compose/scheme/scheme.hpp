#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "problem/twin_change.hpp"
#include "solution/played_move.hpp"

namespace dawson {

/// A turn by its squares, so that it can be looked for in any setting of a scheme.
struct SchemeMove {
    Square from = no_square;
    Square to = no_square;
    Kind becomes = Kind::none;          ///< By promotion; of a drop, the man's kind.
    std::optional<bool> captures = {};  ///< Nothing if either will do.
    /// A hash of the further moves of a turn that has several; otherwise 0.
    std::uint64_t rest = 0;
    /// A hash of its side effects, or 0 if any will do. It tells apart choices such as a rebirth's.
    std::uint64_t effects = 0;
    Kind kind = Kind::none;  ///< Of the man, for writing the move where it is not legal.
    bool is_skip = false;    ///< The side does not move, as before a threat or the set play.
    /// It must neither check nor threaten. After the skip of set play, every move needs an answer.
    bool is_zugzwang = false;

    static SchemeMove skip() { return {.is_skip = true}; }
    static SchemeMove of(const PlayedTurn& turn);

    /// Whether they are one turn, whatever it captures.
    [[nodiscard]] bool is_same(const SchemeMove& other) const {
        return from == other.from && to == other.to && becomes == other.becomes &&
               rest == other.rest && is_skip == other.is_skip &&
               (effects == other.effects || effects == 0 || other.effects == 0);
    }
    /// Whether a turn that was played is this one.
    [[nodiscard]] bool allows(const SchemeMove& played) const {
        return is_same(played) && (!captures || captures == played.captures);
    }
};

/// A line of the intended play. The sides take turns in it, so a series has skips too.
struct SchemeLine {
    std::vector<SchemeMove> moves;
    bool is_try = false;
    bool is_exact = true;  ///< See `WrittenLine`.

    [[nodiscard]] bool is_set_play() const { return moves.front().is_skip; }
    /// Whether it is a try and its refutation.
    [[nodiscard]] bool is_refuted() const {
        return is_try && moves.size() == 2 && !moves[1].is_skip;
    }
};

/// The men that an idea needs, and the play that they are to have.
struct Scheme {
    std::vector<PlacedMan> men;
    std::vector<SchemeLine> lines;
    int solutions = 1;
    std::vector<Square> vacant = {};  ///< Where no man may be added.
    /// The key has been played and the lines start with the defences, so there are no cooks.
    bool is_post_key = false;
    bool forbids_check = false;  ///< Of the side that starts, in the diagram.
};

/// The scheme after a shift, a turn or a reflection. Throws `InputError` if a square of it leaves
/// the board.
Scheme transformed(Scheme scheme, const TwinChange& change, const Board& board);

}  // namespace dawson
