#pragma once

#include "conditions/builder/rules_builder.hpp"

namespace dawson {

/// Lets a rule ask the game a question that would otherwise come back to the rule itself.
class Suspension {
public:
    explicit Suspension(RulesBuilder& builder) : flag_(builder.add_registers()) {}

    [[nodiscard]] bool is_active(const GeneralGame& game) const {
        return game.position().get(flag_) != 0;
    }

    /// The answer of `ask`, with the rule suspended. All changes of the position are then undone.
    template <class Ask>
    auto during(GeneralGame& game, const Ask& ask) const {
        const ScopedUndo undo_scope(game.position());
        game.position().set(flag_, 1);
        return ask();
    }

    /// Suspends the rule for the rest of the game. Only for an effect.
    void make_lasting(MoveContext& play) const { play.position.set(flag_, 1); }

private:
    Register flag_;
};

/// Judges the mate and the stalemate of `side` with the rule suspended.
inline void judge_mates_without(RulesBuilder& builder, const Suspension& rule, Side side) {
    const auto judge = [=](bool in_check) {
        return [=](GeneralGame& game, bool plain) {
            if (game.turn() != side) return plain;
            return game.in_check(side) == in_check &&
                   rule.during(game, [&] { return !game.has_move(); });
        };
    };
    // The other rules refine this answer.
    Hooks& hooks = builder.hooks();
    hooks.mates.emplace(hooks.mates.begin(), judge(true));
    hooks.stalemates.emplace(hooks.stalemates.begin(), judge(false));
    builder.withdraw({Guarantee::plain_mates});
}

}  // namespace dawson
