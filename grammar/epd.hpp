#pragma once

// A line with a FEN. After the FEN come EPD's operations or a spreadsheet's columns:
//
//     kbK5/pp6/1P6/8/8/8/8/R7 w - - bm Ra6; dm 2; id "Morphy";
//     1. kbK5/pp6/1P6/8/8/8/8/R7 w - - 0 1,#2

#include "grammar/common.hpp"
#include "grammar/fen.hpp"

namespace dawson::grammar::epd {

// clang-format off
struct Stop : peg::one<' ', '\t', ',', ';', '|', '"'> {};
struct FieldEnd : peg::at<peg::sor<Stop, peg::eof>> {};
struct Blanks : peg::plus<peg::blank> {};

// A word with three slashes, or with one and a side to move, is meant as a FEN even if it is faulty.
struct WordCharacter : peg::seq<peg::not_at<Stop>, peg::not_one<':'>> {};
struct Slashed : peg::sor<peg::rep<3, peg::until<peg::one<'/'>, WordCharacter>>,
                          peg::seq<peg::until<peg::one<'/'>, peg::alnum>, peg::star<WordCharacter>, Blanks, fen::Side, FieldEnd>> {};
struct Placement : peg::plus<peg::not_at<Stop>, peg::any> {};

/// Further on in a line, only the letters of men make a FEN.
struct Rank : peg::plus<peg::sor<peg::digit, peg::one<'K', 'Q', 'R', 'B', 'N', 'S', 'P', 'k', 'q', 'r', 'b', 'n', 's', 'p'>>> {};
struct Ranks : peg::seq<peg::rep<4, Rank, peg::one<'/'>>, Rank> {};
struct Label : peg::until<peg::seq<peg::sor<Stop, peg::one<':', '.', ')'>>, peg::at<Ranks>>> {};
struct Numbering : peg::seq<peg::plus<peg::digit>, peg::one<'.', ')'>> {};
struct Start : peg::seq<peg::star<peg::blank>, peg::sor<peg::seq<peg::not_at<Numbering>, peg::at<Slashed>>, Label>> {};

// The operations that Dawson knows. `c4` is also a move, so a comment needs its quotation mark.
struct Quoted : peg::seq<peg::one<'"'>, peg::until<peg::sor<peg::one<'"'>, peg::eof>>> {};
struct CommentCode : peg::seq<peg::one<'c'>, peg::digit> {};
struct NamedCode : peg::seq<peg::sor<TAO_PEGTL_ISTRING("bm"), TAO_PEGTL_ISTRING("dm"), TAO_PEGTL_ISTRING("id"), TAO_PEGTL_ISTRING("am"),
                                     TAO_PEGTL_ISTRING("pv"), TAO_PEGTL_ISTRING("pm"), TAO_PEGTL_ISTRING("ce"), TAO_PEGTL_ISTRING("acd"),
                                     TAO_PEGTL_ISTRING("acn"), TAO_PEGTL_ISTRING("acs"), TAO_PEGTL_ISTRING("hmvc"), TAO_PEGTL_ISTRING("fmvn"),
                                     TAO_PEGTL_ISTRING("variant")>, FieldEnd> {};
struct NextCode : peg::sor<NamedCode, peg::seq<CommentCode, Blanks, peg::one<'"'>>> {};
struct Opcode : peg::sor<NamedCode, peg::seq<CommentCode, FieldEnd>> {};
struct Operand : peg::sor<Quoted, peg::plus<peg::not_one<' ', '\t', ';'>>> {};
/// It ends at a semicolon or, where that is forgotten, at the next operation.
struct Operation : peg::seq<Opcode, peg::star<Blanks, peg::not_at<NextCode>, Operand>> {};

/// A field that is not what it should be must not pass for a column, since the later ones would be lost.
struct BadSide : peg::seq<peg::sor<peg::alpha, TAO_PEGTL_ISTRING("white"), TAO_PEGTL_ISTRING("black")>, FieldEnd> {};
struct BadCastling : peg::seq<peg::not_at<Opcode>, peg::rep_min_max<1, 4, peg::sor<peg::alpha, peg::one<'-'>>>, FieldEnd> {};
struct FieldGap : peg::plus<peg::one<' ', '\t', ',', ';'>> {};
template <class Field> struct Next : peg::seq<FieldGap, Field, FieldEnd> {};
struct PassedSquare : peg::seq<peg::not_at<NextCode>, fen::EnPassant> {};
struct Counters : peg::rep_opt<2, Blanks, fen::Counter, FieldEnd> {};
struct AfterSide : peg::sor<peg::seq<Next<fen::Castling>, peg::opt<Next<PassedSquare>>, Counters>,
                            peg::seq<Blanks, BadCastling>, Counters> {};
struct Fen : peg::seq<Placement, peg::sor<peg::seq<Next<fen::Side>, AfterSide>, peg::opt<Blanks, BadSide>>> {};

// Commas part the columns only if one follows the FEN; otherwise they are text, as in `h#2,5`.
template <class Joint> struct ColumnText : peg::plus<peg::not_at<Joint>, peg::not_at<peg::one<' '>, NextCode>, peg::sor<Quoted, peg::any>> {};
struct Semicolon : peg::one<';', '\t', '|'> {};
struct Comma : peg::sor<Semicolon, peg::one<','>> {};
template <class Joint> struct Columns : peg::star<peg::sor<Joint, peg::blank, Operation, ColumnText<Joint>>> {};
struct Rest : peg::seq<peg::opt<peg::one<'"'>>,
                       peg::if_then_else<peg::at<peg::star<peg::blank>, peg::one<','>>, Columns<Comma>, Columns<Semicolon>>> {};
struct Line : peg::seq<Start, Fen, Rest> {};

// The line of a game with nine ranks or ten, and men of its own.
struct GameRank : peg::plus<peg::sor<peg::alnum, peg::one<'+'>>> {};
struct GameRanks : peg::seq<GameRank, peg::rep_min_max<8, 9, peg::one<'/'>, GameRank>> {};
struct GameLabel : peg::until<peg::seq<Stop, peg::at<GameRanks>>> {};
struct GameStart : peg::seq<peg::star<peg::blank>, peg::sor<peg::at<GameRanks>, GameLabel>> {};
template <class... Fields> struct GameField : peg::seq<peg::plus<peg::one<' '>>, peg::sor<peg::seq<Fields, FieldEnd>...>> {};
/// Faulty hands must not pass for a column, since the position would be solved without them.
struct BadHands : peg::seq<peg::not_at<peg::sor<fen::Hands, fen::Counter>, FieldEnd>,
                           peg::plus<peg::sor<fen::Hands, peg::digit, peg::one<'K', 'k', '+'>>>, FieldEnd> {};
struct GameFen : peg::seq<Placement, peg::opt<GameField<fen::Side, peg::one<'r'>>, peg::opt<peg::plus<peg::one<' '>>, BadHands>,
                                              peg::rep_opt<4, GameField<fen::None, fen::Hands, fen::Counter>>>> {};
struct GameLine : peg::seq<GameStart, GameFen, Rest> {};
// clang-format on

}  // namespace dawson::grammar::epd
