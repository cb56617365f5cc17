#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <limits>
#include <memory>
#include <optional>
#include <unordered_map>
#include <vector>

#include "search/endgame/tables/compact_game.hpp"

namespace dawson {

/// The tables of one ending. Each is built when it is first needed, after those that it leads to,
/// or read from the cache. When memory is short, tables move to the cache; without one, that throws
/// `EndingTooLarge`. One thread at a time may use the set.
class TableSet {
public:
    /// The price of what does not fit in memory.
    static constexpr std::uint64_t unaffordable = std::numeric_limits<std::uint64_t>::max();

    /// What is known of a slice. It stays at its address.
    struct Slice {
        CompactPosition men;
        std::shared_ptr<const EndgameTable> table;  ///< Null unless it is in memory.
        std::optional<bool> is_cached;
        std::uint64_t last_use = 0;
        std::uint64_t last_pricing = 0;
        // For a search that can do without the table.
        std::uint64_t search_nodes = 0;  ///< Spent in the slice and beyond it.
        std::uint64_t next_review = 0;
    };

    /// The resources must outlive the set, and `foreign_bytes` tells how much of their memory
    /// others hold. May throw `EndingTooLarge`.
    TableSet(std::unique_ptr<EndingRules> rules, EndgameResources& resources,
             std::function<std::size_t()> foreign_bytes);

    [[nodiscard]] const EndingRules& rules() const { return *rules_; }
    [[nodiscard]] const CompactGame& game() const { return *game_; }
    [[nodiscard]] std::size_t bytes() const;

    Slice& slice_of(const CompactPosition& position);
    TableLength length(const CompactPosition& position);
    /// Brings the slice's table into memory.
    void require(Slice& slice);
    /// About how many nodes `require` would take. It stops counting beyond `limit`.
    std::uint64_t price(Slice& slice, std::uint64_t limit);

private:
    using Clock = std::chrono::steady_clock;

    TableLength length_by_moves(const CompactPosition& position);
    [[nodiscard]] EndgameTable empty_table(const Slice& slice);
    [[nodiscard]] double bytes_to_build(const EndgameTable& table) const;
    bool is_cached(Slice& slice);
    void add_price(Slice& slice, std::uint64_t limit, std::uint64_t& total);
    bool load(Slice& slice);
    void build(Slice& slice);
    void keep(Slice& slice, EndgameTable table);
    bool save(Slice& slice);
    void save_if_due();
    void make_room(double needed);

    std::unique_ptr<EndingRules> rules_;
    EndgameResources& resources_;
    std::function<std::size_t()> foreign_bytes_;
    std::unique_ptr<CompactGame> game_;
    SymmetryFinder symmetries_;
    std::unordered_map<CompactPosition, Slice, CompactPosition::Hash> slices_;
    std::vector<Slice*> large_slices_;  ///< Those in memory that are worth a file.
    std::size_t table_bytes_ = 0;       ///< With the work of unfinished builds.
    std::uint64_t clock_ = 0;
    Clock::time_point last_save_ = Clock::now();
};

}  // namespace dawson
