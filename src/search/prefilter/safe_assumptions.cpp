#include "search/prefilter/safe_assumptions.hpp"

#include <algorithm>

namespace dawson {

SafeAssumptions::SafeAssumptions(const Rules& rules) {
    const Hooks& hooks = rules.hooks;
    const auto has = [&](Guarantee one) { return rules.guarantees.has(one); };
    // A capture may be carried on, as in Take&Make: none is trusted then.
    const auto ends_captures = [&](const Hooks::Rewrite& rewrite) {
        return rewrite.layer == Layer::afterwards && has(Guarantee::plain_quiets) &&
               !has(Guarantee::own_travel);
    };
    const bool has_plain_turns =
        std::all_of(hooks.rewrites.begin(), hooks.rewrites.end(), ends_captures) &&
        hooks.special_moves.empty() && hooks.turn_goes_on.empty() && !hooks.whole_turns;
    const bool has_plain_ends = hooks.checks.empty() && hooks.mates.empty() &&
                                rules.flags.has_check && !rules.flags.royals_capturable &&
                                !rules.promotion_squares[Side::white] &&
                                !rules.promotion_squares[Side::black];
    if (!has_plain_turns || !has_plain_ends || !has(Guarantee::own_attacks)) return;
    captures = has(Guarantee::own_travel) && has(Guarantee::fixed_material);
    quiet_checks = captures || has(Guarantee::plain_quiets);
    flights = quiet_checks && (has(Guarantee::free_kings) || has(Guarantee::plain_quiets));
    lone_captors = flights && !captures && hooks.effects.empty() && hooks.promotions.empty();
    spares = has(Guarantee::plain_quiets) && hooks.preferences.empty() && !rules.flags.must_capture;
}

}  // namespace dawson
