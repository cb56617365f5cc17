#include "conditions/regional/mailbox_hooks.hpp"

#include <algorithm>
#include <memory>
#include <vector>

#include "conditions/games/drops.hpp"
#include "conditions/regional/own_men.hpp"

namespace dawson {
namespace {

const MailboxSpec& mailbox_spec(const GeneralGame& game) { return game.rules().mailbox->spec; }

/// The last rank is the first of those ahead.
int ranks_ahead(const Board& board, Man man, Square square) {
    return board.rank_for(opponent(owner_of(man)), square);
}

bool may_drop_from_hand(const GeneralGame& game, Man man, Square square) {
    const Board& board = game.board();
    if (!could_move_on(mailbox_spec(game), board, man, square)) return false;
    if (!is_hand_pawn(mailbox_spec(game), man)) return true;
    for (int rank = 0; rank < board.height(); ++rank) {
        if (game.position().at(board.square_at({board.file(square), rank})).with_origin(0) == man)
            return false;
    }
    return true;
}

void add_zone_promotions(RulesBuilder& builder, const MailboxSpec& spec) {
    EffectScope scope{.writes = Writes::mover};
    for (const HandKind& row : spec.hand_kinds) {
        if (row.promoted != Kind::none) scope.movers.kinds.push_back(row.kind);
    }
    scope.new_kinds = [spec](Kind kind) { return std::vector{hand_kind_of(spec, kind)->promoted}; };
    const auto promote = [](MoveContext& play) {
        const Kind promoted = promotion_by(play.game, play.mover, play.move.from, play.at);
        if (promoted == Kind::none) return;
        const bool may_stay =
            could_move_on(mailbox_spec(play.game), play.game.board(), play.mover, play.at);
        if (may_stay && play.choose(2) == 1) return;
        play.position.change(play.at, play.position.at(play.at).with(promoted),
                             EffectStyle::attached);
    };
    builder.add_effect(Phase::transformation, promote, scope);
}

void add_hands(RulesBuilder& builder) {
    add_drops(builder, &may_drop_from_hand);
    const auto keep_victim = [](MoveContext& play) {
        const HandKind* row = hand_kind_of(mailbox_spec(play.game), play.victim.kind());
        if (row != nullptr) take_in_hand(play.position, Man(colour_of(play.side), row->kind));
    };
    builder.add_effect(Phase::victim_rebirth, keep_victim,
                       {.only_captures = true, .writes = Writes::off_board});
    builder.hooks().legality.emplace_back([](MoveContext& play) {
        return play.move.from != no_square || !is_hand_pawn(mailbox_spec(play.game), play.mover) ||
               !play.game.is_mate();
    });
}

}  // namespace

MailboxRules compile_mailbox_rules(const GameDefinition& game,
                                   MailboxSpec (*spec_of)(const PieceTypes& kinds)) {
    PieceTypes kinds;
    kinds.adopt(game.men({}));
    return make_mailbox_rules(MoveTables(game.board({}), kinds), spec_of(kinds));
}

void install_mailbox_rules(RulesBuilder& builder, const MailboxRules& rules) {
    builder.rules.mailbox = std::make_shared<MailboxRules>(rules);
    builder.flags().stalemate = Stalemate::loses;
    if (!rules.spec.hand_kinds.empty()) add_hands(builder);
    if (rules.spec.promotion_ranks > 0) add_zone_promotions(builder, rules.spec);
    if (rules.spec.kings_may_face) return;
    builder.hooks().duties.emplace_back(
        [](GeneralGame& game, Side /*side*/) { return !kings_face(game); });
    builder.final_steps.emplace_back([](GeneralGame& game) {
        if (!kings_face(game)) return;
        throw InputError("the " + game.move_tables().piece_types().definition(Kind::king)->name +
                         "s face each other on an open file");
    });
}

const HandKind* hand_kind_of(const MailboxSpec& spec, Kind kind) {
    for (const HandKind& row : spec.hand_kinds) {
        if (row.kind == kind || row.promoted == kind) return &row;
    }
    return nullptr;
}

bool is_hand_pawn(const MailboxSpec& spec, Man man) {
    const HandKind* row = hand_kind_of(spec, man.kind());
    return row != nullptr && row->is_pawn && row->kind == man.kind();
}

bool could_move_on(const MailboxSpec& spec, const Board& board, Man man, Square square) {
    const HandKind* row = hand_kind_of(spec, man.kind());
    return row == nullptr || row->kind != man.kind() ||
           ranks_ahead(board, man, square) >= row->dead_ranks;
}

Kind promotion_by(const GeneralGame& game, Man man, Square from, Square to) {
    const HandKind* row = hand_kind_of(mailbox_spec(game), man.kind());
    if (row == nullptr || row->kind != man.kind() || from == no_square) return Kind::none;
    const Board& board = game.board();
    const int ahead = std::min(ranks_ahead(board, man, from), ranks_ahead(board, man, to));
    return ahead < mailbox_spec(game).promotion_ranks ? row->promoted : Kind::none;
}

bool kings_face(const GeneralGame& game) {
    const Position& position = game.position();
    const Square lower = position.royals(Side::white).front();
    const Square upper = position.royals(Side::black).front();
    const Board& board = game.board();
    if (lower == no_square || upper == no_square || board.file(lower) != board.file(upper))
        return false;
    Square square = board.leap(lower, {0, 1});
    while (position.at(square).is_empty()) square = board.leap(square, {0, 1});
    return square == upper;
}

}  // namespace dawson
