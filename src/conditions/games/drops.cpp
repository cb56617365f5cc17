// Games with men in hand, where a turn is a move or a drop on an empty square. In Appearers the
// men are in hand from the start. In Crazyhouse and Swedish a captured man joins the captor's hand,
// a promoted one as a pawn. A king in hand is dropped before anything else is done.

#include <algorithm>

#include "conditions/games/company.hpp"
#include "conditions/games/landing.hpp"
#include "pieces/playable.hpp"

namespace dawson {
namespace {

/// The stash is kept sorted, so that equal hands have equal keys.
void take_in_hand(Position& position, Man man) {
    const std::vector<PlacedMan>& hands = position.off_board();
    const auto later = std::ranges::find_if(
        hands, [&](const PlacedMan& held) { return held.man.packed() > man.packed(); });
    position.insert_stash(later - hands.begin(), {no_square, man});
}

bool holds_king(const Position& position, Side side) {
    return std::ranges::any_of(position.off_board(), [&](const PlacedMan& held) {
        return held.man.is_royal() && held.man.belongs_to(side);
    });
}

bool is_drop(const Move& move) { return move.from == no_square && move.to != no_square; }

/// A drop names its square. Which man lands there is a choice.
struct Drops {
    int last_pawn_rank;

    /// Whether the side to move may drop this man of the stash. Of equal men only the first counts.
    [[nodiscard]] bool allows(const GeneralGame& game, std::size_t index, Square square) const {
        const std::vector<PlacedMan>& hands = game.position().off_board();
        const Man man = hands[index].man;
        return man.belongs_to(game.turn()) && (index == 0 || hands[index - 1].man != man) &&
               may_land(game.rules(), man, square, last_pawn_rank);
    }

    [[nodiscard]] std::size_t count(const GeneralGame& game, Square square) const {
        std::size_t men = 0;
        for (std::size_t index = 0; index < game.position().off_board().size(); ++index) {
            if (allows(game, index, square)) ++men;
        }
        return men;
    }

    void operator()(GeneralGame& game, MoveList& moves) const {
        if (game.position().off_board().empty()) return;
        for (const Square square : vacant_squares(game)) {
            if (count(game, square) > 0) moves.push_back({no_square, square});
        }
    }

    void operator()(MoveContext& play) const {
        const Square square = play.move.to;
        std::size_t to_skip = play.choose(count(play.game, square));
        if (play.is_rejected()) return;
        std::size_t index = 0;
        while (!allows(play.game, index, square) || to_skip-- > 0) ++index;
        play.mover = play.position.off_board()[index].man;
        play.at = square;
        play.position.erase_stash(index);
        play.position.add(square, play.mover);
    }
};

void install_drops(RulesBuilder& builder, const ConditionUse& use, int last_pawn_rank) {
    exclude_move_watchers(builder, use);
    builder.hooks().special_moves.push_back({Drops{last_pawn_rank}, Drops{last_pawn_rank}});
    builder.hooks().legality.emplace_back(
        [](MoveContext& play) { return !holds_king(play.position, play.side); });
    builder.hooks().notes.emplace_back([](GeneralGame& /*game*/, PlayedMove& played) {
        if (played.from == no_square && played.to != no_square) played.form = MoveForm::drop;
    });
    builder.preparations.emplace_back([&builder](GeneralGame& game) {
        for (const PlacedMan& held : builder.held) take_in_hand(game.position(), held.man);
    });
}

/// A kind of pawn, and the mark of the officers that were promoted from it.
struct Descent {
    Kind pawn;
    Attribute mark;
};

std::vector<Descent> reserve_descents(RulesBuilder& builder) {
    std::vector<Descent> descents;
    const auto note = [&](const PlacedMan& placed) {
        const Kind kind = placed.man.kind();
        const auto is_known = [&](const Descent& descent) { return descent.pawn == kind; };
        if (builder.move_tables().is_pawn(kind) && std::ranges::none_of(descents, is_known)) {
            descents.push_back({kind, builder.reserve_attribute()});
        }
    };
    std::ranges::for_each(builder.men, note);
    std::ranges::for_each(builder.held, note);
    return descents;
}

void keep_captured_men(RulesBuilder& builder) {
    const std::vector<Descent> descents = reserve_descents(builder);
    builder.hooks().promotions.emplace_back([descents](MoveContext& play, Square square) {
        for (const Descent& descent : descents) {
            if (descent.pawn != play.mover.kind()) continue;
            play.position.change(square, play.position.at(square).with(descent.mark));
        }
    });
    builder.add_effect(Phase::victim_rebirth, [descents](MoveContext& play) {
        if (!play.victim.is_man() || play.victim.is_royal()) return;
        Man man = play.victim.with(colour_of(play.side)).without(Attribute::may_castle);
        for (const Descent& descent : descents) {
            if (man.has(descent.mark)) man = man.with(descent.pawn).without(descent.mark);
        }
        take_in_hand(play.position, man.with_origin(0));
    });
}

void require_drops(const RulesBuilder& builder, const ConditionUse& use) {
    if (!builder.has("Appearers") && !builder.has("Crazyhouse") && !builder.has("Swedish")) {
        RulesBuilder::refuse(use, "needs 'Appearers', 'Crazyhouse' or 'Swedish'");
    }
}

/// A fairy officer in hand counts as one of the diagram.
void allow_promotion_to(RulesBuilder& builder, Kind kind) {
    const bool is_fairy = kind > Kind::bishop && builder.move_tables().walk(kind).is_officer();
    if (!is_fairy || !builder.move_tables().defaults().fairy_promotions || builder.has("PromOnly"))
        return;
    for (const Side side : both_sides) {
        std::vector<Kind>& kinds = builder.flags().promotions[side];
        if (std::ranges::find(kinds, kind) == kinds.end()) kinds.push_back(kind);
    }
}

}  // namespace

void install_reserve(RulesBuilder& builder, const ConditionUse& use) {
    require_drops(builder, use);
    for (const PlacedMan& held : use.men) {
        if (held.man.colour() == Colour::neutral) RulesBuilder::refuse(use, "holds no neutral men");
        require_playable(builder.move_tables(), held.man.kind());
        allow_promotion_to(builder, held.man.kind());
        builder.held.push_back(held);
    }
}

void install_appearers(RulesBuilder& builder, const ConditionUse& use) {
    exclude_drops(builder, use);
    install_drops(builder, use, builder.board().height() / 2);
}

void install_crazyhouse(RulesBuilder& builder, const ConditionUse& use) {
    const bool swedish = builder.has("Swedish");
    if (swedish && use.word != "Swedish") return;
    if (builder.has_man([](Man man) { return man.colour() == Colour::neutral; })) {
        RulesBuilder::refuse(use, "is played without neutral men");
    }
    exclude_rebirths(builder, use);
    install_drops(builder, use, builder.board().height() - (swedish ? 2 : 1));
    keep_captured_men(builder);
}

void install_no_drop_check(RulesBuilder& builder, const ConditionUse& use) {
    require_drops(builder, use);
    builder.hooks().legality.emplace_back([](MoveContext& play) {
        return !is_drop(play.move) || !play.game.in_check(opponent(play.side));
    });
}

void install_no_drop_mate(RulesBuilder& builder, const ConditionUse& use) {
    require_drops(builder, use);
    builder.hooks().legality.emplace_back(
        [](MoveContext& play) { return !is_drop(play.move) || !play.game.is_mate(); });
}

}  // namespace dawson
