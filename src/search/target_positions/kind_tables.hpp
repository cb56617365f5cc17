#pragma once

#include <vector>

#include "bitboard/movegen/movegen.hpp"
#include "bitboard/tables/attack_tables.hpp"

namespace dawson::help {

using namespace bits;

/// The kinds of men of one problem are numbered without gaps: these first, then the fairy ones.
namespace kind {
inline constexpr int king = 0;
inline constexpr int pawn = 1;
inline constexpr int knight = 2;
inline constexpr int bishop = 3;
inline constexpr int rook = 4;
inline constexpr int queen = 5;
}  // namespace kind

constexpr int kind_index(BitMan man) {
    const int code = static_cast<int>(man);
    if (is_fairy(man)) return kind::queen + fairy_number(man);
    return code <= kind::knight ? code : kind::knight + code / 4;
}

/// A kind on a square, as one number.
using PieceSquare = std::uint16_t;

constexpr PieceSquare piece_square_of(int kind, int square) {
    return static_cast<PieceSquare>(kind << 6 | square);
}
constexpr int kind_at(PieceSquare piece_square) { return piece_square >> 6; }
constexpr int square_at(PieceSquare piece_square) { return piece_square & 63; }

/// All that one side's man of one kind could do in any position.
struct KindTable {
    bits::SquareMap steps{};    ///< Where it could go without capturing.
    bits::SquareMap attacks{};  ///< Never its own square.
    bits::SquareMap sources{};  ///< The squares from which it could attack this one.
    /// Whether it is a rider of the flat board, so that one line leads to each square.
    bool has_lines = false;
};

/// The men of one problem as plain tables, so that target generation needs no move generator.
struct KindTables {
    template <class MoveGen>
    explicit KindTables(const MoveGen& movegen)
        : rules(movegen.rules().shared_from_this(), &movegen.rules()),
          width(movegen.width()),
          holes(~movegen.pseudo().squares),
          is_flat(rules->tables->board.is_orthodox()),
          is_orthodox(is_flat && rules->fairy_kinds.empty()) {
        std::vector<BitMan> men{BitMan::king,   BitMan::pawn, BitMan::knight,
                                BitMan::bishop, BitMan::rook, BitMan::queen};
        for (std::size_t number = 1; number <= rules->fairy_kinds.size(); ++number) {
            men.push_back(fairy_man(static_cast<int>(number)));
        }
        for (const Side side : both_sides) {
            tables[side].reserve(men.size());
            for (const BitMan man : men) tables[side].push_back(tabulate(movegen, side, man));
        }
    }

    [[nodiscard]] int count() const { return static_cast<int>(tables[Side::white].size()); }
    [[nodiscard]] const KindTable& of(Side side, int kind) const { return tables[side][kind]; }

    /// A superset of what the man attacks among these men. It is exact for orthodox men on the flat
    /// board.
    [[nodiscard]] Bitboard attacks(Side side, int kind, int from, Bitboard occupied) const {
        const KindTable& table = of(side, kind);
        if (!table.has_lines) return table.attacks[from];
        return ((kind != kind::rook ? FlatGeometry::bishop(from, occupied | holes) : 0) |
                (kind != kind::bishop ? FlatGeometry::rook(from, occupied | holes) : 0)) &
               ~holes;
    }

    /// Squares that must be empty for the man to attack the target.
    [[nodiscard]] Bitboard line(Side side, int kind, int from, int target) const {
        return of(side, kind).has_lines ? FlatGeometry::between(from, target) : 0;
    }

    std::shared_ptr<const BoardRules<Bitboard>> rules;
    int width;
    Bitboard holes;
    bool is_flat;      ///< Whether the board is the flat 8x8 one, with or without holes.
    bool is_orthodox;  ///< Whether, besides, all men are orthodox.
    BySide<std::vector<KindTable>> tables;

private:
    template <class MoveGen>
    [[nodiscard]] KindTable tabulate(const MoveGen& movegen, Side side, BitMan man) const {
        KindTable table;
        table.has_lines = is_flat && !is_fairy(man) && man >= BitMan::bishop;
        BitPosition empty;
        empty.turn = side;
        for (const int square : Squares(movegen.pseudo().squares)) {
            table.steps[square] = is_fairy(man) ? movegen.fairy(side, man).range[square]
                                                : movegen.targets(empty, square, man);
            table.attacks[square] = movegen.footprint(side, man, square) & ~bit(square);
            table.sources[square] = movegen.sources(side, man, square) & ~bit(square);
        }
        return table;
    }
};

inline KindTables kind_tables_of(const BitRules& rules) {
    return with_plain_movegen(rules, [](const auto& movegen) { return KindTables(movegen); });
}

}  // namespace dawson::help
