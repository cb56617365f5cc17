#pragma once

#include <cstdint>
#include <unordered_map>
#include <vector>

#include "compose/enumerate/placements.hpp"
#include "compose/testing/parallel_units.hpp"
#include "core/key_hash.hpp"
#include "rules/general_game.hpp"

namespace dawson {

/// How many moves every position of a small material needs, found backwards from the goal. It
/// serves long problems, where solving each position by itself would take hours.
class Endgame {
public:
    /// Direct and self play for mate or stalemate, where the men and the turn are all the state.
    static bool covers(const Groundwork& ground);

    /// Both must outlive the table. Throws `Stopped`, or `InputError` if it needs more memory than
    /// the means allow.
    Endgame(const Groundwork& ground, const Placings& placings, const Means& means);

    /// The longest play of any position, and of one with just the intended number of keys.
    [[nodiscard]] int longest() const { return longest_; }
    [[nodiscard]] int longest_sound() const;

    /// Of a placing, under a stipulation of this length.
    [[nodiscard]] Standing standing_of(const std::vector<PlacedMan>& men, int moves) const;
    /// Of one that is solvable.
    [[nodiscard]] std::vector<SolutionNode> keys_of(const std::vector<PlacedMan>& men) const;

private:
    using StateId = std::uint32_t;

    class Explorer;

    [[nodiscard]] Key key_of_state(const Form& form, Side turn) const;
    [[nodiscard]] Form form_of(const Position& position) const;
    void set_up(GeneralGame& game, const std::vector<PlacedMan>& men, Side turn) const;
    [[nodiscard]] bool has_reached_goal(GeneralGame& game) const;
    bool settle(bool attacks, int moves);
    [[nodiscard]] int key_count(StateId state) const;

    const Groundwork& ground_;
    const Placings& placings_;
    Side attacker_;
    Side goal_side_;
    std::unordered_map<Key, StateId, KeyHash> states_;
    // By state. State 0 is the goal, and the placings come next.
    std::vector<bool> attacks_;
    std::vector<int> lengths_;
    std::vector<std::size_t> first_edges_;
    std::vector<StateId> edges_;
    StateId placings_end_ = 0;
    int longest_ = 0;
};

}  // namespace dawson
