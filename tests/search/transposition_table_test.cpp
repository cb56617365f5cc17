#include "search/transposition_table.hpp"

#include <gtest/gtest.h>

namespace dawson::test {
namespace {

TEST(TranspositionTables, KeepsItsEntriesAsItGrows) {
    constexpr std::uint32_t entries = 100000;
    TranspositionTable table(std::size_t{64} << 20);
    const std::size_t at_first = table.bytes();
    for (std::uint32_t index = 0; index < entries; ++index) table.store(key_of(1, index), index, 1);
    std::uint32_t kept = 0;
    for (std::uint32_t index = 0; index < entries; ++index) {
        const auto found = table.find(key_of(1, index));
        kept += found ? 1 : 0;
        ASSERT_EQ(found.value_or(index), index);
        ASSERT_FALSE(table.find(key_of(2, index)));
    }
    EXPECT_GT(table.bytes(), at_first);
    EXPECT_GT(kept, entries * 9 / 10);
}

TEST(TranspositionTables, KeepsCostlyEntriesWhenFullAndNoneWhenRenewed) {
    constexpr std::size_t ceiling = std::size_t{1} << 16;
    TranspositionTable table(ceiling);
    for (std::uint32_t index = 0; index < 100; ++index) table.store(key_of(1, index), index, 1000);
    for (std::uint32_t index = 0; index < 100000; ++index) table.store(key_of(2, index), index, 1);
    EXPECT_EQ(table.bytes(), ceiling);
    for (std::uint32_t index = 0; index < 100; ++index)
        EXPECT_EQ(table.find(key_of(1, index)), index);
    table.renew();
    for (std::uint32_t index = 0; index < 100; ++index) EXPECT_FALSE(table.find(key_of(1, index)));
}

}  // namespace
}  // namespace dawson::test
