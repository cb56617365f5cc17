#include "notation/fen.hpp"

#include <fmt/core.h>

#include <charconv>
#include <string_view>
#include <vector>

#include "geometry/square_names.hpp"
#include "grammar/common.hpp"
#include "grammar/fen.hpp"
#include "pieces/definition/board_defaults.hpp"
#include "text/strings.hpp"

namespace dawson {
namespace {

/// Goes through the squares from the top left.
struct PlacementReader {
    const Board& board;
    FunctionRef<void(const PlacedMan&, const Token&)> place;
    int ranks = 0;
    long long file = 0;

    void skip(const Token& digits) {
        int count = 0;
        const char* end = digits.text.data() + digits.text.size();
        if (std::from_chars(digits.text.data(), end, count).ec != std::errc()) {
            throw InputError("the number " + in_quotes(digits.text) + " is too large",
                             digits.place);
        }
        file += count;
    }

    void add_man(const Token& letter) {
        constexpr std::string_view letters = "kpqnrb";  // In the order of `Kind`.
        const std::size_t index = letters.find(to_lower(letter.text[0]));
        if (index == std::string_view::npos) {
            throw InputError("a FEN has no man " + in_quotes(letter.text) +
                                 "; for S and fairy men, use 'Forsyth'",
                             letter.place);
        }
        const Man man(is_lower(letter.text[0]) ? Colour::black : Colour::white,
                      static_cast<Kind>(static_cast<std::size_t>(Kind::king) + index));
        if (file < board.width() && ranks < board.height()) {
            const Vector point{static_cast<int>(file), board.height() - 1 - ranks};
            place({board.square_at(point), man}, letter);
        }
        ++file;
    }

    void end_rank(const Token& rank) {
        if (++ranks > board.height()) refuse_length("many", rank);
        if (file != board.width()) {
            throw InputError(fmt::format("the rank {} has {} squares, not {}", in_quotes(rank.text),
                                         file, board.width()),
                             rank.place);
        }
        file = 0;
    }

    [[noreturn]] void refuse_length(std::string_view word, const Token& where) const {
        throw InputError(fmt::format("the position has too {} squares for {} ranks of {}", word,
                                     board.height(), board.width()),
                         where.place);
    }
};

// clang-format off
template <class Rule> struct PlacementActions : tao::pegtl::nothing<Rule> {};
template <> struct PlacementActions<grammar::fen::EmptySquares> : grammar::Call<&PlacementReader::skip> {};
template <> struct PlacementActions<grammar::fen::Man> : grammar::Call<&PlacementReader::add_man> {};
template <> struct PlacementActions<grammar::fen::Rank> : grammar::Call<&PlacementReader::end_rank> {};
// clang-format on

/// Marks each rook at home as moved unless its letter is among `allowed`.
void forbid_other_castlings(std::string_view allowed, Setting& setting) {
    const Board& board = setting.diagram.board;
    const std::vector<CastlingFiles> castlings = defaults_of(board).castlings;
    for (const PlacedMan& placed : setting.diagram.men) {
        if (placed.man.kind() != Kind::rook || board.at_infinity(placed.square)) continue;
        const Side side = placed.man.colour() == Colour::white ? Side::white : Side::black;
        if (board.rank_for(side, placed.square) != 0) continue;
        for (std::size_t wing = 0; wing < castlings.size(); ++wing) {
            const char letter = (side == Side::white ? "KQ" : "kq")[wing];
            if (board.file(placed.square) == castlings[wing].rook_from &&
                allowed.find(letter) == std::string_view::npos) {
                setting.options.rights.no_castling.push_back(placed.square);
            }
        }
    }
}

}  // namespace

void read_fen(std::span<const Token> fields, Setting& setting,
              FunctionRef<void(const PlacedMan&, const Token&)> place) {
    const Board& board = setting.diagram.board;
    if (board.axes() > 2) throw InputError("a FEN is for two-dimensional boards", fields[0].place);
    PlacementReader reader{board, place};
    grammar::parse_token<grammar::fen::Placement, PlacementActions>(fields[0], reader);
    if (reader.ranks < board.height()) reader.refuse_length("few", fields[0]);

    if (fields.size() > 1) {
        setting.side_to_move = to_lower(fields[1].text[0]) == 'w' ? Side::white : Side::black;
    }
    if (fields.size() > 2) forbid_other_castlings(fields[2].text, setting);
    if (fields.size() < 4 || grammar::parse_token<grammar::fen::None>(fields[3])) return;
    const auto passed = find_square(board, fields[3].text);
    if (!passed) {
        throw InputError(
            in_quotes(fields[3].text) + " is not a square of the board " + board_name(board),
            fields[3].place);
    }
    setting.options.rights.en_passant = {*passed};
}

}  // namespace dawson
