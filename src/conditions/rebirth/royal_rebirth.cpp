#include "conditions/rebirth/royal_rebirth.hpp"

#include <algorithm>
#include <utility>

#include "conditions/builder/rules_builder.hpp"
#include "conditions/rebirth/rebirth.hpp"

namespace dawson {
namespace {

/// Whether the captor has come back on top of its king. The notation shows any other loss.
bool destroys_own_royal(const MoveContext& play) {
    const auto effects = play.effects();
    return !play.mover.is_royal() && !play.victim.belongs_to(play.side) &&
           std::any_of(effects.begin(), effects.end(), [&](const Effect& effect) {
               return effect.change == Change::removed && effect.before.is_royal() &&
                      effect.before.belongs_to(play.side) && effect.shown == EffectStyle::never &&
                      play.position.royals(play.side).empty();
           });
}

/// Whether some outcome of the capture leaves the other side with fewer royal men, and does not
/// bring the captor back on top of its own.
bool kills_royal(GeneralGame& game, const Move& capture, Side side) {
    const SquareSet& royals = game.position().royals(opponent(side));
    const int before = royals.size();
    return game.any_unchecked_outcome(capture, side, [&](MoveContext& play) {
        return royals.size() < before && !destroys_own_royal(play);
    });
}

bool capture_kills_royal(GeneralGame& game, Square victim, Side side) {
    GeneralGame::MoveBuffer captures = game.move_buffer();
    const auto may_attack = [&](Square from) {
        return !game.rules().guarantees.has(Guarantee::own_walks) ||
               game.observes(from, side, victim, Purpose::geometry);
    };
    game.position().men(side).for_each([&](Square from) {
        if (from == victim || !may_attack(from)) return;
        game.add_moves(game.mover_at(from, side, Purpose::check, victim), captures);
    });
    return std::any_of(captures.begin(), captures.end(),
                       [&](const Move& capture) { return kills_royal(game, capture, side); });
}

bool has_buried_royal(const Position& position, Side side) {
    return std::any_of(
        position.off_board().begin(), position.off_board().end(),
        [&](const PlacedMan& held) { return held.man.is_royal() && held.man.belongs_to(side); });
}

bool has_lost_king(const MoveContext& play, Side side) {
    if (!play.position.royals(side).empty() || has_buried_royal(play.position, side)) return false;
    const auto effects = play.effects();
    return std::any_of(effects.begin(), effects.end(), [&](const Effect& effect) {
        return effect.change == Change::removed && effect.before.is_royal() &&
               effect.before.belongs_to(side);
    });
}

}  // namespace

void judge_checks_by_playing(RulesBuilder& builder) {
    builder.withdraw({Guarantee::plain_checks, Guarantee::no_restrictions});
    builder.restrict(Purpose::check, Purpose::check,
                     [](GeneralGame& game, const Mover& mover, const Move& move) {
                         Position& position = game.position();
                         const ScopedUndo undo_scope(position);
                         // Some conditions ask whether a king would be in check on an empty square.
                         if (position.at(move.victim).is_empty()) {
                             const Man king(colour_of(opponent(mover.side)), Kind::king);
                             position.add(move.victim, king.with(Attribute::royal));
                         }
                         return !position.at(move.victim).is_royal() ||
                                kills_royal(game, move, mover.side);
                     });
}

void judge_extinctions(RulesBuilder& builder) {
    builder.withdraw({Guarantee::plain_checks, Guarantee::no_restrictions});
    builder.restrict(
        Purpose::check, Purpose::check,
        [](GeneralGame& game, const Mover& mover, const Move& move) {
            return game.any_unchecked_outcome(move, mover.side, [](MoveContext& play) {
                return !play.position.men(opponent(play.side)).any_of([&](Square square) {
                    return play.position.at(square).kind() == play.victim.kind();
                });
            });
        });
}

void judge_assassinations(RulesBuilder& builder, std::shared_ptr<const Rebirth> rebirth) {
    builder.withdraw({Guarantee::plain_checks, Guarantee::plain_mates});
    builder.hooks().checks.emplace_back(
        [rebirth = std::move(rebirth)](GeneralGame& game, Side side, Hooks::CheckTest inner) {
            const Position& position = game.position();
            const auto assassinates = [&](Square victim) {
                const PlacedMan placed{victim, position.at(victim)};
                const auto lands_on = [&](Square royal) {
                    return rebirth->may_land_on(game.rules(), placed, side, royal);
                };
                return !placed.man.is_royal() && position.royals(side).any_of(lands_on) &&
                       capture_kills_royal(game, victim, opponent(side));
            };
            return inner(side) || position.men(side).any_of(assassinates);
        });
}

void guard_waiting_kings(RulesBuilder& builder) {
    builder.withdraw({Guarantee::plain_legality});
    builder.hooks().legality.emplace_back([](MoveContext& play) {
        const Square square = play.move.to;
        if (!play.mover.is_royal() || play.at != no_square || !play.position.at(square).is_empty())
            return true;
        const ScopedUndo undo_scope(play.position);
        play.position.add(square, play.mover);
        return !play.game.in_check(play.side);
    });
}

void forbid_loss_of_kings(RulesBuilder& builder) {
    builder.withdraw({Guarantee::plain_legality});
    builder.hooks().legality.emplace_back([](MoveContext& play) {
        return play.game.rules().flags.royals_capturable ||
               !(has_lost_king(play, Side::white) || has_lost_king(play, Side::black));
    });
}

}  // namespace dawson
