#pragma once

#include <compare>
#include <cstddef>
#include <cstdint>
#include <map>
#include <vector>

#include "analysis/phases/solved_problem.hpp"

// Direct, self and reflex play as problemists compare it: the set play, each try and the solution
// are phases, and each phase pairs defences with their answers.

namespace dawson {

/// Names a turn across phases and lines: which man of the diagram goes where. What it captures, and
/// from where a man comes that has already moved, may differ.
struct TurnId {
    Square origin = no_square;
    Square to = no_square;
    Square last = no_square;  ///< Where the last move of the turn ends.
    Kind kind = Kind::none;
    Kind promotion = Kind::none;

    auto operator<=>(const TurnId&) const = default;
};

/// Where the man stood in the diagram that is on `square` after the first `turns` of the path.
Square origin_of(const PlayPath& path, std::size_t turns, Square square);

/// Of the path's turn with this index.
TurnId id_of(const PlayPath& path, std::size_t index);

/// A threat, a refutation or an answer to a defence.
struct PhaseTurn {
    TurnId id;
    PlayPath path;  ///< From the diagram to this turn.
};

struct Variation {
    PhaseTurn defence;
    std::vector<PhaseTurn> answers;  ///< Without minor duals.

    /// Null if there is a dual.
    [[nodiscard]] const PhaseTurn* only_answer() const {
        return answers.size() == 1 ? answers.data() : nullptr;
    }
    [[nodiscard]] bool allows(const TurnId& answer) const;
};

struct BattlePhase {
    enum class Type : std::uint8_t { set_play, attempt, solution };

    Type type = Type::solution;
    PhaseTurn first;  ///< The try or key. Set play has an empty path here.
    std::vector<PhaseTurn> threats;
    std::vector<Variation> variations;
    std::vector<PhaseTurn> refutations;
    std::map<TurnId, std::size_t> index_of_defence;

    /// Null if the phase has no such defence.
    [[nodiscard]] const Variation* variation_of(const TurnId& defence) const;
    /// The only answer to the defence, or null.
    [[nodiscard]] const PhaseTurn* answer_to(const TurnId& defence) const;
    /// The first variation that forces this answer, or null.
    [[nodiscard]] const Variation* forcing(const TurnId& answer) const;
    [[nodiscard]] bool threatens(const TurnId& attack) const;
    /// Each answer that some defence forces, once.
    [[nodiscard]] std::vector<const PhaseTurn*> forced_answers() const;
};

/// The defender's turns in the diagram to which the set play has no answer.
std::vector<SolutionNode> unprovided_turns(SolvedProblem& solved);

}  // namespace dawson
