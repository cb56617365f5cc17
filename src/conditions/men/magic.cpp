// After each move, a man changes colour once for each magic man that attacks or guards it along a
// new line. Kings, magic men and neutral men keep theirs.

#include <algorithm>
#include <span>
#include <vector>

#include "conditions/builder/rules_builder.hpp"
#include "conditions/common/change_man.hpp"
#include "geometry/square_names.hpp"
#include "pieces/attack_lines.hpp"
#include "pieces/definition/catalogue.hpp"
#include "pieces/definition/modifiers.hpp"

namespace dawson {
namespace {

struct MagicAttack {
    Square from = no_square;
    Square to = no_square;
    AttackLine way;

    bool operator==(const MagicAttack&) const = default;
};

bool can_change(Man man) {
    return man.is_man() && !man.has(Attribute::magic) && !man.is_royal() &&
           man.colour() != Colour::neutral;
}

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

/// A superset of the squares that the man may attack along a new line, now that the `changed`
/// squares have changed.
SquareMask new_targets(const GeneralGame& game, Square from, Side side, const SquareMask& changed) {
    const MoveTables& tables = game.move_tables();
    const Hooks& hooks = game.rules().hooks;
    const Kind kind = game.position().at(from).kind();
    const auto leaves_its_rays = [](const MoveComponent& component) {
        return is_off_ray(component.modifiers);
    };
    if (!hooks.wrappers.empty() || !hooks.restrictions.empty() || !tables.has_attack_masks()) {
        return SquareMask::all();
    }
    const AttackMasks& masks = tables.attack_masks(kind, side);
    if (changed.contains(from) ||
        std::ranges::any_of(tables.walk(kind).components, leaves_its_rays)) {
        return masks.attacks[from];
    }
    SquareMask targets = changed & masks.attacks[from];
    if (!changed.intersects(masks.range[from])) return targets;
    for (const Ray& ray : tables.rays(kind, side, from).rays) {
        if (ray.plain && ray.movement == Movement::leap) continue;
        SquareMask squares;
        for (const Square square : std::span(ray.first, ray.length + ray.extra_length)) {
            if (square != no_square) squares.insert(square);
        }
        if (squares.intersects(changed)) targets |= squares;
    }
    return targets;
}

/// The attacks that may be new, on men that can change their colour.
std::vector<MagicAttack> magic_attacks(MoveContext& play) {
    GeneralGame& game = play.game;
    const Position& position = play.position;
    SquareMask changed;
    for (const Effect& effect : play.effects()) {
        changed.insert(effect.to);
        if (effect.change != Change::added) changed.insert(effect.from);
    }
    std::vector<MagicAttack> attacks;
    for (const Side side : both_sides) {
        position.men(side).for_each([&](Square from) {
            if (!position.at(from).has(Attribute::magic)) return;
            const SquareMask targets = new_targets(game, from, side, changed);
            if (targets.empty()) return;
            position.occupied().for_each([&](Square to) {
                if (!targets.contains(to) || !can_change(position.at(to))) return;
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

/// Where the man on the square stood before the effects; `no_square` if it is new.
Square origin_of(Square square, const std::vector<Effect>& effects) {
    for (auto effect = effects.rbegin(); effect != effects.rend(); ++effect) {
        if (effect->change == Change::swapped && square == effect->from) {
            square = effect->to;
        } else if (square == effect->to) {
            if (effect->change == Change::added) return no_square;
            square = effect->from;
        }
    }
    return square;
}

/// Removes the attacks that the same men had before the move.
void keep_new(MoveContext& play, std::vector<MagicAttack>& attacks) {
    Position& position = play.position;
    const std::vector<Effect> effects(play.effects().begin(), play.effects().end());
    const ScopedUndo undo_scope(position);
    std::for_each(effects.rbegin(), effects.rend(),
                  [&](const Effect& effect) { take_back(position, effect); });
    std::vector<MagicAttack> earlier;
    std::erase_if(attacks, [&](const MagicAttack& attack) {
        const MagicAttack old{origin_of(attack.from, effects), origin_of(attack.to, effects),
                              attack.way};
        if (old.from == no_square || old.to == no_square ||
            !position.at(old.from).has(Attribute::magic) ||
            position.at(old.to).has(Attribute::magic)) {
            return false;
        }
        earlier.clear();
        for (const Side side : both_sides) {
            if (!position.at(old.from).belongs_to(side)) continue;
            add_magic_attacks(play.game,
                              play.game.mover_at(old.from, side, Purpose::observation, old.to),
                              earlier);
        }
        return std::find(earlier.begin(), earlier.end(), old) != earlier.end();
    });
}

void change_colours_by_magic(MoveContext& play) {
    std::vector<MagicAttack> attacks = magic_attacks(play);
    if (attacks.empty()) return;
    keep_new(play, attacks);
    SquareSet changing;
    for (const MagicAttack& attack : attacks) {
        if (changing.contains(attack.to)) {
            changing.erase(attack.to);
        } else {
            changing.insert(attack.to);
        }
    }
    changing.for_each([&](Square square) {
        const Man man = play.position.at(square);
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
