#include <gtest/gtest.h>

#include "support/run.hpp"

namespace dawson::test {
namespace {

/// The total changes only when the search does. A commit that means to change it says so here.
TEST(Bench, VisitsTheKnownNumberOfNodes) {
    const Ran ran = run_dawson("bench");
    EXPECT_EQ(ran.status, 0);
    EXPECT_TRUE(ran.out.ends_with("\n4163578 nodes\n")) << ran.out;
}

}  // namespace
}  // namespace dawson::test
