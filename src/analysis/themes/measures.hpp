#pragma once

#include "analysis/themes/solved_problem.hpp"

// Each is a `Theme::measure`, and has its rule at its definition.

namespace dawson::themes {

// keys.cpp
double null_move_key(SolvedProblem& solved);
double needs_board(SolvedProblem& solved);
double quiet_key(SolvedProblem& solved);
double sacrifice(SolvedProblem& solved);
double flight_giving_key(SolvedProblem& solved);
double zugzwang(SolvedProblem& solved);

// promotions.cpp
double underpromotion(SolvedProblem& solved);
double allumwandlung(SolvedProblem& solved);

// moves.cpp
double castling(SolvedProblem& solved);
double en_passant(SolvedProblem& solved);
double switchback(SolvedProblem& solved);
double star_flights(SolvedProblem& solved);

// interferences.cpp
double grimshaw(SolvedProblem& solved);
double novotny(SolvedProblem& solved);

// variety.cpp
double changed_mates(SolvedProblem& solved);
double variations(SolvedProblem& solved);

// mates.cpp
double model_mate(SolvedProblem& solved);
double ideal_mate(SolvedProblem& solved);

constexpr double measure_of(bool is_shown) { return is_shown ? 1 : 0; }

}  // namespace dawson::themes
