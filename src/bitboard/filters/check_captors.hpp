#pragma once

#include "bitboard/movegen/movegen.hpp"
#include "bitboard/position/rebirth_tables.hpp"

namespace dawson::bits {

/// For `UsefulFirstMoves`: the orthodox men of the other side that could answer a check by taking
/// the checker, two moves of ours from now. No rider of ours pins them, or could by a discovery.
/// Lines pass through our own men, as in `MateInOneFilter`. Until `find` is called there are none.
template <class MoveGen>
class CheckCaptors {
public:
    using Mask = typename MoveGen::Mask;
    using Position = typename MoveGen::Position;

    /// `rebirths` is null if no capture has an effect.
    CheckCaptors(const MoveGen& movegen, const Position& position,
                 const RebirthTables<Mask>* rebirths)
        : movegen_(movegen), position_(position), rebirths_(rebirths) {}

    /// `lines` is what a queen on their king's square would guard. It finds none if we have a fairy
    /// man, which could pin in other ways.
    void find(Mask lines) {
        if ((position_.ours & MoveGen::fairies(position_)) != 0 ||
            (has_rebirths() && !rebirths_->victims_rest))
            return;
        const int king = position_.their_king();
        const Mask blockers = MoveGen::theirs_alone(position_) & ~position_.royals;
        pinnable_ = lines & blockers;
        const Mask diagonal = movegen_.bishop(king, blockers ^ pinnable_);
        const Mask orthogonal = movegen_.rook(king, blockers ^ pinnable_);
        behind_ = (diagonal | orthogonal) & ~(lines & all_if<Mask>(MoveGen::is_flat));
        men_ = blockers & ~MoveGen::fairies(position_);
        for (const int rider : Squares(diagonal & position_.diagonals() & position_.ours))
            men_ &= ~(pinnable_ & movegen_.bishop(rider, blockers));
        for (const int rider : Squares(orthogonal & position_.straights() & position_.ours))
            men_ &= ~(pinnable_ & movegen_.rook(rider, blockers));

        const Mask occupied = position_.occupied();
        attacked_ = movegen_.pawn_attacks(opponent(position_.turn), men_ & position_.pawns());
        for (const int from : Squares(men_ & position_.knights()))
            attacked_ |= movegen_.pseudo().knight[from] & ~bit<Mask>(from);
        for (const int from : Squares(men_ & position_.diagonals()))
            attacked_ |= movegen_.bishop(from, occupied) & ~bit<Mask>(from);
        for (const int from : Squares(men_ & position_.straights()))
            attacked_ |= movegen_.rook(from, occupied) & ~bit<Mask>(from);
    }

    /// Whether one of them could take this man of ours on the square, though a man may have been
    /// `added` on one of those squares. It must not come back with check.
    [[nodiscard]] bool can_take(BitMan man, int square, Mask added) const {
        if (!has(attacked_, square)) return false;
        if (!has_rebirths()) return true;
        const Side side = position_.turn;
        const Mask harmless = rebirths_->harmless[side][row_of(man)];
        if ((added & attacked_ & ~position_.theirs) != 0 || harmless == 0) return false;
        const int home = rebirths_->victim_squares[rebirths_->index_of(side, man, square)];
        return home < 0 ? has(harmless, square)
                        : !has(movegen_.footprint(side, man, home), position_.their_king());
    }

    /// Where a first move must go to block, pin or take each of them that attacks the square. Any
    /// capture may block by a rebirth.
    [[nodiscard]] Mask spoilers(int square) const {
        const Side side = opponent(position_.turn);
        const Mask occupied = position_.occupied();
        Mask found = ~Mask{};
        for (const int from : Squares(movegen_.attackers(position_, side, men_ & ~bit<Mask>(square),
                                                         square, occupied))) {
            Mask squares = bit<Mask>(from);
            if constexpr (MoveGen::is_flat) {
                squares |= MoveGen::between(from, square);
                if (has(pinnable_, from))
                    squares |= behind_ & MoveGen::line(position_.their_king(), from);
            } else {
                const auto& pseudo = movegen_.pseudo();
                if (has(position_.diagonals(), from))
                    squares |= pseudo.bishop[from] & pseudo.bishop[square];
                if (has(position_.straights(), from))
                    squares |= pseudo.rook[from] & pseudo.rook[square];
                if (has(pinnable_, from))
                    squares |= behind_ & (pseudo.bishop[from] | pseudo.rook[from]);
            }
            found &= squares;
        }
        return found | (position_.theirs & all_if<Mask>(has_rebirths()));
    }

private:
    [[nodiscard]] bool has_rebirths() const { return MoveGen::has_any_men && rebirths_ != nullptr; }

    const MoveGen& movegen_;
    const Position& position_;
    const RebirthTables<Mask>* rebirths_;
    Mask men_ = 0;
    Mask attacked_ = 0;
    Mask pinnable_ = 0;  // Their men that are first on a line from their king.
    Mask behind_ = 0;    // The squares beyond those, up to their next man.
};

}  // namespace dawson::bits
