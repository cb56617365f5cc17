#pragma once

#include <memory>
#include <vector>

#include "core/node_counter.hpp"
#include "search/target_positions/distance_table.hpp"

namespace dawson {
class ThreadPool;
}

namespace dawson::help {

/// Which ends of play are wanted, and how many moves each side has for them.
struct TargetSpec {
    Side victim = Side::black;  ///< The side that is mated or stalemated. It must have a king.
    bool is_mate = true;
    BySide<int> moves;
    bool is_series = false;  ///< The side to move makes all its moves before the other makes one.

    /// The greatest budget for which targets are generated.
    static constexpr int most_moves = 60;
};

/// The target positions of play from one position. A target says where some of the men end. Every
/// real end within the budgets agrees with at least one, man for man.
struct TargetSet {
    // Goals other than a piece-square, as offsets from `DistanceTable::anywhere`.
    static constexpr PieceSquare captured = 1;
    static constexpr PieceSquare moved = 2;  ///< The man makes at least one move.

    struct TargetPosition {
        std::uint64_t captured_men = 0;  ///< A bit for each man that is captured.
        /// Each side's budget less the fewest moves that the target takes.
        BySide<std::int8_t> spare;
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

/// A superset of the men that could now be captured en passant, and so not on their own squares.
inline Bitboard exposed_pawns(const BitPosition& position) {
    return position.theirs & position.pawns() & all_if(position.en_passant != nowhere);
}

/// What generating one set may take.
struct GeneratorLimits {
    std::uint64_t work = 0;  ///< In steps of the generator.
    std::size_t targets = 0;
    ThreadPool* pool = nullptr;  ///< Null if the calling thread works alone.
    /// The steps that the calling thread makes before it starts the others.
    std::uint64_t solo_work = 4'000;
};

/// Null if the limits are too small. Only the order of the targets depends on the threads.
std::shared_ptr<const TargetSet> generate_targets(DistanceCache& cache, const BitPosition& start,
                                                  const TargetSpec& target_spec,
                                                  const GeneratorLimits& limits,
                                                  NodeCounter& counter);

}  // namespace dawson::help
