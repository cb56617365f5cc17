#include "search/help/general_search.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include "rules/general_game.hpp"
#include "search/and_or/and_or_search.hpp"
#include "search/help/general_commuting_moves.hpp"
#include "search/help/steps.hpp"
#include "search/prefilter/bitboard_prefilter.hpp"
#include "search/proof_game/assignment_bound.hpp"
#include "search/series/series_graph.hpp"

namespace dawson::help {
namespace {

class GeneralHelpSearch final : public HelpSearch {
public:
    GeneralHelpSearch(const HelpSpec& play, GeneralGame& game, TranspositionTable& table,
                      NodeCounter& counter)
        : play_(play),
          game_(game),
          table_(table),
          counter_(counter),
          and_or_(make_and_or_search(game, table, counter)),
          is_before_mate_(play.goal.type == GoalType::mate && play.end != HelpSpec::End::forced &&
                          !moves_again(play, 2)),
          graph_builder_(sizeof(Position) + sizeof(Man) * game.board().square_count()) {
        if (play.goal.type == GoalType::diagram && AssignmentBound::holds_under(game.rules())) {
            bound_.emplace(game.rules());
        }
    }

    bool has_line(int turns) override {
        in_graph_ = play_.is_series && graph_builder_.graph().covers(game_.key(), turns);
        const int steps = steps_of(play_, turns);
        if (steps > 2 && !std::exchange(has_asked_for_commuting_, true) && !bound_) {
            commuting_ = GeneralCommutingMoves::of(game_.rules(), play_.is_series);
        }
        if (commuting_) commuting_->begin(steps);
        return search(steps);
    }

    bool prepare(int turns, int longest, ThreadPool* /*pool*/) override {
        if (!play_.is_series || longest <= 3 || bound_) return false;
        // The graph's positions are set up in the game itself, because the AND/OR search reads it.
        const GeneralGame start = game_;
        const auto explore = [&](const Position& from, const auto& add) {
            game_.position() = from;
            any_next(steps_of(play_, 3), [&] {
                add(game_.key(), [&] { return without_past(game_.position()); });
                return false;
            });
            return play_.end == HelpSpec::End::helped ? any_next(2, [&] { return can_end(); })
                                                      : can_end();
        };
        const bool is_covered =
            graph_builder_.extend(start.key(), without_past(start.position()), turns, longest,
                                  counter_.nodes(), table_.ceiling() / 2, explore);
        game_ = start;
        return is_covered;
    }

private:
    using Visit = GeneralGame::Visit;

    static Position without_past(Position position) {
        position.clear_journal();
        return position;
    }

    bool search(int steps) {
        if (bound_ &&
            !bound_->allows(game_.position(), MoveBudget(play_, game_.turn(), steps).moves)) {
            return false;
        }
        if (steps == 1) return can_end();
        const Key key = game_.key();
        if (in_graph_ && !graph_builder_.graph().allows(key, steps - steps_of(play_, 0)))
            return false;
        return cached(table_, counter_, key ^ question_key(play_, steps),
                      [&] { return some_move_works(steps); });
    }

    bool some_move_works(int steps) {
        GeneralGame::MoveBuffer moves = game_.candidates();
        if (commuting_) commuting_->enter(steps, game_.position(), moves);
        prune(steps, moves);
        const auto works = [&] {
            if (search(steps - 1)) return true;
            if (commuting_) commuting_->fail(steps);
            return false;
        };
        return std::any_of(moves.begin(), moves.end(), [&](const Move& move) {
            if (commuting_) commuting_->attempt(steps, move);
            return any_step(move, steps, works);
        });
    }

    bool can_end() {
        const bool is_forced = play_.end == HelpSpec::End::forced;
        if (bound_ && !is_forced) return any_next(1, [&] { return game_.reached(play_.goal); });
        return and_or_->attacker_wins(
            {is_forced ? AndOrSpec::Form::self : AndOrSpec::Form::direct, play_.goal}, 1);
    }

    const std::optional<BitboardPrefilter>& prefilter() {
        if (prefilter_wait_ >= 0 && prefilter_wait_-- == 0)
            prefilter_ = BitboardPrefilter::of(game_.rules());
        return prefilter_;
    }

    void prune(int steps, MoveList& moves) {
        if (bound_) {
            bound_->prune(game_.position(), MoveBudget(play_, game_.turn(), steps).moves, moves);
        } else if (steps == 2 && is_before_mate_ && prefilter()) {
            prefilter_->keep_moves_allowing_mate(game_.position(), moves);
        }
    }

    /// Plays each outcome of the move, and visits the position in which the next step starts.
    bool any_step(const Move& move, int steps, Visit visit) {
        return game_.any_outcome(move, [&] {
            counter_.count();
            if (!moves_again(play_, steps)) return visit();
            return !game_.in_check(game_.turn()) && game_.after_skipped_turn(visit);
        });
    }

    bool any_next(int steps, Visit visit) {
        GeneralGame::MoveBuffer moves = game_.candidates();
        prune(steps, moves);
        return std::any_of(moves.begin(), moves.end(),
                           [&](const Move& move) { return any_step(move, steps, visit); });
    }

    HelpSpec play_;
    GeneralGame& game_;
    TranspositionTable& table_;
    NodeCounter& counter_;
    std::unique_ptr<AndOrSearch> and_or_;  // Decides the last step.
    std::optional<AssignmentBound> bound_;
    bool is_before_mate_;  // Whether the last step but one is that of the side to be mated.
    // Delays building the prefilter, which a tiny problem does not repay.
    int prefilter_wait_ = 20;
    std::optional<BitboardPrefilter> prefilter_;
    bool has_asked_for_commuting_ = false;
    std::unique_ptr<GeneralCommutingMoves> commuting_;
    SeriesGraphBuilder<Position> graph_builder_;
    bool in_graph_ = false;  // Whether the series graph covers the current question.
};

}  // namespace

std::unique_ptr<HelpSearch> make_general_help_search(const HelpSpec& play, GeneralGame& game,
                                                     TranspositionTable& table,
                                                     NodeCounter& counter) {
    return std::make_unique<GeneralHelpSearch>(play, game, table, counter);
}

}  // namespace dawson::help
