#pragma once

#include <optional>
#include <vector>

#include "solver/endings/endgame_use.hpp"
#include "solver/report/tree_walker.hpp"

namespace dawson {

/// Reads the play of a study from its endgame tables. All questions are about the walker's present
/// position, and may throw `Stopped` or `EndingTooLarge`. "White" is the side that has the aim.
///
/// In the main line of a win, White mates as soon as it can and Black as late. In that of a draw,
/// Black plays what leaves White the fewest saving moves without losing the game for Black, and
/// the line ends when no new position leaves White more ways to lose than to hold.
class StudyAnalysis {
public:
    struct Choice {
        Turn turn;
        bool keeps_aim = false;
        int win_length = 0;  ///< If White wins after it: the turns that White needs, with this one.
    };

    /// The cursor is the start of the play. The arguments must outlive this.
    StudyAnalysis(TreeWalker& walker, EndgameUse& endgames, StudyAim aim,
                  const StipulationCursor& cursor);

    /// White's turns that keep the aim: the fastest wins first, and then in the order of the
    /// output.
    std::vector<Choice> keys();
    /// All turns of the side to move, in the order of the output.
    std::vector<Choice> choices();
    /// Adds Black's turns that spoil the aim.
    void add_refutations(SolutionNode& node);
    /// Adds the main line after the node, which is White's turn that led here. With `duals`, each
    /// later turn of White is followed by its siblings that also keep the aim.
    void add_main_line(SolutionNode& node, bool duals);
    /// The turn that led here, with the goal that it reaches.
    SolutionNode last_turn(TurnRole role, int ply);
    /// Stands for White's turn before a diagram with Black to move.
    [[nodiscard]] SolutionNode unplayed_key(int ply) const {
        return {.side = white_, .role = TurnRole::given, .ply = ply};
    }

private:
    int length_for(Side attacker);
    std::vector<Turn> turns();
    std::optional<Turn> longest_defence();
    std::optional<Turn> hardest_attempt();

    TreeWalker& walker_;
    GeneralGame& game_;
    EndgameSolver& endgames_;
    StudyAim aim_;
    StipulationCursor cursor_;
    Side white_;
    std::vector<Key> line_;  ///< The positions of the main line so far, with White to move.
};

}  // namespace dawson
