#pragma once

#include <algorithm>
#include <memory>
#include <optional>
#include <vector>

#include "bitboard/bitboard_game.hpp"
#include "search/help/commuting_moves.hpp"
#include "search/help/last_step.hpp"
#include "search/help/target_pruner.hpp"
#include "search/series/series_graph.hpp"

namespace dawson::help {

/// `HelpSearch` on bitboards. It prunes by target positions or by the series graph, where either
/// has been built, and skips commuting moves. Target positions and commuting moves are only for
/// boards of one word.
template <class MoveGen>
class BitboardHelpSearch final : public HelpSearch {
public:
    using Mask = typename MoveGen::Mask;
    using Position = typename MoveGen::Position;

    BitboardHelpSearch(const MoveGen& movegen, const HelpSpec& play, BitboardGame& game,
                       TranspositionTable& table, NodeCounter& counter)
        : movegen_(movegen),
          play_(play),
          game_(game),
          table_(table),
          counter_(counter),
          last_step_(movegen, play),
          pruner_(play, movegen.rules(), table, counter,
                  [movegen] { return kind_tables_of(movegen.rules()); }) {
        if (has_commuting_moves(movegen.rules()))
            orthodox_.emplace(movegen.rules(), FlatGeometry());
    }

    bool has_line(int turns) override {
        const Position position = game_.position<Mask>();
        const int steps = steps_of(play_, turns);
        if (steps == 1) return can_end(position);
        while (std::ssize(levels_) <= steps) {
            levels_.push_back({question_key(play_, static_cast<int>(levels_.size())), {}, {}, {}});
        }
        top_ = steps;
        in_graph_ = play_.is_series && graph_builder_.graph().covers(position.key(), turns);
        return probe(position.key(), steps, [&] {
            const TargetPruner::Verdict verdict =
                in_graph_ ? TargetPruner::Verdict::no_targets : targets_for(position, steps);
            return verdict != TargetPruner::Verdict::no_line &&
                   search(position, steps, verdict == TargetPruner::Verdict::has_targets);
        });
    }

    bool prepare(int turns, int longest, ThreadPool* pool, const ProgressPlace& place) override {
        const Position position = game_.position<Mask>();
        const auto explore = [&](const Position& from, const auto& add) {
            any_next(from, steps_of(play_, 2), [&](BitMove, const Position& next) {
                add(next.key(), [&] { return next; });
                return false;
            });
            return ends_series(from);
        };
        if (play_.is_series && longest > 3 &&
            graph_builder_.extend(position.key(), position, turns, longest, counter_,
                                  table_.ceiling() / 2, place, explore)) {
            return true;
        }
        if constexpr (is_one_word<Mask>)
            pruner_.prepare(position, steps_of(play_, turns), mobility(position), pool);
        return false;
    }

private:
    struct Child {
        Position position;
        Key key;
        BitMove move;
    };
    struct Level {
        Key question;
        std::vector<BitMove> moves;
        std::vector<Child> children;
        TriedMoves attempt;
    };

    /// What `HelpmateFilter` costs, in nodes.
    static constexpr int filter_nodes = 2;

    [[nodiscard]] TargetPruner::Mobility mobility(const Position& position) const {
        const int ours = movegen_.count_moves(position);
        return {ours, movegen_.in_check(position)
                          ? ours
                          : movegen_.count_moves(position.with_turn_skipped())};
    }

    bool can_end(const Position& position) {
        counter_.count();
        return last_step_.can_end(position);
    }

    bool ends_series(const Position& position) {
        if (play_.end != HelpSpec::End::helped) return can_end(position);
        return any_next(position, 2, [&](BitMove, const Position& next) { return can_end(next); });
    }

    /// Appends the legal moves, but for some that cannot start a line of so many steps.
    void add_moves(const Position& position, int steps, std::vector<BitMove>& moves) const {
        if constexpr (MoveGen::has_conditions) {
            if (steps == 2 && !moves_again(play_, steps) && last_step_.is_filtered()) {
                counter_.count(filter_nodes);
                return LastMovesUnderConditions<MoveGen>::add_helping_moves(
                    movegen_, position, play_.goal.type == GoalType::mate, moves);
            }
        }
        movegen_.add_moves(position, moves);
    }

    /// Sets `next` to the position in which the next step starts; false if a check ends the series.
    [[gnu::always_inline]] bool advance(const Position& position, BitMove move, int steps,
                                        Position& next) const {
        next = movegen_.play(position, move);
        if (!moves_again(play_, steps)) return true;
        if (movegen_.in_check(next)) return false;
        next = movegen_.skip_turn(next);
        return true;
    }

    [[gnu::noinline]] bool any_next(const Position& position, int steps,
                                    FunctionRef<bool(BitMove, const Position&)> visit) const {
        std::vector<BitMove> moves;
        moves.reserve(64);
        add_moves(position, steps, moves);
        Position next;
        return std::any_of(moves.begin(), moves.end(), [&](BitMove move) {
            return advance(position, move, steps, next) && visit(move, next);
        });
    }

    TargetPruner::Verdict targets_for(const Position& position, int steps) {
        if constexpr (is_one_word<Mask>) {
            if (movegen_.rules().has_plain_moves) {
                return pruner_.targets_for(position, steps, mobility(position),
                                           [&](const Position& from, int left, auto visit) {
                                               return any_next(from, left, visit);
                                           });
            }
        }
        return TargetPruner::Verdict::no_targets;
    }

    template <class Search>
    bool probe(const Key& own, int steps, const Search& search) {
        if (in_graph_ && !graph_builder_.graph().allows(own, steps - steps_of(play_, 0)))
            return false;
        return cached(table_, counter_, own ^ levels_[steps].question, search);
    }

    [[nodiscard]] CommutingMoves commuting(int steps) const {
        const int earlier = steps + (play_.is_series ? 1 : 2);
        if (!orthodox_ || earlier > top_) return {};
        const BitMove* reply = play_.is_series ? nullptr : &levels_[steps + 1].attempt.move;
        return {*orthodox_, levels_[earlier].attempt, reply};
    }

    /// There must be two steps or more.
    bool search(const Position& position, int steps, bool uses_targets) {
        counter_.count();
        Level& level = levels_[steps];
        level.moves.clear();
        add_moves(position, steps, level.moves);
        if (level.moves.empty()) return false;
        if constexpr (is_one_word<Mask>) {
            if (orthodox_) drop_commuting_moves(position, steps);
            if (movegen_.rules().has_plain_moves)
                uses_targets = drop_moves_without_target(position, steps, uses_targets);
        }
        if (steps > 2 || stores_last_step()) return search_children(position, steps, uses_targets);
        Position next;
        return std::ranges::any_of(level.moves, [&](BitMove move) {
            return advance(position, move, steps, next) && can_end(next);
        });
    }

    void drop_commuting_moves(const BitPosition& position, int steps) {
        Level& level = levels_[steps];
        level.attempt.begin(position);
        const CommutingMoves commuting = this->commuting(steps);
        std::erase_if(level.moves,
                      [&](BitMove move) { return commuting.skips(position.turn, move); });
    }

    /// Returns whether the position has a list of targets that is worth carrying down.
    bool drop_moves_without_target(const BitPosition& position, int steps, bool has_targets) {
        if (!has_targets && !in_graph_ && steps > 4 && steps < top_)
            has_targets = pruner_.generate(position, steps, mobility(position), true);
        if (!has_targets) return false;
        LiveTargets& live = pruner_.live(steps);
        if (TargetPruner::are_too_many(live.size(), steps)) return false;
        std::vector<BitMove>& moves = levels_[steps].moves;
        // The node count decides when other threads join in, so filtering targets must count too.
        counter_.count(live.size() / 8 + moves.size() / 2);
        std::erase_if(moves, [&](BitMove move) { return !live.allows(move); });
        return true;
    }

    /// Plays all the level's moves first, so that the table's buckets are fetched side by side.
    bool search_children(const Position& position, int steps, bool uses_targets) {
        Level& level = levels_[steps];
        if (level.children.size() < level.moves.size()) level.children.resize(level.moves.size());
        auto end = level.children.begin();
        for (const BitMove move : level.moves) {
            if (!advance(position, move, steps, end->position)) continue;
            end->key = end->position.key();
            end->move = move;
            table_.prefetch(end->key ^ levels_[steps - 1].question);
            ++end;
        }
        return std::any_of(level.children.begin(), end, [&](const Child& child) {
            level.attempt.move = child.move;
            if (go_on(child, steps - 1, uses_targets)) return true;
            if (orthodox_) level.attempt.fail(child.move);
            return false;
        });
    }

    /// Whether the last move costs more than the table does, which spares the second order of the
    /// moves before it. Where those commute, and captures have simple effects, few orders are left.
    [[nodiscard]] bool stores_last_step() const {
        if constexpr (MoveGen::has_conditions) {
            return !movegen_.rules().has_plain_moves &&
                   (!orthodox_ || !movegen_.tables().filters_first_moves ||
                    play_.end == HelpSpec::End::forced);
        }
        return false;
    }

    bool go_on(const Child& child, int steps, bool uses_targets) {
        if (stores_last_step() && steps == 1) {
            return cached(table_, counter_, child.key ^ levels_[1].question,
                          [&] { return can_end(child.position); });
        }
        return probe(child.key, steps, [&] {
            if (!uses_targets) return search(child.position, steps, false);
            LiveTargets& live = pruner_.live(steps);
            if constexpr (is_one_word<Mask>) {
                if (live.arrive(pruner_.live(steps + 1), child.move, child.position) &&
                    search(child.position, steps, true)) {
                    return true;
                }
            }
            // The solver asks nothing below this position, so no path need be sought from it.
            live.unset();
            return false;
        });
    }

    MoveGen movegen_;
    HelpSpec play_;
    BitboardGame& game_;
    TranspositionTable& table_;
    NodeCounter& counter_;
    LastStep<MoveGen> last_step_;
    TargetPruner pruner_;
    std::optional<OrthodoxMoveGen> orthodox_;  // Only if moves commute.
    SeriesGraphBuilder<Position> graph_builder_{sizeof(Position)};
    std::vector<Level> levels_;  // By the number of steps left.
    int top_ = 0;                // The number of steps that `has_line` was asked about.
    bool in_graph_ = false;      // Whether the series graph covers that question.
};

// Each plain instance is compiled in a source file of its own.
std::unique_ptr<HelpSearch> make_bitboard_help_search(const OrthodoxMoveGen& movegen,
                                                      const HelpSpec& play, BitboardGame& game,
                                                      TranspositionTable& table,
                                                      NodeCounter& counter);
std::unique_ptr<HelpSearch> make_bitboard_help_search(const FairyMoveGen& movegen,
                                                      const HelpSpec& play, BitboardGame& game,
                                                      TranspositionTable& table,
                                                      NodeCounter& counter);
std::unique_ptr<HelpSearch> make_bitboard_help_search(const AnyBoardMoveGen& movegen,
                                                      const HelpSpec& play, BitboardGame& game,
                                                      TranspositionTable& table,
                                                      NodeCounter& counter);
template <class Geometry>
std::unique_ptr<HelpSearch> make_bitboard_help_search(const ConditionMoveGen<Geometry>& movegen,
                                                      const HelpSpec& play, BitboardGame& game,
                                                      TranspositionTable& table,
                                                      NodeCounter& counter);

}  // namespace dawson::help
