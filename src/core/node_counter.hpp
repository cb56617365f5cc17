#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <limits>
#include <utility>

namespace dawson {

/// Thrown out of a search that was told to stop. Results are stored on the way back from a node,
/// so nothing unfinished reaches the table. The game's position is then unspecified.
struct Stopped {};

/// Counts one thread's nodes, and now and then asks whether to stop. A node is a unit of effort:
/// about one move played, and costlier operations count as several.
class NodeCounter {
public:
    /// While it lasts, the counter also stops the search after so many more nodes. These do not
    /// nest.
    class ScopedLimit {
    public:
        ScopedLimit(NodeCounter& counter, std::uint64_t nodes) : counter_(counter) {
            counter.limit_ = counter.nodes_ + nodes;
            counter.next_poll_ = std::min(counter.next_poll_, counter.limit_);
        }
        ScopedLimit(const ScopedLimit&) = delete;
        ScopedLimit& operator=(const ScopedLimit&) = delete;
        ~ScopedLimit() { counter_.limit_ = no_limit; }

        [[nodiscard]] bool is_spent() const { return counter_.nodes_ >= counter_.limit_; }

    private:
        NodeCounter& counter_;
    };

    NodeCounter() = default;
    explicit NodeCounter(std::function<bool()> should_stop)
        : should_stop_(std::move(should_stop)) {}

    /// May throw `Stopped`.
    void count(std::uint64_t nodes = 1) {
        nodes_ += nodes;
        if (nodes_ >= next_poll_) [[unlikely]]
            poll();
    }

    [[nodiscard]] std::uint64_t nodes() const { return nodes_; }

private:
    static constexpr std::uint64_t poll_interval = 1024;
    static constexpr std::uint64_t no_limit = std::numeric_limits<std::uint64_t>::max();

    [[gnu::noinline]] void poll() {
        next_poll_ = std::min(nodes_ + poll_interval, limit_);
        if (nodes_ >= limit_ || (should_stop_ && should_stop_())) throw Stopped{};
    }

    std::uint64_t nodes_ = 0;
    std::uint64_t next_poll_ = poll_interval;
    std::uint64_t limit_ = no_limit;
    std::function<bool()> should_stop_;
};

}  // namespace dawson
