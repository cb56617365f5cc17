#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>
#include <unordered_map>

#include "core/key_hash.hpp"
#include "core/node_counter.hpp"
#include "rules/general_game.hpp"
#include "search/cache/archive.hpp"
#include "search/proof_number/compact_turn.hpp"

namespace dawson {

/// Proves that a side cannot win at any length, by finding a set of positions that it cannot leave.
///
/// The search follows every turn of the attacker but only one of the defender, and chooses another
/// when that one turns out to lose. Once nothing is left to follow, the positions that are not
/// known to be won form a closed set: the defender can stay in it for ever. Before that, only a
/// position in which the game has ended, or the defender can end it, counts as no win.
class DrawProof {
public:
    /// The attacker is the side to move. The search gives up when it has filled `most_bytes`.
    DrawProof(GeneralGame start, std::size_t most_bytes);

    /// Follows the turns of up to so many more positions. May throw `Stopped`.
    void advance(std::uint64_t positions, NodeCounter& counter);

    /// Whether the position, which a first turn leads to, is proven to be no win.
    [[nodiscard]] bool is_no_win(const Key& key) const;

    /// Whether `advance` can do no more.
    [[nodiscard]] bool is_over() const { return queue_.empty() || bytes() >= most_bytes_; }
    [[nodiscard]] std::size_t bytes() const;
    /// Saves or restores the search, between two calls of `advance`.
    void archive(Archive& archive);

private:
    using Index = std::uint32_t;
    enum class Status : std::uint8_t { open, won, escaped };

    /// A position, as the turn by which it was first reached.
    struct Entry {
        Index parent = 0;
        CompactTurn turn;
        bool attacks = false;  ///< Whether the attacker is to move.
        Status status = Status::open;
        Index first_link = 0;  ///< The list of the predecessors that depend on it; 0 if empty.
    };

    struct Link {
        Index predecessor = 0;
        Index next = 0;
    };

    bool visit_position(Index index, FunctionRef<bool()> visit);
    bool any_child(Index parent, FunctionRef<bool(const Entry&)> visit);
    void add_successor(const Entry& entry);
    Status status_here();
    void follow_attacks(Index index);
    void choose_defence(Index index);
    void mark_won(Index index);

    GeneralGame game_;
    Side attacker_;
    std::size_t most_bytes_;
    std::deque<Entry> entries_;
    std::deque<Link> links_{1};
    std::unordered_map<Key, Index, KeyHash> index_of_;
    std::deque<Index> queue_;
};

}  // namespace dawson
