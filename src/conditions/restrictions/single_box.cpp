// SingleBox: a side never has more men of a kind than the game array. In type 1 a move that would
// need one more is illegal. In types 2 and 3 a pawn may wait on the last rank until a man is free:
// then the captor promotes it (type 2), or its owner does so before its next move (type 3).

#include <algorithm>
#include <boost/container/small_vector.hpp>
#include <boost/container/static_vector.hpp>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "conditions/builder/rules_builder.hpp"
#include "conditions/common/attack_bounds.hpp"
#include "pieces/definition/board_defaults.hpp"

namespace dawson {
namespace {

using Officers = boost::container::static_vector<Kind, 4>;

class Box {
public:
    explicit Box(const Board& board) {
        for (const PlacedMan& placed : game_array(board)) {
            if (!placed.man.belongs_to(Side::white)) continue;
            const auto kind = static_cast<std::size_t>(placed.man.kind());
            sizes_.resize(std::max(sizes_.size(), kind + 1));
            ++sizes_[kind];
        }
    }

    [[nodiscard]] bool overflows(const Position& position, Side side) const {
        Sizes left(sizes_.begin(), sizes_.end());
        return position.men(side).any_of(
            [&](Square square) { return !take(left, position.at(square).kind()); });
    }

    [[nodiscard]] bool holds(const std::vector<PlacedMan>& men) const {
        return std::ranges::all_of(both_sides, [&](Side side) {
            Sizes left(sizes_.begin(), sizes_.end());
            return std::ranges::all_of(men, [&](const PlacedMan& placed) {
                return !placed.man.belongs_to(side) || take(left, placed.man.kind());
            });
        });
    }

    [[nodiscard]] Officers free_officers(const Position& position, Side side) const {
        Sizes left(sizes_.begin(), sizes_.end());
        position.men(side).for_each([&](Square square) { take(left, position.at(square).kind()); });
        Officers kinds;
        for (const Kind kind : {Kind::queen, Kind::knight, Kind::rook, Kind::bishop}) {
            if (take(left, kind)) kinds.push_back(kind);
        }
        return kinds;
    }

private:
    using Sizes = boost::container::small_vector<int, 8>;  // By kind.

    /// Takes a man of the kind out of the box; false if there is none left.
    static bool take(Sizes& left, Kind kind) {
        const auto index = static_cast<std::size_t>(kind);
        return index < left.size() && --left[index] >= 0;
    }

    std::vector<int> sizes_;
};

bool is_waiting(const GeneralGame& game, Square square, Side side) {
    const Man man = game.position().at(square);
    return man.belongs_to(side) && game.traits().of(man, side).promotion_squares.contains(square) &&
           game.rules().promotes(man.kind(), side, square);
}

/// The squares on which a pawn of either side promotes.
SquareMask waiting_squares(const Rules& rules) {
    SquareMask squares;
    for (Square square{}; square < rules.board().square_count(); square = Square{square + 1}) {
        for (const Side side : both_sides)
            squares.insert_if(square, rules.promotes(Kind::pawn, side, square));
    }
    return squares;
}

auto waiting_pawns(const GeneralGame& game, Side side, const SquareMask& ends) {
    boost::container::small_vector<Square, 8> squares;
    if (ReadSet* reads = game.position().recording()) reads->cells |= ends;
    const SquareSet& men = game.position().placement().men(side);
    const auto add_if_waiting = [&](Square square) {
        if (ends.contains(square) && is_waiting(game, square, side)) squares.push_back(square);
    };
    if (game.move_tables().has_attack_masks()) {
        (men.near() & ends).for_each([&](Square square) {
            // Most men on the outer ranks are orthodox officers.
            const Kind kind = game.position().placement().at(square).kind();
            if (kind == Kind::pawn || kind > Kind::bishop) add_if_waiting(square);
        });
    } else {
        men.for_each(add_if_waiting);
    }
    return squares;
}

void promote_from_box(MoveContext& play, const Box& box, Square square, Side side,
                      EffectStyle shown) {
    const Officers kinds = box.free_officers(play.position, side);
    if (kinds.empty()) return;
    play.position.change(square, play.position.at(square).with(kinds[play.choose(kinds.size())]),
                         shown);
}

void promote_waiting_pawn(MoveContext& play, const Box& box, const SquareMask& ends, Side side,
                          EffectStyle shown) {
    const auto pawns = waiting_pawns(play.game, side, ends);
    if (pawns.empty() || box.free_officers(play.position, side).empty()) return;
    promote_from_box(play, box, pawns[play.choose(pawns.size())], side, shown);
}

/// Whether only its own move can bring a pawn to the last rank. A pushing hopper could do so too.
bool is_alone(const RulesBuilder& builder) {
    return builder.conditions.size() == 1 &&
           !builder.has_man([](Man man) { return man.kind() > Kind::bishop; });
}

/// The scope of an effect that acts only while a pawn of the mover waits, or one of the other side.
EffectScope while_pawns_wait(const RulesBuilder& builder, bool of_mover) {
    if (!is_alone(builder)) return {};
    const auto active_squares = [=,
                                 ends = waiting_squares(builder.rules)](const GeneralGame& game) {
        const Side side = of_mover ? game.turn() : opponent(game.turn());
        return waiting_pawns(game, side, ends).empty() ? SquareMask() : SquareMask::all();
    };
    return {.writes = Writes::nothing, .active_squares = active_squares};
}

/// The scope of an effect that acts only when a pawn comes to the last rank.
EffectScope when_pawns_arrive(const RulesBuilder& builder) {
    if (!is_alone(builder)) return {};
    const SquareMask ends = waiting_squares(builder.rules);
    if (!is_only_fairy_element(builder)) return {.squares = ends};
    const auto active_squares = [pawns = PromotingPawns(builder.rules)](const GeneralGame& game) {
        return pawns.of(game, game.turn());
    };
    return {.movers = {.kinds = {Kind::pawn}},
            .squares = ends,
            .writes = Writes::nothing,
            .active_squares = active_squares};
}

/// The men that can wait, and what they may then attack. If other rules lend walks, it is all men.
WrapperScope waiting_scope(RulesBuilder& builder) {
    if (!builder.hooks().wrappers.empty()) return {};
    WrapperScope scope;
    const PieceTypes& types = builder.move_tables().piece_types();
    for (auto index = static_cast<std::size_t>(Kind::king); index < types.size(); ++index) {
        const auto kind = static_cast<Kind>(index);
        if (types.walk(kind).promotes != Promotes::never) scope.men.kinds.push_back(kind);
    }
    scope.attacks = [rules = &builder.rules](Kind kind, Side side, Square from) {
        if (rules->promotes(kind, side, from)) return SquareMask::all();
        SquareMask targets;
        for (Square to{}; to < rules->board().square_count(); to = Square{to + 1}) {
            targets.insert_if(to, rules->move_tables->may_attack(kind, side, from, to));
        }
        return targets;
    };
    return scope;
}

/// A waiting pawn moves and checks as any free officer, which `Move::detail` names.
void promote_before_moving(RulesBuilder& builder, const Box& box) {
    builder.withdraw({Guarantee::own_walks});
    builder.add_wrapper(
        Layer::walk,
        [box](GeneralGame& game, const Mover& mover, MoveList& moves, InnerMoveGen inner) {
            if (!is_waiting(game, mover.home, mover.side)) return inner(mover, moves);
            Mover promoted = mover;
            for (const Kind kind : box.free_officers(game.position(), mover.side)) {
                std::size_t next = moves.size();
                promoted.kind = kind;
                inner(promoted, moves);
                for (; next < moves.size(); ++next)
                    moves[next].detail = static_cast<std::uint16_t>(kind);
            }
        },
        waiting_scope(builder));
    builder.add_effect(
        Phase::before,
        [box, ends = waiting_squares(builder.rules)](MoveContext& play) {
            if (play.move.type == MoveType::special ||
                !is_waiting(play.game, play.move.from, play.side)) {
                return promote_waiting_pawn(play, box, ends, play.side, EffectStyle::leading);
            }
            play.mover = play.mover.with(static_cast<Kind>(play.move.detail));
            play.position.change(play.move.from, play.mover, EffectStyle::leading);
        },
        while_pawns_wait(builder, true));
}

void install_strict_box(RulesBuilder& builder, const Box& box) {
    const bool starts_within = box.holds(builder.men);
    const auto fits = [box, starts_within](MoveContext& play) {
        // If the men fitted before the move, and it has no effects, only a promotion can add one.
        const auto promotes = [](const Effect& effect) { return effect.change == Change::changed; };
        if (starts_within && play.game.rules().guarantees.has(Guarantee::no_effects) &&
            play.move.type != MoveType::special && std::ranges::none_of(play.effects(), promotes)) {
            return true;
        }
        return !box.overflows(play.position, Side::white) &&
               !box.overflows(play.position, Side::black);
    };
    builder.withdraw({Guarantee::plain_legality, Guarantee::no_restrictions});
    if (starts_within) builder.guarantees = builder.guarantees.with({Guarantee::free_kings});
    builder.hooks().legality.emplace_back(fits);
    builder.restrict(Purpose::check, Purpose::check,
                     [box, fits](GeneralGame& game, const Mover& mover, const Move& move) {
                         if (!game.rules().guarantees.has(Guarantee::no_effects) &&
                             game.position().at(move.victim).is_man())
                             return game.any_unchecked_outcome(move, mover.side, fits);
                         return !game.rules().promotes(mover.kind, mover.side, move.to) ||
                                !box.free_officers(game.position(), mover.side).empty();
                     });
}

}  // namespace

void install_single_box(RulesBuilder& builder, const Condition& condition) {
    const Box box(builder.board());
    if (!condition.has(variants::type_2) && !condition.has(variants::type_3)) {
        install_strict_box(builder, box);
        return;
    }
    builder.flags().promotions = {};
    builder.withdraw({Guarantee::no_effects});
    builder.add_effect(
        Phase::transformation,
        [box](MoveContext& play) {
            if (play.at != no_square && is_waiting(play.game, play.at, play.side)) {
                promote_from_box(play, box, play.at, play.side, EffectStyle::attached);
            }
        },
        when_pawns_arrive(builder));
    if (condition.has(variants::type_3)) {
        promote_before_moving(builder, box);
        return;
    }
    // A pawn that comes to wait finds no officer free, and only a capture can free one.
    EffectScope scope = while_pawns_wait(builder, false);
    scope.only_captures = is_only_fairy_element(builder) &&
                          std::ranges::none_of(builder.men, [&](const PlacedMan& placed) {
                              return placed.man.kind() == Kind::pawn &&
                                     waiting_squares(builder.rules).contains(placed.square);
                          });
    builder.add_effect(
        Phase::aftermath,
        [box, ends = waiting_squares(builder.rules)](MoveContext& play) {
            promote_waiting_pawn(play, box, ends, opponent(play.side), EffectStyle::bracketed);
        },
        scope);
}

}  // namespace dawson
