// `TargetGenerator`: the men, their budgets of moves, and the output.

#include "search/target_positions/generator.hpp"

#include <algorithm>

namespace dawson::help {

TargetGenerator::ScopedBans::~ScopedBans() {
    for (auto& bans = generator_.bans_; bans.size() > mark_; bans.pop_back()) {
        generator_.banned_[bans.back().first] ^= bans.back().second;
    }
}

void TargetGenerator::ScopedBans::add(int man, PieceSquare piece_square) {
    const std::size_t index = generator_.men_[man].first + kind_at(piece_square);
    generator_.banned_[index] |= bit(square_at(piece_square));
    generator_.bans_.emplace_back(index, bit(square_at(piece_square)));
}

TargetGenerator::TargetGenerator(const TargetSet& target_set, const BitPosition& start,
                                 SharedQuota& quota, NodeCounter& counter,
                                 FunctionRef<void()> pause)
    : target_set_(target_set),
      kinds_(*target_set.kinds),
      defender_(target_set.target_spec.victim),
      attacker_(opponent(defender_)),
      homes_{{start.men(Side::white), start.men(Side::black)}},
      royals_(start.royals),
      exposed_(exposed_pawns(start)),
      pawns_face_((start.pawns() & start.ours) != 0 && (start.pawns() & start.theirs) != 0),
      quota_(quota),
      counter_(counter),
      pause_(pause),
      shared_flaws_(target_set.target_spec.is_mate ? 1 : 3),
      budgets_(std::max(target_set.target_spec.moves[defender_],
                        target_set.target_spec.moves[attacker_]) +
               1),
      guards_(64 * budgets_) {
    start_.men = homes_;
    start_.unmoved = start.occupied();
    start_.left = target_set.target_spec.moves;
    block_moves_.fill(DistanceTable::never);
    for (const int home : Squares(start.occupied())) add_piece(home, start);
}

void TargetGenerator::add_piece(int home, const BitPosition& start) {
    PieceState& man = men_[home];
    man.side = has(homes_[Side::white], home) ? Side::white : Side::black;
    man.home = piece_square_of(kind_index(start.man_at(home)), home);
    man.row = &target_set_.distances(man.side).from(man.home);
    man.first = banned_.size();
    start_.kinds[home] = static_cast<std::uint8_t>(kind_at(man.home));
    banned_.resize(man.first + kinds_.count());
    reach_.resize(banned_.size() * budgets_);
    Bitboard* guards = &guards_[home * budgets_];
    for (PieceSquare piece_square = 0; piece_square < target_set_.anywhere(); ++piece_square) {
        const std::uint8_t moves = man.row->moves[piece_square];
        if (moves > start_.left[man.side]) continue;
        const int square = square_at(piece_square);
        man.kinds |= 1U << kind_at(piece_square);
        reach_[(man.first + kind_at(piece_square)) * budgets_ + moves] |= bit(square);
        guards[moves] |= kinds_.of(man.side, kind_at(piece_square)).attacks[square];
        if (man.side == defender_ && !has(royals_, home) && piece_square != man.home) {
            block_moves_[square] = std::min(block_moves_[square], moves);
        }
    }
    for (int moves = 1; moves < budgets_; ++moves) {
        guards[moves] |= guards[moves - 1];
        for (const int kind : Squares(man.kinds)) {
            Bitboard* reach = &reach_[(man.first + kind) * budgets_];
            reach[moves] |= reach[moves - 1];
        }
    }
}

TargetGenerator::TargetBuffer TargetGenerator::generate() {
    const int king = lowest(royals_ & homes_[defender_]);
    for (const int square : Squares(options(start_, king, kind::king))) {
        PartialTarget partial = placed(start_, king, piece_square_of(kind::king, square));
        king_ = square;
        partial.lift(kinds_.of(defender_, kind::king).attacks[king_] & royals_);
        if (target_set_.target_spec.is_mate) {
            choose_check(partial);
        } else {
            refine(partial);
        }
    }
    return std::move(buffer_);
}

/// Whether this generator gets the subtree that it has just come to. It asks for a new number only
/// after it has passed its last one. All lower numbers are taken by then, so the new one is never
/// behind it.
bool TargetGenerator::claims_subtree() {
    if (own_subtree_ < subtrees_met_) own_subtree_ = quota_.take_subtree();
    return own_subtree_ == subtrees_met_++;
}

bool TargetGenerator::renews_work() {
    pause_();
    work_ = quota_.take_work();
    return work_ > 0;
}

Bitboard TargetGenerator::options(const PartialTarget& partial, int man, int kind) const {
    const PieceState& piece = men_[man];
    const std::size_t index = piece.first + kind;
    Bitboard barred = banned_[index] | partial.clear | partial.fixed();
    if (piece.side == defender_) {
        barred &= banned_[index] | ~partial.reserved;
    } else if (kind == kind::king) {
        barred |= kinds_.of(defender_, kind::king).attacks[king_];
    }
    if (kind == kind_at(piece.home)) barred |= partial.lifted & bit(man);
    return reach_[index * budgets_ + partial.left[piece.side]] & ~barred;
}

TargetGenerator::PartialTarget TargetGenerator::placed(const PartialTarget& partial, int man,
                                                       PieceSquare piece_square) {
    PieceState& piece = men_[man];
    const int square = square_at(piece_square);
    PartialTarget next = partial;
    next.lift(bit(man) | bit(square));
    next.lifted &= ~bit(man);
    next.reserved &= ~bit(square);
    next.men[piece.side] |= bit(square);
    next.kinds[square] = static_cast<std::uint8_t>(kind_at(piece_square));
    next.left[piece.side] -= piece.row->moves[piece_square];
    next.captures[piece.side] += piece.row->captures[piece_square];
    piece.goal = piece_square;
    return next;
}

/// Where the side could capture, if one man had all its spare moves.
Bitboard TargetGenerator::capturable_by(const PartialTarget& partial, Side side) const {
    const DistanceTable& distances = target_set_.distances(side);
    const int spare = partial.left[side] + (side == attacker_ ? partial.detour : 0);
    Bitboard capturable = exposed_;
    for (const int man : Squares(homes_[side])) {
        const bool is_placed = !has(partial.unplaced() | partial.captured_men, man);
        capturable |= distances.capturable(
            *men_[man].row, is_placed ? men_[man].goal : distances.anywhere(), spare);
    }
    return capturable;
}

/// The side's lifted men that cannot be captured at home, and so cost it a move each.
Bitboard TargetGenerator::must_move(const PartialTarget& partial, Side side) const {
    const Bitboard lifted =
        partial.lifted & homes_[side] & ~target_set_.distances(side).castling_rooks();
    if ((lifted & ~royals_) == 0) return lifted;
    return lifted & (royals_ | ~capturable_by(partial, opponent(side)));
}

int TargetGenerator::block_moves(Bitboard squares) const {
    int moves = 0;
    for (const int square : Squares(squares)) moves += block_moves_[square];
    return moves;
}

bool TargetGenerator::is_affordable(const PartialTarget& partial) const {
    for (const Side side : both_sides) {
        const Bitboard takable =
            (partial.unplaced() | partial.captured_men) & ~royals_ & ~homes_[side];
        const int blockers = side == attacker_ ? count(partial.reserved) : 0;
        if (partial.captures[side] + blockers > count(takable)) return false;
        if (count(partial.lifted & homes_[side]) > partial.left[side] &&
            count(must_move(partial, side)) > partial.left[side]) {
            return false;
        }
    }
    int moves = block_moves(partial.reserved);
    if (partial.captured_men != 0) {
        if (count(partial.captured_men) > target_set_.target_spec.moves[attacker_]) return false;
        const Bitboard capturable = capturable_by(partial, attacker_);
        for (const int man : Squares(partial.captured_men))
            moves += men_[man].row->moves_to(capturable);
    }
    return moves <= partial.left[defender_];
}

void TargetGenerator::emit(const PartialTarget& partial) {
    if (shared_flaws_ > 0 && !claims_subtree()) return;
    if (!quota_.take_room()) {
        work_ = 0;
        return;
    }
    TargetSet::TargetPosition target;
    Bitboard movers = 0;
    for (const Side side : both_sides) {
        const Bitboard own = must_move(partial, side);
        const int detour = side == attacker_ ? partial.detour : 0;
        target.spare[side] = static_cast<std::int8_t>(partial.left[side] + detour - count(own));
        movers |= own;
    }
    int number = 0;
    for (const int man : Squares(start_.unmoved)) {
        PieceSquare goal = has(partial.unplaced(), man) ? target_set_.anywhere() : men_[man].goal;
        if (has(movers, man)) goal += TargetSet::moved;
        if (has(partial.captured_men, man)) {
            goal = target_set_.anywhere() + TargetSet::captured;
            target.captured_men |= bit(number);
        }
        buffer_.goals.push_back(goal);
        ++number;
    }
    buffer_.targets.push_back(target);
}

}  // namespace dawson::help
