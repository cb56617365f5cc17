#pragma once

#include <utility>
#include <vector>

#include "pieces/quirks.hpp"
#include "pieces/walk.hpp"

/// The words in which the catalogue spells out its men.
namespace dawson::gaits {

using Leaps = std::vector<Vector>;

/// A king's steps, in any number of dimensions.
inline Leaps every_way() { return {{1}, {1, 1}, {1, 1, 1}, {1, 1, 1, 1}}; }

inline Gait leap(const Leaps& leaps) { return {Manner::leap, leaps}; }

inline Gait ride(const Leaps& leaps, const Quirks& quirks = {}, int range = 0) {
    return {Manner::ride, leaps, Use::both, range, false, false, quirks};
}

inline Gait hop(const Leaps& leaps, const Quirks& quirks = {}, int range = 0) {
    return {Manner::hop, leaps, Use::both, range, false, false, quirks};
}

inline Gait lion(const Leaps& leaps, const Quirks& quirks = {}) {
    return {Manner::lion, leaps, Use::both, 0, false, false, quirks};
}

inline Gait only(Use use, Gait gait) {
    gait.use = use;
    return gait;
}

inline Gait to_move(Gait gait) { return only(Use::move, std::move(gait)); }

inline Gait to_take(Gait gait) { return only(Use::capture, std::move(gait)); }

/// Captures the first man within `run_up` steps, or any number for 0, and lands behind it.
inline Gait locust(const Leaps& leaps, int run_up = 0, Course course = Course::straight) {
    return to_take(hop(leaps, {.course = course, .feat = Feat::locust, .run_up = run_up},
                       run_up == 0 ? 0 : run_up + 1));
}

inline Gait on(Ground ground, Gait gait) {
    gait.quirks.ground = ground;
    return gait;
}

/// Takes the leaps as exact steps, as White sees them.
inline Gait ahead(Gait gait) {
    gait.oriented = true;
    return gait;
}

inline Gait as_pawn(Gait gait) {
    gait.pawnlike = true;
    return ahead(std::move(gait));
}

inline Gait pawn_step(const Leaps& steps) { return as_pawn({Manner::pawn_step, steps, Use::move}); }

inline Gait zigzag(const Leaps& leaps, const Vector& sway) {
    return ride(leaps, {.course = Course::zigzag, .sway = sway});
}

inline Gait relay(Feat feat, Gait leg) {
    leg.quirks.feat = feat;
    return leg;
}

inline Walk man(std::vector<Gait> all) { return {std::move(all)}; }

inline Walk king(std::vector<Gait> all) { return {std::move(all), Promotes::never, Role::king}; }

inline Walk pawn(std::vector<Gait> all, Power power = Power::none) {
    return {std::move(all), Promotes::at_far_end, Role::ordinary, power};
}

inline Walk bystander(std::vector<Gait> all, Power power = Power::none) {
    return {std::move(all), Promotes::never, Role::bystander, power};
}

inline Walk borrower(Power power) { return {{}, Promotes::never, Role::ordinary, power}; }

inline Walk chinese(const Leaps& leaps, const Quirks& quirks = {}) {
    return man({to_move(ride(leaps, quirks)), to_take(lion(leaps, quirks))});
}

}  // namespace dawson::gaits
