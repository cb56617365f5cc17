#pragma once

#include <cstdint>
#include <vector>

#include "mailbox/tables.hpp"

namespace dawson {
class Position;
}

namespace dawson::mailbox {

/// The origin of a drop, and the square of a king that is not there.
inline constexpr std::uint8_t nowhere = 127;

struct Move {
    std::uint8_t from = nowhere;
    std::uint8_t to = nowhere;
    Piece piece = 0;  ///< As it arrives.

    [[nodiscard]] bool is_drop() const { return from == nowhere; }
    bool operator==(const Move&) const = default;
};

using Moves = std::vector<Move>;

/// A position that is played by copy-make.
struct State {
    BySquare<Piece> cells{};
    BySide<Mask128> men;
    BySide<Mask128> pawn_files;
    BySide<Hand> hands{};
    BySide<std::uint8_t> kings{{nowhere, nowhere}};
    Side turn = Side::white;
    Key key;  ///< Of the board and the turn, without the hands.

    [[nodiscard]] Mask128 occupied() const { return men[Side::white] | men[Side::black]; }
};

/// Where a man could go if the square were empty, and where it could capture.
struct Targets {
    Mask128 moves;
    Mask128 captures;
};

/// Generates and plays the moves of a game of `Tables`.
class MoveGen {
public:
    /// The tables must outlive it.
    explicit MoveGen(const Tables& tables) : tables_(tables) {}

    [[nodiscard]] const Tables& tables() const { return tables_; }
    [[nodiscard]] State state_of(const Position& position) const;
    [[nodiscard]] State after(const State& state, Move move) const;
    [[nodiscard]] State after_pass(const State& state) const;
    /// `after` for a move of the side that is not to move. The turn stays.
    [[nodiscard]] State after_extra(const State& state, Move move) const;

    [[nodiscard]] Key key_after(const State& state, Move move) const {
        Key key = state.key ^ turn_key ^ tables_.pieces[move.piece].keys[move.to];
        if (move.is_drop()) return key;
        key ^= tables_.pieces[state.cells[move.from]].keys[move.from];
        return key ^ tables_.pieces[state.cells[move.to]].keys[move.to];
    }
    /// The mover's hand.
    [[nodiscard]] Hand hand_after(const State& state, Move move) const {
        const Hand hand = state.hands[state.turn];
        return move.is_drop() ? hand - tables_.pieces[move.piece].in_hand
                              : hand + tables_.pieces[state.cells[move.to]].in_hand;
    }

    /// Those of the side's men that could capture on the square.
    [[nodiscard]] Mask128 attackers(const State& state, Side side, int square) const {
        return attackers(state, state.men[side], side, square, state.occupied());
    }

    /// Whether the piece could capture there.
    [[nodiscard]] bool attacks(Piece piece, int from, int to, Mask128 occupied) const {
        const PieceTable& table = tables_.pieces[piece];
        return table.sources[to].has(from) &&
               (tables_.passed[to][from] & occupied).count() == table.hurdles;
    }
    [[nodiscard]] Targets targets(Piece piece, int from, Mask128 occupied) const {
        const PieceTable& table = tables_.pieces[piece];
        Mask128 past_one;
        Mask128 past_two;
        for (const int square : table.passes[from] & occupied) {
            past_two |= past_one & tables_.beyond[from][square];
            past_one |= tables_.beyond[from][square];
        }
        const Mask128 open = table.reach[from] - past_one;
        return {open, table.hurdles == 0 ? open : (table.reach[from] & past_one) - past_two};
    }
    /// The squares between the side's king and the enemies that bear on it. Whether those attack it
    /// changes only by a move from or to such a square.
    [[nodiscard]] Mask128 lines_to_king(const State& state, Side side) const;
    /// Whether the side to move has this move, which must neither drop nor promote.
    [[nodiscard]] bool is_legal(const State& state, Move move) const;
    [[nodiscard]] bool is_in_check(const State& state) const {
        const int king = state.kings[state.turn];
        return king != nowhere && !attackers(state, opponent(state.turn), king).empty();
    }
    /// Whether the side to move has no attacked king after this move.
    [[nodiscard]] bool is_safe(const State& state, int from, int to) const {
        return is_safe(state, state.turn, from, to);
    }
    [[nodiscard]] bool gives_check(const State& state, Move move, bool may_discover) const {
        const int king = state.kings[opponent(state.turn)];
        const Mask128 occupied = occupied_after(state, move.from, move.to);
        if (attacks(move.piece, move.to, king, occupied)) return true;
        const Mask128 others = state.men[state.turn] - Mask128::of(move.from);
        return may_discover && !attackers(state, others, state.turn, king, occupied).empty();
    }
    /// How many legal moves the side's king has.
    [[nodiscard]] int flights(const State& state, Side side) const;

    /// These moves do not promote, and may not be safe.
    void add_pseudo_legal(const State& state, bool only_captures, Moves& moves) const;
    /// All legal moves. Drops come last.
    void add_legal(const State& state, Moves& moves) const;
    /// Whether there is one. `scratch` is left as it was.
    [[nodiscard]] bool has_move(const State& state, Moves& scratch) const;
    /// True only if the side, which must have a king, keeps a move after every enemy move that does
    /// not check.
    [[nodiscard]] bool has_spare_move(const State& state, Side side) const;
    /// The other side must have a king.
    void add_checks(const State& state, Moves& moves) const;
    /// The side to move must be in check. Drops come last, square by square. Returns whether a
    /// drop could parry the check, were there a man in hand.
    bool add_evasions(const State& state, Moves& moves) const;
    /// For `after_extra`: the checks by which the checking man would take a drop on this square.
    void add_approaches(const State& state, int square, Moves& moves) const;

private:
    static constexpr Key turn_key = key_of(most_squares, 0);

    static Mask128 occupied_after(const State& state, int from, int to) {
        return (state.occupied() - Mask128::of(from)) | Mask128::of(to);
    }
    [[nodiscard]] Mask128 attackers(const State& state, Mask128 men, Side side, int square,
                                    Mask128 occupied) const {
        Mask128 found;
        for (const int from : men& tables_.sources[side][square]) {
            if (attacks(state.cells[from], from, square, occupied)) found |= Mask128::of(from);
        }
        return found;
    }

    void put(State& state, Side side, int square, Piece piece) const;
    void lift(State& state, Side side, int square) const;
    [[nodiscard]] bool is_safe(const State& state, Side side, int from, int to) const;
    [[nodiscard]] bool may_drop(const State& state, Move drop, Moves& scratch) const;
    void add_drops(const State& state, Mask128 squares, Moves& moves) const;
    template <class Wanted>
    void add_walks(const State& state, int from, Mask128 wanted, const Wanted& is_wanted,
                   Moves& moves) const;

    const Tables& tables_;
};

}  // namespace dawson::mailbox
