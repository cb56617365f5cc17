#pragma once

#include <cstdint>

#include "core/side.hpp"
#include "core/square.hpp"

namespace dawson {

/// A type of man: an index into the catalogue, or past it for a kind that the problem defines (see
/// `PieceTypes`). Only the first few have names in the code.
enum class Kind : std::uint16_t { none, hole, king, pawn, queen, knight, rook, bishop };

/// A property of one man, a bit each. Those that the input can name are in `attribute_catalogue`.
enum class Attribute : std::uint32_t {
    royal = 1U << 2,
    may_castle = 1U << 3,  ///< A king or rook that has not moved.
    kamikaze = 1U << 4,
    paralysing = 1U << 5,
    chameleon = 1U << 6,
    jigger = 1U << 7,
    volage = 1U << 8,
    functionary = 1U << 9,
    half_neutral = 1U << 10,
    hurdle_colour_changing = 1U << 11,
    protean = 1U << 12,
    magic = 1U << 13,
    uncapturable = 1U << 14,
    patrol = 1U << 15,
    frischauf = 1U << 16,
    bul = 1U << 17,
    dob = 1U << 18,
    anda = 1U << 19,
    anda_inverse = 1U << 20,
    alice_a = 1U << 21,
    alice_b = 1U << 22,
    first_private = 1U << 23,  ///< From here on, bits that conditions reserve for themselves.
};

/// What stands on a cell: a man, a hole or nothing. Eight bytes, passed by value.
class Man {
public:
    constexpr Man() = default;
    constexpr Man(Colour colour, Kind kind)
        : kind_(kind), flags_(static_cast<std::uint32_t>(colour)) {}

    [[nodiscard]] constexpr Kind kind() const { return kind_; }
    [[nodiscard]] constexpr Colour colour() const {
        return static_cast<Colour>(flags_ & colour_bits);
    }
    [[nodiscard]] constexpr bool is_empty() const { return kind_ == Kind::none; }
    /// False for a hole too.
    [[nodiscard]] constexpr bool is_man() const { return (flags_ & colour_bits) != 0; }
    [[nodiscard]] constexpr bool belongs_to(Side side) const {
        return dawson::belongs_to(colour(), side);
    }
    [[nodiscard]] constexpr bool has(Attribute attribute) const {
        return (flags_ & static_cast<std::uint32_t>(attribute)) != 0;
    }
    [[nodiscard]] constexpr bool is_royal() const { return has(Attribute::royal); }
    /// Its index in the diagram's list of men, from 1. It is 0 for a man that came later, and for
    /// all men unless a rule or goal needs their identities (`RuleFlags::tracks_origins`).
    [[nodiscard]] constexpr int origin() const { return origin_; }

    [[nodiscard]] constexpr Man with(Kind kind) const { return {kind, origin_, flags_}; }
    [[nodiscard]] constexpr Man with(Colour colour) const {
        return {kind_, origin_, (flags_ & ~colour_bits) | static_cast<std::uint32_t>(colour)};
    }
    [[nodiscard]] constexpr Man with(Attribute attribute) const {
        return {kind_, origin_, flags_ | static_cast<std::uint32_t>(attribute)};
    }
    [[nodiscard]] constexpr Man without(Attribute attribute) const {
        return {kind_, origin_, flags_ & ~static_cast<std::uint32_t>(attribute)};
    }
    [[nodiscard]] constexpr Man with_origin(int origin) const {
        return {kind_, static_cast<std::uint16_t>(origin), flags_};
    }

    /// The whole man as a number, for hashing and for a condition's registers.
    [[nodiscard]] constexpr std::uint64_t packed() const {
        return static_cast<std::uint64_t>(kind_) | std::uint64_t{origin_} << 16 |
               std::uint64_t{flags_} << 32;
    }
    static constexpr Man unpacked(std::uint64_t bits) {
        return {static_cast<Kind>(bits & 0xFFFF), static_cast<std::uint16_t>(bits >> 16),
                static_cast<std::uint32_t>(bits >> 32)};
    }

    bool operator==(const Man&) const = default;

private:
    static constexpr std::uint32_t colour_bits = 3;

    constexpr Man(Kind kind, std::uint16_t origin, std::uint32_t flags)
        : kind_(kind), origin_(origin), flags_(flags) {}

    Kind kind_ = Kind::none;
    std::uint16_t origin_ = 0;
    std::uint32_t flags_ = 0;
};

/// A cell that nothing enters, passes or uses as a hurdle.
inline constexpr Man hole{Colour::none, Kind::hole};

struct PlacedMan {
    Square square = no_square;
    Man man;

    bool operator==(const PlacedMan&) const = default;
};

}  // namespace dawson
