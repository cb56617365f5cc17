#include "solver/sharding/shard_items.hpp"

#include <algorithm>
#include <cstdint>
#include <functional>
#include <optional>
#include <queue>
#include <utility>

#include "solver/parallel/defence_ranking.hpp"
#include "solver/turns/turn_list.hpp"

namespace dawson {
namespace {

constexpr std::size_t estimator_table_bytes = std::size_t{4} << 20;
/// Every shard repeats the estimating search, so it stays this many half-moves short of the real
/// one, and stops deepening once a length has taken `estimator_nodes` for the whole problem.
constexpr int least_shortening = 4;
constexpr double estimator_nodes = 1e6;
/// An attack is divided if it weighs more than this part of one shard's work.
constexpr double heavy_share = 0.5;

class CostEstimator {
public:
    /// It divides the attacks that weigh more than `heavy`.
    CostEstimator(SolveContext& solve, double heavy) : context_(solve.search), heavy_(heavy) {
        if (context_.table != nullptr) context_.table = &table_.emplace(estimator_table_bytes);
        searcher_.begin(context_, [&solve] { return solve.monitor.should_stop(); });
        searcher_.set_game(solve.searcher.game());
    }

    [[nodiscard]] std::uint64_t nodes() { return searcher_.counter().nodes(); }

    /// Shares `weight` out among the attacks.
    std::vector<ShardItem> items_of(const StipulationCursor& cursor, std::span<const Turn> attacks,
                                    double weight) {
        const Estimate costs = estimate(cursor, attacks, weight);
        std::vector<ShardItem> items;
        for (std::size_t index = 0; index < attacks.size(); ++index) {
            const Estimate::Attack& cost = costs.attacks[index];
            ShardItem& item = items.emplace_back();
            item.attack = attacks[index];
            item.weight =
                weight * static_cast<double>(cost.nodes) / static_cast<double>(costs.nodes);
            // An attack that wins at a shorter length needs no longer search.
            if (cost.wins || item.weight <= heavy_ || cursor.most - 2 <= least_shortening) continue;
            after_turn(searcher_.game(), item.attack, [&] {
                if (goes_on(cursor)) choose_replies(item, costs.cursor.next(), cost.nodes);
                return true;
            });
        }
        // The choice of replies reads the table, which each further estimate clears.
        for (ShardItem& item : items) {
            for (ShardItem::Reply& reply : item.replies) fill_reply(item, reply, cursor.next());
        }
        return items;
    }

private:
    struct Estimate {
        struct Attack {
            std::uint64_t nodes;
            bool wins;
        };
        StipulationCursor cursor;  ///< The length that was searched.
        std::vector<Attack> attacks;
        std::uint64_t nodes = 0;
    };

    Estimate estimate(const StipulationCursor& cursor, std::span<const Turn> attacks,
                      double weight) {
        if (table_) table_->renew();
        Estimate costs;
        for (int length = 2 - cursor.most % 2;
             length <= cursor.most - least_shortening &&
             static_cast<double>(costs.nodes) < 1 + estimator_nodes * weight;
             length += 2) {
            costs = {shortened(cursor, cursor.most - length), {}, 0};
            for (const Turn& attack : attacks) {
                const std::uint64_t before = nodes();
                const bool wins = after_turn(searcher_.game(), attack,
                                             [&] { return searcher_.after(costs.cursor); });
                costs.attacks.push_back({1 + nodes() - before, wins});
                costs.nodes += costs.attacks.back().nodes;
            }
        }
        return costs;
    }

    /// The cursor's step has just been made. Whether the turns of the next step decide the answer.
    bool goes_on(const StipulationCursor& cursor) {
        return !searcher_.ends(cursor).has_value() && searcher_.admits(cursor.next()) &&
               !searcher_.is_idle(cursor.next());
    }

    /// Where few defences are left, the best is often beaten at full length, so all are taken.
    void choose_replies(ShardItem& item, const StipulationCursor& cursor,
                        std::uint64_t attack_nodes) {
        constexpr std::size_t few = 2;
        std::vector<Turn> defences = list_turns(searcher_, cursor).turns;
        const std::uint64_t budget = 64 + attack_nodes / (defences.size() + 1);
        std::vector<RankedDefence> ranked =
            rank_defences(searcher_, cursor, std::move(defences), budget);
        std::erase_if(ranked, [](const RankedDefence& defence) { return defence.is_beaten; });
        if (ranked.size() > few) ranked.resize(1);
        for (RankedDefence& defence : ranked) item.replies.push_back({std::move(defence.turn), {}});
    }

    /// Only the first page of attacks is divided. The merge searches any others.
    void fill_reply(const ShardItem& item, ShardItem::Reply& reply,
                    const StipulationCursor& cursor) {
        const std::vector<Turn> path{item.attack, reply.defence};
        after_turns(searcher_.game(), path, [&] {
            if (!goes_on(cursor)) return false;
            reply.items =
                items_of(cursor.next(), list_turns(searcher_, cursor.next()).turns, item.weight);
            return true;
        });
    }

    std::optional<TranspositionTable> table_;
    SearchContext context_;
    Searcher searcher_;
    double heavy_;
};

void gather_undivided(std::vector<ShardItem>& items, std::vector<ShardItem*>& undivided) {
    for (ShardItem& item : items) {
        if (item.replies.empty()) undivided.push_back(&item);
        for (ShardItem::Reply& reply : item.replies) gather_undivided(reply.items, undivided);
    }
}

/// Greedy balancing: the heaviest item first, each into the lightest bin.
void assign_bins(std::vector<ShardItem>& items, std::size_t count) {
    std::vector<ShardItem*> undivided;
    gather_undivided(items, undivided);
    std::stable_sort(
        undivided.begin(), undivided.end(),
        [](const ShardItem* one, const ShardItem* other) { return one->weight > other->weight; });
    using Bin = std::pair<double, std::size_t>;
    std::priority_queue<Bin, std::vector<Bin>, std::greater<>> bins;
    while (bins.size() < std::min(count, undivided.size())) bins.emplace(0, bins.size());
    for (ShardItem* item : undivided) {
        const auto [weight, bin] = bins.top();
        bins.pop();
        bins.emplace(weight + item->weight, bin);
        item->bin = bin;
    }
}

}  // namespace

std::vector<ShardItem> plan_shard_items(SolveContext& context, const StipulationCursor& cursor,
                                        std::span<const Turn> attacks, bool may_divide) {
    const int shards = context.store.shards();
    CostEstimator estimator(context, may_divide ? heavy_share / shards : 1);
    std::vector<ShardItem> items = estimator.items_of(cursor, attacks, 1);
    context.searcher.counter().count(estimator.nodes());
    assign_bins(items, shards);
    return items;
}

}  // namespace dawson
