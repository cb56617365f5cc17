#include "search/proof_number/win_proof.hpp"

#include <algorithm>
#include <span>
#include <utility>

namespace dawson {
namespace {

constexpr std::uint32_t impossible = 1U << 30;
/// In half-moves. It ends the lines that go round in circles.
constexpr int longest_proof = 200;

}  // namespace

WinProof::WinProof(GeneralGame start, std::size_t most_bytes)
    : game_(std::move(start)),
      attacker_(game_.turn()),
      // A vector may hold twice what it needs.
      most_entries_(std::min<std::size_t>(most_bytes / sizeof(Entry) / 2, impossible)) {
    estimate(entries_.emplace_back(), 0);
}

void WinProof::advance(std::uint64_t positions, NodeCounter& counter) {
    const std::size_t end = std::min<std::uint64_t>(entries_.size() + positions, most_entries_);
    while (entries_.size() < end && entries_.front().proof != 0 && entries_.front().disproof != 0) {
        counter.count(32);
        extend(0, 0);
    }
}

void WinProof::extend(Index index, int depth) {
    const bool attacks = game_.turn() == attacker_;
    if (entries_[index].children == 0) {
        add_children(index, depth);
    } else {
        const auto first = entries_.begin() + entries_[index].first_child;
        const auto easiest = std::ranges::min_element(first, first + entries_[index].children, {},
                                                      attacks ? &Entry::proof : &Entry::disproof);
        const auto child = static_cast<Index>(easiest - entries_.begin());
        const NumberedTurn turn = easiest->turn;
        turn.replay(game_, [&] {
            extend(child, depth + 1);
            return true;
        });
    }
    sum_up(index, attacks);
}

void WinProof::add_children(Index index, int depth) {
    const auto first = static_cast<Index>(entries_.size());
    any_numbered_turn(game_, [&](const NumberedTurn& turn) {
        estimate(entries_.emplace_back(Entry{turn}), depth + 1);
        return false;
    });
    entries_[index].first_child = first;
    entries_[index].children = static_cast<Index>(entries_.size()) - first;
}

void WinProof::estimate(Entry& entry, int depth) {
    const GameResult result = game_.result();
    if (result == GameResult::open && depth < longest_proof) {
        const auto moves = static_cast<std::uint32_t>(game_.candidates().size());
        (game_.turn() == attacker_ ? entry.disproof : entry.proof) = std::max(moves, 1U);
        return;
    }
    const bool is_won = result == win_for(attacker_);
    entry.proof = is_won ? 0 : impossible;
    entry.disproof = is_won ? impossible : 0;
}

void WinProof::sum_up(Index index, bool attacks) {
    Entry& entry = entries_[index];
    const auto chosen = attacks && entry.children > 0 ? &Entry::proof : &Entry::disproof;
    const auto needed = chosen == &Entry::proof ? &Entry::disproof : &Entry::proof;
    entry.*chosen = entry.children > 0 ? impossible : 0;
    entry.*needed = entry.children > 0 ? 0 : impossible;
    for (const Entry& child : std::span(entries_).subspan(entry.first_child, entry.children)) {
        entry.*chosen = std::min(entry.*chosen, child.*chosen);
        entry.*needed = std::min(entry.*needed + child.*needed, impossible);
    }
}

}  // namespace dawson
