#include "search/and_or/general_defence_score.hpp"

#include <algorithm>
#include <array>

namespace dawson {
namespace {

/// The value of the side's men, roughly in pawns.
int material(const Placement& placement, Side side) {
    // In the order of `Kind`; the last stands for all fairy men.
    constexpr std::array values{0, 0, 0, 1, 8, 3, 5, 3, 4};
    int total = 0;
    placement.men(side).for_each([&](Square square) {
        const auto kind = static_cast<std::size_t>(placement.at(square).kind());
        total += values[std::min(kind, values.size() - 1)];
    });
    return total;
}

/// What the side's men attack if only the `blockers` stop a rider.
SquareMask guarded_squares(const GeneralGame& game, Side side, const SquareMask& blockers) {
    const Placement& placement = game.position().placement();
    SquareMask guarded;
    placement.men(side).for_each([&](Square from) {
        const Man man = placement.at(from);
        const ManTraits& traits = game.traits().of(man, side);
        if (traits.attacks_by_leaps) {
            guarded |= game.move_tables().attack_masks(man.kind(), side).attacks[from];
            return;
        }
        for (const Ray& ray : game.move_tables().rays(man.kind(), side, from).rays) {
            if (ray.modality == Modality::move) continue;
            for (const Square square : ray.line()) {
                guarded.insert(square);
                if (ray.movement == Movement::ride && blockers.contains(square)) break;
            }
        }
    });
    return guarded;
}

}  // namespace

int defence_score(GeneralGame& game) {
    const Placement& placement = game.position().placement();
    const Side attacker = game.turn();
    const Side defender = opponent(attacker);
    const int check = game.in_check(attacker) ? 190 : 0;
    const int force = 3 * material(placement, defender) - 12 * material(placement, attacker);
    const Square king = placement.royals(defender).front();
    if (king == no_square || !game.move_tables().has_attack_masks()) {
        return check + force - (check != 0 ? 0 : 4 * static_cast<int>(game.candidates().size()));
    }
    SquareMask blockers = placement.occupied().mask();
    blockers.erase(king);
    const SquareMask guarded = guarded_squares(game, attacker, blockers);
    const SquareMask open = ~guarded & (~blockers | placement.men(attacker).mask());
    const auto& steps =
        game.move_tables().attack_masks(placement.at(king).kind(), defender).attacks;
    const SquareMask flights = steps[king] & open;
    SquareMask room;
    flights.for_each([&](Square flight) { room |= steps[flight]; });
    const int freedom = (flights.empty() ? 0 : 8) + 10 * flights.size() + 2 * (room & open).size();
    return freedom + force - 4 * guarded.size() + check;
}

}  // namespace dawson
