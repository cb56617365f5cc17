#pragma once

#include <mutex>
#include <vector>

#include "compose/enumerate/placements.hpp"
#include "compose/testing/parallel_units.hpp"
#include "core/function_ref.hpp"
#include "rules/general_game.hpp"
#include "search/endgame/endgame_solver.hpp"

namespace dawson {

/// Judges the placements of a small material by its endgame tables. Solving each by itself would
/// take hours for long problems. All threads may ask at once.
class PlacementLengths {
public:
    /// It needs direct or self play for mate or stalemate, or a win, and rules that depend neither
    /// on the men of the diagram nor on earlier play.
    static bool covers(const PreparedSpec& prepared);

    /// All arguments must outlive this. Throws `Stopped`, or `InputError` if it needs more memory
    /// than `--hash` allows.
    PlacementLengths(const PreparedSpec& prepared, const PlacementEnumerator& placements,
                     const ComposeContext& context);

    /// The longest play of any position, and of one with just the intended number of keys.
    [[nodiscard]] int longest() const { return longest_; }
    [[nodiscard]] int longest_sound() const { return longest_sound_; }

    /// Of a placement, under a stipulation of this length.
    Soundness soundness_of(const std::vector<PlacedMan>& men, int moves);
    /// Of a solvable placement.
    std::vector<SolutionNode> keys_of(const std::vector<PlacedMan>& men);

private:
    [[nodiscard]] EndingSpec ending() const;
    void find_longest(const ComposeContext& context);
    /// Calls `visit` with the game in the placement and its length, unless a king can be taken.
    void at_placement(const std::vector<PlacedMan>& men, FunctionRef<void(int length)> visit);
    [[nodiscard]] bool could_arise(const std::vector<PlacedMan>& men) const;
    void for_each_key(int length, FunctionRef<void()> visit);
    int key_count(int length);

    const PreparedSpec& prepared_;
    const PlacementEnumerator& placements_;
    Side attacker_;
    bool is_orthodox_;
    std::mutex mutex_;  ///< Guards the next three.
    NodeCounter counter_;
    GeneralGame game_;
    EndgameSolver endgames_;
    int longest_ = 0;
    int longest_sound_ = 0;
};

}  // namespace dawson
