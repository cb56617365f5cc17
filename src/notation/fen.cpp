#include "notation/fen.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "conditions/whole_game.hpp"
#include "geometry/board_style.hpp"
#include "geometry/square_names.hpp"
#include "grammar/common.hpp"
#include "grammar/fen.hpp"
#include "pieces/definition/board_defaults.hpp"
#include "text/strings.hpp"

namespace dawson {
namespace {

/// The man of a game with its own kinds. `other_letters` is that of its definition.
Man own_man(const PieceTypes& kinds, std::string_view other_letters, const Token& letter,
            bool is_promoted) {
    char code = to_upper(letter.text[0]);
    for (std::size_t pair = 0; pair < other_letters.size(); pair += 2) {
        if (other_letters[pair] == to_upper(letter.text[0])) code = other_letters[pair + 1];
    }
    const std::string sign = is_promoted ? "+" : "";
    const std::optional<Kind> kind = kinds.find(sign + code, Language::english);
    if (!kind) {
        throw InputError("this game has no man " + in_quotes(sign + std::string(letter.text)),
                         letter.place);
    }
    return {is_lower(letter.text[0]) ? Colour::black : Colour::white, *kind};
}

/// Goes through the squares from the top left.
struct PlacementReader {
    const Board& board;
    const PieceTypes& kinds;
    std::string_view other_letters;
    FunctionRef<void(const PlacedMan&, const Token&)> place;
    int ranks = 0;
    long long file = 0;
    bool follows_plus = false;

    void skip(const Token& digits) {
        require_no_plus(digits);
        int count = 0;
        const char* end = digits.text.data() + digits.text.size();
        if (std::from_chars(digits.text.data(), end, count).ec != std::errc()) {
            throw InputError("the number " + in_quotes(digits.text) + " is too large",
                             digits.place);
        }
        file += count;
    }

    void require_no_plus(const Token& where) const {
        if (follows_plus) throw InputError("expected a man after '+'", where.place);
    }

    Man man_of(const Token& letter) {
        if (kinds.hides_catalogue())
            return own_man(kinds, other_letters, letter, std::exchange(follows_plus, false));
        constexpr std::string_view letters = "kpqnrb";  // In the order of `Kind`.
        const std::size_t index = letters.find(to_lower(letter.text[0]));
        if (index == std::string_view::npos) {
            throw InputError("a FEN has no man " + in_quotes(letter.text) +
                                 "; for S and fairy men, use 'Forsyth'",
                             letter.place);
        }
        return {is_lower(letter.text[0]) ? Colour::black : Colour::white,
                static_cast<Kind>(static_cast<std::size_t>(Kind::king) + index)};
    }

    void add_man(const Token& letter) {
        if (kinds.hides_catalogue() && letter.text == "+" && !std::exchange(follows_plus, true))
            return;
        const Man man = man_of(letter);
        if (file < board.width() && ranks < board.height()) {
            const Vector point{static_cast<int>(file), board.height() - 1 - ranks};
            place({board.square_at(point), man}, letter);
        }
        ++file;
    }

    void end_rank(const Token& rank) {
        require_no_plus(rank);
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

/// `2GSb15p`, or without the numbers. The men join the setting as a `Reserve`.
void read_hands(const Token& hands, Setting& setting) {
    constexpr int most_of_a_kind = 99;
    ConditionUse reserve{{"Reserve"}, {}, hands.place};
    int count = 0;
    for (std::size_t at = 0; at < hands.text.size(); ++at) {
        const Token letter = hands.part(at, 1);
        if (is_digit(letter.text[0])) {
            count = 10 * count + (letter.text[0] - '0');
            if (count > 0 && count <= most_of_a_kind && at + 1 < hands.text.size()) continue;
            throw InputError("expected a number from 1 to 99, and then a man", letter.place);
        }
        const Man man = own_man(setting.diagram.piece_types, {}, letter, false);
        reserve.men.insert(reserve.men.end(), std::max(std::exchange(count, 0), 1),
                           {no_square, man});
    }
    if (!reserve.men.empty()) setting.conditions.push_back(std::move(reserve));
}

/// What follows the men in a game with its own kinds. In an SFEN, `b` is the side that starts the
/// game. The other form of a position of shogi has the hands in brackets, and `w` for that side.
void read_game_fields(std::span<const Token> fields, const Token& brackets, bool has_hands,
                      Setting& setting) {
    const bool is_sfen =
        setting.diagram.board.style() == BoardStyle::shogi && brackets.text.empty();
    if (fields.size() > 1) {
        const bool is_b = to_lower(fields[1].text[0]) == 'b';
        setting.side_to_move = is_b == is_sfen ? Side::white : Side::black;
    }
    if (!brackets.text.empty() && (!has_hands || !brackets.text.ends_with(']')))
        throw InputError("cannot read " + in_quotes(brackets.text) + " as hands", brackets.place);
    if (!brackets.text.empty() && brackets.text != "[-]")
        read_hands(brackets.part(1, brackets.text.size() - 2), setting);
    for (std::size_t index = 2; index < fields.size(); ++index) {
        const Token& field = fields[index];
        if (!is_letter(field.text.back())) continue;
        if (!is_sfen || index > 2)
            throw InputError("this FEN has no field " + in_quotes(field.text), field.place);
        read_hands(field, setting);
    }
}

}  // namespace

std::string_view game_by_size(std::string_view ranks) {
    int files = 0;
    for (const char letter : ranks.substr(0, ranks.find('/'))) {
        files += is_digit(letter) ? letter - '0' : is_letter(letter) ? 1 : 0;
    }
    const auto slashes = std::ranges::count(ranks, '/');
    if (files != 9 || slashes < 8 || slashes > 9) return {};
    return slashes == 8 ? "Shogi" : "Xiangqi";
}

void read_fen(std::span<const Token> fields, const ConditionUse* game, Setting& setting,
              FunctionRef<void(const PlacedMan&, const Token&)> place) {
    const Board& board = setting.diagram.board;
    if (board.axes() > 2) throw InputError("a FEN is for two-dimensional boards", fields[0].place);
    const PieceTypes& kinds = setting.diagram.piece_types;
    const GameDefinition* own =
        game != nullptr && kinds.hides_catalogue() ? game_of(*game) : nullptr;
    const std::string_view likely_game = game_by_size(fields[0].text);
    if (game == nullptr && board == Board() && !likely_game.empty()) {
        throw InputError(fmt::format("this FEN has nine files; write 'Game {0}' before it, or use "
                                     "--condition {0}",
                                     likely_game),
                         fields[0].place);
    }
    const std::size_t end = std::min(
        own != nullptr ? fields[0].text.find('[') : std::string_view::npos, fields[0].text.size());
    PlacementReader reader{board, kinds, own != nullptr ? own->other_letters : "", place};
    grammar::parse_token<grammar::fen::Placement, PlacementActions>(fields[0].part(0, end), reader);
    if (reader.ranks < board.height()) reader.refuse_length("few", fields[0]);
    if (own != nullptr)
        return read_game_fields(fields, fields[0].part(end), own->has_hands, setting);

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
