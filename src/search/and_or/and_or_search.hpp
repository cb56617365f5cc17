#pragma once

#include <cstdint>
#include <memory>

#include "core/node_counter.hpp"
#include "problem/goal.hpp"
#include "search/transposition_table.hpp"

namespace dawson {

class BitboardGame;
class GeneralGame;

/// Plain battle play: the sides take turns, and a short solution counts. A defender that has no
/// turn has escaped, unless the attacker has already won.
struct AndOrSpec {
    enum class Form : std::uint8_t {
        direct,       ///< The attacker's turn reaches the goal.
        self,         ///< A defence that reaches the goal loses.
        semi_reflex,  ///< A defender that can reach the goal has lost.
        reflex,       ///< So, and a defence after which the attacker can reach the goal refutes.
        win,          ///< `result()` favours the attacker after its turn or the reply. No goal.
    };
    Form form = Form::direct;
    Goal goal;

    bool operator==(const AndOrSpec&) const = default;
};

/// Answers questions of battle play about a game's present position, which it leaves as it was.
/// One belongs to one thread, and learns which moves to try first. Both questions may throw
/// `Stopped`. Its table keys include the battle, so they clash with nobody else's.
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

/// The kernel keeps the three references. A bitboard game must cover the goals that are asked.
std::unique_ptr<AndOrSearch> make_and_or_search(BitboardGame& game, TranspositionTable& table,
                                                NodeCounter& counter);
std::unique_ptr<AndOrSearch> make_and_or_search(GeneralGame& game, TranspositionTable& table,
                                                NodeCounter& counter);

}  // namespace dawson
