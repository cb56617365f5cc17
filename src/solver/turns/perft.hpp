#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "core/function_ref.hpp"
#include "rules/general_game.hpp"
#include "solver/control/search_limits.hpp"

namespace dawson {

/// A first turn, and how many sequences of turns start with it.
struct PerftLine {
    Turn turn;
    std::uint64_t count = 0;
};

/// Counts the sequences of `depth` turns, at least one, from `rules->start`, in the order of
/// `GeneralGame::legal_turns`. `reference` keeps it off the bitboards. May throw `Stopped`.
void for_each_perft_line(const std::shared_ptr<const Rules>& rules, int depth, bool reference,
                         const SearchLimits& limits, FunctionRef<void(const PerftLine&)> visit);

/// The same, with all the lines kept in memory.
std::vector<PerftLine> perft(const std::shared_ptr<const Rules>& rules, int depth,
                             bool reference = false, const SearchLimits& limits = {});

}  // namespace dawson
