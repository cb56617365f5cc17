// Woozles: two men that observe each other can neither capture nor check.
// Heffalumps: that holds only along the line on which the two stand.

#include "conditions/builder/rules_builder.hpp"
#include "conditions/common/observers.hpp"

namespace dawson {

void install_woozles(RulesBuilder& builder, const Condition& condition) {
    const bool enemies = condition.is_any({ConditionId::bi_woozles, ConditionId::bi_heffalumps});
    const bool along_line = condition.is_any({ConditionId::heffalumps, ConditionId::bi_heffalumps});
    const bool kings_too = !condition.has(variants::rex_exclusive);
    if (along_line) {
        builder.require_plane(condition);
        builder.require_flat(condition);
    }
    restrict_by_attacks(
        builder, Purpose::observer, Purpose::observer, Binds::captures,
        [=](GeneralGame& game, const Mover& mover, const Move& move, Purpose purpose) {
            if (!kings_too && game.position().at(mover.home).is_royal()) return true;
            const Side partners = enemies ? opponent(mover.side) : mover.side;
            const auto in_line = [&](Square partner) {
                const Vector home = game.board().coordinates(mover.home);
                const Vector to_partner = game.board().coordinates(partner) - home;
                const Vector to_victim = game.board().coordinates(move.victim) - home;
                return to_partner[0] * to_victim[1] == to_partner[1] * to_victim[0];
            };
            const auto may_pair = [&](Man man) { return kings_too || !man.is_royal(); };
            return !any_observer(game, mover.home, partners, purpose, may_pair,
                                 [&](Square partner) {
                                     return (!along_line || in_line(partner)) &&
                                            game.observes(mover.home, mover.side, partner, purpose);
                                 });
        });
}

}  // namespace dawson
