#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "notation/line_notation.hpp"
#include "solution/dice_odds.hpp"

namespace dawson {

/// Writes turns, trees and lines as the JSON of docs/schema.json.
class PlayJson {
public:
    /// The setting must outlive the writer.
    PlayJson(const Setting& setting, Language language) : notation_(setting, language) {}

    /// A turn with all the play after it.
    std::string tree(const SolutionNode& node);
    /// The same in pieces, for a tree that comes node by node.
    std::string enter(const SolutionNode& node);
    std::string leave();

    /// An element of `solutions`, `tries` or `set_play`.
    std::string play(const SolutionNode& first);
    /// What stands before and after the turns in such an element.
    [[nodiscard]] std::string play_start(const SolutionNode& first) const;
    static constexpr std::string_view play_end = "]}";

    /// A turn that is no part of a solution, and so has no role.
    [[nodiscard]] std::string legal_turn(const SolutionNode& node) const;

    [[nodiscard]] std::string odds(const Odds& odds) const;

private:
    LineNotation notation_;
    std::vector<bool> has_children_;  ///< Of each node that has been entered and not yet left.
};

}  // namespace dawson
