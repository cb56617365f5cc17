#pragma once

#include <optional>
#include <vector>

#include "compose/model/composition.hpp"

namespace dawson {

/// The play of a problem, kept for comparing it with the play after a change.
struct PlayRecord {
    std::vector<SolutionNode> play;  ///< Keys with their variations, or lines.
    std::vector<SolutionNode> set_play;
    std::vector<SolutionNode> tries;

    /// Without `with_phases`, the set play and the tries stay empty.
    static PlayRecord of(SolvedProblem& solved, bool with_phases);
};

/// Compares the play before and after changes. Two moves are alike if they go to the same square,
/// after any shift or rotation of the board, with the same promotion. First moves must also come
/// from the same square, and both capture or neither.
class PlayComparison {
public:
    /// All three must outlive this.
    PlayComparison(const PlayRecord& before, const Board& board,
                   const std::vector<TwinChange>& changes)
        : before_(before), board_(board), changes_(changes) {}

    /// Whether the solution starts as one of the old ones did.
    [[nodiscard]] bool keeps_key(const SolutionNode& solution) const;
    /// Whether its moves arrive where those of an old key or line did, from whatever squares.
    [[nodiscard]] bool repeats(const SolutionNode& solution) const;

    /// The old play that is missing. Of the solutions, only those that are kept are compared.
    [[nodiscard]] std::vector<Loss> losses(const PlayRecord& after) const;

private:
    [[nodiscard]] Square image_of(Square square) const;
    [[nodiscard]] bool goes_alike(const SolutionNode& old, const SolutionNode& now) const;
    [[nodiscard]] bool starts_alike(const SolutionNode& old, const SolutionNode& now) const;
    [[nodiscard]] bool contains(const SolutionNode& now, const PlayPath& old,
                                std::size_t from) const;
    void add_losses(const SolutionNode& old, const std::vector<SolutionNode>& now, Loss::Part part,
                    std::vector<Loss>& losses) const;

    const PlayRecord& before_;
    const Board& board_;
    const std::vector<TwinChange>& changes_;
};

}  // namespace dawson
