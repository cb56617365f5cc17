#include "bitboard/tables/flat_geometry.hpp"

namespace dawson::bits {
namespace {

constexpr Bitboard flat_square(int file, int rank) {
    return file < 0 || file > 7 || rank < 0 || rank > 7 ? 0 : bit(8 * rank + file);
}

constexpr Bitboard flat_ray(int from, int files, int ranks, Bitboard occupied) {
    Bitboard reached = 0;
    for (int steps = 1; steps < 8 && (reached & occupied) == 0; ++steps) {
        reached |= flat_square(from % 8 + steps * files, from / 8 + steps * ranks);
    }
    return reached;
}

constexpr Bitboard flat_line(int from, int files, int ranks, Bitboard occupied = 0) {
    return flat_ray(from, files, ranks, occupied) | flat_ray(from, -files, -ranks, occupied);
}

constexpr Bitboard flat_leaps(int from, int shorter, int longer) {
    Bitboard reached = 0;
    for (const int a : {-shorter, shorter}) {
        for (const int b : {-longer, longer}) {
            reached |= flat_square(from % 8 + a, from / 8 + b);
            reached |= flat_square(from % 8 + b, from / 8 + a);
        }
    }
    return reached;
}

constexpr void add_flat_pawns(PseudoAttacks& pseudo, Side side) {
    constexpr Bitboard first_rank = 0xFF;
    const bool white = side == Side::white;
    pseudo.steppers[side] = ~(first_rank | first_rank << 56);
    pseudo.long_steppers[side] = first_rank << (white ? 8 : 48);
    pseudo.far_end[side] = first_rank << (white ? 56 : 0);
    for (const int from : Squares(pseudo.steppers[side])) {
        const int rank = from / 8 + (white ? 1 : -1);
        const Bitboard covering = flat_square(from % 8 - 1, rank) | flat_square(from % 8 + 1, rank);
        pseudo.pawn_captures[side][from] = covering;
        for (const int to : Squares(covering)) pseudo.pawn_sources[side][to] |= bit(from);
    }
}

constexpr void add_flat_square(FlatTables& tables, int from) {
    const FlatTables::Lines lines{flat_line(from, 1, 0), flat_line(from, 1, 1),
                                  flat_line(from, 1, -1), flat_line(from, 0, 1)};
    tables.lines[from] = lines;
    tables.pseudo.king[from] = flat_leaps(from, 0, 1) | flat_leaps(from, 1, 1);
    tables.pseudo.knight[from] = flat_leaps(from, 1, 2);
    tables.pseudo.bishop[from] = lines.rising | lines.falling;
    tables.pseudo.rook[from] = lines.rank | lines.file;
    for (const int next : Squares(tables.pseudo.king[from])) {
        const int files = next % 8 - from % 8;
        const int ranks = next / 8 - from / 8;
        for (const int to : Squares(flat_ray(from, files, ranks, 0))) {
            tables.between[from][to] = flat_ray(from, files, ranks, bit(to)) ^ bit(to);
        }
    }
}

constexpr FlatTables make_flat_tables() {
    FlatTables tables;
    tables.pseudo.squares = all_squares;
    for (const Side side : both_sides) add_flat_pawns(tables.pseudo, side);
    for (int from = 0; from < 64; ++from) add_flat_square(tables, from);
    for (Bitboard inner = 0; inner < 64; ++inner) {
        const Bitboard on_rank = inner << 1;
        Bitboard on_file = 0;
        for (const int place : Squares(on_rank)) on_file |= bit(8 * place);
        for (int place = 0; place < 8; ++place) {
            tables.across[place][FlatGeometry::line_index(on_rank)] =
                flat_line(place, 1, 0, on_rank) * FlatGeometry::first_file;
            tables.upward[place][FlatGeometry::file_index(on_file)] =
                flat_line(8 * place, 0, 1, on_file);
        }
    }
    return tables;
}

}  // namespace

constinit const FlatTables flat_tables = make_flat_tables();

}  // namespace dawson::bits
