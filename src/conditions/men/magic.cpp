// After each move, a man changes colour once for each magic man that attacks or guards it along a
// new line. Kings, magic men and neutral men keep theirs.

#include <algorithm>
#include <vector>

#include "conditions/builder/rules_builder.hpp"
#include "conditions/common/change_man.hpp"
#include "geometry/square_names.hpp"
#include "pieces/attack_lines.hpp"
#include "pieces/definition/catalogue.hpp"

namespace dawson {
namespace {

struct MagicAttack {
    Square from = no_square;
    Square to = no_square;
    AttackLine way;

    bool operator==(const MagicAttack&) const = default;
};

void add_magic_attacks(GeneralGame& game, const Mover& attacker,
                       std::vector<MagicAttack>& attacks) {
    if (!game.observes(attacker.home, attacker.side, attacker.prey, attacker.purpose)) return;
    std::vector<AttackLine> ways =
        attack_lines(game.move_tables(), attacker.kind, game.movegen_context(attacker));
    // The walk has no line if a condition gave the man this attack.
    if (ways.empty()) ways.emplace_back();
    for (const AttackLine& way : ways) {
        const MagicAttack attack{attacker.home, attacker.prey, way};
        if (std::find(attacks.begin(), attacks.end(), attack) == attacks.end())
            attacks.push_back(attack);
    }
}

std::vector<MagicAttack> magic_attacks(GeneralGame& game) {
    const Position& position = game.position();
    std::vector<MagicAttack> attacks;
    for (const Side side : both_sides) {
        position.men(side).for_each([&](Square from) {
            if (!position.at(from).has(Attribute::magic)) return;
            position.occupied().for_each([&](Square to) {
                if (!position.at(to).is_man() || position.at(to).has(Attribute::magic)) return;
                add_magic_attacks(game, game.mover_at(from, side, Purpose::observation, to),
                                  attacks);
            });
        });
    }
    return attacks;
}

void take_back(Position& position, const Effect& effect) {
    switch (effect.change) {
        case Change::moved:
            position.remove(effect.to);
            position.add(effect.from, effect.before);
            break;
        case Change::removed: position.add(effect.from, effect.before); break;
        case Change::added: position.remove(effect.to); break;
        case Change::changed: position.change(effect.to, effect.before); break;
        case Change::swapped: position.swap(effect.from, effect.to); break;
    }
}

/// Where the man on the square stands after the effect.
Square carried(Square square, const Effect& effect) {
    if (effect.change == Change::swapped && square == effect.to) return effect.from;
    if (square != effect.from || effect.change == Change::added) return square;
    return effect.change == Change::removed ? no_square : effect.to;
}

/// The attacks before the move, with each man on its present square.
std::vector<MagicAttack> earlier_magic_attacks(MoveContext& play) {
    const std::vector<Effect> effects(play.effects().begin(), play.effects().end());
    const ScopedUndo undo_scope(play.position);
    std::for_each(effects.rbegin(), effects.rend(),
                  [&](const Effect& effect) { take_back(play.position, effect); });
    std::vector<MagicAttack> attacks = magic_attacks(play.game);
    for (const Effect& effect : effects) {
        for (MagicAttack& attack : attacks) {
            attack = {carried(attack.from, effect), carried(attack.to, effect), attack.way};
        }
    }
    return attacks;
}

void change_colours_by_magic(MoveContext& play) {
    const std::vector<MagicAttack> attacks = magic_attacks(play.game);
    if (attacks.empty()) return;
    const std::vector<MagicAttack> earlier = earlier_magic_attacks(play);
    SquareSet changing;
    for (const MagicAttack& attack : attacks) {
        if (std::find(earlier.begin(), earlier.end(), attack) != earlier.end()) continue;
        if (changing.contains(attack.to)) {
            changing.erase(attack.to);
        } else {
            changing.insert(attack.to);
        }
    }
    changing.for_each([&](Square square) {
        const Man man = play.position.at(square);
        if (man.is_royal() || man.colour() == Colour::neutral) return;
        recolour(play, square, reversed(man.colour()), EffectStyle::bracketed);
    });
}

}  // namespace

bool install_magic(RulesBuilder& builder) {
    if (!builder.claim(Attribute::magic)) return false;
    if (builder.board().shape() != Shape::flat) {
        throw InputError("men that are 'Magic' have no meaning on the board " +
                         board_name(builder.board()));
    }
    const auto hops_twice = [&](Man man) {
        return man.has(Attribute::magic) && man.kind() == kind_by_code("DG");
    };
    if (builder.has_man(hops_twice))
        throw InputError("Dawson does not play a 'Magic' double grasshopper");
    builder.add_effect(Phase::aftermath, change_colours_by_magic);
    return true;
}

}  // namespace dawson
