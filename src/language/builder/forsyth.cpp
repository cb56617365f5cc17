#include "language/builder/forsyth.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <optional>
#include <utility>

#include "grammar/forsyth.hpp"

namespace dawson {
namespace {

/// Goes through the squares from the top left, and checks that every slash ends a rank.
class ForsythBuilder {
public:
    using PlaceMan = FunctionRef<void(const PlacedMan&, const Token&)>;

    ForsythBuilder(const Token& text, TokenValues& names, PlaceMan place)
        : text_(text), names_(names), board_(names.board()), place_(place) {}

    void skip_squares(const Token& count) { advance(TokenValues::number(count)); }

    void end_rank(const Token& slash) {
        const std::size_t end = slash.text.data() - text_.text.data();
        const int length = passed_ - std::exchange(passed_before_rank_, passed_);
        const Token rank = text_.part(rank_start_, end - rank_start_);
        rank_start_ = end + 1;
        if (length > 0 && length % board_.width() == 0) return;
        throw InputError(fmt::format("the rank {} has {} squares, not {}", in_quotes(rank.text),
                                     length, board_.width()),
                         rank.place);
    }

    void set_colour(const Token& sign) {
        colour_ = sign.text == "+"   ? Colour::white
                  : sign.text == "-" ? Colour::black
                                     : Colour::neutral;
    }

    void set_code(const Token& code) { code_ = code; }

    void add_man(const Token& word) {
        const Kind kind = names_.kind(code_);
        const Man man(colour_ == Colour::none ? colour_of_code() : colour_, kind);
        colour_ = Colour::none;
        has_knight_ = has_knight_ || kind == Kind::knight;
        if (!first_n_ && (word.text == "N" || word.text == "n")) first_n_ = word.place;
        const Vector point{passed_ % board_.width(),
                           board_.height() - 1 - passed_ / board_.width()};
        advance(1);
        place_({board_.square_at(point), man}, word);
    }

    /// An `N` in a position without knights is more likely a knight than a nightrider.
    [[nodiscard]] std::optional<SourcePlace> doubtful_nightrider() const {
        return has_knight_ ? std::nullopt : first_n_;
    }

private:
    [[nodiscard]] Colour colour_of_code() const {
        if (const auto figurine = figurine_man(code_.text)) return figurine->colour();
        if (is_letter(code_.text[0]))
            return is_lower(code_.text[0]) ? Colour::black : Colour::white;
        throw InputError(
            "the man " + in_quotes(code_.text) + " needs '+', '-' or '=' for its colour",
            code_.place);
    }

    void advance(int count) {
        if (count > board_.width() * board_.height() - passed_) {
            throw InputError(fmt::format("the position has too many squares for {} ranks of {}",
                                         board_.height(), board_.width()),
                             text_.part(std::min(rank_start_, text_.text.size() - 1)).place);
        }
        passed_ += count;
    }

    const Token& text_;
    TokenValues& names_;
    const Board& board_;
    PlaceMan place_;
    int passed_ = 0;
    int passed_before_rank_ = 0;
    std::size_t rank_start_ = 0;
    Colour colour_ = Colour::none;
    Token code_;
    std::optional<SourcePlace> first_n_;
    bool has_knight_ = false;
};

}  // namespace

namespace grammar::forsyth {

// clang-format off
template <class Rule> struct Actions : peg::nothing<Rule> {};
template <> struct Actions<Slash> : Call<&ForsythBuilder::end_rank> {};
template <> struct Actions<EmptySquares> : Call<&ForsythBuilder::skip_squares> {};
template <> struct Actions<ColourSign> : Call<&ForsythBuilder::set_colour> {};
template <> struct Actions<ShortCode> : Call<&ForsythBuilder::set_code> {};
template <> struct Actions<LongCode> : Call<&ForsythBuilder::set_code> {};
template <> struct Actions<OneMan> : Call<&ForsythBuilder::add_man> {};
// clang-format on

}  // namespace grammar::forsyth

void read_forsyth(const Token& text, TokenValues& names,
                  FunctionRef<void(const PlacedMan&, const Token&)> place,
                  std::vector<InputError>& warnings) {
    if (names.board().axes() > 2) {
        throw InputError("Forsyth and FEN are for two-dimensional boards", text.place);
    }
    ForsythBuilder builder(text, names, place);
    grammar::TokenInput in(text.text, text.place);
    grammar::peg::parse<grammar::forsyth::Position, grammar::forsyth::Actions>(in, builder);
    if (!in.empty()) {
        throw InputError("the position ends in the middle of a man", grammar::rest_of(in).place);
    }
    if (const auto nightrider = builder.doubtful_nightrider()) {
        warnings.emplace_back("in Forsyth, N is a nightrider; if it is a knight, use 'FEN'",
                              *nightrider);
    }
}

}  // namespace dawson
