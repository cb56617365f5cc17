#pragma once

#include "rules/guarantees.hpp"

// What the usual sorts of effect leave true of the men. An entry adds one set with `with`.

namespace dawson {

inline constexpr Guarantees only_shifts_mover{Guarantee::keeps_bystanders, Guarantee::no_new_men,
                                              Guarantee::keeps_colours, Guarantee::keeps_kinds};
inline constexpr Guarantees leaves_men_alone = only_shifts_mover.with({Guarantee::plain_arrivals});
inline constexpr Guarantees only_recolours_mover =
    leaves_men_alone.without({Guarantee::keeps_colours});
/// It changes the mover into an orthodox kind, or one that is in play.
inline constexpr Guarantees only_transforms_mover =
    leaves_men_alone.without({Guarantee::keeps_kinds});
/// It changes the mover into kinds that the input names.
inline constexpr Guarantees only_replaces_mover =
    only_transforms_mover.without({Guarantee::plain_arrivals});
inline constexpr Guarantees only_adds_men = leaves_men_alone.without({Guarantee::no_new_men});

/// Adds what follows from the steps that a rule leaves as they are.
constexpr Guarantees with_consequences(Guarantees given) {
    using enum Guarantee;
    if (given.has_all({own_walks, no_special_moves}))
        given = given.with({takes_enemies, own_quiets});
    if (!given.has_all({no_effects, no_special_moves, plain_promotions})) return given;
    return given.with(given.has(own_walks) ? leaves_men_alone : only_shifts_mover);
}

}  // namespace dawson
