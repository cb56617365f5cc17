#pragma once

#include <utility>
#include <vector>

#include "pieces/definition/modifiers.hpp"
#include "pieces/definition/walk.hpp"

/// Short builders of move components and walks, which keep the catalogue to a line or two a man.
namespace dawson::walk_builders {

using Leaps = std::vector<Vector>;

/// A king's steps, in any number of dimensions.
inline Leaps every_way() { return {{1}, {1, 1}, {1, 1, 1}, {1, 1, 1, 1}}; }

inline MoveComponent leap(const Leaps& leaps) { return {Movement::leap, leaps}; }

inline MoveComponent ride(const Leaps& leaps, const Modifiers& modifiers = {}, int range = 0) {
    return {Movement::ride, leaps, Modality::both, range, false, false, modifiers};
}

inline MoveComponent hop(const Leaps& leaps, const Modifiers& modifiers = {}, int range = 0) {
    return {Movement::hop, leaps, Modality::both, range, false, false, modifiers};
}

inline MoveComponent lion(const Leaps& leaps, const Modifiers& modifiers = {}) {
    return {Movement::lion, leaps, Modality::both, 0, false, false, modifiers};
}

inline MoveComponent only(Modality modality, MoveComponent component) {
    component.modality = modality;
    return component;
}

inline MoveComponent to_move(MoveComponent component) {
    return only(Modality::move, std::move(component));
}

inline MoveComponent to_take(MoveComponent component) {
    return only(Modality::capture, std::move(component));
}

/// Captures the first man within `max_steps_to_hurdle` steps, or any number for 0, and lands behind
/// it.
inline MoveComponent locust(const Leaps& leaps, int max_steps_to_hurdle = 0,
                            PathShape path_shape = PathShape::straight) {
    return to_take(hop(leaps,
                       {.path_shape = path_shape,
                        .special = SpecialMove::locust,
                        .max_steps_to_hurdle = max_steps_to_hurdle},
                       max_steps_to_hurdle == 0 ? 0 : max_steps_to_hurdle + 1));
}

inline MoveComponent on(Zone zone, MoveComponent component) {
    component.modifiers.zone = zone;
    return component;
}

/// Takes the leaps as White's exact steps, without their rotations and reflections.
inline MoveComponent ahead(MoveComponent component) {
    component.oriented = true;
    return component;
}

inline MoveComponent as_pawn(MoveComponent component) {
    component.pawnlike = true;
    return ahead(std::move(component));
}

inline MoveComponent pawn_step(const Leaps& steps) {
    return as_pawn({Movement::pawn_step, steps, Modality::move});
}

inline MoveComponent zigzag(const Leaps& leaps, const Vector& zigzag_sum) {
    return ride(leaps, {.path_shape = PathShape::zigzag, .zigzag_sum = zigzag_sum});
}

inline MoveComponent multi_leg(SpecialMove special, MoveComponent leg) {
    leg.modifiers.special = special;
    return leg;
}

inline Walk man(std::vector<MoveComponent> all) { return {std::move(all)}; }

inline Walk king(std::vector<MoveComponent> all) {
    return {std::move(all), Promotes::never, Role::king};
}

inline Walk pawn(std::vector<MoveComponent> all, Power power = Power::none) {
    return {std::move(all), Promotes::at_far_end, Role::ordinary, power};
}

inline Walk passive(std::vector<MoveComponent> all, Power power = Power::none) {
    return {std::move(all), Promotes::never, Role::passive, power};
}

inline Walk borrower(Power power) { return {{}, Promotes::never, Role::ordinary, power}; }

inline Walk chinese(const Leaps& leaps, const Modifiers& modifiers = {}) {
    return man({to_move(ride(leaps, modifiers)), to_take(lion(leaps, modifiers))});
}

}  // namespace dawson::walk_builders
