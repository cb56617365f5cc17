#include "rules/position.hpp"

namespace dawson {
namespace {

// Each sort of fact has its own range of indices for `key_of`. The squares take the range from 0.
enum class Fact : std::uint64_t { turn = 1, en_passant, register_value, off_board_man };

constexpr std::uint64_t place(Fact fact, std::uint64_t index = 0) {
    return static_cast<std::uint64_t>(fact) << 60 | index;
}

Key register_key(Register which, std::uint64_t value) {
    if (value == 0) return {};
    return key_of(place(Fact::register_value, static_cast<std::uint64_t>(which)), value);
}

}  // namespace

Key Position::key() const {
    Key key = registers_key_ ^ key_of(place(Fact::turn), static_cast<std::uint64_t>(turn_));
    occupied_.for_each([&](Square square) { key ^= key_of(square, cells_[square].packed()); });
    if (en_passant_.pawn != no_square) {
        key ^= key_of(place(Fact::en_passant, en_passant_.pawn),
                      std::uint64_t{en_passant_.first} << 32 | en_passant_.last);
    }
    for (std::size_t index = 0; index < off_board_.size(); ++index) {
        key ^= key_of(place(Fact::off_board_man, index << 32 | off_board_[index].square),
                      off_board_[index].man.packed());
    }
    return key;
}

bool Position::is_consistent() const {
    for (Square square{}; square < cells_.size(); square = Square{square + 1}) {
        const Man man = cells_[square];
        if (occupied_.contains(square) == man.is_empty()) return false;
        for (const Side side : both_sides) {
            if (men_[side].contains(square) != man.belongs_to(side)) return false;
            if (royals_[side].contains(square) != (man.belongs_to(side) && man.is_royal()))
                return false;
        }
    }
    Key key;
    for (std::uint32_t index = 0; index < registers_.size(); ++index) {
        key ^= register_key(Register{index}, registers_[index]);
    }
    const bool journal_fits = effects_.empty() || cells_[effects_.back().to].is_empty() ==
                                                      (effects_.back().change == Change::removed);
    return key == registers_key_ && journal_fits;
}

void Position::add(Square square, Man man, EffectStyle shown) {
    fill_square(square, man);
    effects_.push_back({Change::added, shown, square, square, {}, man});
}

void Position::bring_back(const PlacedMan& gone, Square square, Man man, EffectStyle shown) {
    fill_square(square, man);
    effects_.push_back({Change::added, shown, gone.square, square, gone.man, man});
}

void Position::change(Square square, Man man, EffectStyle shown) {
    effects_.push_back({Change::changed, shown, square, square, cells_[square], man});
    clear_square(square);
    fill_square(square, man);
}

void Position::swap(Square first, Square second, EffectStyle shown) {
    const Effect effect{Change::swapped, shown, first, second, cells_[first], cells_[second]};
    clear_square(first);
    clear_square(second);
    fill_square(second, effect.before.without(Attribute::may_castle));
    fill_square(first, effect.after.without(Attribute::may_castle));
    effects_.push_back(effect);
}

void Position::store(Register which, std::uint64_t value) {
    std::uint64_t& held = registers_[static_cast<std::size_t>(which)];
    registers_key_ ^= register_key(which, held) ^ register_key(which, value);
    held = value;
}

void Position::set(Register which, std::uint64_t value) {
    if (get(which) == value) return;
    writes_.push_back({which, get(which)});
    store(which, value);
}

void Position::insert_off_board(std::size_t index, const PlacedMan& man) {
    assert(index <= off_board_.size() && man.man.is_man());
    off_board_edits_.push_back({index, {}});
    off_board_.insert(off_board_.begin() + static_cast<std::ptrdiff_t>(index), man);
}

void Position::erase_off_board(std::size_t index) {
    off_board_edits_.push_back({index, off_board_[index]});
    off_board_.erase(off_board_.begin() + static_cast<std::ptrdiff_t>(index));
}

void Position::undo(const Effect& effect) {
    assert(effect.change == Change::swapped || cells_[effect.to] == effect.after);
    if (effect.change != Change::removed) clear_square(effect.to);
    if (effect.change == Change::swapped) {
        clear_square(effect.from);
        fill_square(effect.to, effect.after);
    }
    if (effect.change != Change::added) fill_square(effect.from, effect.before);
}

void Position::undo_bookkeeping(const Mark& mark) {
    for (; writes_.size() > mark.writes; writes_.pop_back()) {
        store(writes_.back().which, writes_.back().before);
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

void Position::undo_to(const Mark& mark) {
    assert(mark.effects <= effects_.size() && mark.writes <= writes_.size() &&
           mark.off_board_edits <= off_board_edits_.size());
    for (; effects_.size() > mark.effects; effects_.pop_back()) undo(effects_.back());
    if (writes_.size() > mark.writes || off_board_edits_.size() > mark.off_board_edits) {
        undo_bookkeeping(mark);
    }
    en_passant_ = mark.en_passant;
    turn_ = mark.turn;
}

Register Position::add_registers(std::uint32_t count) {
    const auto first = static_cast<Register>(registers_.size());
    registers_.resize(registers_.size() + count);
    return first;
}

void Position::clear_journal() {
    effects_.clear();
    writes_.clear();
    off_board_edits_.clear();
}

}  // namespace dawson
