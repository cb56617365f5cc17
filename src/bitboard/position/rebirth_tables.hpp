#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "bitboard/position/bit_position.hpp"

namespace dawson::bits {

/// What the filters know of the rebirth after a capture, from the squares that `DeclaredRules`
/// declares. They never play a move by it. As it is made, it knows nothing and allows for anything.
template <class Mask>
struct RebirthTables {
    using ByKind = BySide<std::array<Mask, kind_rows>>;  ///< By `row_of`.

    /// By `index_of`, where a victim may come back, or -1. Empty if that is not known.
    std::vector<std::int16_t> victim_squares;
    bool victims_go_to_departure = false;
    /// Whether a man comes back as the same kind, and never again if it is taken there.
    bool victims_rest = false;
    /// Where the other king may take the man whenever it is unguarded, since it cannot come back
    /// with check.
    ByKind harmless{};
    /// Where the man cannot stand after it has captured.
    ByKind barred_to_captors{};

    static int index_of(Side side, BitMan man, int square) {
        return (2 * row_of(man) + static_cast<int>(side)) * nowhere_in<Mask> + square;
    }

    /// Whether a capture does no more than put its victim on one of `added_squares`.
    [[nodiscard]] bool knows_victims() const {
        return victims_go_to_departure || !victim_squares.empty();
    }

    /// A superset of the squares on which a man may appear when the side to move captures on
    /// `victim`, from one of the `departures`.
    [[nodiscard]] Mask added_squares(const BasicPosition<Mask>& position, Mask departures,
                                     int victim) const {
        if (victims_go_to_departure) return departures;
        if (victim_squares.empty()) return ~Mask{};
        const int square =
            victim_squares[index_of(opponent(position.turn), position.man_at(victim), victim)];
        return square < 0 ? Mask{} : bit<Mask>(square);
    }

    /// Those of `men`, of the side to move, that stand where they are `harmless`.
    [[nodiscard]] Mask harmless_among(const BasicPosition<Mask>& position, Mask men) const {
        Mask found = 0;
        for (const int square : Squares(men))
            found |= bit<Mask>(square) & harmless[position.turn][row_of(position.man_at(square))];
        return found;
    }
};

}  // namespace dawson::bits
