#include "render/text/puzzle_text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <vector>

#include "geometry/square_names.hpp"
#include "render/text/board_text.hpp"

namespace dawson {
namespace {

std::string code_of_man(const Puzzle& puzzle) {
    return std::string(puzzle.move_tables.piece_types().code(puzzle.kind, Language::english));
}

/// `Q on 8x8 Torus`
std::string puzzle_title(const Puzzle& puzzle) {
    return code_of_man(puzzle) + " on " + board_name(puzzle.move_tables.board());
}

std::string squares_line(const Board& board, const std::vector<Square>& squares) {
    std::string line;
    for (const Square square : squares)
        line += (line.empty() ? "" : " ") + square_name(board, square);
    return line + '\n';
}

/// Empty if the board is too large, or a label so long that it would run into its neighbour.
std::string labelled_board(const Board& board, const SquareLabels& labels) {
    const auto fits = [](const auto& entry) {
        return std::min(entry.second.find('/'), entry.second.size()) < 4;
    };
    return can_draw(board) && std::ranges::all_of(labels, fits) ? board_text(board, labels) : "";
}

/// What is known of the best number, or of the requested one.
std::string proof_text(const PlacementRequest& request, const PlacementResult& result) {
    if (result.bound == result.men) return ", proven best";
    if (result.bound) {
        return fmt::format(", only the best found; {} than {} are impossible",
                           request.goal == PlacementGoal::independent ? "more" : "fewer",
                           *result.bound);
    }
    if (request.men == 0) return ", stopped before any placement was found";
    if (request.lists_all || request.counts) return "";
    if (result.ways > 0) return ", found";
    return result.is_complete ? ", proven impossible" : ", not found, and not ruled out";
}

}  // namespace

std::string placement_text(const Puzzle& puzzle, PlacedSquares men, bool with_diagram) {
    const Board& board = puzzle.move_tables.board();
    std::ranges::sort(men);
    if (!with_diagram) return squares_line(board, men);
    SquareLabels labels;
    for (const Square square : men) labels[square] = code_of_man(puzzle);
    const std::string diagram = labelled_board(board, labels);
    return diagram + squares_line(board, men) + (diagram.empty() ? "" : "\n");
}

std::string placement_summary(const Puzzle& puzzle, const PlacementRequest& request,
                              const PlacementResult& result) {
    std::string text =
        fmt::format("{} {} {}{}\n", result.men,
                    request.goal == PlacementGoal::independent ? "independent" : "dominating",
                    puzzle_title(puzzle), proof_text(request, result));
    if (request.lists_all || request.counts) {
        text += fmt::format(
            "ways: {}{}\n", result.ways,
            result.is_complete ? ", proven to be all" : " so far; the search was stopped");
    }
    if (request.counts) return text + fmt::format("{}\n", result.ways);
    return text + fmt::format("{}\n", result.ways > 0 ? result.men : 0);
}

std::string tour_text(const Puzzle& puzzle, bool closed, const PuzzleAnswer& tour,
                      bool with_diagram) {
    const std::string title =
        fmt::format("{}tour of {}", closed ? "closed " : "", puzzle_title(puzzle));
    if (!tour.squares) {
        return fmt::format(
            "no {}{}\n", title,
            tour.proven_impossible ? ": proven impossible" : " was found, and none is ruled out");
    }
    const Board& board = puzzle.move_tables.board();
    SquareLabels labels;
    for (const Square square : *tour.squares)
        labels.emplace(square, std::to_string(labels.size() + 1));
    return fmt::format("{}{}, {} squares:\n{}", with_diagram ? labelled_board(board, labels) : "",
                       title, labels.size(), squares_line(board, *tour.squares));
}

}  // namespace dawson
