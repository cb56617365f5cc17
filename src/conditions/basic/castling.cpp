// The castlings of a board, and SeamCastling: the king may also castle with the far rook, which
// comes round the seam.

#include "conditions/builder/rules_builder.hpp"

namespace dawson {
namespace {

/// The king goes towards the rook or, round the seam, towards the edge that the rook comes over.
Castling castling_of(const Board& board, Side side, const CastlingFiles& files) {
    const int rank = side == Side::white ? 0 : board.height() - 1;
    const auto on = [&](int file) { return board.square_at({file, rank}); };
    const int way = files.king_to > files.king_from ? 1 : -1;
    Castling castling{side,
                      way > 0,
                      on(files.king_from),
                      on(files.king_to),
                      on(files.rook_from),
                      on(files.rook_to)};
    castling.round_the_seam = (files.rook_from - files.king_from) * way < 0;
    for (int file = files.king_from + way; file != files.rook_from && on(file) != no_square;
         file += way) {
        castling.empty.push_back(on(file));
        if ((files.king_to - file) * way > 0) castling.crossed.push_back(on(file));
    }
    return castling;
}

}  // namespace

/// The option `CastlingMutuallyExclusive`: castling with one rook ends the other rook's right.
bool install_exclusive_castlings(RulesBuilder& builder) {
    const auto& pairs = builder.setting.options.rights.exclusive_castlings;
    if (pairs.empty()) return false;
    builder.add_effect(Phase::memory,
                       [pairs](MoveContext& play) {
                           if (play.move.type != MoveType::castling) return;
                           for (const auto& pair : pairs) {
                               if (play.move.via != pair.first && play.move.via != pair.second)
                                   continue;
                               const Square other =
                                   play.move.via == pair.first ? pair.second : pair.first;
                               const Man rook = play.position.at(other);
                               if (rook.is_man())
                                   play.position.change(other, rook.without(Attribute::may_castle));
                           }
                       },
                       {.squares = SquareMask()});
    return true;
}

void install_castlings(RulesBuilder& builder) {
    for (const Side side : both_sides) {
        for (const CastlingFiles& files : builder.move_tables().defaults().castlings) {
            builder.flags().castlings.push_back(castling_of(builder.board(), side, files));
        }
    }
}

void install_seam_castling(RulesBuilder& builder, const Condition& condition) {
    const auto& castlings = builder.move_tables().defaults().castlings;
    if (castlings.empty() || shape_info(builder.board().shape()).files != Seam::plain) {
        condition.refuse("needs a board with castling whose files join plainly");
    }
    for (const Side side : both_sides) {
        for (CastlingFiles files : castlings) {
            files.rook_from = builder.board().width() - 1 - files.rook_from;
            builder.flags().castlings.push_back(castling_of(builder.board(), side, files));
        }
    }
}

}  // namespace dawson
