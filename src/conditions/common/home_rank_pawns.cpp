#include "conditions/common/home_rank_pawns.hpp"

#include "conditions/builder/rules_builder.hpp"
#include "conditions/common/attack_bounds.hpp"

namespace dawson {
namespace {

void add_steps(const Board& board, const MoveGenContext& context, const Vector& step, int steps,
               MoveList& moves) {
    const Square first = board.leap(context.start, step);
    for (Square to = first; steps > 0 && to != no_square && context.is_vacant(to); --steps) {
        moves.push_back(to == first
                            ? Move{context.home, to}
                            : Move{context.home, to, no_square, first, MoveType::long_step});
        to = board.leap(to, step);
    }
}

void add_component_moves(const Board& board, const MoveGenContext& context,
                         const MoveComponent& component, int steps, MoveList& moves) {
    for (Vector step : component.leaps) {
        if (step[2] != 0) continue;
        if (context.side == Side::black) step[1] = -step[1];
        const Square to = board.leap(context.start, step);
        if (component.movement == Movement::pawn_step && !context.is_attack_query()) {
            add_steps(board, context, step, steps, moves);
        } else if (component.modality == Modality::capture && to != no_square &&
                   context.is_victim(to)) {
            moves.push_back({context.home, to, to});
        }
    }
}

WrapperScope scope_of_pawns(const RulesBuilder& builder) {
    const auto is_pawn = [](const Walk& walk) { return walk.promotes == Promotes::at_far_end; };
    const auto attacks = [&rules = builder.rules](Kind kind, Side side, Square from) {
        return own_attacks(rules, kind, side, from) |
               home_rank_attacks(*rules.move_tables, kind, side, from);
    };
    const auto range = [&rules = builder.rules](Kind kind, Side side, Square from) {
        SquareMask squares = own_range(rules, kind, side, from);
        for (Square to{};
             is_on_home_rank(rules.board(), side, from) && to < rules.board().square_count();
             to = Square{to + 1})
            squares.insert(to);
        return squares;
    };
    return {.men = men_whose_walk(builder, is_pawn),
            .attacks = attacks,
            .range = range,
            .keeps_destinations = true};
}

}  // namespace

SquareMask home_rank_attacks(const MoveTables& tables, Kind kind, Side side, Square from) {
    SquareMask attacks;
    if (!is_on_home_rank(tables.board(), side, from)) return attacks;
    for (const MoveComponent& component : tables.walk(kind).components) {
        if (!component.pawnlike || component.modality != Modality::capture) continue;
        for (Vector step : component.leaps) {
            if (side == Side::black) step[1] = -step[1];
            const Square to = tables.board().leap(from, step);
            if (to != no_square) attacks.insert(to);
        }
    }
    return attacks;
}

void add_home_rank_moves(GeneralGame& game, const Mover& mover, MoveList& moves, int steps) {
    const Walk& walk = game.move_tables().walk(mover.kind);
    if (walk.promotes != Promotes::at_far_end ||
        !is_on_home_rank(game.board(), mover.side, mover.start)) {
        return;
    }
    for (const MoveComponent& component : walk.components) {
        if (component.pawnlike)
            add_component_moves(game.board(), game.movegen_context(mover), component, steps, moves);
    }
}

void let_home_rank_pawns_check(RulesBuilder& builder) {
    builder.withdraw({Guarantee::own_walks, Guarantee::own_attacks});
    builder.add_wrapper(
        Layer::chosen_walk,
        [](GeneralGame& game, const Mover& mover, MoveList& moves, InnerMoveGen inner) {
            inner(mover, moves);
            if (mover.purpose != Purpose::move) add_home_rank_moves(game, mover, moves);
        },
        scope_of_pawns(builder));
}

void free_home_rank_pawns(RulesBuilder& builder, int steps) {
    builder.withdraw({Guarantee::own_walks, Guarantee::own_attacks});
    builder.add_wrapper(
        Layer::chosen_walk,
        [steps](GeneralGame& game, const Mover& mover, MoveList& moves, InnerMoveGen inner) {
            inner(mover, moves);
            add_home_rank_moves(game, mover, moves, steps);
        },
        scope_of_pawns(builder));
}

}  // namespace dawson
