#include "solver/sharding/shard_items.hpp"

#include <algorithm>
#include <cstdint>
#include <functional>
#include <optional>
#include <queue>
#include <utility>

#include "solver/parallel/defence_ranking.hpp"

namespace dawson {
namespace {

constexpr std::size_t scout_table_bytes = std::size_t{4} << 20;
/// Every shard repeats the scout's search, so that stays at least two moves short of the real one,
/// and goes no further once a length has taken this many nodes for the whole problem.
constexpr int least_shortening = 4;
constexpr double scout_nodes = 1e6;
/// Of a shard's even share: an attack that weighs more is divided.
constexpr double heavy_share = 0.5;

class Scout {
public:
    /// It divides the attacks that weigh more than `heavy`.
    Scout(Staff& staff, double heavy) : context_(staff.context), heavy_(heavy) {
        if (context_.table != nullptr) context_.table = &table_.emplace(scout_table_bytes);
        searcher_.begin(context_, NodeCounter([&staff] { return staff.monitor.is_stopped(); }));
        searcher_.game() = staff.searcher.game();
    }

    [[nodiscard]] std::uint64_t nodes() { return searcher_.counter().nodes(); }

    /// The attacks share the weight.
    std::vector<Lot> lots_of(const StipulationCursor& cursor, std::span<const Turn> attacks,
                             double weight) {
        const Weighing weighing = weigh(cursor, attacks, weight);
        std::vector<Lot> lots;
        for (std::size_t index = 0; index < attacks.size(); ++index) {
            const std::uint64_t nodes = weighing.attacks[index].nodes;
            Lot& lot = lots.emplace_back();
            lot.attack = attacks[index];
            lot.weight = weight * static_cast<double>(nodes) / static_cast<double>(weighing.nodes);
            // An attack that wins sooner than it must takes no longer search.
            if (weighing.attacks[index].wins || lot.weight <= heavy_ ||
                cursor.most - 2 <= least_shortening)
                continue;
            along(searcher_.game(), {&lot.attack, 1}, [&] {
                if (goes_on(cursor)) choose_replies(lot, weighing.cursor.next(), nodes);
                return true;
            });
        }
        // The choice of replies reads the table, which each further weighing clears.
        for (Lot& lot : lots) {
            for (Lot::Reply& reply : lot.replies) fill_reply(lot, reply, cursor.next());
        }
        return lots;
    }

private:
    struct Weighing {
        struct Attack {
            std::uint64_t nodes;
            bool wins;
        };
        StipulationCursor cursor;
        std::vector<Attack> attacks;
        std::uint64_t nodes = 0;
    };

    Weighing weigh(const StipulationCursor& cursor, std::span<const Turn> attacks, double weight) {
        if (table_) table_->renew();
        Weighing weighing;
        for (int length = 2 - cursor.most % 2;
             length <= cursor.most - least_shortening &&
             static_cast<double>(weighing.nodes) < 1 + scout_nodes * weight;
             length += 2) {
            weighing = {shortened(cursor, cursor.most - length), {}, 0};
            for (const Turn& attack : attacks) {
                const std::uint64_t before = nodes();
                const bool wins = along(searcher_.game(), {&attack, 1},
                                        [&] { return searcher_.after(weighing.cursor); });
                weighing.attacks.push_back({1 + nodes() - before, wins});
                weighing.nodes += weighing.attacks.back().nodes;
            }
        }
        return weighing;
    }

    /// Whether the step after the one that has just been made is decided by its turns.
    bool goes_on(const StipulationCursor& cursor) {
        return !searcher_.ends(cursor).has_value() && searcher_.admits(cursor.next()) &&
               !searcher_.is_idle(cursor.next());
    }

    /// Where few defences are left, the first is often beaten at full length, so all are taken.
    void choose_replies(Lot& lot, const StipulationCursor& cursor, std::uint64_t attack_nodes) {
        constexpr std::size_t few = 2;
        std::vector<Turn> defences = turns_of(searcher_, cursor);
        const std::uint64_t budget = 64 + attack_nodes / (defences.size() + 1);
        std::vector<DefenceTrial> trials =
            try_defences(searcher_, cursor, std::move(defences), budget);
        std::erase_if(trials, [](const DefenceTrial& trial) { return trial.is_beaten; });
        if (trials.size() > few) trials.resize(1);
        for (DefenceTrial& trial : trials) lot.replies.push_back({std::move(trial.defence), {}});
    }

    void fill_reply(const Lot& lot, Lot::Reply& reply, const StipulationCursor& cursor) {
        const std::vector<Turn> path{lot.attack, reply.defence};
        along(searcher_.game(), path, [&] {
            if (!goes_on(cursor)) return false;
            reply.lots = lots_of(cursor.next(), turns_of(searcher_, cursor.next()), lot.weight);
            return true;
        });
    }

    std::optional<TranspositionTable> table_;
    SearchContext context_;
    Searcher searcher_;
    double heavy_;
};

void gather_whole(std::vector<Lot>& lots, std::vector<Lot*>& whole) {
    for (Lot& lot : lots) {
        if (lot.replies.empty()) whole.push_back(&lot);
        for (Lot::Reply& reply : lot.replies) gather_whole(reply.lots, whole);
    }
}

/// The heaviest first, each on the lightest pile.
void stack_lots(std::vector<Lot>& lots, std::size_t count) {
    std::vector<Lot*> whole;
    gather_whole(lots, whole);
    std::stable_sort(whole.begin(), whole.end(),
                     [](const Lot* one, const Lot* other) { return one->weight > other->weight; });
    using Pile = std::pair<double, std::size_t>;
    std::priority_queue<Pile, std::vector<Pile>, std::greater<>> piles;
    while (piles.size() < std::min(count, whole.size())) piles.emplace(0, piles.size());
    for (Lot* lot : whole) {
        const auto [weight, pile] = piles.top();
        piles.pop();
        piles.emplace(weight + lot->weight, pile);
        lot->pile = pile;
    }
}

}  // namespace

std::vector<Lot> draw_lots(Staff& staff, const StipulationCursor& cursor,
                           std::span<const Turn> attacks, bool may_divide) {
    const int shards = staff.books.shards();
    Scout scout(staff, may_divide ? heavy_share / shards : 1);
    std::vector<Lot> lots = scout.lots_of(cursor, attacks, 1);
    staff.searcher.counter().count(scout.nodes());
    stack_lots(lots, shards);
    return lots;
}

}  // namespace dawson
