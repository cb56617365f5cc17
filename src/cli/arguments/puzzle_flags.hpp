#pragma once

#include <atomic>
#include <string>

#include "cli/arguments/arguments.hpp"
#include "puzzles/solve_puzzle.hpp"

namespace dawson::cli {

/// The options that `place` and `tour` share.
class PuzzleFlags {
public:
    void declare(Arguments& arguments);

    /// Throws `InputError`.
    [[nodiscard]] Puzzle read() const;
    [[nodiscard]] bool wants_diagram() const { return !no_diagram_; }

private:
    std::string piece_;
    std::string board_ = "8x8";
    std::string definition_;
    bool no_diagram_ = false;
    double seconds_ = 0;
    int threads_ = 1;
    const std::atomic<bool>* stop_ = nullptr;
};

}  // namespace dawson::cli
