#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <thread>

#include "driver/inputs.hpp"

namespace dawson::cli {

/// Reads the inputs on a thread of its own, and can be given up while that waits for a slow pipe.
class AsyncReader {
public:
    /// `take` gets each entry, and may block or return false to end the reading. `finish` is
    /// called at the end, with what was thrown if anything was. Neither is called once the
    /// destructor has returned, which waits for `take`.
    AsyncReader(const Inputs& inputs, std::function<bool(ReadResult)> take,
                std::function<void(std::exception_ptr)> finish);
    AsyncReader(const AsyncReader&) = delete;
    AsyncReader& operator=(const AsyncReader&) = delete;
    ~AsyncReader();

    /// How much of the input has been read, from 0 to 1. Nothing if its size is unknown.
    [[nodiscard]] std::optional<double> part_read() const;

private:
    struct Shared;
    std::shared_ptr<Shared> shared_;
    std::uint64_t total_bytes_;
    std::thread reader_;
};

}  // namespace dawson::cli
