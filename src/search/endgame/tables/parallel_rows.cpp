#include "search/endgame/tables/parallel_rows.hpp"

#include <algorithm>
#include <atomic>
#include <optional>

#include "core/thread_pool.hpp"

namespace dawson {
namespace {

constexpr std::size_t rows_per_chunk = 1024;
constexpr std::size_t least_chunks_per_thread = 4;

std::size_t row_threads(std::size_t rows, const EndgameResources& resources) {
    if (resources.pool == nullptr) return 1;
    return std::clamp<std::size_t>(rows / (rows_per_chunk * least_chunks_per_thread), 1,
                                   std::max(resources.threads, 1));
}

}  // namespace

bool are_rows_shared(std::size_t rows, const EndgameResources& resources) {
    return row_threads(rows, resources) > 1;
}

void for_all_rows(std::size_t rows, const EndgameResources& resources,
                  FunctionRef<std::uint64_t(std::size_t first, std::size_t end)> work) {
    std::atomic<std::size_t> next{0};
    std::atomic<std::uint64_t> effort{0};
    const auto do_chunk = [&] {
        const std::size_t first = next.fetch_add(rows_per_chunk);
        if (first < rows) effort += work(first, std::min(first + rows_per_chunk, rows));
        return first < rows;
    };
    std::optional<TaskGroup> helpers;
    try {
        for (std::size_t thread = row_threads(rows, resources); thread > 1; --thread) {
            if (!helpers) helpers.emplace(*resources.pool);
            helpers->submit([&] {
                while (do_chunk()) {
                }
            });
        }
        while (do_chunk()) resources.counter->count(effort.exchange(0));
    } catch (...) {
        next = rows;
        throw;
    }
    if (helpers) {
        helpers->cancel();
        helpers->wait();
    }
    resources.counter->count(effort);
}

}  // namespace dawson
