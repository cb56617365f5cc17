#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <string>

#include "core/function_ref.hpp"
#include "core/key.hpp"

namespace dawson {

/// Counts lines of help and series play, however many. It remembers how many go on from each
/// position, so its time grows with the positions on the lines and not with the lines.
class LineTally {
public:
    /// When it has filled `most_bytes`, it forgets the positions that are cheapest to count again.
    explicit LineTally(std::size_t most_bytes);
    LineTally(const LineTally&) = delete;
    LineTally& operator=(const LineTally&) = delete;
    ~LineTally();

    void add(std::uint64_t lines);
    void add(const std::string& decimal);
    /// Calls `count`, and returns how many lines it has added.
    std::string digits_added_by(FunctionRef<void()> count);
    /// Adds the lines that go on from a position. Unless it remembers the key, it calls `count`,
    /// which must add them.
    void add_from(const Key& key, FunctionRef<void()> count);

    [[nodiscard]] std::string digits() const;
    /// The largest such number if the total does not fit.
    [[nodiscard]] std::uint64_t saturated() const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace dawson
