#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "rules/rules.hpp"

namespace dawson::help {

/// Lower bounds on what it takes to bring a man to a square of the target diagram.
struct Distance {
    static constexpr std::uint16_t never = 10'000;

    std::uint16_t moves = never;
    std::uint16_t captures = never;  ///< This minimum may come from another route.
};

/// How men are taken to travel.
struct Travel {
    SquareSet walls{};
    /// Whether a king may always castle in no move, and a rook in one.
    bool castles = false;
    /// Otherwise a man to which a wrapper applies may use all the walks that this lends or, if
    /// those are unknown, go anywhere in one move.
    bool ignores_wrappers = false;
};

/// The distances of one side's men to its squares in the target diagram, on any board. They are
/// found by breadth-first search on first use, on a board that is empty but for the walls.
class ProofGameDistances {
public:
    /// It keeps a reference to the rules.
    ProofGameDistances(const Rules& rules, Side side, Travel travel);

    [[nodiscard]] const std::vector<PlacedMan>& places() const { return places_; }

    /// The distances to each of `places`.
    const Distance* from(Kind kind, Square square) {
        const auto index = static_cast<std::size_t>(kind);
        if (index < rows_.size() && !rows_[index].empty() && rows_[index][square]) {
            return rows_[index][square].get();
        }
        return make_row(kind, square);
    }

    /// The pawns that stand at the start as in the target, and that no pawn could replace. They
    /// neither move nor fall in any solution.
    static SquareSet fixed_pawns(const Rules& rules);

private:
    const Distance* make_row(Kind kind, Square square);
    /// The distance to each square, without promotion.
    [[nodiscard]] std::vector<Distance> distances_from(Kind kind, Square from) const;
    void add_promotions(Square square, Distance so_far, Distance* row);

    const Rules& rules_;
    Side side_;
    Travel travel_;
    std::vector<PlacedMan> places_;
    std::vector<std::vector<std::unique_ptr<Distance[]>>> rows_;  // By kind and square.
};

}  // namespace dawson::help
