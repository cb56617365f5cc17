// RoleExchange: in place of a move, White may change sides with Black. That does not keep White
// from being mated, where mate is the goal.

#include <cstddef>
#include <cstdint>

#include "conditions/builder/rules_builder.hpp"
#include "conditions/common/rearrange_men.hpp"
#include "conditions/common/suspension.hpp"

namespace dawson {

void install_role_exchange(RulesBuilder& builder, const Condition& condition) {
    builder.require_plane(condition);
    builder.exclude(condition, {ConditionId::holes});
    const Suspension exchanging(builder);
    judge_mates_without(builder, exchanging, Side::white);
    const bool limited = !condition.numbers.empty();
    const auto limit = static_cast<std::uint64_t>(limited ? condition.numbers.front() : 0);
    const Register used = builder.add_registers();
    const auto offer = [=](GeneralGame& game, MoveList& moves) {
        const bool has_one_left = !limited || game.position().get(used) < limit;
        if (game.turn() == Side::white && has_one_left && !exchanging.is_active(game))
            moves.emplace_back();
    };
    const auto make_move = [=](MoveContext& play) {
        const std::uint32_t last = play.game.board().finite_count() - 1;
        rearrange(
            play, play.position.occupied().to_vector(),
            [last](Square square) { return static_cast<Square>(last - square); },
            [](Man man) { return man.with(reversed(man.colour())); });
        if (limited) play.position.set(used, play.position.get(used) + 1);
    };
    const std::size_t detail = builder.hooks().special_moves.size();
    builder.hooks().special_moves.push_back({offer, make_move});
    builder.hooks().annotations.emplace_back([detail](GeneralGame& game, PlayedMove& played) {
        const Move& move = game.last_move()->move;
        if (move.type == MoveType::special && move.detail == detail) {
            played.form = MoveForm::role_exchange;
        }
    });
}

}  // namespace dawson
