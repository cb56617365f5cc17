#pragma once

#include <cstddef>
#include <functional>
#include <stdexcept>

#include "core/node_counter.hpp"
#include "search/cache/cache_folder.hpp"

namespace dawson {

class ThreadPool;

/// An ending cannot be settled within the limits. `what()` says why, for the user.
class EndingTooLarge : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
    EndingTooLarge() : std::runtime_error("its endgame tables need a larger --hash") {}
};

/// What the work on endings may use. It may change between two questions.
struct EndgameResources {
    std::size_t bytes = 0;
    int threads = 1;
    ThreadPool* pool = nullptr;  ///< If it is null, one thread does everything.
    /// The calling thread's. All work is counted there, and ends when it throws `Stopped`.
    NodeCounter* counter = nullptr;
    CacheFolder cache;
    /// If set, it hears of the table that is being built: its men, or 0 at the end, and the length
    /// of the wins that it has reached.
    std::function<void(int men, int moves)> progress;
};

}  // namespace dawson
