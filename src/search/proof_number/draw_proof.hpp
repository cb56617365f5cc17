#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>
#include <unordered_map>
#include <vector>

#include "core/key_hash.hpp"
#include "core/node_counter.hpp"
#include "rules/general_game.hpp"
#include "search/proof_number/compact_turn.hpp"

namespace dawson {

/// Proves that a side cannot win a game at any length, which no search by length can.
///
/// It gathers positions in which it follows every turn of the attacker but only one of the
/// defender, and takes another when that one turns out to lose. Once nothing is left to follow, the
/// defender can stay for ever among the positions that are not known to be won.
class DrawProof {
public:
    /// The attacker is the side to move. The proof gives up rather than outgrow `most_bytes`.
    DrawProof(GeneralGame start, std::size_t most_bytes);

    /// Follows the turns of up to so many more positions. May throw `Stopped`.
    void advance(std::uint64_t positions, NodeCounter& counter);

    /// Whether advancing can tell any more.
    [[nodiscard]] bool is_open() const {
        return !queue_.empty() && entries_.size() < most_entries_;
    }
    /// Whether the position, which a first turn leads to, is proven to be no win.
    [[nodiscard]] bool is_no_win(const Key& key) const;

private:
    using Index = std::uint32_t;
    enum class Status : std::uint8_t { open, won, escaped };

    /// A position, as the turn by which it was first reached.
    struct Entry {
        Index parent = 0;
        NumberedTurn turn;
        bool attacks = false;  ///< Whether the attacker is to move.
        Status status = Status::open;
        std::vector<Index> waiting;  ///< Those that want to hear if it is won.
    };

    bool visit_position(Index index, FunctionRef<bool()> visit);
    bool any_child(Index parent, FunctionRef<bool(const Entry&)> visit);
    Index enter(Entry entry);
    Status status_here();
    void follow_attacks(Index index);
    void choose_defence(Index index);
    void mark_won(Index index);

    GeneralGame game_;
    Side attacker_;
    std::size_t most_entries_;
    std::deque<Entry> entries_;
    std::unordered_map<Key, Index, KeyHash> index_of_;
    std::deque<Index> queue_;
};

}  // namespace dawson
