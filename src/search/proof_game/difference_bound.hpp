#pragma once

#include <array>
#include <vector>

#include "search/proof_game/distances.hpp"

namespace dawson::help {

/// A lower bound for proof games in which men are reborn, change or travel otherwise than by their
/// walks. It makes two counts.
///
/// A stray is a man on a square that is empty in the target. A move clears at most one such square,
/// since a captor takes its victim's place.
///
/// A gap is a target square that lacks its man. It costs its side the distance of the nearest
/// misplaced man, unless it is filled by a newcomer: a man that a capture has brought back, changed
/// or carried off. The captures that are left limit the newcomers.
class DifferenceBound {
public:
    static bool holds_under(const Rules& rules);

    /// It keeps a reference to the rules.
    explicit DifferenceBound(const Rules& rules);

    /// False only if the sides cannot reach the target with so many moves.
    bool allows(const Position& position, BySide<int> moves);

    /// How many of the moves left can fail to clear a stray.
    [[nodiscard]] int spare_moves(const Position& position, BySide<int> moves) const;
    /// How many spare moves are used up, at least, by any walk of the man on the square.
    [[nodiscard]] int waste_of_leaving(const Position& position, Square from) const;
    /// The same for one move.
    [[nodiscard]] int waste_of(const Position& position, const Move& move) const;

private:
    /// What it takes to fill a gap.
    struct Cost {
        int least;        ///< By a misplaced man, where distances are unknown.
        int by_newcomer;  ///< After it has appeared.
    };
    /// How many of a side's gaps newcomers can fill.
    struct Newcomers {
        int free = 0;
        int by_own_captures = 0;  ///< Each costs the side a move.
    };

    [[nodiscard]] bool has(Guarantee guarantee) const { return rules_.guarantees.has(guarantee); }
    [[nodiscard]] bool is_uncounted(Man man) const {
        return man.is_royal() && !has(Guarantee::no_special_moves);
    }
    ProofGameDistances& distances(Side side) { return distances_[static_cast<std::size_t>(side)]; }
    void list_costs(Side side);
    void price_rebirths(Side side);
    [[nodiscard]] int surplus(const Position& position) const;
    [[nodiscard]] int surplus(const Position& position, Side side) const;
    [[nodiscard]] int most_captures(const Position& position, Side side, int moves) const;
    [[nodiscard]] Newcomers newcomers(const Position& position, Side side, BySide<int> moves) const;
    void list_misplaced_men(const Position& position, Side side);
    bool can_fill_gaps(const Position& position, Side side, BySide<int> moves);

    const Rules& rules_;
    std::array<ProofGameDistances, 2> distances_;
    std::vector<Man> target_;  // By square.
    SquareSet stray_squares_;
    BySide<int> men_wanted_;           // Without the neutral ones.
    BySide<std::vector<Cost>> costs_;  // By place.
    bool has_plain_quiets_;            // A move that captures nothing has no effect on the men.
    bool has_distances_;
    bool has_plain_captors_;  // A captor stays as it is, on a square that `distances_` knows.
    bool captors_replace_victims_;

    // Scratch space.
    std::vector<const Distance*> misplaced_men_;
    std::vector<int> savings_;
};

}  // namespace dawson::help
