#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "core/function_ref.hpp"
#include "search/help/steps.hpp"
#include "search/target_positions/live_targets.hpp"

namespace dawson::help {

/// The pictures that were made where the solver starts to list lines.
struct SharedTargets final : TranspositionTable::Attachment {
    HelpSpec play;
    int steps = 0;
    LiveTargets live;  ///< Not set if they were too many.
};

/// Decides where pictures are worth their cost, and keeps a trail for each number of steps.
class TargetPruner {
public:
    /// The numbers of moves of the side to move and of the other.
    struct Mobility {
        int ours, theirs;
    };

    /// `make_kind_tables` is called once, if pictures are ever made.
    TargetPruner(const HelpSpec& play, const BitRules& rules, TranspositionTable& table,
                 NodeCounter& counter, std::function<KindTables()> make_kind_tables);

    /// Calls `visit(move, next)` for each move with so many steps left, until it says true.
    using Moves = FunctionRef<bool(const BitPosition&, int steps,
                                   FunctionRef<bool(BitMove, const BitPosition&)> visit)>;

    enum class Verdict : std::uint8_t {
        no_line,      ///< No picture is left.
        has_targets,  ///< `live(steps)` stands at the position.
        no_targets,
    };

    /// Paints where the solver starts to list lines, and shares the pictures with all threads.
    void survey(const BitPosition& position, int steps, Mobility mobility, int threads);

    /// For a question from the solver: follows a trail from a few moves above, or starts one.
    Verdict targets_for(const BitPosition& position, int steps, Mobility mobility, Moves moves);

    /// Only for as many steps as `targets_for` has been asked about.
    LiveTargets& live(int steps) { return live_[steps]; }

    /// Starts the trail for so many steps at the position, if that looks quicker than plain search.
    /// After a failure further up, it tries again only where much is at stake.
    bool generate(const BitPosition& position, int steps, Mobility mobility, bool is_retry,
                  int threads = 1);

    /// Whether carrying so many pictures down costs more than plain search.
    static bool are_too_many(std::size_t targets, int steps) {
        return steps < 6 && targets > std::size_t{1} << (4 * steps - 2);
    }

private:
    bool find_way(const BitPosition& from, int from_steps, const BitPosition& to, int steps,
                  Moves moves);
    std::optional<Verdict> follow(int from_steps, const BitPosition& position, int steps,
                                  Moves moves);
    [[nodiscard]] double plain_nodes(int steps, Mobility mobility) const;

    HelpSpec play_;
    bool can_generate_;
    TranspositionTable& table_;
    NodeCounter& counter_;
    std::function<KindTables()> make_kind_tables_;
    std::optional<DistanceCache> distance_cache_;
    std::vector<LiveTargets> live_;
    std::vector<std::pair<BitMove, BitPosition>> way_;
};

}  // namespace dawson::help
