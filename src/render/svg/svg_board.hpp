#pragma once

#include <string>
#include <vector>

#include "render/figurines.hpp"
#include "solution/replayed_turn.hpp"

// The parts of a picture of a board, as SVG elements.

namespace dawson {

struct Spot {
    double x = 0;
    double y = 0;
};

/// Where the squares of a board lie in its picture.
class BoardLayout {
public:
    static constexpr int cell = 40;
    static constexpr int margin = 30;  ///< Around each level, for seams and coordinates.

    explicit BoardLayout(const Board& board);

    [[nodiscard]] const Board& board() const { return board_; }
    [[nodiscard]] int width() const;
    [[nodiscard]] int height() const;
    /// The top left corner of the level that holds this point.
    [[nodiscard]] Spot corner(const Vector& point) const;
    [[nodiscard]] Spot centre(Square square) const;

private:
    Board board_;
    int columns_ = 1;
    int rows_ = 1;
};

/// The figures and patterns that the other parts refer to. A document needs them once.
std::string svg_definitions();

/// The empty squares with their frames, seams and names.
std::string svg_squares(const BoardLayout& layout);

/// A man or a hole, centred on the spot.
std::string svg_man(Man man, Spot spot, Figures& figures);

std::string svg_label(std::string_view text, Spot spot, std::string_view attributes = {});

/// An arrow along each route. It leaves the board at a seam and comes back at the other side.
std::string svg_arrows(const BoardLayout& layout, const std::vector<Route>& routes);

}  // namespace dawson
