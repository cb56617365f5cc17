#pragma once

// Both forms of stipulation, in either letter case. Signs from print have been replaced by their
// ASCII forms before the text gets here.

#include <string_view>

#include "grammar/common.hpp"
#include "grammar/solution_count.hpp"

namespace dawson::grammar {
namespace stipulation {

/// The square of a goal. In `zg74` only the board can tell where it ends and the length starts.
template <bool LengthFollows>
struct GoalSquare {
    using rule_t = GoalSquare;
    using subs_t = peg::empty_list;

    template <peg::apply_mode, peg::rewind_mode, template <class...> class,
              template <class...> class>
    static bool match(TokenInput& in, auto& builder) {
        in.bump_in_this_line(builder.read_square(rest_of(in), LengthFollows));
        return true;
    }
};

// clang-format off
template <char... Characters> using Text = peg::istring<Characters...>;
struct Blanks : peg::star<peg::blank> {};
struct Digits : peg::plus<peg::digit> {};
struct End : peg::eof {};

// Goals.
struct CounterMate : Text<'#', '#', '!'> {};
struct DoubleMate : Text<'#', '#'> {};
struct MateOrStalemate : Text<'#', '='> {};
struct Mate : Text<'#'> {};
struct DoubleStalemate : Text<'=', '='> {};
struct Stalemate : Text<'='> {};
struct AutoStalemate : Text<'!', '='> {};
struct AutoMate : Text<'!', '#'> {};
struct Check : Text<'+'> {};
struct Capture : Text<'x'> {};
struct WinPiece : Text<'%'> {};
template <bool LengthFollows> struct Target : peg::seq<Text<'z'>, GoalSquare<LengthFollows>> {};
template <bool LengthFollows> struct Kiss : peg::seq<Text<'k'>, GoalSquare<LengthFollows>> {};
struct Chess81 : Text<'c', '8', '1'> {};
struct Castling : Text<'0', '0'> {};
struct EnPassant : Text<'e', 'p'> {};
struct CircuitByRebirth : Text<'c', 't', 'r'> {};
struct Circuit : Text<'c', 't'> {};
struct ExchangeByRebirth : Text<'<', '>', 'r'> {};
struct Exchange : Text<'<', '>'> {};
struct AnyMove : Text<'~'> {};
struct ReachDiagram : Text<'d', 'i', 'a'> {};
/// A sign comes before those that it starts with.
template <bool LengthFollows> struct GoalSign : peg::sor<
    CounterMate, DoubleMate, MateOrStalemate, Mate, DoubleStalemate, Stalemate, AutoStalemate, AutoMate,
    Check, Capture, WinPiece, Target<LengthFollows>, Kiss<LengthFollows>, Chess81, Castling, EnPassant,
    CircuitByRebirth, Circuit, ExchangeByRebirth, Exchange, AnyMove, ReachDiagram> {};
struct AToB : Text<'a', '=', '>', 'b'> {};

// The traditional form: `#2`, `hs=3.5`, `2->ser-h#4`, `reci-h(=)#3`, `win 3`.
struct Arrow : Text<'-', '>'> {};
struct IntroMoves : Digits {};
struct Intro : peg::seq<peg::at<peg::digit, peg::until<Arrow>>, IntroMoves, peg::must<Arrow>> {};
struct Exact : Text<'e', 'x', 'a', 'c', 't', '-'> {};
struct Series : Text<'s', 'e', 'r', '-'> {};
struct ParrySeries : Text<'p', 's', 'e', 'r', '-'> {};
struct HelpParrySeries : Text<'p', 'h', 's', 'e', 'r', '-'> {};
struct Prefixes : peg::seq<peg::opt<Intro>, peg::opt<Exact>, peg::opt<peg::sor<ParrySeries, HelpParrySeries, Series>>> {};

struct ReciprocalGoal : GoalSign<false> {};
struct SemiReflex : peg::seq<Text<'s', 'e', 'm', 'i', '-'>, peg::opt<Char<'h'>>, peg::must<Char<'r'>>> {};
struct Reciprocal : peg::seq<Text<'r', 'e', 'c', 'i', '-'>, peg::must<Char<'h'>>, peg::opt_must<Char<'('>, ReciprocalGoal, Char<')'>>> {};
struct Self : peg::seq<peg::opt<Char<'h'>>, Char<'s'>> {};
struct Reflex : peg::seq<peg::opt<Char<'h'>>, Char<'r'>> {};
struct Help : Char<'h'> {};
struct EndingSigns : peg::sor<SemiReflex, Reciprocal, Self, Reflex, Help> {};
struct MainGoal : peg::sor<AToB, GoalSign<true>> {};

struct Moves : Digits {};
struct HalfMove : Text<'.', '5'> {};
struct Length : peg::seq<peg::must<Moves>, peg::opt<peg::sor<HalfMove, Text<'.', '0'>>>> {};
struct SetPlayMark : Char<'*'> {};
struct TryMark : Char<'v'> {};
struct LengthAndMarks : peg::seq<Length, peg::star<peg::sor<SetPlayMark, TryMark>>> {};

// A retractor: `-1w & #1`, `-1(w+b), then h#1`, `-3 & #1 Proca`.
using solution_count::Spelt;
struct RetractedMoves : Digits {};
struct RetractedHalfMove : Text<'.', '5'> {};
struct SideLetter : peg::one<'w', 'W', 'b', 'B', 's', 'S'> {};
struct RetractingSides : peg::sor<SideLetter, peg::if_must<Char<'('>, SideLetter, Char<'+'>, SideLetter, Char<')'>>> {};
struct Then : peg::sor<peg::one<'&'>, peg::seq<peg::opt<peg::one<','>>, Blanks,
                                               peg::sor<Spelt<'t', 'h', 'e', 'n'>, Spelt<'d', 'a', 'n', 'n'>>>> {};
struct Retractions : peg::seq<Char<'-'>, peg::must<RetractedMoves>, peg::opt<RetractedHalfMove>, Blanks,
                              peg::opt<RetractingSides>, Blanks, peg::must<Then>, Blanks> {};
struct Proca : Spelt<'p', 'r', 'o', 'c', 'a'> {};
struct Hoeg : peg::seq<Spelt<'h'>, peg::sor<Spelt<'o'>, peg::utf8::one<U'ø', U'Ø', U'ö'>>, Spelt<'e', 'g'>> {};
struct NoForwardDefence : peg::seq<Spelt<'n', 'o'>, Blanks, Spelt<'f', 'o', 'r', 'w', 'a', 'r', 'd'>, Blanks,
                                   Spelt<'d', 'e', 'f', 'e', 'n'>, peg::one<'c', 's', 'C', 'S'>, Spelt<'e'>> {};
struct Pause : peg::star<peg::sor<peg::blank, peg::one<','>>> {};
struct DefensiveType : peg::seq<Pause, peg::sor<Proca, Hoeg>,
                                peg::opt<Blanks, peg::opt<peg::one<'-'>>, Spelt<'r', 'e', 't', 'r', 'a', 'c', 't', 'o', 'r'>>,
                                peg::opt<Pause, NoForwardDefence>> {};

struct Win : Text<'w', 'i', 'n'> {};
struct WinStudy : peg::seq<peg::sor<peg::one<'+'>, peg::string<'W', 'i', 'n'>>, Blanks, peg::eof> {};
struct DrawStudy : peg::seq<peg::sor<peg::one<'='>, Text<'d', 'r', 'a', 'w'>>, Blanks, peg::eof> {};
struct ForwardPlay : peg::sor<WinStudy, DrawStudy,
                              peg::seq<Win, Blanks, peg::sor<peg::eof, LengthAndMarks>>,
                              peg::seq<Prefixes, peg::opt<EndingSigns>, peg::must<MainGoal>, Blanks, LengthAndMarks>> {};
struct Retractor : peg::seq<peg::at<Char<'-'>, peg::digit>, Retractions, ForwardPlay, peg::opt<DefensiveType>> {};
struct Traditional : peg::seq<peg::sor<Retractor, ForwardPlay>, Blanks, peg::must<End>> {};

// The structured form: `white 3a[1a[#]d]d{!1a[#]d}`. Operators have no precedence.
struct Expression;
struct Operand;
template <char Character> struct Symbol : peg::seq<Blanks, Char<Character>> {};
template <char Open, char Close> struct Enclosed : peg::seq<Symbol<Open>, Expression, Blanks, peg::must<Char<Close>>> {};

struct EndFork : Enclosed<'[', ']'> {};
struct Constraint : Enclosed<'{', '}'> {};
struct Forks : peg::star<peg::sor<EndFork, Constraint>> {};
struct Parries : peg::seq<Blanks, Text<'?', '+', '?'>> {};
template <char Letter> struct StepLetter : Char<Letter> {};
template <char Letter> struct FirstStep : peg::seq<StepLetter<Letter>, Forks> {};
template <char Letter> struct SecondStep : peg::seq<Blanks, peg::must<StepLetter<Letter>>, Forks> {};
struct SeriesSteps : FirstStep<'s'> {};
struct Steps : peg::sor<SeriesSteps,
                        peg::seq<FirstStep<'a'>, peg::opt<Parries>, SecondStep<'d'>>,
                        peg::seq<FirstStep<'d'>, SecondStep<'a'>>,
                        peg::seq<FirstStep<'h'>, peg::opt<Parries>, SecondStep<'h'>>> {};

struct BranchStart : peg::success {};
struct EndsPlay : Symbol<'>'> {};
struct Hidden : Symbol<'/'> {};
struct OtherSideStarts : Symbol<'-'> {};
struct HalfMoves : Digits {};
struct LengthRange : peg::seq<HalfMoves, peg::opt_must<Char<':'>, HalfMoves>> {};
struct BranchOfPlay : peg::seq<BranchStart, peg::opt<EndsPlay>, peg::opt<Hidden>, peg::opt<OtherSideStarts>,
                               Blanks, peg::must<LengthRange>, Blanks, peg::must<Steps>> {};

struct OperandStart : peg::success {};
struct Negation : peg::seq<Char<'!'>, Operand> {};
struct GoalOperand : peg::sor<AToB, GoalSign<false>> {};
struct Operand : peg::seq<OperandStart, Blanks, peg::sor<Negation, Enclosed<'(', ')'>, GoalOperand, BranchOfPlay>> {};
struct Conjunction : peg::seq<Symbol<'&'>, Operand> {};
struct Disjunction : peg::seq<Symbol<'|'>, Operand> {};
struct Expression : peg::seq<Operand, peg::star<peg::sor<Conjunction, Disjunction>>> {};

struct StartingSide : peg::star<peg::sor<peg::alpha, peg::utf8::one<U'ß'>>> {};
struct Play : peg::seq<Expression> {};
struct SideAndPlay : peg::seq<StartingSide, Play> {};
struct Structured : peg::seq<SideAndPlay, Blanks, peg::must<End>> {};

}  // namespace stipulation

template <char Letter> inline constexpr std::string_view expected<stipulation::StepLetter<Letter>> = expected<Char<Letter>>;
template <> inline constexpr std::string_view expected<stipulation::End> = "its end";
template <> inline constexpr std::string_view expected<stipulation::Arrow> = "'->'";
template <> inline constexpr std::string_view expected<stipulation::RetractedMoves> = "the number of moves";
template <> inline constexpr std::string_view expected<stipulation::SideLetter> = "w or b";
template <> inline constexpr std::string_view expected<stipulation::Then> = "'&' and the play forwards, as in -1w & #1";
template <> inline constexpr std::string_view expected<stipulation::ReciprocalGoal> = "a goal";
template <> inline constexpr std::string_view expected<stipulation::MainGoal> = "a goal, such as # or =";
template <> inline constexpr std::string_view expected<stipulation::Moves> = "the number of moves";
template <> inline constexpr std::string_view expected<stipulation::HalfMoves> = "the number of moves";
template <> inline constexpr std::string_view expected<stipulation::LengthRange> = "a goal or the length of a branch";
template <> inline constexpr std::string_view expected<stipulation::Steps> = "a, d, h or s";
// clang-format on

}  // namespace dawson::grammar
