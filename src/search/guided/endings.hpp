#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <vector>

#include "search/checks/mate_oracle.hpp"
#include "search/guided/ending_table.hpp"

namespace dawson {

/// The tables of the endings that a proof meets. One is built once the search has spent a share
/// of what the table will cost on positions with its men, or with fewer.
class Endings {
public:
    /// It keeps both references.
    Endings(const mailbox::Tables& tables, NodeCounter& counter, const MateOracle::Task& task,
            std::size_t most_bytes);

    /// A position counts as listed only if its table has all the attacker's moves.
    [[nodiscard]] EndingTable::Result find(const mailbox::State& state) const;
    /// The search has spent so many nodes on a position that follows this one without a capture.
    /// May throw `Stopped`.
    void note_work(const mailbox::State& start, std::uint64_t nodes);

private:
    struct Table {
        std::unique_ptr<EndingTable> wins;
        bool has_all_moves;
    };
    struct Work {
        std::array<std::uint8_t, mailbox::most_pieces> men;  ///< How many of each piece.
        std::uint64_t nodes;
    };

    [[nodiscard]] bool fits(double entries) const;
    void finish_table();

    const mailbox::Tables& tables_;
    NodeCounter& counter_;
    Side attacker_;
    std::size_t spare_bytes_;
    std::vector<Table> finished_;
    Table unfinished_{};
    int most_men_ = 0;
    std::vector<Work> work_;
};

}  // namespace dawson
