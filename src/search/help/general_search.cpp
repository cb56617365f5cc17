#include "search/help/general_search.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include "rules/general_game.hpp"
#include "search/help/steps.hpp"
#include "search/proof_game/assignment_bound.hpp"
#include "search/relevance/last_move.hpp"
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
          last_move_(game, counter),
          filters_two_steps_(RelevanceFilter::applies(game.rules()) && !moves_again(play, 2)),
          graph_builder_(sizeof(Position) + sizeof(Man) * game.board().square_count()) {
        if (play.goal.type == GoalType::diagram && AssignmentBound::holds_under(game.rules())) {
            bound_.emplace(game.rules());
        }
    }

    bool has_line(int turns) override {
        in_graph_ = play_.is_series && graph_builder_.graph().covers(game_.key(), turns);
        return search(steps_of(play_, turns));
    }

    bool prepare(int turns, int longest, ThreadPool* /*pool*/) override {
        if (!play_.is_series || longest <= 3 || bound_) return false;
        // The graph's positions are set up in the game itself, because `LastMove` reads it.
        const GeneralGame start = game_;
        const auto explore = [&](const Position& from, const auto& add) {
            game_.position() = from;
            any_next(steps_of(play_, 3), [&] {
                add(game_.key(), [&] { return without_past(game_.position()); });
                return false;
            });
            return play_.end == HelpSpec::End::helped ? some_move_works(2) : can_end();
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
        if (steps == 2 && filters_two_steps_ && !bound_) return can_end_after_a_move();
        return any_next(steps, [&] { return search(steps - 1); });
    }

    /// If the other side cannot end the line after a null move, only a move that touches the zone
    /// of that proof can let it.
    bool can_end_after_a_move() {
        RelevanceFilter filter(game_);
        {
            const RelevanceFilter::NullMove null_move(filter);
            filter.prove([&] { return game_.in_check(opponent(game_.turn())); });
            filter.prove([&] { return !can_end(); });
        }
        const auto may_help = [&](const MoveContext& play) { return filter.has_touched(play); };
        const auto helps = [&](const Move& move) {
            counter_.count();
            return game_.any_outcome_where(move, may_help, [&] { return can_end(); });
        };
        return last_move_.any_candidate(filter, helps);
    }

    bool can_end() {
        if (play_.end == HelpSpec::End::forced) return last_move_.can_force(play_.goal);
        if (bound_) return any_next(1, [&] { return game_.reached(play_.goal); });
        return last_move_.can_reach(play_.goal);
    }

    void prune(int steps, MoveList& moves) {
        if (!bound_) return;
        bound_->prune(game_.position(), MoveBudget(play_, game_.turn(), steps).moves, moves);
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
        GeneralGame::MoveBuffer moves = last_move_.candidates();
        prune(steps, moves);
        return std::any_of(moves.begin(), moves.end(),
                           [&](const Move& move) { return any_step(move, steps, visit); });
    }

    HelpSpec play_;
    GeneralGame& game_;
    TranspositionTable& table_;
    NodeCounter& counter_;
    LastMove last_move_;
    std::optional<AssignmentBound> bound_;
    bool filters_two_steps_;  // Whether the last two steps are single moves of different sides.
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
