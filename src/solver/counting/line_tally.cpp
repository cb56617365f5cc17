#include "solver/counting/line_tally.hpp"

#include <algorithm>
#include <boost/multiprecision/cpp_int.hpp>
#include <limits>
#include <unordered_map>

#include "core/key_hash.hpp"

namespace dawson {

struct LineTally::State {
    using Count = boost::multiprecision::number<boost::multiprecision::cpp_int_backend<>,
                                                boost::multiprecision::et_off>;
    struct Entry {
        Count lines;
        std::uint64_t cost = 0;  ///< The positions that were visited to count them.
    };

    void make_room() {
        for (std::uint64_t least = 2; known.size() > most_entries / 2; least *= 2) {
            std::erase_if(known, [&](const auto& entry) { return entry.second.cost < least; });
        }
    }

    std::size_t most_entries = 0;
    Count total;
    std::uint64_t visits = 0;
    std::unordered_map<Key, Entry, KeyHash> known;
};

LineTally::LineTally(std::size_t most_bytes) : state_(std::make_unique<State>()) {
    constexpr std::size_t bytes_per_entry = 128;
    state_->most_entries = std::max<std::size_t>(most_bytes / bytes_per_entry, 1024);
}

LineTally::~LineTally() = default;

void LineTally::add(std::uint64_t lines) { state_->total += lines; }

void LineTally::add(const std::string& decimal) { state_->total += State::Count(decimal); }

std::string LineTally::digits_added_by(FunctionRef<void()> count) {
    const State::Count before = state_->total;
    count();
    return (state_->total - before).str();
}

void LineTally::add_from(const Key& key, FunctionRef<void()> count) {
    State& state = *state_;
    const std::uint64_t visits = state.visits++;
    if (const auto found = state.known.find(key); found != state.known.end()) {
        state.total += found->second.lines;
        return;
    }
    const State::Count before = state.total;
    count();
    if (state.known.size() >= state.most_entries) state.make_room();
    state.known.emplace(key, State::Entry{state.total - before, state.visits - visits});
}

std::string LineTally::digits() const { return state_->total.str(); }

std::uint64_t LineTally::saturated() const {
    constexpr std::uint64_t most = std::numeric_limits<std::uint64_t>::max();
    return state_->total > most ? most : state_->total.convert_to<std::uint64_t>();
}

}  // namespace dawson
