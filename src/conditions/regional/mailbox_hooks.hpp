#pragma once

#include "conditions/builder/game_definition.hpp"
#include "conditions/builder/rules_builder.hpp"
#include "mailbox/mailbox_rules.hpp"

namespace dawson {

/// The tables of a game whose board and men are always the same. `spec_of` gets its kinds.
MailboxRules compile_mailbox_rules(const GameDefinition& game,
                                   MailboxSpec (*spec_of)(const PieceTypes& kinds));

/// Makes the general game play what the `MailboxSpec` states, as `src/mailbox` does: drops,
/// promotions and facing kings. A side without a move has lost.
void install_mailbox_rules(RulesBuilder& builder, const MailboxRules& rules);

/// Of a man that is promoted or not. Null for one that joins no hand.
const HandKind* hand_kind_of(const MailboxSpec& spec, Kind kind);
/// Whether it is of the kind that `HandKind::is_pawn` marks, and not promoted.
bool is_hand_pawn(const MailboxSpec& spec, Man man);
/// False on the dead ranks of its kind.
bool could_move_on(const MailboxSpec& spec, const Board& board, Man man, Square square);
/// What the man may become by this move, or `Kind::none`.
Kind promotion_by(const GeneralGame& game, Man man, Square from, Square to);
/// Whether they stand on one file with nothing between them. White's must be the lower.
bool kings_face(const GeneralGame& game);

}  // namespace dawson
