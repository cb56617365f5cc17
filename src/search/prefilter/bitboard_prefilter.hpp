#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>

#include "core/square_set.hpp"
#include "rules/rules.hpp"

namespace dawson {

namespace bits {
struct BitRules;
}

/// The moves that are worth playing; the others are proven to fail.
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

/// What conditions let a search conclude from the men's walks alone.
struct SafeAssumptions {
    explicit SafeAssumptions(const Rules& rules);

    /// A mate needs a man whose walk reaches the king, and a quiet move shifts only the mover.
    bool quiet_checks = false;
    bool captures = false;      ///< And a capture does no more than remove its victim.
    bool flights = false;       ///< And a king may step to an empty square that no walk reaches.
    bool lone_captors = false;  ///< And a capture shifts no man but the captor, wherever to.
    bool spares = false;  ///< And so may every quiet move be played that is safe by the walks.
};

/// Looks at positions of the general game on bitboards, as if there were no conditions. That is
/// always good enough to order moves by, and as far as `SafeAssumptions` goes it rules moves out.
class BitboardPrefilter {
public:
    /// Nothing if the bitboards do not hold the board or the men.
    static std::optional<BitboardPrefilter> of(const Rules& rules);

    /// Each is false if it can tell nothing.
    bool list_mates(const Position& position, CandidateMoves& list) const;
    bool list_selfmates(const Position& position, CandidateMoves& list) const;

    /// Adds to the rank of each defence what it would be worth without the conditions. False if it
    /// cannot.
    bool rank(const Position& position, std::span<RankedMove> defences) const;

    /// Drops quiet moves after which the other side cannot mate at once.
    void keep_helpful(const Position& position, MoveList& moves) const;

    /// How good the position, with the attacker to move, looks for the defender.
    [[nodiscard]] std::optional<int> defence_score(const Position& position) const;

private:
    BitboardPrefilter(std::shared_ptr<const bits::BitRules> rules, SafeAssumptions safe)
        : rules_(std::move(rules)), safe_(safe) {}

    std::shared_ptr<const bits::BitRules> rules_;
    SafeAssumptions safe_;
};

/// Tells by the atlas, on any board, which moves cannot give check.
class CheckFilter {
public:
    CheckFilter(const Rules& rules, const SafeAssumptions& safe, const Position& position);

    [[nodiscard]] bool may_check(const Move& move) const;

private:
    void add_zone(Square from);

    const Rules& rules_;
    const Position& position_;
    bool has_plain_captures_;
    Square king_ = no_square;  // `no_square` if any move may check.
    SquareSet zone_;           // The squares on the way from a man to the king.
};

}  // namespace dawson
