#include "search/proof_number/draw_proof.hpp"

#include <algorithm>
#include <limits>
#include <utility>

namespace dawson {

DrawProof::DrawProof(GeneralGame start, std::size_t most_bytes)
    : game_(std::move(start)), attacker_(game_.turn()) {
    constexpr std::size_t bytes_an_entry = 256;  // With its place in the map, and its waiting list.
    most_entries_ =
        std::min<std::size_t>(most_bytes / bytes_an_entry, std::numeric_limits<Index>::max() / 2);
    // The start stays out of the map: a repetition of it is a position like any other.
    entries_.emplace_back().attacks = true;
    queue_.push_back(0);
}

void DrawProof::advance(std::uint64_t positions, NodeCounter& counter) {
    for (; positions > 0 && is_open(); --positions) {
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

bool DrawProof::visit_position(Index index, FunctionRef<bool()> visit) {
    if (index == 0) return visit();
    const Entry& entry = entries_[index];
    return visit_position(entry.parent, [&] { return entry.turn.replay(game_, visit); });
}

/// Plays each turn, and shows the entry that its position would get.
bool DrawProof::any_child(Index parent, FunctionRef<bool(const Entry&)> visit) {
    return any_numbered_turn(game_, [&](const NumberedTurn& turn) {
        return visit({parent, turn, game_.turn() == attacker_, status_here(), {}});
    });
}

DrawProof::Status DrawProof::status_here() {
    const auto found = index_of_.find(game_.key());
    if (found != index_of_.end()) return entries_[found->second].status;
    const GameResult result = game_.result();
    if (result == GameResult::open) return Status::open;
    return result == win_for(attacker_) ? Status::won : Status::escaped;
}

/// The game must stand in the entry's position.
DrawProof::Index DrawProof::enter(Entry entry) {
    const auto [place, is_new] = index_of_.try_emplace(game_.key(), entries_.size());
    if (is_new && entry.status == Status::open) queue_.push_back(place->second);
    if (is_new) entries_.push_back(std::move(entry));
    return place->second;
}

void DrawProof::follow_attacks(Index index) {
    const auto wins = [](const Entry& child) { return child.status == Status::won; };
    if (index != 0 && any_child(index, wins)) return mark_won(index);
    any_child(index, [&](const Entry& child) {
        entries_[enter(child)].waiting.push_back(index);
        return false;
    });
}

/// A capture makes the rest smaller, and a position that is already gathered adds nothing to it.
void DrawProof::choose_defence(Index index) {
    int best = -1;
    Entry chosen;
    const bool escapes = any_child(index, [&](const Entry& child) {
        const int merit =
            (child.turn.move.captures() ? 2 : 0) + (index_of_.contains(game_.key()) ? 1 : 0);
        if (child.status == Status::open && merit > best) {
            best = merit;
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
            entries_[enter(chosen)].waiting.push_back(index);
            return true;
        });
    }
}

void DrawProof::mark_won(Index index) {
    const auto tell_those_waiting = [&](Index won, const auto& tell) {
        entries_[won].status = Status::won;
        for (const Index waiting : std::exchange(entries_[won].waiting, {})) tell(waiting);
    };
    // A defender must choose again; an attacker has won too, and only defenders wait for it.
    const auto choose_again = [&](Index defender) { queue_.push_back(defender); };
    if (entries_[index].attacks) return tell_those_waiting(index, choose_again);
    tell_those_waiting(index, [&](Index attacker) { tell_those_waiting(attacker, choose_again); });
}

}  // namespace dawson
