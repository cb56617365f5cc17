#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

namespace dawson {

/// A player.
enum class Side : std::uint8_t { white, black };

inline constexpr std::array<Side, 2> both_sides{Side::white, Side::black};

constexpr Side opponent(Side side) { return side == Side::white ? Side::black : Side::white; }

/// The owner of a man: one bit for each side, so a neutral man belongs to both.
enum class Colour : std::uint8_t { none, white, black, neutral };

constexpr Colour colour_of(Side side) {
    return side == Side::white ? Colour::white : Colour::black;
}

constexpr bool belongs_to(Colour colour, Side side) {
    return ((static_cast<unsigned>(colour) >> static_cast<unsigned>(side)) & 1U) != 0;
}

/// White for black and black for white; neutral stays.
constexpr Colour reversed(Colour colour) {
    if (colour == Colour::white) return Colour::black;
    return colour == Colour::black ? Colour::white : colour;
}

/// One value for each side.
template <class T>
struct BySide {
    std::array<T, 2> values{};

    constexpr T& operator[](Side side) { return values[static_cast<std::size_t>(side)]; }
    constexpr const T& operator[](Side side) const {
        return values[static_cast<std::size_t>(side)];
    }
    bool operator==(const BySide&) const = default;
};

}  // namespace dawson
