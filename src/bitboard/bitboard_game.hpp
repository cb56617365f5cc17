#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "core/function_ref.hpp"
#include "core/key.hpp"
#include "problem/goal.hpp"
#include "rules/rules.hpp"

namespace dawson {

namespace bits {
struct BitPosition;
struct BitRules;
}  // namespace bits
using bits::BitPosition;
using bits::BitRules;

/// Plays boards of up to 64 squares whose rules are laws and bylaws. This class is the `Game` that
/// general code uses; kernels reach past it, to the bitboards (see bitboard/engine.hpp). A copy
/// shares the tables and has its own position.
class BitboardGame {
public:
    /// One whole move, promotion included.
    enum class Move : std::uint32_t {};
    using Visit = FunctionRef<bool()>;

    /// The rules as tables, or null if this game does not know all that they and their men need.
    /// Tables of `earlier` that still fit are shared, so a run of like problems sets up little;
    /// if nothing differs, the result is `earlier` itself.
    static std::shared_ptr<const BitRules> compile(const Rules& rules,
                                                   const BitRules* earlier = nullptr);
    /// Whether `reached` knows the goal under these rules.
    static bool covers(const Goal& goal, const Rules& rules);

    /// Starts with an empty board.
    explicit BitboardGame(std::shared_ptr<const BitRules> rules);
    BitboardGame(const BitboardGame& other);
    BitboardGame& operator=(const BitboardGame& other);
    ~BitboardGame();

    /// Takes over a position that play has reached under the compiled rules. It has no last move,
    /// so `reached` may not be asked before one is played. Returns false, for the general game to
    /// answer instead, if the side to move could take a king.
    [[nodiscard]] bool set(const Position& position);

    [[nodiscard]] const BitRules& rules() const { return *rules_; }
    [[nodiscard]] const BitPosition& position() const;

    // What the search needs: see search/game.hpp.

    [[nodiscard]] Side turn() const;
    /// Not the general game's key for the same position.
    [[nodiscard]] Key key() const;
    /// Exactly the legal moves.
    [[nodiscard]] std::vector<Move> candidates() const;
    bool any_outcome(Move move, Visit visit);
    /// The side to move must not be in check.
    bool after_skipped_turn(Visit visit);
    [[nodiscard]] bool has_move() const;
    [[nodiscard]] bool in_check(Side side) const;
    [[nodiscard]] bool reached(const Goal& goal) const;
    [[nodiscard]] GameResult result() const;

    /// The number of sequences of so many moves.
    [[nodiscard]] std::uint64_t perft(int depth) const;

private:
    struct State;

    /// Visits a position as the present one, and comes back.
    bool visit_state(const State& next, Visit visit);

    std::shared_ptr<const BitRules> rules_;
    std::unique_ptr<State> state_;
};

}  // namespace dawson
