#pragma once

// The actions that build a stipulation's graph while its text is parsed.

#include <string>

#include "grammar/stipulation.hpp"
#include "language/stipulation/structured_builder.hpp"
#include "language/stipulation/traditional_builder.hpp"

namespace dawson::grammar::stipulation {

// clang-format off
template <class Rule> struct Actions : peg::nothing<Rule> {};

template <GoalType Type, class... Rules> struct Actions<Sign<Type, Rules...>> : Call<&GoalBuilder::set_goal, Type> {};
template <> struct Actions<AToB> : Call<&GoalBuilder::set_a_to_b> {};

template <> struct Actions<IntroMoves> : Call<&TraditionalBuilder::set_intro> {};
template <> struct Actions<Exact> : Call<&TraditionalBuilder::set_exact> {};
template <> struct Actions<Series> : Call<&TraditionalBuilder::set_series, SeriesType::plain> {};
template <> struct Actions<ParrySeries> : Call<&TraditionalBuilder::set_series, SeriesType::parry> {};
template <> struct Actions<HelpParrySeries> : Call<&TraditionalBuilder::set_series, SeriesType::help_parry> {};
template <> struct Actions<Prefixes> : Call<&TraditionalBuilder::check_prefixes> {};
template <Ending Type, class... Rules> struct Actions<EndingSign<Type, Rules...>> : Call<&TraditionalBuilder::set_ending, Type> {};
template <> struct Actions<ReciprocalGoal> : Call<&TraditionalBuilder::set_reciprocal_goal> {};
template <> struct Actions<MainGoal> : Call<&TraditionalBuilder::set_main_goal> {};
template <> struct Actions<Win> : Call<&TraditionalBuilder::set_win> {};
template <> struct Actions<Moves> : Call<&TraditionalBuilder::set_moves> {};
template <> struct Actions<HalfMove> : Call<&TraditionalBuilder::add_half_move> {};
template <> struct Actions<Length> : Call<&TraditionalBuilder::check_length> {};
template <> struct Actions<SetPlayMark> : Call<&TraditionalBuilder::add_set_play> {};
template <> struct Actions<TryMark> : Call<&TraditionalBuilder::add_try> {};

template <> struct Actions<StartingSide> : Call<&StructuredBuilder::set_first_side> {};
template <> struct Actions<OperandStart> : Call<&StructuredBuilder::open_operand> {};
template <> struct Actions<Operand> : Call<&StructuredBuilder::close_operand> {};
template <> struct Actions<GoalOperand> : Call<&StructuredBuilder::push_goal> {};
template <> struct Actions<Negation> : Call<&StructuredBuilder::negate> {};
template <> struct Actions<Conjunction> : Call<&StructuredBuilder::combine, NodeType::conjunction> {};
template <> struct Actions<Disjunction> : Call<&StructuredBuilder::combine, NodeType::disjunction> {};
template <> struct Actions<BranchStart> : Call<&StructuredBuilder::open_branch> {};
template <> struct Actions<EndsPlay> : Call<&StructuredBuilder::set_flag, &Branch::ends_play> {};
template <> struct Actions<Hidden> : Call<&StructuredBuilder::set_flag, &Branch::hidden> {};
template <> struct Actions<OtherSideStarts> : Call<&StructuredBuilder::set_flag, &Branch::other_side_starts> {};
template <> struct Actions<HalfMoves> : Call<&StructuredBuilder::add_length> {};
template <> struct Actions<LengthRange> : Call<&StructuredBuilder::check_length> {};
template <StepType Type, class Letter> struct Actions<StepLetter<Type, Letter>> : Call<&StructuredBuilder::add_step, Type> {};
template <> struct Actions<Parries> : Call<&StructuredBuilder::set_parries> {};
template <> struct Actions<EndFork> : Call<&StructuredBuilder::add_end> {};
template <> struct Actions<Constraint> : Call<&StructuredBuilder::add_constraint> {};
template <> struct Actions<SeriesSteps> : Call<&StructuredBuilder::make_series> {};
template <> struct Actions<BranchOfPlay> : Call<&StructuredBuilder::close_branch> {};
template <> struct Actions<Play> : Call<&StructuredBuilder::describe_play> {};
// clang-format on

template <class Rule>
struct Messages : peg::normal<Rule> {
    [[noreturn]] static void raise(const TokenInput& in, GoalBuilder& /*builder*/) {
        throw InputError("expected " + std::string(expected<Rule>), rest_of(in).place);
    }
};

}  // namespace dawson::grammar::stipulation
