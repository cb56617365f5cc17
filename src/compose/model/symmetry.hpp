#pragma once

#include <string>
#include <vector>

#include "geometry/board.hpp"
#include "pieces/definition/man.hpp"

namespace dawson {

/// A position as a sorted string with one number for each man, so that it can be compared and
/// hashed.
using PositionCode = std::u32string;

/// The symmetry group of a board: reflections, rotations, and shifts across its seams.
class Symmetries {
public:
    /// Those that map lines to lines and, if `keeps_ranks`, leave each square on its rank, as pawns
    /// need. On a very large board the shifts are left out.
    Symmetries(const Board& board, bool keeps_ranks);

    /// Leaves only those that map these men onto themselves.
    void keep_fixing(const std::vector<PlacedMan>& men);
    void keep_identity() { maps_.resize(1); }

    [[nodiscard]] std::size_t size() const { return maps_.size(); }
    /// Image 0 is the position itself.
    [[nodiscard]] std::vector<PlacedMan> image(std::size_t which, std::vector<PlacedMan> men) const;
    /// Whether no symmetry takes the square to a lower one.
    [[nodiscard]] bool is_lowest(Square square) const;

    /// The least code of any image of the position. It ignores the men's attributes.
    [[nodiscard]] PositionCode canonical_code(const std::vector<PlacedMan>& men) const;
    /// Whether no image has a lower code, so that the position stands for them all.
    [[nodiscard]] bool is_canonical(const std::vector<PlacedMan>& men) const;

private:
    std::vector<std::vector<Square>> maps_;
};

/// The men of a code, in its order.
std::vector<PlacedMan> men_of(const PositionCode& code);

/// The order of men in a code: by kind, then by colour.
bool precedes(Man one, Man other);

}  // namespace dawson
