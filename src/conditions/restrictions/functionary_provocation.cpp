// A functionary moves only while an enemy attacks it. In ProvocationChess that holds for captures.

#include "conditions/builder/rules_builder.hpp"
#include "conditions/common/observers.hpp"

namespace dawson {

void install_functionaries(RulesBuilder& builder, const Condition& /*condition*/) {
    builder.restrict_men(Purpose::observation, Purpose::move,
                         [](GeneralGame& game, const Mover& mover) {
                             return is_guarded(game, mover.home, opponent(mover.side));
                         });
}

bool install_functionary_men(RulesBuilder& builder) {
    if (!builder.claim(Attribute::functionary)) return false;
    builder.restrict_men(Purpose::observation, Purpose::move,
                         [](GeneralGame& game, const Mover& mover) {
                             return !game.position().at(mover.home).has(Attribute::functionary) ||
                                    is_guarded(game, mover.home, opponent(mover.side));
                         });
    return true;
}

void install_provocation(RulesBuilder& builder, const Condition& /*condition*/) {
    restrict_captures(builder, [](GeneralGame& game, const Mover& mover, Square) {
        return is_guarded(game, mover.home, opponent(mover.side));
    });
}

}  // namespace dawson
