#include "search/target_positions/target_set.hpp"

#include <future>
#include <system_error>
#include <utility>

#include "search/target_positions/generator.hpp"

namespace dawson::help {
namespace {

Obstacles obstacles_of(Side side, const BitPosition& start, const TargetSpec& target_spec) {
    const Bitboard enemies = start.men(opponent(side));
    Obstacles obstacles{all_if((enemies & ~start.royals) != 0), 0, start.castlings};
    if (target_spec.is_series && side == start.turn) {
        obstacles.wall = enemies & start.royals;
        obstacles.capturable = enemies & ~start.royals;
        if (start.en_passant != nowhere) obstacles.capturable |= bit(start.en_passant);
    }
    return obstacles;
}

/// The threads that generate targets beside the caller's. All arguments must outlive them.
class HelperThreads {
public:
    HelperThreads(TargetSet& target_set, const BitPosition& start, SharedQuota& quota)
        : target_set_(target_set), start_(start), quota_(quota) {}
    HelperThreads(const HelperThreads&) = delete;
    HelperThreads& operator=(const HelperThreads&) = delete;
    ~HelperThreads() {
        if (!shares_.empty()) quota_.give_up();
    }

    /// Only the first call counts.
    void start_threads(int threads) try {
        if (std::exchange(has_started_, true)) return;
        shares_.reserve(threads);
        while (std::ssize(shares_) < threads) {
            shares_.push_back(std::async(std::launch::async, [this] { return generate(); }));
        }
    } catch (const std::system_error&) {
        // If the system refuses a thread, fewer threads generate the same targets.
    }

    /// Waits for their targets, and adds them to the set.
    void finish(NodeCounter& counter) {
        for (; !shares_.empty(); shares_.pop_back()) {
            const auto [buffer, nodes] = shares_.back().get();
            counter.count(nodes);
            if (quota_.has_failed()) continue;
            target_set_.targets.insert(target_set_.targets.end(), buffer.targets.begin(),
                                       buffer.targets.end());
            target_set_.goals.insert(target_set_.goals.end(), buffer.goals.begin(),
                                     buffer.goals.end());
        }
    }

private:
    using Share = std::pair<TargetGenerator::TargetBuffer, std::uint64_t>;

    [[nodiscard]] Share generate() const {
        NodeCounter counter;
        TargetGenerator::TargetBuffer buffer =
            TargetGenerator(target_set_, start_, quota_, counter, [] {}).generate();
        return {std::move(buffer), counter.nodes()};
    }

    TargetSet& target_set_;
    const BitPosition& start_;
    SharedQuota& quota_;
    bool has_started_ = false;
    std::vector<std::future<Share>> shares_;  // Each waits for its thread when it goes.
};

}  // namespace

TargetSet::TargetSet(DistanceCache& cache, const BitPosition& start, const TargetSpec& wanted)
    : kinds(cache.kinds()),
      target_spec(wanted),
      white_distances(cache.distances(Side::white, obstacles_of(Side::white, start, wanted))),
      black_distances(cache.distances(Side::black, obstacles_of(Side::black, start, wanted))),
      men(count(start.occupied())) {}

std::shared_ptr<const TargetSet> generate_targets(DistanceCache& cache, const BitPosition& start,
                                                  const TargetSpec& target_spec,
                                                  const GeneratorLimits& limits,
                                                  NodeCounter& counter) {
    auto target_set = std::make_shared<TargetSet>(cache, start, target_spec);
    SharedQuota quota(limits);
    HelperThreads helpers(*target_set, start, quota);
    const std::uint64_t solo_end = counter.nodes() + limits.solo_work;
    const auto call_for_help = [&] {
        if (counter.nodes() >= solo_end) helpers.start_threads(limits.threads - 1);
    };
    TargetGenerator::TargetBuffer own =
        TargetGenerator(*target_set, start, quota, counter, call_for_help).generate();
    target_set->targets = std::move(own.targets);
    target_set->goals = std::move(own.goals);
    helpers.finish(counter);
    return quota.has_failed() ? nullptr : target_set;
}

}  // namespace dawson::help
