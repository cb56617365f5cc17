#pragma once

#include <cassert>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "core/key.hpp"
#include "core/side.hpp"
#include "core/square_set.hpp"
#include "pieces/definition/man.hpp"
#include "pieces/movegen/move.hpp"
#include "solution/played_move.hpp"

namespace dawson {

/// A number that a condition keeps in the position; see `Position::add_registers`.
enum class Register : std::uint32_t {};

constexpr Register operator+(Register first, std::uint32_t offset) {
    return static_cast<Register>(static_cast<std::uint32_t>(first) + offset);
}

/// All the state that the rules may read. Every change goes through a journal, which undoes it and
/// feeds the notation, and `key` covers all of it.
class Position {
public:
    /// A point in the journal, to undo to.
    struct Mark {
        std::uint32_t effects = 0;
        std::uint32_t writes = 0;
        std::uint32_t off_board_edits = 0;
        EnPassant en_passant;
        Side turn = Side::white;

        bool operator==(const Mark&) const = default;
    };

    Position() = default;
    explicit Position(std::uint32_t square_count) : cells_(square_count) {}

    [[nodiscard]] Man at(Square square) const { return cells_[square]; }
    [[nodiscard]] const Man* cells() const { return cells_.data(); }
    /// The men that `side` may move, neutral ones too.
    [[nodiscard]] const SquareSet& men(Side side) const { return men_[side]; }
    [[nodiscard]] const SquareSet& royals(Side side) const { return royals_[side]; }
    /// Every cell that is not empty, holes too.
    [[nodiscard]] const SquareSet& occupied() const { return occupied_; }
    [[nodiscard]] Side turn() const { return turn_; }
    [[nodiscard]] const EnPassant& en_passant() const { return en_passant_; }
    [[nodiscard]] std::uint64_t get(Register which) const {
        assert(static_cast<std::size_t>(which) < registers_.size());
        return registers_[static_cast<std::size_t>(which)];
    }
    /// Men that a condition keeps off the board, oldest first: ghosts, a reserve.
    [[nodiscard]] const std::vector<PlacedMan>& off_board() const { return off_board_; }
    [[nodiscard]] Key key() const;
    /// For assertions: whether the sets of squares, the registers' key and the journal agree with
    /// the cells and the registers. It visits the whole board.
    [[nodiscard]] bool is_consistent() const;

    /// The destination must be empty, or be the origin. The man loses its right to castle.
    void move(Square from, Square to, EffectStyle shown = EffectStyle::never) {
        const Man before = cells_[from];
        const Man after = before.without(Attribute::may_castle);
        clear_square(from);
        fill_square(to, after);
        effects_.push_back({Change::moved, shown, from, to, before, after});
    }
    void remove(Square square, EffectStyle shown = EffectStyle::never) {
        effects_.push_back({Change::removed, shown, square, square, cells_[square], {}});
        clear_square(square);
    }
    /// The square must be empty.
    void add(Square square, Man man, EffectStyle shown = EffectStyle::never);
    /// Adds a man that was removed earlier as `gone`. The notation shows both as one movement.
    void bring_back(const PlacedMan& gone, Square square, Man man, EffectStyle shown);
    void change(Square square, Man man, EffectStyle shown = EffectStyle::never);
    /// Both men lose their right to castle.
    void swap(Square first, Square second, EffectStyle shown = EffectStyle::never);

    void set_turn(Side side) { turn_ = side; }
    void set_en_passant(const EnPassant& en_passant) { en_passant_ = en_passant; }
    void set(Register which, std::uint64_t value);
    void push_off_board(const PlacedMan& man) { insert_off_board(off_board_.size(), man); }
    void insert_off_board(std::size_t index, const PlacedMan& man);
    void erase_off_board(std::size_t index);

    [[nodiscard]] Mark mark() const {
        return {static_cast<std::uint32_t>(effects_.size()),
                static_cast<std::uint32_t>(writes_.size()),
                static_cast<std::uint32_t>(off_board_edits_.size()), en_passant_, turn_};
    }
    void undo_to(const Mark& mark);
    /// Valid until the next change.
    [[nodiscard]] std::span<const Effect> effects_since(const Mark& mark) const {
        return std::span(effects_).subspan(mark.effects);
    }

    /// For setting up: appends `count` registers that hold 0, and returns the first.
    Register add_registers(std::uint32_t count);
    /// For setting up: forgets the journal, so that nothing can be undone.
    void clear_journal();

private:
    struct RegisterWrite {
        Register which;
        std::uint64_t before;
    };
    struct OffBoardEdit {
        std::size_t index;
        PlacedMan erased;  // No man if the edit was an insertion.
    };

    void fill_square(Square square, Man man) {
        assert(cells_[square].is_empty() && !man.is_empty());
        cells_[square] = man;
        occupied_.insert(square);
        for (const Side side : both_sides) {
            if (!man.belongs_to(side)) continue;
            men_[side].insert(square);
            if (man.is_royal()) royals_[side].insert(square);
        }
    }
    void clear_square(Square square) {
        assert(!cells_[square].is_empty());
        cells_[square] = {};
        occupied_.erase(square);
        for (const Side side : both_sides) {
            men_[side].erase(square);
            royals_[side].erase(square);
        }
    }
    void undo(const Effect& effect);
    void undo_bookkeeping(const Mark& mark);
    void store(Register which, std::uint64_t value);

    std::vector<Man> cells_;
    SquareSet occupied_;
    BySide<SquareSet> men_;
    BySide<SquareSet> royals_;
    Side turn_ = Side::white;
    EnPassant en_passant_;
    std::vector<std::uint64_t> registers_;
    Key registers_key_;
    std::vector<PlacedMan> off_board_;

    std::vector<Effect> effects_;
    std::vector<RegisterWrite> writes_;
    std::vector<OffBoardEdit> off_board_edits_;
};

/// When it goes out of scope, undoes all changes to the position since its construction.
class ScopedUndo {
public:
    explicit ScopedUndo(Position& position) : position_(position), mark_(position.mark()) {}
    ScopedUndo(const ScopedUndo&) = delete;
    ScopedUndo& operator=(const ScopedUndo&) = delete;
    ~ScopedUndo() { position_.undo_to(mark_); }

private:
    Position& position_;
    Position::Mark mark_;
};

}  // namespace dawson
