#pragma once

#include <array>
#include <cassert>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "core/side.hpp"
#include "core/square_set.hpp"
#include "pieces/definition/man.hpp"

namespace dawson {

/// Where the men stand: a mailbox, and bitboards that are kept in step with it.
class Placement {
public:
    Placement() = default;
    explicit Placement(std::uint32_t square_count) : cells_(square_count) {}

    [[nodiscard]] Man at(Square square) const { return cells_[square]; }
    [[nodiscard]] const std::vector<Man>& cells() const { return cells_; }
    /// The men that `side` may move, neutral ones too.
    [[nodiscard]] const SquareSet& men(Side side) const { return men_[side]; }
    [[nodiscard]] const SquareSet& royals(Side side) const { return royals_[side]; }
    /// Every cell that is not empty, holes too.
    [[nodiscard]] const SquareSet& occupied() const { return occupied_; }
    /// The squares below 64 that hold a man of this kind, or of one that shares its word.
    [[nodiscard]] std::uint64_t alike(Kind kind) const { return by_kind_[word_of(kind)]; }

    [[gnu::always_inline]] void fill(Square square, Man man) {
        assert(cells_[square].is_empty() && !man.is_empty());
        cells_[square] = man;
        by_kind_[word_of(man.kind())] ^= std::uint64_t{square < 64} << square % 64;
        occupied_.insert(square);
        men_[Side::white].insert_if(square, man.belongs_to(Side::white));
        men_[Side::black].insert_if(square, man.belongs_to(Side::black));
        if (!man.is_royal()) return;
        royals_[Side::white].insert_if(square, man.belongs_to(Side::white));
        royals_[Side::black].insert_if(square, man.belongs_to(Side::black));
    }

    [[gnu::always_inline]] void clear(Square square) {
        assert(!cells_[square].is_empty());
        const bool was_royal = cells_[square].is_royal();
        by_kind_[word_of(cells_[square].kind())] ^= std::uint64_t{square < 64} << square % 64;
        cells_[square] = {};
        occupied_.erase(square);
        men_[Side::white].erase(square);
        men_[Side::black].erase(square);
        if (!was_royal) return;
        royals_[Side::white].erase(square);
        royals_[Side::black].erase(square);
    }

    /// Moves the man on `from` to an empty square, or the same, and replaces it by one that is of
    /// the same kind and colour, and as royal.
    [[gnu::always_inline]] void shift(Square from, Square to, Man man) {
        if ((from | to) >= 64) {
            clear(from);
            fill(to, man);
            return;
        }
        assert(from == to || cells_[to].is_empty());
        cells_[from] = {};
        cells_[to] = man;
        const std::uint64_t squares = std::uint64_t{1} << from ^ std::uint64_t{1} << to;
        const std::uint64_t white = man.belongs_to(Side::white) ? squares : 0;
        const std::uint64_t black = man.belongs_to(Side::black) ? squares : 0;
        by_kind_[word_of(man.kind())] ^= squares;
        occupied_.flip_first_word(squares);
        men_[Side::white].flip_first_word(white);
        men_[Side::black].flip_first_word(black);
        royals_[Side::white].flip_first_word(man.is_royal() ? white : 0);
        royals_[Side::black].flip_first_word(man.is_royal() ? black : 0);
    }

private:
    static constexpr std::size_t kind_words = 16;
    static std::size_t word_of(Kind kind) { return static_cast<std::size_t>(kind) % kind_words; }

    std::vector<Man> cells_;
    SquareSet occupied_;
    BySide<SquareSet> men_;
    BySide<SquareSet> royals_;
    std::array<std::uint64_t, kind_words> by_kind_{};
};

}  // namespace dawson
