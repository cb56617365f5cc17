#pragma once

#include <cassert>
#include <cstddef>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "core/key.hpp"
#include "core/read_set.hpp"
#include "pieces/movegen/move.hpp"
#include "rules/position/placement.hpp"
#include "solution/played_move.hpp"

namespace dawson {

/// A number that a condition keeps in the position; see `Position::add_registers`.
enum class Register : std::uint32_t {};

constexpr Register operator+(Register first, std::uint32_t offset) {
    return static_cast<Register>(static_cast<std::uint32_t>(first) + offset);
}

/// The bit of a kind in `ReadSet::kinds`. Several kinds may share one.
constexpr std::uint32_t kind_bit(Kind kind) { return 1U << static_cast<unsigned>(kind) % 32; }

/// All the state that the rules may read. Every change goes through a journal, which undoes it and
/// feeds the notation, and `key` covers all of it. During a `ScopedRecording`, all that is read,
/// and each cell that is changed, is noted in a `ReadSet`.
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
    explicit Position(std::uint32_t square_count) : placement_(square_count) {}

    [[nodiscard]] Man at(Square square) const {
        if (ReadSet* reads = recording()) reads->cells.insert(square);
        return placement_.at(square);
    }
    /// The men that `side` may move, neutral ones too.
    [[nodiscard]] const SquareSet& men(Side side) const {
        if (ReadSet* reads = recording()) reads->men[side] = true;
        return noted(placement_.men(side));
    }
    /// Those of them that are of this kind. It reads far less than `men`.
    [[nodiscard]] SquareSet men_of_kind(Side side, Kind kind) const;
    [[nodiscard]] const SquareSet& royals(Side side) const {
        if (ReadSet* reads = recording()) reads->royals[side] = true;
        return noted(placement_.royals(side));
    }
    /// Every cell that is not empty, holes too.
    [[nodiscard]] const SquareSet& occupied() const {
        if (ReadSet* reads = recording()) reads->men = {{true, true}};
        return noted(placement_.occupied());
    }
    [[nodiscard]] Side turn() const { return turn_; }
    [[nodiscard]] const EnPassant& en_passant() const {
        if (ReadSet* reads = recording()) reads->en_passant = true;
        return en_passant_;
    }
    [[nodiscard]] std::uint64_t get(Register which) const {
        assert(static_cast<std::size_t>(which) < registers_.size());
        if (ReadSet* reads = recording()) reads->registers |= bit_of(which);
        return registers_[static_cast<std::size_t>(which)];
    }
    /// Men that a condition keeps off the board, oldest first: ghosts, a reserve.
    [[nodiscard]] const std::vector<PlacedMan>& off_board() const {
        if (ReadSet* reads = recording()) reads->off_board = true;
        return off_board_;
    }
    [[nodiscard]] Key key() const;
    /// The same, and it keeps the key of the men, so that later ones cost only by the changes.
    Key update_key();

    // These record nothing. They are for code that notes by itself what its result depends on; a
    // condition that used them would make the search lose solutions.

    [[nodiscard]] const Placement& placement() const { return placement_; }
    [[nodiscard]] const EnPassant& unrecorded_en_passant() const { return en_passant_; }
    /// Null unless reads are being recorded.
    [[nodiscard]] ReadSet* recording() const { return recorder_.reads; }

    /// What these registers, as in `ReadSet::registers`, and maybe the men off the board add to
    /// the key.
    [[nodiscard]] Key key_of_state(std::uint64_t registers, bool with_off_board) const;

    /// Whether anything of the set, other than the cells, has changed since the mark.
    [[nodiscard]] bool has_changed_state(const ReadSet& reads, const Mark& mark) const;

    /// For assertions: whether the sets of squares and the journal agree with the cells. It visits
    /// the whole board.
    [[nodiscard]] bool is_consistent() const;

    /// The destination must be empty, or be the origin. The man loses its right to castle.
    [[gnu::always_inline]] void move(Square from, Square to,
                                     EffectStyle shown = EffectStyle::never) {
        const Man before = at(from);
        const Man after = before.without(Attribute::may_castle);
        if (ReadSet* reads = recording()) reads->cells.insert(to);
        placement_.shift(from, to, after);
        note(Change::moved, shown, {from, before}, {to, after});
    }
    void remove(Square square, EffectStyle shown = EffectStyle::never) {
        note(Change::removed, shown, {square, at(square)}, {square, {}});
        placement_.clear(square);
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
    /// Nothing depends on the old value, so this is no read.
    void set(Register which, std::uint64_t value) {
        if (registers_[static_cast<std::size_t>(which)] != value) overwrite(which, value);
    }
    void push_off_board(const PlacedMan& man) { insert_off_board(off_board_.size(), man); }
    void insert_off_board(std::size_t index, const PlacedMan& man);
    void erase_off_board(std::size_t index);

    [[nodiscard]] Mark mark() const {
        return {static_cast<std::uint32_t>(effects_.size()),
                static_cast<std::uint32_t>(writes_.size()),
                static_cast<std::uint32_t>(off_board_edits_.size()), en_passant_, turn_};
    }
    void undo_to(const Mark& mark) {
        if (effects_.size() > mark.effects) undo_effects(mark.effects);
        if (writes_.size() > mark.writes || off_board_edits_.size() > mark.off_board_edits) {
            undo_bookkeeping(mark);
        }
        en_passant_ = mark.en_passant;
        turn_ = mark.turn;
    }
    /// Valid until the next change.
    [[nodiscard]] std::span<const Effect> effects_since(const Mark& mark) const {
        return std::span(effects_).subspan(mark.effects);
    }

    /// For setting up: appends `count` registers that hold 0, and returns the first.
    Register add_registers(std::uint32_t count);
    [[nodiscard]] bool has_registers() const { return !registers_.empty(); }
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

    /// Points to the set that is being recorded. A copy of a position records nothing, so making
    /// one counts as reading everything.
    struct Recorder {
        Recorder() = default;
        Recorder(const Recorder& other) { *this = other; }
        Recorder& operator=(const Recorder& other) {
            if (this != &other && other.reads != nullptr) other.reads->everything = true;
            return *this;
        }
        ~Recorder() = default;

        ReadSet* reads = nullptr;
    };
    friend class ScopedRecording;

    static std::uint64_t bit_of(Register which) {
        return std::uint64_t{1} << static_cast<std::uint32_t>(which) % 64;
    }
    [[nodiscard]] const SquareSet& noted(const SquareSet& squares) const {
        if (ReadSet* reads = recording()) reads->cells |= squares.mask();
        return squares;
    }
    [[gnu::always_inline]] void fill(Square square, Man man) {
        if (ReadSet* reads = recording()) reads->cells.insert(square);
        placement_.fill(square, man);
    }
    /// Writing in place is faster than copying an effect that has just been put together.
    [[gnu::always_inline]] void note(Change change, EffectStyle shown, PlacedMan before,
                                     PlacedMan after) {
        Effect& effect = effects_.emplace_back();
        effect.change = change;
        effect.shown = shown;
        effect.from = before.square;
        effect.to = after.square;
        effect.before = before.man;
        effect.after = after.man;
    }
    void overwrite(Register which, std::uint64_t value);
    [[nodiscard]] Key key_of_men() const;
    void undo(const Effect& effect);
    void undo_effects(std::size_t kept);
    void undo_bookkeeping(const Mark& mark);

    Placement placement_;
    Recorder recorder_;
    Side turn_ = Side::white;
    EnPassant en_passant_;
    std::vector<std::uint64_t> registers_;
    std::vector<PlacedMan> off_board_;

    /// The key of the men after so many effects of the journal.
    struct KnownKey {
        std::size_t effects;
        Key key;
    };
    std::vector<KnownKey> known_keys_{{0, {}}};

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

/// While it lives, the position records its reads in the given set, or nowhere if that is null.
class ScopedRecording {
public:
    ScopedRecording(Position& position, ReadSet* reads)
        : position_(position), outer_(std::exchange(position.recorder_.reads, reads)) {}
    ScopedRecording(const ScopedRecording&) = delete;
    ScopedRecording& operator=(const ScopedRecording&) = delete;
    ~ScopedRecording() { position_.recorder_.reads = outer_; }

    /// The set that was being recorded before, or null.
    [[nodiscard]] ReadSet* outer() const { return outer_; }

private:
    Position& position_;
    ReadSet* outer_;
};

}  // namespace dawson
