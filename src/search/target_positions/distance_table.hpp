#pragma once

#include <array>
#include <atomic>
#include <cstdint>
#include <memory>
#include <utility>
#include <vector>

#include "core/lazy.hpp"
#include "search/target_positions/kind_tables.hpp"

namespace dawson::help {

/// What stays true of one side's travels in all the lines from a position.
struct Obstacles {
    Bitboard prey = 0;  ///< Where its pawns could find a man to take.
    Bitboard wall = 0;  ///< The other king, if it stands still meanwhile.
    std::uint8_t castlings = 0;

    bool operator==(const Obstacles&) const = default;
};

/// How few moves take one side's men from spot to spot. The board is empty but for the wall, so no
/// real journey is shorter. Each table is made on first use, and threads may share them.
class DistanceTable {
public:
    /// More moves than any budget that bounds are used for.
    static constexpr int never = 100;
    static constexpr int rings = 8;

    /// From one spot.
    struct Row {
        /// By spot. One more entry, for `anywhere`, holds 0.
        std::vector<std::uint8_t> moves;
        /// By spot: the same, for a journey that ends with a capture.
        std::vector<std::uint8_t> takes;
        /// By spot: how few captures a pawn needs.
        std::vector<std::uint8_t> captures;
        /// The squares that so many moves reach, in any form. The last ring has all the rest.
        std::array<Bitboard, rings> within{};
        /// By spot: see `DistanceTable::prey`.
        std::vector<Lazy<std::array<Bitboard, rings>>> capture_squares;

        /// At most the moves that it takes to stand on one of the squares.
        [[nodiscard]] int moves_to(Bitboard squares) const {
            for (int ring = 0; ring < rings; ++ring) {
                if ((within[ring] & squares) != 0) return ring;
            }
            return never;
        }
    };

    /// It keeps a reference to the forms.
    DistanceTable(const KindTables& kinds, Side side, const Obstacles& obstacles);

    [[nodiscard]] const Obstacles& obstacles() const { return obstacles_; }

    /// The goal of a man that may end on any spot.
    [[nodiscard]] PieceSquare anywhere() const { return anywhere_; }

    [[nodiscard]] const Row& from(PieceSquare piece_square) const {
        return rows_[piece_square].get([&] { return make_row(piece_square); });
    }

    /// Where the man could capture on its way to the goal, with so many moves to spare.
    [[nodiscard]] Bitboard prey(const Row& row, PieceSquare goal, int spare) const {
        return row.capture_squares[goal].get(
            [&] { return make_capture_squares(row, goal); })[std::min(spare, rings - 1)];
    }

    /// Rooks that castling could shift, at the cost of no move of their own.
    [[nodiscard]] Bitboard castling_rooks() const { return castling_rooks_; }

private:
    [[nodiscard]] Row make_row(PieceSquare piece_square) const;
    void spread_officer(PieceSquare piece_square, Row& row) const;
    void spread_pawn(int square, Row& row) const;
    void add_promotions(Row& row) const;
    [[nodiscard]] Bitboard steps(int kind, int from) const;
    [[nodiscard]] std::array<Bitboard, rings> make_capture_squares(const Row& row,
                                                                   PieceSquare goal) const;

    const KindTables& kinds_;
    Side side_;
    Obstacles obstacles_;
    PieceSquare anywhere_;
    Bitboard castling_rooks_ = 0;
    std::vector<BitCastling> castlings_;
    std::vector<Lazy<Row>> rows_;
};

/// Keeps each side's last routes, since the next gallery mostly has the same terrain, and a small
/// one takes longer to chart than to paint.
class DistanceCache {
public:
    explicit DistanceCache(KindTables kinds)
        : kinds_(std::make_shared<const KindTables>(std::move(kinds))) {}

    /// The routes need them.
    [[nodiscard]] const std::shared_ptr<const KindTables>& kinds() const { return kinds_; }

    std::shared_ptr<const DistanceTable> distances(Side side, const Obstacles& obstacles) {
        std::shared_ptr<const DistanceTable>& last = last_[side];
        if (!last || last->obstacles() != obstacles)
            last = std::make_shared<DistanceTable>(*kinds_, side, obstacles);
        return last;
    }

private:
    std::shared_ptr<const KindTables> kinds_;
    BySide<std::shared_ptr<const DistanceTable>> last_;
};

}  // namespace dawson::help
