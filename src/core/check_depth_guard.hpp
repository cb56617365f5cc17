#pragma once

#include "core/input_error.hpp"

namespace dawson {

/// Ends the recursion where one rule defines check by the moves, and another the moves by check.
class CheckDepthGuard {
public:
    explicit CheckDepthGuard(int& count) : count_(count) {
        constexpr int deepest = 50;
        if (count == deepest) refuse();
        ++count;
    }
    CheckDepthGuard(const CheckDepthGuard&) = delete;
    CheckDepthGuard& operator=(const CheckDepthGuard&) = delete;
    ~CheckDepthGuard() { --count_; }

private:
    [[noreturn]] static void refuse() {
        throw InputError("check cannot be decided: these rules define it in terms of itself");
    }

    int& count_;
};

}  // namespace dawson
