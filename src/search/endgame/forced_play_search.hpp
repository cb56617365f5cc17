#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "search/endgame/bounds_table.hpp"
#include "search/endgame/tables/table_set.hpp"

namespace dawson {

/// Searches an ending forwards into its tables, and builds each table only when that pays.
///
/// Where captures are compulsory most lines end soon, so that few of the many tables of an ending
/// matter. Two searches share the work. An AND/OR search by iterative deepening proves bounds on
/// lengths. A depth-first proof-number search proves that the defender escapes for good; it counts
/// a repetition as no escape, so only its proofs are used. Both add up the nodes that they spend in
/// each slice and beyond it, and build its table once that costs about as much. So in the end the
/// table of the start is built, and settles what no search can, such as a draw by repetition.
class ForcedPlaySearch {
public:
    /// Both must outlive the search.
    ForcedPlaySearch(TableSet& tables, EndgameResources& resources);

    // These may throw `Stopped` or `EndingTooLarge`. The position must be legal.

    bool wins_within(const CompactPosition& position, int turns);
    /// Whether about so many nodes prove that the attacker never wins.
    bool proves_escape(const CompactPosition& position, std::uint64_t nodes);
    TableLength length(const CompactPosition& position);

    [[nodiscard]] std::size_t bytes() const { return known_.bytes(); }
    /// No later run needs to resume this search.
    void discard_progress() { progress_.discard(); }

private:
    struct SearchNode {
        CompactPosition position;
        TableSet::Slice* slice = nullptr;
        TableBounds bounds;
        EscapeNumbers numbers{};
        int rank = 0;  ///< The lowest is tried first.
    };

    SearchNode start_at(const CompactPosition& position);
    PlayStatus push_children(const SearchNode& node);
    void sort_children(std::size_t first);
    void maintain();
    void review(TableSet::Slice& slice);
    template <class Search>
    auto charged(const TableSet::Slice* from, const SearchNode& node, const Search& search);

    [[nodiscard]] TableBounds bounds_of(const SearchNode& node) const;
    TableBounds bound_child(const TableSet::Slice* from, SearchNode node, int turns);
    TableBounds bound(const SearchNode& node, int turns);
    TableBounds bound_without_turns(const CompactPosition& position);
    TableBounds bound_attack(const SearchNode& node, std::size_t first, int turns);
    TableBounds bound_defence(const SearchNode& node, std::size_t first, int turns);

    [[nodiscard]] EscapeNumbers numbers_of(const SearchNode& node) const;
    [[nodiscard]] bool is_on_path(const SearchNode& node) const;
    EscapeNumbers prove_child(const TableSet::Slice* from, SearchNode node, EscapeNumbers limits);
    EscapeNumbers prove(const SearchNode& node, const EscapeNumbers& limits);
    EscapeNumbers prove_by_children(const SearchNode& node, std::size_t first,
                                    const EscapeNumbers& limits);

    TableSet& tables_;
    const CompactGame& game_;
    EndgameResources& resources_;
    BoundsTable known_;
    ProgressFile progress_;
    std::vector<Successor> successors_;
    std::vector<SearchNode> children_;  ///< Of all nodes on the path.
    std::vector<SearchNode> path_;      ///< Of the proof-number search.
    std::uint64_t nodes_ = 0;
    std::uint64_t last_node_ = 0;  ///< Where the proof-number search stops.
    std::uint64_t next_maintenance_ = 0;
};

}  // namespace dawson
