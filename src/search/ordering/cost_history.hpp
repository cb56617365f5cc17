#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>

#include "bitboard/position/bit_position.hpp"

namespace dawson::bits {

/// Learns, during one search for a direct mate, which men on which squares make an attack dear
/// to refute. It is a linear model of the logarithm of the nodes, fitted by least mean squares, and
/// only orders defences.
template <class Mask>
class CostHistory {
public:
    using Position = BasicPosition<Mask>;

    /// What the cost adds to the rank of a defence.
    static constexpr int rank_of(int cost) { return -cost * 28 / unit; }

    /// The attacker is to move. `effort` is four times the binary logarithm of the nodes, for each
    /// of its moves if it is in check.
    void learn(const Position& position, int turns, bool is_check, int effort) {
        int error = effort * (unit / 4);
        for_each_man(position, [&](int weight) { error -= weight; });
        Mean& mean = means_[is_check ? 1 : 0][std::min<std::size_t>(turns, most_turns)];
        error -= mean.cost;
        mean.samples = std::min(mean.samples + 1, 100);
        mean.cost += error / mean.samples;
        if (mean.samples < 4) return;
        const int rate = turns > 3 ? 6 : 3;
        const int step = error * rate / (4 * (8 + count(position.occupied())));
        for_each_man(position,
                     [&](int& weight) { weight = std::clamp(weight + step, -widest, widest); });
    }

    /// The cost of the position, with the attacker to move, but for a constant.
    [[nodiscard]] int of(const Position& position) {
        int cost = 0;
        for_each_man(position, [&](int weight) { cost += weight; });
        return cost;
    }

    /// How a defence changes that, if it has no effect on other men than its victim.
    template <class MoveGen>
    [[nodiscard]] int change(const Position& position, BitMove move) const {
        const BitMan mover = move.type == BitMoveType::promotion ? BitMan::pawn : move.man;
        const int victim = has(position.theirs, move.to)
                               ? weight(attacker, MoveGen::man_at(position, move.to), move.to)
                               : 0;
        const std::size_t party = has(MoveGen::neutrals(position), move.from) ? attacker : defender;
        return weight(party, move.man, move.to) - weight(party, mover, move.from) - victim;
    }

private:
    static constexpr int unit = 1 << 12;  // What a doubling of the nodes counts for.
    static constexpr std::size_t attacker = 0;
    static constexpr std::size_t defender = 1;
    static constexpr std::size_t most_turns = 15;
    static constexpr int widest = 16 * unit;

    struct Mean {
        int cost = 0;
        int samples = 0;
    };

    [[nodiscard]] int weight(std::size_t party, BitMan man, int square) const {
        return weights_[party][row_of(man)][square];
    }

    template <class Visit>
    [[gnu::always_inline]] void for_each_man(const Position& position, const Visit& visit) {
        const auto visit_all = [&](BitMan man, Mask squares) __attribute__((always_inline)) {
            for (const int square : Squares(squares))
                visit(weights_[has(position.ours, square) ? attacker : defender][row_of(man)]
                              [square]);
        };
        const Mask queens = position.diagonals() & position.straights();
        visit_all(BitMan::king, position.kings());
        visit_all(BitMan::knight, position.knights());
        visit_all(BitMan::bishop, position.diagonals() ^ queens);
        visit_all(BitMan::rook, position.straights() ^ queens);
        visit_all(BitMan::queen, queens);
        visit_all(BitMan::pawn, position.pawns());
        for (const int square : Squares(position.fairies()))
            visit_all(position.fairy_at(square), bit<Mask>(square));
    }

    // By party, `row_of` and square.
    std::array<std::array<std::array<int, nowhere_in<Mask>>, kind_rows>, 2> weights_{};
    std::array<std::array<Mean, most_turns + 1>, 2> means_{};
};

}  // namespace dawson::bits
