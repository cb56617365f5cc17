#pragma once

#include <atomic>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <vector>

#include "core/lazy.hpp"
#include "core/square_set.hpp"
#include "geometry/board.hpp"
#include "pieces/definition/board_defaults.hpp"
#include "pieces/definition/piece_types.hpp"
#include "pieces/movegen/movegen_context.hpp"
#include "pieces/tables/attack_masks.hpp"
#include "pieces/tables/ray.hpp"

namespace dawson {

class PathTable;
class RayCompiler;

/// The pseudo-legal move generator of the general game. It compiles each kind's walk
/// (`definition/`) into the rays from each square of one board (`tables/`), and follows those rays
/// among the men of a position (`movegen/`).
///
/// A kind and square is compiled on first use, so a large board costs only what its men visit.
/// Threads and problems may share one object.
class MoveTables {
public:
    MoveTables(const Board& board, PieceTypes piece_types);

    [[nodiscard]] const Board& board() const { return board_; }
    [[nodiscard]] const PieceTypes& piece_types() const { return piece_types_; }
    [[nodiscard]] const BoardDefaults& defaults() const { return defaults_; }

    /// The kind's walk on this board. Missoum's boards change those of the king and the knight.
    [[nodiscard]] const Walk& walk(Kind kind) const { return *kind_table(kind).walk; }
    [[nodiscard]] bool is_pawn(Kind kind) const { return walk(kind).is_pawn(); }

    /// The lines that the kind follows from a square, whatever stands on them.
    [[nodiscard]] const SquareRays& rays(Kind kind, Side side, Square from) const {
        return entry(kind_table(kind), side, from).rays;
    }

    /// Appends the pseudo-legal moves of a man of this kind. Two paths to one square give two
    /// moves.
    void add_moves(Kind kind, const MoveGenContext& context, MoveList& moves) const;

    /// The same, but it may leave out moves that end outside `wanted`, unless they capture a
    /// hurdle. It then reads fewer cells.
    void add_moves(Kind kind, const MoveGenContext& context, const SquareMask& wanted,
                   MoveList& moves) const;

    /// Whether `add_moves` can list a destination twice. Two moves with one destination but
    /// different victims, as a locust may have, are different moves.
    [[nodiscard]] bool may_repeat(Kind kind, Side side, Square from) const {
        return entry(kind_table(kind), side, from).may_repeat;
    }

    /// A quick filter before `add_moves`: false only if the kind cannot capture on `target` from
    /// `from`, wherever the other men stand. It ignores en passant.
    [[nodiscard]] bool may_attack(Kind kind, Side side, Square from, Square target) const {
        if (has_attack_masks()) return attack_masks(kind, side).sources[target].contains(from);
        const KindTable& table = kind_table(kind);
        if (table.has_off_ray_moves) return true;
        // Looking from the target, usually a king, saves compiling the square of each attacker.
        if (table.reversible) return capture_squares(table, side, target).contains(from);
        return capture_squares(table, side, from).contains(target);
    }

    /// Only boards of up to 256 squares have attack masks.
    [[nodiscard]] bool has_attack_masks() const { return !attack_masks_.empty(); }
    [[nodiscard]] const AttackMasks& attack_masks(Kind kind, Side side) const {
        return attack_masks_[2 * static_cast<std::size_t>(kind) + static_cast<std::size_t>(side)]
            .get([&] { return make_attack_masks(kind, side); });
    }

    /// Null unless the board has attack masks and the table can hold all captures of the kind.
    [[nodiscard]] const PathTable* paths(Kind kind, Side side) const {
        return kind_table(kind).paths[side].get();
    }

    /// The squares that the move passes on its shortest open path, without its two ends.
    [[nodiscard]] std::vector<Square> path(Kind kind, const MoveGenContext& context,
                                           const Move& move) const;

    /// Roughly the memory of the squares that have been compiled so far.
    [[nodiscard]] std::size_t bytes() const { return bytes_.load(std::memory_order_relaxed); }

private:
    /// One kind on one square.
    struct SquareEntry {
        SquareRays rays;
        bool may_repeat = false;
        Lazy<SquareSet> capture_squares;  // Those of the rays along which it can capture.
    };

    /// One kind on the whole board.
    struct KindTable {
        const Walk* walk = nullptr;
        std::shared_ptr<const RayCompiler> compiler;
        bool depends_on_side = false;  // If so, Black's entries follow White's.
        bool reversible = false;       // If a ray leads from a to b, one leads from b to a.
        bool has_off_ray_moves = false;
        std::vector<Lazy<SquareEntry>> entries;
        BySide<std::shared_ptr<const PathTable>> paths;
    };

    [[nodiscard]] const KindTable& kind_table(Kind kind) const {
        return kind_tables_[static_cast<std::size_t>(kind)].get(
            [&] { return make_kind_table(kind); });
    }
    [[nodiscard]] const SquareEntry& entry(const KindTable& table, Side side, Square from) const {
        const bool second = table.depends_on_side && side == Side::black;
        return table.entries[from + (second ? square_count_ : 0)].get(
            [&] { return make_entry(table, side, from); });
    }
    [[nodiscard]] const SquareSet& capture_squares(const KindTable& table, Side side,
                                                   Square from) const {
        const SquareEntry& found = entry(table, side, from);
        return found.capture_squares.get([&] { return make_capture_squares(found); });
    }
    [[nodiscard]] AttackMasks make_attack_masks(Kind kind, Side side) const;
    [[nodiscard]] KindTable make_kind_table(Kind kind) const;
    [[nodiscard]] SquareEntry make_entry(const KindTable& table, Side side, Square from) const;
    [[nodiscard]] SquareSet make_capture_squares(const SquareEntry& found) const;

    Board board_;
    PieceTypes piece_types_;
    BoardDefaults defaults_;
    std::uint32_t square_count_;
    std::vector<Lazy<KindTable>> kind_tables_;
    std::vector<Lazy<AttackMasks>> attack_masks_;
    mutable std::atomic<std::size_t> bytes_{0};
};

}  // namespace dawson
