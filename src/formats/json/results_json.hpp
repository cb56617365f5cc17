#pragma once

#include <optional>
#include <string>
#include <vector>

#include "analysis/verdict/judgement.hpp"
#include "compose/model/composition.hpp"
#include "notation/line_notation.hpp"
#include "problem/problem.hpp"
#include "solution/odds.hpp"

// The JSON of docs/schema.json. Each function gives one value as text, so that only json.cpp
// needs the library, and a long solution costs no more memory than its text.

namespace dawson {

/// Where a problem stands in the input.
struct ProblemIndex {
    std::string file;
    int index = 0;
};

/// The line of a problem. `twins` come from the functions below.
std::string problem_json(const ProblemIndex& place, const Problem& problem,
                         const std::vector<std::string>& twins);

/// The line of a composed problem. `problem` is what `as_problem` made of it.
std::string composition_json(int index, const Problem& problem, const Composition& made,
                             const Composition* original);

/// The line of a problem that is refused; `problem` is null if it could not be read.
std::string refusal_json(const ProblemIndex& place, const Problem* problem,
                         const InputError& fault);

/// A twin that is refused, though others of its problem are not.
std::string refused_twin_json(const Twin& twin, const InputError& fault);

std::string judged_twin_json(const Twin& twin, Language language, const Judgement& judgement);

std::string moves_twin_json(const Twin& twin, Language language,
                            const std::vector<SolutionNode>& turns);

/// Keeps each first turn that solves, once.
class KeyList : public SolutionSink {
public:
    /// The diagram must outlive the list.
    KeyList(const Diagram& diagram, Language language) : notation_(diagram, language) {}

    void begin_phase(const PlayPhase& phase) override { phase_ = phase; }
    void take(SolutionNode play) override { note(play); }
    [[nodiscard]] const std::vector<std::string>& keys() const { return keys_; }
    void note(const SolutionNode& play);

protected:
    [[nodiscard]] const Notation& notation() const { return notation_; }
    [[nodiscard]] PhaseType phase() const { return phase_.type; }

private:
    Notation notation_;
    PlayPhase phase_;
    std::vector<std::string> keys_;
};

/// Collects the play of one twin.
class SolutionJson : public KeyList {
public:
    /// The twin must outlive the collector.
    SolutionJson(const Twin& twin, Language language)
        : KeyList(twin.setting.diagram, language), twin_(twin), lines_(twin.setting, language) {}

    void take(SolutionNode play) override;
    [[nodiscard]] bool takes_odds() const override { return true; }
    void take_odds(const Odds& odds) override;

    [[nodiscard]] std::string twin_json(const Outcome& outcome) const;

private:
    const Twin& twin_;
    LineNotation lines_;
    // The elements of arrays, with the commas between them.
    std::string solutions_;
    std::string tries_;
    std::string set_play_;
    std::string odds_;
};

}  // namespace dawson
