#pragma once

// The source of LaTeX's `diagram` package: the commands of one environment, its list of men, and
// the captions of its twins.

#include "grammar/common.hpp"

namespace dawson::grammar::latex {

// clang-format off
// ---- `\author{Morphy, Paul} \stip{\#2} % a comment`

struct Comment : peg::seq<peg::one<'%'>, peg::until<peg::eolf>> {};
struct Escaped : peg::seq<peg::one<'\\'>, peg::any> {};
struct Plain : peg::sor<Comment, Escaped, peg::not_one<'{', '}'>> {};
/// Text with balanced braces, up to a depth that keeps the recursion short.
template <int Depth> struct NestedBraces : peg::star<peg::sor<Plain, peg::seq<peg::one<'{'>, NestedBraces<Depth - 1>, peg::one<'}'>>>> {};
template <> struct NestedBraces<0> : peg::star<Plain> {};

struct Gap : peg::sor<peg::space, Comment> {};
struct Name : peg::plus<peg::alpha> {};
struct Argument : NestedBraces<8> {};
struct Optional : peg::seq<peg::one<'['>, peg::until<peg::one<']'>, peg::not_one<'[', '\n'>>> {};
struct Command : peg::seq<peg::one<'\\'>, Name, peg::opt<peg::one<'*', '+', '-'>>, peg::opt<Optional>,
                          peg::star<peg::star<Gap>, Whole<peg::seq<peg::one<'{'>, Argument, peg::one<'}'>>>>> {};
/// The argument of `\piecedefs`.
struct Definitions : peg::until<peg::eof, peg::sor<Gap, peg::one<';'>, peg::seq<peg::one<'{'>, Argument, peg::one<'}'>>>> {};
struct StrayBrace : peg::one<'{', '}'> {};
struct StrayText : peg::seq<peg::sor<Escaped, peg::any>, peg::star<peg::not_one<'\\', '{', '}', '%', '\n'>>> {};
struct Commands : peg::star<peg::sor<Gap, Command, StrayBrace, StrayText>> {};

// ---- `wKd3, sBa7b7, wDUa{10}, nTb2C`: a colour, a German letter, a rotation, and squares with a level.

struct Colour : peg::one<'w', 's', 'n'> {};
struct Figure : peg::seq<peg::upper, peg::opt<peg::one<'U', 'L', 'R'>>> {};
struct Cell : peg::seq<peg::lower, peg::sor<peg::digit, peg::seq<peg::one<'{'>, peg::plus<peg::digit>, peg::one<'}'>>>, peg::opt<peg::upper>> {};
struct ListGap : peg::sor<Gap, peg::one<','>> {};
struct Men : peg::seq<Colour, Figure, peg::plus<Cell>> {};
struct BadItem : peg::plus<peg::not_at<ListGap>, peg::any> {};
template <class Item> struct List : peg::star<peg::sor<ListGap, Whole<peg::seq<Item, peg::at<peg::sor<ListGap, peg::eof>>>>, BadItem>> {};

// ---- `b) wRa1-->a2  +c) -bPh7, +♙h6  d) h#3`, after TeX's commands have become text.

struct Blanks : peg::star<peg::blank> {};
struct TwinLabel : peg::seq<peg::opt<peg::one<'+'>>, peg::lower, peg::star<peg::digit>, peg::one<')'>> {};
struct Square : peg::seq<peg::lower, peg::list<peg::plus<peg::digit>, peg::one<':'>>> {};
struct Figurine : peg::utf8::range<U'♔', U'♟'> {};
struct Code : peg::sor<Figurine, peg::seq<peg::upper, peg::opt<peg::sor<peg::upper, peg::digit>>>, peg::seq<peg::digit, peg::digit>> {};
struct Prefix : peg::rep_opt<4, peg::lower> {};
struct Man : peg::seq<Prefix, Code, Blanks> {};
struct Placed : peg::seq<peg::opt<Whole<Man>>, Square> {};
struct Shaft : peg::plus<peg::one<'-', '='>> {};
struct Arrow : peg::seq<Blanks, peg::sor<peg::seq<Shaft, peg::one<'>'>>, peg::utf8::one<U'→', U'⇒'>>, Blanks> {};
struct TwoWayArrow : peg::seq<Blanks, peg::sor<peg::seq<peg::one<'<'>, Shaft, peg::one<'>'>>, peg::utf8::one<U'↔'>>, Blanks> {};

struct Mirror : peg::seq<TAO_PEGTL_ISTRING("mirror"), Blanks, Square, TwoWayArrow, Square> {};
struct Shift : peg::seq<TAO_PEGTL_ISTRING("shift"), Blanks, Square, Arrow, Square> {};
struct Exchange : peg::seq<Placed, TwoWayArrow, Placed> {};
struct Move : peg::seq<Placed, Arrow, Square> {};
struct Remove : peg::seq<peg::sor<peg::one<'-'>, peg::utf8::one<U'–', U'−'>>, Blanks, Placed> {};
struct Add : peg::seq<peg::opt<peg::one<'+'>, Blanks>, Man, Square> {};
struct Substitute : peg::seq<Code, Arrow, Code> {};
struct TwinWord : peg::plus<peg::not_one<' '>> {};
struct Twins : peg::star<peg::sor<peg::one<' ', ','>, TwinLabel, Whole<Mirror>, Whole<Shift>, Whole<Exchange>, Whole<Move>,
                                  Whole<Remove>, Whole<Add>, Whole<Substitute>, TwinWord>> {};
// clang-format on

}  // namespace dawson::grammar::latex
