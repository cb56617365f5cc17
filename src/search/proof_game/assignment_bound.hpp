#pragma once

#include <array>
#include <vector>

#include "search/proof_game/distances.hpp"

namespace dawson::help {

/// A lower bound for proof games, by assigning men to the squares of the target diagram.
///
/// Each target square needs a man of its own. That man needs at least so many moves and captures to
/// get there, promotion included, and a side can capture only the men that the other has too many.
/// If no assignment fits the moves left, no game does. Neutral men count only as victims.
class AssignmentBound {
public:
    /// Whether one man moves a turn, by its own walk or a wrapper's, and none comes back or
    /// changes.
    static bool holds_under(const Rules& rules);

    /// It keeps a reference to the rules.
    explicit AssignmentBound(const Rules& rules);

    /// False only if the sides cannot reach the target with so many moves.
    bool allows(const Position& position, BySide<int> moves);

    /// Prepares the four questions below, which hold until the next call of `allows`. `moves`
    /// counts the move that is to be played.
    void start_pruning(const Position& position, BySide<int> moves);
    /// False only if the man of the side to move must not walk.
    [[nodiscard]] bool may_move(Square from) const { return !walls_.contains(from); }
    /// True only if the side has no time for a move that captures nothing.
    [[nodiscard]] bool must_capture() const {
        return has_plain_moves_ && takes_enemies() && capturable_ >= moves_;
    }
    /// Destinations to which `may_play` is known to allow the man no move that captures nothing.
    [[nodiscard]] SquareMask hopeless_shifts(Square from);
    /// False only if the sides could not do their parts after the move.
    bool may_play(const Position& position, const Move& move);

    /// Whether the move only shifts the man, so that `may_play` says all that `allows` would.
    [[nodiscard]] bool is_mere_shift(Man man, Side side, const Move& move) const;

private:
    /// A man that is not on a target square of its kind, with its distances to all of them.
    struct MisplacedMan {
        const Distance* distances;
        bool is_taken = false;
    };
    /// What one side has yet to do.
    struct Work {
        std::vector<MisplacedMan> misplaced_men;
        std::vector<std::size_t> gaps;  ///< Target squares that lack their man.
    };

    /// What is known of one man's mere shifts. It depends on the men of its own side alone, which
    /// recur with many positions of the other.
    struct Shifts {
        Key key;
        SquareMask tried;
        SquareMask allowed;
    };

    AssignmentBound(const Rules& rules, const SquareSet& walls);

    ProofGameDistances& distances(Side side) { return distances_[static_cast<std::size_t>(side)]; }
    [[nodiscard]] bool takes_enemies() const {
        return rules_.guarantees.has(Guarantee::takes_enemies);
    }
    [[nodiscard]] int surplus(const Position& position, Side side) const;
    Shifts& shifts_of(Square from);
    void prepare_shifts(const Position& position);
    bool may_shift(const Position& position, const Move& move);
    void list_work(const Position& position, Side side, Work& work);
    void shift(Side side, Kind kind, Square from, Square to, Work& work);
    bool can_assign(const Position& position, Side side, const Work& work, int moves, Square mover);
    bool can_fill(Work& work, int moves, int captures);
    bool assign(Work& work, std::size_t gap, int moves, int captures);

    const Rules& rules_;
    SquareSet walls_;
    std::array<ProofGameDistances, 2> distances_;
    BySide<std::vector<std::size_t>> place_at_;  // By square.
    BySide<int> men_wanted_;                     // In the target, neutral ones too.
    // Whether a move only shifts a man and takes at most one.
    bool has_plain_moves_;

    // For pruning, about the side to move.
    int moves_ = 0;
    int capturable_ = 0;
    Key side_key_;
    std::vector<Shifts> shifts_;  // A cache, which grows with its misses.
    std::size_t misses_ = 0;
    bool is_prepared_ = false;  // Whether the members below are those of this position.
    bool may_castle_ = false;
    bool is_tight_ = false;                 // Each move must bring a man nearer to an open place.
    std::vector<std::size_t> open_places_;  // The gaps, and those that a castling would leave.

    // Scratch space.
    Work work_;
    Work moved_;
    Work tried_;
    std::vector<Distance> cheapest_;  // By gap: the sum for it and those after it.
    int steps_left_ = 0;
};

}  // namespace dawson::help
