#include "search/proof_number/win_proof.hpp"

#include <algorithm>
#include <utility>

namespace dawson {
namespace {

constexpr std::uint32_t infinite = 1U << 30;
/// In half-moves. A longer line counts as not won, which also ends repetitions.
constexpr int longest_proof = 200;

}  // namespace

WinProof::WinProof(GeneralGame start, std::size_t most_bytes)
    : game_(std::move(start)),
      attacker_(game_.turn()),
      most_nodes_(std::min<std::size_t>(most_bytes / sizeof(ProofNode), infinite)) {
    initialise(nodes_.emplace_back(), 0);
}

void WinProof::advance(std::uint64_t positions, NodeCounter& counter) {
    const std::size_t end = nodes_.size() + std::min<std::uint64_t>(positions, most_nodes_);
    while (nodes_.size() < end && !is_over()) {
        counter.count(32);
        expand_most_proving(0, 0);
    }
}

void WinProof::expand_most_proving(Index index, int depth) {
    const bool attacks = game_.turn() == attacker_;
    if (nodes_[index].children == 0) {
        add_children(index, depth);
    } else {
        const auto first = nodes_.begin() + nodes_[index].first_child;
        const auto easiest =
            std::ranges::min_element(first, first + nodes_[index].children, {},
                                     attacks ? &ProofNode::proof : &ProofNode::disproof);
        const auto child = static_cast<Index>(easiest - nodes_.begin());
        const CompactTurn turn = easiest->turn;
        turn.replay(game_, [&] {
            expand_most_proving(child, depth + 1);
            return true;
        });
    }
    update_numbers(index, attacks);
}

void WinProof::add_children(Index index, int depth) {
    const auto first = static_cast<Index>(nodes_.size());
    const bool is_full = any_compact_turn(game_, [&](const CompactTurn& turn) {
        if (nodes_.size() >= most_nodes_) return true;
        initialise(nodes_.emplace_back(ProofNode{turn}), depth + 1);
        return false;
    });
    // With only some of its children the node could be proven wrongly. With none it is not won.
    if (is_full) return;
    nodes_[index].first_child = first;
    nodes_[index].children = static_cast<Index>(nodes_.size()) - first;
}

void WinProof::initialise(ProofNode& node, int depth) {
    const GameResult result = game_.result();
    if (result == GameResult::open && depth < longest_proof) {
        const auto moves = static_cast<std::uint32_t>(game_.candidates().size());
        (game_.turn() == attacker_ ? node.disproof : node.proof) = std::max(moves, 1U);
        return;
    }
    const bool is_won = result == win_for(attacker_);
    node.proof = is_won ? 0 : infinite;
    node.disproof = is_won ? infinite : 0;
}

/// The side to move needs one child for its own aim, and the other side needs all of them. A node
/// without children counts as not won.
void WinProof::update_numbers(Index index, bool attacks) {
    ProofNode& node = nodes_[index];
    const auto chosen = attacks && node.children > 0 ? &ProofNode::proof : &ProofNode::disproof;
    const auto needed = chosen == &ProofNode::proof ? &ProofNode::disproof : &ProofNode::proof;
    node.*chosen = node.children > 0 ? infinite : 0;
    node.*needed = node.children > 0 ? 0 : infinite;
    for (Index number = 0; number < node.children; ++number) {
        const ProofNode& child = nodes_[node.first_child + number];
        node.*chosen = std::min(node.*chosen, child.*chosen);
        node.*needed = std::min(node.*needed + child.*needed, infinite);
    }
}

}  // namespace dawson
