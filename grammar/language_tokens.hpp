#pragma once

// The single words of the input language. Keywords are matched at run time, through the `Scanner`,
// because there are hundreds in each of three languages and any unique start of one will do.
//
// The input arrives in whole lines, each with its line feed, so a word is never cut in two.

#include <algorithm>
#include <string_view>
#include <tao/pegtl.hpp>

#include "language/keywords/commands.hpp"
#include "language/reader/keyword_matcher.hpp"
#include "language/stipulation/read_stipulation.hpp"
#include "text/input_limits.hpp"

namespace dawson::grammar {

namespace peg = tao::pegtl;

// clang-format off
struct Blank : peg::one<' ', '\t', '\n'> {};
struct Separator : peg::one<' ', '\t', '\n', ',', ';'> {};
struct WordEnd : peg::at<Separator> {};
struct Gap : peg::star<Separator> {};

struct AnyWord : peg::plus<peg::not_one<' ', '\t', '\n', ',', ';'>> {};
/// A word that may have commas in it.
struct LongWord : peg::plus<peg::not_one<' ', '\t', '\n'>> {};
struct RestOfLine : peg::star<peg::not_one<'\n'>> {};

struct Digits : peg::plus<peg::digit> {};
struct Number : peg::seq<Digits, WordEnd> {};

struct AtInfinity : peg::seq<peg::one<'P', 'p'>, peg::one<'x', 'y', 'X', 'Y'>> {};
struct Rank : peg::list<Digits, peg::one<':'>> {};
struct NarrowSquare : peg::sor<peg::seq<peg::alpha, Rank>, AtInfinity> {};
struct AnySquare : peg::sor<peg::seq<peg::alpha, peg::opt<peg::alpha>, Rank>, AtInfinity> {};
/// `c4d5`, on a board of up to 26 files.
struct NarrowSquares : peg::seq<peg::plus<NarrowSquare>, WordEnd> {};
struct Squares : peg::seq<peg::plus<AnySquare>, WordEnd> {};

/// `Kc3`, `Pa2b2`, `G2a1`, `R/Bf5`. Where the code ends depends on the board.
template <int Most> struct RestOfCode : peg::sor<Squares, peg::seq<peg::sor<peg::alnum, peg::one<'/'>>, RestOfCode<Most - 1>>> {};
template <> struct RestOfCode<0> : Squares {};
struct CodeWithSquares : peg::seq<peg::alnum, RestOfCode<4>> {};

struct BoardSize : peg::seq<peg::sor<peg::seq<TAO_PEGTL_ISTRING("missoum"), Digits>,
                                     peg::list<Digits, peg::sor<peg::one<'x', 'X'>, TAO_PEGTL_STRING("×")>>>,
                            WordEnd> {};

struct SideField : peg::seq<peg::one<'w', 'b', 'W', 'B'>, WordEnd> {};
struct CastlingField : peg::seq<peg::sor<peg::one<'-'>, peg::plus<peg::one<'K', 'Q', 'k', 'q'>>>, WordEnd> {};
struct EnPassantField : peg::seq<peg::sor<peg::one<'-'>, AnySquare>, WordEnd> {};
// clang-format on

/// What has been read but not yet parsed: at least the rest of the line.
template <class Input>
std::string_view text_ahead(const Input& in) {
    return {in.current(), in.buffer_occupied()};
}

template <class Input>
Token word_ahead(const Input& in) {
    const std::string_view line = text_ahead(in);
    const auto ends = [](char c) {
        return c == ' ' || c == '\n' || c == '\t' || c == ',' || c == ';';
    };
    const std::size_t length = std::find_if(line.begin(), line.end(), ends) - line.begin();
    const auto& at = in.iterator();
    return {line.substr(0, length),
            {static_cast<int>(at.line), static_cast<int>(at.column), static_cast<int>(length)}};
}

/// A rule that takes as many bytes as `Test::length` says, and fails for 0.
template <class Test>
struct Measured {
    using rule_t = Measured;
    using subs_t = peg::empty_list;

    template <peg::apply_mode, peg::rewind_mode, template <class...> class,
              template <class...> class, class Input>
    static bool match(Input& in, Scanner& scanner) {
        if (in.empty()) return false;
        const Token word = word_ahead(in);
        if (word.text.empty()) return false;
        const std::size_t length = Test::length(scanner, word, text_ahead(in));
        in.bump_in_this_line(length);
        return length > 0;
    }
};

/// A rule that takes the next word if `Test::fits` it.
template <class Test>
struct Tested : Measured<Tested<Test>> {
    static std::size_t length(Scanner& scanner, const Token& word, std::string_view /*line*/) {
        return Test::fits(scanner, word) ? word.text.size() : 0;
    }
};

/// One of the named keywords of the topic or, if none is named, any.
template <Topic Table, auto... Names>
struct Keyword : Tested<Keyword<Table, Names...>> {
    static bool fits(Scanner& scanner, const Token& word) {
        // Shorter starts of an attribute are codes of men.
        if (Table == Topic::attribute && word.text.size() < 3) return false;
        const auto row = scanner.find(Table, word);
        return row && (sizeof...(Names) == 0 || ((*row == static_cast<std::size_t>(Names)) || ...));
    }
};

/// The same in text that is being skipped, where a short word proves nothing.
template <Topic Table, auto... Names>
struct Glimpse : Tested<Glimpse<Table, Names...>> {
    static bool fits(Scanner& scanner, const Token& word) {
        const auto row = scanner.glimpse(Table, word);
        return row && (sizeof...(Names) == 0 || ((*row == static_cast<std::size_t>(Names)) || ...));
    }
};

/// `BeginProblem` in any language.
struct Opening : Tested<Opening> {
    static bool fits(Scanner& scanner, const Token& word) { return scanner.opens_problem(word); }
};

struct Code : Tested<Code> {
    static bool fits(Scanner& scanner, const Token& word) { return scanner.is_code(word.text); }
};

/// Any word but a keyword.
struct FreeWord : Tested<FreeWord> {
    static bool fits(Scanner& scanner, const Token& word) { return !scanner.is_keyword(word); }
};

/// Stipulations have a grammar of their own, which says where they end.
template <StipulationStyle Style>
struct StipulationText : Measured<StipulationText<Style>> {
    static std::size_t length(Scanner& scanner, const Token& word, std::string_view line) {
        const bool is_missing = word.text.size() > 3 && (scanner.glimpse(Topic::command, word) ||
                                                         scanner.glimpse(Topic::frame, word));
        return is_missing ? 0 : stipulation_length(line.substr(0, max_stipulation_bytes), Style);
    }
};

/// Takes nothing, and succeeds if the last keyword is followed by values of one of these forms.
template <ArgumentKind... Forms>
struct Taking {
    using rule_t = Taking;
    using subs_t = peg::empty_list;

    template <peg::apply_mode, peg::rewind_mode, template <class...> class,
              template <class...> class, class Input>
    static bool match(Input& /*in*/, Scanner& scanner) {
        return ((scanner.takes() == Forms) || ...);
    }
};

}  // namespace dawson::grammar
