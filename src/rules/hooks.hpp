#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "core/function_ref.hpp"
#include "pieces/movegen/move.hpp"
#include "rules/rule_flags.hpp"
#include "solution/played_move.hpp"

namespace dawson {

class GeneralGame;
class MoveContext;

/// Why a man's moves are wanted. Each purpose obeys more restrictions than the one before, so a
/// restriction may itself ask about an earlier purpose without going round in circles.
enum class Purpose : std::uint8_t {
    geometry,     ///< Does the line exist? Grids and square colours decide.
    observer,     ///< May this man look at all? Paralysis decides.
    observation,  ///< May it look at that man? Guards and hurdles decide.
    check,        ///< Could it capture that royal man?
    move,         ///< May it play this?
};

/// A man whose moves are wanted.
struct Mover {
    Square home = no_square;   ///< Where it stands.
    Square start = no_square;  ///< Where it sets out.
    Kind kind = Kind::none;    ///< Whose walk it uses.
    Side side = Side::white;
    Purpose purpose = Purpose::move;
    Square prey = no_square;  ///< Unless the purpose is `move`: only captures here are wanted.
};

/// Appends a man's moves as the rules further in see them.
using Reach = FunctionRef<void(const Mover&, MoveList&)>;

/// When a condition rewrites a man's moves, from the outside in.
enum class Layer : std::uint8_t {
    afterwards,  ///< Carries a move on: a second leg, a hurdle's fate.
    start,       ///< Lets the man set out from other squares.
    walk,        ///< Lends it other walks.
};

/// When an effect happens within a move. In one phase the catalogue's order decides.
enum class Phase : std::uint8_t {
    before,          ///< Nothing has moved yet.
    arrival,         ///< The victim is gone and the mover has arrived.
    strike,          ///< A capture hits further men.
    transformation,  ///< A pawn has been promoted. The mover's kind changes.
    colour,          ///< The mover's colour changes.
    mover_rebirth,   ///< The mover vanishes or is reborn.
    victim_rebirth,
    departure,  ///< Something happens on the square that was left.
    aftermath,  ///< Other men change because of the new position.
    memory,     ///< Registers take note of the move.
};

/// What conditions add to the rules. A hook is shared by all threads, so it keeps its state in the
/// position. It may try changes on the position (see `ScopedUndo`); only an effect leaves any.
struct Hooks {
    struct Rewrite {
        Layer layer;
        std::function<void(GeneralGame&, const Mover&, MoveList&, Reach inner)> reach;
    };
    struct Restriction {
        Purpose first;  ///< It binds the purposes from `first` to `last`.
        Purpose last;
        std::function<bool(GeneralGame&, const Mover&, const Move&)> permits;
    };
    struct Consequence {
        Phase phase;
        std::function<void(MoveContext&)> apply;
    };
    /// Moves that are no walk. `offer` lists them; the game marks them as `MoveType::special`.
    struct SpecialMoves {
        std::function<void(GeneralGame&, MoveList&)> offer;
        std::function<void(MoveContext&)> carry_out;
    };
    using CheckTest = FunctionRef<bool(Side)>;

    /// Changes which moves and captures a man has, for every purpose.
    std::vector<Rewrite> rewrites;
    /// Forbids some of them.
    std::vector<Restriction> restrictions;
    std::vector<SpecialMoves> special_moves;
    /// Thins out the candidates of the side to move, but never removes the last legal one.
    std::vector<std::function<void(GeneralGame&, MoveList&)>> preferences;
    std::vector<Consequence> effects;
    /// Runs on the square of each promotion, once the pawn has become an officer.
    std::vector<std::function<void(MoveContext&, Square)>> promotions;
    /// Runs when a man who left the board on the first square has come back on the second.
    std::vector<std::function<void(MoveContext&, Square, Square)>> rebirths;
    /// Judges the position after a move's effects, beyond the mover's own check. The other side
    /// is then to move.
    std::vector<std::function<bool(MoveContext&)>> legality;
    /// Redefines being in check.
    std::vector<std::function<bool(GeneralGame&, Side, CheckTest inner)>> checks;
    /// Redefines mate, or stalemate, of the side to move, given the plain answer.
    std::vector<std::function<bool(GeneralGame&, bool plain)>> mates;
    std::vector<std::function<bool(GeneralGame&, bool plain)>> stalemates;
    /// Whether the turn goes on after the side's move with this number, from 1.
    std::vector<std::function<bool(GeneralGame&, Side, int)>> turn_goes_on;
    /// Plays every legal turn until the visit says true, in a game whose turns cannot be told apart
    /// by their first moves. The game then has one candidate, without squares, that stands for all.
    std::function<bool(GeneralGame&, FunctionRef<bool()> visit)> whole_turns;
    /// Ends the game, before mate and stalemate are looked at.
    std::vector<std::function<std::optional<GameResult>(GeneralGame&)>> results;
    /// Runs when a side goes without its turn, as in series play and threats.
    std::vector<std::function<void(GeneralGame&)>> hand_overs;
    /// Adds to the notation of the move just played. It has no bearing on play.
    std::vector<std::function<void(GeneralGame&, PlayedMove&)>> notes;

    /// How many hooks bear on play.
    [[nodiscard]] std::size_t count() const {
        return rewrites.size() + restrictions.size() + special_moves.size() + preferences.size() +
               effects.size() + promotions.size() + legality.size() + checks.size() + mates.size() +
               stalemates.size() + turn_goes_on.size() + results.size() + hand_overs.size() +
               (whole_turns ? 1 : 0);
    }
};

}  // namespace dawson
