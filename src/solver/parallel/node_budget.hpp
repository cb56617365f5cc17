#pragma once

#include <cstdint>
#include <optional>

#include "core/function_ref.hpp"
#include "search/dispatch/searcher.hpp"

namespace dawson {

/// What `ask` returns, or nothing if it takes more than `nodes`. An abandoned search leaves the
/// game in any position, so the searcher is then set back to `start`.
inline std::optional<bool> within_budget(Searcher& searcher, const GeneralGame& start,
                                         std::uint64_t nodes,
                                         FunctionRef<std::optional<bool>()> ask) {
    const NodeCounter::ScopedLimit budget(searcher.counter(), nodes);
    try {
        return ask();
    } catch (const Stopped&) {
        if (!budget.is_spent()) throw;
        searcher.set_game(start);
        return std::nullopt;
    }
}

}  // namespace dawson
