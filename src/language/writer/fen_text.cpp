#include "language/writer/fen_text.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "geometry/square_names.hpp"
#include "text/strings.hpp"

namespace dawson {
namespace {

std::string castling_field(const Setting& setting) {
    const std::vector<Square>& moved = setting.options.rights.no_castling;
    const std::vector<PlacedMan>& men = setting.diagram.men;
    const auto is_at_home = [&](Side side, Kind kind, int file) {
        const Square square = setting.diagram.board.square_at({file, side == Side::white ? 0 : 7});
        const PlacedMan wanted{square, Man(colour_of(side), kind)};
        return std::find(men.begin(), men.end(), wanted) != men.end() &&
               std::find(moved.begin(), moved.end(), square) == moved.end();
    };
    std::string field;
    for (const Side side : both_sides) {
        if (!is_at_home(side, Kind::king, 4)) continue;
        if (is_at_home(side, Kind::rook, 7)) field += side == Side::white ? 'K' : 'k';
        if (is_at_home(side, Kind::rook, 0)) field += side == Side::white ? 'Q' : 'q';
    }
    return field.empty() ? "-" : field;
}

}  // namespace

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

std::string fen_text(const Setting& setting) {
    const Diagram& diagram = setting.diagram;
    const auto refuse = [&](const std::string& what) {
        throw InputError("a FEN cannot hold " + what, setting.place);
    };
    if (!diagram.board.is_orthodox()) refuse("the board " + board_name(diagram.board));
    if (!setting.conditions.empty())
        refuse("the condition " + in_quotes(setting.conditions[0].word));
    if (setting.start_men) refuse("two positions");
    if (!setting.options.rights.exclusive_castlings.empty()) refuse("mutually exclusive castlings");
    for (const PlacedMan& placed : diagram.men) {
        if (fits_fen(diagram.board, placed)) continue;
        refuse("the fairy man on " + square_name(diagram.board, placed.square));
    }
    const Side mover =
        setting.side_to_move.value_or(first_mover(setting.stipulation, setting.options));
    const std::vector<Square>& step = setting.options.rights.en_passant;
    return fmt::format("{} {} {} {}", fen_placement(diagram.board, diagram.men),
                       (mover == Side::white) != setting.options.half_duplex ? 'w' : 'b',
                       castling_field(setting),
                       step.empty() ? "-" : square_name(diagram.board, step[step.size() / 2]));
}

}  // namespace dawson
