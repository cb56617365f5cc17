#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <type_traits>
#include <utility>

#include "core/node_counter.hpp"
#include "rules/goals.hpp"
#include "search/game_concept.hpp"
#include "search/search_spec.hpp"

namespace dawson {

/// A faster way to the evaluator's answers.
class Shortcut {
public:
    /// What `StipulationEvaluator::plays` would say of the present position, or nothing.
    virtual std::optional<bool> plays(const StipulationCursor& cursor) = 0;
    /// After how many turns of the defence play fails, up to `limit`; or nothing.
    virtual std::optional<int> count_escapes(const StipulationCursor& defence, int limit) = 0;
    /// What `count_flights` would say. The general game needs no answer.
    virtual std::optional<int> flights() { return std::nullopt; }

protected:
    ~Shortcut() = default;
};

/// Defines what a stipulation means, by walking its graph in a plain depth-first search. Each
/// question is about the game's present position, which it leaves as it was, and may throw
/// `Stopped`.
template <Game G>
class StipulationEvaluator {
public:
    /// Without a shortcut it is the reference, which all faster searches must agree with.
    StipulationEvaluator(G& game, const SearchSpec& spec, NodeCounter& counter, Shortcut* shortcut)
        : game_(game), spec_(spec), counter_(counter), shortcut_(shortcut) {}

    bool holds(NodeId id) {
        const Node& node = spec_.graph[id];
        switch (node.type) {
            case NodeType::goal: return game_.reached(node.goal);
            case NodeType::negation: return !holds(node.operands[0]);
            case NodeType::conjunction:
            case NodeType::disjunction: return combination_holds(node);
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
        return any_turn(cursor, [&] { return after(cursor); });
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
    /// The operand with less play is asked first.
    bool combination_holds(const Node& node) {
        auto [first, second] = node.operands;
        if (spec_.branch(second).most < spec_.branch(first).most) std::swap(first, second);
        return node.type == NodeType::conjunction ? holds(first) && holds(second)
                                                  : holds(first) || holds(second);
    }

    bool every_turn_works(const StipulationCursor& cursor) {
        bool has_turn = false;
        const auto refutes = [&] {
            has_turn = true;
            return !after(cursor);
        };
        return !any_turn(cursor, refutes) && has_turn;
    }

    /// Only the general game is asked where there are null moves.
    bool offers_null_move(const StipulationCursor& cursor) {
        if constexpr (std::is_same_v<G, GeneralGame>) {
            if (!spec_.null_moves) return false;
            const bool is_series = spec_.branch(cursor.node).steps[1].type == StepType::idle;
            return is_series || game_.depth() == 0 || game_.last_move() != nullptr;
        }
        return false;
    }

    int flights() {
        if constexpr (std::is_same_v<G, GeneralGame>) {
            return count_flights(game_);
        } else {
            return shortcut_->flights().value_or(0);
        }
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
        if (shortcut_ != nullptr) {
            if (const auto known = shortcut_->count_escapes(trivial, defence.spare + 2))
                return *known;
        }
        int count = 0;
        any_turn(defence, [&] { return !after(trivial) && ++count > defence.spare + 1; });
        return count;
    }

    G& game_;
    const SearchSpec& spec_;
    NodeCounter& counter_;
    Shortcut* shortcut_;
};

}  // namespace dawson
