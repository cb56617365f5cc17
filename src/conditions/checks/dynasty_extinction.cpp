// RoyalDynasty: only a side's last king can be in check.
// ExtinctionChess: a side is in check when its last man of any kind is attacked.

#include <utility>
#include <vector>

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

/// A king loses its right to castle once its side has a second king.
void revoke_castling_of_rival_kings(Position& position) {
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

/// No man is permanently royal, and pawns may promote to kings.
void make_kings_non_royal(RulesBuilder& builder) {
    builder.flags().has_check = false;
    for (const Side side : both_sides) {
        std::vector<Kind>& kinds = builder.flags().promotions[side];
        kinds.insert(kinds.begin(), Kind::king);
    }
}

}  // namespace

void install_dynasty(RulesBuilder& builder, const Condition& /*condition*/) {
    make_kings_non_royal(builder);
    builder.final_steps.emplace_back(
        [](GeneralGame& game) { revoke_castling_of_rival_kings(game.position()); });
    builder.add_effect(Phase::memory,
                       [](MoveContext& play) { revoke_castling_of_rival_kings(play.position); });
    builder.hooks().checks.emplace_back([](GeneralGame& game, Side side, Hooks::CheckTest) {
        const Square king = only_one(game.position(), side, Kind::king);
        return king != no_square && game.is_observed(king, opponent(side), Purpose::check);
    });
}

void install_extinction(RulesBuilder& builder, const Condition& /*condition*/) {
    make_kings_non_royal(builder);
    // Other conditions may bring the kind back at once.
    builder.restrict(
        Purpose::check, Purpose::check,
        [](GeneralGame& game, const Mover& mover, const Move& move) {
            const Kind kind = game.position().at(move.victim).kind();
            return game.any_unchecked_outcome(move, mover.side, [&](MoveContext& play) {
                return only_one(play.position, opponent(mover.side), kind) == no_square;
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

}  // namespace dawson
