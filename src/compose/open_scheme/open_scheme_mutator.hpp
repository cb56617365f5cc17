#pragma once

#include <cstddef>
#include <vector>

#include "compose/complete/completer.hpp"
#include "compose/open_scheme/relaxed_cost.hpp"
#include "compose/scheme/empty_board.hpp"

namespace dawson {

/// Changes the men of an open scheme and the moves of its letters at random, but never what the
/// theme has settled. A man that goes to another square takes its letters along.
class OpenSchemeMutator {
public:
    /// Both must outlive it.
    OpenSchemeMutator(CompletionTools& tools, const OpenScheme& scheme);

    /// Places the kings that the diagram lacks. False if it finds no room.
    bool add_kings(OpenDiagram& diagram);
    /// One small change. After false, the diagram is of no use.
    bool mutate(OpenDiagram& diagram);
    /// Gives the letter in that place another move that is legal there. The game must be at the
    /// diagram.
    bool redraw(OpenDiagram& diagram, const LinePlace& place);

    SquareHints weak_squares = 0;  ///< Where the present diagram has its faults.

private:
    [[nodiscard]] bool is_free(const OpenDiagram& diagram, Man man, Square square) const;
    [[nodiscard]] bool is_reserved(const OpenDiagram& diagram, Square man) const;
    [[nodiscard]] bool is_kept(const OpenDiagram& diagram, Square man) const;
    [[nodiscard]] Letter letter_at(const LinePlace& place) const;
    Square near(Square centre, int distance);
    Square any_square(const OpenDiagram& diagram);
    Square square_for(const OpenDiagram& diagram, Man man);
    Square origin_for(Man man, Square to, bool captures);
    Man spare_man(const OpenDiagram& diagram);
    Man spare_man(const OpenDiagram& diagram, Side side);
    bool add(OpenDiagram& diagram, Man man, Square square) const;
    bool put(OpenDiagram& diagram, std::size_t index, Square square) const;
    bool remove(OpenDiagram& diagram, std::size_t index) const;
    bool replace(OpenDiagram& diagram, std::size_t index);
    bool slide(OpenDiagram& diagram, std::size_t index);
    bool shift(OpenDiagram& diagram);
    bool give_new_man(OpenDiagram& diagram, const LinePlace& place);
    bool take_back(OpenDiagram& diagram, const LinePlace& place);
    void list_moves(const OpenDiagram& diagram, const LinePlace& place, std::size_t index);

    CandidateGame& game_;
    const PreparedSpec& prepared_;
    Rng& rng_;
    const OpenScheme& scheme_;
    EmptyBoard board_;
    std::vector<Man> sorts_;         ///< Each man of the material once, and a pawn twice.
    std::vector<LinePlace> places_;  ///< Of the letters that may change.
    LineMoves line_;
    std::vector<LetterMove> choices_;
};

}  // namespace dawson
