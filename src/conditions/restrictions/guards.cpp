// Conditions under which it matters who observes the mover, or its victim.

#include "conditions/restrictions/guards.hpp"

#include <algorithm>

#include "conditions/builder/rules_builder.hpp"

namespace dawson {
namespace {

bool is_guarded(GeneralGame& game, Square square, Side side) {
    return game.is_observed(square, side, Purpose::observer);
}

/// Binds captures and checks, and no other moves.
template <class Test>
void restrict_captures(RulesBuilder& builder, Test test) {
    builder.restrict(Purpose::observation, Purpose::move,
                     [test](GeneralGame& game, const Mover& mover, const Move& move) {
                         return !move.captures() || test(game, mover, move.victim);
                     });
}

/// Whether a chain of guards leads from a royal man to the square.
bool is_supported(GeneralGame& game, Square square, Side side) {
    const Position& position = game.position();
    std::vector<Square> chain{square};
    for (std::size_t next = 0; next < chain.size(); ++next) {
        const Square link = chain[next];
        if (position.at(link).is_royal()) return true;
        position.men(side).for_each([&](Square from) {
            if (std::find(chain.begin(), chain.end(), from) == chain.end() &&
                game.observes(from, side, link, Purpose::observer)) {
                chain.push_back(from);
            }
        });
    }
    return false;
}

}  // namespace

int count_observers(GeneralGame& game, Square target, Side side, Purpose purpose) {
    int count = 0;
    game.position().men(side).for_each([&](Square from) {
        if (from != target && game.observes(from, side, target, purpose)) ++count;
    });
    return count;
}

void install_patrol(RulesBuilder& builder, const ConditionUse& use) {
    restrict_captures(builder, [needs_guard = use.word != "Lortap"](GeneralGame& game,
                                                                    const Mover& mover, Square) {
        return is_guarded(game, mover.home, mover.side) == needs_guard;
    });
}

void install_ultra_patrol(RulesBuilder& builder, const ConditionUse& use) {
    if (builder.has_man(
            [&](Man man) { return builder.move_tables().walk(man.kind()).power != Power{}; })) {
        RulesBuilder::refuse(use,
                             "is not played with men that borrow their walks or have other powers");
    }
    builder.restrict(Purpose::observation, Purpose::move,
                     [](GeneralGame& game, const Mover& mover, const Move&) {
                         return is_guarded(game, mover.home, mover.side);
                     });
}

void install_functionaries(RulesBuilder& builder, const ConditionUse& /*use*/) {
    builder.restrict(Purpose::observation, Purpose::move,
                     [](GeneralGame& game, const Mover& mover, const Move&) {
                         return is_guarded(game, mover.home, opponent(mover.side));
                     });
}

void install_guard_attributes(RulesBuilder& builder) {
    if (builder.claim(Attribute::patrol)) {
        restrict_captures(builder, [](GeneralGame& game, const Mover& mover, Square) {
            return !game.position().at(mover.home).has(Attribute::patrol) ||
                   is_guarded(game, mover.home, mover.side);
        });
    }
    if (builder.claim(Attribute::functionary)) {
        builder.restrict(Purpose::observation, Purpose::move,
                         [](GeneralGame& game, const Mover& mover, const Move&) {
                             return !game.position().at(mover.home).has(Attribute::functionary) ||
                                    is_guarded(game, mover.home, opponent(mover.side));
                         });
    }
}

void install_provocation(RulesBuilder& builder, const ConditionUse& /*use*/) {
    restrict_captures(builder, [](GeneralGame& game, const Mover& mover, Square) {
        return is_guarded(game, mover.home, opponent(mover.side));
    });
}

void install_central(RulesBuilder& builder, const ConditionUse& /*use*/) {
    builder.restrict(Purpose::observation, Purpose::move,
                     [](GeneralGame& game, const Mover& mover, const Move&) {
                         return is_supported(game, mover.home, mover.side);
                     });
}

void install_guards(RulesBuilder& builder, const ConditionUse& use) {
    restrict_captures(builder, [needs_guard = use.word == "AntiGuards"](
                                   GeneralGame& game, const Mover& mover, Square victim) {
        return is_guarded(game, victim, opponent(mover.side)) == needs_guard;
    });
}

void install_shielded_kings(RulesBuilder& builder, const ConditionUse& /*use*/) {
    restrict_captures(builder, [](GeneralGame& game, const Mover& mover, Square victim) {
        const Position& position = game.position();
        return !position.at(mover.home).is_royal() || !position.at(victim).is_royal() ||
               !is_guarded(game, victim, opponent(mover.side));
    });
}

void install_multi_captures(RulesBuilder& builder, const ConditionUse& use) {
    const BySide<bool> bound{{!use.has("Black"), !use.has("White")}};
    restrict_captures(builder, [bound](GeneralGame& game, const Mover& mover, Square victim) {
        return !bound[mover.side] ||
               count_observers(game, victim, mover.side, Purpose::observer) >= 2;
    });
}

void install_cast(RulesBuilder& builder, const ConditionUse& use) {
    restrict_captures(builder, [inverse = use.has("Inverse")](GeneralGame& game, const Mover& mover,
                                                              Square victim) {
        const bool has_other = game.position().men(opponent(mover.side)).any_of([&](Square other) {
            return other != victim && other != mover.home &&
                   game.observes(mover.home, mover.side, other, Purpose::observer);
        });
        return has_other == inverse;
    });
}

void install_woozles(RulesBuilder& builder, const ConditionUse& use) {
    const bool enemies = use.word.starts_with("Bi");
    const bool along_line = use.word.ends_with("Heffalumps");
    const bool kings_too = !use.has("RexExclusive");
    if (along_line) {
        builder.require_plane(use);
        builder.require_flat(use);
    }
    restrict_captures(builder, [=](GeneralGame& game, const Mover& mover, Square victim) {
        if (!kings_too && game.position().at(mover.home).is_royal()) return true;
        const Side partners = enemies ? opponent(mover.side) : mover.side;
        const auto in_line = [&](Square partner) {
            const Vector home = game.board().coordinates(mover.home);
            const Vector look = game.board().coordinates(partner) - home;
            const Vector blow = game.board().coordinates(victim) - home;
            return look[0] * blow[1] == look[1] * blow[0];
        };
        return !game.position().men(partners).any_of([&](Square partner) {
            return partner != mover.home &&
                   (kings_too || !game.position().at(partner).is_royal()) &&
                   (!along_line || in_line(partner)) &&
                   game.observes(partner, partners, mover.home, Purpose::observer) &&
                   game.observes(mover.home, mover.side, partner, Purpose::observer);
        });
    });
}

void install_pepo(RulesBuilder& builder, const ConditionUse& /*use*/) {
    const auto is_frozen = [](GeneralGame& game, Square square, Side side) {
        return game.position().at(square).is_royal() && is_guarded(game, square, opponent(side));
    };
    builder.restrict(Purpose::observation, Purpose::move,
                     [is_frozen](GeneralGame& game, const Mover& mover, const Move& move) {
                         if (is_frozen(game, mover.home, mover.side)) return false;
                         if (!move.captures() || !game.position().at(move.victim).is_royal())
                             return true;
                         return game.position().men(mover.side).any_of([&](Square other) {
                             return other != mover.home && other != move.victim &&
                                    game.observes(other, mover.side, move.victim,
                                                  Purpose::observer) &&
                                    !is_frozen(game, other, mover.side);
                         });
                     });
}

}  // namespace dawson
