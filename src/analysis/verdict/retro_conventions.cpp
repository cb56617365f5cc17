#include "analysis/verdict/retro_conventions.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "analysis/legality.hpp"
#include "language/stipulation/read_stipulation.hpp"
#include "notation/move_matcher.hpp"
#include "retro/legality/proof.hpp"
#include "retro/legality/retractions.hpp"

namespace dawson {
namespace {

using retro::RetroPosition;

Square as_square(int square) { return static_cast<Square>(square); }

void find_lost_castling(RetroPosition position, Side side, int rook_file, RetroFindings& findings) {
    const int king = retro::square_for(side, 4, 0);
    const int rook = retro::square_for(side, rook_file, 0);
    std::vector<Square>& moved = findings.rights.no_castling;
    const auto is_ready = [&](Kind kind, int square) {
        return bits::has(position.of(side, kind), square) &&
               std::ranges::find(moved, as_square(square)) == moved.end();
    };
    if (!is_ready(Kind::king, king) || !is_ready(Kind::rook, rook)) return;
    position.unmoved = bits::bit(king) | bits::bit(rook);
    if (!retro::is_illegal(position)) return;
    moved.push_back(as_square(rook));
    findings.sentences.push_back(fmt::format("{} cannot castle {}: {}", retro::side_name(side),
                                             rook_file == 0 ? "long" : "short",
                                             retro::why_illegal(position)));
}

/// A pawn's double step is proven if every other last move is disproved.
void find_en_passant(const RetroPosition& position, int pawn, RetroFindings& findings) {
    const int back = position.turn == Side::white ? retro::board_side : -retro::board_side;
    const int passed = pawn + back;
    const int origin = passed + back;
    const bits::Bitboard captors = position.of(position.turn, Kind::pawn);
    if (retro::Flat::pawns_attacking(position.turn, captors, bits::bit(passed)) == 0) return;

    RetroPosition stepped = position;
    stepped.double_step = pawn;
    std::vector<Square>& given = findings.rights.en_passant;
    const bool is_given = std::ranges::find(given, as_square(passed)) != given.end();
    const std::string subject = "en passant on " + retro::square_text(passed);
    if (retro::is_illegal(stepped)) {
        if (!is_given) return;
        given.clear();
        findings.sentences.push_back(subject + " is disproved: " + retro::why_illegal(stepped));
        return;
    }
    const auto is_other_move = [&](const retro::Retraction& move, const RetroPosition& before) {
        return (move.from != origin || move.to != pawn) && !retro::is_illegal(before);
    };
    if (retro::any_retraction(position, is_other_move)) return;
    if (!is_given) given = {as_square(passed)};
    findings.sentences.push_back(fmt::format("{} is proven: the last move was {}-{}", subject,
                                             retro::square_text(origin), retro::square_text(pawn)));
}

void add_first_half_move(Setting& setting) {
    const Stipulation& given = setting.stipulation;
    if (given.structured || given.is_unlimited()) return;
    bool& drops_first_move = given.form == PlayForm::battle ? setting.options.post_key_play
                                                            : setting.options.white_to_play;
    if (setting.side_to_move) setting.side_to_move = opponent(*setting.side_to_move);
    if (drops_first_move && !given.half_move) {
        drops_first_move = false;
        return;
    }
    drops_first_move = !given.half_move;
    setting.stipulation = with_exact_length(given, given.moves + 1, false, setting.diagram.board);
}

}  // namespace

RetroFindings retro_findings(const Setting& setting) {
    RetroFindings findings{.rights = setting.options.rights};
    if (!is_orthodox(setting)) return findings;
    // Here the problem itself says what the past was, and that need not be a game.
    const bool has_given_past = setting.prelude || setting.stipulation.uses(GoalType::diagram);
    findings.illegalities = illegality_reasons(setting.diagram.men, !has_given_past);
    if (has_given_past || !findings.illegalities.empty()) return findings;

    RetroPosition position(setting.diagram.men, first_mover(setting));
    const Side other = opponent(position.turn);
    if (position.checkers(other) != 0) return findings;
    if (retro::is_illegal(position)) {
        if (setting.stipulation.form == PlayForm::series) return findings;
        findings.other_side_moves = true;
        findings.sentences.push_back(fmt::format(
            "{}, so {} is to move", retro::why_illegal(position), retro::side_name(other)));
        position.turn = other;
    }
    for (const Side side : both_sides) {
        for (const int rook_file : {7, 0}) find_lost_castling(position, side, rook_file, findings);
    }
    const Side last = opponent(position.turn);
    for (const int pawn : bits::Squares(position.of(last, Kind::pawn) & retro::rank_for(last, 3)))
        find_en_passant(position, pawn, findings);
    return findings;
}

void apply_findings(const RetroFindings& findings, Setting& setting) {
    setting.options.rights = findings.rights;
    if (findings.other_side_moves) add_first_half_move(setting);
}

}  // namespace dawson
