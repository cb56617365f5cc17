#pragma once

#include <memory>
#include <vector>

#include "core/node_counter.hpp"
#include "search/target_positions/distance_table.hpp"

namespace dawson::help {

/// Which ends of play are wanted, and what each side may spend on them.
struct TargetSpec {
    Side victim = Side::black;  ///< Is mated or stalemated. It must have a king.
    bool is_mate = true;
    BySide<int> moves;
    bool is_series = false;  ///< The side to move makes all its moves before the other makes one.

    /// The greatest budget for which pictures are made.
    static constexpr int most_moves = 60;
};

/// Pictures of the ends that play from one position could come to. A picture says where some of
/// the men finish. Every real end within the budgets agrees with at least one, man for man.
struct TargetSet {
    // What a picture may say of a man besides a spot, counted from `DistanceTable::anywhere`.
    static constexpr PieceSquare captured = 1;
    static constexpr PieceSquare moved = 2;  ///< It makes a move, at least.

    struct TargetPosition {
        std::uint64_t captured_men = 0;  ///< The men that it has `captured`, a bit each.
        BySide<std::int8_t> spare;       ///< The budget less the fewest moves that it takes.
    };

    TargetSet(DistanceCache& cache, const BitPosition& start, const TargetSpec& wanted);

    [[nodiscard]] const DistanceTable& distances(Side side) const {
        return side == Side::white ? *white_distances : *black_distances;
    }
    [[nodiscard]] PieceSquare anywhere() const { return white_distances->anywhere(); }
    /// By man. The men are numbered in the order of the squares that they start from.
    [[nodiscard]] const PieceSquare* goals_of(std::size_t target) const {
        return &goals[target * men];
    }

    std::shared_ptr<const KindTables> kinds;
    TargetSpec target_spec;
    std::shared_ptr<const DistanceTable> white_distances;
    std::shared_ptr<const DistanceTable> black_distances;
    std::size_t men;
    std::vector<TargetPosition> targets;
    std::vector<PieceSquare> goals;
};

/// At least the men that could now be taken en passant, and so not on their own squares.
inline Bitboard exposed_pawns(const BitPosition& position) {
    return position.theirs & position.pawns() & all_if(position.en_passant != nowhere);
}

/// What a gallery may take.
struct GeneratorLimits {
    std::uint64_t work = 0;  ///< In steps of the painter.
    std::size_t targets = 0;
    int threads = 1;
    /// The steps that the calling thread makes before it starts the others.
    std::uint64_t solo_work = 4'000;
};

/// Null if the allowance is too small. Only the order of the pictures depends on the threads.
std::shared_ptr<const TargetSet> generate_targets(DistanceCache& cache, const BitPosition& start,
                                                  const TargetSpec& target_spec,
                                                  const GeneratorLimits& limits,
                                                  NodeCounter& counter);

}  // namespace dawson::help
