#include "solver/parallel/split_point.hpp"

#include <algorithm>
#include <utility>

#include "solver/parallel/defence_ranking.hpp"
#include "solver/turns/turn_list.hpp"

namespace dawson {
namespace {

/// Fills one split point. Its methods return the answer, if no part is needed for it.
class Splitter {
public:
    Splitter(Searcher& searcher, const ResultStoreView& store, const RankingBudget& budget,
             SplitPoint& split)
        : searcher_(searcher),
          spec_(searcher.spec()),
          store_(store),
          budget_(budget),
          split_(split) {}

    std::optional<bool> split(WorkItem item) {
        if (item.first_page > 0) return split_turns(item);
        if (item.asks_after) {
            if (has_long_end(item.cursor)) return split_ends(item);
            if (const std::optional<bool> ended = searcher_.ends(item.cursor)) return ended;
            item.cursor = item.cursor.next();
        }
        item.asks_after = true;
        if (!searcher_.admits(item.cursor)) return false;
        if (searcher_.is_idle(item.cursor)) {
            item.path.emplace_back();
            std::optional<bool> answer = false;
            searcher_.handing_over([&] {
                answer = split(item);
                return true;
            });
            return answer;
        }
        const std::optional<StipulationCursor> granted = searcher_.granted(item.cursor);
        if (!granted) return false;
        item.cursor = *granted;
        return split_turns(item);
    }

private:
    using Entry = ResultStore::Entry;

    [[nodiscard]] bool is_long_branch(NodeId node) const {
        return spec_.graph[node].type == NodeType::branch && spec_.depth(spec_.start(node)) >= 2;
    }

    /// Whether play may go on in another branch, as it does after the introduction of a series.
    [[nodiscard]] bool has_long_end(const StipulationCursor& cursor) const {
        const std::vector<NodeId>& ends = spec_.step(cursor).ends;
        return cursor.may_end() && !spec_.final_goal &&
               std::any_of(ends.begin(), ends.end(),
                           [&](NodeId end) { return is_long_branch(end); });
    }

    /// The step has been made. It works if one of its ends holds, or if the next step works.
    std::optional<bool> split_ends(const WorkItem& item) {
        for (const NodeId end : spec_.step(item.cursor).ends) {
            if (is_long_branch(end)) {
                add_starts(item.path, end);
            } else if (searcher_.holds(end)) {
                return true;
            }
        }
        if (item.cursor.most > 1) add_before(item.path, item.cursor.next());
        return split_.parts.empty() ? std::optional(false) : std::nullopt;
    }

    void add_starts(std::vector<Turn> path, NodeId branch) {
        const auto add_each = [&] {
            return spec_.any_start(branch, [&](const StipulationCursor& start) {
                add_before(path, start);
                return false;
            });
        };
        const bool hands_over = spec_.branch(branch).other_side_starts;
        if (hands_over) path.emplace_back();
        hands_over ? searcher_.handing_over(add_each) : add_each();
    }

    /// Makes a part of each turn on the item's first page, and one more of all later pages.
    std::optional<bool> split_turns(const WorkItem& item) {
        const StepType type = spec_.step(item.cursor).type;
        split_.needs_all = type == StepType::defence;
        TurnPage page = list_turns(searcher_, item.cursor, item.first_page);
        if (page.turns.empty()) return false;
        std::vector<Turn> fresh;
        for (Turn& turn : page.turns) {
            const Key key = key_after(item.cursor, turn);
            const std::optional<Entry> entry = store_.find(key);
            if (!entry) {
                fresh.push_back(std::move(turn));
            } else if (entry == Entry::in_parts) {
                add_after(item, std::move(turn));
            } else {
                split_.answered.push_back(key);
                if ((entry == Entry::works) != split_.needs_all) return !split_.needs_all;
            }
        }
        if (type == StepType::attack && item.first_page == 0 && fresh.size() == page.turns.size()) {
            add_shorter(item);
        }
        if (split_.needs_all && !store_.is_merged()) rank(item.cursor, fresh);
        for (Turn& turn : fresh) add_after(item, std::move(turn));
        if (!page.is_last) add_later_pages(item);
        if (split_.needs_all) split_.serial_parts = split_.parts.size();
        return split_.parts.empty() ? std::optional(split_.needs_all) : std::nullopt;
    }

    Key key_after(const StipulationCursor& cursor, const Turn& turn) {
        return store_.key_after(searcher_.game(), {&turn, 1}, cursor, true);
    }

    void add_after(const WorkItem& item, Turn turn) {
        split_.parts.push_back({item.path, item.cursor, true, key_after(item.cursor, turn)});
        split_.parts.back().path.push_back(std::move(turn));
    }

    void add_before(const std::vector<Turn>& path, const StipulationCursor& cursor) {
        split_.parts.push_back({path, cursor, false, store_.key(searcher_.game(), cursor, false)});
    }

    void add_later_pages(const WorkItem& item) {
        add_before(item.path, item.cursor);
        WorkItem& rest = split_.parts.back();
        rest.first_page = item.first_page + 1;
        rest.key ^= key_of(rest.key.low, rest.first_page);
    }

    /// A short win is found far sooner than it is met in a long search. It answers for the whole,
    /// because more length only helps, unless a narrowing depends on the length.
    void add_shorter(const WorkItem& item) {
        const int length = item.cursor.most - 2;
        if (length < std::max(item.cursor.least, 1) || spec_.narrowing.binds(item.cursor)) return;
        add_before(item.path, item.cursor.within(length));
        split_.serial_parts = 1;
    }

    void rank(const StipulationCursor& cursor, std::vector<Turn>& defences) {
        for (RankedDefence& defence :
             rank_defences(searcher_, shortened(cursor, 2), std::exchange(defences, {}),
                           budget_.nodes_per_defence, budget_.deadline)) {
            defences.push_back(std::move(defence.turn));
        }
    }

    Searcher& searcher_;
    const SearchSpec& spec_;
    const ResultStoreView& store_;
    const RankingBudget& budget_;
    SplitPoint& split_;
};

}  // namespace

SplitPoint split_item(Searcher& searcher, const WorkItem& item, const ResultStoreView& store,
                      const RankingBudget& budget) {
    SplitPoint split;
    split.answer = Splitter(searcher, store, budget, split).split(item);
    return split;
}

}  // namespace dawson
