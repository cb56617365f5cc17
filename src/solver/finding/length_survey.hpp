#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "solver/finding/turn_prover.hpp"

namespace dawson {

/// Searches all candidates completely, at one length after another. That finds short solutions, and
/// the growth of its cost tells how long the full length will take. Little of the work is lost,
/// since the complete search deepens in the same way and finds the results in the table.
class LengthSurvey {
public:
    /// It goes up to so many turns.
    explicit LengthSurvey(int turns) : turns_(turns) {}

    /// Works on the next candidate for at most so many nodes. Returns false if it has finished.
    bool advance(TurnProver& prover, std::uint64_t nodes);

    [[nodiscard]] std::uint64_t nodes() const { return nodes_; }
    /// An estimate for the candidates that are not refuted, once a few lengths are done.
    [[nodiscard]] std::optional<double> nodes_left(const TurnProver& prover) const;

private:
    int turns_;
    int length_ = 2;
    std::size_t next_ = 0;  ///< The candidate.
    std::uint64_t nodes_ = 0;
    std::uint64_t nodes_before_length_ = 0;
    std::size_t searched_ = 0;        ///< The candidates, at this length.
    std::vector<double> mean_costs_;  ///< Of a candidate, for each length that is done.
};

}  // namespace dawson
