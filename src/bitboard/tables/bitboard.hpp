#pragma once

#include <bit>
#include <cstdint>

namespace dawson::bits {

/// A set of squares below 64, a bit each.
using Bitboard = std::uint64_t;

inline constexpr Bitboard all_squares = ~Bitboard{0};

/// What `lowest` gives for the empty set. Tables that a missing king may index have a row for it.
inline constexpr int nowhere = 64;

constexpr Bitboard bit(int square) { return Bitboard{1} << square; }
constexpr bool has(Bitboard squares, int square) { return (squares >> square & 1U) != 0; }
constexpr int lowest(Bitboard squares) { return std::countr_zero(squares); }
constexpr int count(Bitboard squares) { return std::popcount(squares); }
constexpr bool several(Bitboard squares) { return (squares & (squares - 1)) != 0; }

/// All squares or none, without a branch.
constexpr Bitboard all_if(bool condition) { return Bitboard{0} - static_cast<Bitboard>(condition); }

/// Iterates over a set, as in `for (const int square : Squares(set))`.
class Squares {
public:
    explicit constexpr Squares(Bitboard squares) : rest_(squares) {}

    [[nodiscard]] constexpr Squares begin() const { return *this; }
    [[nodiscard]] static constexpr Squares end() { return Squares(0); }
    constexpr int operator*() const { return lowest(rest_); }
    constexpr void operator++() { rest_ &= rest_ - 1; }
    bool operator==(const Squares&) const = default;

private:
    Bitboard rest_;
};

}  // namespace dawson::bits
