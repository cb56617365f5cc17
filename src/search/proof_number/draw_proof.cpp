#include "search/proof_number/draw_proof.hpp"

#include <algorithm>
#include <limits>
#include <utility>
#include <vector>

namespace dawson {

DrawProof::DrawProof(GeneralGame start, std::size_t most_bytes)
    : game_(std::move(start)),
      attacker_(game_.turn()),
      most_bytes_(
          std::min<std::uint64_t>(most_bytes, std::numeric_limits<Index>::max() * sizeof(Link))) {
    // The start stays out of the map: a repetition of it is a position like any other.
    entries_.emplace_back().attacks = true;
    queue_.push_back(0);
}

void DrawProof::advance(std::uint64_t positions, NodeCounter& counter) {
    for (; positions > 0 && !is_over(); --positions) {
        counter.count(32);
        const Index index = queue_.front();
        queue_.pop_front();
        visit_position(index, [&] {
            entries_[index].attacks ? follow_attacks(index) : choose_defence(index);
            return true;
        });
    }
}

bool DrawProof::is_no_win(const Key& key) const {
    const auto found = index_of_.find(key);
    if (found == index_of_.end()) return false;
    const Status status = entries_[found->second].status;
    return status == Status::escaped || (status == Status::open && queue_.empty());
}

std::size_t DrawProof::bytes() const {
    constexpr std::size_t bytes_in_map = 64;
    return entries_.size() * (sizeof(Entry) + bytes_in_map) + links_.size() * sizeof(Link);
}

void DrawProof::archive(Archive& archive) {
    archive.values(entries_);
    archive.values(links_);
    archive.values(queue_);
    // Each entry but the start has its key in the map.
    std::vector<Key> keys(entries_.size());
    for (const auto& [key, index] : index_of_) keys[index] = key;
    archive.values(keys);
    for (Index index = 1; archive.is_reading() && index < keys.size(); ++index)
        index_of_.emplace(keys[index], index);
}

/// Calls `visit` in the entry's position, which it reaches by replaying the turns from the start.
bool DrawProof::visit_position(Index index, FunctionRef<bool()> visit) {
    if (index == 0) return visit();
    const Entry& entry = entries_[index];
    return visit_position(entry.parent, [&] { return entry.turn.replay(game_, visit); });
}

/// Plays each turn, and calls `visit` with the entry that its position would get.
bool DrawProof::any_child(Index parent, FunctionRef<bool(const Entry&)> visit) {
    return any_compact_turn(game_, [&](const CompactTurn& turn) {
        return visit({parent, turn, game_.turn() == attacker_, status_here()});
    });
}

DrawProof::Status DrawProof::status_here() {
    const auto found = index_of_.find(game_.key());
    if (found != index_of_.end()) return entries_[found->second].status;
    const GameResult result = game_.result();
    if (result == GameResult::open) return Status::open;
    return result == win_for(attacker_) ? Status::won : Status::escaped;
}

/// Adds the game's position, if it is new, and notes that the entry's parent depends on it.
void DrawProof::add_successor(const Entry& entry) {
    const auto [found, is_new] = index_of_.try_emplace(game_.key(), entries_.size());
    if (is_new && entry.status == Status::open) queue_.push_back(found->second);
    if (is_new) entries_.push_back(entry);
    Index& first_link = entries_[found->second].first_link;
    links_.push_back({entry.parent, first_link});
    first_link = static_cast<Index>(links_.size() - 1);
}

void DrawProof::follow_attacks(Index index) {
    const auto wins = [](const Entry& child) { return child.status == Status::won; };
    if (index != 0 && any_child(index, wins)) return mark_won(index);
    const bool is_unfinished = any_child(index, [&](const Entry& child) {
        add_successor(child);
        return bytes() >= most_bytes_;
    });
    // An empty queue would declare the set closed.
    if (is_unfinished) queue_.push_back(index);
}

/// To keep the set small, it prefers a capture, and then a position that is already in the set.
void DrawProof::choose_defence(Index index) {
    int best = -1;
    Entry chosen;
    const bool escapes = any_child(index, [&](const Entry& child) {
        const int score =
            (child.turn.move.captures() ? 2 : 0) + (index_of_.contains(game_.key()) ? 1 : 0);
        if (child.status == Status::open && score > best) {
            best = score;
            chosen = child;
        }
        return child.status == Status::escaped;
    });
    if (escapes) {
        entries_[index].status = Status::escaped;
    } else if (best < 0) {
        mark_won(index);
    } else {
        chosen.turn.replay(game_, [&] {
            add_successor(chosen);
            return true;
        });
    }
}

/// An attacker that can move here has won too, and a defender that chose to must choose again.
void DrawProof::mark_won(Index index) {
    entries_[index].status = Status::won;
    for (Index link = std::exchange(entries_[index].first_link, 0); link != 0;
         link = links_[link].next) {
        const Index predecessor = links_[link].predecessor;
        if (entries_[predecessor].attacks) {
            mark_won(predecessor);
        } else {
            queue_.push_back(predecessor);
        }
    }
}

}  // namespace dawson
