// Conditions that redefine being in check.

#include "conditions/builder/rules_builder.hpp"

namespace dawson {
namespace {

/// The square of the side's only man of this kind; `no_square` if it has none or several.
Square only_one(const Position& position, Side side, Kind kind) {
    Square found = no_square;
    const bool several = position.men(side).any_of([&](Square square) {
        return position.at(square).kind() == kind && std::exchange(found, square) != no_square;
    });
    return several ? no_square : found;
}

/// A king that has had a rival never castles.
void unseat_rival_kings(Position& position) {
    for (const Side side : both_sides) {
        position.men(side).for_each([&](Square square) {
            const Man man = position.at(square);
            if (man.kind() == Kind::king && man.has(Attribute::may_castle) &&
                only_one(position, side, Kind::king) != square) {
                position.change(square, man.without(Attribute::may_castle));
            }
        });
    }
}

/// No man is royal for good, and pawns may become kings.
void make_kings_commoners(RulesBuilder& builder) {
    builder.flags().has_check = false;
    for (const Side side : both_sides) {
        std::vector<Kind>& kinds = builder.flags().promotions[side];
        kinds.insert(kinds.begin(), Kind::king);
    }
}

}  // namespace

void install_bicolores(RulesBuilder& builder, const ConditionUse& /*use*/) {
    builder.hooks().checks.emplace_back([](GeneralGame& game, Side side, Hooks::CheckTest inner) {
        return inner(side) || game.position().royals(side).any_of([&](Square royal) {
            return game.is_observed(royal, side, Purpose::check);
        });
    });
}

void install_vogtlaender(RulesBuilder& builder, const ConditionUse& /*use*/) {
    builder.hooks().checks.emplace_back(
        [](GeneralGame&, Side side, Hooks::CheckTest inner) { return inner(opponent(side)); });
}

void install_anti_kings(RulesBuilder& builder, const ConditionUse& /*use*/) {
    builder.hooks().checks.emplace_back([](GeneralGame& game, Side side, Hooks::CheckTest inner) {
        return !game.position().royals(side).empty() && !inner(side);
    });
}

void install_brunner(RulesBuilder& builder, const ConditionUse& /*use*/) {
    builder.restrict(Purpose::check, Purpose::check,
                     [](GeneralGame& game, const Mover& mover, const Move& move) {
                         const auto is_exposed = [&](Square royal) {
                             return game.is_observed(royal, opponent(mover.side),
                                                     Purpose::observation);
                         };
                         return !game.position().at(move.victim).is_man() ||
                                game.any_trial(move, mover.side, [&](MoveContext& play) {
                                    return !play.position.royals(mover.side).any_of(is_exposed);
                                });
                     });
}

void install_dynasty(RulesBuilder& builder, const ConditionUse& /*use*/) {
    make_kings_commoners(builder);
    builder.preparations.emplace_back(
        [](GeneralGame& game) { unseat_rival_kings(game.position()); });
    builder.add_effect(Phase::memory, [](MoveContext& play) { unseat_rival_kings(play.position); });
    builder.hooks().checks.emplace_back([](GeneralGame& game, Side side, Hooks::CheckTest) {
        const Square king = only_one(game.position(), side, Kind::king);
        return king != no_square && game.is_observed(king, opponent(side), Purpose::check);
    });
}

void install_extinction(RulesBuilder& builder, const ConditionUse& /*use*/) {
    make_kings_commoners(builder);
    // Other conditions may bring the kind back at once.
    builder.restrict(Purpose::check, Purpose::check,
                     [](GeneralGame& game, const Mover& mover, const Move& move) {
                         const Kind kind = game.position().at(move.victim).kind();
                         return game.any_trial(move, mover.side, [&](MoveContext& play) {
                             return only_one(play.position, opponent(mover.side), kind) ==
                                    no_square;
                         });
                     });
    builder.hooks().checks.emplace_back([](GeneralGame& game, Side side, Hooks::CheckTest) {
        const Position& position = game.position();
        return position.men(side).any_of([&](Square square) {
            return only_one(position, side, position.at(square).kind()) == square &&
                   game.is_observed(square, opponent(side), Purpose::check);
        });
    });
}

void install_lese_majeste(RulesBuilder& builder, const ConditionUse& /*use*/) {
    builder.flags().may_start_in_check = true;
}

}  // namespace dawson
