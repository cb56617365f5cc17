#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "core/node_counter.hpp"
#include "rules/general_game.hpp"
#include "search/proof_number/compact_turn.hpp"

namespace dawson {

/// Proof-number search: proves that the side to move wins at some length.
///
/// It always extends the line with the fewest open alternatives, so it follows forced play far
/// deeper than a search by length. A proof is a finite tree of real turns; it says nothing about
/// the shortest win, and the lack of one says nothing at all.
class WinProof {
public:
    /// The proof gives up rather than outgrow `most_bytes`.
    WinProof(GeneralGame start, std::size_t most_bytes);

    /// Adds about so many positions. May throw `Stopped`.
    void advance(std::uint64_t positions, NodeCounter& counter);

    [[nodiscard]] bool is_proven() const { return entries_.front().proof == 0; }

private:
    using Index = std::uint32_t;

    /// A position, as the turn that leads to it.
    struct Entry {
        NumberedTurn turn;
        /// How many more positions must at least be won for a proof, and not won for a disproof.
        std::uint32_t proof = 1;
        std::uint32_t disproof = 1;
        Index first_child = 0;
        Index children = 0;
    };

    /// For all three the game stands in the entry's position.
    void extend(Index index, int depth);
    void add_children(Index index, int depth);
    void estimate(Entry& entry, int depth);
    void sum_up(Index index, bool attacks);

    GeneralGame game_;
    Side attacker_;
    std::size_t most_entries_;
    std::vector<Entry> entries_;
};

}  // namespace dawson
