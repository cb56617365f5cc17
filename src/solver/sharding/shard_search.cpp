#include "solver/sharding/shard_search.hpp"

#include <algorithm>
#include <cstddef>
#include <optional>

#include "solver/parallel/sibling_queries.hpp"
#include "solver/sharding/shard_items.hpp"
#include "solver/turns/turn_list.hpp"

namespace dawson {
namespace {

/// Its methods see only this shard's items. So true is a proof, and false only means that this
/// shard has found none.
class ShardSearch {
public:
    explicit ShardSearch(SolveContext& context)
        : context_(context), store_(context.store), game_(context.searcher.game()), root_(game_) {}

    [[nodiscard]] bool owns(const ShardItem& item) const {
        return item.replies.empty() && store_.owns(root_, item.bin);
    }

    /// Whether the item is divided, and wins.
    bool finds_win(const ShardItem& item, const StipulationCursor& cursor) {
        return !item.replies.empty() && proves_turn(item.attack, cursor, [&] {
            // Each reply is searched for the store's sake. If the last one holds, the attack fails.
            bool is_beaten = false;
            for (const ShardItem::Reply& reply : item.replies)
                is_beaten = beats(reply, cursor.next());
            return is_beaten && SiblingQueries::ask_once(context_, cursor, true);
        });
    }

private:
    bool beats(const ShardItem::Reply& reply, const StipulationCursor& cursor) {
        return proves_turn(reply.defence, cursor, [&] {
            // A reply has no items if its answer needs no further turn.
            if (reply.items.empty()) return SiblingQueries::ask_once(context_, cursor, true);
            return own_item_wins(reply.items, cursor.next()) ||
                   std::any_of(reply.items.begin(), reply.items.end(), [&](const ShardItem& item) {
                       return finds_win(item, cursor.next());
                   });
        });
    }

    bool own_item_wins(const std::vector<ShardItem>& items, const StipulationCursor& cursor) {
        std::vector<Turn> attacks;
        for (const ShardItem& item : items) {
            if (owns(item)) attacks.push_back(item.attack);
        }
        SiblingQueries queries(context_, cursor, attacks, std::vector(attacks.size(), true));
        for (std::size_t index = 0; index < attacks.size(); ++index) {
            if (queries.works(index)) return true;
        }
        return false;
    }

    /// Whether the turn works, by the store or else by `search` in the position after it.
    bool proves_turn(const Turn& turn, const StipulationCursor& cursor,
                     FunctionRef<bool()> search) {
        using Entry = ResultStore::Entry;
        return after_turn(game_, turn, [&] {
            const Key key = store_.key(game_, cursor, true);
            store_.record(key, Entry::in_parts);
            const std::optional<Entry> known = store_.find(key);
            if (known != Entry::in_parts) return known == Entry::works;
            if (!search()) return false;
            store_.record(key, Entry::works);
            return true;
        });
    }

    SolveContext& context_;
    const ResultStoreView& store_;
    GeneralGame& game_;
    GeneralGame root_;
};

bool is_long_and_or(const SearchSpec& spec, const StipulationCursor& cursor) {
    constexpr int shortest = 7;
    return cursor.most >= shortest && spec.step(cursor).type == StepType::attack &&
           spec.step(cursor.next()).type == StepType::defence;
}

}  // namespace

std::vector<bool> search_shard(SolveContext& context, const StipulationCursor& cursor,
                               std::span<const Turn> first_moves, bool may_divide) {
    const SearchSpec& spec = context.searcher.spec();
    if (context.store.shards() == 1 || !is_long_and_or(spec, cursor) ||
        context.store.sharding(context.searcher, cursor) != ResultStoreView::Sharding::divided) {
        return {};
    }
    // Under a narrowing, the search of a defence changes what the next attack may do.
    may_divide = may_divide && !spec.narrowing.binds(cursor);
    ShardSearch search(context);
    std::vector<bool> owned;
    for (const ShardItem& item : plan_shard_items(context, cursor, first_moves, may_divide)) {
        owned.push_back(search.owns(item) || search.finds_win(item, cursor));
    }
    return owned;
}

}  // namespace dawson
