#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>
#include <functional>
#include <limits>
#include <memory>
#include <optional>
#include <vector>

#include "rules/general_game.hpp"
#include "search/endgame/tables/endgame_resources.hpp"
#include "search/endgame/tables/objective.hpp"

namespace dawson {

/// Retrograde analysis for any rules, where no table can be indexed. It plays out all positions
/// that can arise, with the general game and all the state that its rules keep, and notes the turns
/// between them. Then it follows those turns backwards from the ends of play, the shortest wins
/// first. A position that this never reaches is never won. The results stay for later questions.
class PositionGraph {
public:
    static constexpr int never = std::numeric_limits<int>::max();

    struct Helpers {
        /// The length of a position that need not be played out. It may be empty.
        std::function<std::optional<int>(const Position&, Side attacker)> known_length;
        /// A key that equivalent positions share. If it is empty, each has its own.
        std::function<Key(const Position&)> shared_key;
        /// The memory that the graph may take now.
        std::function<std::size_t()> most_bytes;
    };

    /// The resources must outlive the graph. `name` must cover the rules and the objective.
    PositionGraph(const std::shared_ptr<const Rules>& rules, Objective objective, const Key& name,
                  Helpers helpers, EndgameResources& resources);

    /// The turns that the attacker still needs. If it throws `Stopped` or `EndingTooLarge`, the
    /// graph forgets everything.
    int length(const Position& position, Side attacker);
    [[nodiscard]] bool contains(const Position& position, Side attacker) const;
    [[nodiscard]] std::size_t bytes() const;

private:
    using Index = std::uint32_t;
    using Length = std::uint16_t;
    static constexpr Index no_index = std::numeric_limits<Index>::max();
    static constexpr Length never_won = std::numeric_limits<Length>::max();

    /// A position whose length is not final yet.
    struct OpenNode {
        Index first_link = no_index;  ///< The list of the turns that lead to it.
        Index open_turns = 0;         ///< Of its own, those that lead to open nodes.
        bool attacks = false;
    };
    struct Link {
        Index source = 0;
        Index next = 0;
    };

    struct State {
        std::deque<Key> keys;
        /// Of an open node, the best that its side gets by the turns whose lengths are final.
        std::deque<Length> lengths;
        std::vector<Index> slots = std::vector<Index>(16, no_index);  ///< A hash table of `keys`.
        Index first_open = 0;
        Index next_waiting = 0;
        std::deque<OpenNode> open;
        std::deque<Link> links;
        std::deque<std::uint64_t> waiting;  ///< The positions from `next_waiting` on, encoded.
    };

    [[nodiscard]] Key key_for(const Position& position, Side attacker) const;
    [[nodiscard]] std::size_t slot_of(const Key& key) const;
    Index index_of(const Position& position, Side attacker);
    void encode(const Position& position);
    void decode_next();
    void play_out(const Key& start, Side attacker);
    void expand(Index index, Side attacker);
    std::optional<Length> length_at_end(Side attacker);
    void work_backwards();
    void archive(Archive& archive);

    GeneralGame game_;  ///< With an empty board, between two positions.
    Objective objective_;
    Key name_;
    Helpers helpers_;
    EndgameResources& resources_;
    std::uint32_t registers_;
    State state_;
};

}  // namespace dawson
