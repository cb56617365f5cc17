#pragma once

// A stipulation in words, as headings give it: "mate in two", "Hilfsmatt in 3", "mat aidé en 2".
// The text has been put into lower case and stripped of accents.

#include "grammar/common.hpp"

namespace dawson::grammar::captions {

// clang-format off
struct Joint : peg::rep_opt<3, peg::one<' ', '-'>> {};
struct WordEnd : peg::not_at<peg::alpha> {};

struct Series : peg::sor<TAO_PEGTL_STRING("series"), TAO_PEGTL_STRING("serienzug"), TAO_PEGTL_STRING("serien")> {};
struct Help : peg::sor<TAO_PEGTL_STRING("help"), TAO_PEGTL_STRING("hilfs"), TAO_PEGTL_STRING("aide")> {};
struct Self : peg::sor<TAO_PEGTL_STRING("self"), TAO_PEGTL_STRING("sui"), TAO_PEGTL_STRING("selbst"), TAO_PEGTL_STRING("inverse")> {};
struct Reflex : peg::seq<TAO_PEGTL_STRING("reflex"), peg::opt<peg::one<'e'>>> {};
struct FrenchSeries : TAO_PEGTL_STRING("de serie") {};
struct Play : peg::sor<Series, FrenchSeries, Help, Self, Reflex> {};

struct Ending : peg::opt<peg::sor<peg::one<'t'>, peg::seq<peg::one<'e'>, peg::opt<peg::one<'s'>>>>> {};
struct Mate : peg::seq<peg::opt<peg::sor<TAO_PEGTL_STRING("check"), TAO_PEGTL_STRING("schach")>>, TAO_PEGTL_STRING("mat"), Ending> {};
struct Stalemate : peg::seq<peg::sor<TAO_PEGTL_STRING("stalemat"), TAO_PEGTL_STRING("pat")>, Ending> {};

/// A number in figures or a word, but no range such as "2-3" or "two or three".
struct Length : peg::sor<peg::seq<peg::plus<peg::digit>, peg::opt<peg::one<'.', ','>, peg::one<'5'>, peg::not_at<peg::digit>>>,
                         peg::plus<peg::alpha>> {};
struct AndMore : peg::seq<peg::one<' '>, peg::sor<TAO_PEGTL_STRING("and"), TAO_PEGTL_STRING("to"), TAO_PEGTL_STRING("und"), TAO_PEGTL_STRING("bis"), TAO_PEGTL_STRING("et")>,
                          peg::one<' '>, peg::digit> {};
struct NoRange : peg::not_at<peg::sor<AndMore, peg::seq<peg::one<'-', '/'>, peg::alnum>, peg::one<'+'>, TAO_PEGTL_STRING(" or "),
                                      TAO_PEGTL_STRING(" oder "), TAO_PEGTL_STRING(" ou ")>> {};
struct InMoves : peg::seq<Joint, peg::one<'i', 'e'>, peg::one<'n'>, Joint, peg::at<Length, NoRange>, Length> {};

/// French puts the kind of play after the goal.
struct Task : peg::seq<peg::rep_opt<3, Play, Joint>, peg::sor<Stalemate, Mate>, peg::rep_opt<2, Joint, Play>,
                       peg::sor<InMoves, WordEnd>> {};

/// "Two-mover", "Dreizüger".
struct MoverEnd : peg::sor<TAO_PEGTL_STRING("mover"), TAO_PEGTL_STRING("zueger")> {};
struct MoverLength : peg::plus<peg::not_at<MoverEnd>, peg::alnum> {};
struct Mover : peg::seq<MoverLength, Joint, MoverEnd> {};

/// "White to play and win", "Black draws", "Weiss zieht und haelt remis".
struct WhiteStudy : peg::sor<TAO_PEGTL_STRING("white"), TAO_PEGTL_STRING("weiss")> {};
struct BlackStudy : peg::sor<TAO_PEGTL_STRING("black"), TAO_PEGTL_STRING("schwarz")> {};
struct MovesAnd : peg::sor<TAO_PEGTL_STRING("to play and "), TAO_PEGTL_STRING("to move and "), TAO_PEGTL_STRING("plays and "),
                           TAO_PEGTL_STRING("zieht und "), TAO_PEGTL_STRING("to ")> {};
struct Wins : peg::sor<TAO_PEGTL_STRING("wins"), TAO_PEGTL_STRING("win"), TAO_PEGTL_STRING("gewinnt")> {};
struct Draws : peg::sor<TAO_PEGTL_STRING("draws"), TAO_PEGTL_STRING("draw"), TAO_PEGTL_STRING("haelt remis")> {};
/// The GBR code of the material, with the aim before it: `(+0300.10b6a1)`.
struct GbrCode : peg::at<peg::rep<4, peg::digit>, peg::one<'.'>, peg::digit> {};
struct GbrWin : peg::one<'+'> {};
struct GbrDraw : peg::one<'='> {};
struct StudyWord : peg::sor<TAO_PEGTL_STRING("study"), TAO_PEGTL_STRING("studies"), TAO_PEGTL_STRING("studie"), TAO_PEGTL_STRING("etude")> {};
/// A win that has a length, or wins only a man, is no study.
struct StudyEnd : peg::not_at<peg::star<peg::blank>, peg::alnum> {};
struct Study : peg::sor<Whole<peg::seq<peg::sor<WhiteStudy, BlackStudy>, peg::one<' '>, peg::opt<MovesAnd>, peg::sor<Wins, Draws>, StudyEnd>>,
                        Whole<peg::seq<peg::sor<GbrWin, GbrDraw>, GbrCode>>, Whole<peg::seq<StudyWord, WordEnd>>> {};

struct Caption : peg::star<peg::sor<Whole<Task>, Whole<Mover>, Study, peg::plus<peg::alnum>, peg::any>> {};
// clang-format on

}  // namespace dawson::grammar::captions
