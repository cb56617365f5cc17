// `TargetGenerator`: the moves of the defender's other men, in orthodox chess. En passant never
// counts as a defence, which only leaves more targets.

#include "search/target_positions/generator.hpp"

namespace dawson::help {
namespace {

/// The squares next to an officer: it can move if one of them has no man of its own.
Bitboard first_steps(const KindTables& kinds, Side side, int kind, int square) {
    const Bitboard attacked = kinds.of(side, kind).attacks[square];
    return kind == kind::knight ? attacked : attacked & FlatGeometry::pseudo().king[square];
}

}  // namespace

void TargetGenerator::finish(const PartialTarget& partial) {
    if (target_set_.target_spec.is_mate ? stop_a_defence(partial) : stop_a_move(partial)) return;
    // The attacker has just moved, so its own king cannot be in check.
    const Bitboard home = royals_ & homes_[attacker_] & ~partial.lifted;
    if (home != 0) {
        const int king =
            has(partial.unmoved, lowest(home)) ? lowest(home) : square_at(men_[lowest(home)].goal);
        for (const int from : Squares(partial.men[defender_])) {
            if (has(kinds_.attacks(defender_, partial.kinds[from], from, partial.occupied()),
                    king)) {
                return lift_check(partial, king, from);
            }
        }
    }
    emit(partial);
}

/// Removes a check: the king or the checker is elsewhere, or a man stands between them.
void TargetGenerator::lift_check(const PartialTarget& partial, int king, int checker) {
    PartialTarget rest = partial;
    for (const int man : Squares(partial.unmoved & (bit(king) | bit(checker)))) {
        PartialTarget without = rest;
        without.lift(bit(man));
        refine(without);
        if (!has(options(rest, man, rest.kinds[man]), man)) return;
        rest = placed(rest, man, men_[man].home);
    }
    ScopedBans bans(*this);
    fill(rest, all_squares, FlatGeometry::between(king, checker), bans);
}

Bitboard TargetGenerator::pinned_men(const PartialTarget& partial) const {
    Bitboard pinned = 0;
    for (const int from : Squares(partial.men[attacker_])) {
        if (!has(kinds_.of(attacker_, partial.kinds[from]).attacks[from], king_)) continue;
        const Bitboard shields = FlatGeometry::between(from, king_) & partial.occupied();
        if (!several(shields)) pinned |= shields;
    }
    return pinned;
}

Bitboard TargetGenerator::moves_of(const PartialTarget& partial, int from, Bitboard pinned) const {
    const int kind = partial.kinds[from];
    const Bitboard occupied = partial.occupied();
    Bitboard targets = kinds_.attacks(defender_, kind, from, occupied) & ~partial.men[defender_];
    if (kind == kind::pawn) {
        const Bitboard steps = kinds_.of(defender_, kind).steps[from] & ~occupied;
        const bool is_blocked = (FlatGeometry::ahead(defender_, bit(from)) & occupied) != 0;
        targets = (targets & occupied) | (steps & ~all_if(is_blocked));
    }
    return has(pinned, from) ? targets & FlatGeometry::line(king_, from) : targets;
}

/// Removes one defence to the check: the man is elsewhere, blocked or pinned. False if there is
/// none.
bool TargetGenerator::stop_a_defence(const PartialTarget& partial) {
    if (several(partial.checkers)) return false;
    const Bitboard parries =
        partial.checkers | FlatGeometry::between(lowest(partial.checkers), king_);
    const Bitboard pinned = pinned_men(partial);
    const Bitboard men = partial.men[defender_] & ~bit(king_) & ~pinned;
    for (const Bitboard group : {men & ~partial.unmoved, men & partial.unmoved}) {
        for (const int from : Squares(group)) {
            const Bitboard defences = moves_of(partial, from, 0) & parries;
            if (defences == 0) continue;
            PartialTarget rest = partial;
            if (has(partial.unmoved, from)) {
                rest.lift(bit(from));
                refine(rest);
                if (!has(options(partial, from, partial.kinds[from]), from)) return true;
                rest = placed(partial, from, men_[from].home);
            }
            ScopedBans bans(*this);
            fill(rest, all_squares, FlatGeometry::between(from, lowest(defences)), bans);
            pin(rest, from, bans);
            return true;
        }
    }
    return false;
}

/// For a stalemate: blocks or pins a man that can move, or else decides where one more man ends.
/// False if nothing is left to do.
bool TargetGenerator::stop_a_move(const PartialTarget& partial) {
    const Bitboard pinned = pinned_men(partial);
    for (const int from : Squares(partial.men[defender_] & ~partial.unmoved & ~bit(king_))) {
        const int kind = partial.kinds[from];
        Bitboard targets = moves_of(partial, from, pinned);
        if (kind != kind::knight) targets &= FlatGeometry::pseudo().king[from];
        if (targets == 0) continue;
        const int to =
            lowest((targets & partial.fixed()) != 0 ? targets & partial.fixed() : targets);
        ScopedBans bans(*this);
        if (kind != kind::pawn) {
            fill(partial, homes_[defender_], bit(to), bans);
        } else if (!has(partial.men[attacker_], to)) {
            fill(partial, all_squares, bit(to), bans);
        } else if (has(partial.unmoved, to)) {
            PartialTarget next = partial;
            next.lift(bit(to));
            refine(next);
        }
        // A rider that is pinned on a line of its own can take the pinner.
        if (kind < kind::bishop || !has(kinds_.of(defender_, kind).attacks[from], king_)) {
            pin(partial, from, bans);
        }
        return true;
    }
    const Bitboard unsettled = partial.unplaced() & homes_[defender_];
    if (unsettled == 0) return false;
    int strongest = lowest(unsettled);
    for (const int man : Squares(unsettled)) {
        if (men_[man].home > men_[strongest].home) strongest = man;
    }
    decide_man(partial, strongest);
    return true;
}

void TargetGenerator::pin(const PartialTarget& partial, int square, ScopedBans& bans) {
    if (!has(kinds_.of(attacker_, kind::queen).attacks[king_], square) ||
        has(pinned_men(partial), square)) {
        return;
    }
    const Bitboard beyond = FlatGeometry::line(king_, square) &
                            ~FlatGeometry::between(king_, square) &
                            kinds_.attacks(attacker_, kind::queen, square, bit(king_));
    attack_square(partial, king_, beyond, bit(square), bans);
}

/// The squares on which the attacker could still pin a man, along the lines of this rider.
Bitboard TargetGenerator::pin_squares(const PartialTarget& partial, int rider) const {
    Bitboard pinners = 0;
    each_kind(partial, homes_[attacker_], [&](int /*man*/, int kind, Bitboard options) {
        if (kind == rider || kind == kind::queen) pinners |= options;
    });
    for (const int from : Squares(partial.men[attacker_])) {
        if (partial.kinds[from] == rider || partial.kinds[from] == kind::queen)
            pinners |= bit(from);
    }
    Bitboard squares = 0;
    for (const int from : Squares(pinners & kinds_.of(attacker_, rider).attacks[king_])) {
        const Bitboard line = FlatGeometry::between(king_, from);
        if ((line & partial.fixed()) == 0) squares |= line;
    }
    return squares;
}

/// Tries the man as captured, and on each square where it could be pinned or blocked.
void TargetGenerator::decide_man(const PartialTarget& partial, int man) {
    PartialTarget without = partial;
    without.lift(bit(man));
    without.lifted ^= bit(man);
    without.captured_men |= bit(man);
    refine(without);

    const Bitboard diagonal = pin_squares(partial, kind::bishop);
    const Bitboard orthogonal = pin_squares(partial, kind::rook);
    const int helpers = count(partial.unplaced() & homes_[defender_]) - 1;
    const Bitboard walls = without.men[defender_];
    each_kind(partial, bit(man), [&](int /*man*/, int kind, Bitboard options) {
        const Bitboard pinnable = (diagonal & all_if(kind != kind::bishop && kind != kind::queen)) |
                                  (orthogonal & all_if(kind < kind::rook));
        for (const int square : Squares(options)) {
            const PieceSquare piece_square = piece_square_of(kind, square);
            if (kind != kind::pawn && !has(pinnable, square)) {
                const Bitboard gaps = first_steps(kinds_, defender_, kind, square) & ~walls;
                if (count(gaps) > helpers || (gaps & (partial.fixed() | partial.clear)) != 0 ||
                    block_moves(gaps) + men_[man].row->moves[piece_square] >
                        partial.left[defender_]) {
                    continue;
                }
            }
            refine(placed(partial, man, piece_square));
        }
    });
}

}  // namespace dawson::help
