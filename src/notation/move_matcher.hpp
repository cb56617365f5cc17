#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "core/keyword.hpp"
#include "problem/setting.hpp"
#include "rules/rules.hpp"
#include "solution/tree.hpp"

namespace dawson {

/// How the user writes moves.
struct MoveNotation {
    Language language = Language::english;
    /// A turn as the solution prints it, effects included. May be empty.
    std::function<std::string(const PlayedTurn&)> in_full;
};

/// Who makes the first move of the actual play; in a duplex, of the first side's.
Side first_mover(const Setting& setting);

/// The legal first turns of a setting, to be found by the names that people give them.
class MoveMatcher {
public:
    /// The setting and the spelling must outlive this.
    MoveMatcher(const Setting& setting, const std::shared_ptr<const Rules>& rules,
                const MoveNotation& spelling);

    /// The turn that is written `Sb1*c3`, `Sxc3`, `Nbc3`, `b1c3`, `e8=Q`, `e8Q` or `O-O`, or
    /// nothing if there is none. Throws `InputError` if there are several.
    [[nodiscard]] std::optional<SolutionNode> find(const std::string& written) const;

private:
    const Diagram& diagram_;
    const MoveNotation& spelling_;
    std::vector<SolutionNode> turns_;
};

}  // namespace dawson
