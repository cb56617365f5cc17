#include "search/endgame/forced_play_search.hpp"

#include <algorithm>
#include <limits>
#include <utility>

namespace dawson {
namespace {

constexpr std::uint32_t unprovable = 1U << 30;
constexpr EscapeNumbers escaped{0, unprovable};
constexpr EscapeNumbers not_escaped{unprovable, 0};
/// In half-moves.
constexpr std::size_t longest_escape = 100;

/// What a position costs, besides one node for each of its moves.
constexpr std::uint64_t nodes_per_expansion = 4;
/// A table is built once it costs no more than this many times the search that it would have saved.
constexpr std::uint64_t price_per_search_node = 2;

TableBounds bounds_at_end(PlayStatus status) {
    const TableLength length = status == PlayStatus::won ? 0 : never_in_table;
    return {length, length};
}

}  // namespace

ForcedPlaySearch::ForcedPlaySearch(TableSet& tables, EndgameResources& resources)
    : tables_(tables),
      game_(tables.game()),
      resources_(resources),
      progress_(resources.cache, tables.rules().key) {
    progress_.resume(*resources.counter, [&](Archive& archive) { known_.archive(archive); });
    if (known_.bytes() > resources.bytes / 2) known_ = {};
}

/// Runs the search of a node, and charges it to the node's slice if the move has entered that.
template <class Search>
auto ForcedPlaySearch::charged(const TableSet::Slice* from, const SearchNode& node,
                               const Search& search) {
    if (node.slice == from) return search();
    review(*node.slice);
    const std::uint64_t start = nodes_;
    const auto found = search();
    node.slice->search_nodes += nodes_ - start;
    return found;
}

void ForcedPlaySearch::review(TableSet::Slice& slice) {
    constexpr std::uint64_t least_nodes = 200;
    if (slice.table || slice.search_nodes < std::max(slice.next_review, least_nodes)) return;
    slice.next_review = slice.search_nodes + slice.search_nodes / 2;
    const std::uint64_t worth = slice.search_nodes * price_per_search_node;
    try {
        if (tables_.price(slice, worth) <= worth) tables_.require(slice);
    } catch (const EndingTooLarge&) {
        slice.next_review = std::numeric_limits<std::uint64_t>::max();
    }
}

ForcedPlaySearch::SearchNode ForcedPlaySearch::start_at(const CompactPosition& position) {
    // A search that was stopped has left these.
    children_.clear();
    path_.clear();
    return {position, &tables_.slice_of(position)};
}

PlayStatus ForcedPlaySearch::push_children(const SearchNode& node) {
    if (nodes_ >= next_maintenance_) maintain();
    successors_.clear();
    const PlayStatus status = game_.expand(node.position, successors_);
    for (const Successor& next : successors_) {
        TableSet::Slice* slice = next.leaves_slice ? &tables_.slice_of(next.position) : node.slice;
        if (!slice->table) known_.prefetch(next.position);
        children_.push_back({next.position, slice});
    }
    nodes_ += nodes_per_expansion + successors_.size();
    resources_.counter->count(nodes_per_expansion + successors_.size());
    return status;
}

void ForcedPlaySearch::sort_children(std::size_t first) {
    std::sort(children_.begin() + static_cast<std::ptrdiff_t>(first), children_.end(),
              [](const SearchNode& one, const SearchNode& other) { return one.rank < other.rank; });
}

void ForcedPlaySearch::maintain() {
    constexpr std::uint64_t nodes_between = 2048;
    next_maintenance_ = nodes_ + nodes_between;
    // While it grows, the old table and the new one both exist.
    const bool has_room = 2 * known_.bytes() <= resources_.bytes / 3 &&
                          3 * known_.bytes() + tables_.bytes() <= resources_.bytes;
    if (known_.is_crowded() && has_room) known_.grow();
    progress_.save_if_due(*resources_.counter, [&](Archive& archive) { known_.archive(archive); });
}

bool ForcedPlaySearch::wins_within(const CompactPosition& position, int turns) {
    if (turns > longest_in_table) return length(position) != never_in_table;
    return bound_child(nullptr, start_at(position), turns).upper <= turns;
}

bool ForcedPlaySearch::proves_escape(const CompactPosition& position, std::uint64_t nodes) {
    last_node_ = nodes_ + nodes;
    return prove_child(nullptr, start_at(position), {unprovable, unprovable}) == escaped;
}

TableLength ForcedPlaySearch::length(const CompactPosition& position) {
    for (int turns = 0; turns <= longest_in_table;) {
        const std::uint64_t start = nodes_;
        const TableBounds bounds = bound_child(nullptr, start_at(position), turns);
        if (bounds.upper <= turns) return bounds.upper;
        if (bounds.lower == never_in_table || proves_escape(position, nodes_ - start))
            return never_in_table;
        turns = bounds.lower;
    }
    return tables_.length(position);
}

// Bounds on the length.

TableBounds ForcedPlaySearch::bounds_of(const SearchNode& node) const {
    if (node.slice->table && node.position.en_passant() == 0) {
        const TableLength exact = node.slice->table->at(node.position);
        return {exact, exact};
    }
    const BoundsTable::Entry* entry = known_.find(node.position);
    return entry != nullptr ? entry->bounds : TableBounds{};
}

/// The node is a copy, since its place among the children may move.
TableBounds ForcedPlaySearch::bound_child(const TableSet::Slice* from, SearchNode node, int turns) {
    return charged(from, node, [&] {
        node.bounds = bounds_of(node);
        return node.bounds.decides(turns) ? node.bounds : bound(node, turns);
    });
}

/// Narrows the node's bounds until they decide whether the attacker wins within the turns.
TableBounds ForcedPlaySearch::bound(const SearchNode& node, int turns) {
    if (turns == 0) return bound_without_turns(node.position);
    const std::uint64_t start = nodes_;
    const std::size_t first = children_.size();
    const PlayStatus status = push_children(node);
    for (std::size_t index = first; index < children_.size(); ++index)
        children_[index].bounds = bounds_of(children_[index]);
    const TableBounds found = status != PlayStatus::open       ? bounds_at_end(status)
                              : node.position.attacker_moves() ? bound_attack(node, first, turns)
                                                               : bound_defence(node, first, turns);
    children_.resize(first);
    known_.store(node.position, nodes_ - start).bounds = found;
    return found;
}

TableBounds ForcedPlaySearch::bound_without_turns(const CompactPosition& position) {
    successors_.clear();
    const PlayStatus status =
        position.attacker_moves() ? game_.status(position) : game_.expand(position, successors_);
    nodes_ += nodes_per_expansion;
    resources_.counter->count(nodes_per_expansion);
    if (status != PlayStatus::open) return bounds_at_end(status);
    const auto is_won = [&](const Successor& next) {
        return game_.status(next.position) == PlayStatus::won;
    };
    if (!successors_.empty() && std::ranges::all_of(successors_, is_won)) return {0, 0};
    return {.lower = 1};
}

/// Each length is tried in turn, and the attacks that leave the fewest replies come first.
TableBounds ForcedPlaySearch::bound_attack(const SearchNode& node, std::size_t first, int turns) {
    const std::size_t end = children_.size();
    TableBounds found = node.bounds;
    for (bool is_sorted = false;;) {
        int lower = never_in_table;
        for (std::size_t index = first; index < end; ++index) {
            lower = std::min(lower, children_[index].bounds.lower + 1);
            found.upper = std::min<int>(found.upper, children_[index].bounds.upper + 1);
        }
        found.lower = std::max<int>(found.lower, lower);
        if (found.decides(turns)) return found;
        if (found.lower > 1 && !std::exchange(is_sorted, true)) {
            for (std::size_t index = first; index < end; ++index)
                children_[index].rank = game_.mobility(children_[index].position);
            sort_children(first);
        }
        for (std::size_t index = first; index < end; ++index) {
            if (children_[index].bounds.lower >= found.lower) continue;
            const TableBounds after = bound_child(node.slice, children_[index], found.lower - 1);
            children_[index].bounds = after;
            if (after.upper < found.lower) break;
        }
    }
}

/// Defences that force the reply come first, and then one that has held out at the last length.
TableBounds ForcedPlaySearch::bound_defence(const SearchNode& node, std::size_t first, int turns) {
    const std::size_t end = children_.size();
    TableBounds found = node.bounds;
    for (std::size_t index = first; index < end; ++index)
        found.lower = std::max(found.lower, children_[index].bounds.lower);
    if (found.lower > turns) return found;
    constexpr int few_replies = 3;
    for (std::size_t index = first; index < end; ++index) {
        SearchNode& child = children_[index];
        if (child.bounds.upper <= turns) continue;
        child.rank = game_.mobility(child.position);
        if (child.bounds.lower == turns) child.rank = std::min(child.rank, few_replies);
    }
    sort_children(first);
    TableLength upper = 0;
    for (std::size_t index = first; index < end; ++index) {
        TableBounds after = children_[index].bounds;
        if (!after.decides(turns)) after = bound_child(node.slice, children_[index], turns);
        found.lower = std::max(found.lower, after.lower);
        if (found.lower > turns) return found;
        upper = std::max(upper, after.upper);
    }
    return {found.lower, upper};
}

// The proof that the defender escapes.

EscapeNumbers ForcedPlaySearch::numbers_of(const SearchNode& node) const {
    if (node.slice->table && node.position.en_passant() == 0)
        return node.slice->table->at(node.position) == never_in_table ? escaped : not_escaped;
    if (const BoundsTable::Entry* entry = known_.find(node.position)) {
        if (entry->bounds.lower == never_in_table) return escaped;
        if (entry->bounds.upper != never_in_table) return not_escaped;
        if (entry->numbers != EscapeNumbers{}) return entry->numbers;
    }
    const auto moves = static_cast<std::uint32_t>(std::max(game_.mobility(node.position), 1));
    return node.position.attacker_moves() ? EscapeNumbers{moves, 1} : EscapeNumbers{1, moves};
}

bool ForcedPlaySearch::is_on_path(const SearchNode& node) const {
    for (auto earlier = path_.rbegin(); earlier != path_.rend(); ++earlier) {
        if (earlier->slice != node.slice) break;
        if (earlier->position == node.position) return true;
    }
    return false;
}

EscapeNumbers ForcedPlaySearch::prove_child(const TableSet::Slice* from, SearchNode node,
                                            EscapeNumbers limits) {
    return charged(from, node, [&] {
        const EscapeNumbers known = numbers_of(node);
        return known[0] >= limits[0] || known[1] >= limits[1] ? known : prove(node, limits);
    });
}

/// Searches until one of the node's numbers reaches its limit, or the nodes are spent.
EscapeNumbers ForcedPlaySearch::prove(const SearchNode& node, const EscapeNumbers& limits) {
    const std::uint64_t start = nodes_;
    const std::size_t first = children_.size();
    const PlayStatus status = push_children(node);
    path_.push_back(node);
    for (std::size_t index = first; index < children_.size(); ++index) {
        SearchNode& child = children_[index];
        child.numbers =
            path_.size() >= longest_escape || is_on_path(child) ? not_escaped : numbers_of(child);
    }
    const EscapeNumbers found = status == PlayStatus::open  ? prove_by_children(node, first, limits)
                                : status == PlayStatus::won ? not_escaped
                                                            : escaped;
    path_.pop_back();
    children_.resize(first);
    BoundsTable::Entry& entry = known_.store(node.position, nodes_ - start);
    entry.numbers = found;
    if (found == escaped) entry.bounds = {never_in_table, never_in_table};
    return found;
}

/// The side to move needs one child for its own aim, and the other side needs them all.
EscapeNumbers ForcedPlaySearch::prove_by_children(const SearchNode& node, std::size_t first,
                                                  const EscapeNumbers& limits) {
    const std::size_t own = node.position.attacker_moves() ? 1 : 0;
    const std::size_t other = 1 - own;
    for (;;) {
        std::size_t best = first;
        std::uint32_t least = unprovable;
        std::uint32_t second = unprovable;
        std::uint64_t sum = 0;
        for (std::size_t index = first; index < children_.size(); ++index) {
            const EscapeNumbers& numbers = children_[index].numbers;
            sum += numbers[other];
            second = std::min(second, std::max(least, numbers[own]));
            if (numbers[own] < least) best = index;
            least = std::min(least, numbers[own]);
        }
        EscapeNumbers found{};
        found[own] = least;
        found[other] = least == 0 ? unprovable : std::min<std::uint64_t>(sum, unprovable - 1);
        if (least >= limits[own] || found[other] >= limits[other] || nodes_ >= last_node_)
            return found;
        // The margin over the second best saves many returns to this node.
        EscapeNumbers below{};
        below[own] = std::min(limits[own], second + second / 4 + 1);
        below[other] = limits[other] - found[other] + children_[best].numbers[other];
        const EscapeNumbers after = prove_child(node.slice, children_[best], below);
        children_[best].numbers = after;
    }
}

}  // namespace dawson
