#pragma once

// The build includes this before every test file, so that main.cpp can fail a test that checks
// nothing.

#include <gtest/gtest.h>

#include <atomic>

namespace dawson::test {

inline std::atomic<bool> has_asserted{false};

inline int note_assertion() {
    has_asserted.store(true, std::memory_order_relaxed);
    return 0;
}

}  // namespace dawson::test

// GoogleTest has no hook for an assertion that passes, but each starts with this macro. If that
// ever changes, every test fails.
#undef GTEST_AMBIGUOUS_ELSE_BLOCKER_
#define GTEST_AMBIGUOUS_ELSE_BLOCKER_         \
    switch (::dawson::test::note_assertion()) \
    case 0:                                   \
    default:
