#pragma once

#include <string>
#include <vector>

#include "core/input_error.hpp"
#include "formats/json/json_text.hpp"
#include "problem/problem.hpp"

// What all results have in common in the JSON of docs/schema.json: a line for each problem, with an
// object for each twin.

namespace dawson {

/// Where a problem stands in the input.
struct ProblemIndex {
    std::string file;
    int index = 0;
};

/// The members with which a problem's line starts; `problem` is null if it could not be read.
OrderedJson problem_head(const ProblemIndex& place, const Problem* problem);

/// The members with which a twin's object starts.
OrderedJson twin_head(const Twin& twin, bool is_complete, const std::vector<std::string>& keys);

/// Writes a problem's line, and leaves `twins` empty.
void write_problem_json(const OrderedJson& head, SpooledJsonArray& twins, TextOutput output);
void write_problem_json(const ProblemIndex& place, const Problem& problem, SpooledJsonArray& twins,
                        TextOutput output);

/// The line of a problem that is refused.
std::string refusal_json(const ProblemIndex& place, const Problem* problem,
                         const InputError& fault);

/// A twin that is refused, though others of its problem are not.
std::string refused_twin_json(const Twin& twin, const InputError& fault);

/// Adds a twin with its legal turns.
void add_moves_json(const Twin& twin, bool is_complete, SpooledJsonArray& turns,
                    SpooledJsonArray& twins);

}  // namespace dawson
