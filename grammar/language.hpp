#pragma once

// The input language: Popeye's, with a few commands more.
//
// Each rule takes the gap after its last word, except those that end a problem: a problem is solved
// as soon as it is complete, without waiting for the next line. A keyword commits its rule, so no
// action is ever taken back.

#include "grammar/language_tokens.hpp"

namespace dawson::grammar {

// clang-format off
template <class Rule> struct Kept : peg::seq<Rule> {};
template <class Rule> struct Value : peg::seq<Kept<Rule>, Gap> {};
template <Topic Table, auto... Names> struct Head : peg::seq<Keyword<Table, Names...>, Gap> {};
template <auto... Names> struct Cmd : Head<Topic::command, Names...> {};
template <auto... Names> struct Change : Head<Topic::twin, Names...> {};

// Values. What is expected where one is missing stands in messages.hpp.
struct SomeNumbers : peg::plus<Value<Number>> {};
struct SomeSquares : peg::plus<Value<Squares>> {};
struct SomeCodes : peg::plus<Value<Code>> {};
struct SomeText : Value<peg::seq<peg::at<FreeWord>, AnyWord>> {};
struct SquaresOfMan : Value<NarrowSquares> {};

// Men: `White Kc3 Pa2b2 Black Royal G h8`.
struct Placement : peg::sor<Value<CodeWithSquares>, peg::if_must<Value<Code>, SquaresOfMan>> {};
struct Invisibles : peg::if_must<Head<Topic::colour, ColourWord::total_invisible>, SomeNumbers> {};
struct MenOfColour : peg::seq<Head<Topic::colour>, peg::star<Head<Topic::attribute>>, peg::star<Placement>> {};
struct Men : peg::plus<peg::sor<Invisibles, MenOfColour>> {};
struct MenInHand : peg::plus<Head<Topic::colour>, peg::star<Value<FreeWord>>> {};

struct ForsythText : Value<peg::seq<peg::at<FreeWord>, AnyWord>> {};
struct NoFenFields : peg::not_at<SideField> {};
struct FenFields : peg::opt<Value<SideField>,
                   peg::opt<Value<CastlingField>,
                   peg::opt<Value<EnPassantField>, peg::rep_opt<2, Value<Number>>>>> {};

// Conditions and options: the row of each says what follows it.
struct Values : peg::sor<
    peg::if_must<Taking<ArgumentKind::squares>, SomeSquares>,
    peg::if_must<Taking<ArgumentKind::kinds>, SomeCodes>,
    peg::seq<Taking<ArgumentKind::optional_kinds>, peg::opt<SomeCodes>>,
    peg::if_must<Taking<ArgumentKind::number>, SomeNumbers>,
    peg::seq<Taking<ArgumentKind::optional_number>, peg::opt<SomeNumbers>>,
    peg::if_must<Taking<ArgumentKind::man>, Men>,
    peg::if_must<Taking<ArgumentKind::reserve>, MenInHand>,
    peg::if_must<Taking<ArgumentKind::text>, SomeText>,
    peg::seq<Taking<ArgumentKind::texts>, peg::star<Value<FreeWord>>>,
    peg::success> {};

struct Variant : peg::seq<Head<Topic::variant>, Values> {};
struct Condition : peg::seq<Head<Topic::condition>, Values, peg::star<Variant>> {};
struct Conditions : peg::plus<peg::sor<Condition, Head<Topic::shape>>> {};
struct OptionList : peg::plus<Head<Topic::option>, Values> {};

struct BoardWords : peg::sor<peg::seq<Value<BoardSize>, peg::opt<Head<Topic::shape>>>,
                             peg::seq<Head<Topic::shape>, peg::opt<Value<BoardSize>>>> {};
struct NewCode : Value<peg::seq<peg::rep_min_max<1, 2, peg::alnum>, WordEnd>> {};
struct BetzaText : Value<peg::seq<peg::at<FreeWord>, LongWord>> {};

struct Traditional : Value<StipulationText<StipulationStyle::traditional>> {};
struct Structured : Value<StipulationText<StipulationStyle::structured>> {};

// `Intended 2`, `Intended 1.2.1.1`, `Intended 1.Ra5-a5! Try Ra5*a6?`
struct WithDigit : peg::seq<peg::at<peg::until<peg::digit, peg::not_at<Blank>, peg::any>>, LongWord> {};
struct WithDash : peg::seq<peg::at<peg::until<peg::one<'-', '*'>, peg::not_at<Blank>, peg::any>>, LongWord> {};
struct IntentionWord : peg::seq<peg::sor<TAO_PEGTL_ISTRING("try"), TAO_PEGTL_ISTRING("pass"),
                                         TAO_PEGTL_ISTRING("ep."), peg::plus<peg::one<'!', '?', '+', '#'>>>,
                                WordEnd> {};
struct Intentions : peg::plus<Value<peg::sor<WithDigit, WithDash, IntentionWord>>> {};
struct Intended : peg::if_must<Cmd<Command::intended>, Intentions> {};

template <template <Topic, auto...> class Match>
using TextKeyword = Match<Topic::command, Command::author, Command::origin, Command::award, Command::title,
                          Command::remark, Command::protocol, Command::latex, Command::latex_pieces>;
struct TextLine : peg::seq<TextKeyword<Keyword>, Value<RestOfLine>> {};

/// What holds for all twins, wherever it stands.
struct Anywhere : peg::sor<TextLine, peg::if_must<Cmd<Command::option>, OptionList>, Intended> {};

struct Statement : peg::sor<
    peg::if_must<Cmd<Command::pieces>, Men>,
    peg::if_must<Cmd<Command::stipulation>, Traditional>,
    peg::if_must<Cmd<Command::structured_stipulation>, Structured>,
    peg::if_must<Cmd<Command::forsyth>, ForsythText, NoFenFields>,
    peg::if_must<Cmd<Command::fen>, ForsythText, FenFields>,
    Cmd<Command::game_array>,
    peg::if_must<Cmd<Command::board>, BoardWords>,
    peg::if_must<Cmd<Command::define>, NewCode, BetzaText>,
    peg::if_must<Cmd<Command::condition>, Conditions>,
    peg::if_must<Cmd<Command::reserve>, MenInHand>,
    Anywhere> {};

struct TurningText : Value<peg::seq<peg::at<FreeWord>, AnyWord>> {};
struct TwinStatement : peg::sor<
    peg::if_must<Change<TwinType::move, TwinType::exchange, TwinType::remove, TwinType::shift>, SomeSquares>,
    peg::if_must<Change<TwinType::add>, Men>,
    peg::if_must<Change<TwinType::substitute>, SomeCodes>,
    peg::if_must<Change<TwinType::rotate, TwinType::mirror>, TurningText>,
    Change<TwinType::polish, TwinWord::continued>,
    peg::if_must<Change<TwinType::stipulation>, Traditional>,
    peg::if_must<Change<TwinWord::structured_stipulation>, Structured>,
    peg::if_must<Change<TwinType::conditions>, Conditions>,
    peg::if_must<Change<TwinType::board>, BoardWords>,
    Anywhere> {};
struct Twin : peg::seq<Cmd<Command::twin, Command::zero_position>, peg::star<TwinStatement>> {};
struct NoLateCommand : peg::not_at<Keyword<Topic::command>> {};

// A file: each of these is parsed by itself, so that a bad problem costs only itself.
struct Start : peg::seq<Gap, peg::star<Opening, Gap>> {};
struct Close : peg::sor<peg::eof, Keyword<Topic::frame, Frame::next, Frame::end>,
                        peg::at<Glimpse<Topic::frame, Frame::begin>>> {};
struct OneProblem : peg::seq<peg::star<Statement>, peg::star<Twin>, peg::must<NoLateCommand, Close>> {};

struct SkippedText : peg::seq<TextKeyword<Glimpse>, RestOfLine> {};
struct Skipped : peg::seq<peg::sor<Glimpse<Topic::colour>, SkippedText, AnyWord>, Gap> {};
struct AtFrame : peg::seq<peg::not_at<Glimpse<Topic::colour>>, peg::at<Glimpse<Topic::frame>>> {};
struct RestOfBadProblem : peg::seq<Gap, peg::until<peg::sor<peg::eof, AtFrame>, Skipped>, Close> {};

// After `EndProblem` comes free text, unless a line opens another problem, as when files are joined.
struct WholeOpening : peg::seq<peg::at<peg::rep<12, peg::not_at<Separator>, peg::any>>, Glimpse<Topic::frame, Frame::begin>> {};
struct ShortOpening : peg::seq<Glimpse<Topic::frame, Frame::begin>, peg::star<peg::blank>,
                               peg::sor<peg::one<'\n'>, Glimpse<Topic::command>>> {};
struct Reopening : peg::at<peg::sor<WholeOpening, ShortOpening>> {};
struct ParkedProblem : peg::at<Glimpse<Topic::command, Command::pieces, Command::forsyth, Command::fen>> {};
struct FreeLine : peg::seq<RestOfLine, Gap> {};
// clang-format on

}  // namespace dawson::grammar
