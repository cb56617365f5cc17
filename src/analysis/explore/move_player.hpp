#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "analysis/solver_cache.hpp"
#include "notation/move_text.hpp"
#include "problem/prelude.hpp"
#include "rules/general_game.hpp"
#include "solution/tree.hpp"
#include "solver/control/search_limits.hpp"

namespace dawson {

/// As `2->ser-h#5` has.
bool has_introduction(const Stipulation& stipulation);

/// The moves of a line such as `1.Ra6 bxa6`. Throws `InputError` if there is none, or other text.
std::vector<WrittenMove> read_line_of_moves(std::string_view text);

/// The halves of a duplex in which the move can be the first, or else the first half. Any other
/// setting stays whole.
std::vector<Setting> halves_that_start_with(const WrittenMove& move, const Setting& setting,
                                            SolverCache& solver_cache, Language language,
                                            const SearchLimits& limits);

/// Plays moves from the diagram, and gives the setting that is left. Its methods throw `InputError`
/// for what cannot be done, and `Stopped` if the limits run out.
class MovePlayer {
public:
    /// The setting, which has no prelude and is no duplex, and the limits must outlive the player.
    MovePlayer(const Setting& setting, std::shared_ptr<const Rules> rules, Language language,
               const SearchLimits& limits);

    /// The turn of the side to move that is written so, if it has one.
    [[nodiscard]] std::optional<SolutionNode> find(const std::string& written);
    /// Whether the move's number gives it to the other side, as in set play or a threat.
    [[nodiscard]] bool skips_turn(const WrittenMove& move) const;
    /// Gets ready for the move, which is then legal, and returns it.
    SolutionNode prepare(const WrittenMove& move);
    void play(SolutionNode turn);
    void skip_turn();

    [[nodiscard]] GeneralGame& game() { return game_; }
    [[nodiscard]] const std::vector<SolutionNode>& turns() const { return turns_; }
    /// The half-moves before the next turn, as the solution counts them.
    [[nodiscard]] int ply() const { return ply_; }
    /// Whether it is battle play, and the defender is to move.
    [[nodiscard]] bool is_defenders_turn() const;
    /// Why no stipulation describes the rest of the play; empty if one does.
    [[nodiscard]] std::string obstacle() const;

    /// The position reached, with the stipulation shortened to match. If there is an obstacle, it
    /// has no stipulation.
    [[nodiscard]] Setting setting() const;

private:
    void advance(std::optional<std::size_t> index, GeneralGame next);
    /// Takes back the turn that was skipped in a series, if the move is the other side's ending.
    void end_series_by(const WrittenMove& move);
    /// Whether the last turn has reached the goal, so that no play follows.
    bool ends_play();
    [[nodiscard]] int half_moves_left() const;

    const Setting& setting_;
    Language language_;
    const SearchLimits& limits_;
    GeneralGame game_;
    std::optional<GeneralGame> before_skip_;  ///< If a series could end instead of going on.
    std::vector<Prelude::Step> steps_;
    std::vector<SolutionNode> turns_;
    int ply_ = 0;
    int used_ = 0;  ///< Half-moves of the stipulation, those that an option takes included.
    bool has_ended_ = false;
    bool counts_from_white_ = false;  ///< The moves are numbered as in a game, where Black starts.
};

}  // namespace dawson
