#pragma once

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

class Survey;

/// The walks of a roster, compiled against a board. Each kind and square is compiled on first
/// use, so a large board costs only what its men visit. Threads and problems may share one.
class MoveTables {
public:
    MoveTables(const Board& board, PieceTypes piece_types);

    [[nodiscard]] const Board& board() const { return board_; }
    [[nodiscard]] const PieceTypes& piece_types() const { return piece_types_; }
    [[nodiscard]] const BoardDefaults& defaults() const { return defaults_; }

    /// The kind's walk on this board.
    [[nodiscard]] const Walk& walk(Kind kind) const { return *chart(kind).walk; }
    [[nodiscard]] bool is_pawn(Kind kind) const { return walk(kind).is_pawn(); }

    /// The lines that the kind follows from a square, whatever stands on them.
    [[nodiscard]] const SquareRays& rays(Kind kind, Side side, Square from) const {
        return page(chart(kind), side, from).rays;
    }

    /// Appends what a man of this kind can do. Two paths to one square give two moves.
    void add_moves(Kind kind, const MoveGenContext& context, MoveList& moves) const;

    /// Whether `add_moves` can list a destination twice. Two moves with one destination but
    /// different victims, as a locust may have, are different moves.
    [[nodiscard]] bool may_repeat(Kind kind, Side side, Square from) const {
        return page(chart(kind), side, from).may_repeat;
    }

    /// False only if no placing of other men lets the kind capture on `target` from `from`,
    /// en passant aside.
    [[nodiscard]] bool may_attack(Kind kind, Side side, Square from, Square target) const {
        const Chart& walks = chart(kind);
        if (walks.roams) return true;
        // Asking at the target, usually a king, keeps the other men's squares uncompiled.
        if (walks.reversible) return footprint(walks, side, target).contains(from);
        return footprint(walks, side, from).contains(target);
    }

    [[nodiscard]] bool has_attack_masks() const { return !attack_masks_.empty(); }
    [[nodiscard]] const AttackMasks& attack_masks(Kind kind, Side side) const {
        return attack_masks_[2 * static_cast<std::size_t>(kind) + static_cast<std::size_t>(side)]
            .get([&] { return make_sightlines(kind, side); });
    }

    /// The squares that the move passes on its shortest open way, without its two ends.
    [[nodiscard]] std::vector<Square> path(Kind kind, const MoveGenContext& context,
                                           const Move& move) const;

private:
    /// One kind on one square.
    struct Page {
        SquareRays rays;
        bool may_repeat = false;
        Lazy<SquareSet> footprint;
    };

    /// One kind on the whole board.
    struct Chart {
        const Walk* walk = nullptr;
        std::shared_ptr<const Survey> survey;
        bool sided = false;       // Whether White's and Black's tracks differ.
        bool reversible = false;  // Whether a square's footprint holds all that attack it.
        bool roams = false;       // Whether some moves lie on no track.
        std::vector<Lazy<Page>> pages;
    };

    [[nodiscard]] const Chart& chart(Kind kind) const {
        return charts_[static_cast<std::size_t>(kind)].get([&] { return make_chart(kind); });
    }
    [[nodiscard]] const Page& page(const Chart& walks, Side side, Square from) const {
        const bool second = walks.sided && side == Side::black;
        return walks.pages[from + (second ? square_count_ : 0)].get(
            [&] { return make_page(walks, side, from); });
    }
    [[nodiscard]] const SquareSet& footprint(const Chart& walks, Side side, Square from) const {
        const Page& found = page(walks, side, from);
        return found.footprint.get([&] { return make_footprint(found); });
    }
    [[nodiscard]] AttackMasks make_sightlines(Kind kind, Side side) const;
    [[nodiscard]] Chart make_chart(Kind kind) const;
    [[nodiscard]] Page make_page(const Chart& walks, Side side, Square from) const;
    [[nodiscard]] static SquareSet make_footprint(const Page& found);

    Board board_;
    PieceTypes piece_types_;
    BoardDefaults defaults_;
    std::uint32_t square_count_;
    std::vector<Lazy<Chart>> charts_;
    std::vector<Lazy<AttackMasks>> attack_masks_;  // Empty on a board of more than 64 squares.
};

}  // namespace dawson
