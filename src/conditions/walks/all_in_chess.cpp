// Conditions under which a side moves the other side's men, as their owner would. Check is as
// usual, and no king is ever captured.
// HalfInChess: it moves only those.
// AllInChess: it moves any man, but may not simply take back the move before.
// MainlyInChess: it moves any man but the one that has just moved.

#include <algorithm>
#include <cstddef>
#include <cstdint>

#include "conditions/builder/rules_builder.hpp"
#include "conditions/common/change_man.hpp"
#include "conditions/common/previous_move.hpp"
#include "conditions/common/square_geometry.hpp"
#include "conditions/common/suspension.hpp"

namespace dawson {
namespace {

void add_moves_of_enemies(GeneralGame& game, MoveList& moves) {
    const Side player = game.turn();
    const Side owner = opponent(player);
    game.position().set_turn(owner);
    game.position().men(owner).for_each(
        [&](Square from) { game.add_moves(game.mover_at(from, owner), moves); });
    game.add_castlings(moves);
    game.position().set_turn(player);
}

/// Removes, from index `first` on, the moves that the player has anyway with its neutral men.
void remove_own_moves(GeneralGame& game, MoveList& moves, std::size_t first) {
    GeneralGame::MoveBuffer own = game.move_buffer();
    const auto is_neutral = [](Man man) { return man.colour() == Colour::neutral; };
    for (const Square from : men_that(game.position(), game.turn(), is_neutral))
        game.add_moves(game.mover_at(from, game.turn()), own);
    const auto is_own = [&](const Move& move) { return std::ranges::count(own, move) != 0; };
    moves.erase(
        std::remove_if(moves.begin() + static_cast<std::ptrdiff_t>(first), moves.end(), is_own),
        moves.end());
}

/// Whether the player has moved the man on the other side's behalf.
bool is_for_enemy(const MoveContext& play) {
    const Side enemy = opponent(play.side);
    if (!play.mover.belongs_to(enemy)) return false;
    return !play.mover.belongs_to(play.side) ||
           play.game.rules().promotes(play.mover.kind(), enemy, play.move.to);
}

/// Returns what is active while the moves of the enemy's men are listed.
Suspension lend_enemy_men(RulesBuilder& builder, const Condition& condition) {
    for (const Condition& other : builder.conditions) {
        const bool is_kin = other.word.ends_with("InChess") && other.word != condition.word;
        if (is_kin || other.entry().family == Family::games)
            RulesBuilder::exclude(condition, other);
    }
    const Suspension lending(builder);
    const auto offer = [lending](GeneralGame& game, MoveList& moves) {
        const std::size_t first = moves.size();
        lending.during(game, [&] { add_moves_of_enemies(game, moves); });
        remove_own_moves(game, moves, first);
    };
    builder.hooks().special_moves.push_back({offer, {}});
    // Promotion, rebirth and the other effects take the man's owner for the side that moves.
    builder.add_effect(Phase::before, [](MoveContext& play) {
        if (is_for_enemy(play)) play.side = opponent(play.side);
    });
    builder.add_effect(Phase::aftermath, [](MoveContext& play) { play.side = play.before.turn; });
    builder.hooks().legality.emplace_back([](MoveContext& play) {
        return !play.victim.is_royal() || play.victim_reborn() != no_square;
    });
    return lending;
}

constexpr std::uint64_t encode_way(Square from, Square to) {
    return encode_square(from) << 32 | encode_square(to);
}

}  // namespace

void install_half_in_chess(RulesBuilder& builder, const Condition& condition) {
    builder.restrict(
        Purpose::move, Purpose::move,
        [lending = lend_enemy_men(builder, condition)](
            GeneralGame& game, const Mover&, const Move&) { return lending.is_active(game); });
}

void install_all_in_chess(RulesBuilder& builder, const Condition& condition) {
    lend_enemy_men(builder, condition);
    const Register way_back = remember_previous_move(builder, [](const MoveContext& play) {
        const bool is_unchanged = arrived(play) == play.mover.without(Attribute::may_castle);
        return is_unchanged && !play.move.captures() ? encode_way(play.move.to, play.move.from) : 0;
    });
    builder.restrict(Purpose::move, Purpose::move,
                     [way_back](GeneralGame& game, const Mover&, const Move& move) {
                         return move.captures() ||
                                game.position().get(way_back) != encode_way(move.from, move.to);
                     });
}

void install_mainly_in_chess(RulesBuilder& builder, const Condition& condition) {
    lend_enemy_men(builder, condition);
    const Register moved = remember_previous_move(
        builder, [](const MoveContext& play) { return encode_square(play.at); });
    builder.restrict(Purpose::move, Purpose::move,
                     [moved](GeneralGame& game, const Mover& mover, const Move&) {
                         return game.position().get(moved) != encode_square(mover.home);
                     });
}

}  // namespace dawson
