#pragma once

#include <cstddef>
#include <memory>
#include <optional>

#include "rules/general_game.hpp"

namespace dawson {

/// Answers whether one side mates by checks alone, in a position of the general game. Either side
/// may be to move, but the defender only in check. Lengths are the turns that the attacker has
/// still to play. Each question may throw `Stopped`.
class MateOracle {
public:
    struct Task {
        Side attacker = Side::white;
        /// Whether a futile interposition adds nothing to the length; see `CheckSearch`.
        bool has_free_interpositions = false;
        /// Whether to try every line on the general game, with no table and no shortcut.
        bool is_reference = false;
        std::size_t most_bytes = 0;
        /// Whether attacks need not check. Only `make_guided_proof` can then answer.
        bool has_quiet_moves = false;
        bool stalemate_wins = false;
    };
    struct Attack {
        Square from;
        Square to;
        int length;        ///< Its own turn included.
        bool is_repeated;  ///< Whether an earlier one has led to the same position.
    };

    MateOracle() = default;
    MateOracle(const MateOracle&) = delete;
    MateOracle& operator=(const MateOracle&) = delete;
    virtual ~MateOracle() = default;

    /// If it mates within so many turns, a length that is enough.
    virtual std::optional<int> solve(GeneralGame& game, int turns) = 0;
    /// Like `solve`, but it may give nothing where that would take a search. After `solve` has
    /// found a mate for the attacker to move, this knows one of its first moves.
    virtual std::optional<int> known(GeneralGame& game, int turns) = 0;
    /// With quiet moves: the attack that a printed proof is to show next. The attacker must be to
    /// move, and win within so many turns.
    virtual std::optional<Attack> next_attack(GeneralGame& /*game*/, int /*turns*/) { return {}; }
    /// Whether the defender's drops on the square, of which there is one, are futile at this
    /// length.
    virtual bool is_futile(GeneralGame& game, Square square, int turns) = 0;
    /// Play that comes to this position is to fail. It must precede all questions.
    virtual void exclude(GeneralGame& game) = 0;
};

/// The rules must have `Rules::mailbox`. They and the counter must outlive the oracle.
std::unique_ptr<MateOracle> make_mate_oracle(const Rules& rules, NodeCounter& counter,
                                             const MateOracle::Task& task);

}  // namespace dawson
