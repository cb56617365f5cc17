#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>

#include "core/node_counter.hpp"
#include "rules/general_game.hpp"
#include "search/cache/archive.hpp"
#include "search/proof_number/compact_turn.hpp"

namespace dawson {

/// Proof-number search: proves that the side to move wins at some length.
///
/// It always expands the most-proving node, the end of the line with the fewest open alternatives.
/// So it follows forced play far deeper than a search by length. A proof is a finite tree with all
/// the defences, so it is sound. It does not give the shortest win, and no conclusion is drawn if
/// none is found.
class WinProof {
public:
    /// The search gives up when its tree fills `most_bytes`.
    WinProof(GeneralGame start, std::size_t most_bytes);

    /// Adds about so many positions. May throw `Stopped`.
    void advance(std::uint64_t positions, NodeCounter& counter);

    [[nodiscard]] bool is_proven() const { return nodes_.front().proof == 0; }
    /// Whether `advance` can do no more.
    [[nodiscard]] bool is_over() const {
        return is_proven() || nodes_.front().disproof == 0 || nodes_.size() >= most_nodes_;
    }
    /// Saves or restores the search, between two calls of `advance`.
    void archive(Archive& archive) { archive.values(nodes_); }

private:
    using Index = std::uint32_t;

    /// A position, as the turn that leads to it.
    struct ProofNode {
        CompactTurn turn;
        /// The fewest leaves that must still turn out won for a proof, or not won for a disproof.
        std::uint32_t proof = 1;
        std::uint32_t disproof = 1;
        Index first_child = 0;
        Index children = 0;
    };

    // For these three the game stands in the node's position.
    void expand_most_proving(Index index, int depth);
    void add_children(Index index, int depth);
    void initialise(ProofNode& node, int depth);

    void update_numbers(Index index, bool attacks);

    GeneralGame game_;
    Side attacker_;
    std::size_t most_nodes_;
    std::deque<ProofNode> nodes_;
};

}  // namespace dawson
