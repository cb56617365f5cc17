#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "compose/candidate/candidate_game.hpp"
#include "compose/open_scheme/open_scheme.hpp"

namespace dawson {

/// A move of a line, by their indices.
struct LinePlace {
    std::size_t line = 0;
    std::size_t index = 0;
};

/// How far a diagram is from the logic of an open scheme. It takes every flight that spoils one of
/// the mates to be guarded, since a man can mostly be added for that; a line that must fail then
/// needs another reason. So the logic is found with few men, and a diagram takes about a
/// microsecond, as only the moves of the lines are played.
class RelaxedCost {
public:
    /// Both must outlive it.
    RelaxedCost(CandidateGame& game, const OpenScheme& scheme)
        : game_(game),
          scheme_(scheme),
          surcharges_(scheme.lines.size()),
          phase_flights_(scheme.rules.size()) {}

    /// The cost, or some number above `bound`. With `counts_duals`, another move in the place of a
    /// mate, or of any move of help play, is a fault too. It leaves the game at the diagram.
    int cost(const OpenDiagram& diagram, int bound, bool counts_duals);

    /// Makes the lines that are wrong in this diagram dearer, and the others slowly cheaper again.
    /// So a search leaves a diagram in which one line can never be put right.
    void reweigh(const OpenDiagram& diagram);

    // Of the diagram that was last costed.

    [[nodiscard]] bool lacks_only_guards() const { return faults_ == 0 && !is_over(); }
    [[nodiscard]] int flights() const;
    /// Where a guard would help.
    [[nodiscard]] SquareHints weak_squares() const {
        return weak_squares_ != 0 ? weak_squares_ : flights_;
    }
    /// How many fewer moves the king has after the key, of those to squares that need no guard.
    int flights_taken(const OpenDiagram& diagram);
    /// The part of the cost that is for moves outside the lines.
    [[nodiscard]] int cost_of_free_moves() const { return free_moves_; }
    /// The first move that is not legal, or that checks where it should not, or the reverse.
    [[nodiscard]] const std::optional<LinePlace>& broken() const { return broken_; }

private:
    [[nodiscard]] bool is_over() const { return total() > bound_; }
    [[nodiscard]] int total() const;
    void add_free_moves(const OpenDiagram& diagram);
    void find_king(const OpenDiagram& diagram);
    void follow(std::size_t line, std::size_t index);
    void add_replies(Letter first, std::size_t index);
    void add_wrong_mates(const OpenLine& open, const OpenDiagram& diagram, std::size_t index);
    bool mates_from(std::size_t index);
    void add_duals(std::size_t index);
    int count_rivals(std::size_t index);

    CandidateGame& game_;
    const OpenScheme& scheme_;
    std::vector<int> surcharges_;             ///< By line.
    std::vector<SquareHints> phase_flights_;  ///< By the first letter of the lines that they spoil.
    std::vector<std::size_t> faulty_lines_;
    LineMoves line_;
    Square king_ = no_square;
    SquareHints king_path_ = 0;  ///< Where it stands in any line; no guard can be added there.
    SquareHints flights_ = 0;
    SquareHints escapes_ = 0;  ///< The flights after the last check in `mates_from`.
    SquareHints weak_squares_ = 0;
    int faults_ = 0;
    int free_moves_ = 0;
    int bound_ = 0;
    std::optional<LinePlace> broken_;
};

}  // namespace dawson
