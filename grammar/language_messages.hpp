#pragma once

// What the user is told when a rule that must match does not.

#include <string_view>

#include "grammar/language.hpp"

namespace dawson::grammar {

// clang-format off
/// For the rules that read values. The others read keywords, and name the nearest one.
template <class Rule> inline constexpr std::string_view expected = {};
template <> inline constexpr std::string_view expected<SomeNumbers> = "a number";
template <> inline constexpr std::string_view expected<SomeSquares> = "a square";
template <> inline constexpr std::string_view expected<SquaresOfMan> = "a square";
template <> inline constexpr std::string_view expected<SomeCodes> = "the code of a man";
template <> inline constexpr std::string_view expected<SomeText> = "a value";
template <> inline constexpr std::string_view expected<ForsythText> = "a position";
template <> inline constexpr std::string_view expected<NewCode> = "a code of one or two letters";
template <> inline constexpr std::string_view expected<BetzaText> = "Betza's notation";
template <> inline constexpr std::string_view expected<Traditional> = "a stipulation such as '#2'";
template <> inline constexpr std::string_view expected<Structured> = "a stipulation such as 'white 3a[#]d'";
template <> inline constexpr std::string_view expected<Intentions> = "a number or a move";
template <> inline constexpr std::string_view expected<TurningText> = "an angle or two corners";

/// For the rules that read a list of keywords, when the list is empty.
template <class Rule> inline constexpr std::string_view listed = {};
template <> inline constexpr std::string_view listed<Men> = "a colour";
template <> inline constexpr std::string_view listed<MenInHand> = "a colour";
template <> inline constexpr std::string_view listed<Conditions> = "a condition";
template <> inline constexpr std::string_view listed<OptionList> = "an option";
template <> inline constexpr std::string_view listed<BoardWords> = "a size such as '10x8' or a shape";

/// For the rules that forbid a word.
template <class Rule> inline constexpr std::string_view forbidden = {};
template <> inline constexpr std::string_view forbidden<NoFenFields> =
    "Forsyth takes no side to move and reads N as a nightrider; did you mean 'FEN'?";
template <> inline constexpr std::string_view forbidden<NoLateCommand> =
    "this command must come before the first twin";
// clang-format on

template <class Rule>
struct Messages : peg::normal<Rule> {
    template <class Input>
    [[noreturn]] static void raise(Input& in, Scanner& scanner) {
        const Token word = word_ahead(in);
        if (!forbidden<Rule>.empty()) throw InputError(std::string(forbidden<Rule>), word.place);
        if (!expected<Rule>.empty()) throw scanner.missing(expected<Rule>, word);
        throw scanner.unknown(word, listed<Rule>);
    }
};

}  // namespace dawson::grammar
