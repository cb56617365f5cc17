// The men whose `Power` is one short hook, and the attributes that only forbid.

#include "conditions/men/men.hpp"

#include <algorithm>

#include "conditions/common/change_man.hpp"
#include "conditions/common/square_geometry.hpp"
#include "conditions/families.hpp"
#include "conditions/men/powers.hpp"
#include "conditions/restrictions/contact.hpp"
#include "conditions/walks/alice.hpp"
#include "pieces/definition/catalogue.hpp"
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

void install_diplomats(RulesBuilder& builder) {
    if (!has_power(builder, Power::protects_neighbours)) return;
    builder.restrict(
        Purpose::check, Purpose::move,
        [steps = king_steps(builder.board())](GeneralGame& game, const Mover&, const Move& move) {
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

void install_uncapturable(RulesBuilder& builder) {
    // Ghost chess makes men uncapturable in the course of play.
    if (!builder.claim(Attribute::uncapturable) && !builder.has("GhostChess")) return;
    builder.restrict(Purpose::observation, Purpose::move,
                     [](GeneralGame& game, const Mover&, const Move& move) {
                         return !move.captures() ||
                                !game.position().at(move.victim).has(Attribute::uncapturable);
                     });
}

void install_chameleon_pawns(RulesBuilder& builder) {
    if (!has_power(builder, Power::becomes_its_victim)) return;
    const auto changes = [](const MoveContext& play) {
        return play.move.captures() && arrived(play).is_man() &&
               power_of(play.game, play.mover.kind()) == Power::becomes_its_victim;
    };
    // It stops being a pawn first, so that it does not promote.
    builder.add_effect(Phase::arrival, [=](MoveContext& play) {
        if (changes(play)) play.position.change(play.at, arrived(play).with(Kind::knight));
    });
    builder.add_effect(Phase::transformation, [=](MoveContext& play) {
        if (!changes(play)) return;
        const bool is_new = play.victim.kind() != play.mover.kind();
        play.position.change(play.at, arrived(play).with(play.victim.kind()),
                             is_new ? EffectStyle::attached : EffectStyle::never);
    });
}

/// The marine officers take the place of those orthodox ones that the diagram lacks.
void install_marine_pawns(RulesBuilder& builder) {
    if (!has_power(builder, Power::promotes_to_marine) || builder.has("PromOnly")) return;
    std::vector<Kind> kinds = builder.flags().promotions[Side::white];
    std::erase_if(kinds, [&](Kind kind) {
        return kind <= Kind::bishop &&
               !builder.has_man([&](Man man) { return man.kind() == kind; });
    });
    for (const std::string_view code : {"SI", "TR", "ND", "MS"})
        kinds.push_back(kind_by_code(code));
    std::sort(kinds.begin(), kinds.end());
    kinds.erase(std::unique(kinds.begin(), kinds.end()), kinds.end());
    builder.rules.own_promotions.emplace_back(kind_by_code("MP"), std::move(kinds));
}

}  // namespace

bool has_power(const RulesBuilder& builder, Power power) {
    const auto has_it = [&](Kind kind) {
        return builder.move_tables().piece_types().walk(kind).power == power;
    };
    const auto names_it = [&](const Clause& clause) {
        return std::any_of(clause.kinds.begin(), clause.kinds.end(), has_it) ||
               std::any_of(clause.men.begin(), clause.men.end(),
                           [&](const PlacedMan& placed) { return has_it(placed.man.kind()); });
    };
    const auto brings_it = [&](const ConditionUse& use) {
        return names_it(use) || std::any_of(use.variants.begin(), use.variants.end(), names_it);
    };
    const auto& conditions = builder.setting.conditions;
    const auto& buried = builder.setting.diagram.buried;
    return builder.has_man([&](Man man) { return has_it(man.kind()); }) ||
           std::any_of(conditions.begin(), conditions.end(), brings_it) ||
           std::any_of(buried.begin(), buried.end(),
                       [&](const PlacedMan& placed) { return has_it(placed.man.kind()); });
}

void install_men(RulesBuilder& builder) {
    install_marine_pawns(builder);
    install_diplomats(builder);
    install_uncapturable(builder);
    install_jiggers(builder);
    builder.vouch(only_forbids);
    install_chameleon_pawns(builder);
    install_magic(builder);
    builder.vouch(only_changes_men);
    install_alice_boards(builder);
    install_paralysing(builder);
    install_hurdle_attributes(builder);
    builder.vouch({Guarantee::own_attacks});
    install_borrowers(builder);
}

}  // namespace dawson
