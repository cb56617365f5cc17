#pragma once

#include <string>

#include "notation/long_notation.hpp"
#include "problem/setting.hpp"
#include "solution/tree.hpp"

namespace dawson {

/// Writes the turns of a solution with their move numbers and their signs for check and goals.
class LineNotation {
public:
    /// The setting must outlive the notation.
    LineNotation(const Setting& setting, Language language)
        : stipulation_(setting.stipulation), moves_(setting.diagram, language) {}

    [[nodiscard]] const Notation& moves() const { return moves_; }

    /// What follows a turn that checks or reaches goals: `+`, `#`, `+ x`, `x #`, or nothing.
    [[nodiscard]] std::string sign(const SolutionNode& node) const;

    /// `1.Ra1-a6` or `1...b3-b2#`.
    [[nodiscard]] std::string numbered_turn(const SolutionNode& node) const;

    /// A key alone, or a line up to where it forks: `1.Kb1-a1 Rd2-b2 2.Ka1-b1 Qa3-a2#`.
    [[nodiscard]] std::string line(const SolutionNode& first) const;

    /// Whether the node stands for an unwritten key, as in post-key play.
    [[nodiscard]] bool is_unwritten_key(const SolutionNode& node) const;

private:
    [[nodiscard]] std::string next_turn(const SolutionNode& node) const;

    const Stipulation& stipulation_;
    Notation moves_;
};

}  // namespace dawson
