// After each move, a man changes colour once for each magic man that attacks or guards it along a
// new line. Kings, magic men and neutral men keep theirs.

#include <algorithm>

#include "conditions/common/change_man.hpp"
#include "conditions/men/men.hpp"
#include "geometry/square_names.hpp"
#include "pieces/attack_lines.hpp"
#include "pieces/definition/catalogue.hpp"

namespace dawson {
namespace {

struct View {
    Square from = no_square;
    Square to = no_square;
    AttackLine way;

    bool operator==(const View&) const = default;
};

void add_views(GeneralGame& game, const Mover& viewer, std::vector<View>& views) {
    if (!game.observes(viewer.home, viewer.side, viewer.prey, viewer.purpose)) return;
    std::vector<AttackLine> ways =
        attack_lines(game.move_tables(), viewer.kind, game.movegen_context(viewer));
    // A condition has lent the man its attack.
    if (ways.empty()) ways.emplace_back();
    for (const AttackLine& way : ways) {
        const View view{viewer.home, viewer.prey, way};
        if (std::find(views.begin(), views.end(), view) == views.end()) views.push_back(view);
    }
}

std::vector<View> views_of_magic_men(GeneralGame& game) {
    const Position& position = game.position();
    std::vector<View> views;
    for (const Side side : both_sides) {
        position.men(side).for_each([&](Square from) {
            if (!position.at(from).has(Attribute::magic)) return;
            position.occupied().for_each([&](Square to) {
                if (!position.at(to).is_man() || position.at(to).has(Attribute::magic)) return;
                add_views(game, game.mover_at(from, side, Purpose::observation, to), views);
            });
        });
    }
    return views;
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

/// The views before the move, with each man on its present square.
std::vector<View> earlier_views(MoveContext& play) {
    const std::vector<Effect> effects(play.effects().begin(), play.effects().end());
    const ScopedUndo undo_scope(play.position);
    std::for_each(effects.rbegin(), effects.rend(),
                  [&](const Effect& effect) { take_back(play.position, effect); });
    std::vector<View> views = views_of_magic_men(play.game);
    for (const Effect& effect : effects) {
        for (View& view : views) {
            view = {carried(view.from, effect), carried(view.to, effect), view.way};
        }
    }
    return views;
}

void work_magic(MoveContext& play) {
    const std::vector<View> views = views_of_magic_men(play.game);
    if (views.empty()) return;
    const std::vector<View> earlier = earlier_views(play);
    SquareSet changing;
    for (const View& view : views) {
        if (std::find(earlier.begin(), earlier.end(), view) != earlier.end()) continue;
        if (changing.contains(view.to)) {
            changing.erase(view.to);
        } else {
            changing.insert(view.to);
        }
    }
    changing.for_each([&](Square square) {
        const Man man = play.position.at(square);
        if (man.is_royal() || man.colour() == Colour::neutral) return;
        recolour(play, square, reversed(man.colour()), EffectStyle::bracketed);
    });
}

}  // namespace

void install_magic(RulesBuilder& builder) {
    if (!builder.claim(Attribute::magic)) return;
    if (builder.board().shape() != Shape::flat) {
        throw InputError("men that are 'Magic' have no meaning on the board " +
                         board_name(builder.board()));
    }
    const auto hops_twice = [&](Man man) {
        return man.has(Attribute::magic) && man.kind() == kind_by_code("DG");
    };
    if (builder.has_man(hops_twice))
        throw InputError("Dawson does not play a 'Magic' double grasshopper");
    builder.add_effect(Phase::aftermath, work_magic);
}

}  // namespace dawson
