// NoCapture: no man may be captured, by one side or by both. Checks are as usual.

#include "conditions/builder/rules_builder.hpp"

namespace dawson {

void install_no_capture(RulesBuilder& builder, const Condition& condition) {
    const BySide<bool> bound{{condition.binds(Side::white), condition.binds(Side::black)}};
    builder.restrict(Purpose::move, Purpose::move,
                     [bound](GeneralGame&, const Mover& mover, const Move& move) {
                         return !bound[mover.side] || !move.captures();
                     });
}

}  // namespace dawson
