// RepublicanChess: there are no kings. After a move, the player may put the other side's king on
// any empty square where it is mated. In Type1 that ends the game. In Type2 the other side may
// answer by mating a king of the first side in the same way, if that also parries the check.

#include <cstddef>

#include "conditions/builder/rules_builder.hpp"
#include "conditions/checks/mate_in_effect.hpp"
#include "conditions/common/suspension.hpp"

namespace dawson {
namespace {

class Republic {
public:
    Republic(RulesBuilder& builder, bool ends_with_a_king)
        : placing_(builder), king_(builder.flags().castling_king), ends_(ends_with_a_king) {}

    [[nodiscard]] const Suspension& placing() const { return placing_; }

    void operator()(MoveContext& play) const {
        if (play.victim.is_royal() || placing_.is_active(play.game) ||
            !play.position.royals(opponent(play.side)).empty()) {
            return;
        }
        // The move without a king comes first, since it needs no test. The choice that names a
        // square is the same in every position, as threats need.
        const std::size_t choice = play.choose(play.game.board().square_count() + 1);
        if (choice == 0) return;
        const auto square = static_cast<Square>(choice - 1);
        if (!is_mated_on(play, square)) return play.reject();
        play.position.add(square, enemy_king(play), EffectStyle::bracketed);
        if (ends_) placing_.make_lasting(play);
    }

private:
    [[nodiscard]] Man enemy_king(const MoveContext& play) const {
        return Man(colour_of(opponent(play.side)), king_).with(Attribute::royal);
    }

    [[nodiscard]] bool is_mated_on(MoveContext& play, Square square) const {
        GeneralGame& game = play.game;
        if (!play.position.at(square).is_empty() || !may_be_mated_on(game, square, play.side))
            return false;
        return placing_.during(game, [&] {
            play.position.add(square, enemy_king(play));
            end_move_early(play);
            return game.is_mate();
        });
    }

    Suspension placing_;
    Kind king_;
    bool ends_;
};

}  // namespace

void install_republican(RulesBuilder& builder, const Condition& condition) {
    if (condition.has(variants::type_3)) condition.refuse("has no 'Type3'");
    builder.final_steps.emplace_back([condition](GeneralGame& game) {
        if (!game.rules().flags.has_check) condition.refuse("needs kings that are royal");
    });
    builder.may_lack_king = {{true, true}};
    const bool is_type_1 = condition.has(variants::type_1);
    const Republic rule(builder, is_type_1);
    builder.add_effect(Phase::departure, rule);
    // A king of the diagram cannot be saved by a new one either.
    for (const Side side : both_sides) {
        const auto is_own_king = [&](Man man) {
            return man.belongs_to(side) && (man.is_royal() || man.kind() == Kind::king);
        };
        if (is_type_1 && builder.has_man(is_own_king))
            judge_mates_without(builder, rule.placing(), side);
    }
}

}  // namespace dawson
