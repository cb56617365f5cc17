#include "search/proof_game/proof_game_bound.hpp"

#include <cstddef>
#include <vector>

namespace dawson::help {

ProofGameBound::ProofGameBound(const Rules& rules) {
    if (AssignmentBound::holds_under(rules)) assignments_.emplace(rules);
    const bool is_covered = assignments_ && rules.guarantees.has(Guarantee::own_walks);
    if (!is_covered && DifferenceBound::holds_under(rules)) differences_.emplace(rules);
}

bool ProofGameBound::allows(const Position& position, BySide<int> moves) {
    return (!differences_ || differences_->allows(position, moves)) &&
           (!assignments_ || assignments_->allows(position, moves));
}

bool ProofGameBound::allows_after(const MoveContext& play, BySide<int> moves) {
    return (!differences_ || differences_->allows(play.position, moves)) &&
           (!assignments_ || assignments_->is_mere_shift(play.mover, play.side, play.move) ||
            assignments_->allows(play.position, moves));
}

GeneralGame::MoveBuffer ProofGameBound::candidates(GeneralGame& game, BySide<int> moves) {
    const Position& position = game.position();
    const Side side = game.turn();
    const int spare = differences_ ? differences_->spare_moves(position, moves) : 0;
    if (assignments_) assignments_->start_pruning(position, moves);
    const auto may_move = [&](Square from) {
        return (!differences_ || differences_->waste_of_leaving(position, from) <= spare) &&
               (!assignments_ || assignments_->may_move(from));
    };
    const Rules& rules = game.rules();
    const bool is_free = rules.has_free_choice();
    GeneralGame::MoveBuffer found = is_free ? game.move_buffer() : game.candidates();
    if (is_free) {
        const SquareMask occupied = position.occupied().mask();
        const bool aims = assignments_ && position.en_passant().pawn == no_square;
        position.men(side).for_each([&](Square from) {
            if (!may_move(from)) return;
            const Mover mover = game.mover_at(from, side);
            const std::size_t first = found.size();
            SquareMask wanted = occupied;
            if (aims && !assignments_->must_capture())
                wanted |= ~assignments_->hopeless_shifts(from);
            game.add_unrestricted_moves(mover, found, aims ? &wanted : nullptr);
            game.keep_permitted(mover, found, first);
        });
        game.add_castlings(found);
        game.add_special_moves(found);
    }
    std::erase_if(static_cast<MoveList&>(found), [&](const Move& move) {
        return (differences_ && differences_->waste_of(position, move) > spare) ||
               (assignments_ && !assignments_->may_play(position, move));
    });
    return found;
}

}  // namespace dawson::help
