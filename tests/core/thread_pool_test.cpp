#include "core/thread_pool.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <atomic>
#include <latch>
#include <mutex>
#include <stdexcept>
#include <thread>
#include <vector>

namespace dawson {
namespace {

/// Notes the most threads that were ever inside `compute` at once.
class BusyGauge {
public:
    void compute() {
        add(1);
        for (int turn = 0; turn < 3; ++turn) std::this_thread::yield();
        add(-1);
    }
    int most = 0;
    int calls = 0;

private:
    void add(int change) {
        const std::lock_guard lock(mutex_);
        most = std::max(most, busy_ += change);
        calls += change > 0 ? 1 : 0;
    }

    std::mutex mutex_;
    int busy_ = 0;
};

void run_nested(ThreadPool& pool, BusyGauge& gauge, int depth) {
    gauge.compute();
    if (depth == 0) return;
    TaskGroup group(pool);
    for (int task = 0; task < 3; ++task) group.submit([&] { run_nested(pool, gauge, depth - 1); });
    gauge.compute();
    group.wait();
}

TEST(ThreadPool, RunsNestedGroupsOnNoMoreThreadsThanItsSize) {
    for (const int size : {1, 2, 5}) {
        ThreadPool pool(size);
        BusyGauge gauge;
        run_nested(pool, gauge, 3);
        EXPECT_EQ(gauge.calls, 40 + 13);
        EXPECT_LE(gauge.most, size);
    }
}

TEST(ThreadPool, UsesEverySlotWhileTheOwnerWaits) {
    ThreadPool pool(3);
    std::latch all_running(3);
    std::atomic<int> done = 0;
    TaskGroup group(pool);
    for (int task = 0; task < 3; ++task) {
        group.submit([&] {
            all_running.arrive_and_wait();
            ++done;
        });
    }
    group.wait();
    EXPECT_EQ(done, 3);
}

TEST(ThreadPool, StartsTasksInOrderAndDropsCancelledOnes) {
    ThreadPool pool(1);
    std::vector<int> order;
    TaskGroup group(pool);
    group.submit([&] { order.push_back(0); });
    group.cancel();
    for (const int task : {1, 2, 3}) group.submit([&order, task] { order.push_back(task); });
    group.wait();
    EXPECT_EQ(order, (std::vector{1, 2, 3}));
}

TEST(ThreadPool, PassesAnExceptionToTheOwner) {
    ThreadPool pool(2);
    TaskGroup group(pool);
    group.submit([] { throw std::runtime_error("failed"); });
    EXPECT_THROW(group.wait(), std::runtime_error);
    EXPECT_NO_THROW(group.wait());
}

TEST(ThreadPool, PausesAYieldingTaskWhileItsOwnerComputes) {
    ThreadPool pool(1);
    std::latch has_started(1);
    std::latch owner_is_back(1);
    std::atomic<bool> has_passed = false;
    TaskGroup group(pool);
    group.submit([&] {
        has_started.count_down();
        owner_is_back.wait();
        group.yield();
        has_passed = true;
    });
    {
        const TaskGroup::Waiting waiting(group);
        has_started.wait();
    }
    owner_is_back.count_down();
    for (int turn = 0; turn < 100; ++turn) std::this_thread::yield();
    EXPECT_FALSE(has_passed);
    group.wait();
    EXPECT_TRUE(has_passed);
}

}  // namespace
}  // namespace dawson
