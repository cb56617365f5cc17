#include "render/latex/diagram_latex.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "conditions/board_markers.hpp"
#include "conditions/drawn_setting.hpp"
#include "geometry/square_names.hpp"
#include "pieces/definition/catalogue.hpp"
#include "render/escaping.hpp"
#include "render/figurines.hpp"
#include "render/text/diagram_text.hpp"
#include "render/text/problem_text.hpp"
#include "text/tex_accents.hpp"

namespace dawson {
namespace {

[[noreturn]] void refuse_for_latex(const std::string& what) {
    throw InputError("LaTeX's diagram package cannot show " + what + "; try --format svg");
}

std::string frame_command(const Board& board) {
    constexpr int letters = 26;  // The package names files and levels by one letter.
    if (board.axes() > 3 || std::max({board.width(), board.height(), board.extent(2)}) > letters) {
        refuse_for_latex("the board " + board_name(board));
    }
    switch (board.shape()) {
        case Shape::flat: return "";
        case Shape::vertical_cylinder: return "\\verticalcylinder\n";
        case Shape::horizontal_cylinder: return "\\horizontalcylinder\n";
        case Shape::torus: return "\\noframe\n";
        default:
            refuse_for_latex("the shape " + std::string(shape_info(board.shape()).name.english));
    }
}

/// The captions use the problem's letters for men and colours, which a reader of the source must
/// know: `+bPa2` is a white pawn in French.
std::string language_comment(const Problem& problem) {
    const Language language = problem.language;
    if (language == Language::english)
        return twin_captions(problem).empty() ? "" : "% Language: English\n";
    return language == Language::german ? "% Language: German\n" : "% Language: French\n";
}

/// `e4`, `a{10}`, or `b2C` on the third level.
std::string latex_square(const Board& board, Square square) {
    const Vector point = board.coordinates(square);
    const std::string rank = std::to_string(point[1] + 1);
    std::string name = file_name(point[0]) + (rank.size() > 1 ? '{' + rank + '}' : rank);
    if (board.axes() > 2) name += static_cast<char>('A' + point[2]);
    return name;
}

/// The package's code for the man, which is its German letter and then its rotation.
std::string latex_figurine(Kind kind, Figurines& figurines) {
    if (figurines.game_man(kind) != nullptr) refuse_for_latex("the men of this game");
    const Figurine figurine = figurines.of(kind);
    if (figurine.shape == Kind::none) {
        refuse_for_latex("so many kinds of men: no figure is left for " + figurines.code(kind));
    }
    constexpr const char* rotations[] = {"", "R", "U", "L"};
    return std::string(kind_catalogue()[static_cast<std::size_t>(figurine.shape)].code.in(
               Language::german)) +
           rotations[static_cast<int>(figurine.rotation)];
}

char latex_colour(Colour colour) {
    return colour == Colour::white ? 'w' : colour == Colour::black ? 's' : 'n';
}

/// A command with the items as its argument, or nothing if there are none.
std::string list_command(std::string_view name, const std::vector<std::string>& items,
                         std::string_view joint) {
    if (items.empty()) return {};
    std::string text = fmt::format("\\{}{{", name);
    for (const std::string& item : items) {
        if (&item != items.data()) text += joint;
        text += item;
    }
    return text + "}\n";
}

std::string text_command(std::string_view name, std::vector<std::string> lines,
                         std::string_view joint = "\\\\ ") {
    std::erase(lines, "");
    for (std::string& line : lines) line = latex_text(decode_tex_accents(line));
    return list_command(name, lines, joint);
}

std::string position_commands(const Setting& setting, const std::vector<PlacedMan>& men,
                              Figurines& figurines) {
    const Board& board = setting.diagram.board;
    std::vector<std::string> pieces;
    std::vector<std::string> holes;
    std::vector<std::string> crosses;
    pieces.reserve(men.size());
    for (const PlacedMan& placed : men) {
        pieces.push_back(latex_colour(placed.man.colour()) +
                         latex_figurine(placed.man.kind(), figurines) +
                         latex_square(board, placed.square));
    }
    const Setting drawn = drawn_setting(setting);
    for (const ConditionUse& use : drawn.conditions) {
        const BoardMarker* marker = board_marker_in(drawn, use, setting.start_men == men);
        if (marker == nullptr) continue;
        for (const Square square : use.squares) {
            const std::string name = latex_square(board, square);
            if (marker->is_part_of_board) {
                holes.push_back(name);
                crosses.push_back("{\\x}" + name);  // A missing light square looks like any other.
            } else {
                pieces.push_back("sC" + name);
            }
        }
    }
    return list_command("pieces", pieces, ", ") + list_command("nofields", holes, ", ") +
           list_command("fieldtext", crosses, ", ");
}

std::string legend_command(const std::vector<PlacedMan>& men, Figurines& figurines) {
    std::vector<std::string> entries;
    for (const Figurines::Entry& entry : figurines.legend()) {
        std::string colours;
        for (const PlacedMan& placed : men) {
            const char colour = latex_colour(placed.man.colour());
            if (placed.man.kind() == entry.kind && colours.find(colour) == std::string::npos) {
                colours += colour;
            }
        }
        if (colours.empty()) continue;
        entries.push_back(fmt::format("{{{}}}{{{}}}{{{}}}", colours,
                                      latex_figurine(entry.kind, figurines),
                                      latex_text(entry.meaning)));
    }
    return list_command("piecedefs", entries, "; ");
}

std::string environment(const Board& board, const std::string& commands) {
    const bool has_levels = board.axes() > 2;
    std::string size = fmt::format("{}x{}", board.width(), board.height());
    if (has_levels) size += fmt::format("x{}", board.extent(2));
    return fmt::format("\\begin{{{0}}}[{1}]\n{2}\\end{{{0}}}\n\n",
                       has_levels ? "spacediagram" : "diagram", size, commands);
}

}  // namespace

std::string problem_latex(const Problem& problem, const std::string& last_commands) {
    const Setting& base = problem.base();
    const Diagram& diagram = base.diagram;
    Figurines figurines(diagram, problem.language);
    const std::string heading =
        language_comment(problem) + frame_command(diagram.board) + "\\normalnames\n\\nocomputer\n" +
        text_command("author", problem.authors) + text_command("source", problem.origins) +
        text_command("award", problem.awards) + text_command("dedication", problem.titles);
    const auto position = [&](const std::vector<PlacedMan>& men) {
        const std::string commands = position_commands(base, men, figurines);
        return heading + commands + legend_command(men, figurines);
    };
    std::string text;
    if (base.start_men)
        text = environment(diagram.board, position(*base.start_men) + "\\stipulation{A}\n");
    return text +
           environment(
               diagram.board,
               position(diagram.men) +
                   text_command("stipulation", {narrowed_stipulation(base, problem.language)}) +
                   text_command("condition", diagram_notes(base, problem.language, true), "; ") +
                   text_command("twins", twin_captions(problem), "; ") + last_commands);
}

}  // namespace dawson
