#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>

#include "search/prefilter/safe_assumptions.hpp"

namespace dawson {

namespace bits {
struct BitRules;
}

/// The moves that pass the prefilter; all others are proven to fail.
class CandidateMoves {
public:
    void add(int from, std::uint64_t targets);

    /// The squares that plain moves of the list start from.
    [[nodiscard]] std::uint64_t origins() const { return origins_; }
    [[nodiscard]] bool has(const Move& move) const {
        if (move.type == MoveType::castling || (move.captures() && move.victim != move.to))
            return true;
        return (origins_ >> move.from & 1U) != 0 && (targets_[move.from] >> move.to & 1U) != 0;
    }

    bool has_specials = false;  ///< Whether there may be a castling or an en passant capture.

private:
    std::uint64_t origins_ = 0;
    std::array<std::uint64_t, 64> targets_;  // Set only for the origins.
};

struct RankedMove {
    int rank;
    Move move;
};

/// Applies the bitboard filters to positions of the general game, as if there were no conditions.
/// That is always good enough for ordering moves. It rules a move out only as far as
/// `SafeAssumptions` allows, so it loses no solution.
class BitboardPrefilter {
public:
    /// Nothing if the bitboards do not hold the board or the men.
    static std::optional<BitboardPrefilter> of(const Rules& rules);

    /// Both list the moves that may work, and return false if they can rule none out.
    bool list_mates(const Position& position, CandidateMoves& list) const;
    bool list_selfmates(const Position& position, CandidateMoves& list) const;

    /// Adds to the rank of each defence what it would be worth without the conditions. False if it
    /// cannot.
    bool rank(const Position& position, std::span<RankedMove> defences) const;

    /// Drops quiet moves after which the other side cannot mate at once.
    void keep_moves_allowing_mate(const Position& position, MoveList& moves) const;

    /// How good the position, with the attacker to move, looks for the defender.
    [[nodiscard]] std::optional<int> defence_score(const Position& position) const;

private:
    BitboardPrefilter(std::shared_ptr<const bits::BitRules> rules, SafeAssumptions safe)
        : rules_(std::move(rules)), safe_(safe) {}

    std::shared_ptr<const bits::BitRules> rules_;
    SafeAssumptions safe_;
};

}  // namespace dawson
