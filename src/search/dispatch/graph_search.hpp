#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "search/and_or/defence_ordering.hpp"
#include "search/and_or/length_bounds.hpp"
#include "search/dispatch/search_dispatcher.hpp"
#include "search/stipulation_evaluator.hpp"

namespace dawson {

/// Searches the branches that no specialised search knows: those under `Threat`, `NonTrivial` or
/// `MaxFlightsquares`, parry series, and branches with constraints or with any play as their end.
///
/// It chooses only which turns to try, and in what order. What a turn achieves is left to the
/// evaluator, which comes back here for the next step, so branches may nest in any way. `Moves` is
/// `BitboardMoves` or `GeneralMoves`. The spec must have no null moves.
template <class Moves>
class GraphSearch {
public:
    using G = typename Moves::Game;

    /// It keeps all the references.
    GraphSearch(G& game, const SearchSpec& spec, StipulationEvaluator<G>& evaluator,
                SearchDispatcher<G>& dispatcher, TranspositionTable& table, NodeCounter& counter)
        : game_(game),
          spec_(spec),
          evaluator_(evaluator),
          dispatcher_(dispatcher),
          table_(table),
          counter_(counter),
          moves_(game, spec, table, counter) {}

    Moves& moves() { return moves_; }

    /// See `StipulationEvaluator::plays`.
    bool plays(const StipulationCursor& cursor) {
        if (evaluator_.is_idle(cursor)) {
            return moves_.pass(cursor, [&] { return evaluator_.after(cursor); });
        }
        const Step& step = spec_.step(cursor);
        if (cursor.most == 1 && cursor.may_end()) {
            if (const Goal* goal = plain_goal(spec_, only_end(step))) {
                return step.type == StepType::defence ? is_forced(cursor, *goal)
                                                      : moves_.can_reach(*goal);
            }
        }
        if (const std::optional<bool> known = dispatcher_.plays(cursor)) return *known;
        if (step.type == StepType::defence) {
            const std::optional<StipulationCursor> granted = evaluator_.granted(cursor);
            return granted && every_defence_fails(*granted);
        }
        return keeps_wins(cursor) ? deepen(cursor) : search_one_length(cursor);
    }

    /// See `Shortcut::count_escapes`.
    std::optional<int> count_escapes(const StipulationCursor& defence, int limit) {
        if (spec_.self_check_goal(defence) != nullptr) return std::nullopt;
        if (defence.most == 1 && defence.may_end()) {
            if (const Goal* goal = plain_goal(spec_, only_end(spec_.step(defence)))) {
                return moves_.count_misses(*goal, limit).value_or(0);
            }
        }
        int count = 0;
        moves_.any_move([&](const Move& move) {
            return any_outcome(move,
                               [&] { return !evaluator_.after(defence) && ++count == limit; });
        });
        return count;
    }

private:
    using Move = typename G::Move;
    using Visit = typename G::Visit;

    /// The moves that last decided a step.
    struct Killers {
        std::array<Move, 2> moves{};
        std::size_t count = 0;

        void note(const Move& move) {
            if (count > 0 && move == moves[0]) return;
            moves = {move, moves[0]};
            count = std::min(count + 1, moves.size());
        }
    };

    /// The place of a move in the order of `Moves::any_move`, from 1.
    using MoveNumber = std::uint32_t;
    static constexpr MoveNumber no_move = 0;
    static constexpr MoveNumber some_move = 0xFFFFFFFF;

    bool any_outcome(const Move& move, Visit visit) {
        counter_.count();
        return game_.any_outcome(move, visit);
    }

    /// The reference is good until the next call.
    Killers& killers(const StipulationCursor& cursor, bool in_check) {
        const std::size_t step = cursor.most * spec_.graph.size() + cursor.node;
        const std::size_t index = 4 * step + (game_.turn() == Side::white ? 0 : 2) + in_check;
        if (killers_.size() <= index) killers_.resize(index + 1);
        return killers_[index];
    }

    // The table.

    /// Whether a win from here is also a win with two more half-moves. A narrowing that spares the
    /// last defences would then bind them, and may refute. `NonTrivial` never does, since all those
    /// defences are trivial.
    [[nodiscard]] bool keeps_wins(const StipulationCursor& attack) const {
        const Narrowing& narrowing = spec_.narrowing;
        if (attack.node != narrowing.node) return true;
        const int last_defence = attack.most % 2 == 0 ? 1 : 2;
        return !narrowing.max_flights &&
               (!narrowing.max_threat || narrowing.limits_threat(last_defence));
    }

    /// Where `keeps_wins`, the entry is a `LengthBounds` in half-moves, for all lengths of one
    /// parity. Otherwise it is the `MoveNumber` that works at the cursor's length.
    Key table_key(const StipulationCursor& cursor) {
        constexpr std::uint64_t graph_search = std::uint64_t{0xE7A1} << 48;
        const auto length =
            static_cast<std::uint64_t>(keeps_wins(cursor) ? cursor.most % 2 : cursor.most + 2);
        return game_.key() ^
               key_of(graph_search | std::uint64_t{cursor.node} << 1 | cursor.step,
                      static_cast<std::uint64_t>(cursor.spare) << 32 | length << 16 | cursor.least);
    }

    // Steps at which one turn must work.

    /// The least length at which play can end, of the cursor's parity.
    static int shortest(const StipulationCursor& cursor) {
        const int least = std::clamp(cursor.least, 1, cursor.most);
        return least + (cursor.most - least) % 2;
    }

    /// Narrowed play grows so slowly that the lengths are doubled.
    [[nodiscard]] int length_after(int length, const StipulationCursor& cursor) const {
        const int extra_moves = spec_.narrowing.binds(cursor) ? length / 2 : length / 16;
        return std::min(cursor.most, length + 2 + 2 * extra_moves);
    }

    /// Iterative deepening: a short win is found far sooner than a long search would meet it.
    bool deepen(const StipulationCursor& cursor) {
        const Key key = table_key(cursor);
        LengthBounds record = probe(table_, key);
        if (record.wins(cursor.most) || record.fails(cursor.most)) return record.wins(cursor.most);
        const std::uint64_t start = counter_.nodes();
        const int failed = record.fails_up_to();
        int length = std::max(shortest(cursor), failed == 0 ? 0 : length_after(failed, cursor));
        while (!record.wins(cursor.most) && !record.fails(cursor.most)) {
            const StipulationCursor shorter = cursor.within(length);
            const std::optional<bool> known = dispatcher_.plays(shorter);
            record.note(length, known ? *known : working_move(shorter, no_move) != no_move);
            length = length_after(length, cursor);
        }
        table_.store(key, record.data(), counter_.nodes() - start);
        return record.wins(cursor.most);
    }

    /// A shorter win proves nothing here, but its first move is likely to work again. Under
    /// `MaxFlightsquares` that is not worth the search, whose last two moves are not narrowed.
    bool search_one_length(const StipulationCursor& cursor) {
        const Key key = table_key(cursor);
        if (const std::optional<MoveNumber> known = table_.find(key)) return *known != no_move;
        const std::uint64_t start = counter_.nodes();
        MoveNumber found = some_move;
        if (!ends_at_once(cursor)) {
            const StipulationCursor shorter = cursor.within(cursor.most - 2);
            const bool has_hint = !spec_.narrowing.max_flights &&
                                  cursor.most > std::max(shortest(cursor), 3) && plays(shorter);
            found = working_move(
                cursor, has_hint ? table_.find(table_key(shorter)).value_or(no_move) : no_move);
        }
        table_.store(key, found, counter_.nodes() - start);
        return found != no_move;
    }

    bool ends_at_once(const StipulationCursor& cursor) {
        const Goal* goal = plain_goal(spec_, only_end(spec_.step(cursor)));
        return goal != nullptr && cursor.may_end() && moves_.can_reach(*goal);
    }

    /// False if the tests of the last move show that no turn reaches the step's end.
    bool may_end_play(const StipulationCursor& last) {
        const NodeId end = only_end(spec_.step(last));
        if (end == no_node) return !spec_.step(last).ends.empty();
        const Node& node = spec_.graph[end];
        if (node.type == NodeType::goal) {
            return node.goal.needs_self_check() ? moves_.may_reach_in_check(node.goal)
                                                : moves_.can_reach(node.goal);
        }
        const Branch& branch = node.branch;
        if (node.type != NodeType::branch || branch.most != 1 || branch.other_side_starts ||
            branch.steps[0].type != StepType::defence) {
            return true;
        }
        const Goal* forced = plain_goal(spec_, only_end(branch.steps[0]));
        return forced == nullptr || moves_.can_force(*forced);
    }

    MoveNumber working_move(const StipulationCursor& cursor, MoveNumber hint) {
        if (cursor.most == 1 && !may_end_play(cursor)) return no_move;
        const auto works = [&] { return evaluator_.after(cursor); };
        if (spec_.self_check_goal(cursor) != nullptr) {
            return evaluator_.any_turn(cursor, works) ? some_move : no_move;
        }
        if (spec_.step(cursor).type == StepType::help) {
            const auto is_known_to_fail = [&] {
                return !cursor.may_end() &&
                       probe(table_, table_key(cursor.next())).fails(cursor.most - 1);
            };
            return moves_.any_help_turn(cursor, is_known_to_fail, works) ? some_move : no_move;
        }
        if (is_fully_narrowed(cursor.next())) return narrowed_attack(cursor, hint);
        return working_attack(cursor, hint,
                              [&](const Move& move) { return any_outcome(move, works); });
    }

    /// Whether there are narrowing options, and all of them apply to this step. They then judge an
    /// attack in the same way at every greater length.
    [[nodiscard]] bool is_fully_narrowed(const StipulationCursor& defence) const {
        const Narrowing& narrowing = spec_.narrowing;
        const Step& step = spec_.step(defence);
        return narrowing.binds(defence) && defence.most > 0 && defence.least == 0 &&
               step.type == StepType::defence && !step.parries &&
               (!narrowing.max_threat || narrowing.limits_threat(defence.most)) &&
               (!narrowing.max_flights || narrowing.limits_flights(defence.most)) &&
               (!narrowing.non_trivial || narrowing.limits_defences(defence.most));
    }

    /// Few attacks satisfy the narrowing, and finding them is most of the work. So the table keeps
    /// them for the other lengths, as a Bloom filter with one bit for each attack.
    MoveNumber narrowed_attack(const StipulationCursor& cursor, MoveNumber hint) {
        constexpr std::uint32_t every_attack = 0xFFFFFFFF;
        constexpr std::uint64_t open_attacks = std::uint64_t{0x09E7} << 48;
        const Key key = game_.key() ^ key_of(open_attacks | cursor.most % 2, cursor.spare);
        const std::uint32_t wanted = table_.find(key).value_or(every_attack);
        const std::uint64_t start = counter_.nodes();
        std::uint32_t open = 0;
        const MoveNumber found = working_attack(cursor, hint, [&](const Move& move) {
            constexpr std::uint32_t golden_ratio = 0x9E3779B1;
            const std::uint32_t bit = 1U << (Moves::code_of(move) * golden_ratio >> 27);
            return (wanted & bit) != 0 && any_outcome(move, [&] {
                       if (const std::optional<bool> ended = evaluator_.ends(cursor)) return *ended;
                       if (!evaluator_.admits(cursor.next())) return false;
                       const std::optional<StipulationCursor> defence =
                           evaluator_.granted(cursor.next());
                       if (!defence) return false;
                       open |= bit;
                       return every_defence_fails(*defence);
                   });
        });
        if (found == no_move && open != wanted) table_.store(key, open, counter_.nodes() - start);
        return found;
    }

    /// Tries first the hint or, without one, the killer move.
    MoveNumber working_attack(const StipulationCursor& cursor, MoveNumber hint,
                              FunctionRef<bool(const Move&)> works) {
        const Killers earlier = killers(cursor, false);
        MoveNumber number = no_move;
        const auto any_works = [&](bool among_first) {
            number = no_move;
            return moves_.any_move([&](const Move& move) {
                ++number;
                const bool is_first = hint != no_move
                                          ? number == hint
                                          : earlier.count > 0 && move == earlier.moves[0];
                if (is_first != among_first || !works(move)) return false;
                killers(cursor, false).note(move);
                return true;
            });
        };
        const bool has_first = hint != no_move || earlier.count > 0;
        return (has_first && any_works(true)) || any_works(false) ? number : no_move;
    }

    // Defences.

    bool is_forced(const StipulationCursor& last, const Goal& goal) {
        return moves_.count_misses(goal, 1) == 0 && evaluator_.granted(last).has_value();
    }

    bool every_defence_fails(const StipulationCursor& cursor) {
        bool has_turn = false;
        const auto escapes = [&] {
            has_turn = true;
            return !evaluator_.after(cursor);
        };
        if (spec_.self_check_goal(cursor) != nullptr) {
            return !evaluator_.any_turn(cursor, escapes) && has_turn;
        }
        const bool in_check = game_.in_check(game_.turn());
        const Killers earlier = killers(cursor, in_check);
        const auto refutes = [&](const Move& move) {
            if (!any_outcome(move, escapes)) return false;
            killers(cursor, in_check).note(move);
            return true;
        };
        if (is_worth_ranking(cursor))
            return !any_ranked_defence(cursor, earlier, refutes) && has_turn;
        for (std::size_t index = 0; index < earlier.count; ++index) {
            if (moves_.fits(earlier.moves[index]) && refutes(earlier.moves[index])) return false;
        }
        return !moves_.any_move(refutes) && has_turn;
    }

    /// It is not near the end, nor where `NonTrivial` leaves just one defence that could refute.
    [[nodiscard]] bool is_worth_ranking(const StipulationCursor& defence) const {
        const Narrowing& narrowing = spec_.narrowing;
        return defence.most > 3 &&
               !(defence.node == narrowing.node && narrowing.limits_defences(defence.most) &&
                 narrowing.non_trivial->allowed == 0);
    }

    bool any_ranked_defence(const StipulationCursor& cursor, const Killers& earlier,
                            FunctionRef<bool(const Move&)> refutes) {
        constexpr int illegal = -2 * known_rank;
        std::vector<RankedMove<Move>> ranked;
        ranked.reserve(48);
        moves_.any_move([&](const Move& move) {
            ranked.push_back({killer_rank(earlier.moves, move), move});
            // The killer is scored first: if the table knows that it refutes, scoring stops there.
            if (move == earlier.moves[0]) std::swap(ranked.back(), ranked.front());
            return false;
        });
        for (RankedMove<Move>& entry : ranked) {
            if (ranked.size() == 1) break;
            const bool is_legal = any_outcome(entry.move, [&] {
                entry.rank += score_for_defender(cursor.next());
                return true;
            });
            if (!is_legal) entry.rank = illegal;
            if (entry.rank >= known_rank) break;
        }
        std::erase_if(ranked, [](const RankedMove<Move>& entry) { return entry.rank == illegal; });
        return any_by_rank(ranked, 0, refutes);
    }

    int score_for_defender(const StipulationCursor& attack) {
        constexpr int refutes_shorter = 12;
        const std::optional<std::uint32_t> known = table_.find(table_key(attack));
        if (!known) return moves_.defence_score();
        if (!keeps_wins(attack)) return *known == no_move ? known_rank : -known_rank;
        const LengthBounds record(*known);
        if (record.fails(attack.most)) return known_rank;
        if (record.wins(attack.most)) return -known_rank;
        return moves_.defence_score() + (record.fails(attack.most - 2) ? refutes_shorter : 0);
    }

    G& game_;
    const SearchSpec& spec_;
    StipulationEvaluator<G>& evaluator_;
    SearchDispatcher<G>& dispatcher_;
    TranspositionTable& table_;
    NodeCounter& counter_;
    Moves moves_;
    std::vector<Killers> killers_;  // By length, branch, side and check.
};

}  // namespace dawson
