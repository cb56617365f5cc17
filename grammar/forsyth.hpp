#pragma once

// Popeye's Forsyth notation: `2K5/=p.ma-Q+.154/48`. Its codes are those of the input language, and
// slashes and the last empty squares may be left out.

#include "grammar/common.hpp"

namespace dawson::grammar::forsyth {

// clang-format off
struct Slash : peg::one<'/'> {};
struct EmptySquares : peg::plus<peg::digit> {};

struct ColourSign : peg::one<'+', '-', '='> {};
struct ShortCode : peg::utf8::not_one<'.'> {};
struct LongCode : peg::rep<2, peg::utf8::any> {};
struct OneMan : peg::seq<peg::opt<ColourSign>, peg::sor<ShortCode, peg::seq<peg::one<'.'>, LongCode>>> {};

struct Position : peg::star<peg::sor<Slash, EmptySquares, OneMan>> {};
// clang-format on

}  // namespace dawson::grammar::forsyth
