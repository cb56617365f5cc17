#pragma once

#include <cstdint>
#include <unordered_map>
#include <vector>

#include "compose/enumerate/placements.hpp"
#include "compose/testing/parallel_units.hpp"
#include "core/key_hash.hpp"
#include "rules/general_game.hpp"

namespace dawson {

/// The distance to the goal of every position of a small material, by retrograde analysis. It
/// builds the graph of all positions that can arise, and marks those that win in 1, 2, 3 moves
/// until no more do. Solving each position by itself would take hours for long problems.
class Tablebase {
public:
    /// It needs direct or self play for mate or stalemate, and no state but the men and the turn.
    static bool covers(const PreparedSpec& prepared);

    /// Both must outlive the table. Throws `Stopped`, or `InputError` if it needs more memory than
    /// `--hash` allows.
    Tablebase(const PreparedSpec& prepared, const PlacementEnumerator& placements,
              const ComposeContext& context);

    /// The longest play of any position, and of one with just the intended number of keys.
    [[nodiscard]] int longest() const { return longest_; }
    [[nodiscard]] int longest_sound() const;

    /// Of a placement, under a stipulation of this length.
    [[nodiscard]] Soundness soundness_of(const std::vector<PlacedMan>& men, int moves) const;
    /// Of a solvable placement.
    [[nodiscard]] std::vector<SolutionNode> keys_of(const std::vector<PlacedMan>& men) const;

private:
    using StateId = std::uint32_t;

    class GraphBuilder;

    [[nodiscard]] Key key_of_state(const PositionCode& code, Side turn) const;
    [[nodiscard]] PositionCode code_of_position(const Position& position) const;
    void set_up(GeneralGame& game, const std::vector<PlacedMan>& men, Side turn) const;
    [[nodiscard]] bool has_reached_goal(GeneralGame& game) const;
    bool settle(bool attacks, int moves, NodeCounter& counter);
    [[nodiscard]] int key_count(StateId state) const;

    const PreparedSpec& prepared_;
    const PlacementEnumerator& placements_;
    Side attacker_;
    Side goal_side_;
    std::unordered_map<Key, StateId, KeyHash> states_;
    // By state. State 0 is the goal, and the placements come next.
    std::vector<bool> attacks_;  // Whether the attacker is to move.
    std::vector<int> lengths_;   // In moves of the attacker.
    std::vector<std::size_t> first_edges_;
    std::vector<StateId> edges_;
    StateId placements_end_ = 0;
    int longest_ = 0;
};

}  // namespace dawson
