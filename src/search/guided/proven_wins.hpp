#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>

#include "search/checks/check_search.hpp"
#include "search/guided/endings.hpp"
#include "search/guided/engine_table.hpp"
#include "search/guided/winning_moves.hpp"

namespace dawson {

/// What the engine and the proof that it guides have proved, and their two ways to a mate by
/// checks. Of such a mate the table gets only the start, since the rest is soon found again.
struct ProvenWins {
    ProvenWins(const mailbox::Tables& tables, NodeCounter& nodes, const MateOracle::Task& task)
        : counter(nodes),
          table(task.most_bytes / 7 * 2),
          moves(tables, nodes),
          checks(tables, nodes, task.attacker, false, task.most_bytes / 24),
          endings(tables, nodes, task, task.most_bytes / 7 * 4) {}

    /// Without a search.
    [[nodiscard]] std::optional<int> known(const mailbox::State& state, int turns) const {
        const std::optional<int> stored = table.win(state.key, turns);
        const std::optional<int> listed = endings.find(state).length;
        return listed && *listed <= stored.value_or(turns) ? listed : stored;
    }

    /// The same, but it also looks at the inner positions of mates by checks.
    [[nodiscard]] std::optional<int> known_at_all(const mailbox::State& state, int turns) const {
        const std::optional<int> length = known(state, turns);
        const std::optional<int> by_checks = checks.known(state, length.value_or(turns));
        return by_checks ? by_checks : length;
    }

    /// By the checks that have mated in similar positions.
    std::optional<int> simulate(const mailbox::State& state, int turns,
                                std::span<const WinningMoves::Hint> hints) {
        const std::optional<int> length = moves.simulate(state, turns, hints);
        if (length) table.store_win(state.key, *length, 0);
        return length;
    }

    /// By proof-number search, up to this proof number.
    std::optional<int> search_checks(const mailbox::State& state, int turns, std::uint64_t limit) {
        const std::uint64_t start = counter.nodes();
        const std::optional<int> length = checks.try_to_solve(
            state, turns, static_cast<std::uint32_t>(std::min<std::uint64_t>(limit, 1U << 30)));
        if (!length) return std::nullopt;
        table.store_win(state.key, *length, counter.nodes() - start);
        moves.learn_mate(state, *length, checks);
        return length;
    }

    NodeCounter& counter;
    EngineTable table;
    WinningMoves moves;
    CheckSearch checks;
    Endings endings;
};

}  // namespace dawson
