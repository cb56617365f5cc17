#pragma once

#include "bitboard/tables/pseudo_attacks.hpp"
#include "bitboard/tables/ray_table.hpp"

namespace dawson::bits {

/// The tables of the orthodox men on a board other than the flat 8x8 one.
struct GeometryTables {
    PseudoAttacks pseudo;
    RayTable bishop;
    RayTable rook;
    int width = 0;
};

/// How the orthodox men walk on any such board. A man that has a null move reaches its own square.
class TableGeometry {
public:
    static constexpr bool is_flat = false;

    explicit TableGeometry(const GeometryTables& tables) : tables_(&tables) {}

    [[nodiscard]] const PseudoAttacks& pseudo() const { return tables_->pseudo; }
    [[nodiscard]] int width() const { return tables_->width; }

    [[nodiscard]] Bitboard bishop(int square, Bitboard occupied) const {
        return tables_->bishop.from(square, occupied);
    }
    [[nodiscard]] Bitboard rook(int square, Bitboard occupied) const {
        return tables_->rook.from(square, occupied);
    }

    /// The squares ahead of pawns that are not on their last rank.
    [[nodiscard]] Bitboard ahead(Side side, Bitboard pawns) const {
        return std::rotl(pawns, side == Side::white ? width() : -width());
    }
    [[nodiscard]] Bitboard pawn_attacks(Side side, Bitboard pawns) const {
        Bitboard attacked = 0;
        for (const int pawn : Squares(pawns)) attacked |= pseudo().pawn_captures[side][pawn];
        return attacked;
    }
    /// The pawns that attack any of the targets.
    [[nodiscard]] Bitboard pawns_attacking(Side side, Bitboard pawns, Bitboard targets) const {
        Bitboard found = 0;
        for (const int pawn : Squares(pawns)) {
            found |= bit(pawn) & all_if((pseudo().pawn_captures[side][pawn] & targets) != 0);
        }
        return found;
    }

private:
    const GeometryTables* tables_;
};

}  // namespace dawson::bits
