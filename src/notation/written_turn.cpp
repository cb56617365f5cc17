#include "notation/written_turn.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "geometry/board_style.hpp"
#include "geometry/square_names.hpp"
#include "grammar/common.hpp"
#include "grammar/moves.hpp"
#include "notation/long_notation.hpp"
#include "notation/short_notation.hpp"
#include "solution/tree_queries.hpp"
#include "text/printed_signs.hpp"
#include "text/strings.hpp"

namespace dawson {
namespace {

/// In the order of `Kind`. Books print both sides' moves with either set.
constexpr std::array<std::string_view, 6> white_figurines{"♔", "♙", "♕", "♘", "♖", "♗"};
constexpr std::array<std::string_view, 6> black_figurines{"♚", "♟", "♛", "♞", "♜", "♝"};
/// What may stand before the arrival square.
constexpr std::array<std::string_view, 6> arrival_signs{"", "-", "*", "x", ":", "@"};

/// With the signs of print replaced. A comma parts two moves, and must not pass for a decimal one.
std::string plain_turn(std::string_view text) {
    std::string plain;
    for (std::size_t start = 0; start < text.size();) {
        const std::size_t end = std::min(text.find(',', start), text.size() - 1) + 1;
        plain += plain_signs(text.substr(start, end - start)).text;
        start = end;
    }
    return plain;
}

bool same_letters(std::string_view one, std::string_view other, MoveFit fit) {
    return fit == MoveFit::any_case ? std::ranges::equal(one, other, {}, to_lower, to_lower)
                                    : one == other;
}

struct TurnBuilder {
    std::vector<WrittenTurn::Move> moves;

    template <MoveForm Form>
    void add(const Token& route) {
        moves.push_back({Form, std::string(route.text), {}});
    }
    void suffix(const Token& text) { moves.back().suffix = text.text; }
};

// clang-format off
template <class Rule> struct TurnActions : tao::pegtl::nothing<Rule> {};
template <> struct TurnActions<grammar::moves::CastlesLong> : grammar::Call<&TurnBuilder::add<MoveForm::long_castling>> {};
template <> struct TurnActions<grammar::moves::CastlesShort> : grammar::Call<&TurnBuilder::add<MoveForm::short_castling>> {};
template <> struct TurnActions<grammar::moves::Passes> : grammar::Call<&TurnBuilder::add<MoveForm::pass>> {};
template <> struct TurnActions<grammar::moves::Route> : grammar::Call<&TurnBuilder::add<MoveForm::walk>> {};
template <> struct TurnActions<grammar::moves::Suffix> : grammar::Call<&TurnBuilder::suffix> {};
// clang-format on

/// The ways to say where a man comes from: its square, its file, its rank, or not at all.
std::vector<std::string> origins_of(const Board& board, Square from) {
    if (from == no_square) return {""};
    if (board.at_infinity(from)) return {square_name(board, from), ""};
    return {square_name(board, from), file_label(board, board.file(from)),
            rank_label(board, board.rank(from)), ""};
}

bool is_origin(const Board& board, std::string_view text) {
    if (text.empty() || find_square(board, text)) return true;
    for (int line = 0; line < std::max(board.width(), board.height()); ++line) {
        if (line < board.width() && text == file_name(line)) return true;
        if (line < board.height() && text == std::to_string(line + 1)) return true;
    }
    return false;
}

/// Whether the text is the move of shogi with its origin added or left out, as in `P7g-7f` and
/// `7g7f`.
bool is_other_shogi_form(std::string_view text, const PlayedMove& played,
                         const Notation& notation) {
    if (played.from == no_square) return false;
    const std::string from = notation.square(played.from);
    const std::string to = notation.square(played.to);
    const bool promotes = played.text.ends_with('+');
    if (promotes != text.ends_with('+')) return false;
    if (promotes || text.ends_with('=')) text.remove_suffix(1);
    const std::string code = notation.code(played.man);
    const std::array forms{from + to, code + '-' + to, code + 'x' + to, code + from + '-' + to,
                           code + from + 'x' + to};
    return std::ranges::count(forms, text) > 0;
}

/// Books also write `C2.5`, `N8+7`, `B3+5`, `R+=4`, and Black's men in lower case.
std::string usual_wxf(std::string text) {
    if (text.size() == 4) std::ranges::transform(text, text.begin(), to_upper);
    std::ranges::replace(text, '.', '=');
    std::ranges::replace(text, 'N', 'H');
    std::ranges::replace(text, 'B', 'E');
    if (text.size() == 4 && (text[1] == '+' || text[1] == '-')) std::swap(text[0], text[1]);
    return text;
}

/// Whether the text is a move in its game's own notation but for the letter case, or gives only the
/// ends of a chain of captures, as in `32x23` for `32x21x12x23`.
bool is_other_own_form(std::string_view text, const PlayedMove& played) {
    const std::string& own = played.text;
    if (played.from == no_square) return same_letters(text, own, MoveFit::any_case);
    const std::size_t first = own.find_first_of("x:");
    if (first == std::string::npos) return false;
    const std::string arrival = own.substr(own.find_last_of("x:") + 1);
    return text == own.substr(0, first + 1) + arrival;
}

}  // namespace

WrittenTurn::WrittenTurn(std::string_view text, const Diagram& diagram, Language language)
    : diagram_(diagram), language_(language), text_(plain_turn(text)) {
    TurnBuilder builder;
    if (grammar::parse_token<grammar::moves::Turn, TurnActions>({text_, {}}, builder)) {
        moves_ = std::move(builder.moves);
    }
}

WrittenTurn::Texts WrittenTurn::codes(Kind kind, Side side, MoveFit fit) const {
    const auto code_in = [&](Kind of, Language language) {
        return std::string(diagram_.piece_types.code(of, language));
    };
    Texts all{code_in(kind, language_)};
    if (fit >= MoveFit::english_codes) all.push_back(code_in(kind, Language::english));
    if (fit >= MoveFit::english_codes && kind == Kind::knight) all.emplace_back("N");
    if (kind > Kind::bishop || diagram_.piece_types.hides_catalogue()) return all;

    const std::size_t index = static_cast<std::size_t>(kind) - static_cast<std::size_t>(Kind::king);
    all.emplace_back(white_figurines[index]);
    all.emplace_back(black_figurines[index]);
    if (fit != MoveFit::foreign_codes) return all;
    for (const Language language : {Language::german, Language::french}) {
        const std::string code = code_in(kind, language);
        const auto has_code = [&](const PlacedMan& placed) {
            return placed.man.belongs_to(side) &&
                   (code_in(placed.man.kind(), language_) == code ||
                    code_in(placed.man.kind(), Language::english) == code);
        };
        if (std::ranges::none_of(diagram_.men, has_code)) all.push_back(code);
    }
    return all;
}

bool WrittenTurn::fits_route(const Move& move, const PlayedMove& played, MoveFit fit) const {
    if (move.form != MoveForm::walk || played.to == no_square) return move.form == played.form;
    const std::string arrival = square_name(diagram_.board, played.to);
    if (move.route.size() < arrival.size()) return false;
    const std::string_view start(move.route.data(), move.route.size() - arrival.size());
    if (!same_letters(move.route.substr(start.size()), arrival, fit)) return false;

    const bool is_pawn = diagram_.piece_types.walk(played.man.kind()).is_pawn();
    if (start.empty()) return is_pawn && played.from != no_square && !played.captures();
    Texts movers = codes(played.man.kind(), played.side, fit);
    if (played.man.colour() == Colour::neutral) movers.push_back('n' + movers.front());
    if (played.man.is_royal()) movers.push_back('r' + movers.front());
    const Texts origins = origins_of(diagram_.board, played.from);
    const auto fits_start = [&](const std::string& text) {
        return std::ranges::any_of(arrival_signs, [&](std::string_view sign) {
            return same_letters(start, text + std::string(sign), fit);
        });
    };
    for (const std::string& origin : origins) {
        // Without a code it is a pawn, unless the whole square of departure is given.
        const bool needs_no_code = is_pawn || (!origin.empty() && origin == origins.front());
        if (needs_no_code && fits_start(origin)) return true;
        if (std::ranges::any_of(movers,
                                [&](const auto& code) { return fits_start(code + origin); })) {
            return true;
        }
    }
    return false;
}

bool WrittenTurn::fits_suffix(const Move& move, const PlayedMove& played, MoveFit fit) const {
    const std::string_view suffix = trimmed(move.suffix);
    if (suffix.empty() || Notation(diagram_, language_).move(played).ends_with(suffix)) return true;
    using Mark = tao::pegtl::seq<grammar::moves::EnPassant, tao::pegtl::eof>;
    if (played.en_passant) return grammar::parse_token<Mark>({suffix, {}});
    const Kind promoted = promotion_of(played);
    if (promoted == Kind::none) return false;
    return std::ranges::any_of(codes(promoted, played.side, fit), [&](const std::string& code) {
        const std::array forms{code, '=' + code, '/' + code, '(' + code + ')'};
        return std::ranges::any_of(forms, [&](const std::string& form) {
            return same_letters(suffix, form, MoveFit::any_case);
        });
    });
}

MoveFit WrittenTurn::fit(const PlayedTurn& turn) const {
    const Notation notation(diagram_, language_, !is_ascii(text_));
    if (notation.turn(turn) == text_) return MoveFit::as_printed;
    if (diagram_.board.style() == BoardStyle::shogi) {
        const bool fits = turn.size() == 1 && is_other_shogi_form(text_, turn[0], notation);
        return fits ? MoveFit::own_codes : MoveFit::other_turn;
    }
    if (diagram_.board.style() == BoardStyle::xiangqi && notation.turn(turn) == usual_wxf(text_))
        return MoveFit::own_codes;
    if (turn.size() == 1 && is_other_own_form(text_, turn[0])) return MoveFit::own_codes;
    const MoveFit parsed = fit_of_parts(turn);
    // The grammar does not know all that conditions add to a short move.
    const bool may_be_short = parsed > MoveFit::own_codes && turn.size() == 1 &&
                              turn[0].to != no_square &&
                              text_.find(notation.square(turn[0].to)) != std::string::npos;
    const bool is_short =
        may_be_short &&
        std::ranges::count(short_spellings(turn[0], notation, diagram_.board), text_) > 0;
    return is_short ? MoveFit::own_codes : parsed;
}

MoveFit WrittenTurn::fit_of_parts(const PlayedTurn& turn) const {
    if (turn.size() != moves_.size()) return MoveFit::other_length;
    MoveFit best = MoveFit::other_turn;
    for (const MoveFit fit :
         {MoveFit::own_codes, MoveFit::english_codes, MoveFit::foreign_codes, MoveFit::any_case}) {
        const auto has_route = [&](const Move& move, const PlayedMove& played) {
            return fits_route(move, played, fit);
        };
        const auto has_suffix = [&](const Move& move, const PlayedMove& played) {
            return fits_suffix(move, played, fit);
        };
        if (!std::ranges::equal(moves_, turn, has_route)) continue;
        if (std::ranges::equal(moves_, turn, has_suffix)) return fit;
        best = MoveFit::other_suffix;
    }
    return best;
}

/// Whether the text is a code and an origin, of which either may be missing.
bool WrittenTurn::is_mover(std::string_view text) const {
    const auto is_code = [&](std::string_view code) {
        if (code.empty() || std::ranges::count(white_figurines, code) > 0 ||
            std::ranges::count(black_figurines, code) > 0) {
            return true;
        }
        if (code.size() > 1 && (code[0] == 'n' || code[0] == 'r')) code.remove_prefix(1);
        // Nearly any two letters are some fairy man's code, so it must be one that is there.
        const auto is_such = [&](Language language) {
            const auto kind = diagram_.piece_types.find(code, language);
            const auto has_kind = [&](const PlacedMan& placed) {
                return placed.man.kind() == kind;
            };
            return kind && (*kind <= Kind::bishop || std::ranges::any_of(diagram_.men, has_kind));
        };
        return code == "N" || is_such(Language::english) || is_such(Language::german) ||
               is_such(Language::french);
    };
    constexpr std::size_t longest_code = 6;  // A neutral hunter: `nAB/CD`.
    for (std::size_t length = 0; length <= std::min(text.size(), longest_code); ++length) {
        if (is_code(text.substr(0, length)) && is_origin(diagram_.board, text.substr(length))) {
            return true;
        }
    }
    return false;
}

bool WrittenTurn::is_route(std::string_view route) const {
    constexpr std::size_t longest_square = 16;
    for (std::size_t length = 2; length <= std::min(route.size(), longest_square); ++length) {
        const std::string_view start = route.substr(0, route.size() - length);
        if (!find_square(diagram_.board, route.substr(start.size()))) continue;
        for (const std::string_view sign : arrival_signs) {
            if (start.ends_with(sign) && is_mover(start.substr(0, start.size() - sign.size()))) {
                return true;
            }
        }
    }
    return false;
}

bool WrittenTurn::is_well_formed() const {
    // Neither `B5b+`, whose sign would pass for a check, nor `h0g2`, whose ranks count from 0.
    const auto is_rank_zero = [](char file, char rank) { return is_letter(file) && rank == '0'; };
    const BoardStyle style = diagram_.board.style();
    if (style == BoardStyle::shogi && !is_digit(text_[0]) &&
        text_.find_first_of("-x*") == std::string::npos) {
        return false;
    }
    if (style == BoardStyle::xiangqi &&
        std::ranges::adjacent_find(text_, is_rank_zero) != text_.end())
        return false;
    // The grammar does not know the notations of all games.
    if (diagram_.piece_types.hides_catalogue()) return std::ranges::any_of(text_, is_digit);
    using Suffix = tao::pegtl::seq<grammar::moves::UsualSuffix, tao::pegtl::eof>;
    return !moves_.empty() && std::ranges::all_of(moves_, [&](const Move& move) {
        return (move.form != MoveForm::walk || is_route(move.route)) &&
               grammar::parse_token<Suffix>({move.suffix, {}});
    });
}

}  // namespace dawson
