#pragma once

#include <array>
#include <cstdint>

#include "bitboard/tables/bitboard.hpp"
#include "core/key.hpp"
#include "core/side.hpp"

namespace dawson::bits {

/// A kind of man, as one bit for each plane of a `BitPosition` that holds it. The high four bits
/// number the fairy kinds of the problem from 1.
enum class BitMan : std::uint8_t {
    king = 0,
    pawn = 1,
    knight = 2,
    bishop = 4,
    rook = 8,
    queen = 12
};

inline constexpr int orthodox_planes = 4;
inline constexpr int most_fairy_kinds = 15;
inline constexpr int most_castling_rows = 4;

constexpr int fairy_number(BitMan man) { return static_cast<int>(man) >> orthodox_planes; }
constexpr bool is_fairy(BitMan man) { return fairy_number(man) != 0; }
constexpr BitMan fairy_man(int number) { return static_cast<BitMan>(number << orthodox_planes); }

enum class BitMoveType : std::uint8_t {
    plain,
    promotion,
    en_passant,
    castling,  ///< Plus the index in `BitRules::castlings`.
    // A capture with side effects, plus the victim's square. Only `ConditionMoveGen` makes these.
    fairy_capture = 64,
    /// A fairy capture on `to` whose victim is reborn as a pawn that promotes, plus the choice.
    promoting_victim = 128,
};

/// One whole move.
struct alignas(4) BitMove {
    std::uint8_t from = 0;
    std::uint8_t to = 0;
    /// Its kind on arrival. No pawn has a null move, so `{}` is no move.
    BitMan man = BitMan::pawn;
    BitMoveType type = BitMoveType::plain;

    static constexpr BitMove of(int from, int to, BitMan man,
                                BitMoveType type = BitMoveType::plain) {
        return {static_cast<std::uint8_t>(from), static_cast<std::uint8_t>(to), man, type};
    }
    [[nodiscard]] constexpr std::uint32_t packed() const {
        return std::bit_cast<std::uint32_t>(*this);
    }
    /// Must not be asked of a fairy capture.
    [[nodiscard]] constexpr bool is_castling() const { return type >= BitMoveType::castling; }
    constexpr bool operator==(const BitMove& other) const { return packed() == other.packed(); }
};

/// A position from the view of the side to move. Moves make copies of it, so nothing is undone.
struct BitPosition {
    std::array<Bitboard, 8> planes{};  ///< See `BitMan`.
    Bitboard ours = 0;
    Bitboard theirs = 0;
    Bitboard royals = 0;  ///< At most one king a side; none in a game without check.
    Side turn = Side::white;
    std::uint8_t en_passant = nowhere;  ///< The square that a pawn has just passed.
    std::uint8_t castlings = 0;         ///< A bit for each of `BitRules::castlings` still open.
    /// Only under conditions, which may restore a man's right to castle: the same bits for the
    /// kings that have the right and, `most_castling_rows` bits higher, for the rooks.
    std::uint8_t castling_men = 0;

    [[nodiscard]] Bitboard occupied() const { return ours | theirs; }
    [[nodiscard]] Bitboard men(Side side) const { return side == turn ? ours : theirs; }
    [[nodiscard]] Bitboard pawns() const { return planes[0]; }
    [[nodiscard]] Bitboard knights() const { return planes[1]; }
    /// Bishops and queens.
    [[nodiscard]] Bitboard diagonals() const { return planes[2]; }
    /// Rooks and queens.
    [[nodiscard]] Bitboard straights() const { return planes[3]; }
    [[nodiscard]] Bitboard fairies() const { return planes[4] | planes[5] | planes[6] | planes[7]; }
    /// The kings, royal or not.
    [[nodiscard]] Bitboard kings() const {
        return occupied() & ~(pawns() | knights() | diagonals() | straights() | fairies());
    }
    /// `nowhere` without a royal king.
    [[nodiscard]] int our_king() const { return lowest(royals & ours); }
    [[nodiscard]] int their_king() const { return lowest(royals & theirs); }

    /// Only for an occupied square.
    [[nodiscard]] BitMan man_at(int square) const { return gather(square, 0, 8); }
    [[nodiscard]] BitMan orthodox_at(int square) const { return gather(square, 0, 4); }
    [[nodiscard]] BitMan fairy_at(int square) const { return gather(square, 4, 8); }

    /// The same men with the other side to move, and no en passant.
    [[nodiscard]] BitPosition with_turn_skipped() const {
        return {planes, theirs, ours, royals, opponent(turn), nowhere, castlings, castling_men};
    }

    /// Without the other side's man on the square, which must not be royal.
    [[nodiscard]] BitPosition without(int square) const {
        BitPosition rest = *this;
        for (Bitboard& plane : rest.planes) plane &= ~bit(square);
        rest.theirs &= ~bit(square);
        return rest;
    }

    /// The hash is computed afresh, since most positions are never looked up. Each half is an NH
    /// hash (a sum of products of keyed pairs of words) with its own constants.
    [[nodiscard]] Key key() const {
        const Bitboard state = static_cast<Bitboard>(turn) | Bitboard{en_passant} << 8 |
                               Bitboard{castlings} << 16 | Bitboard{castling_men} << 24;
        Wide low = 0;
        Wide high = 0;
        const auto add = [&]<int Pair>(Bitboard first, Bitboard second) {
            constexpr Key a = key_of(Pair, 1);
            constexpr Key b = key_of(Pair, 2);
            low += Wide{first + a.low} * (second + b.low);
            high += Wide{first + a.high} * (second + b.high);
        };
        add.operator()<0>(planes[0], planes[1]);
        add.operator()<1>(planes[2], planes[3]);
        add.operator()<2>(ours, theirs);
        add.operator()<3>(royals, state);
        if (fairies() != 0) {
            add.operator()<4>(planes[4], planes[5]);
            add.operator()<5>(planes[6], planes[7]);
        }
        return {fold(low), fold(high)};
    }

    bool operator==(const BitPosition&) const = default;

private:
    __extension__ using Wide = unsigned __int128;

    static std::uint64_t fold(Wide sum) {
        return scramble(static_cast<std::uint64_t>(sum)) ^ static_cast<std::uint64_t>(sum >> 64);
    }

    [[nodiscard]] BitMan gather(int square, int first, int end) const {
        unsigned code = 0;
#pragma GCC unroll 8
        for (int plane = first; plane < end; ++plane)
            code |= (planes[plane] >> square & 1U) << plane;
        return static_cast<BitMan>(code);
    }
};

}  // namespace dawson::bits
