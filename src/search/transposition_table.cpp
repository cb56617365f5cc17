#include "search/transposition_table.hpp"

#include <algorithm>
#include <new>

#include "platform/virtual_memory.hpp"

namespace dawson {
namespace {

constexpr int cost_shift = 32;
constexpr int age_shift = 37;
constexpr std::uint64_t cost_levels = 32;
constexpr std::uint64_t ages = 8;
/// Only one new entry in so many is counted, so that threads seldom write to the same counter.
constexpr std::uint64_t sample_rate = 32;
constexpr std::size_t huge_page = std::size_t{2} << 20;
/// A huge page costs as much as some fifty small ones, so only this much of the table lies before
/// the first.
constexpr std::size_t small_part = std::size_t{128} << 10;

}  // namespace

TranspositionTable::TranspositionTable(std::size_t ceiling_bytes) {
    most_buckets_ =
        std::bit_floor(std::max<std::uint64_t>(ceiling_bytes / sizeof(Bucket), first_buckets));
    // If the address space is limited, a lower ceiling is better than failing.
    for (;; most_buckets_ /= 2) {
        if (most_buckets_ < first_buckets) throw std::bad_alloc();
        memory_bytes_ = most_buckets_ * sizeof(Bucket) + huge_page;
        memory_ = reserve_memory(memory_bytes_);
        if (memory_ != nullptr) break;
    }
    const std::size_t padding =
        -(reinterpret_cast<std::uintptr_t>(memory_) + small_part) % huge_page;
    buckets_ = reinterpret_cast<Bucket*>(static_cast<char*>(memory_) + padding);
    if (!commit_memory(buckets_, first_buckets * sizeof(Bucket))) {
        release_memory(memory_, memory_bytes_);
        throw std::bad_alloc();
    }
    mask_ = first_buckets - 1;
    renew();
}

TranspositionTable::~TranspositionTable() { release_memory(memory_, memory_bytes_); }

void TranspositionTable::renew() {
    salt_ = key_of(0, ++renewals_);
    sampled_entries_ = 0;
    attachment_.reset();
}

void TranspositionTable::attach(std::shared_ptr<const Attachment> attachment) {
    const std::lock_guard lock(attachment_mutex_);
    attachment_.swap(attachment);
}

std::shared_ptr<const TranspositionTable::Attachment> TranspositionTable::attachment() const {
    const std::lock_guard lock(attachment_mutex_);
    return attachment_;
}

/// 0 for an empty entry, or one from before the last `renew`.
unsigned TranspositionTable::keep_priority(std::uint64_t head) const {
    if ((head >> age_shift) % ages != renewals_ % ages) return 0;
    return (head >> cost_shift) % cost_levels;
}

void TranspositionTable::store(const Key& key, std::uint32_t data, std::uint64_t cost) {
    const Key salted = key ^ salt_;
    std::uint64_t level = std::min<std::uint64_t>(std::bit_width(cost | 1), cost_levels - 1);
    Bucket& bucket = bucket_of(salted);
    Entry* chosen = bucket.data();
    unsigned least = cost_levels;
    for (Entry& entry : bucket) {
        const std::uint64_t head = entry.head.load(std::memory_order_relaxed);
        const unsigned priority = keep_priority(head);
        if (matches(entry, head, salted)) {
            chosen = &entry;
            least = cost_levels;
            level = std::max<std::uint64_t>(level, priority);
            break;
        }
        chosen = priority < least ? &entry : chosen;
        least = std::min(least, priority);
    }
    const std::uint64_t head = salted.low >> check_shift << check_shift |
                               renewals_ % ages << age_shift | level << cost_shift | data;
    chosen->head.store(head, std::memory_order_relaxed);
    chosen->checksum.store(head ^ salted.high, std::memory_order_relaxed);
    if (least != cost_levels && (salted.low >> check_shift) % sample_rate == 0) note_new_entry();
}

void TranspositionTable::note_new_entry() {
    const std::uint64_t count = mask_.load(std::memory_order_relaxed) + 1;
    if (count == most_buckets_) return;
    const std::uint64_t entries =
        (sampled_entries_.fetch_add(1, std::memory_order_relaxed) + 1) * sample_rate;
    if (entries < 2 * count || growing_.exchange(true, std::memory_order_acquire)) return;
    if (mask_.load(std::memory_order_relaxed) + 1 == count) {
        // Without the memory, `growing_` stays raised, and the table keeps its size for good.
        if (!commit_memory(buckets_ + count, count * sizeof(Bucket))) return;
        split_buckets(count);
    }
    growing_.store(false, std::memory_order_release);
}

// Other threads go on meanwhile. They may miss an entry that has moved, or lose one that they
// store, and neither can make an answer wrong.
void TranspositionTable::split_buckets(std::uint64_t count) {
    if (count * sizeof(Bucket) == small_part)
        prefer_huge_pages(buckets_ + count, ceiling() - small_part);
    for (std::uint64_t index = 0; index < count; ++index) {
        Entry* moved = buckets_[index + count].data();
        for (Entry& entry : buckets_[index]) {
            const std::uint64_t head = entry.head.load(std::memory_order_relaxed);
            const std::uint64_t checksum = entry.checksum.load(std::memory_order_relaxed);
            if (((head ^ checksum) << first_index_bits & count) == 0) continue;
            moved->head.store(head, std::memory_order_relaxed);
            moved->checksum.store(checksum, std::memory_order_relaxed);
            ++moved;
            entry.head.store(0, std::memory_order_relaxed);
            entry.checksum.store(0, std::memory_order_relaxed);
        }
    }
    mask_.store(2 * count - 1, std::memory_order_relaxed);
}

}  // namespace dawson
