#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

#include "compose/mutate/mutator.hpp"
#include "compose/scheme/scheme.hpp"

// A scheme that is written in letters, as the definition of a theme is. Which move each letter
// stands for is still open, and is sought together with the men.

namespace dawson {

/// Squares by their number modulo 64. A clash on a larger board only misleads the search.
using SquareHints = std::uint64_t;

inline SquareHints bit_of(Square square) { return SquareHints{1} << (square % 64); }

/// What a letter stands for at present. It names the man by its square in the diagram, so that it
/// is the same move in every line.
struct LetterMove {
    Square man = no_square;
    Square to = no_square;
    Kind becomes = Kind::none;
    bool is_skip = false;

    bool operator==(const LetterMove&) const = default;
};

/// What the theme has settled about a letter.
struct LetterRule {
    Side side = Side::white;
    bool keeps_man = false;
    bool keeps_target = false;
    bool keeps_promotion = false;
    /// Nothing if either will do. If it must capture, its target goes where the victim is put.
    std::optional<bool> captures = {};
};

/// All that the search changes.
struct OpenDiagram {
    Arrangement men;
    std::vector<LetterMove> moves;  ///< By letter.
};

using Letter = std::size_t;
/// Every scheme has this one, by which a side does not move.
inline constexpr Letter skip_letter = 0;

struct OpenLine {
    enum class Type : std::uint8_t {
        mates,
        is_legal,  ///< Its moves only have to be playable, as a parry that the real play prevents.
        refutes,   ///< A try, and the defence that refutes it.
        fails,     ///< None of `wrong_mates` may mate after it.
    };
    Type type = Type::mates;
    std::vector<Letter> letters;  ///< The sides take turns.
    bool is_try = false;
    std::vector<Letter> wrong_mates = {};
};

struct OpenScheme {
    std::vector<LetterRule> rules;  ///< By letter.
    std::vector<OpenLine> lines;
    std::vector<std::pair<Letter, Letter>> different_letters;  ///< These must be other moves.
    OpenDiagram start;
    std::size_t fixed_men = 0;  ///< So many of the first men keep their squares.
    /// The men to which the theme gives moves make no others.
    bool reserves_men = false;
    Side first = Side::white;
    Side mated = Side::black;
    bool is_battle = false;       ///< The first line then starts with the key.
    bool spares_flights = false;  ///< The key must give as many flights as it takes.

    /// The square of the king that is mated; `no_square` until it has one.
    [[nodiscard]] Square king_in(const OpenDiagram& diagram) const {
        const auto king =
            std::ranges::find(diagram.men, Man(colour_of(mated), Kind::king), &PlacedMan::man);
        return king == diagram.men.end() ? no_square : king->square;
    }
    [[nodiscard]] bool must_be_quiet(std::size_t index) const { return is_battle && index == 0; }
    /// The attacks after a key check, so that the defender has few replies.
    [[nodiscard]] bool must_check(const OpenLine& line, std::size_t index) const {
        return line.type == OpenLine::Type::mates &&
               (index + 1 == line.letters.size() || (is_battle && index > 0 && index % 2 == 0));
    }
};

/// The moves of a line, which know where each man has got to.
class LineMoves {
public:
    void assign(const OpenLine& line, const OpenDiagram& diagram) {
        moves.clear();
        for (const Letter letter : line.letters) moves.push_back(diagram.moves[letter]);
    }

    /// Where the man of the diagram stands before the move with this index.
    [[nodiscard]] Square square_of(Square man, std::size_t index) const {
        while (index-- > 0) {
            if (moves[index].man == man) return moves[index].to;
        }
        return man;
    }

    [[nodiscard]] SchemeMove at(std::size_t index) const {
        const LetterMove& move = moves[index];
        return {
            .from = move.is_skip || move.man == no_square ? no_square : square_of(move.man, index),
            .to = move.to,
            .becomes = move.becomes,
            .is_skip = move.is_skip};
    }

    /// The reverse, for another move in that place.
    [[nodiscard]] LetterMove as_letter(const SchemeMove& move, std::size_t index) const {
        // The sides take turns, so this steps through the moves of its own.
        for (; index >= 2; index -= 2) {
            const LetterMove& earlier = moves[index - 2];
            if (earlier.to == move.from) return {earlier.man, move.to, move.becomes};
        }
        return {move.from, move.to, move.becomes};
    }

    std::vector<LetterMove> moves;
};

}  // namespace dawson
