#include "search/prefilter/safe_assumptions.hpp"

namespace dawson {

SafeAssumptions::SafeAssumptions(const Rules& rules) {
    using enum Guarantee;
    const Guarantees& given = rules.guarantees;
    // Without `own_walks`, `plain_quiets` says that only captures are changed, as when the captor
    // moves on. No capture is ruled out then.
    const bool has_plain_turns = (given.has(own_walks) || given.has(plain_quiets)) &&
                                 given.has_all({no_special_moves, single_moves});
    const bool has_plain_ends =
        given.has(plain_mates) && rules.flags.has_check && !rules.flags.royals_capturable &&
        !rules.promotion_squares[Side::white] && !rules.promotion_squares[Side::black];
    if (!has_plain_turns || !has_plain_ends || !given.has(own_attacks)) return;
    captures = given.has_all({own_walks, own_travel, fixed_material});
    quiet_checks = captures || given.has(plain_quiets);
    flights = quiet_checks && (given.has(free_kings) || given.has(plain_quiets));
    lone_captors = flights && !captures && given.has_all({no_effects, plain_promotions});
    spares = given.has_all({plain_quiets, free_choice}) && !rules.flags.must_capture;
}

}  // namespace dawson
