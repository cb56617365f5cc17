#pragma once

#include <algorithm>
#include <cstdint>

#include "conditions/builder/rules_builder.hpp"
#include "conditions/common/suspension.hpp"

namespace dawson {

/// Whether a man of `side` attacks or guards the square.
inline bool is_guarded(GeneralGame& game, Square square, Side side) {
    return game.is_observed(square, side, Purpose::observer);
}

/// Whether `visit` says true for some other man of `side` that passes `is_wanted(man)` and observes
/// the square. Like `GeneralGame::is_observed`, it records only the men that are in range.
template <class Wanted, class Visit>
bool any_observer(GeneralGame& game, Square target, Side side, Purpose purpose,
                  const Wanted& is_wanted, const Visit& visit) {
    const Position& position = game.position();
    const Placement& placement = position.placement();
    const bool en_passant = target == position.unrecorded_en_passant().pawn;
    const SquareSet& men = en_passant ? position.men(side) : placement.men(side);
    const bool found = men.any_of([&](Square from) {
        const Man man = placement.at(from);
        return is_wanted(man) && from != target &&
               (en_passant || game.may_attack(man, side, from, target)) &&
               game.observes(from, side, target, purpose) && visit(from);
    });
    if (ReadSet* reads = position.recording()) {
        reads->cells.insert(target);
        if (!found) reads->add_unattacked(side, target);
    }
    return found;
}

template <class Visit>
bool any_observer(GeneralGame& game, Square target, Side side, Purpose purpose,
                  const Visit& visit) {
    return any_observer(
        game, target, side, purpose, [](Man) { return true; }, visit);
}

/// How many other men of `side` observe the square. It stops counting at `most`.
inline int count_observers(GeneralGame& game, Square target, Side side, Purpose purpose, int most) {
    int count = 0;
    any_observer(game, target, side, purpose, [&](Square) { return ++count == most; });
    return count;
}

/// Allows a capture or a check only if `test(game, mover, victim's square)`.
template <class Test>
void restrict_captures(RulesBuilder& builder, Test test) {
    builder.restrict(Purpose::observation, Purpose::move,
                     [test](GeneralGame& game, const Mover& mover, const Move& move) {
                         return !move.captures() || test(game, mover, move.victim);
                     });
}

/// The moves that a restriction looks at.
enum class Binds : std::uint8_t { captures, all_moves };

/// A restriction that depends on the attacks of other men, as all the other rules limit them.
/// `test(game, mover, move, purpose)` asks about them with that purpose, which is at most `most`;
/// the restriction itself is suspended meanwhile.
template <class Test>
void restrict_by_attacks(RulesBuilder& builder, Purpose first, Purpose most, Binds binds,
                         Test test) {
    const Suspension asking(builder);
    builder.restrict(
        first, Purpose::move, [=](GeneralGame& game, const Mover& mover, const Move& move) {
            if (binds == Binds::captures && !move.captures()) return true;
            const Hooks& hooks = game.rules().hooks;
            if (hooks.restrictions.size() == 1 && hooks.wrappers.empty())
                return test(game, mover, move, Purpose::geometry);
            // What the rules ask of a check does not hold for the capture of another man.
            const Purpose purpose = std::min(
                most, mover.purpose == Purpose::move ? Purpose::observation : mover.purpose);
            return asking.is_active(game) ||
                   asking.during(game, [&] { return test(game, mover, move, purpose); });
        });
}

}  // namespace dawson
