#include "solver/store/result_store_view.hpp"

#include <algorithm>
#include <cstdint>
#include <initializer_list>

namespace dawson {
namespace {

void fold(Key& key, std::initializer_list<std::int64_t> values) {
    for (const std::int64_t value : values) {
        key = key_of(key.low, value) ^ key_of(~key.high, value);
    }
}

std::int64_t number_of(const Goal& goal) {
    return std::int64_t{goal.square} << 8 | static_cast<std::int64_t>(goal.type);
}

Key key_of_quest(Key key, const SearchSpec& spec) {
    for (const Node& node : spec.graph) {
        const Branch& branch = node.branch;
        fold(key,
             {static_cast<int>(node.type), number_of(node.goal), node.operands[0], node.operands[1],
              branch.least, branch.most, branch.other_side_starts, branch.ends_play});
        for (const Step& step : branch.steps) {
            fold(key, {static_cast<int>(step.type), step.parries, step.constraint});
            for (const NodeId end : step.ends) fold(key, {end});
        }
    }
    const Narrowing& narrowing = spec.narrowing;
    fold(key, {narrowing.max_threat.value_or(-1), narrowing.max_flights.value_or(-1),
               narrowing.non_trivial ? narrowing.non_trivial->trivial_length : -1, spec.null_moves,
               spec.final_goal ? number_of(*spec.final_goal) : -1});
    return key;
}

}  // namespace

Books::Books(ResultStore* store, const Key& setting_key, const SearchSpec& spec, NodeId root)
    : store_(store),
      salt_(store == nullptr ? Key{} : key_of_quest(setting_key, spec)),
      root_(root) {}

Key Books::key(const GeneralGame& game, const StipulationCursor& cursor, bool is_made) const {
    Key question = salt_;
    fold(question, {cursor.node, cursor.step, cursor.least, cursor.most, cursor.spare, is_made});
    // Goals may read the last move, which the position's key does not cover.
    if (const MoveRecord* last = game.last_move()) {
        const Move& move = last->move;
        fold(question,
             {move.from, move.to, move.victim, static_cast<int>(move.type), last->reborn});
    }
    return question ^ game.key();
}

void Books::record(const Key& key, bool works) const {
    if (has_ledger())
        store_->record(key, works ? ResultStore::Entry::works : ResultStore::Entry::fails);
}

void Books::record_split(const Key& key) const {
    if (has_ledger()) store_->record(key, ResultStore::Entry::in_parts);
}

void Books::forget(std::span<const Key> keys) const {
    // A merge writes no file, and meets the same entries again by other orders of moves.
    if (is_merged()) return;
    for (const Key& key : keys) store_->forget(key);
}

std::optional<bool> Books::answer(Searcher& searcher, const StipulationCursor& cursor, bool is_made,
                                  bool may_be_split, bool keeps_any) const {
    const auto ask = [&] { return is_made ? searcher.after(cursor) : searcher.before(cursor); };
    if (!has_ledger()) return ask();
    const Key unit = key(searcher.game(), cursor, is_made);
    const std::optional<ResultStore::Entry> known = store_->find(unit);
    if (known && known != ResultStore::Entry::in_parts) return known == ResultStore::Entry::works;
    if (known && may_be_split) return std::nullopt;
    const std::uint64_t nodes = searcher.counter().nodes();
    const bool works = ask();
    // A deep question may have been cheap only because the table was warm.
    constexpr std::uint64_t costly_nodes = 10'000;
    constexpr int deep = 6;
    if (keeps_any || cursor.most >= deep || searcher.counter().nodes() - nodes >= costly_nodes) {
        record(unit, works);
    }
    return works;
}

// Battle play is dealt by first moves, unless `take_share` divides them. Help and series play need
// every turn, and are dealt further down, where the units are many and small.
Books::Sharing Books::sharing(Searcher& searcher, const StipulationCursor& cursor) const {
    if (!has_ledger() || !store_->shard || cursor.node != root_) return Sharing::none;
    const Branch& branch = searcher.spec().branch(root_);
    const bool is_series = branch.steps[1].type == StepType::idle;
    const int plies = static_cast<int>(searcher.game().depth());
    const int deepest = branch.is_battle() ? 0 : is_series ? 6 : 2;
    constexpr int shortest_unit = 3;
    const int dealt_at = std::clamp(plies + cursor.most - shortest_unit, 0, deepest);
    if (plies < dealt_at) return Sharing::entered;
    return plies < dealt_at + (is_series ? 2 : 1) ? Sharing::dealt : Sharing::none;
}

bool Books::owns(const GeneralGame& game, std::size_t turn) const {
    const auto [index, count] = *store_->shard;
    return static_cast<int>(((game.key() ^ salt_).low % count + turn) % count) == index;
}

}  // namespace dawson
