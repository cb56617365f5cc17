#include "solver/finding/length_survey.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace dawson {

bool LengthSurvey::advance(TurnProver& prover, std::uint64_t nodes) {
    if (length_ > turns_) return false;
    if (next_ == prover.candidates.size()) {
        const std::uint64_t spent = nodes_ - std::exchange(nodes_before_length_, nodes_);
        mean_costs_.push_back(1 + static_cast<double>(spent) / static_cast<double>(searched_ + 1));
        next_ = searched_ = 0;
        ++length_;
        return true;
    }
    TurnProver::Candidate& candidate = prover.candidates[next_];
    if (!candidate.is_refuted &&
        !(candidate.numbers.is_won() && candidate.numbers.turns() < length_)) {
        const std::uint64_t before = prover.nodes();
        const std::optional<bool> wins = prover.wins_within(candidate, length_, nodes);
        nodes_ += prover.nodes() - before;
        if (!wins) return true;
        ++searched_;
        if (*wins) {
            candidate.numbers = ProofNumbers::won(length_ - 1);
        } else if (length_ == turns_) {
            candidate.numbers = ProofNumbers::abandoned();
        }
    }
    ++next_;
    return true;
}

std::optional<double> LengthSurvey::nodes_left(const TurnProver& prover) const {
    const std::size_t done = mean_costs_.size();
    if (done < 3) return std::nullopt;
    const double growth = std::max(std::sqrt(mean_costs_[done - 1] / mean_costs_[done - 3]), 1.2);
    const auto open =
        std::ranges::count(prover.candidates, false, &TurnProver::Candidate::is_refuted);
    constexpr double most_nodes = 1e30;
    return std::min(
        static_cast<double>(open) * mean_costs_.back() * std::pow(growth, turns_ - length_ + 1),
        most_nodes);
}

}  // namespace dawson
