#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <utility>
#include <vector>

#include "core/function_ref.hpp"
#include "search/help/steps.hpp"
#include "search/target_positions/live_targets.hpp"

namespace dawson::help {

/// The targets that were generated where the solver starts to list lines, for all threads.
struct SharedTargets final : TranspositionTable::Attachment {
    HelpSpec play;
    int steps = 0;
    LiveTargets live;  ///< Not set if they were too many.
    int threads = 1;   ///< How many may generate targets of their own further down.
};

/// Prunes the help search by target positions. It generates them where that looks cheaper than
/// plain search, and keeps the list of live ones for each number of steps left. A move is pruned
/// only if no target stays within reach, and every real end matches a target, so no line is lost.
class TargetPruner {
public:
    /// The numbers of moves of the side to move and of the other.
    struct Mobility {
        int ours, theirs;
    };

    /// `make_kind_tables` is called once, if targets are ever generated.
    TargetPruner(const HelpSpec& play, const BitRules& rules, TranspositionTable& table,
                 NodeCounter& counter, std::function<KindTables()> make_kind_tables);

    /// Replaces the estimate of the nodes that a search of so many steps takes without targets.
    void estimate_by(std::function<double(int steps, Mobility)> estimate) {
        estimate_ = std::move(estimate);
    }

    /// Calls `visit(move, next)` for each move with so many steps left, until it says true. A
    /// skipped turn is `BitMove{}`.
    using Moves = FunctionRef<bool(const BitPosition&, int steps,
                                   FunctionRef<bool(BitMove, const BitPosition&)> visit)>;

    enum class Verdict : std::uint8_t {
        no_line,      ///< No target is within reach.
        has_targets,  ///< `live(steps)` holds the targets for this position.
        no_targets,
    };

    /// Generates targets where the solver starts to list lines, and shares them with all threads.
    void prepare(const BitPosition& position, int steps, Mobility mobility, ThreadPool* pool);

    /// Finds the live targets for a position that the solver asks about: from a list a few moves
    /// earlier, or by generating new ones.
    Verdict targets_for(const BitPosition& position, int steps, Mobility mobility, Moves moves);

    /// `targets_for` must have been asked about at least so many steps.
    LiveTargets& live(int steps) { return live_[steps]; }
    /// Whether `live(steps)` is the list of this position.
    [[nodiscard]] bool holds(const BitPosition& position, int steps) const {
        return steps < std::ssize(live_) && live_[steps].is_set() &&
               live_[steps].position() == position;
    }

    /// Generates the targets for so many steps from the position, if that looks quicker than plain
    /// search. After a failure nearer the root, it retries only if plain search would be very long.
    bool generate(const BitPosition& position, int steps, Mobility mobility, bool is_retry,
                  ThreadPool* pool = nullptr);

    /// Whether filtering so many targets costs more than plain search.
    static bool are_too_many(std::size_t targets, int steps) {
        return steps < 6 && targets > std::size_t{1} << (4 * steps - 2);
    }

private:
    bool find_path(const BitPosition& from, int from_steps, const BitPosition& to, int steps,
                   Moves moves);
    std::optional<Verdict> follow(int from_steps, const BitPosition& position, int steps,
                                  Moves moves);
    [[nodiscard]] double plain_nodes(int steps, Mobility mobility) const;

    HelpSpec play_;
    bool can_generate_;
    TranspositionTable& table_;
    NodeCounter& counter_;
    std::function<KindTables()> make_kind_tables_;
    std::function<double(int, Mobility)> estimate_;
    std::optional<DistanceCache> distance_cache_;
    std::vector<LiveTargets> live_;
    std::vector<std::pair<BitMove, BitPosition>> path_;
};

}  // namespace dawson::help
