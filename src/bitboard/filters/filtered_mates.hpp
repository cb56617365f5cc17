#pragma once

#include <algorithm>
#include <array>
#include <vector>

#include "bitboard/filters/last_move.hpp"
#include "bitboard/filters/last_move_under_conditions.hpp"
#include "bitboard/filters/mate_in_two_filter.hpp"
#include "core/node_counter.hpp"

namespace dawson::bits {

/// What `add_first_moves` costs, in nodes.
inline constexpr int first_move_filter_nodes = 6;

/// Decides mates in one and in two on any board, with any men and conditions for which
/// `has_plain_mates` holds. It has the members of `ShortMates`, which does that faster for orthodox
/// chess.
///
/// Only the first moves that pass `MateInTwoFilter` are played, and each first meets the reply that
/// last refuted such a move. An instance remembers those replies, and belongs to one thread.
template <class MoveGen>
class FilteredMates {
public:
    using Mask = typename MoveGen::Mask;
    using Position = typename MoveGen::Position;

    FilteredMates(const MoveGen& movegen, NodeCounter& counter)
        : movegen_(movegen), counter_(counter) {}

    static bool can_play(const Position& /*position*/) { return true; }

    [[nodiscard]] bool mates_in_one(const Position& position) const {
        counter_.count();
        return can_mate(movegen_, position);
    }

    [[gnu::noinline]] bool mates_in_two(const Position& position) {
        Killers& killers = killers_[position.turn];
        if (killers.replies.empty()) killers.replies.resize(kind_rows);
        counter_.count(first_move_filter_nodes);
        attacks_.clear();
        add_first_moves(movegen_, position, false, killers.defence, attacks_);
        const auto key = std::ranges::find(attacks_, killers.key);
        if (key != attacks_.end()) std::iter_swap(key, attacks_.begin());
        for (const BitMove move : attacks_) {
            counter_.count();
            if (loses(movegen_.play(position, move), killers.replies[row_of(move.man)][move.to])) {
                killers.key = move;
                return true;
            }
        }
        return false;
    }

    bool is_mated_in_one(const Position& position) {
        BitMove reply;
        return loses(position, reply);
    }

private:
    /// What has worked for one attacker.
    struct Killers {
        BitMove key;
        BitMove defence;  ///< The last refutation that was not known for its attack.
        BitMove parry;    ///< The same for a check.
        /// By the `row_of` and the square of the attacker's last man to move.
        std::vector<std::array<BitMove, nowhere_in<Mask>>> replies;
    };

    /// The defence is a guess from another position.
    [[gnu::noinline]] bool refutes(const Position& position, BitMove defence) const {
        if (defence == BitMove{} || !movegen_.fits(position, defence)) return false;
        const Position next = movegen_.play(position, defence);
        return !movegen_.left_in_check(next) && !mates_in_one(next);
    }

    /// `reply` is a guess, and becomes the refutation.
    bool loses(const Position& position, BitMove& reply) {
        if (refutes(position, reply)) return false;
        Killers& killers = killers_[opponent(position.turn)];
        const bool is_check = movegen_.in_check(position);
        BitMove& last = is_check ? killers.parry : killers.defence;
        if ((last == reply || !refutes(position, last)) && !find_refutation(position, last))
            return is_check || movegen_.has_move(position);
        reply = last;
        return false;
    }

    /// The first move nearly always holds, so the others are not even generated.
    [[gnu::noinline]] bool find_refutation(const Position& position, BitMove& refutation) const {
        counter_.count();
        return movegen_.any_move(
            position, [&](BitMove move) __attribute__((noinline)) {
                if (mates_in_one(movegen_.play(position, move))) return false;
                refutation = move;
                return true;
            });
    }

    MoveGen movegen_;
    NodeCounter& counter_;
    BySide<Killers> killers_;
    std::vector<BitMove> attacks_;
};

}  // namespace dawson::bits
