#include "driver/batch.hpp"

#include <gtest/gtest.h>

#include <atomic>
#include <chrono>
#include <cstddef>
#include <functional>
#include <new>
#include <stdexcept>
#include <string>
#include <thread>

namespace dawson::test {
namespace {

/// Runs a batch of equal problems on four threads, and keeps what it writes.
struct BatchHarness {
    Status run(int problems, const std::function<void(Job&)>& work) {
        Inputs inputs{.loaded = {{"batch", ""}}};
        for (int index = 0; index < problems; ++index) {
            inputs.loaded[0].bytes += "Pieces White Kb3 Rh2 Black Kb1 Stipulation #1 NextProblem\n";
        }
        const auto append = [this](std::string_view text) { written += text; };
        return run_batch(inputs, {.resources = {.threads = 4}, .stop = &stop}, work,
                         {append, append, nullptr});
    }

    std::atomic<bool> stop{false};
    std::string written;
};

void wait_until(const std::function<bool()>& condition) {
    while (!condition()) std::this_thread::sleep_for(std::chrono::milliseconds(1));
}

/// Only the speculative jobs have a deadline here.
bool is_speculative(const Job& job) { return job.limits.deadline.has_value(); }

TEST(Batch, KeepsTheOrderOfResultsAndMessages) {
    BatchHarness batch;
    std::string deliveries;
    const Status status = batch.run(600, [&](Job& job) {
        const std::string number = std::to_string(job.reading.index);
        job.write(number);
        job.write_error("!");
        job.write(" ");
        job.when_delivered = [&deliveries, number] { deliveries += number + "! "; };
        if (job.reading.index == 300) job.status = Status::flawed;
    });
    std::string expected;
    for (int index = 1; index <= 600; ++index) expected += std::to_string(index) + "! ";
    EXPECT_EQ(batch.written, expected);
    EXPECT_EQ(deliveries, expected);
    EXPECT_EQ(status, Status::flawed);
}

TEST(Batch, RepeatsASpeculativeJobThatLackedBufferTableOrMemory) {
    const std::function<void(Job&)> shortages[] = {
        [](Job& job) { job.write(std::string(std::size_t{1} << 20, 'x')); },
        [](Job& job) {
            job.search(job.reading.problem->twins[0], [] { return Outcome{.undecided = true}; });
        },
        [](Job& /*job*/) { throw std::bad_alloc(); },
    };
    for (const auto& shortage : shortages) {
        BatchHarness batch;
        std::atomic<bool> has_speculated{false};
        const Status status = batch.run(2, [&](Job& job) {
            if (is_speculative(job)) {
                has_speculated = true;
                job.write("dropped");
                return shortage(job);
            }
            wait_until([&] { return has_speculated.load(); });
            job.write(std::to_string(job.reading.index));
        });
        EXPECT_EQ(batch.written, "12");
        EXPECT_EQ(status, Status::done);
    }
}

TEST(Batch, BoundsTheOutputThatWaitsBehindASlowProblem) {
    constexpr int problems = 200;
    constexpr std::size_t bytes_each = std::size_t{200} << 10;
    BatchHarness batch;
    std::atomic<int> begun{0};
    int begun_meanwhile = 0;
    batch.run(problems, [&](Job& job) {
        ++begun;
        job.write(std::string(bytes_each, 'x'));
        if (job.reading.index > 1) return;
        wait_until([&] { return begun > 30; });
        std::this_thread::sleep_for(std::chrono::milliseconds(200));
        begun_meanwhile = begun;
    });
    EXPECT_LT(begun_meanwhile * bytes_each, std::size_t{12} << 20);
    EXPECT_EQ(batch.written.size(), problems * bytes_each);
}

TEST(Batch, EndsWhenTheCallerRaisesTheFlag) {
    BatchHarness batch;
    const Status status = batch.run(1000, [&](Job& job) {
        batch.stop = true;
        wait_until([&] { return job.limits.stop->load(); });
        job.write("partial\n");
    });
    EXPECT_EQ(status, Status::stopped);
    EXPECT_TRUE(batch.written.starts_with("partial\n"));
    EXPECT_NE(batch.written.find("dawson: stopped"), std::string::npos);
}

TEST(Batch, PassesOnWhatAJobThrows) {
    const auto fail_once = [](const Job& job) {
        if (job.reading.index == 7) throw std::runtime_error("job");
    };
    EXPECT_THROW(BatchHarness().run(1000, fail_once), std::runtime_error);
}

}  // namespace
}  // namespace dawson::test
