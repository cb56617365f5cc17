#pragma once

#include <memory>
#include <vector>

#include "bitboard/tables/fairy_tables.hpp"
#include "bitboard/tables/table_geometry.hpp"
#include "pieces/move_tables.hpp"

namespace dawson::bits {

/// The part of `BitRules` that is slow to build: what the men reach on one board. Problems share
/// it.
struct AttackTables {
    struct Fairy {
        Walk walk;
        BySide<std::shared_ptr<const FairyTables>> sides;
    };

    Board board;
    Bitboard holes = 0;
    bool null_moves = true;
    std::shared_ptr<const GeometryTables> geometry;  ///< Null on the flat 8x8 board without holes.
    std::vector<Fairy> fairies;

    /// Null if the walk has no tables here.
    [[nodiscard]] const Fairy* find(const Walk& walk) const;
};

/// Whether tables can describe all that a fairy man of this walk does on the board.
bool can_tabulate(const Walk& walk, const Board& board);

/// Tables for the orthodox men and these fairy kinds; `earlier` itself if it has them all.
std::shared_ptr<const AttackTables> make_attack_tables(
    const MoveTables& move_tables, Bitboard holes, bool null_moves, const std::vector<Kind>& kinds,
    const std::shared_ptr<const AttackTables>& earlier);

}  // namespace dawson::bits
