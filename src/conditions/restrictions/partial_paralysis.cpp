// PartialParalysis: a man that is attacked can neither move to, nor check on, a square that it
// could reach with its attacker's walk.

#include <algorithm>

#include "conditions/builder/rules_builder.hpp"
#include "conditions/common/borrowed_walks.hpp"

namespace dawson {

void install_partial_paralysis(RulesBuilder& builder, const Condition& /*condition*/) {
    // Only the leg that a man makes by its own walk is judged.
    const bool captors_go_on =
        std::ranges::count(builder.conditions, "Take&MakeChess", &Condition::word) > 0;
    builder.restrict(
        Purpose::observer, Purpose::move,
        [attackers = Attackers(builder), captors_go_on](GeneralGame& game, const Mover& mover,
                                                        const Move& move) {
            // A locust checks on the king's square, not where it would land.
            const bool ends_on_victim =
                move.captures() && (captors_go_on || game.position().at(move.victim).is_royal());
            const Square reached = ends_on_victim ? move.victim : move.to;
            const Mover asker = game.mover_at(mover.home, mover.side, Purpose::geometry);
            GeneralGame::MoveBuffer lost = game.move_buffer();
            attackers.for_each_walk(game, asker, mover.home, opponent(mover.side), [&](Kind kind) {
                game.move_tables().add_moves(kind, game.movegen_context(asker), lost);
            });
            return std::none_of(lost.begin(), lost.end(),
                                [&](const Move& other) { return other.to == reached; });
        });
}

}  // namespace dawson
