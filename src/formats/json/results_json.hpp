#pragma once

#include <string>

#include "core/input_error.hpp"
#include "formats/json/json_text.hpp"
#include "notation/distinct_keys.hpp"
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

/// The `keys` of a twin.
class KeysJson {
public:
    /// The twin must outlive this.
    KeysJson(const Twin& twin, Language language) : keys_(twin.setting.diagram, language) {}

    /// Takes any part of the actual play.
    void add(const SolutionNode& play);

    SpooledJsonArray texts;

private:
    DistinctKeys keys_;
};

/// Starts the object of a twin, up to and including its keys, and leaves it unclosed.
void open_twin_json(const Twin& twin, bool is_complete, SpooledJsonArray& keys,
                    SpooledJsonArray& twins);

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
