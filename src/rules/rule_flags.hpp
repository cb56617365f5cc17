#pragma once

#include <cstdint>
#include <initializer_list>
#include <vector>

#include "core/side.hpp"
#include "core/square.hpp"
#include "pieces/definition/man.hpp"

namespace dawson {

/// How a game stands.
enum class GameResult : std::uint8_t { open, white_wins, black_wins, draw };

constexpr GameResult win_for(Side side) {
    return side == Side::white ? GameResult::white_wins : GameResult::black_wins;
}

/// The result when the side to move has men, is not in check and cannot move.
enum class Stalemate : std::uint8_t { draws, wins, fewer_men_win };

/// One castling of one side. King and rook must both have `Attribute::may_castle`.
struct Castling {
    Side side = Side::white;
    bool is_short = true;
    Square king_from = no_square;
    Square king_to = no_square;
    Square rook_from = no_square;
    Square rook_to = no_square;
    std::vector<Square> empty;    ///< What must be vacant.
    std::vector<Square> crossed;  ///< What the king passes, and where it must not be attacked.
    bool round_the_seam = false;
};

/// The rules that are plain data. Both games play all of them, so a condition that only changes
/// these, and adds no hook, stays on the fast path.
struct RuleFlags {
    bool has_check = true;            ///< Without it no man is royal.
    bool royals_capturable = false;   ///< Whether a move may leave a side without its royal man.
    bool may_start_in_check = false;  ///< Whether the side that does not start may be in check.
    bool null_moves = true;
    bool must_capture = false;
    Stalemate stalemate = Stalemate::draws;
    bool no_men_wins = false;  ///< For the side to move; otherwise it has lost.
    bool check_loses =
        false;  ///< Whether the result is a loss for a side to move that is in check.
    std::vector<Castling> castlings;
    Kind castling_king = Kind::king;
    Kind castling_partner = Kind::rook;
    BySide<std::vector<Kind>> promotions;  ///< With none, a pawn stays a pawn.
    bool tracks_origins = false;           ///< Whether `Man::origin` is set.

    /// Whether the man is a king or rook on the square from which its side castles with it.
    [[nodiscard]] bool could_castle(Square square, Man man) const {
        for (const Castling& castling : castlings) {
            if (!man.belongs_to(castling.side)) continue;
            if (square == castling.king_from && man.kind() == castling_king) return true;
            if (square == castling.rook_from && man.kind() == castling_partner) return true;
        }
        return false;
    }
};

/// What a shortcut may rely on. A condition that adds hooks keeps only what its row declares.
enum class Guarantee : std::uint8_t {
    /// A man attacks at most what its own walk reaches from the square that it stands on.
    own_attacks = 1U << 0,
    /// A man leaves its square only by its own walk, by castling or by being captured.
    own_travel = 1U << 1,
    /// No man comes onto the board, and none changes its colour or, but by promotion, its kind.
    fixed_material = 1U << 2,
    /// Check is the plain one: a man gives check exactly when its walk reaches a royal man.
    plain_checks = 1U << 3,
    /// Mate and stalemate are the plain ones: a side that could move without the conditions can.
    plain_mates = 1U << 4,
    /// A move that captures nothing does no more than shift its man, and only check forbids it.
    plain_quiets = 1U << 5,
    /// That holds at least for the moves of royal men.
    free_kings = 1U << 6,
};

class Guarantees {
public:
    constexpr Guarantees() = default;
    constexpr Guarantees(std::initializer_list<Guarantee> all) {
        for (const Guarantee one : all) bits_ |= static_cast<std::uint8_t>(one);
    }
    static constexpr Guarantees every() {
        return {Guarantee::own_attacks,  Guarantee::own_travel,  Guarantee::fixed_material,
                Guarantee::plain_checks, Guarantee::plain_mates, Guarantee::plain_quiets,
                Guarantee::free_kings};
    }

    [[nodiscard]] constexpr bool has(Guarantee one) const {
        return (bits_ & static_cast<std::uint8_t>(one)) != 0;
    }
    [[nodiscard]] constexpr Guarantees with(Guarantee one) const {
        Guarantees more = *this;
        more.bits_ |= static_cast<std::uint8_t>(one);
        return more;
    }
    constexpr void keep_only(Guarantees others) { bits_ &= others.bits_; }

private:
    std::uint8_t bits_ = 0;
};

}  // namespace dawson
