#pragma once

#include <string>
#include <vector>

#include "render/figurines.hpp"
#include "solution/replayed_turn.hpp"

// The parts of a diagram, as SVG elements.

namespace dawson {

struct SvgPoint {
    double x = 0;
    double y = 0;
};

/// Where the squares of a board lie in its drawing.
class BoardLayout {
public:
    static constexpr int cell = 40;
    static constexpr int margin = 30;  ///< Around each level, for seams and coordinates.

    explicit BoardLayout(const Board& board);

    [[nodiscard]] const Board& board() const { return board_; }
    [[nodiscard]] int width() const;
    [[nodiscard]] int height() const;
    /// The top left corner of the level that holds this point.
    [[nodiscard]] SvgPoint corner(const Vector& point) const;
    [[nodiscard]] SvgPoint centre(Square square) const;

private:
    Board board_;
    int columns_ = 1;
    int rows_ = 1;
};

/// The figurines and patterns that the other parts refer to. A document needs them once.
std::string svg_definitions();

/// The empty squares with their frames, seams and names.
std::string svg_squares(const BoardLayout& layout);

/// A man or a hole, centred on the point.
std::string svg_man(Man man, SvgPoint at, Figurines& figurines);

std::string svg_label(std::string_view text, SvgPoint at, std::string_view attributes = {});

/// An arrow along each route. It leaves the board at a seam and comes back at the other side.
std::string svg_arrows(const BoardLayout& layout, const std::vector<Route>& routes);

}  // namespace dawson
