#include "formats/latex/piece_list.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "formats/latex/tex_text.hpp"
#include "grammar/common.hpp"
#include "grammar/latex.hpp"
#include "pieces/definition/catalogue.hpp"
#include "text/strings.hpp"

namespace dawson {
namespace {

/// A figure on a square.
struct DrawnMan {
    std::string figure;  ///< With its colour: `wDU`.
    std::string square;
    SourcePlace place;
};

struct ListReader {
    std::vector<DrawnMan> men;
    std::string figure;
    std::vector<Token> arguments;

    void set_colour(const Token& letter) { figure = letter.text; }
    void set_figure(const Token& letters) { figure += letters.text; }
    void add_argument(const Token& text) { arguments.push_back(text); }

    /// `a{10}` is `a10`, and `b2C` is `b2:3`.
    void add_cell(const Token& cell) {
        std::string square;
        for (const char c : cell.text) {
            if (is_upper(c)) square += fmt::format(":{}", c - 'A' + 1);
            if (is_lower(c) || is_digit(c)) square += c;
        }
        men.push_back({figure, square, cell.place});
    }

    void refuse(const Token& item) {
        throw InputError("expected a man such as 'wKe1' or a square, not " + in_quotes(item.text),
                         item.place);
    }
};

// clang-format off
template <class Rule> struct ListActions : tao::pegtl::nothing<Rule> {};
template <> struct ListActions<grammar::latex::Colour> : grammar::Call<&ListReader::set_colour> {};
template <> struct ListActions<grammar::latex::Figure> : grammar::Call<&ListReader::set_figure> {};
template <> struct ListActions<grammar::latex::Cell> : grammar::Call<&ListReader::add_cell> {};
template <> struct ListActions<grammar::latex::BadItem> : grammar::Call<&ListReader::refuse> {};
template <> struct ListActions<grammar::latex::Argument> : grammar::Call<&ListReader::add_argument> {};
// clang-format on

/// The code of `Grasshopper`, or of `grasshopper (G)` or `R/B` as Dawson writes them.
std::string code_named(const Token& argument) {
    const std::vector<std::string> lines = tex_lines(argument.text);
    std::string text = lines.empty() ? "" : lines[0];
    if (text.find('/') != std::string::npos && text.find(' ') == std::string::npos) return text;
    const auto letters_of = [](std::string_view name) {
        std::string letters = fold_keyword(name);
        std::erase_if(letters, [](char c) { return c == ' ' || c == '-'; });
        return letters;
    };
    for (const std::string& name : {text, text.substr(0, text.rfind(" ("))}) {
        for (const KindInfo& kind : kind_catalogue()) {
            if (!name.empty() && letters_of(kind.name) == letters_of(name))
                return std::string(kind.code.english);
        }
    }
    throw InputError("unknown man " + in_quotes(text) + "; give its English name", argument.place);
}

std::string code_of(const DrawnMan& man, const PieceLegend& legend, ImportedEntry& imported) {
    if (const auto defined = legend.codes.find(man.figure); defined != legend.codes.end())
        return defined->second;
    const std::string figure = man.figure.substr(1);
    const std::size_t orthodox = std::string_view("KDTLSB").find(figure);
    if (figure.size() == 1 && orthodox != std::string_view::npos) return {"KQRBSP"[orthodox]};
    if (figure != "DU" && figure != "SU") {
        throw InputError(
            "the figure " + in_quotes(man.figure) + " may be any fairy man; name it in \\piecedefs",
            man.place);
    }
    imported.warn(fmt::format("{} is read as a {}, since \\piecedefs does not name it",
                              in_quotes(man.figure), figure == "DU" ? "grasshopper" : "nightrider"),
                  man.place);
    return figure == "DU" ? "G" : "N";
}

}  // namespace

void PieceLegend::read_definitions(const Token& argument) {
    ListReader reader;
    const bool is_whole =
        grammar::parse_token<grammar::latex::Definitions, ListActions>(argument, reader);
    if (!is_whole || reader.arguments.size() % 3 != 0) {
        throw InputError("expected {colours}{figure}{name} for each man", argument.place);
    }
    for (std::size_t first = 0; first < reader.arguments.size(); first += 3) {
        const std::string code = code_named(reader.arguments[first + 2]);
        const std::string_view figure = trimmed(reader.arguments[first + 1].text).substr(0, 2);
        for (const char colour : reader.arguments[first].text)
            codes[colour + std::string(figure)] = code;
    }
}

std::vector<ProblemPart> read_piece_list(const Token& argument, const PieceLegend& legend,
                                         ImportedEntry& imported) {
    ListReader reader;
    grammar::parse_token<grammar::latex::List<grammar::latex::Men>, ListActions>(argument, reader);
    std::vector<ProblemPart> parts;
    for (const DrawnMan& man : reader.men) {
        if (man.figure == "sC" && legend.marked_squares.contains(man.square)) continue;
        const char* colour = man.figure[0] == 'w'   ? "White"
                             : man.figure[0] == 's' ? "Black"
                                                    : "Neutral";
        const auto attributes = legend.attributes.find(man.square);
        const std::string words = fmt::format(
            "{} {}{}", colour, attributes == legend.attributes.end() ? "" : attributes->second,
            code_of(man, legend, imported));
        // The square in the words stands where it does in the source, so that an error points at
        // it.
        const int column = std::max(1, man.place.column - static_cast<int>(words.size()));
        parts.push_back({Command::pieces, words + man.square, {man.place.line, column, 0}});
    }
    return parts;
}

std::string read_square_list(const Token& argument) {
    ListReader reader;
    grammar::parse_token<grammar::latex::List<grammar::latex::Cell>, ListActions>(argument, reader);
    std::string squares;
    for (const DrawnMan& cell : reader.men) squares += ' ' + cell.square;
    return squares;
}

}  // namespace dawson
