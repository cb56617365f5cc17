#pragma once

// The lines by which the file formats are told apart.

#include "grammar/common.hpp"
#include "grammar/epd.hpp"
#include "grammar/pgn.hpp"

namespace dawson::grammar::signs {

// clang-format off
struct Blanks : peg::star<peg::blank> {};

struct Json : peg::seq<peg::sor<peg::seq<peg::one<'['>, Blanks, peg::sor<peg::one<'{', ']'>, peg::eof>>,
                                peg::seq<peg::one<'{'>, Blanks, peg::one<'"'>, peg::until<peg::one<'"'>>, Blanks, peg::one<':'>>>> {};
struct Pgn : peg::sor<pgn::TagStart, peg::one<'{'>> {};
struct Yaml : peg::seq<peg::sor<peg::three<'-'>, peg::seq<peg::plus<peg::sor<peg::lower, peg::one<'-'>>>, peg::one<':'>>>,
                       peg::sor<peg::blank, peg::eof>> {};
struct Latex : peg::sor<peg::seq<peg::one<'\\'>, peg::rep<3, peg::alpha>>, peg::until<TAO_PEGTL_STRING("\\begin{diagram}")>> {};

/// The command that gives an engine its position. `Position` also abbreviates a French command.
struct EnginePosition : peg::seq<TAO_PEGTL_ISTRING("position"), peg::plus<peg::blank>, peg::opt<peg::one<'s'>>, TAO_PEGTL_ISTRING("fen"), peg::blank> {};

struct Delimiter : peg::one<',', ';', '\t', '|'> {};
struct Padding : peg::star<peg::one<' ', '"'>> {};
struct Field : peg::seq<peg::star<peg::not_at<Delimiter>, peg::any>, Delimiter> {};
/// A row of names, one of which is `FEN`.
struct CsvHeader : peg::seq<peg::at<Field>, peg::not_at<peg::until<epd::Ranks, peg::sor<peg::plus<peg::alnum>, peg::any>>>,
                            peg::until<peg::seq<Padding, TAO_PEGTL_ISTRING("fen"), Padding, peg::sor<Delimiter, peg::eof>>, Field>> {};
/// An identifier, a FEN, and moves such as `h8g8 b3b8`.
struct FromTo : peg::seq<peg::rep<2, peg::range<'a', 'h'>, peg::range<'1', '8'>>, peg::opt<peg::lower>> {};
struct LichessRow : peg::seq<Field, Padding, peg::at<epd::Ranks>, Field, Padding, FromTo, peg::one<' '>, FromTo> {};
// clang-format on

}  // namespace dawson::grammar::signs
