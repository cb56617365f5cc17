// Sentinelles: an officer or king that leaves an inner rank leaves a pawn behind.

#include "conditions/builder/rules_builder.hpp"
#include "pieces/definition/catalogue.hpp"

namespace dawson {
namespace {

struct SentinelRule {
    Kind kind = Kind::pawn;
    bool adverse = false;
    bool neutral = false;
    bool para = false;  ///< A side gets no pawn while it has more than the other.
    BySide<int> most;
    int most_in_all = 0;
    bool on_outer_ranks = false;

    [[nodiscard]] int count(const Position& position, Side side) const {
        int pawns = 0;
        position.men(side).for_each(
            [&](Square square) { pawns += position.at(square).kind() == kind ? 1 : 0; });
        return pawns;
    }

    void leave_pawn(MoveContext& play) const {
        const Square from = play.move.from;
        if (from == no_square || !play.position.at(from).is_empty()) return;
        const Board& board = play.game.board();
        const bool is_outer = board.rank(from) == 0 || board.rank(from) == board.height() - 1;
        if (play.game.move_tables().is_pawn(play.mover.kind()) || (is_outer && !on_outer_ranks))
            return;
        const Side side = adverse ? opponent(play.side) : play.side;
        const int own = count(play.position, side);
        const int others = count(play.position, opponent(side));
        const int taken = play.victim.kind() == kind && !play.victim.belongs_to(side) ? 1 : 0;
        if (own >= most[side] || own + others >= most_in_all || (para && own > others + taken))
            return;
        const bool is_neutral = neutral && play.mover.colour() == Colour::neutral;
        play.position.add(from, Man(is_neutral ? Colour::neutral : colour_of(side), kind),
                          EffectStyle::bracketed);
    }
};

int number_or(const Condition& condition, const VariantEntry& variant, int otherwise) {
    const Clause* clause = condition.variant(variant);
    return clause == nullptr ? otherwise : clause->numbers.at(0);
}

}  // namespace

void install_sentinels(RulesBuilder& builder, const Condition& condition) {
    builder.require_plane(condition);
    const int files = builder.board().width();
    const SentinelRule rule{
        condition.has(variants::berolina) ? kind_by_code("BP") : Kind::pawn,
        condition.has(variants::pion_advers),
        condition.has(variants::pion_neutre),
        condition.has(variants::para_sentinelles),
        {{number_or(condition, variants::maximum_white, files),
          number_or(condition, variants::maximum_black, files)}},
        number_or(condition, variants::maximum_total, 2 * files),
        // In Einstein chess, pawns may stand on any rank.
        builder.has_any({ConditionId::einstein_chess, ConditionId::reversal_einstein_chess,
                         ConditionId::anti_einstein_chess})};
    builder.add_effect(
        Phase::departure, [rule](MoveContext& play) { rule.leave_pawn(play); },
        {.writes = rule.adverse && !rule.neutral ? Writes::enemy_men : Writes::anything});
}

}  // namespace dawson
