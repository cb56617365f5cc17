#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "mailbox/movegen.hpp"

namespace dawson {

/// Numbers the positions that can follow a given one, in a game without drops.
///
/// The attacker's man with the most squares is left out of the number. It is called the free man:
/// one entry stands for all its squares, so that a set of positions is a set of squares. The other
/// men form groups of one kind and side. Each placement of a group has a number, and an entry has
/// these numbers as its digits. So a move adds a constant to the entry.
class EndingIndex {
public:
    /// The square of the free man once it has been taken.
    static constexpr int captured = mailbox::most_squares;

    struct Step {
        mailbox::Mask128 way;  ///< The squares that it passes, and the last one.
        int change = 0;        ///< Of the entry.
        std::uint8_t from = 0;
        std::uint8_t to = 0;
    };
    struct Placement {
        mailbox::Mask128 squares;
        mailbox::Mask128 vacancies;    ///< Where one more man may have stood.
        std::vector<Step> steps;       ///< On an empty board.
        std::vector<Step> last_steps;  ///< Those that lead here.
        /// The change of the placement's number if a man is put on the square or taken from it.
        mailbox::BySquare<int> toggle{};
    };
    struct Group {
        mailbox::Piece piece = 0;
        int hurdles = 0;
        int stride = 0;
        int first = 0;  ///< Placement 0 is the empty one, which a king's digit leaves out.
        int count = 0;
        std::size_t place = 0;  ///< Among all groups.
        std::vector<Placement> placements;
    };
    /// The men of an entry.
    struct Men {
        int entry = 0;
        std::array<const Placement*, mailbox::most_pieces> placements;
        BySide<mailbox::Mask128> sides;
        BySide<int> kings;
        mailbox::Mask128 occupied;
        /// The squares that are left for the free man; none if two men share a square.
        mailbox::Mask128 free;
    };
    /// The men that are to be numbered.
    struct Ending {
        const mailbox::State& start;
        Side attacker;
        bool guards_move;  ///< Whether the attacker's may. It needs fewer entries if they stay.
    };

    /// The tables must outlive it, and the attacker must have a man besides its king.
    EndingIndex(const mailbox::Tables& tables, const Ending& ending);
    /// At least the `size` of that index.
    static double estimate(const mailbox::Tables& tables, const Ending& ending);

    [[nodiscard]] int size() const { return size_; }
    [[nodiscard]] mailbox::Piece free_man() const { return free_man_; }
    [[nodiscard]] std::span<const Group> groups(Side side) const { return groups_[side]; }

    [[nodiscard]] Men men_of(int entry) const;
    /// With the man on this square as the free one. Nothing if the position has no number.
    [[nodiscard]] std::optional<int> entry_of(const mailbox::State& state, int free_square) const;
    /// The change of the entry if the side's man on the square is taken.
    [[nodiscard]] int removal(const Men& men, Side side, int square) const;

private:
    BySide<std::vector<Group>> groups_;
    std::array<const Group*, mailbox::most_pieces> group_of_{};
    Side attacker_;
    mailbox::Piece free_man_ = 0;
    mailbox::Mask128 free_squares_;
    int size_ = 1;
};

}  // namespace dawson
