#pragma once

#include <cstdint>
#include <memory>

#include "core/node_counter.hpp"
#include "problem/goal.hpp"
#include "search/transposition_table.hpp"

namespace dawson {

class BitboardGame;
class GeneralGame;

/// Direct, self or reflex play without special options: the sides alternate, and a short solution
/// counts. A defender that has no turn has escaped, unless the attacker has already won.
struct AndOrSpec {
    enum class Form : std::uint8_t {
        direct,       ///< The attacker's turn reaches the goal.
        self,         ///< A defence that reaches the goal loses.
        semi_reflex,  ///< A defender that can reach the goal has lost.
        /// As `semi_reflex`, and a defence refutes if the attacker can then reach the goal.
        reflex,
        win,  ///< `result()` favours the attacker after its turn or the reply. No goal.
    };
    Form form = Form::direct;
    Goal goal;

    bool operator==(const AndOrSpec&) const = default;
};

/// AND/OR search: an attack wins if all defences lose, and a defence loses if some attack wins.
///
/// It deepens iteratively at every node, keeps proven lengths in the transposition table, and tries
/// killer moves first. Ordering changes no answer, and a move is skipped only where a filter proves
/// that it fails. A refutation often holds for more turns than were asked, or for ever, as when the
/// attacker has lost its last man. Where that is so for all attacks, the table gets the greater
/// length.
///
/// Questions are about the game's present position, which is left as it was, and may throw
/// `Stopped`. An instance belongs to one thread.
class AndOrSearch {
public:
    AndOrSearch() = default;
    AndOrSearch(const AndOrSearch&) = delete;
    AndOrSearch& operator=(const AndOrSearch&) = delete;
    virtual ~AndOrSearch() = default;

    /// Whether the side to move wins within `turns` turns of its own; false for 0.
    virtual bool attacker_wins(const AndOrSpec& and_or, int turns) = 0;

    /// Whether the side to move has a turn and loses by each, when the attacker has `turns` left.
    /// In reflex play it is enough that it can reach the goal. The turn that led here is not
    /// judged: in direct play the caller asks `reached`, and in a game `result`, first.
    virtual bool defender_loses(const AndOrSpec& and_or, int turns) = 0;
};

/// The search keeps the three references. A bitboard game must cover the goals that are asked.
std::unique_ptr<AndOrSearch> make_and_or_search(BitboardGame& game, TranspositionTable& table,
                                                NodeCounter& counter);
std::unique_ptr<AndOrSearch> make_and_or_search(GeneralGame& game, TranspositionTable& table,
                                                NodeCounter& counter);

}  // namespace dawson
