// Conditions under which a man leaves something behind on its square.

#include "conditions/common/change_man.hpp"
#include "conditions/rebirth/variant.hpp"
#include "pieces/definition/catalogue.hpp"

namespace dawson {
namespace {

struct Sentinels {
    Kind kind = Kind::pawn;
    bool adverse = false;
    bool neutral = false;
    bool para = false;  ///< The limit that counts is the other side's.
    BySide<int> most;
    int most_in_all = 0;
    bool on_outer_ranks = false;

    [[nodiscard]] int count(const Position& position, Side side) const {
        int pawns = 0;
        position.men(side).for_each(
            [&](Square square) { pawns += position.at(square).kind() == kind ? 1 : 0; });
        return pawns;
    }

    void post(MoveContext& play) const {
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

int number_or(const ConditionUse& use, std::string_view variant, int otherwise) {
    const Clause* clause = use.variant(variant);
    return clause == nullptr ? otherwise : clause->numbers.at(0);
}

}  // namespace

void install_sentinels(RulesBuilder& builder, const ConditionUse& use) {
    builder.require_plane(use);
    const int files = builder.board().width();
    const Sentinels rule{
        use.has("Berolina") ? kind_by_code("BP") : Kind::pawn,
        use.has("PionAdvers"),
        use.has("PionNeutre"),
        use.has("ParaSentinelles"),
        {{number_or(use, "MaximumWhite", files), number_or(use, "MaximumBlack", files)}},
        number_or(use, "MaximumTotal", 2 * files),
        // These let pawns stand on any rank.
        builder.has("EinsteinChess") || builder.has("ReversalEinsteinChess") ||
            builder.has("AntiEinsteinChess")};
    builder.add_effect(Phase::departure, [rule](MoveContext& play) { rule.post(play); });
}

void install_haan(RulesBuilder& builder, const ConditionUse& /*use*/) {
    // Nobody is reborn on the square that was left.
    builder.add_effect(has_rebirths(builder) ? Phase::arrival : Phase::departure,
                       [](MoveContext& play) {
                           const auto dig = [&](Square square) {
                               if (square != no_square && play.position.at(square).is_empty()) {
                                   play.position.add(square, hole);
                               }
                           };
                           dig(play.move.from);
                           // The partner of a castling, orthodox or free.
                           const MoveType type = play.move.type;
                           if (type == MoveType::castling || type == MoveType::special)
                               dig(play.move.via);
                       });
}

}  // namespace dawson
