// What bounds the composer's memory and work: the scheduler of units, the list of the best
// problems, and the lazy list of edits.

#include <gtest/gtest.h>

#include <algorithm>
#include <atomic>
#include <chrono>
#include <optional>
#include <set>
#include <stdexcept>
#include <thread>
#include <utility>
#include <vector>

#include "compose/ranking/best_compositions.hpp"
#include "compose/revise/edits.hpp"
#include "compose/testing/parallel_units.hpp"
#include "support/problems.hpp"

namespace dawson::test {
namespace {

/// `duals` serves as its name.
Composition numbered(int name, int score = 0) { return {.duals = name, .merit = {{{"", score}}}}; }

ComposeContext with_threads(int threads) { return {{.threads = threads, .hash_bytes = 1 << 30}}; }

TEST(Units, ManyThreadsStartFewMoreThanAreNeeded) {
    std::atomic<int> started{0};
    const auto work = [&](Tester& /*tester*/, std::uint64_t unit, Emit emit) {
        ++started;
        // The others must not race ahead while the first takes long.
        if (unit == 0) std::this_thread::sleep_for(std::chrono::milliseconds(200));
        if (unit % 2 == 0) emit(numbered(static_cast<int>(unit)));
    };
    std::vector<int> taken;
    const auto take = [&](const Composition& made) {
        taken.push_back(made.duals);
        return true;
    };
    const ComposeStats stats = run_units({1'000'000, work, take, 5}, {}, with_threads(64));
    EXPECT_EQ(taken, (std::vector{0, 2, 4, 6, 8}));
    EXPECT_FALSE(stats.stopped);
    EXPECT_LE(started, 20);
}

TEST(Units, GoOnWhenTheirProblemsAreNotNew) {
    const auto work = [](Tester& /*tester*/, std::uint64_t unit, Emit emit) {
        emit(numbered(static_cast<int>(unit / 10)));
    };
    std::set<int> names;
    const auto take = [&](const Composition& made) { return names.insert(made.duals).second; };
    EXPECT_EQ(run_units({1000, work, take, 3}, {}, with_threads(4)).found, 3U);
    EXPECT_EQ(names, (std::set{0, 1, 2}));
}

TEST(Units, DeliverInOrderWithFewProblemsWaiting) {
    constexpr int per_unit = 20'000;
    std::atomic<int> emitted{0};
    const auto work = [&](Tester& /*tester*/, std::uint64_t unit, Emit emit) {
        for (int index = 0; index < per_unit; ++index) {
            ++emitted;
            emit(numbered(static_cast<int>(unit) * per_unit + index));
        }
    };
    int taken = 0;
    int most_waiting = 0;
    bool is_in_order = true;
    const auto take = [&](const Composition& made) {
        is_in_order = is_in_order && made.duals == taken;
        most_waiting = std::max(most_waiting, emitted - taken++);
        return true;
    };
    run_units({4, work, take}, {}, {{.threads = 4, .hash_bytes = 1 << 20}});
    EXPECT_EQ(taken, 4 * per_unit);
    EXPECT_TRUE(is_in_order);
    EXPECT_LT(most_waiting * numbered(0).bytes(), 3U << 20);
}

TEST(Units, PassOnAnException) {
    const auto work = [](Tester& /*tester*/, std::uint64_t unit, Emit /*emit*/) {
        if (unit == 7) throw std::runtime_error("unit 7");
    };
    EXPECT_THROW(run_units({1000, work, nullptr}, {}, with_threads(3)), std::runtime_error);
}

TEST(BestCompositions, KeepTheStartOfTheFullRanking) {
    std::vector<Composition> all;
    all.reserve(1000);
    for (int name = 0; name < 1000; ++name) all.push_back(numbered(name, name * 37 % 101));
    std::vector<Composition> ranked = all;
    sort_by_rank(ranked);
    const std::size_t each = all[0].bytes();
    const struct {
        std::size_t count, room, least_kept, most_kept;
    } cases[] = {{0, 2000, 1000, 1000},
                 {7, 2000, 7, 7},
                 {7, 100, 7, 7},
                 {0, 100, 50, 100},
                 {500, 100, 50, 100}};
    for (const auto& [count, room, least_kept, most_kept] : cases) {
        BestCompositions best(count, room * each);
        for (const Composition& made : all) best.add(made);
        const ComposeResults results = std::move(best).results({});
        ASSERT_GE(results.compositions.size(), least_kept);
        ASSERT_LE(results.compositions.size(), most_kept);
        EXPECT_EQ(results.is_truncated, least_kept != most_kept);
        for (std::size_t index = 0; index < results.compositions.size(); ++index)
            ASSERT_EQ(results.compositions[index].duals, ranked[index].duals);
    }
}

TEST(EditList, HasEachChangeOfOneManOnce) {
    const Setting setting = setting_of("Board 4x4 Pieces White Ka1 Pb2 Black Kd4 Stipulation #1");
    const EditList edits = changes_of_one_man(setting);
    std::multiset<std::set<std::pair<Square, std::uint64_t>>> positions;
    for (std::uint64_t index = 0; index < edits.size(); ++index) {
        const std::optional<TwinChange> edit = edits.at(index);
        if (!edit) continue;
        std::vector<TwinChange> changes{*edit};
        Setting changed = setting;
        ASSERT_TRUE(try_changes(changes, changed));
        std::set<std::pair<Square, std::uint64_t>> men;
        for (const PlacedMan& placed : changed.diagram.men)
            men.emplace(placed.square, placed.man.packed());
        EXPECT_EQ(positions.count(men), 0U);
        positions.insert(men);
    }
    // Of the 13 empty squares, 7 suit a pawn.
    const std::size_t moves = 13 + 13 + 7;
    const std::size_t additions = 2 * (4 * 13 + 7);
    EXPECT_EQ(positions.size(), moves + additions + 1 + 9);
}

TEST(EditList, DoesNotListTheChangesOfALargeBoard) {
    const Setting setting = setting_of("Board Missoum256 InitialGameArray Stipulation #2");
    const EditList edits = twinnings_of(setting, true);
    EXPECT_GT(edits.size(), 1024U * 64'512);
    EXPECT_EQ(edits.at(0).value().type, TwinType::remove);
}

}  // namespace
}  // namespace dawson::test
