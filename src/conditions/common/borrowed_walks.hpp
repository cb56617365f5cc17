#pragma once

#include <algorithm>
#include <cstddef>
#include <utility>

#include "conditions/builder/rules_builder.hpp"

namespace dawson {

/// Appends the moves that the man would have with another kind's walk.
void add_borrowed_moves(Kind kind, const Mover& mover, MoveList& moves, InnerMoveGen inner);

/// The kind that `Move::detail` holds, if it holds one; other rules keep higher numbers there.
Kind borrowed_kind(const GeneralGame& game, const Move& move);

/// Makes each man walk like the kind that `choose(game, mover)` names, which may be its own.
/// `scope` may bound the attacks that this gives.
template <class Choose>
void replace_walks(RulesBuilder& builder, const Choose& choose, WrapperScope scope = {}) {
    builder.add_wrapper(
        Layer::walk,
        [choose](GeneralGame& game, const Mover& mover, MoveList& moves, InnerMoveGen inner) {
            add_borrowed_moves(choose(game, mover), mover, moves, inner);
        },
        std::move(scope));
}

/// The man one step from where the mover sets out; no man if that is the mover itself.
Man neighbour_of(const GeneralGame& game, const Mover& mover, const Vector& step);

/// One rank forward for the side.
constexpr Vector forward_for(Side side) { return {0, side == Side::white ? 1 : -1}; }

/// The officer that starts the game on the square's file, of eight.
Kind officer_of_file(const Board& board, Square square);

/// Removes the moves from index `first` on that pass the test.
template <class Test>
void remove_moves(MoveList& moves, std::size_t first, Test test) {
    const auto begin = moves.begin() + static_cast<std::ptrdiff_t>(first);
    moves.erase(std::remove_if(begin, moves.end(), test), moves.end());
}

/// Finds the walks with which men attack a square, for a rule that lends those walks. An attacker's
/// own moves may depend on the same rule, so the rule must not ask again while `is_asking`.
class Attackers {
public:
    explicit Attackers(RulesBuilder& builder) : asking_(builder.add_registers()) {}

    [[nodiscard]] bool is_asking(const GeneralGame& game, const Mover& mover) const;

    /// Visits the walks with which the men of `side` attack `target`, some maybe twice. `asker` is
    /// the man whose moves are wanted.
    void for_each_walk(GeneralGame& game, const Mover& asker, Square target, Side side,
                       FunctionRef<void(Kind)> visit) const;

    /// The same for the one man whose prey is the target. The caller records that a man which comes
    /// into range of the target matters.
    void for_each_walk_of(GeneralGame& game, const Mover& attacker,
                          FunctionRef<void(Kind)> visit) const;

private:
    Register asking_;
};

/// The purpose with which to find the attacks on a man, while its own moves are generated.
constexpr Purpose purpose_of_attacks(const Mover& asker) {
    return std::min(asker.purpose, Purpose::observation);
}

}  // namespace dawson
