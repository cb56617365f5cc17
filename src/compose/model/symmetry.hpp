#pragma once

#include <string>
#include <vector>

#include "geometry/board.hpp"
#include "pieces/definition/man.hpp"

namespace dawson {

/// A position as a text of numbers, which can be compared and hashed.
using Form = std::u32string;

/// Ways to lay a board on itself: mirror images, turns, and shifts round its seams.
class Symmetries {
public:
    /// Those that keep every line of the board, and if `keeps_ranks` every square's rank, as pawns
    /// need. On a very large board the shifts are left out.
    Symmetries(const Board& board, bool keeps_ranks);

    /// Leaves only those that map these men onto themselves.
    void keep_fixing(const std::vector<PlacedMan>& men);
    void keep_identity() { maps_.resize(1); }

    [[nodiscard]] std::size_t size() const { return maps_.size(); }
    /// The first is the position itself.
    [[nodiscard]] std::vector<PlacedMan> image(std::size_t which, std::vector<PlacedMan> men) const;
    /// Whether no symmetry takes the square to a lower one.
    [[nodiscard]] bool is_lowest(Square square) const;

    /// The same for all images of a position. It knows men by kind and colour.
    [[nodiscard]] Form least_form(const std::vector<PlacedMan>& men) const;
    /// Whether the position is the one that stands for all its images.
    [[nodiscard]] bool is_least(const std::vector<PlacedMan>& men) const;

private:
    std::vector<std::vector<Square>> maps_;
};

/// The men of a form, in its order.
std::vector<PlacedMan> men_of(const Form& form);

/// The order of men in a form: by kind, then by colour.
bool precedes(Man one, Man other);

}  // namespace dawson
