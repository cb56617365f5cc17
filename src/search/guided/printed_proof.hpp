#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <unordered_set>

#include "search/guided/alpha_beta.hpp"

namespace dawson {

/// Picks the attacks that a printed proof shows, among those that are known to win.
///
/// A proof joins known wins however long they are, and as a tree it grows with its length. So at
/// first it looks for shorter wins. A long ending has no tree that could be printed, though. Once
/// the tree is large, it therefore prefers attacks that lead to a position that it has shown, and
/// marks them. Each attack leaves fewer turns, so such a position's play is complete.
class PrintedProof {
public:
    /// It keeps the references.
    PrintedProof(const mailbox::Tables& tables, ProvenWins& wins, AlphaBeta& engine,
                 std::size_t most_bytes)
        : movegen_(tables), wins_(wins), engine_(engine), shown_(most_bytes) {}

    /// Nothing if no win within so many turns is known. May throw `Stopped`.
    std::optional<MateOracle::Attack> next_attack(const mailbox::State& state, int turns);

private:
    struct Choice {
        mailbox::Move move;
        int rest;  ///< The length after it.
    };

    [[nodiscard]] std::optional<Choice> repeated(const mailbox::State& state, int turns) const;
    [[nodiscard]] std::optional<Choice> shortest(const mailbox::State& state, int turns) const;
    int shorten(const mailbox::State& state, int length);

    mailbox::MoveGen movegen_;
    ProvenWins& wins_;
    AlphaBeta& engine_;
    mailbox::Moves moves_;      // The legal ones.
    TranspositionTable shown_;  // The lengths of the positions after the attacks.
    std::uint64_t attacks_ = 0;
    std::unordered_set<std::uint64_t> shortened_;
    std::uint64_t last_node_ = 0;  // For looking for shorter wins.
};

}  // namespace dawson
