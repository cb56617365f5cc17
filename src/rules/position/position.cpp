#include "rules/position/position.hpp"

#include "rules/position/man_key.hpp"

namespace dawson {
namespace {

// Each sort of fact has its own range of indices for `key_of`. The squares take the range from 0.
enum class Fact : std::uint64_t { turn = 1, en_passant, register_value, off_board_man };

constexpr std::uint64_t place(Fact fact, std::uint64_t index = 0) {
    return static_cast<std::uint64_t>(fact) << 60 | index;
}

/// What the effect changes in the key of the men.
Key effect_key(const Effect& effect) {
    Key key;
    if (effect.change != Change::added) key = man_key(effect.from, effect.before);
    if (effect.change != Change::removed) key ^= man_key(effect.to, effect.after);
    if (effect.change == Change::swapped) {
        key ^= man_key(effect.to, effect.before.without(Attribute::may_castle)) ^
               man_key(effect.from, effect.after.without(Attribute::may_castle));
    }
    return key;
}

}  // namespace

SquareSet Position::men_of_kind(Side side, Kind kind) const {
    SquareSet squares;
    SquareSet likely = placement_.men(side);
    likely.flip_first_word(likely.first_word() & ~placement_.alike(kind));
    likely.for_each(
        [&](Square square) { squares.insert_if(square, placement_.at(square).kind() == kind); });
    if (ReadSet* reads = recording()) {
        reads->kinds[side] |= kind_bit(kind);
        reads->cells |= squares.mask();
    }
    return squares;
}

Key Position::key_of_men() const {
    Key key = known_keys_.back().key;
    for (const Effect& effect : std::span(effects_).subspan(known_keys_.back().effects)) {
        key ^= effect_key(effect);
    }
    return key;
}

Key Position::update_key() {
    if (known_keys_.back().effects != effects_.size()) {
        known_keys_.push_back({effects_.size(), key_of_men()});
    }
    return key();
}

Key Position::key() const {
    constexpr BySide<Key> turn_keys{{key_of(place(Fact::turn), 0), key_of(place(Fact::turn), 1)}};
    if (ReadSet* reads = recording()) reads->everything = true;
    Key key = turn_keys[turn_] ^ key_of_men();
    if (!registers_.empty() || !off_board_.empty()) key ^= key_of_state(~std::uint64_t{0}, true);
    if (en_passant_.pawn != no_square) {
        key ^= key_of(place(Fact::en_passant, en_passant_.pawn),
                      std::uint64_t{en_passant_.first} << 32 | en_passant_.last);
    }
    return key;
}

Key Position::key_of_state(std::uint64_t registers, bool with_off_board) const {
    Key key;
    for (std::size_t index = 0; index < registers_.size(); ++index) {
        if (registers_[index] != 0 && (registers >> index % 64 & 1U) != 0)
            key ^= key_of(place(Fact::register_value, index), registers_[index]);
    }
    for (std::size_t index = 0; with_off_board && index < off_board_.size(); ++index) {
        key ^= key_of(place(Fact::off_board_man, index << 32 | off_board_[index].square),
                      off_board_[index].man.packed());
    }
    return key;
}

bool Position::has_changed_state(const ReadSet& reads, const Mark& mark) const {
    for (const RegisterWrite& write : std::span(writes_).subspan(mark.writes)) {
        if ((reads.registers & bit_of(write.which)) != 0) return true;
    }
    return (reads.off_board && off_board_edits_.size() != mark.off_board_edits) ||
           (reads.en_passant && en_passant_.pawn != no_square);
}

bool Position::is_consistent() const {
    Key men_key;
    for (Square square{}; square < placement_.cells().size(); square = Square{square + 1}) {
        const Man man = placement_.at(square);
        if (placement_.occupied().contains(square) == man.is_empty()) return false;
        if (square < 64 && !man.is_empty() && (placement_.alike(man.kind()) >> square & 1U) == 0)
            return false;
        for (const Side side : both_sides) {
            const bool is_own = man.belongs_to(side);
            if (placement_.men(side).contains(square) != is_own ||
                placement_.royals(side).contains(square) != (is_own && man.is_royal())) {
                return false;
            }
        }
        if (!man.is_empty()) men_key ^= man_key(square, man);
    }
    return men_key == key_of_men();
}

void Position::add(Square square, Man man, EffectStyle shown) {
    fill(square, man);
    note(Change::added, shown, {square, {}}, {square, man});
}

void Position::bring_back(const PlacedMan& gone, Square square, Man man, EffectStyle shown) {
    fill(square, man);
    note(Change::added, shown, gone, {square, man});
}

void Position::change(Square square, Man man, EffectStyle shown) {
    note(Change::changed, shown, {square, at(square)}, {square, man});
    placement_.clear(square);
    fill(square, man);
}

void Position::swap(Square first, Square second, EffectStyle shown) {
    const Effect effect{Change::swapped, shown, first, second, at(first), at(second)};
    placement_.clear(first);
    placement_.clear(second);
    fill(second, effect.before.without(Attribute::may_castle));
    fill(first, effect.after.without(Attribute::may_castle));
    effects_.push_back(effect);
}

void Position::overwrite(Register which, std::uint64_t value) {
    std::uint64_t& held = registers_[static_cast<std::size_t>(which)];
    writes_.push_back({which, held});
    held = value;
}

void Position::insert_off_board(std::size_t index, const PlacedMan& man) {
    if (ReadSet* reads = recording()) reads->off_board = true;
    assert(index <= off_board_.size() && man.man.is_man());
    off_board_edits_.push_back({index, {}});
    off_board_.insert(off_board_.begin() + static_cast<std::ptrdiff_t>(index), man);
}

void Position::erase_off_board(std::size_t index) {
    off_board_edits_.push_back({index, off_board()[index]});
    off_board_.erase(off_board_.begin() + static_cast<std::ptrdiff_t>(index));
}

[[gnu::always_inline]] inline void Position::undo(const Effect& effect) {
    assert(effect.change == Change::swapped || placement_.at(effect.to) == effect.after);
    if (effect.change == Change::moved)
        return placement_.shift(effect.to, effect.from, effect.before);
    if (effect.change != Change::removed) placement_.clear(effect.to);
    if (effect.change == Change::swapped) [[unlikely]] {
        placement_.clear(effect.from);
        placement_.fill(effect.to, effect.after);
    }
    if (effect.change != Change::added) placement_.fill(effect.from, effect.before);
}

void Position::undo_bookkeeping(const Mark& mark) {
    for (; writes_.size() > mark.writes; writes_.pop_back()) {
        registers_[static_cast<std::size_t>(writes_.back().which)] = writes_.back().before;
    }
    for (; off_board_edits_.size() > mark.off_board_edits; off_board_edits_.pop_back()) {
        const OffBoardEdit& edit = off_board_edits_.back();
        if (edit.erased.man.is_empty()) {
            off_board_.erase(off_board_.begin() + static_cast<std::ptrdiff_t>(edit.index));
        } else {
            off_board_.insert(off_board_.begin() + static_cast<std::ptrdiff_t>(edit.index),
                              edit.erased);
        }
    }
}

void Position::undo_effects(std::size_t kept) {
    for (std::size_t count = effects_.size() - kept; count > 0; --count) {
        undo(effects_.back());
        effects_.pop_back();
    }
    while (known_keys_.back().effects > kept) known_keys_.pop_back();
}

Register Position::add_registers(std::uint32_t count) {
    const auto first = static_cast<Register>(registers_.size());
    registers_.resize(registers_.size() + count);
    return first;
}

void Position::clear_journal() {
    known_keys_.assign(1, {0, key_of_men()});
    effects_.clear();
    writes_.clear();
    off_board_edits_.clear();
}

}  // namespace dawson
