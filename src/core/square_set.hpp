#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "core/function_ref.hpp"
#include "core/square.hpp"
#include "core/square_mask.hpp"

namespace dawson {

/// A set of squares of any board, visited in rising order. The first 256 lie in a bitboard. Beyond
/// those a summary skips the empty words, so a visit costs by the members and not by the area.
class SquareSet {
public:
    [[nodiscard]] bool contains(Square square) const {
        if (square < SquareMask::exact_squares) return near_.contains(square);
        return square / 64 < words_.size() && (words_[square / 64] & bit(square)) != 0;
    }

    void insert(Square square) { insert_if(square, true); }

    void insert_if(Square square, bool condition) {
        if (square < SquareMask::exact_squares) [[likely]] {
            near_.insert_if(square, condition);
        } else if (condition) {
            insert_far(square);
        }
    }

    void erase(Square square) {
        if (square < SquareMask::exact_squares) [[likely]] {
            near_.erase(square);
        } else {
            erase_far(square);
        }
    }

    /// Whether `test` holds for some member. It may change the set if it puts it back as it was.
    template <class Test>
    [[gnu::always_inline]] bool any_of(Test&& test) const {
        return near_.any_of(test) || (!summary_.empty() && any_far(test));
    }

    template <class Visit>
    void for_each(Visit&& visit) const {
        any_of([&](Square square) {
            visit(square);
            return false;
        });
    }

    /// The lowest member, or `no_square`.
    [[nodiscard]] Square front() const {
        Square lowest = no_square;
        any_of([&](Square square) {
            lowest = square;
            return true;
        });
        return lowest;
    }
    [[nodiscard]] bool empty() const { return near_.empty() && front() == no_square; }
    [[nodiscard]] int size() const { return near_.size() + (summary_.empty() ? 0 : far_size()); }
    [[nodiscard]] std::vector<Square> to_vector() const;
    /// The members below 64, a bit each.
    [[nodiscard]] std::uint64_t first_word() const { return near_.first_word(); }
    void flip_first_word(std::uint64_t squares) { near_.flip_first_word(squares); }
    /// The members below 256.
    [[nodiscard]] const SquareMask& near() const { return near_; }
    [[nodiscard]] SquareMask mask() const { return summary_.empty() ? near_ : near_ | far_mask(); }

private:
    static constexpr std::uint64_t bit(std::size_t index) { return std::uint64_t{1} << index % 64; }

    [[nodiscard]] bool any_far(FunctionRef<bool(Square)> test) const;
    [[nodiscard]] int far_size() const;
    [[nodiscard]] SquareMask far_mask() const;
    void insert_far(Square square);
    void erase_far(Square square);

    SquareMask near_;
    std::vector<std::uint64_t> words_;    // The first four are unused: they are `near_`.
    std::vector<std::uint64_t> summary_;  // A bit for each word that has members.
};

}  // namespace dawson
