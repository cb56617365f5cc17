#pragma once

#include <cstddef>
#include <cstdint>

#include "core/function_ref.hpp"
#include "search/endgame/tables/endgame_resources.hpp"

namespace dawson {

/// Whether `for_all_rows` uses more than the calling thread.
bool are_rows_shared(std::size_t rows, const EndgameResources& resources);

/// Divides the rows of a table among the threads. `work` does those from `first` to before `end`,
/// and returns its effort in nodes, which the calling thread counts. May throw `Stopped`.
void for_all_rows(std::size_t rows, const EndgameResources& resources,
                  FunctionRef<std::uint64_t(std::size_t first, std::size_t end)> work);

}  // namespace dawson
