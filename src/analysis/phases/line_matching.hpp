#pragma once

#include <cstdint>
#include <map>
#include <vector>

#include "analysis/phases/battle_phase.hpp"
#include "analysis/phases/forced_line.hpp"

// How two lines answer each other, as the solutions or twins of a helpmate should.

namespace dawson {

/// What a man does for a mate. One that does several things has the last of them.
enum class MateFunction : std::uint8_t { guards, blocks, is_pinned, pins, checks, is_captured };

/// What is compared of a line. It does not point into the solution, so it can outlive it.
struct LineSummary {
    std::vector<TurnId> turns;
    std::vector<Motives> motives;
    std::vector<Vector> steps;  ///< From the start to the end of each turn's first move.
    std::map<Square, MateFunction> functions;  ///< By the man's square in the diagram.
};

LineSummary summary_of(const ForcedLine& line, const Board& board);

/// Of the first lines of the problem: enough for a judge, and few enough to compare every two.
std::vector<LineSummary> line_summaries(SolvedProblem& solved);

/// How many turns of one line the other has too.
int repeated_turns(const LineSummary& one, const LineSummary& other);

/// Whether one line is the other, shifted, turned or mirrored.
bool are_congruent(const LineSummary& one, const LineSummary& other);

/// From 0 to 1: the share of the turns that are different moves with the same motives. It is less
/// if under half of them have a motive beyond being a move of the king, and 0 if the lines are
/// congruent.
double match_of(const LineSummary& one, const LineSummary& other);

/// In how many of the two lines a man is captured that mates in the other.
int mating_men_captured(const LineSummary& one, const LineSummary& other);

/// Whether two men each do in one line what the other does in the other.
bool exchange_functions(const LineSummary& one, const LineSummary& other);

/// The rotations and reflections of a step in the plane. The first of the eight changes nothing.
Vector plane_image(Vector step, int symmetry);

}  // namespace dawson
