#pragma once

// Moves as people and programs write them: long or short, in letters or figurines.
//
// `MoveText` finds the moves in a solution and takes off their numbers and marks. `Turn` then
// splits one of them into its parts. Where a man's code ends and its square starts depends on the
// board, so that is left to notation/written_turn.

#include "grammar/common.hpp"
#include "grammar/solution_count.hpp"

namespace dawson::grammar::moves {

// clang-format off
/// A word in any letter case. It is read a letter at a time, so it never waits for another line.
template <char... Letters> struct Spelt : peg::seq<peg::istring<Letters>...> {};

struct Blank : peg::one<' ', '\t', '\n'> {};
struct Digits : peg::plus<peg::digit> {};
struct Dash : peg::sor<peg::one<'-'>, peg::utf8::range<U'‐', U'—'>, peg::utf8::one<U'−'>> {};
struct Dots : peg::plus<peg::sor<peg::one<'.'>, peg::utf8::one<U'…'>>> {};

struct AtInfinity : peg::seq<peg::one<'P'>, peg::one<'x', 'y'>> {};
struct Signed : peg::seq<peg::opt<peg::one<'-'>>, Digits> {};
struct Coordinates : peg::seq<peg::one<'('>, Signed, peg::one<':'>, Signed, peg::one<')'>> {};
struct Square : peg::sor<AtInfinity, Coordinates, peg::seq<peg::alpha, peg::list<Digits, peg::one<':'>>>> {};
struct Nought : peg::one<'0', 'O', 'o'> {};
struct ShortCastling : peg::seq<Nought, Dash, Nought> {};
struct LongCastling : peg::seq<ShortCastling, Dash, Nought> {};
struct SpeltPass : Spelt<'p', 'a', 's', 's'> {};
struct EnPassant : peg::seq<Spelt<'e'>, peg::opt<peg::one<'.'>>, Spelt<'p'>, peg::opt<peg::one<'.'>>> {};

// ---- One turn, without number and marks: `Sg5*f7`, `e8=Q`, `Rxa7[+bPa7]`, `e4,d4`.

struct SuffixStart : peg::sor<peg::eof, peg::one<'=', '[', '(', '/', ' ', ','>,
                              peg::seq<peg::not_at<peg::one<'-'>>, peg::until<peg::sor<peg::eof, peg::one<','>>, peg::not_range<'0', '9'>>>> {};
/// The man, where it comes from, and the square that it goes to.
struct Route : peg::until<peg::seq<Square, peg::at<SuffixStart>>, peg::not_one<','>> {};
struct Effect : peg::seq<peg::one<'['>, peg::until<peg::one<']'>, peg::not_one<'['>>> {};
/// A promotion, en passant, or what a condition adds.
struct Suffix : peg::star<peg::sor<Effect, peg::not_one<','>>> {};
struct Promotion : peg::seq<peg::opt<peg::one<'='>>, peg::sor<peg::rep_min_max<1, 3, peg::alpha>, peg::utf8::range<U'♔', U'♟'>>> {};
struct UsualSuffix : peg::seq<peg::opt<peg::sor<peg::seq<peg::opt<Blank>, EnPassant>, Promotion>>, peg::star<Effect>> {};
struct CastlesLong : LongCastling {};
struct CastlesShort : ShortCastling {};
struct Passes : SpeltPass {};
struct Turn : peg::seq<peg::list<peg::seq<peg::sor<CastlesLong, CastlesShort, Passes, Route>, Suffix>, peg::one<','>>, peg::eof> {};

// ---- A solution: `1.Ra6! (2.Qa7+) bxa6 {a comment} 2.b7#`.

struct Comment : peg::seq<peg::one<'{'>, peg::until<peg::one<'}'>, peg::not_one<'{', '\n'>>> {};
struct Parenthesis : peg::seq<peg::not_at<Coordinates>, peg::one<'('>, peg::until<peg::one<')'>, peg::not_one<'(', '\n'>>> {};
struct Aside : peg::sor<Comment, Parenthesis> {};

/// The promotion in `e8(Q)`, or the rook in `0-0(Ra1)`.
struct Enclosed : peg::seq<peg::one<'('>, peg::alpha, peg::rep_opt<7, peg::alnum>, peg::one<')'>> {};
struct Gap : peg::sor<Blank, peg::eof, peg::one<'{', '}', ')'>, peg::seq<peg::not_at<Enclosed>, peg::not_at<Coordinates>, peg::one<'('>>> {};
struct Punctuation : peg::one<',', ';', '.'> {};
struct WordEnd : peg::at<peg::opt<Punctuation>, Gap> {};

/// The signs of check, of the goals and of praise or blame, and the old German `:` of a capture.
struct Sign : peg::sor<peg::one<'+', '#', '=', '%', '!', '?', ':'>, peg::utf8::one<U'†', U'‡', U'≠', U'♯'>> {};
struct GoalWord : peg::sor<peg::one<'x', 'z'>, Spelt<'d', 'i', 'a'>> {};
/// No move has a `!` or `?` in it, so the next word may follow one without a blank.
struct Marks : peg::sor<peg::seq<peg::rep_opt<8, peg::sor<Sign, GoalWord>>, WordEnd>,
                        peg::seq<peg::rep_opt<2, peg::one<'+', '#'>>, peg::plus<peg::one<'!', '?'>>>> {};
/// Popeye puts a blank before the marks. `z` also abbreviates `ZeroPosition`, which goes on.
struct LoneGoal : peg::sor<peg::one<'x'>, Spelt<'d', 'i', 'a'>, Spelt<'c', '8', '1'>, Spelt<'a', '=', '>', 'b'>,
                           peg::seq<peg::sor<Spelt<'c', 't'>, Spelt<'<', '>'>>, peg::opt<peg::one<'r'>>>,
                           peg::seq<peg::one<'z'>, peg::not_at<peg::plus<peg::blank>, peg::alpha>>> {};
/// The marks in `Kxb3 x/Rxb3 x`, whose blank does not end the list of moves.
struct MarksBeforeSlash : peg::seq<peg::opt<Sign>, peg::rep_min_max<1, 2, peg::seq<peg::one<' '>, peg::sor<LoneGoal, peg::plus<Sign>>>>,
                                   peg::at<peg::one<'/'>>> {};

/// Squares by number, as in `32-28` and `28x19`. The results `1-0`, `0-1` and `1/2-1/2` are none.
struct SquareNumber : peg::seq<peg::range<'1', '9'>, peg::rep_opt<2, peg::digit>> {};
struct NumberedMove : peg::seq<SquareNumber, peg::plus<peg::one<'-', 'x'>, SquareNumber>, Marks> {};
/// The end of `Bx2b+` or `7g7f`, where a sign tells of promotion and not of check.
struct ReversedSquare : peg::seq<peg::range<'1', '9'>, peg::range<'a', 'i'>> {};
struct ReversedArrival : peg::seq<peg::sor<peg::one<'-', 'x', '*'>, ReversedSquare>, ReversedSquare,
                                  peg::not_at<peg::alnum>, peg::opt<peg::one<'+', '='>>> {};
/// `+R=4`
struct StepByFile : peg::seq<peg::one<'+', '-'>, peg::upper, peg::one<'+', '-', '='>, peg::digit> {};
struct MoveCharacter : peg::sor<AtInfinity, ReversedArrival, Enclosed, Coordinates, MarksBeforeSlash, peg::seq<peg::not_at<Marks>, peg::any>> {};
/// What tells a move from other words. A tilde stands for any square, as in `S~`.
struct MoveCore : peg::sor<Square, ShortCastling, peg::one<'~'>, ReversedArrival, StepByFile> {};
struct Move : peg::seq<peg::at<peg::sor<peg::seq<SpeltPass, Marks>, NumberedMove, peg::until<MoveCore, MoveCharacter>>>, peg::plus<MoveCharacter>> {};

struct MoveNumber : peg::seq<peg::rep_min_max<1, 4, peg::digit>, Dots> {};
struct Ellipsis : Dots {};
struct Branching : peg::seq<Digits, peg::plus<peg::one<'.'>, Digits>, peg::opt<Dots>, WordEnd> {};
struct Count : peg::seq<Digits, WordEnd> {};

struct LoneEnPassant : peg::seq<EnPassant, peg::at<Marks>> {};
struct LoneMarks : peg::seq<peg::sor<peg::at<Sign>, LoneGoal>, Marks> {};
/// The second word of `2 solutions`.
struct CountNoun : peg::seq<solution_count::Noun, WordEnd> {};
struct TryLabel : peg::seq<Spelt<'t', 'r', 'y'>, peg::opt<peg::one<':'>>, WordEnd> {};
template <class... Words> struct LabelOf : peg::seq<peg::sor<Words...>, peg::opt<peg::one<':'>>, WordEnd> {};
struct ThreatLabel : LabelOf<Spelt<'t', 'h', 'r', 'e', 'a', 't'>, Spelt<'d', 'r', 'o', 'h', 'u', 'n', 'g'>, Spelt<'d', 'r', 'o', 'h', 't'>,
                             Spelt<'m', 'e', 'n', 'a', 'c', 'e'>> {};
struct ZugzwangLabel : LabelOf<Spelt<'z', 'u', 'g', 'z', 'w', 'a', 'n', 'g'>, Spelt<'z', 'z'>, Spelt<'b', 'l', 'o', 'c', 'u', 's'>,
                               Spelt<'t', 'e', 'm', 'p', 'o'>, Spelt<'w', 'a', 'i', 't', 'i', 'n', 'g'>> {};
struct RefutationLabel : LabelOf<Spelt<'b', 'u', 't'>, Spelt<'a', 'b', 'e', 'r'>, Spelt<'m', 'a', 'i', 's'>> {};
struct Label : peg::sor<ThreatLabel, ZugzwangLabel, RefutationLabel> {};
struct Separator : peg::one<',', ';'> {};
struct FullStop : peg::seq<peg::one<'.'>, peg::at<Gap>> {};
/// The first word of `Key:1.Ra6!`.
struct Heading : peg::seq<peg::plus<peg::alpha>, peg::one<':'>, peg::at<MoveNumber>> {};
struct Prose : peg::sor<Heading, peg::seq<peg::any, peg::star<peg::not_at<Gap>, peg::any>>> {};
struct GameResult : peg::seq<peg::sor<Spelt<'1', '-', '0'>, Spelt<'0', '-', '1'>, peg::one<'*'>>, WordEnd> {};

struct MoveText : peg::star<peg::sor<Blank, Aside, GameResult, Separator, FullStop, Branching, MoveNumber, Ellipsis, Count, CountNoun,
                                     TryLabel, Label, LoneMarks, peg::seq<LoneEnPassant, Marks>,
                                     peg::seq<peg::not_at<Heading>, Move, Marks>, Prose>> {};

// ---- One word after `Intended`. No command of the input language looks like one.

struct IntendedStart : peg::sor<Aside, Dots, CountNoun, TryLabel, Label, LoneMarks, LoneEnPassant, peg::seq<SpeltPass, Marks>,
                                peg::until<peg::sor<peg::digit, Dash, peg::one<'*', '~'>, AtInfinity>, peg::not_at<Blank>, peg::any>> {};
struct IntendedWord : peg::seq<peg::at<IntendedStart>, peg::plus<peg::sor<Aside, peg::not_one<' ', '\t', '\n'>>>> {};
// clang-format on

}  // namespace dawson::grammar::moves
