// After each move, a man changes colour once for each magic man that attacks or guards it along a
// new line. Kings, magic men and neutral men keep theirs.

#include <algorithm>
#include <boost/container/small_vector.hpp>
#include <cstdint>
#include <span>
#include <vector>

#include "conditions/builder/rules_builder.hpp"
#include "conditions/common/change_man.hpp"
#include "geometry/square_names.hpp"
#include "pieces/attack_lines.hpp"
#include "pieces/definition/modifiers.hpp"

namespace dawson {
namespace {

/// How to tell whether the same men had an attack before the move.
enum class Sight : std::uint8_t {
    by_line,    ///< It may have been along another line.
    by_attack,  ///< Neither has moved, and only one line joins them.
    is_new,     ///< They were out of range.
};

struct MagicAttack {
    Square from = no_square;
    Square to = no_square;
    AttackLine way;
    Sight sight = Sight::by_line;

    bool operator==(const MagicAttack&) const = default;
};

using MagicAttacks = boost::container::small_vector<MagicAttack, 8>;

bool can_change(Man man) {
    return man.is_man() && !man.has(Attribute::magic) && !man.is_royal() &&
           man.colour() != Colour::neutral;
}

void add_magic_attacks(GeneralGame& game, const Mover& attacker, Sight sight,
                       MagicAttacks& attacks) {
    if (!game.observes(attacker.home, attacker.side, attacker.prey, attacker.purpose)) return;
    if (sight != Sight::by_line)
        return attacks.push_back({attacker.home, attacker.prey, {}, sight});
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

/// The squares that a move has changed.
struct Changes {
    explicit Changes(const MoveContext& play) {
        for (const Effect& effect : play.effects()) {
            add(effect.to);
            if (effect.change != Change::added) add(effect.from);
            only_shifts &= effect.change == Change::moved || effect.change == Change::removed;
        }
    }
    void add(Square square) {
        squares.insert(square);
        filter |= std::uint64_t{1} << square % 64;
    }

    SquareMask squares;
    bool only_shifts = true;   ///< Whether men have only moved or gone.
    std::uint64_t filter = 0;  ///< As in `Ray::capture_filter`.
};

/// A superset of the squares, of those `wanted`, that a man's own walk may attack along a new line.
SquareMask new_targets(const GeneralGame& game, Man man, Side side, Square from,
                       const Changes& changes, const SquareMask& wanted) {
    const ManTraits& traits = game.traits().of(man, side);
    const SquareMask in_range = traits.own_attacks[from] & wanted;
    if (in_range.empty() || changes.squares.contains(from)) return in_range;
    if (traits.attacks_by_leaps) return in_range & changes.squares;
    const MoveTables& tables = game.move_tables();
    const auto leaves_its_rays = [](const MoveComponent& component) {
        return is_off_ray(component.modifiers);
    };
    if (traits.paths == nullptr &&
        std::ranges::any_of(tables.walk(man.kind()).components, leaves_its_rays)) {
        return in_range;
    }
    if (traits.range != nullptr && !changes.squares.intersects(traits.range[from])) return {};
    SquareMask targets = changes.squares;
    for (const Ray& ray : tables.rays(man.kind(), side, from).rays) {
        if ((ray.capture_filter & changes.filter) == 0 ||
            (ray.plain && ray.movement == Movement::leap))
            continue;
        for (const Square square : std::span(ray.first, ray.length + ray.extra_length)) {
            if (square != no_square) targets.insert(square);
        }
    }
    return targets & in_range;
}

/// Where the man on the square stood before the effects; `no_square` if it is new.
Square origin_of(Square square, std::span<const Effect> effects) {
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

/// For a man that attacks by its own walk alone.
Sight sight_of(const MoveContext& play, const Changes& changes, const Mover& attacker) {
    const MoveTables& tables = play.game.move_tables();
    if (!changes.only_shifts || play.position.at(attacker.home).colour() == Colour::neutral ||
        tables.may_repeat(attacker.kind, attacker.side, attacker.home)) {
        return Sight::by_line;
    }
    const Square from = origin_of(attacker.home, play.effects());
    const Square to = origin_of(attacker.prey, play.effects());
    if (from == attacker.home && to == attacker.prey) return Sight::by_attack;
    return tables.may_attack(attacker.kind, attacker.side, from, to) ? Sight::by_line
                                                                     : Sight::is_new;
}

/// The attacks that may be new, on men that can change their colour.
MagicAttacks magic_attacks(MoveContext& play) {
    GeneralGame& game = play.game;
    const MoveTables& tables = game.move_tables();
    const Hooks& hooks = game.rules().hooks;
    const bool is_plain =
        hooks.wrappers.empty() && hooks.restrictions.empty() && tables.has_attack_masks();
    const Placement& placement = play.position.placement();
    const SquareSet& occupied = play.position.occupied();
    const Changes changes(play);
    MagicAttacks attacks;
    boost::container::small_vector<Square, 16> magicians;
    occupied.for_each([&](Square square) {
        if (placement.at(square).has(Attribute::magic)) magicians.push_back(square);
    });
    const SquareMask changeable = occupied.near() & ~(placement.royals(Side::white).near() |
                                                      placement.royals(Side::black).near());
    for (const Square from : magicians) {
        const Man man = placement.at(from);
        for (const Side side : both_sides) {
            if (!man.belongs_to(side)) continue;
            const auto aim_at = [&](Square to) {
                if (!can_change(placement.at(to))) return;
                const Mover attacker = game.mover_at(from, side, Purpose::observation, to);
                add_magic_attacks(game, attacker,
                                  is_plain ? sight_of(play, changes, attacker) : Sight::by_line,
                                  attacks);
            };
            if (is_plain) {
                new_targets(game, man, side, from, changes, changeable).for_each(aim_at);
            } else {
                occupied.for_each(aim_at);
            }
        }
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

/// Removes the attacks that the same men had before the move.
void keep_new(MoveContext& play, MagicAttacks& attacks) {
    Position& position = play.position;
    const boost::container::small_vector<Effect, 8> effects(play.effects().begin(),
                                                            play.effects().end());
    const ScopedUndo undo_scope(position);
    std::for_each(effects.rbegin(), effects.rend(),
                  [&](const Effect& effect) { take_back(position, effect); });
    MagicAttacks earlier;
    const std::span<const Effect> played(effects.data(), effects.size());
    const auto is_old = [&](const MagicAttack& attack) {
        const MagicAttack old{origin_of(attack.from, played), origin_of(attack.to, played),
                              attack.way};
        if (attack.sight == Sight::is_new || old.from == no_square || old.to == no_square ||
            !position.at(old.from).has(Attribute::magic) ||
            position.at(old.to).has(Attribute::magic)) {
            return false;
        }
        if (attack.sight == Sight::by_attack) {
            const Side side =
                position.at(old.from).belongs_to(Side::white) ? Side::white : Side::black;
            return play.game.observes(old.from, side, old.to, Purpose::observation);
        }
        earlier.clear();
        for (const Side side : both_sides) {
            if (!position.at(old.from).belongs_to(side)) continue;
            add_magic_attacks(play.game,
                              play.game.mover_at(old.from, side, Purpose::observation, old.to),
                              Sight::by_line, earlier);
        }
        return std::find(earlier.begin(), earlier.end(), old) != earlier.end();
    };
    attacks.erase(std::remove_if(attacks.begin(), attacks.end(), is_old), attacks.end());
}

void change_colours_by_magic(MoveContext& play) {
    MagicAttacks attacks = magic_attacks(play);
    if (attacks.empty()) return;
    const auto is_new = [](const MagicAttack& attack) { return attack.sight == Sight::is_new; };
    if (!std::ranges::all_of(attacks, is_new)) keep_new(play, attacks);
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
    builder.add_effect(Phase::aftermath, change_colours_by_magic);
    return true;
}

}  // namespace dawson
