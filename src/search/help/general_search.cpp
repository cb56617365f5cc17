#include "search/help/general_search.hpp"

#include <algorithm>
#include <cstdint>
#include <optional>
#include <utility>

#include "rules/general_game.hpp"
#include "search/help/steps.hpp"
#include "search/proof_game/assignment_bound.hpp"
#include "search/relevance/last_two_moves.hpp"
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
          last_two_moves_(game, last_move_, counter),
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
        if (steps == 1) return can_end_by_table();
        const Key key = game_.key();
        if (in_graph_ && !graph_builder_.graph().allows(key, steps - steps_of(play_, 0)))
            return false;
        return cached(table_, counter_, key ^ question_key(play_, steps),
                      [&] { return some_move_works(steps); });
    }

    bool some_move_works(int steps) {
        if (steps == 2 && filters_two_steps_ && !bound_) {
            return last_two_moves_.any_move_lets([&](Movers movers) {
                const bool is_whole = movers.zones == nullptr && movers.selected == nullptr;
                return is_whole ? can_end_by_table() : can_end(movers);
            });
        }
        return any_next(steps, [&] { return search(steps - 1); });
    }

    /// The table is asked only where the last step is much dearer than a probe.
    bool can_end_by_table() {
        constexpr std::int64_t probe_nodes = 9;
        const auto measured = [&] {
            const std::uint64_t before = counter_.nodes();
            const bool found = can_end();
            end_nodes_ += static_cast<std::int64_t>(counter_.nodes() - before) - end_nodes_ / 16;
            return found;
        };
        if (end_nodes_ < 16 * probe_nodes) return measured();
        return cached(table_, counter_, game_.key() ^ question_key(play_, 1), measured);
    }

    bool can_end(Movers movers = {}) {
        if (play_.end == HelpSpec::End::forced) return last_move_.can_force(play_.goal, movers);
        if (bound_) return any_next(1, [&] { return game_.reached(play_.goal); });
        return last_move_.can_reach(play_.goal, movers);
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
    LastTwoMoves last_two_moves_;
    std::int64_t end_nodes_ = 0;  // A running mean of what the last step costs, times 16.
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
