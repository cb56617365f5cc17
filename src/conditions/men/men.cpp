// The men whose `Power` is one short hook, and the attributes that only forbid.

#include "conditions/men/men.hpp"

#include <algorithm>

#include "conditions/changes/change.hpp"
#include "conditions/families.hpp"
#include "conditions/men/powers.hpp"
#include "conditions/restrictions/contact.hpp"
#include "conditions/squares.hpp"
#include "conditions/walks/alice.hpp"
#include "pieces/catalogue.hpp"
#include "problem/setting.hpp"

namespace dawson {
namespace {

bool has_neighbour(const GeneralGame& game, const std::vector<Vector>& steps, Square square,
                   FunctionRef<bool(Square, Man)> test) {
    return std::any_of(steps.begin(), steps.end(), [&](const Vector& step) {
        const Square next = game.board().leap(square, step);
        return next != no_square && test(next, game.position().at(next));
    });
}

void install_diplomats(Workshop& shop) {
    if (!has_power(shop, Power::protects_neighbours)) return;
    shop.restrict(
        Purpose::check, Purpose::move,
        [steps = king_steps(shop.board())](GeneralGame& game, const Mover&, const Move& move) {
            if (!move.captures()) return true;
            const Man victim = game.position().at(move.victim);
            const auto protects = [&](Square, Man man) {
                return man.colour() == victim.colour() &&
                       power_of(game, man.kind()) == Power::protects_neighbours;
            };
            return !protects(move.victim, victim) &&
                   !has_neighbour(game, steps, move.victim, protects);
        });
}

void install_uncapturable(Workshop& shop) {
    // Ghost chess makes men uncapturable in the course of play.
    if (!shop.claim(Attribute::uncapturable) && !shop.has("GhostChess")) return;
    shop.restrict(Purpose::observation, Purpose::move,
                  [](GeneralGame& game, const Mover&, const Move& move) {
                      return !move.captures() ||
                             !game.position().at(move.victim).has(Attribute::uncapturable);
                  });
}

void install_chameleon_pawns(Workshop& shop) {
    if (!has_power(shop, Power::becomes_its_victim)) return;
    const auto changes = [](const Play& play) {
        return play.move.captures() && arrived(play).is_man() &&
               power_of(play.game, play.mover.kind()) == Power::becomes_its_victim;
    };
    // It stops being a pawn first, so that it does not promote.
    shop.add_effect(Phase::arrival, [=](Play& play) {
        if (changes(play)) play.position.change(play.at, arrived(play).with(Kind::knight));
    });
    shop.add_effect(Phase::transformation, [=](Play& play) {
        if (!changes(play)) return;
        const bool is_new = play.victim.kind() != play.mover.kind();
        play.position.change(play.at, arrived(play).with(play.victim.kind()),
                             is_new ? Shown::attached : Shown::never);
    });
}

/// The marine officers take the place of those orthodox ones that the diagram lacks.
void install_marine_pawns(Workshop& shop) {
    if (!has_power(shop, Power::promotes_to_marine) || shop.has("PromOnly")) return;
    std::vector<Kind> kinds = shop.laws().promotions[Side::white];
    std::erase_if(kinds, [&](Kind kind) {
        return kind <= Kind::bishop && !shop.has_man([&](Man man) { return man.kind() == kind; });
    });
    for (const std::string_view code : {"SI", "TR", "ND", "MS"}) kinds.push_back(kind_coded(code));
    std::sort(kinds.begin(), kinds.end());
    kinds.erase(std::unique(kinds.begin(), kinds.end()), kinds.end());
    shop.rules.own_promotions.emplace_back(kind_coded("MP"), std::move(kinds));
}

}  // namespace

bool has_power(const Workshop& shop, Power power) {
    const auto has_it = [&](Kind kind) { return shop.atlas().roster().walk(kind).power == power; };
    const auto names_it = [&](const Clause& clause) {
        return std::any_of(clause.kinds.begin(), clause.kinds.end(), has_it) ||
               std::any_of(clause.men.begin(), clause.men.end(),
                           [&](const PlacedMan& placed) { return has_it(placed.man.kind()); });
    };
    const auto brings_it = [&](const ConditionUse& use) {
        return names_it(use) || std::any_of(use.variants.begin(), use.variants.end(), names_it);
    };
    const auto& conditions = shop.setting.conditions;
    const auto& buried = shop.setting.diagram.buried;
    return shop.has_man([&](Man man) { return has_it(man.kind()); }) ||
           std::any_of(conditions.begin(), conditions.end(), brings_it) ||
           std::any_of(buried.begin(), buried.end(),
                       [&](const PlacedMan& placed) { return has_it(placed.man.kind()); });
}

void install_men(Workshop& shop) {
    install_marine_pawns(shop);
    install_diplomats(shop);
    install_uncapturable(shop);
    install_jiggers(shop);
    shop.vouch(only_forbids);
    install_chameleon_pawns(shop);
    install_magic(shop);
    shop.vouch(only_changes_men);
    install_alice_boards(shop);
    install_paralysing(shop);
    install_hurdle_attributes(shop);
    shop.vouch({Guarantee::own_attacks});
    install_borrowers(shop);
}

}  // namespace dawson
