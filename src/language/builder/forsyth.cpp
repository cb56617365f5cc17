#include "language/builder/forsyth.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "pieces/definition/board_defaults.hpp"
#include "text/strings.hpp"

namespace dawson {
namespace {

/// Goes through the squares from the top left, checking that every slash ends a rank.
class RankWalker {
public:
    using ReadMan = FunctionRef<Man(std::size_t& at)>;

    /// Unless `is_strict`, slashes and the last empty squares may be left out.
    RankWalker(const Token& text, const Board& board, bool is_strict)
        : text_(text), board_(board), is_strict_(is_strict) {
        if (board.axes() > 2) {
            throw InputError("Forsyth and FEN are for two-dimensional boards", text.place);
        }
    }

    void walk(ReadMan read_man, NameResolver::Place place) {
        const std::string_view text = text_.text;
        for (std::size_t at = 0; at < text.size();) {
            if (text[at] == '/') {
                end_rank(at++);
            } else if (is_digit(text[at])) {
                const std::size_t end =
                    std::min(text.find_first_not_of("0123456789", at), text.size());
                pass(NameResolver::number(text_.part(at, end - at)));
                at = end;
            } else {
                const std::size_t start = at;
                const Man man = read_man(at);
                const Vector point{passed_ % board_.width(),
                                   board_.height() - 1 - passed_ / board_.width()};
                pass(1);
                place({board_.square_at(point), man}, text_.part(start, at - start));
            }
        }
        if (!is_strict_) return;
        if (rank_start_ < text.size()) end_rank(text.size());
        if (passed_ < area()) refuse_length("few");
    }

private:
    [[nodiscard]] int area() const { return board_.width() * board_.height(); }

    [[noreturn]] void refuse_length(std::string_view word) const {
        throw InputError(fmt::format("the position has too {} squares for {} ranks of {}", word,
                                     board_.height(), board_.width()),
                         text_.part(std::min(rank_start_, text_.text.size() - 1)).place);
    }

    void pass(int count) {
        if (count > area() - passed_) refuse_length("many");
        passed_ += count;
    }

    void end_rank(std::size_t at) {
        const int length = passed_ - passed_before_rank_;
        const bool fits = is_strict_ ? length == board_.width() : length % board_.width() == 0;
        if (!fits || length == 0) {
            const Token rank = text_.part(rank_start_, at - rank_start_);
            throw InputError(fmt::format("the rank {} has {} squares, not {}", in_quotes(rank.text),
                                         length, board_.width()),
                             rank.place);
        }
        rank_start_ = at + 1;
        passed_before_rank_ = passed_;
    }

    const Token& text_;
    const Board& board_;
    bool is_strict_;
    int passed_ = 0;
    int passed_before_rank_ = 0;
    std::size_t rank_start_ = 0;
};

Colour colour_by_case(char letter) { return is_lower(letter) ? Colour::black : Colour::white; }

Man forsyth_man(const Token& text, std::size_t& at, NameResolver& values) {
    const std::size_t start = at;
    const std::size_t sign = std::string_view("+-=").find(text.text[at]);
    if (sign != std::string_view::npos) ++at;
    const bool is_long = at < text.text.size() && text.text[at] == '.';
    if (is_long) ++at;
    if (at + (is_long ? 2 : 1) > text.text.size()) {
        throw InputError("the position ends in the middle of a man", text.part(start).place);
    }
    const Token code = text.characters(at, is_long ? 2 : 1);
    at += code.text.size();
    const Kind kind = values.kind(code);
    if (sign != std::string_view::npos) return {static_cast<Colour>(sign + 1), kind};
    if (!is_letter(code.text[0])) {
        throw InputError(
            "the man " + in_quotes(code.text) + " needs '+', '-' or '=' for its colour",
            code.place);
    }
    return {colour_by_case(code.text[0]), kind};
}

Man fen_man(const Token& text, std::size_t& at) {
    constexpr std::string_view letters = "kpqnrb";  // In the order of `Kind`.
    const Token letter = text.characters(at++, 1);
    const std::size_t index = letters.find(to_lower(letter.text[0]));
    if (index == std::string_view::npos) {
        throw InputError(
            "a FEN has no man " + in_quotes(letter.text) + "; for S and fairy men, use 'Forsyth'",
            letter.place);
    }
    const auto kind = static_cast<Kind>(static_cast<std::size_t>(Kind::king) + index);
    return {colour_by_case(letter.text[0]), kind};
}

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

void read_forsyth(const Token& text, NameResolver& values, NameResolver::Place place,
                  std::vector<InputError>& warnings) {
    std::optional<SourcePlace> nightrider;
    bool has_knight = false;
    RankWalker(text, values.board(), false)
        .walk([&](std::size_t& at) { return forsyth_man(text, at, values); },
              [&](const PlacedMan& placed, const Token& word) {
                  has_knight = has_knight || placed.man.kind() == Kind::knight;
                  if (!nightrider && (word.text == "N" || word.text == "n"))
                      nightrider = word.place;
                  place(placed, word);
              });
    if (nightrider && !has_knight) {
        warnings.emplace_back("in Forsyth, N is a nightrider; if it is a knight, use 'FEN'",
                              *nightrider);
    }
}

void read_fen(std::span<const Token> fields, NameResolver& values, NameResolver::Place place,
              Setting& setting) {
    RankWalker(fields[0], values.board(), true)
        .walk([&](std::size_t& at) { return fen_man(fields[0], at); }, place);
    if (fields.size() > 1) {
        setting.side_to_move = to_lower(fields[1].text[0]) == 'w' ? Side::white : Side::black;
    }
    if (fields.size() > 2) forbid_other_castlings(fields[2].text, setting);
    if (fields.size() > 3 && fields[3].text != "-") {
        setting.options.rights.en_passant = values.squares(fields.subspan(3, 1));
    }
}

}  // namespace dawson
