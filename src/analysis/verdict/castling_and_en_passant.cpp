#include "analysis/verdict/castling_and_en_passant.hpp"

#include <algorithm>
#include <utility>

#include "geometry/square_names.hpp"
#include "notation/move_matcher.hpp"

namespace dawson {
namespace {

std::string option_with(const std::string& word, const Board& board,
                        const std::vector<Square>& squares) {
    std::string text = word + ' ';
    for (const Square square : squares) text += square_name(board, square);
    return text;
}

RightsChange without_castling(const Setting& setting, const std::vector<Square>& moved) {
    Rights rights = setting.options.rights;
    rights.no_castling.insert(rights.no_castling.end(), moved.begin(), moved.end());
    return {option_with("NoCastling", setting.diagram.board, moved), true, rights};
}

RightsChange with_castling(const Setting& setting, const Castling& castling) {
    Rights rights = setting.options.rights;
    std::vector<Square> unmoved;
    for (const Square square : {castling.king_from, castling.rook_from}) {
        if (std::erase(rights.no_castling, square) > 0) unmoved.push_back(square);
    }
    return {option_with("NoCastling", setting.diagram.board, unmoved), false, rights};
}

std::vector<RightsChange> castling_changes(const Setting& setting, const Rules& rules, Side side) {
    std::vector<RightsChange> changes;
    std::vector<Square> free_rooks;
    for (const Castling& castling : rules.flags.castlings) {
        const Man king = rules.start.at(castling.king_from);
        const Man rook = rules.start.at(castling.rook_from);
        if (castling.side != side || castling.round_the_seam ||
            !rules.flags.could_castle(castling.king_from, king) ||
            !rules.flags.could_castle(castling.rook_from, rook)) {
            continue;
        }
        if (king.has(Attribute::may_castle) && rook.has(Attribute::may_castle)) {
            free_rooks.push_back(castling.rook_from);
            changes.push_back(without_castling(setting, {castling.rook_from}));
        } else {
            changes.push_back(with_castling(setting, castling));
        }
    }
    if (free_rooks.size() > 1) changes.push_back(without_castling(setting, free_rooks));
    return changes;
}

/// The square that the pawn passed, if its double step may have been the last move and a pawn
/// stands beside it.
Square en_passant_square(const Rules& rules, const PlacedMan& pawn) {
    const Board& board = rules.board();
    const Side side = pawn.man.belongs_to(Side::white) ? Side::white : Side::black;
    if (pawn.man.kind() != Kind::pawn || board.at_infinity(pawn.square) ||
        board.rank_for(side, pawn.square) != 3) {
        return no_square;
    }
    const int back = side == Side::white ? -1 : 1;
    const auto has_captor = [&](int across) {
        const Square beside = board.leap(pawn.square, {across, 0});
        return beside != no_square && rules.start.at(beside).kind() == Kind::pawn &&
               rules.start.at(beside).belongs_to(opponent(side));
    };
    const Square passed = board.leap(pawn.square, {0, back});
    const bool is_open = rules.start.at(passed).is_empty() &&
                         rules.start.at(board.leap(passed, {0, back})).is_empty();
    return is_open && (has_captor(-1) || has_captor(1)) ? passed : no_square;
}

std::vector<RightsChange> en_passant_changes(const Setting& setting, const Rules& rules) {
    const Board& board = rules.board();
    Rights rights = setting.options.rights;
    if (!rights.en_passant.empty()) {
        const std::vector<Square> given = std::exchange(rights.en_passant, {});
        return {{option_with("EnPassant", board, given), false, rights}};
    }
    std::vector<RightsChange> changes;
    if (board.axes() != 2 || board.height() < 8) return changes;
    for (const PlacedMan& placed : setting.diagram.men) {
        const Square passed = en_passant_square(rules, placed);
        if (passed == no_square || placed.man.belongs_to(first_mover(setting))) continue;
        rights.en_passant = {passed};
        changes.push_back({option_with("EnPassant", board, {passed}), true, rights});
    }
    return changes;
}

}  // namespace

std::vector<std::vector<RightsChange>> rights_changes(const Setting& setting, const Rules& rules) {
    // In a proof game, the play itself decides the rights.
    if (setting.stipulation.uses(GoalType::diagram)) return {};
    return {castling_changes(setting, rules, Side::white),
            castling_changes(setting, rules, Side::black), en_passant_changes(setting, rules)};
}

}  // namespace dawson
