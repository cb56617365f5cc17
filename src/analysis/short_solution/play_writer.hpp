#pragma once

#include <memory>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "analysis/short_solution/position_notation.hpp"
#include "core/function_ref.hpp"
#include "notation/line_notation.hpp"
#include "solution/tree.hpp"

namespace dawson {

/// The play after a turn, in the parts that a layout may set apart.
struct Sequel {
    std::string opening;                  ///< `zz`, or the threat: `(2.Qa7#)`.
    std::vector<std::string> variations;  ///< `1...B~ 2.Rxa7#`
    std::string refutations;              ///< `1...a6!`
};

/// Writes a solution tree as running text. It plays the turns again, because short notation depends
/// on the other legal moves.
///
/// Where the attacker has a choice, the choices are named and the variation ends. Where a turn may
/// have several moves, there are too many turns to compare, and the notation is long.
class PlayWriter {
public:
    /// The setting must outlive the writer.
    PlayWriter(const Setting& setting, std::shared_ptr<const Rules> rules, Language language,
               MoveStyle style);

    /// Turns that follow one another from the diagram, without their play: `1.Ra6! bxa6`.
    [[nodiscard]] std::string line(std::span<const SolutionNode> turns) const;
    /// The play below the last of such turns. The number of a lone reply is left out if the text
    /// `follows_turn` at once.
    [[nodiscard]] Sequel sequel(std::span<const SolutionNode> turns, bool follows_turn) const;
    /// A first turn without its number and marks.
    [[nodiscard]] std::string first_turn(const SolutionNode& node) const;

    /// The parts on one line, after a blank unless they are empty.
    [[nodiscard]] std::string joined(const Sequel& play) const;

private:
    using Nodes = std::vector<const SolutionNode*>;
    /// Gets null where the notation is long.
    using VisitGame = FunctionRef<void(GeneralGame*)>;

    void after_turns(std::span<const SolutionNode> turns, VisitGame visit) const;
    [[nodiscard]] Sequel sequel_in(GeneralGame* game, const SolutionNode& node,
                                   bool follows_turn) const;
    [[nodiscard]] std::vector<std::string> alternatives(GeneralGame* game, const Nodes& turns,
                                                        const SolutionNode& parent) const;
    [[nodiscard]] std::string signs_after(const SolutionNode& node) const;

    const Setting& setting_;
    std::shared_ptr<const Rules> rules_;
    Language language_;
    MoveStyle style_;
    LineNotation long_notation_;
    Side first_mover_;
};

}  // namespace dawson
