// `HelpSearch` on the general game.

#include <algorithm>
#include <optional>
#include <utility>
#include <vector>

#include "rules/general_game.hpp"
#include "search/flights/flight_bound.hpp"
#include "search/general_help/key_predictor.hpp"
#include "search/help/steps.hpp"
#include "search/proof_game/proof_game_bound.hpp"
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
          last_two_moves_(
              game, last_move_, counter, table.bytes_per_thread(),
              play.end == HelpSpec::End::forced ? std::nullopt : std::optional(play.goal)),
          filters_two_steps_(RelevanceFilter::applies(game.rules()) && !moves_again(play, 2)),
          graph_builder_(sizeof(Position) + sizeof(Man) * game.board().square_count()) {
        if (play.goal.type == GoalType::diagram && ProofGameBound::holds_under(game.rules())) {
            bound_.emplace(game.rules());
        }
    }

    bool has_line(int turns) override {
        in_graph_ = play_.is_series && graph_builder_.graph().covers(game_.key(), turns);
        const int steps = steps_of(play_, turns);
        return (!bound_ || bound_->allows(game_.position(), moves_left(steps))) && search(steps);
    }

    bool prepare(int turns, int longest, ThreadPool* /*pool*/,
                 const ProgressPlace& place) override {
        if (!play_.is_series || longest <= 3 || (bound_ && bound_->is_sharp())) return false;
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
        struct Restorer {
            GeneralGame& game;
            const GeneralGame& saved;
            ~Restorer() { game = saved; }
        };
        const Restorer restorer{game_, start};
        return graph_builder_.extend(start.key(), without_past(start.position()), turns, longest,
                                     counter_, table_.ceiling() / 2, place, explore);
    }

private:
    using Visit = GeneralGame::Visit;

    static Position without_past(Position position) {
        position.clear_journal();
        return position;
    }

    bool search(int steps) {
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
        if (bound_) return can_reach_diagram(steps);
        const MoveBudget budget(play_, game_.turn(), steps);
        if (budget.moves[Side::white] + budget.moves[Side::black] > 2 &&
            !last_move_.bound().may_reach_within(play_.goal, budget.last, budget.moves)) {
            return false;
        }
        const auto drop = [&](MoveList& moves) { drop_known_failures(steps, moves); };
        if (steps == 2 && filters_two_steps_) {
            const auto by_table = [&](FunctionRef<bool()> search_last) {
                return cached(table_, counter_, game_.key() ^ last_question_, search_last);
            };
            return last_two_moves_.any_move_lets({drop, by_table, play_.is_series},
                                                 [&](Movers movers) { return can_end(movers); });
        }
        GeneralGame::MoveBuffer moves = last_move_.candidates();
        if (steps == 3 && !play_.is_series && play_.end != HelpSpec::End::forced)
            last_move_.bound().remove_hopeless(play_.goal, moves);
        drop(moves);
        return any_step(moves, steps, [&] { return search(steps - 1); });
    }

    bool can_end(Movers movers = {}) {
        if (play_.end == HelpSpec::End::forced) return last_move_.can_force(play_.goal, movers);
        if (bound_) return can_reach_diagram(1);
        return last_move_.can_reach(play_.goal, movers);
    }

    [[nodiscard]] BySide<int> moves_left(int steps) const {
        return MoveBudget(play_, game_.turn(), steps).moves;
    }

    /// After a move, visits the position in which the next step starts.
    bool go_on(int steps, Visit visit) {
        if (!moves_again(play_, steps)) return visit();
        return !game_.in_check(game_.turn()) && game_.after_skipped_turn(visit);
    }

    /// Whether a line to the diagram starts here. The bound is cheaper to test than legality.
    bool can_reach_diagram(int steps) {
        BySide<int> left = moves_left(steps);
        GeneralGame::MoveBuffer moves = bound_->candidates(game_, left);
        if (steps > 1) drop_known_failures(steps, moves);
        --left[game_.turn()];
        const auto is_in_reach = [&](const MoveContext& play) {
            counter_.count();
            return steps == 1 ? game_.reached(play_.goal) : bound_->allows_after(play, left);
        };
        const auto works = [&] {
            return steps == 1 || go_on(steps, [&] { return search(steps - 1); });
        };
        return std::ranges::any_of(moves, [&](const Move& move) {
            return game_.any_outcome_where(move, is_in_reach, works);
        });
    }

    /// Plays each outcome of each move, and visits the position in which the next step starts.
    bool any_step(const MoveList& moves, int steps, Visit visit) {
        const auto count_and_go_on = [&] {
            counter_.count();
            return go_on(steps, visit);
        };
        return std::ranges::any_of(
            moves, [&](const Move& move) { return game_.any_outcome(move, count_and_go_on); });
    }

    bool any_next(int steps, Visit visit) {
        return any_step(last_move_.candidates(), steps, visit);
    }

    HelpSpec play_;
    Key last_question_ = question_key(play_, 1);
    GeneralGame& game_;
    TranspositionTable& table_;
    NodeCounter& counter_;
    LastMove last_move_;
    LastTwoMoves last_two_moves_;
    std::optional<ProofGameBound> bound_;
    std::vector<std::optional<Key>> next_keys_;
    bool filters_two_steps_;  // Whether the last two steps are single moves of different sides.
    SeriesGraphBuilder<Position> graph_builder_;
    bool in_graph_ = false;  // Whether the series graph covers the current question.
};

}  // namespace

}  // namespace dawson::help

namespace dawson {

std::unique_ptr<HelpSearch> make_help_search(const HelpSpec& play, GeneralGame& game,
                                             TranspositionTable& table, NodeCounter& counter) {
    return std::make_unique<help::GeneralHelpSearch>(play, game, table, counter);
}

}  // namespace dawson
