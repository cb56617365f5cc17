#pragma once

#include <string>

#include "problem/problem.hpp"

// Writes the input language, so that reading the text gives the problem back.

namespace dawson {

/// The commands of a setting, one a line, without `BeginProblem` and `EndProblem`. With
/// `names_starter`, a side to move is always written, and so holds under any stipulation.
std::string setting_commands(const Setting& setting, Language language = Language::english,
                             bool names_starter = false);

/// The same for a whole problem, with its credits, twins and intentions.
std::string problem_commands(const Problem& problem, Language language = Language::english);

/// Those commands between `BeginProblem` and `EndProblem`. Such texts may follow one another.
std::string input_text(const Problem& problem, Language language = Language::english);
std::string input_text(const Setting& setting, Language language = Language::english);

/// `1.2.1.1`
std::string joined_text(const std::vector<int>& numbers, char joint);

/// `White Kc3 Pa2b2 Black Kb1`, with `joint` before each new colour.
std::string men_text(const std::vector<PlacedMan>& men, const Diagram& diagram, Language language,
                     std::string_view joint = " ");

/// What follows `Stipulation` or `SStipulation`.
std::string stipulation_text(const Stipulation& stipulation, Language language);

/// `Circe Mirror`, `Hole c4 d5`
std::string condition_text(const ConditionUse& use, const Diagram& diagram, Language language);

/// Each option that is set, with its values: `Defence 1`.
std::vector<std::string> option_texts(const Options& options, const Board& board,
                                      Language language);

/// The options, with `HalfDuplex` standing in for a side to move that is not the usual one.
Options options_for_starter(const Setting& setting);

/// Whether the side to move is the usual one in some twins only, so that no option can stand for
/// it.
bool twins_differ_in_starter(const Problem& problem);

/// What follows `Twin`, with `Continued` if it applies.
std::string twin_commands(const Twin& twin, Language language);

}  // namespace dawson
