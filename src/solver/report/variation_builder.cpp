#include "solver/report/variation_builder.hpp"

#include <algorithm>
#include <cstddef>
#include <optional>
#include <utility>

#include "solver/finding/key_finder.hpp"

namespace dawson {
namespace {

/// In half-moves. Play of this length is shown completely even within one proof.
constexpr int longest_complete_play = 6;

}  // namespace

void VariationBuilder::add_after(SolutionNode& node, const StipulationCursor& cursor) {
    const NodeId end = walker_.end_reached(cursor);
    if (end != no_node) {
        add_holding(node, end);
    } else if (detail_.variations) {
        add_step(node, cursor.next(), node.ply + 1);
    }
}

void VariationBuilder::add_holding(SolutionNode& node, NodeId id) {
    const Node& part = spec_.graph[id];
    switch (part.type) {
        case NodeType::goal: {
            const bool wins_by_mate = part.goal.type == GoalType::win && walker_.game().is_mate();
            node.goals.push_back(wins_by_mate ? Goal{GoalType::mate} : part.goal);
            break;
        }
        case NodeType::negation: break;
        case NodeType::conjunction:
        case NodeType::disjunction: add_operands(node, part); break;
        case NodeType::branch:
            if (detail_.variations && !part.branch.hidden) add_branch(node, id, node.ply + 1);
            break;
    }
}

void VariationBuilder::add_operands(SolutionNode& node, const Node& part) {
    // The second operand may add a goal to the node, so it must not be passed on before that.
    TreeStream* stream = std::exchange(stream_, nullptr);
    const std::size_t before = node.goals.size();
    for (const NodeId operand : part.operands) {
        const std::size_t known = node.goals.size();
        if (walker_.holds(operand)) add_holding(node, operand);
        // Of alternative goals, only the first that is reached is written.
        if (part.type == NodeType::disjunction && known > before) node.goals.resize(known);
    }
    stream_ = stream;
}

void VariationBuilder::add_branch(SolutionNode& node, NodeId id, int ply) {
    const bool other_side_starts = spec_.branch(id).other_side_starts;
    const auto add_starts = [&] {
        return spec_.any_start(id, [&](const StipulationCursor& cursor) {
            if (walker_.before(cursor)) add_step(node, cursor, other_side_starts ? ply + 1 : ply);
            return false;
        });
    };
    other_side_starts ? searcher_.handing_over(add_starts) : add_starts();
}

void VariationBuilder::add_step(SolutionNode& node, const StipulationCursor& cursor, int ply) {
    const StepType type = spec_.step(cursor).type;
    if (searcher_.is_idle(cursor)) {
        searcher_.handing_over([&] {
            const int own_ply = std::exchange(node.ply, ply);
            add_after(node, cursor);
            node.ply = own_ply;
            return true;
        });
    } else if (type == StepType::defence) {
        add_defences(node, cursor, ply, false);
    } else if (type == StepType::help) {
        add_turns(node, cursor, TurnRole::help, ply);
    } else {
        add_continuations(node, cursor, ply);
    }
}

bool VariationBuilder::shows_one_proof(const StipulationCursor& attack) const {
    return detail_.prover != nullptr && attack.most > longest_complete_play;
}

void VariationBuilder::add_continuations(SolutionNode& node, const StipulationCursor& cursor,
                                         int ply) {
    const std::optional<ProvenTurn> proven =
        shows_one_proof(cursor) ? detail_.prover->prove_attack(walker_.game(), cursor)
                                : std::nullopt;
    if (proven && shows_one_proof(proven->cursor)) {
        return add_turn(node, proven->turn, proven->cursor, TurnRole::continuation, ply);
    }
    add_turns(node, walker_.shortest_before(proven ? proven->cursor : cursor),
              TurnRole::continuation, ply);
}

std::vector<Turn> VariationBuilder::add_turns(SolutionNode& node, const StipulationCursor& cursor,
                                              TurnRole role, int ply) {
    std::vector<Turn> added;
    walker_.any_turn(cursor, [&](const Turn& turn, bool works) {
        if (!works) return false;
        added.push_back(turn);
        add_turn(node, turn, cursor, role, ply);
        return false;
    });
    return added;
}

void VariationBuilder::add_turn(SolutionNode& node, const Turn& turn,
                                const StipulationCursor& cursor, TurnRole role, int ply) {
    walker_.after_turn(turn, [&] {
        const auto fill = [&](SolutionNode& child) { add_after(child, cursor); };
        if (stream_ != nullptr) {
            stream_->add(node, walker_.last_turn(role, ply), fill);
        } else {
            fill(node.next.emplace_back(walker_.last_turn(role, ply)));
        }
        return true;
    });
}

VariationBuilder::Threats VariationBuilder::add_threats(SolutionNode& node,
                                                        const StipulationCursor& cursor, int ply) {
    Threats threats;
    if (!detail_.threats || cursor.most < 2) return threats;
    StipulationCursor attack = cursor.next();
    if (shows_one_proof(attack)) attack.most = longest_complete_play - attack.most % 2;
    searcher_.handing_over([&] {
        if (!walker_.before(attack)) {
            node.zugzwang = attack == cursor.next();
            return false;
        }
        threats.cursor = walker_.shortest_before(attack);
        threats.turns = add_turns(node, threats.cursor, TurnRole::threat, ply + 1);
        return true;
    });
    return threats;
}

void VariationBuilder::add_defences(SolutionNode& node, const StipulationCursor& cursor, int ply,
                                    bool with_refutations) {
    const StipulationCursor granted = searcher_.granted(cursor).value_or(cursor);
    add_failing(node, granted, ply, add_threats(node, granted, ply), with_refutations);
}

void VariationBuilder::add_set_play(SolutionNode& node, const StipulationCursor& cursor) {
    const bool is_forced = cursor.least <= 1 && searcher_.before(cursor.within(1));
    add_failing(node, is_forced ? cursor.within(1) : cursor, node.ply + 1, {}, false);
}

void VariationBuilder::add_failing(SolutionNode& node, const StipulationCursor& cursor, int ply,
                                   const Threats& threats, bool with_refutations) {
    walker_.any_turn(cursor, [&](const Turn& turn, bool fails) {
        if (fails && walker_.after_turn(turn, [&] { return is_worth_showing(cursor, threats); })) {
            add_turn(node, turn, cursor, TurnRole::defence, ply);
        } else if (!fails && with_refutations) {
            node.next.push_back(walker_.describe(turn, TurnRole::refutation, ply));
        }
        return false;
    });
}

/// The defence has just been played, and fails.
bool VariationBuilder::is_worth_showing(const StipulationCursor& cursor, const Threats& threats) {
    if (walker_.end_reached(cursor) != no_node) return cursor.most == 1 || detail_.mates_in_one;
    const auto is_shorter_than = [&](const StipulationCursor& attack) {
        return attack.most > 2 && walker_.before(attack.within(attack.most - 2));
    };
    if (!detail_.short_variations && is_shorter_than(cursor.next())) return false;
    return threats.turns.empty() || (!is_shorter_than(threats.cursor) && parries(threats));
}

/// Whether one of the threats no longer works.
bool VariationBuilder::parries(const Threats& threats) {
    // A threat stays the same if a man has come to its square, but not if it takes one on its way.
    const auto taken_on_the_way = [](const Move& move) {
        return move.victim == move.to || move.en_passant ? no_square : move.victim;
    };
    const auto is_same = [&](const Turn::Step& one, const Turn::Step& other) {
        return one.move.from == other.move.from && one.move.to == other.move.to &&
               taken_on_the_way(one.move) == taken_on_the_way(other.move) &&
               one.move.detail == other.move.detail && one.choices == other.choices;
    };
    std::size_t working = 0;
    searcher_.any_turn(threats.cursor, [&] {
        const Turn turn = last_turn_of(walker_.game());
        const auto is_this = [&](const Turn& threat) {
            return std::equal(turn.steps.begin(), turn.steps.end(), threat.steps.begin(),
                              threat.steps.end(), is_same);
        };
        if (std::none_of(threats.turns.begin(), threats.turns.end(), is_this)) return false;
        return !walker_.after(threats.cursor) || ++working == threats.turns.size();
    });
    return working < threats.turns.size();
}

void VariationBuilder::add_refutation(SolutionNode& node, const Turn& turn,
                                      const StipulationCursor& cursor, int ply) {
    walker_.after_turn(turn, [&] {
        node.next.push_back(walker_.last_turn(TurnRole::refutation, ply));
        // In exact play, a defence may refute by reaching the goal too soon.
        const NodeId end = walker_.end_reached(cursor.exactly(1));
        if (end != no_node) add_holding(node.next.back(), end);
        add_obligations(node.next.back(), cursor.next(), ply + 1);
        return true;
    });
}

void VariationBuilder::add_obligations(SolutionNode& node, const StipulationCursor& cursor,
                                       int ply) {
    const NodeId constraint = spec_.step(cursor).constraint;
    if (constraint == no_node || spec_.graph[constraint].type != NodeType::negation) return;
    const NodeId forbidden = spec_.graph[constraint].operands[0];
    if (spec_.graph[forbidden].type != NodeType::branch) return;
    add_branch(node, forbidden, ply);
    for (SolutionNode& forced : node.next) forced.role = TurnRole::obligation;
}

}  // namespace dawson
