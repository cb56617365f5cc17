#include "analysis/verdict/castling_and_en_passant.hpp"

#include <algorithm>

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

OtherPast denying(const Setting& setting, const std::vector<Square>& moved) {
    Rights rights = setting.options.rights;
    rights.no_castling.insert(rights.no_castling.end(), moved.begin(), moved.end());
    return {option_with("NoCastling", setting.diagram.board, moved), true, rights};
}

OtherPast granting(const Setting& setting, const Castling& castling) {
    Rights rights = setting.options.rights;
    std::vector<Square> unmoved;
    for (const Square square : {castling.king_from, castling.rook_from}) {
        if (std::erase(rights.no_castling, square) > 0) unmoved.push_back(square);
    }
    return {option_with("NoCastling", setting.diagram.board, unmoved), false, rights};
}

std::vector<OtherPast> other_castlings(const Setting& setting, const Rules& rules, Side side) {
    std::vector<OtherPast> pasts;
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
            pasts.push_back(denying(setting, {castling.rook_from}));
        } else {
            pasts.push_back(granting(setting, castling));
        }
    }
    if (free_rooks.size() > 1) pasts.push_back(denying(setting, free_rooks));
    return pasts;
}

/// The square that the pawn passed, if its double step may have been the last move and a pawn
/// stands beside it.
Square passed_by(const Rules& rules, const PlacedMan& pawn) {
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

std::vector<OtherPast> other_last_moves(const Setting& setting, const Rules& rules) {
    const Board& board = rules.board();
    Rights rights = setting.options.rights;
    if (!rights.en_passant.empty()) {
        const std::vector<Square> given = std::exchange(rights.en_passant, {});
        return {{option_with("EnPassant", board, given), false, rights}};
    }
    std::vector<OtherPast> pasts;
    if (board.axes() != 2 || board.height() < 8) return pasts;
    for (const PlacedMan& placed : setting.diagram.men) {
        const Square passed = passed_by(rules, placed);
        if (passed == no_square || placed.man.belongs_to(first_mover(setting))) continue;
        rights.en_passant = {passed};
        pasts.push_back({option_with("EnPassant", board, {passed}), true, rights});
    }
    return pasts;
}

}  // namespace

std::vector<std::vector<OtherPast>> other_pasts(const Setting& setting, const Rules& rules) {
    // A proof game shows its own past.
    if (setting.stipulation.uses(GoalType::diagram)) return {};
    return {other_castlings(setting, rules, Side::white),
            other_castlings(setting, rules, Side::black), other_last_moves(setting, rules)};
}

}  // namespace dawson
