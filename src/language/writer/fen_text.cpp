#include "language/writer/fen_text.hpp"

#include <algorithm>

#include "text/strings.hpp"

namespace dawson {

Side first_mover(const Stipulation& stipulation, const Options& options) {
    if (stipulation.graph.empty()) return stipulation.first_side;
    const bool other_side_starts = stipulation.graph.back().branch.other_side_starts;
    const bool is_shortened =
        options.post_key_play || (options.white_to_play && stipulation.form == PlayForm::help);
    return other_side_starts || is_shortened ? opponent(stipulation.first_side)
                                             : stipulation.first_side;
}

bool fits_fen(const Board& board, const PlacedMan& placed) {
    const Man man = placed.man;
    return board.axes() == 2 && !board.at_infinity(placed.square) && man.kind() <= Kind::bishop &&
           man.colour() != Colour::neutral && man == Man(man.colour(), man.kind());
}

std::string fen_placement(const Board& board, const std::vector<PlacedMan>& men) {
    std::string cells(board.finite_count(), ' ');
    for (const PlacedMan& placed : men) {
        const char letter = "??KPQNRB"[static_cast<std::size_t>(placed.man.kind())];
        cells[placed.square] = placed.man.colour() == Colour::white ? letter : to_lower(letter);
    }
    std::string text;
    for (int rank = board.height() - 1; rank >= 0; --rank) {
        const auto row = std::string_view(cells).substr(rank * board.width(), board.width());
        for (std::size_t file = 0; file < row.size();) {
            const std::size_t next = std::min(row.find_first_not_of(' ', file), row.size());
            if (next > file) text += std::to_string(next - file);
            text += row.substr(next, 1);
            file = next + 1;
        }
        if (rank > 0) text += '/';
    }
    return text;
}

}  // namespace dawson
