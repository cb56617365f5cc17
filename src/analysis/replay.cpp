#include "analysis/replay.hpp"

#include <algorithm>

#include "solver/turns/side_to_move.hpp"

namespace dawson {
namespace {

Route route_of(const GeneralGame& before, const PlayedMove& played) {
    if (played.to == no_square) return {};
    if (played.from == no_square || !played.man.is_man()) return {{played.to}, {}};
    Route route{{played.from}, {}};
    const Kind kind = played.man.kind();
    if (played.via != no_square) {
        route.squares.push_back(played.via);
    } else if (played.form == MoveForm::walk) {
        const MoveGenContext context = before.movegen_context(
            {played.from, played.from, kind, played.side, Purpose::move, no_square});
        const auto passed = before.move_tables().path(
            kind, context, {played.from, played.to, played.victim_square});
        route.squares.insert(route.squares.end(), passed.begin(), passed.end());
    }
    route.squares.push_back(played.to);
    for (const MoveComponent& component : before.move_tables().walk(kind).components) {
        for (const Vector& leap : orientations(component.leaps, 2)) route.leaps.push_back(leap);
    }
    return route;
}

/// Of the turn that was just played.
std::vector<Route> routes_of(const GeneralGame& game, const PlayedTurn& turn) {
    std::vector<Route> routes;
    GeneralGame before = game;
    for (auto move = turn.rbegin(); move != turn.rend(); ++move) {
        before = before.before_last_move();
        routes.push_back(route_of(before, *move));
    }
    return routes;
}

}  // namespace

GeneralGame game_for(const std::shared_ptr<const Rules>& rules, Side side) {
    GeneralGame game(rules);
    set_side_to_move(game, side);
    return game;
}

void replay(GeneralGame& game, const SolutionNode& node,
            FunctionRef<void(const std::vector<Route>&)> visit) {
    if (node.turn.empty()) return visit({});
    const auto matches = [&] {
        if (game.describe_last_turn() != node.turn) return false;
        visit(routes_of(game, node.turn));
        return true;
    };
    const auto play = [&] {
        GeneralGame::MoveBuffer moves = game.candidates();
        std::stable_partition(moves.begin(), moves.end(), [&](const Move& move) {
            return move.from == node.turn[0].from && move.to == node.turn[0].to;
        });
        return std::any_of(moves.begin(), moves.end(), [&](const Move& move) {
            return game.any_outcome(move, matches) ||
                   (node.reaches_goal() && game.any_outcome_despite_check(move, matches));
        });
    };
    if (game.turn() == node.side) {
        play();
    } else {
        game.after_skipped_turn(play);
    }
}

}  // namespace dawson
