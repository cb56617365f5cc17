#pragma once

#include "analysis/phases/solved_problem.hpp"

// The `Theme::measure` of each theme. The comment at its definition states the theme.

namespace dawson::themes {

// key_themes.cpp
double null_move_key(SolvedProblem& solved);
double needs_board(SolvedProblem& solved);
double quiet_key(SolvedProblem& solved);
double sacrifice(SolvedProblem& solved);
double flight_giving_key(SolvedProblem& solved);
double zugzwang(SolvedProblem& solved);

// promotion_themes.cpp
double underpromotion(SolvedProblem& solved);
double allumwandlung(SolvedProblem& solved);

// move_themes.cpp
double castling(SolvedProblem& solved);
double en_passant(SolvedProblem& solved);
double switchback(SolvedProblem& solved);
double star_flights(SolvedProblem& solved);

// interference_themes.cpp
double grimshaw(SolvedProblem& solved);
double novotny(SolvedProblem& solved);

// variation_themes.cpp
double changed_mates(SolvedProblem& solved);
double variations(SolvedProblem& solved);

// mate_themes.cpp
double model_mate(SolvedProblem& solved);
double ideal_mate(SolvedProblem& solved);

constexpr double measure_of(bool is_shown) { return is_shown ? 1 : 0; }

}  // namespace dawson::themes
