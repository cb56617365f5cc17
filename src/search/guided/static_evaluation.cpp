#include "search/guided/static_evaluation.hpp"

#include <algorithm>

namespace dawson {
namespace {

/// By square, the moves that the piece needs on an empty board to attack the king, up to a limit.
mailbox::BySquare<int> moves_to_check(const mailbox::PieceTable& piece, int king) {
    constexpr int limit = 8;
    mailbox::BySquare<int> moves;
    moves.fill(limit);
    mailbox::Mask128 seen;
    mailbox::Mask128 front = piece.sources[king];
    for (int count = 0; count < limit; ++count) {
        mailbox::Mask128 next;
        for (const int square : front) {
            moves[square] = count;
            next |= piece.sources[square];
        }
        seen |= front;
        front = next - seen;
    }
    return moves;
}

}  // namespace

std::unique_ptr<StaticEvaluation::KingField> StaticEvaluation::make_field(Side side,
                                                                          int king) const {
    const auto& pieces = movegen_.tables().pieces;
    const mailbox::Piece own_king = mailbox::piece_of(1, side);
    auto field = std::make_unique<KingField>();
    field->zone = pieces[own_king].reach[king];
    for (const int flight : pieces[own_king].reach[king])
        field->zone |= pieces[own_king].reach[flight];
    const bool is_attackers = side != attacker_;
    for (int number = 1; 2 * number < mailbox::most_pieces; ++number) {
        const mailbox::Piece index = mailbox::piece_of(number, opponent(side));
        const mailbox::PieceTable& piece = pieces[index];
        const mailbox::BySquare<int> moves = moves_to_check(piece, king);
        // A draw is of no use to the attacker, and so a man that only guards is of little.
        const int sixteenths = !is_attackers ? 18 : piece.only_guards ? 5 : 16;
        const int per_move = number == 1 || piece.only_guards ? 0 : is_attackers ? 10 : 4;
        for (const int square : piece.squares) {
            field->worth[index][square] = static_cast<std::int16_t>(
                piece.worth[square] * sixteenths / 16 + per_move * (2 - moves[square]));
        }
    }
    return field;
}

const StaticEvaluation::KingField& StaticEvaluation::field_of(const mailbox::State& state,
                                                              Side side) {
    std::unique_ptr<KingField>& field = fields_[side][state.kings[side]];
    if (!field) field = make_field(side, state.kings[side]);
    return *field;
}

int StaticEvaluation::open_flights(const mailbox::State& state, mailbox::Mask128 attacked) const {
    const mailbox::Tables& tables = movegen_.tables();
    const Side defender = opponent(attacker_);
    const int king = state.kings[defender];
    const int other = state.kings[attacker_];
    const mailbox::Mask128 flights =
        tables.pieces[state.cells[king]].reach[king] - state.men[defender] - attacked;
    int count = flights.count();
    if (tables.kings_may_face) return count;
    for (const int to : flights& tables.files[other])
        count -= (tables.passed[to][other] & state.occupied()).empty() ? 1 : 0;
    return count;
}

StaticEvaluation::Guess StaticEvaluation::guess(const mailbox::State& state) {
    const auto& pieces = movegen_.tables().pieces;
    const Side defender = opponent(attacker_);
    const KingField& attacked_field = field_of(state, defender);
    const KingField& own_field = field_of(state, attacker_);
    const mailbox::Mask128 occupied = state.occupied();
    mailbox::Mask128 attacked;
    int total = 0;
    int near_men = 0;
    bool can_mate = false;
    std::uint64_t pattern =
        pieces[state.cells[state.kings[defender]]].keys[state.kings[defender]].low +
        (state.turn == attacker_ ? 1 : 0);
    for (const int square : state.men[attacker_]) {
        const mailbox::Piece piece = state.cells[square];
        total += attacked_field.worth[piece][square];
        if (pieces[piece].only_guards) continue;
        pattern += pieces[piece].keys[square].low;
        if (square == state.kings[attacker_]) continue;
        const mailbox::Targets targets = movegen_.targets(piece, square, occupied);
        attacked |= targets.captures;
        total += 2 * (targets.moves - occupied).count();
        near_men += (targets.captures & attacked_field.zone).empty() ? 0 : 1;
        can_mate = can_mate || state.men[attacker_].count() > 1 + pieces[piece].hurdles;
    }
    for (const int square : state.men[defender]) {
        const mailbox::Piece piece = state.cells[square];
        total -= own_field.worth[piece][square];
        pattern += pieces[piece].keys[0].high;
        if (square != state.kings[defender])
            total -= 3 * (movegen_.targets(piece, square, occupied).moves - occupied).count();
    }
    total += 8 * near_men * near_men + 4 * (attacked & attacked_field.zone).count() +
             15 * (2 - open_flights(state, attacked));
    if (!can_mate) total = std::min(total, 0);
    std::int16_t& entry = corrections_[pattern % correction_count];
    return {std::clamp((state.turn == attacker_ ? total : -total) + entry, -most, most), entry,
            &entry};
}

void StaticEvaluation::correct(const Guess& guess, int score, int plies) {
    constexpr int most_correction = 300;
    const int goal =
        std::clamp(score - guess.score + guess.correction, -most_correction, most_correction);
    *guess.entry = static_cast<std::int16_t>(*guess.entry +
                                             (goal - *guess.entry) * std::min(1 + plies, 8) / 16);
}

bool StaticEvaluation::risks_zugzwang(const mailbox::State& state) const {
    constexpr int least_force = 600;
    int force = 0;
    for (const int square : state.men[state.turn]) {
        if (!movegen_.tables().pieces[state.cells[square]].only_guards)
            force += worth_on(state, square);
    }
    return force < least_force;
}

}  // namespace dawson
