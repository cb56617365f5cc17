#include "rules/position.hpp"

namespace dawson {
namespace {

// Each sort of fact is hashed in a range of places of its own; the squares take the first.
enum class Fact : std::uint64_t { turn = 1, en_passant, held_number, stashed_man };

constexpr std::uint64_t place(Fact fact, std::uint64_t index = 0) {
    return static_cast<std::uint64_t>(fact) << 60 | index;
}

Key register_key(Register which, std::uint64_t value) {
    if (value == 0) return {};
    return key_of(place(Fact::held_number, static_cast<std::uint64_t>(which)), value);
}

}  // namespace

Key Position::key() const {
    Key key = registers_key_ ^ key_of(place(Fact::turn), static_cast<std::uint64_t>(turn_));
    occupied_.for_each([&](Square square) { key ^= key_of(square, cells_[square].packed()); });
    if (en_passant_.pawn != no_square) {
        key ^= key_of(place(Fact::en_passant, en_passant_.pawn),
                      std::uint64_t{en_passant_.first} << 32 | en_passant_.last);
    }
    for (std::size_t index = 0; index < stash_.size(); ++index) {
        key ^= key_of(place(Fact::stashed_man, index << 32 | stash_[index].square),
                      stash_[index].man.packed());
    }
    return key;
}

void Position::add(Square square, Man man, EffectStyle shown) {
    drop(square, man);
    effects_.push_back({Change::added, shown, square, square, {}, man});
}

void Position::bring_back(const PlacedMan& gone, Square square, Man man, EffectStyle shown) {
    drop(square, man);
    effects_.push_back({Change::added, shown, gone.square, square, gone.man, man});
}

void Position::change(Square square, Man man, EffectStyle shown) {
    effects_.push_back({Change::changed, shown, square, square, cells_[square], man});
    lift(square);
    drop(square, man);
}

void Position::swap(Square first, Square second, EffectStyle shown) {
    const Effect effect{Change::swapped, shown, first, second, cells_[first], cells_[second]};
    lift(first);
    lift(second);
    drop(second, effect.before.without(Attribute::may_castle));
    drop(first, effect.after.without(Attribute::may_castle));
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

void Position::insert_stash(std::size_t index, const PlacedMan& man) {
    stash_edits_.push_back({index, {}});
    stash_.insert(stash_.begin() + static_cast<std::ptrdiff_t>(index), man);
}

void Position::erase_stash(std::size_t index) {
    stash_edits_.push_back({index, stash_[index]});
    stash_.erase(stash_.begin() + static_cast<std::ptrdiff_t>(index));
}

void Position::undo(const Effect& effect) {
    lift(effect.to);
    if (effect.change == Change::swapped) {
        lift(effect.from);
        drop(effect.to, effect.after);
    }
    if (effect.change != Change::added) drop(effect.from, effect.before);
}

void Position::undo_bookkeeping(const Mark& mark) {
    for (; writes_.size() > mark.writes; writes_.pop_back()) {
        store(writes_.back().which, writes_.back().before);
    }
    for (; stash_edits_.size() > mark.stash_edits; stash_edits_.pop_back()) {
        const StashEdit& edit = stash_edits_.back();
        if (edit.erased.man.is_empty()) {
            stash_.erase(stash_.begin() + static_cast<std::ptrdiff_t>(edit.index));
        } else {
            stash_.insert(stash_.begin() + static_cast<std::ptrdiff_t>(edit.index), edit.erased);
        }
    }
}

void Position::undo_to(const Mark& mark) {
    for (; effects_.size() > mark.effects; effects_.pop_back()) undo(effects_.back());
    if (writes_.size() > mark.writes || stash_edits_.size() > mark.stash_edits) {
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
    stash_edits_.clear();
}

}  // namespace dawson
