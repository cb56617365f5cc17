#pragma once

#include <array>

#include "bitboard/short_mates/orthodox_moves.hpp"

namespace dawson::bits {

/// What the men of one side do, for `DefenceFeatures`. Their lines pass through the other king.
/// `MoveGen` is one without conditions.
template <class MoveGen>
struct AttackSurvey {
    using Mask = typename MoveGen::Mask;
    using BySquare = std::array<Mask, nowhere_in<Mask>>;

    /// It writes what each man attacks into `reaches`.
    [[gnu::noinline, gnu::flatten]] static AttackSurvey of(
        const MoveGen& movegen, const typename MoveGen::Position& position, Side side,
        BySquare& reaches) {
        const auto& pseudo = movegen.pseudo();
        const Mask men = position.men(side);
        const int target = lowest(position.royals & ~men);
        const Mask occupied = position.occupied() ^ bit<Mask>(target);
        const Mask diagonal = movegen.bishop(target, occupied);
        const Mask orthogonal = movegen.rook(target, occupied);
        AttackSurvey found{.checks = {0, pseudo.knight[target], diagonal, orthogonal,
                                      diagonal | orthogonal, pseudo.pawn_sources[side][target]}};
        const auto add_man = [&](int from, Mask reach) {
            reaches[from] = reach;
            found.twice |= found.once & reach;
            found.once |= reach;
        };
        const auto add_officer = [&](BitMan man, int from) {
            const Mask reach = movegen.attacks(side, man, from, occupied);
            add_man(from, reach);
            found.mobility += count(reach & ~men);
            ++found.officers;
            return reach;
        };
        const auto add_officers = [&](BitMan man, Mask squares) {
            for (const int from : Squares(men & squares))
                found.checking |= add_officer(man, from) & found.checks[Orthodox::kind_of(man)];
        };
        add_officers(BitMan::knight, position.knights());
        add_officers(BitMan::bishop, position.diagonals() & ~position.straights());
        add_officers(BitMan::rook, position.straights() & ~position.diagonals());
        add_officers(BitMan::queen, position.straights() & position.diagonals());
        for (const int from : Squares(men & MoveGen::fairies(position))) {
            const BitMan man = position.fairy_at(from);
            const Mask lines = add_officer(man, from) & movegen.sources(side, man, target);
            for (const int to : Squares(lines)) {
                if (has(movegen.attacks(side, man, to, occupied), target))
                    found.checking |= bit<Mask>(to);
            }
        }
        found.steps = movegen.ahead(side, men & position.pawns()) & ~occupied;
        found.movers = found.once | found.steps;
        found.two_movers = found.twice | (found.once & found.steps);
        for (const int from : Squares(men & position.pawns()))
            add_man(from, pseudo.pawn_captures[side][from]);
        found.without_king = found.once;
        found.mobility += count(found.steps);
        for (const int king : Squares(men & position.kings())) {
            add_man(king, pseudo.king[king]);
            found.mobility += count(pseudo.king[king] & ~men);
        }
        return found;
    }

    Mask once = 0;  ///< The squares with at least one guard.
    Mask twice = 0;
    Mask without_king = 0;  ///< Those that a man other than the king guards.
    Mask steps = 0;         ///< Of the pawns.
    Mask movers = 0;        ///< Where an officer or a stepping pawn can go.
    Mask two_movers = 0;
    Mask checking = 0;             ///< Where an officer can go to give check.
    std::array<Mask, 6> checks{};  ///< From where each `Orthodox::Kind` would give it.
    int mobility = 0;
    int officers = 0;
};

}  // namespace dawson::bits
