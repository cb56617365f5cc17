#include "solver/store/result_store_view.hpp"

#include <algorithm>
#include <cstdint>
#include <initializer_list>

#include "problem/setting_key.hpp"
#include "solver/turns/turn_list.hpp"

namespace dawson {
namespace {

void mix(Key& key, std::initializer_list<std::int64_t> values) {
    for (const std::int64_t value : values) {
        key = key_of(key.low, value) ^ key_of(~key.high, value);
    }
}

std::int64_t number_of(const Goal& goal) {
    return std::int64_t{goal.square} << 8 | static_cast<std::int64_t>(goal.type);
}

Key key_of_spec(Key key, const SearchSpec& spec) {
    for (const Node& node : spec.graph) {
        const Branch& branch = node.branch;
        mix(key,
            {static_cast<int>(node.type), number_of(node.goal), node.operands[0], node.operands[1],
             branch.least, branch.most, branch.other_side_starts, branch.ends_play});
        for (const Step& step : branch.steps) {
            mix(key, {static_cast<int>(step.type), step.parries, step.constraint});
            for (const NodeId end : step.ends) mix(key, {end});
        }
    }
    const Narrowing& narrowing = spec.narrowing;
    mix(key, {narrowing.max_threat.value_or(-1), narrowing.max_flights.value_or(-1),
              narrowing.non_trivial ? narrowing.non_trivial->trivial_length : -1, spec.null_moves,
              spec.final_goal ? number_of(*spec.final_goal) : -1});
    return key;
}

/// How many results one solve may add: as many as an eighth of the memory holds. The upper bound
/// keeps a checkpoint quick to write.
std::size_t room_for_results(std::size_t hash_bytes) {
    constexpr std::size_t bytes_per_result = 128;
    return std::clamp<std::size_t>(hash_bytes / 8 / bytes_per_result, 1U << 15, 1U << 18);
}

}  // namespace

ResultStoreView::ResultStoreView(ResultStore* store, const Setting& setting, const SearchSpec& spec,
                                 NodeId root, std::size_t hash_bytes)
    : store_(store), root_(root) {
    if (!has_store()) return;
    salt_ = key_of_spec(setting_key(setting), spec);
    full_size_ = store->size() + room_for_results(hash_bytes);
}

Key ResultStoreView::key(const GeneralGame& game, const StipulationCursor& cursor,
                         bool asks_after) const {
    Key question = salt_;
    mix(question, {cursor.node, cursor.step, cursor.least, cursor.most, cursor.spare, asks_after});
    // Goals may read the last move, which the position's key does not cover.
    if (const MoveRecord* last = game.last_move()) {
        const Move& move = last->move;
        mix(question, {move.from, move.to, move.victim, static_cast<int>(move.type), last->reborn});
    }
    return question ^ game.key();
}

Key ResultStoreView::key_after(GeneralGame& game, std::span<const Turn> turns,
                               const StipulationCursor& cursor, bool asks_after) const {
    Key after;
    if (!has_store()) return after;
    after_turns(game, turns, [&] {
        after = key(game, cursor, asks_after);
        return true;
    });
    return after;
}

bool ResultStoreView::is_worth_keeping(Keep keep, Clock::time_point started) const {
    using namespace std::chrono_literals;
    if (!has_store()) return false;
    const Clock::duration spent = Clock::now() - started;
    if (keep == Keep::always || spent >= 100ms) return true;
    return (keep == Keep::if_room || spent >= 1ms) && store_->size() < full_size_;
}

void ResultStoreView::record(const Key& key, Entry entry, Keep keep,
                             Clock::time_point started) const {
    if (is_worth_keeping(keep, started)) store_->record(key, entry);
}

void ResultStoreView::record_value(const Key& key, FunctionRef<std::string()> value, Keep keep,
                                   Clock::time_point started) const {
    if (is_worth_keeping(keep, started)) store_->record_value(key ^ salt_, value());
}

void ResultStoreView::forget(std::span<const Key> keys) const {
    // A merge writes no file, and meets the same entries again by other orders of moves.
    if (!has_store() || is_merged()) return;
    for (const Key& key : keys) store_->forget(key);
}

std::optional<bool> ResultStoreView::answer(Searcher& searcher, const StipulationCursor& cursor,
                                            bool asks_after, bool may_be_split, Keep keep) const {
    const auto search = [&] {
        return asks_after ? searcher.after(cursor) : searcher.before(cursor);
    };
    if (!has_store()) return search();
    const Key question = key(searcher.game(), cursor, asks_after);
    const std::optional<Entry> known = find(question);
    if (known && known != Entry::in_parts) return known == Entry::works;
    if (known && may_be_split) return std::nullopt;
    if (cursor.most >= deep_length) keep = std::max(keep, Keep::if_room);
    const Clock::time_point started = Clock::now();
    const bool works = search();
    record(question, entry_of(works), keep, started);
    return works;
}

// Direct and self play are divided by first moves, unless `search_shard` splits those. Help and
// series play need every turn, and are divided further down, where the items are many and small.
ResultStoreView::Sharding ResultStoreView::sharding(Searcher& searcher,
                                                    const StipulationCursor& cursor) const {
    if (!has_store() || !store_->shard || cursor.node != root_) return Sharding::none;
    const Branch& branch = searcher.spec().branch(root_);
    const bool is_series = branch.steps[1].type == StepType::idle;
    const int plies = static_cast<int>(searcher.game().depth());
    const int deepest = branch.is_battle() ? 0 : is_series ? 6 : 2;
    constexpr int shortest_item = 3;
    const int divided_at = std::clamp(plies + cursor.most - shortest_item, 0, deepest);
    if (plies < divided_at) return Sharding::deeper;
    return plies < divided_at + (is_series ? 2 : 1) ? Sharding::divided : Sharding::none;
}

bool ResultStoreView::owns(const GeneralGame& game, std::size_t index) const {
    const auto [shard, count] = *store_->shard;
    return static_cast<int>(((game.key() ^ salt_).low % count + index) % count) == shard;
}

}  // namespace dawson
