#include "search/endgame/tables/table_set.hpp"

#include <algorithm>
#include <utility>

#include "search/endgame/tables/conversions.hpp"

namespace dawson {
namespace {

/// A smaller table is built faster than a file is found.
constexpr std::size_t least_file_bytes = std::size_t{1} << 16;
/// A table of this size is cached at once, and a smaller one only in the course of long work.
constexpr std::size_t large_table_bytes = std::size_t{1} << 22;
constexpr std::chrono::seconds time_between_saves{20};

constexpr std::size_t bytes_per_slice = 256;

// What the work costs, against a node of the search.
constexpr double built_positions_per_node = 4;
constexpr double loaded_positions_per_node = 32;
constexpr std::uint64_t nodes_per_slice = 300;

/// Adds to a count of bytes for as long as it lives.
class ScopedBytes {
public:
    ScopedBytes(std::size_t& total, std::size_t bytes) : total_(total), bytes_(bytes) {
        total_ += bytes_;
    }
    ScopedBytes(const ScopedBytes&) = delete;
    ScopedBytes& operator=(const ScopedBytes&) = delete;
    ~ScopedBytes() { total_ -= bytes_; }

private:
    std::size_t& total_;
    std::size_t bytes_;
};

}  // namespace

TableSet::TableSet(std::unique_ptr<EndingRules> rules, EndgameResources& resources,
                   std::function<std::size_t()> foreign_bytes)
    : rules_(std::move(rules)),
      resources_(resources),
      foreign_bytes_(std::move(foreign_bytes)),
      game_(CompactGame::make(*rules_, resources.bytes)),
      symmetries_(*rules_) {}

std::size_t TableSet::bytes() const {
    return game_->bytes() + table_bytes_ + slices_.size() * bytes_per_slice;
}

TableSet::Slice& TableSet::slice_of(const CompactPosition& position) {
    const CompactPosition men = rules_->slice_of(position);
    if (const auto found = slices_.find(men); found != slices_.end()) return found->second;
    make_room(bytes_per_slice);
    return slices_.emplace(men, Slice{.men = men}).first->second;
}

TableLength TableSet::length(const CompactPosition& position) {
    if (position.en_passant() != 0) return length_by_moves(position);
    Slice& slice = slice_of(position);
    require(slice);
    return slice.table->at(position);
}

TableLength TableSet::length_by_moves(const CompactPosition& position) {
    if (!game_->is_legal(position)) return illegal_in_table;
    std::vector<Successor> successors;
    const PlayStatus status = game_->expand(position, successors);
    if (status != PlayStatus::open) return status == PlayStatus::won ? 0 : never_in_table;
    resources_.counter->count(successors.size());
    const bool attacks = position.attacker_moves();
    int best = attacks ? never_in_table : 0;
    for (const Successor& next : successors) {
        const int after = length(next.position);
        best = attacks ? std::min(best, after + 1) : std::max(best, after);
    }
    return static_cast<TableLength>(best);
}

EndgameTable TableSet::empty_table(const Slice& slice) {
    return {*rules_, slice.men, symmetries_.of(slice.men)};
}

double TableSet::bytes_to_build(const EndgameTable& table) const {
    const double rows = table.position_count() / 2 / static_cast<double>(table.squares);
    if (rows > std::numeric_limits<std::uint32_t>::max())
        return std::numeric_limits<double>::infinity();
    return table.position_count() + rows * static_cast<double>(game_->work_bytes_per_row());
}

bool TableSet::is_cached(Slice& slice) {
    if (!slice.is_cached) {
        slice.is_cached = empty_table(slice).position_count() >= least_file_bytes &&
                          resources_.cache.has(rules_->key_of_slice(slice.men));
    }
    return *slice.is_cached;
}

std::uint64_t TableSet::price(Slice& slice, std::uint64_t limit) {
    ++clock_;
    std::uint64_t total = 0;
    add_price(slice, limit, total);
    return total;
}

void TableSet::add_price(Slice& slice, std::uint64_t limit, std::uint64_t& total) {
    if (slice.table || std::exchange(slice.last_pricing, clock_) == clock_) return;
    const EndgameTable table = empty_table(slice);
    // A table that could not be built here is not read either, so the cache decides nothing.
    if (bytes_to_build(table) + static_cast<double>(foreign_bytes_() + game_->bytes()) >
        static_cast<double>(resources_.bytes)) {
        total = unaffordable;
        return;
    }
    const bool is_read = is_cached(slice);
    total += nodes_per_slice + static_cast<std::uint64_t>(table.position_count() /
                                                          (is_read ? loaded_positions_per_node
                                                                   : built_positions_per_node));
    if (is_read || total > limit) return;
    resources_.counter->count(nodes_per_slice / 4);
    for (const Conversion& move : conversions_of(*rules_, slice.men)) {
        add_price(slice_of(move.slice), limit, total);
        if (total > limit) return;
    }
}

void TableSet::require(Slice& slice) {
    if (!slice.table && !load(slice)) build(slice);
    slice.last_use = ++clock_;
}

bool TableSet::load(Slice& slice) {
    if (!is_cached(slice)) return false;
    EndgameTable table = empty_table(slice);
    make_room(table.position_count());
    table.allocate();
    slice.is_cached =
        resources_.cache.load(rules_->key_of_slice(slice.men), *resources_.counter,
                              [&](Archive& archive) { archive.values(table.lengths); });
    if (*slice.is_cached) keep(slice, std::move(table));
    return *slice.is_cached;
}

void TableSet::build(Slice& slice) {
    EndgameTable table = empty_table(slice);
    const double needed = bytes_to_build(table);
    if (needed > static_cast<double>(resources_.bytes)) throw EndingTooLarge();
    // These come first, so that no two builds hold their memory at once.
    for (const Conversion& move : conversions_of(*rules_, slice.men)) {
        Slice& smaller = slice_of(move.slice);
        if (!smaller.table && !is_cached(smaller)) require(smaller);
    }
    make_room(needed);
    resources_.counter->count(nodes_per_slice);
    {
        const ScopedBytes reserved(table_bytes_, static_cast<std::size_t>(needed));
        table.allocate();
        const auto table_of = [&](const CompactPosition& men) {
            Slice& smaller = slice_of(men);
            require(smaller);
            return smaller.table;
        };
        const auto length_of = [&](const CompactPosition& position) { return length(position); };
        if (table.pieces > 0) {
            game_->build(slice.men, table, {table_of, length_of}, resources_);
            if (resources_.progress) resources_.progress(0, 0);
        } else {
            CompactPosition position = slice.men;
            table.lengths[0] = length_by_moves(position);
            position.pass_turn();
            table.lengths[1] = length_by_moves(position);
        }
    }
    keep(slice, std::move(table));
    if (slice.table->lengths.size() >= large_table_bytes) save(slice);
    save_if_due();
}

void TableSet::keep(Slice& slice, EndgameTable table) {
    table_bytes_ += table.lengths.size();
    if (table.lengths.size() >= least_file_bytes) large_slices_.push_back(&slice);
    slice.table = std::make_shared<EndgameTable>(std::move(table));
}

/// Returns whether the table is in the cache.
bool TableSet::save(Slice& slice) {
    if (slice.is_cached.value_or(false)) return true;
    // An archive that writes changes nothing.
    auto& lengths = const_cast<std::vector<TableLength>&>(slice.table->lengths);
    slice.is_cached = resources_.cache.save(rules_->key_of_slice(slice.men), *resources_.counter,
                                            [&](Archive& archive) { archive.values(lengths); });
    return *slice.is_cached;
}

/// Many small tables can add up to long work, which a kill should not cost.
void TableSet::save_if_due() {
    if (Clock::now() - last_save_ < time_between_saves) return;
    for (Slice* slice : large_slices_) save(*slice);
    last_save_ = Clock::now();
}

void TableSet::make_room(double needed) {
    const auto fits = [&] {
        return static_cast<double>(bytes() + foreign_bytes_()) + needed <=
               static_cast<double>(resources_.bytes);
    };
    if (fits()) return;
    std::ranges::sort(large_slices_, {}, &Slice::last_use);
    for (std::size_t index = 0; !fits();) {
        if (index == large_slices_.size()) throw EndingTooLarge();
        Slice& oldest = *large_slices_[index];
        if (oldest.table.use_count() > 1 || !save(oldest)) {
            ++index;
            continue;
        }
        table_bytes_ -= oldest.table->lengths.size();
        oldest.table.reset();
        oldest.search_nodes = oldest.next_review = 0;
        large_slices_.erase(large_slices_.begin() + static_cast<std::ptrdiff_t>(index));
    }
}

}  // namespace dawson
