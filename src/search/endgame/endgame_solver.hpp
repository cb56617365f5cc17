#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <limits>
#include <memory>
#include <optional>
#include <vector>

#include "rules/rules.hpp"
#include "search/endgame/tables/compact_position.hpp"
#include "search/endgame/tables/endgame_resources.hpp"
#include "search/endgame/tables/objective.hpp"

namespace dawson {

class ForcedPlaySearch;
class PositionGraph;
class TableSet;

/// What is asked of an ending.
struct EndingSpec {
    std::shared_ptr<const Rules> rules;
    Objective objective = Objective::win;
    std::vector<Man> men;  ///< All that may be on the board, promotions aside.
    Key name;              ///< Covers the rules, for the files of unfinished work.
    bool uses_tables = true;
    /// Whether few positions are asked about. Under a duty to capture it then pays to search.
    bool may_search = true;
    /// See `PositionGraph::Helpers`.
    std::function<Key(const Position&)> shared_key;
};

/// Tells how many turns the attacker needs in positions of few men, under any rules. It answers
/// from tables (`TableSet`), by a search that builds them as it needs them (`ForcedPlaySearch`), or
/// where they do not apply, from the graph of all positions that can arise (`PositionGraph`). That
/// graph also leads from positions with a right to castle into the tables.
///
/// One thread at a time may use it. Every call may throw `Stopped` or `EndingTooLarge`.
class EndgameSolver {
public:
    static constexpr int never = std::numeric_limits<int>::max();
    static constexpr std::uint64_t unaffordable = std::numeric_limits<std::uint64_t>::max();

    EndgameSolver();
    EndgameSolver(const EndgameSolver&) = delete;
    EndgameSolver& operator=(const EndgameSolver&) = delete;
    ~EndgameSolver();

    /// To be set before `begin`.
    EndgameResources resources;
    /// A graph that would take more memory than this is given up.
    std::size_t most_graph_bytes = std::numeric_limits<std::size_t>::max();

    /// Starts on an ending. What is known of the last one stays if it still applies.
    void begin(EndingSpec spec);
    /// No later run needs to resume the work so far.
    void discard_progress();

    /// It is 0 where the attacker has won, and where it has after each reply.
    int length(const Position& position, Side attacker);
    bool wins_within(const Position& position, Side attacker, int turns);
    /// False if the attacker wins, or if a search does not show otherwise in about so many nodes.
    bool never_wins(const Position& position, Side attacker, std::uint64_t nodes);

    /// Whether the position is searched, so that there is no price to pay at the start.
    [[nodiscard]] bool searches(const Position& position) const;
    /// About how many nodes the first `length` takes otherwise. It stops counting beyond `limit`.
    std::uint64_t price(const Position& position, Side attacker, std::uint64_t limit);
    /// Whether the position needs a table that can never fit in the memory.
    bool is_too_large(const Position& position, Side attacker);
    [[nodiscard]] std::size_t bytes() const;

private:
    /// Nothing if no table holds the position.
    [[nodiscard]] std::optional<CompactPosition> compact(const Position& position,
                                                         Side attacker) const;
    int length(const CompactPosition& position);
    PositionGraph& graph();
    ForcedPlaySearch* search();

    EndingSpec spec_;
    std::unique_ptr<TableSet> tables_;
    std::unique_ptr<ForcedPlaySearch> search_;
    std::unique_ptr<PositionGraph> graph_;
};

}  // namespace dawson
