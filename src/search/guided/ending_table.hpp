#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "core/node_counter.hpp"
#include "search/guided/ending_index.hpp"

namespace dawson {

/// The attacker's wins in all positions of an `EndingIndex`, by retrograde analysis. A side without
/// a move has lost.
///
/// Each entry holds sets of squares of the free man, so one operation on bits plays a move in all
/// its positions: the free man only has to keep out of the way, or be the hurdle. Round `n` finds
/// the positions in which the defender loses within `n` turns. It visits only the entries from
/// which a move leads to one that has changed.
class EndingTable {
public:
    static constexpr std::size_t bytes_per_entry =
        3 * sizeof(mailbox::Mask128) + EndingIndex::captured + 1;

    /// The tables must outlive it.
    EndingTable(const mailbox::Tables& tables, const EndingIndex::Ending& ending);

    /// May throw `Stopped`, and then goes on where it was.
    void finish(NodeCounter& counter);

    /// What a finished table says of a position.
    struct Result {
        bool is_listed = false;
        std::optional<int> length;  ///< With the attacker to move, only an upper bound.
    };
    [[nodiscard]] Result find(const mailbox::State& state) const;
    [[nodiscard]] std::size_t bytes() const;

private:
    using Men = EndingIndex::Men;

    /// A set of entries.
    class Entries {
    public:
        explicit Entries(int size) : words_(size / 64 + 1) {}
        void add(int entry) { words_[entry >> 6] |= std::uint64_t{1} << (entry & 63); }
        /// Removes and visits each one, and returns their number.
        template <class Visit>
        std::uint64_t drain(const Visit& visit);

    private:
        std::vector<std::uint64_t> words_;
    };

    void update_attacker(int entry);
    void update_defender(int entry);
    template <class Visit>
    void for_each_predecessor(const Men& men, Side mover, const Visit& visit) const;

    template <class Test>
    [[nodiscard]] mailbox::Mask128 with_move(const Men& men, Side side, mailbox::Mask128 open,
                                             const Test& test) const;
    [[nodiscard]] mailbox::Mask128 in_check(const Men& men, Side side) const;
    [[nodiscard]] mailbox::Mask128 reaching(mailbox::Mask128 open, mailbox::Mask128 goals,
                                            mailbox::Mask128 occupied, int hurdles) const;

    const mailbox::Tables& tables_;
    EndingIndex index_;
    Side attacker_;
    /// With the attacker to move. Where it could take the king, it counts as having won.
    std::vector<mailbox::Mask128> won_;
    std::vector<mailbox::Mask128> lost_;     // With the defender to move.
    std::vector<mailbox::Mask128> doubted_;  // Where a defence has lost since the last visit.
    std::vector<std::uint8_t> rounds_;       // By entry and square: when it was lost, from 1.
    Entries stale_attacks_;
    Entries stale_defences_;
    int round_ = 0;
    bool has_grown_ = true;
};

}  // namespace dawson
