#pragma once

// Betza's notation for a man: `mNcB`, `fsNN`, `(1,4)0`. It is a row of terms, each of which has
// modifiers, an atom and perhaps a range.

#include <string_view>

#include "grammar/common.hpp"

namespace dawson::grammar {
namespace betza {

// clang-format off
struct UnknownModifier : peg::lower {};
struct Modifiers : peg::star<peg::sor<peg::one<'m', 'c', 'p', 'g', 'n', 'q', 'f', 'b', 'l', 'r', 'v', 's', 'h'>, UnknownModifier>> {};

/// A leaper's letter is doubled to make a rider.
template <char... Letters> struct Leapers : peg::sor<peg::seq<peg::one<Letters>, peg::opt<peg::one<Letters>>>...> {};
struct NamedAtom : peg::sor<Leapers<'W', 'F', 'D', 'N', 'A', 'H', 'C', 'L', 'Z', 'J', 'G', 'K'>, peg::one<'R', 'B', 'Q'>> {};
struct Coordinate : peg::plus<peg::digit> {};
struct Leap : peg::if_must<Char<'('>, Coordinate, Char<','>, Coordinate,
                           peg::rep_opt<2, peg::if_must<Char<','>, Coordinate>>, Char<')'>> {};
struct Atom : peg::sor<NamedAtom, Leap> {};

struct Range : peg::plus<peg::digit> {};
struct Term : peg::seq<Modifiers, peg::must<Atom>, peg::opt<Range>> {};
struct Terms : peg::seq<Term, peg::until<peg::eof, Term>> {};

}  // namespace betza

template <> inline constexpr std::string_view expected<betza::Coordinate> = "a number";
template <> inline constexpr std::string_view expected<betza::Atom> = "one of W F D N A H C Z G K R B Q, or a leap such as (1,4),";
// clang-format on

}  // namespace dawson::grammar
