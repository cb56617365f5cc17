// Shogi. A captured man joins the captor's hand unpromoted. A move that starts or ends on the last
// three ranks may promote, and must if the man could not move again. No man is dropped where it
// could not move, and no pawn on a file with another of its side, or to mate. A side without a move
// has lost.
//
// Tsume: the attacker checks with every move, and needs no king. The defender holds all men that
// are neither on the board nor in the attacker's hand.

#include <fmt/core.h>

#include <algorithm>
#include <string>
#include <vector>

#include "conditions/builder/game_definition.hpp"
#include "conditions/regional/mailbox_hooks.hpp"
#include "conditions/regional/own_men.hpp"
#include "geometry/board_style.hpp"
#include "geometry/square_names.hpp"
#include "mailbox/mailbox_rules.hpp"
#include "pieces/definition/walk_builders.hpp"

namespace dawson {
namespace {

Board shogi_board(const ConditionUse& /*use*/) {
    return Board({9, 9}, Shape::flat).with_style(BoardStyle::shogi);
}

std::vector<DefinedKind> shogi_men(const ConditionUse& /*use*/) {
    using namespace walk_builders;
    const Leaps straight{{1}};
    const Leaps diagonal{{1, 1}};
    const Walk gold = man({leap(straight), ahead(leap({{-1, 1}, {1, 1}}))});
    const auto row = [](const char* code, const char* name, const char* sign, const Walk& walk) {
        return DefinedKind{code, walk, {}, name, {sign, sign}};
    };
    return {{"K", king({leap({{1}, {1, 1}})}), {}, "king", {"玉", "玉"}},
            row("R", "rook", "飛", man({ride(straight)})),
            row("B", "bishop", "角", man({ride(diagonal)})),
            row("G", "gold", "金", gold),
            row("S", "silver", "銀", man({leap(diagonal), ahead(leap({{0, 1}}))})),
            row("N", "knight", "桂", man({ahead(leap({{-1, 2}, {1, 2}}))})),
            row("L", "lance", "香", man({ahead(ride({{0, 1}}))})),
            row("P", "pawn", "歩", man({ahead(leap({{0, 1}}))})),
            row("+R", "dragon", "龍", man({ride(straight), leap(diagonal)})),
            row("+B", "horse", "馬", man({ride(diagonal), leap(straight)})),
            row("+S", "promoted silver", "全", gold),
            row("+N", "promoted knight", "圭", gold),
            row("+L", "promoted lance", "杏", gold),
            row("+P", "tokin", "と", gold)};
}

MailboxSpec shogi_spec(const PieceTypes& kinds) {
    const auto row = [&](const std::string& code, int count, int dead_ranks) {
        return HandKind{own_kind(kinds, code), own_kind(kinds, '+' + code), count, dead_ranks,
                        code == "P"};
    };
    return {.hand_kinds = {row("P", 18, 1), row("L", 4, 1), row("N", 4, 2), row("S", 4, 0),
                           row("G", 4, 0), row("B", 2, 0), row("R", 2, 0)},
            .promotion_ranks = 3};
}

/// Hodges's notation: `P-7f`, `Bx2b+`, `S-3c=`, `G*5b`, and `G6i-5h` if another could go there.
void write_shogi_move(GeneralGame& game, PlayedMove& played) {
    const Board& board = game.board();
    played.text = game.move_tables().piece_types().code(played.man.kind(), Language::english);
    if (played.from == no_square) {
        played.text += '*' + square_name(board, played.to);
        return;
    }
    GeneralGame before = game.before_last_move();
    const auto is_rival = [&](Square from) {
        return from != played.from && before.position().at(from).kind() == played.man.kind() &&
               before.observes(from, played.side, played.to, Purpose::geometry);
    };
    // A man observes only an enemy.
    if (!played.captures())
        before.position().add(played.to, Man(colour_of(opponent(played.side)), played.man.kind()));
    if (before.position().men(played.side).any_of(is_rival))
        played.text += square_name(board, played.from);
    played.text += (played.captures() ? 'x' : '-') + square_name(board, played.to);
    if (promotion_by(game, played.man, played.from, played.to) == Kind::none) return;
    played.text += game.position().at(played.to).kind() == played.man.kind() ? '=' : '+';
}

int men_in_play(const RulesBuilder& builder, const HandKind& row) {
    const auto is_one = [&](const PlacedMan& placed) {
        return placed.man.kind() == row.kind || placed.man.kind() == row.promoted;
    };
    return static_cast<int>(std::ranges::count_if(builder.men, is_one) +
                            std::ranges::count_if(builder.held, is_one));
}

void require_shogi_set(const RulesBuilder& builder, const MailboxSpec& spec) {
    for (const PlacedMan& held : builder.held) {
        const HandKind* row = hand_kind_of(spec, held.man.kind());
        if (row != nullptr && row->kind == held.man.kind()) continue;
        throw InputError(man_in_words(builder, held) + " is neither captured nor dropped as such");
    }
    for (const HandKind& row : spec.hand_kinds) {
        if (men_in_play(builder, row) <= row.count) continue;
        throw InputError(fmt::format("shogi has {} {}s, not {}", row.count,
                                     builder.move_tables().piece_types().definition(row.kind)->name,
                                     men_in_play(builder, row)));
    }
    for (const PlacedMan& pawn : builder.men) {
        const auto doubles = [&](const PlacedMan& other) {
            return other.man == pawn.man && other.square != pawn.square &&
                   builder.board().file(other.square) == builder.board().file(pawn.square);
        };
        if (is_hand_pawn(spec, pawn.man) && std::ranges::any_of(builder.men, doubles))
            throw InputError(man_in_words(builder, pawn) + " shares its file with another");
    }
}

}  // namespace

extern const GameDefinition shogi_game;
const GameDefinition shogi_game{
    .board = shogi_board,
    .array =
        [](const Diagram& diagram, const ConditionUse& /*use*/) {
            return array_of_ranks(diagram, {"LNSGKGSNL", ".B.....R.", "PPPPPPPPP"});
        },
    .men = shogi_men,
    .has_hands = true};

void install_shogi(RulesBuilder& builder, const Condition& condition) {
    static const MailboxRules rules = compile_mailbox_rules(shogi_game, shogi_spec);
    builder.rules.may_stand = [board = builder.board()](Man man, Square square) {
        return could_move_on(rules.spec, board, man, square);
    };
    require_own_men(builder, condition, {"Reserve", "Tsume"});
    require_shogi_set(builder, rules.spec);
    install_mailbox_rules(builder, rules);
    builder.may_lack_king[Side::white] = true;  // As in most problems.
    builder.hooks().annotations.emplace_back(write_shogi_move);
}

void install_tsume(RulesBuilder& builder, const Condition& condition) {
    if (!builder.rules.mailbox || builder.rules.mailbox->spec.hand_kinds.empty())
        condition.refuse("needs 'Game Shogi'");
    const Setting& setting = builder.setting;
    if (setting.options.duplex) condition.refuse("has one attacker, and so no duplex");
    const bool attacker_starts =
        setting.stipulation.form == PlayForm::battle && !setting.options.post_key_play;
    Side attacker = attacker_starts ? setting.side_to_move.value_or(Side::white) : Side::white;
    if (setting.options.half_duplex) attacker = opponent(attacker);
    builder.rules.mailbox->checking_side = attacker;
    builder.may_lack_king[attacker] = true;
    builder.may_lack_king[opponent(attacker)] = false;
    for (const HandKind& row : builder.rules.mailbox->spec.hand_kinds) {
        builder.held.insert(builder.held.end(), row.count - men_in_play(builder, row),
                            {no_square, Man(colour_of(opponent(attacker)), row.kind)});
    }
    builder.hooks().legality.emplace_back([attacker](MoveContext& play) {
        return play.side != attacker || play.game.in_check(opponent(attacker));
    });
}

}  // namespace dawson
