#pragma once

#include <memory>
#include <optional>
#include <unordered_map>
#include <vector>

#include "core/key_hash.hpp"
#include "search/checks/mate_oracle.hpp"
#include "solution/tree.hpp"

namespace dawson {

/// Reads the play of a mate by checks from a `MateOracle`. It walks the general game, and each
/// question is about the position that the game is in. Lengths are the turns that the attacker has
/// still to play. Everything may throw `Stopped`.
class MatingPlay {
public:
    /// Whether the play must be the best, or may be whatever the search has proved.
    enum class Quality : std::uint8_t { best, any };

    struct Line {
        std::vector<Turn> turns;
        std::vector<Man> spare_men;  ///< What the attacker has in hand at the end.
    };
    struct Attack {
        Turn turn;
        int length = 0;            ///< Its own turn included.
        bool is_repeated = false;  ///< Whether the play after it has been shown before.
    };

    /// It keeps both references.
    MatingPlay(GeneralGame& game, NodeCounter& counter, const MateOracle::Task& task,
               Quality quality = Quality::best);

    /// The attacker's checks, unless the task has quiet moves, or all the defender's turns.
    std::vector<Turn> turns();
    bool after(const Turn& turn, FunctionRef<bool()> visit);
    /// The turn that led here.
    SolutionNode last_turn(TurnRole role, int ply);

    /// The length of the mate, if it is at most `turns`.
    std::optional<int> length(int turns);
    /// Whether the attack mates within so many turns, its own included.
    bool mates(const Turn& attack, int turns);
    /// The attacks that mate at the position's length. Of any play, there is only one.
    std::vector<Attack> attacks(int length, bool wants_all);
    /// The defences that last beyond so many turns, until there are more than `most`.
    std::vector<Turn> refutations(int turns, std::size_t most);
    /// The attacker's length after a defence, or nothing if that is a futile interposition.
    /// `length` is the one before it.
    std::optional<int> length_after(const Turn& defence, int length);

    /// The attacker mates as soon as it can, and the defender lasts as long as it can. Of equally
    /// long defences it takes one that leaves the attacker the fewest men in hand.
    Line main_line(int length);

    /// Makes `mates_apart` avoid the positions of the line, which starts here.
    void set_apart_from(const Line& line);
    /// Whether the attack mates at any length, and need not come to that line for it.
    bool mates_apart(const Turn& attack);

private:
    Line attack_line(int length, Square to_take);
    Line defence_line(int length);
    bool refutes(const Turn& defence, int turns);
    bool is_futile(const Turn& defence, int length);
    std::optional<Attack> known_attack(int length);
    Attack next_attack(int length);
    Line line_after(const Turn& turn, FunctionRef<Line()> rest);

    GeneralGame& game_;
    NodeCounter& counter_;
    MateOracle::Task task_;
    Quality quality_;
    std::unique_ptr<MateOracle> oracle_;
    std::unique_ptr<MateOracle> apart_;
    std::unordered_map<Key, Line, KeyHash> defence_lines_;
};

}  // namespace dawson
