#include "cli/arguments/puzzle_flags.hpp"

#include <algorithm>
#include <sstream>

#include "formats/problem_reader.hpp"
#include "geometry/square_names.hpp"
#include "language/builder/name_resolver.hpp"
#include "pieces/playable.hpp"
#include "text/strings.hpp"

namespace dawson::cli {
namespace {

/// The option's value as a command of the input language, which has at most two words after it.
std::string as_command(const std::string& command, const std::string& value,
                       const std::string& wanted) {
    std::istringstream words(value);
    std::string line = command;
    int count = 0;
    for (std::string word; words >> word; ++count) line += ' ' + word;
    if (count < 1 || count > 2)
        throw InputError("expected " + wanted + ", not " + in_quotes(value));
    return line + '\n';
}

}  // namespace

std::string Puzzle::code() const {
    return std::string(move_tables.piece_types().code(kind, Language::english));
}

std::string Puzzle::title() const { return code() + " on " + board_name(board()); }

std::string Puzzle::line_of(const std::vector<Square>& squares) const {
    std::string line;
    for (const Square square : squares)
        line += (line.empty() ? "" : " ") + square_name(board(), square);
    return line + '\n';
}

void PuzzleFlags::declare(Arguments& arguments) {
    arguments.text("--piece", piece_, "The man's English code, such as Q, S or CA");
    arguments.text("--board", board_, "Its size and shape, such as '8x8 Torus' (default: 8x8)");
    arguments.text("--define", definition_, "A man of your own: a code and its Betza text");
    arguments.flag("--no-diagram", no_diagram_, "Print the squares only");
    arguments.time_limit(seconds_, TimeLimit::whole_run,
                         "Search this long, in place of the usual effort");
    arguments.number("--threads", threads_, 1, 1024, "Accepted; the puzzles use one core");
}

Puzzle PuzzleFlags::read() const {
    if (piece_.empty()) throw InputError("--piece is required, as in '--piece Q'");
    std::string text =
        "BeginProblem\n" + as_command("Board", board_, "a size and a shape after --board");
    if (!definition_.empty()) {
        text += as_command("Define", definition_, "a code and a Betza text after --define");
    }
    Diagram diagram =
        read_problem(text + "EndProblem\n", {.needs_stipulation = false}).base().diagram;
    const Kind kind = NameResolver(diagram, Language::english).kind({piece_});
    require_playable(MoveTables(diagram.board, diagram.piece_types), kind);
    return {MoveTables(diagram.board, diagram.piece_types), kind};
}

Budget PuzzleFlags::budget(std::int64_t steps) const {
    if (!has_time_limit()) return Budget(steps);
    const std::chrono::duration<double> time(seconds_);
    return Budget(Budget::unlimited,
                  start_ + std::chrono::duration_cast<Budget::Clock::duration>(time));
}

std::string PuzzleFlags::diagram(const Board& board, const SquareLabels& labels) const {
    // A label of four characters would run into its neighbour.
    const auto fits = [](const auto& entry) {
        return std::min(entry.second.find('/'), entry.second.size()) < 4;
    };
    if (no_diagram_ || !can_draw(board) || !std::ranges::all_of(labels, fits)) return {};
    return board_text(board, labels);
}

}  // namespace dawson::cli
