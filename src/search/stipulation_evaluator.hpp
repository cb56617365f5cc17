#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <type_traits>
#include <vector>

#include "core/node_counter.hpp"
#include "rules/goals.hpp"
#include "search/game_concept.hpp"
#include "search/search_spec.hpp"
#include "search/transposition_table.hpp"

namespace dawson {

/// A faster way to the evaluator's answers.
class Shortcut {
public:
    /// What `StipulationEvaluator::plays` would say of the present position, or nothing.
    virtual std::optional<bool> plays(const StipulationCursor& cursor) = 0;

protected:
    ~Shortcut() = default;
};

/// Defines what a stipulation means, by walking its graph in a plain depth-first search. Each
/// question is about the game's present position, which it leaves as it was, and may throw
/// `Stopped`.
template <Game G>
class StipulationEvaluator {
public:
    /// With neither a table nor a shortcut it is the reference, which all faster searches must
    /// agree with.
    StipulationEvaluator(G& game, const SearchSpec& spec, NodeCounter& counter,
                         TranspositionTable* table, Shortcut* shortcut)
        : game_(game), spec_(spec), counter_(counter), table_(table), shortcut_(shortcut) {}

    bool holds(NodeId id) {
        const Node& node = spec_.graph[id];
        switch (node.type) {
            case NodeType::goal: return game_.reached(node.goal);
            case NodeType::negation: return !holds(node.operands[0]);
            case NodeType::conjunction: return holds(node.operands[0]) && holds(node.operands[1]);
            case NodeType::disjunction: return holds(node.operands[0]) || holds(node.operands[1]);
            case NodeType::branch: break;
        }
        const auto starts = [&] {
            return spec_.any_start(id,
                                   [&](const StipulationCursor& cursor) { return before(cursor); });
        };
        return node.branch.other_side_starts ? handing_over(starts) : starts();
    }

    /// Whether play succeeds when the step at the cursor comes next.
    bool before(const StipulationCursor& cursor) { return admits(cursor) && plays(cursor); }

    /// Whether there is length left for the step, and its constraint holds.
    bool admits(const StipulationCursor& cursor) {
        const NodeId constraint = spec_.step(cursor).constraint;
        return cursor.most > 0 && (constraint == no_node || holds(constraint));
    }

    /// Like `before`, for a step that `admits` has accepted.
    bool plays(const StipulationCursor& cursor) {
        if (shortcut_ != nullptr) {
            if (const std::optional<bool> known = shortcut_->plays(cursor)) return *known;
        }
        if (is_idle(cursor)) return handing_over([&] { return after(cursor); });
        if (spec_.step(cursor).type == StepType::defence) {
            const std::optional<StipulationCursor> narrowed = granted(cursor);
            return narrowed && every_turn_works(*narrowed);
        }
        // The key does not tell whether a null move led here.
        const bool uses_table = table_ != nullptr && cursor.most > 1 && !spec_.null_moves;
        return uses_table ? cached(cursor) : some_turn_works(cursor);
    }

    /// Whether play succeeds when the step at the cursor has just been made.
    bool after(const StipulationCursor& cursor) {
        const std::optional<bool> ended = ends(cursor);
        return ended ? *ended : before(cursor.next());
    }

    /// The answer of `after` if play ends here; otherwise nothing.
    std::optional<bool> ends(const StipulationCursor& cursor) {
        const bool is_over = spec_.final_goal && game_.reached(*spec_.final_goal);
        const Step& step = spec_.step(cursor);
        for (const NodeId end : step.ends) {
            if (!cursor.may_end() && !spec_.cuts_short(step, end)) continue;
            const bool counts = !is_over || spec_.graph[end].type == NodeType::goal;
            if (counts && holds(end)) return cursor.may_end();
        }
        return is_over ? std::optional(false) : std::nullopt;
    }

    /// Whether the side to move goes without its turn at this step.
    bool is_idle(const StipulationCursor& cursor) {
        const Step& step = spec_.step(cursor);
        return step.type == StepType::idle || (step.parries && !game_.in_check(game_.turn()));
    }

    /// The cursor after the narrowing options have been applied to the step, or nothing if by them
    /// the defender escapes.
    std::optional<StipulationCursor> granted(StipulationCursor cursor) {
        const Narrowing& narrowing = spec_.narrowing;
        if (!narrowing.binds(cursor) || spec_.step(cursor).type != StepType::defence) return cursor;
        if (narrowing.limits_flights(cursor.most) && flights() > *narrowing.max_flights) return {};
        if (narrowing.limits_threat(cursor.most) && !is_forcing(cursor)) return {};
        if (narrowing.limits_defences(cursor.most))
            cursor.spare += 1 - non_trivial_defences(cursor);
        return cursor.spare < 0 ? std::nullopt : std::optional(cursor);
    }

    /// How many turns of the step work, up to `limit`.
    std::uint64_t count_turns(const StipulationCursor& cursor, std::uint64_t limit) {
        std::uint64_t count = 0;
        any_turn(cursor, [&] { return after(cursor) && ++count == limit; });
        return count;
    }

    /// Plays the turns of the step until `visit` says true.
    template <class Visit>
    bool any_turn(const StipulationCursor& cursor, const Visit& visit) {
        const auto counted = [&] {
            counter_.count();
            return visit();
        };
        if constexpr (std::is_same_v<G, GeneralGame>) {
            if (offers_null_move(cursor) && handing_over(counted)) return true;
            if (const Goal* goal = spec_.self_check_goal(cursor)) {
                return any_turn_towards(game_, *goal, counted);
            }
        }
        const auto moves = game_.candidates();
        return std::any_of(moves.begin(), moves.end(),
                           [&](const auto& move) { return game_.any_outcome(move, counted); });
    }

    /// Visits the position after the side to move has skipped its turn, which it cannot do in
    /// check.
    template <class Visit>
    bool handing_over(const Visit& visit) {
        return !game_.in_check(game_.turn()) && game_.after_skipped_turn(visit);
    }

private:
    bool some_turn_works(const StipulationCursor& cursor) {
        return any_turn(cursor, [&] { return after(cursor); });
    }

    bool every_turn_works(const StipulationCursor& cursor) {
        bool has_turn = false;
        const auto refutes = [&] {
            has_turn = true;
            return !after(cursor);
        };
        const bool is_plain = !spec_.null_moves && spec_.self_check_goal(cursor) == nullptr;
        const bool refuted = table_ != nullptr && is_plain ? any_killer_first(cursor.most, refutes)
                                                           : any_turn(cursor, refutes);
        return has_turn && !refuted;
    }

    /// Like `any_turn`, but the killer moves of this length come first.
    template <class Visit>
    bool any_killer_first(int length, const Visit& visit) {
        constexpr std::size_t remembered_killers = 4;
        if (std::ssize(killers_) <= length) killers_.resize(length + 1);
        auto moves = game_.candidates();
        auto front = moves.begin();
        for (const auto& killer : killers_[length]) {
            const auto found = std::find(front, moves.end(), killer);
            if (found != moves.end()) std::iter_swap(front++, found);
        }
        const auto found = std::find_if(moves.begin(), moves.end(), [&](const auto& move) {
            counter_.count();
            return game_.any_outcome(move, visit);
        });
        if (found == moves.end()) return false;
        auto& killers = killers_[length];
        std::erase(killers, *found);
        killers.insert(killers.begin(), *found);
        if (killers.size() > remembered_killers) killers.pop_back();
        return true;
    }

    // Only the general game is asked where there are null moves, or flights are counted.

    bool offers_null_move(const StipulationCursor& cursor) {
        if constexpr (std::is_same_v<G, GeneralGame>) {
            if (!spec_.null_moves) return false;
            const bool is_series = spec_.branch(cursor.node).steps[1].type == StepType::idle;
            return is_series || game_.depth() == 0 || game_.last_move() != nullptr;
        }
        return false;
    }
    int flights() {
        if constexpr (std::is_same_v<G, GeneralGame>) return count_flights(game_);
        return 0;
    }

    /// Whether the attack that led here checks, or has a threat that is short enough.
    bool is_forcing(const StipulationCursor& defence) {
        if (game_.in_check(game_.turn())) return true;
        const int length = 2 * *spec_.narrowing.max_threat - 1 + defence.most % 2;
        return length > 0 && handing_over([&] { return before(defence.next().within(length)); });
    }

    /// It stops counting at one more than is allowed.
    int non_trivial_defences(const StipulationCursor& defence) {
        const int length = 2 * spec_.narrowing.non_trivial->trivial_length + 2 - defence.most % 2;
        const StipulationCursor trivial = defence.within(length);
        int count = 0;
        any_turn(defence, [&] { return !after(trivial) && ++count > defence.spare + 1; });
        return count;
    }

    /// An entry holds the greatest length that fails and, above it, the least that works.
    bool cached(const StipulationCursor& cursor) {
        constexpr std::uint32_t unproven = 0xFFFF;
        const auto length = static_cast<std::uint32_t>(cursor.most);
        const Key key = game_.key() ^ key_of_question(cursor);
        const std::uint32_t known = table_->find(key).value_or(unproven << 16);
        const std::uint32_t fails = known & 0xFFFF;
        const std::uint32_t works = known >> 16;
        if (length <= fails || length >= works) return length >= works;
        const std::uint64_t nodes = counter_.nodes();
        const bool result = some_turn_works(cursor);
        table_->store(key, result ? length << 16 | fails : works << 16 | length,
                      counter_.nodes() - nodes);
        return result;
    }

    /// A result carries over to other lengths, so the key leaves the length out unless a narrowing
    /// depends on it.
    [[nodiscard]] Key key_of_question(const StipulationCursor& cursor) const {
        constexpr std::uint64_t evaluator = std::uint64_t{0xE7A1} << 48;
        const auto length =
            static_cast<std::uint64_t>(spec_.narrowing.binds(cursor) ? cursor.most : 0);
        return key_of(evaluator | std::uint64_t{cursor.node} << 1 | cursor.step,
                      static_cast<std::uint64_t>(cursor.spare) << 32 | length << 16 | cursor.least);
    }

    G& game_;
    const SearchSpec& spec_;
    NodeCounter& counter_;
    TranspositionTable* table_;
    Shortcut* shortcut_;
    std::vector<std::vector<typename G::Move>> killers_;
};

}  // namespace dawson
