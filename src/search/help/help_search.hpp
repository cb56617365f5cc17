#pragma once

#include <cstdint>
#include <memory>

#include "core/node_counter.hpp"
#include "problem/goal.hpp"
#include "search/transposition_table.hpp"

namespace dawson {

class BitboardGame;
class GeneralGame;

/// Plain help or series play: nobody resists, and a line may pass the goal before its end.
struct HelpSpec {
    /// What must hold after the last turn of the line.
    enum class End : std::uint8_t {
        goal,    ///< That turn reaches the goal: `h#n`, `ser-#n`, `dia n`.
        helped,  ///< The other side can reach it: `ser-h#n`.
        forced,  ///< The other side has a turn, and reaches it by each: `hs#n`, `ser-s#n`.
    };
    /// One side makes all the turns. Between two of them the other goes without its turn (see
    /// `after_skipped_turn`), and must not be in check.
    bool is_series = false;
    End end = End::goal;
    Goal goal;

    bool operator==(const HelpSpec&) const = default;
};

/// Answers questions of one `HelpSpec` about a game's present position, which it leaves as it was.
/// One belongs to one thread and to one solve. Both questions may throw `Stopped`.
class HelpSearch {
public:
    HelpSearch() = default;
    HelpSearch(const HelpSearch&) = delete;
    HelpSearch& operator=(const HelpSearch&) = delete;
    virtual ~HelpSearch() = default;

    /// Whether a line of exactly `turns` turns starts with the side to move. They are at least one,
    /// and do not count the other side's turn in a `helped` or `forced` end.
    virtual bool has_line(int turns) = 0;

    /// Says that the solver is about to list all lines of exactly `turns` turns from here, by
    /// asking `has_line` after each move of each. A kernel may find them all now, and keep what it
    /// needs to answer at once. It then returns true, and gets all those questions itself, since
    /// no other thread takes any. `longest` is the greatest length that will be listed from here.
    /// Until it returns, it may use so many threads.
    virtual bool survey(int /*turns*/, int /*longest*/, int /*threads*/) { return false; }
};

/// Null where no kernel is faster than the evaluator. The kernel keeps the three references.
std::unique_ptr<HelpSearch> make_help_search(const HelpSpec& play, BitboardGame& game,
                                             TranspositionTable& table, NodeCounter& counter);
std::unique_ptr<HelpSearch> make_help_search(const HelpSpec& play, GeneralGame& game,
                                             TranspositionTable& table, NodeCounter& counter);

}  // namespace dawson
