// The entry point of every test program. A test fails unless it reaches at least one assertion.

#include <gtest/gtest.h>

#include "support/assertion_count.hpp"

namespace {

class RequireAssertion : public ::testing::EmptyTestEventListener {
    void OnTestStart(const ::testing::TestInfo& /*test*/) override {
        dawson::test::has_asserted = false;
    }

    void OnTestEnd(const ::testing::TestInfo& test) override {
        if (!dawson::test::has_asserted && test.result()->Passed()) {
            ADD_FAILURE() << "the test reached no assertion";
        }
    }
};

}  // namespace

int main(int count, char** words) {
    ::testing::InitGoogleTest(&count, words);
    ::testing::UnitTest::GetInstance()->listeners().Append(new RequireAssertion);
    return RUN_ALL_TESTS();
}
