#include "search/help/general_search.hpp"

#include <algorithm>
#include <optional>
#include <utility>
#include <vector>

#include "rules/general_game.hpp"
#include "search/help/key_predictor.hpp"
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
        const Key key = game_.key();
        if (steps > 1 && in_graph_ &&
            !graph_builder_.graph().allows(key, steps - steps_of(play_, 0)))
            return false;
        return cached(table_, counter_, key ^ question_key(play_, steps),
                      [&] { return steps == 1 ? can_end() : some_move_works(steps); });
    }

    [[nodiscard]] KeyPredictor predictor(int steps) const {
        return {game_, moves_again(play_, steps) ? game_.turn() : opponent(game_.turn())};
    }

    /// Removes the moves that lead to a position from which, says the table, no line starts. All
    /// the buckets are fetched first, so that their waits overlap.
    void drop_known_failures(int steps, MoveList& moves) {
        const KeyPredictor keys = predictor(steps);
        const Key question = question_key(play_, steps - 1);
        next_keys_.clear();
        for (const Move& move : moves) {
            const std::optional<Key> key = keys.after(move);
            if (key) table_.prefetch(*key ^ question);
            next_keys_.push_back(key);
        }
        std::size_t kept = 0;
        for (std::size_t index = 0; index < moves.size(); ++index) {
            const std::optional<Key>& key = next_keys_[index];
            if (!key || table_.find(*key ^ question) != 0U) moves[kept++] = moves[index];
        }
        counter_.count((moves.size() - kept) / 2);
        moves.resize(kept);
    }

    bool some_move_works(int steps) {
        const auto drop = [&](MoveList& moves) { drop_known_failures(steps, moves); };
        if (steps == 2 && filters_two_steps_ && !bound_) {
            return last_two_moves_.any_move_lets(drop, [&](Movers movers) {
                const bool is_whole = movers.zones == nullptr && movers.selected == nullptr;
                return is_whole ? search(1) : can_end(movers);
            });
        }
        GeneralGame::MoveBuffer moves = candidates(steps);
        drop(moves);
        return any_step(moves, steps, [&] { return search(steps - 1); });
    }

    bool can_end(Movers movers = {}) {
        if (play_.end == HelpSpec::End::forced) return last_move_.can_force(play_.goal, movers);
        if (bound_) return any_next(1, [&] { return game_.reached(play_.goal); });
        return last_move_.can_reach(play_.goal, movers);
    }

    GeneralGame::MoveBuffer candidates(int steps) {
        GeneralGame::MoveBuffer moves = last_move_.candidates();
        if (bound_) {
            bound_->prune(game_.position(), MoveBudget(play_, game_.turn(), steps).moves, moves);
        }
        return moves;
    }

    /// Plays each outcome of each move, and visits the position in which the next step starts.
    bool any_step(const MoveList& moves, int steps, Visit visit) {
        const auto go_on = [&] {
            counter_.count();
            if (!moves_again(play_, steps)) return visit();
            return !game_.in_check(game_.turn()) && game_.after_skipped_turn(visit);
        };
        return std::ranges::any_of(
            moves, [&](const Move& move) { return game_.any_outcome(move, go_on); });
    }

    bool any_next(int steps, Visit visit) { return any_step(candidates(steps), steps, visit); }

    HelpSpec play_;
    GeneralGame& game_;
    TranspositionTable& table_;
    NodeCounter& counter_;
    LastMove last_move_;
    LastTwoMoves last_two_moves_;
    std::optional<AssignmentBound> bound_;
    std::vector<std::optional<Key>> next_keys_;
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
