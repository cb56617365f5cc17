#include "compose/complete/flaw_finder.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include "analysis/verdict/line_steps.hpp"

namespace dawson {
namespace {

constexpr int illegal_diagram_cost = 1000 * flaw_cost;
/// For each move of the lines that cannot be reached. It is more than such a move mostly costs once
/// it can, or else it would pay to break a line.
constexpr int illegal_move_cost = 4 * flaw_cost;
constexpr int no_check_cost = 6 * flaw_cost;
constexpr int most_counted_replies = 10;
/// A further dual, or a further refutation by the same man, mostly goes with the first.
constexpr int repeated_cost = flaw_cost / 4;
constexpr int longest_quick_play = 4;

}  // namespace

bool FlawFinder::Branching::names(const SchemeMove& turn) const {
    return std::ranges::any_of(next, [&](const Branching& one) { return one.move.is_same(turn); });
}

FlawFinder::FlawFinder(CandidateGame& game, const SolvePlan& plan, const Scheme& scheme)
    : game_(game),
      spec_(plan.spec),
      first_(first_step(plan.spec, plan.root).value()),
      side_(plan.starts.front().mover),
      is_post_key_(scheme.is_post_key),
      forbids_check_(scheme.forbids_check),
      finds_cooks_(is_post_key_ ||
                   (!plan.shows_lines(plan.root) && first_.most <= longest_quick_play)) {
    // The goal is the first node of a traditional stipulation.
    goal_ = spec_.graph.front().goal;
    for (const SchemeLine& line : scheme.lines) {
        if (!line.is_try || !plan.shows_lines(plan.root)) add_line(line);
    }
    const auto is_key = [](const Branching& one) { return !one.is_try && !one.move.is_skip; };
    unnamed_keys_ = scheme.solutions - static_cast<int>(std::ranges::count_if(root_.next, is_key));
    if (is_post_key_) side_ = opponent(side_);
}

void FlawFinder::add_line(const SchemeLine& line) {
    Branching* node = &root_;
    for (const SchemeMove& move : line.moves) {
        const auto is_it = [&](const Branching& one) { return one.move.is_same(move); };
        if (!node->names(move)) node->next.push_back({move});
        const bool is_first = node == &root_;
        node = &*std::ranges::find_if(node->next, is_it);
        node->move.is_zugzwang = node->move.is_zugzwang || move.is_zugzwang;
        node->is_try = is_first && line.is_try;
        node->size += static_cast<int>(&line.moves.back() - &move) + 1;
    }
    node->refutes = node->refutes || line.is_refuted();
}

bool FlawFinder::is_defence(const Cursor& step) const {
    return spec_.step(step).type == StepType::defence;
}

void FlawFinder::add(int cost, Flaw::Type type, const Cursor& step, int distance) {
    total_ += cost;
    if (flaws_ != nullptr) flaws_->push_back({type, path_, step, distance});
}

void FlawFinder::add_for_last_turn(int cost, Flaw::Type type, const Cursor& step, int distance) {
    add(cost, type, step, distance);
    if (flaws_ != nullptr) flaws_->back().moves.push_back(game_.last_turn());
}

bool FlawFinder::play(const SchemeMove& move, FunctionRef<void()> visit) {
    if (flaws_ == nullptr) return game_.play(move, visit);
    path_.push_back(move);
    const bool is_legal = game_.play(move, visit);
    path_.pop_back();
    return is_legal;
}

int FlawFinder::cost(const PlacedMan& newcomer, int bound, std::vector<Flaw>* flaws) {
    total_ = 0;
    bound_ = bound;
    flaws_ = flaws;
    path_.clear();
    threats_.clear();
    if (game_.start(newcomer, side_)) {
        check_start(first_);
    } else {
        add(illegal_diagram_cost, Flaw::Type::not_legal, first_);
    }
    return total_;
}

void FlawFinder::check_start(const Cursor& first) {
    if (is_post_key_) {
        if (game_.in_check()) return add(illegal_diagram_cost, Flaw::Type::checks, first);
        return check_defences(root_, first.next());
    }
    if (forbids_check_ && game_.in_check()) add(no_check_cost, Flaw::Type::checks, first);
    if (!game_.admits(first)) add(flaw_cost, Flaw::Type::fails, first);
    for (const Branching& node : root_.next) check_move(node, first);
    if (finds_cooks_ && !is_over()) check_cooks(first);
}

void FlawFinder::check_move(const Branching& node, const Cursor& step) {
    if (is_over() || play(node.move, [&] { check_after(node, step); })) return;
    add(illegal_move_cost * (node.size + 1), Flaw::Type::not_legal, step);
    if (flaws_ != nullptr) flaws_->back().moves.push_back(node.move);
}

/// The node's move has just made the step.
void FlawFinder::check_after(const Branching& node, const Cursor& step) {
    const bool is_set_play = step == first_ && node.move.is_skip;
    const std::optional<Cursor> next =
        is_set_play ? set_play_step(spec_, step) : step_after(spec_, step);
    if (!next) return check_goal(step);
    if (is_set_play) {
        for (const Branching& reply : node.next) check_move(reply, *next);
        if (node.move.is_zugzwang && !is_over()) check_other_defences(node, *next);
        return;
    }
    if (!game_.admits(*next)) add(flaw_cost, Flaw::Type::fails, step);
    const bool is_parry_pause = spec_.step(*next).parries && !game_.in_check();
    if (!is_defence(*next) || is_parry_pause) {
        if (!node.next.empty()) return check_choices(node, *next);
        if (is_defence(step) && !game_.works(step)) add(flaw_cost, Flaw::Type::fails, step);
        return;
    }
    check_attack(node, step, *next);
}

/// The node's attack has just made the step, and a defence comes next.
void FlawFinder::check_attack(const Branching& node, const Cursor& step, const Cursor& defence) {
    const Cursor shorter = step.within(step.most - 2);
    if (step.most > 2 && step.may_end() && game_.works(shorter)) {
        // A short variation needs no more. A short key is a flaw, and its lines still count, or
        // else it would be a cheap way round them.
        if (step == first_) add(2 * flaw_cost, Flaw::Type::works, shorter);
        if (node.next.empty() || is_over()) return;
    }
    check_defences(node, defence);
}

/// How far the last move of all, which has just missed the goal, is from it.
int FlawFinder::goal_distance() {
    const bool wants_check = goal_.type == GoalType::mate;
    if (!wants_check && goal_.type != GoalType::stalemate) return flaw_cost;
    const int replies = std::min(game_.count_turns(most_counted_replies), most_counted_replies);
    if (game_.in_check() == wants_check) return flaw_cost * std::max(replies, 1);
    return no_check_cost + (wants_check ? 0 : flaw_cost * replies);
}

void FlawFinder::check_goal(const Cursor& step) {
    if (game_.works(step)) return;
    const int distance = goal_distance();
    const bool replies_matter = (goal_.type == GoalType::mate && game_.in_check()) ||
                                (goal_.type == GoalType::stalemate && !game_.in_check());
    if (flaws_ == nullptr || !replies_matter)
        return add(distance, Flaw::Type::fails, step, distance);
    total_ += distance;
    game_.any_turn([&] {
        add_for_last_turn(0, Flaw::Type::is_legal, step);
        return false;
    });
}

/// The named moves of an attack, or of help or series play.
void FlawFinder::check_choices(const Branching& node, const Cursor& step) {
    for (const Branching& choice : node.next) check_move(choice, step);
    if (spec_.step(step).type == StepType::attack && !is_over()) check_rivals(node, step);
}

/// The attack's step at the least length at which `works` holds, or else as it is.
StipulationCursor FlawFinder::shortest(Cursor step, FunctionRef<bool(const Cursor&)> works) {
    while (step.most > 2 && step.may_end() && works(step.within(step.most - 2))) step.most -= 2;
    return step;
}

bool FlawFinder::attack_works(const SchemeMove& attack, const Cursor& step) {
    bool works = false;
    game_.play(attack, [&] { works = game_.works(step); });
    return works;
}

void FlawFinder::check_rivals(const Branching& node, const Cursor& step) {
    // A longer way to the goal is no dual of a short variation.
    const Cursor length = shortest(
        step, [&](const Cursor& shorter) { return attack_works(node.next.front().move, shorter); });
    int cost = flaw_cost;
    game_.any_working_turn(length, [&] {
        if (!node.names(game_.last_turn()))
            add_for_last_turn(std::exchange(cost, repeated_cost), Flaw::Type::works, length);
        return is_over();
    });
}

/// An attack has just been played.
void FlawFinder::check_defences(const Branching& node, const Cursor& step) {
    const std::size_t first_threat = threats_.size();
    Cursor threat = step.next();
    if (threat.most > 2 && !node.next.empty()) {
        // A defence need only parry the shortest threats.
        game_.play(SchemeMove::skip(), [&] {
            threat = shortest(threat, [&](const Cursor& shorter) {
                return game_.any_working_turn(shorter, [] { return true; });
            });
        });
    }
    if (step.most > 1) check_threats(node, step, threat);
    for (const Branching& defence : node.next) {
        if (!defence.move.is_skip && !is_over()) check_defence(defence, step, threat, first_threat);
    }
    threats_.resize(first_threat);
    if (!is_over()) check_other_defences(node, step);
}

/// Also lists the threats that the named defences must parry.
void FlawFinder::check_threats(const Branching& node, const Cursor& step, const Cursor& length) {
    const auto named =
        std::ranges::find_if(node.next, [](const auto& one) { return one.move.is_skip; });
    if (named != node.next.end()) {
        check_move(*named, step);
        for (const Branching& threat : named->next) {
            threats_.push_back(threat.move);
            threats_.back().captures.reset();
        }
        return;
    }
    if (!node.move.is_zugzwang && node.next.empty()) return;
    const bool is_quiet = play(SchemeMove::skip(), [&] {
        int cost = 2 * flaw_cost;
        game_.any_working_turn(length, [&] {
            if (node.move.is_zugzwang) {
                add_for_last_turn(std::exchange(cost, repeated_cost), Flaw::Type::works, length);
            } else {
                const SchemeMove threat = game_.last_turn();
                threats_.push_back({threat.from, threat.to, threat.becomes, {}, threat.rest});
            }
            return is_over();
        });
    });
    if (!is_quiet && node.move.is_zugzwang) add(no_check_cost, Flaw::Type::checks, step);
}

void FlawFinder::check_defence(const Branching& node, const Cursor& step, const Cursor& threat,
                               std::size_t first_threat) {
    const auto check_parry = [&] {
        for (std::size_t index = first_threat; index < threats_.size(); ++index) {
            if (!attack_works(threats_[index], threat)) return;
        }
        add(flaw_cost, Flaw::Type::works, threat);
        if (flaws_ != nullptr) flaws_->back().moves.push_back(threats_.back());
    };
    const bool is_legal = play(node.move, [&] {
        if (node.refutes) {
            if (game_.works(step)) add(flaw_cost, Flaw::Type::works, step);
            return;
        }
        check_after(node, step);
        if (threats_.size() > first_threat && !is_over()) check_parry();
    });
    if (!is_legal) check_move(node, step);
}

void FlawFinder::check_other_defences(const Branching& node, const Cursor& step) {
    const bool is_last = !step_after(spec_, step);
    // A try that names no refutation must still have one.
    int allowed = node.is_try && std::ranges::none_of(node.next, &Branching::refutes) ? 1 : 0;
    bool has_turn = false;
    Square last_refuter = no_square;
    game_.any_turn([&] {
        has_turn = true;
        if (game_.works(step)) return false;
        const SchemeMove turn = game_.last_turn();
        if (node.names(turn) || std::exchange(allowed, 0) > 0) return false;
        const bool is_new_man = std::exchange(last_refuter, turn.from) != turn.from;
        const int distance = is_last ? goal_distance() : 0;
        const int cost = is_last ? flaw_cost / 2 + distance / 3 : flaw_cost;
        add_for_last_turn(is_new_man ? cost : cost / 4, Flaw::Type::fails, step, distance);
        return is_over();
    });
    if (!has_turn) add(3 * flaw_cost, Flaw::Type::no_reply, step);
    // No move shows a missing refutation, so any change may help.
    if (allowed > 0) total_ += flaw_cost;
}

void FlawFinder::check_cooks(const Cursor& first) {
    int others = 0;
    game_.any_working_turn(first, [&] {
        if (!root_.names(game_.last_turn()) && ++others > unnamed_keys_)
            add_for_last_turn(cook_cost(others - unnamed_keys_ - 1), Flaw::Type::works, first);
        return is_over();
    });
    // No move shows a missing key, so any change may help.
    if (others < unnamed_keys_) total_ += flaw_cost * (unnamed_keys_ - others);
}

bool FlawFinder::mends(const Flaw& flaw, const PlacedMan& newcomer) {
    return game_.start(newcomer, side_) && !has(flaw);
}

bool FlawFinder::has(const Flaw& flaw) { return is_there(flaw, 0); }

bool FlawFinder::is_there(const Flaw& flaw, std::size_t index) {
    if (index < flaw.moves.size()) {
        bool found = flaw.type == Flaw::Type::not_legal;
        game_.play(flaw.moves[index], [&] { found = is_there(flaw, index + 1); });
        return found;
    }
    switch (flaw.type) {
        case Flaw::Type::not_legal: return false;
        case Flaw::Type::is_legal: return true;
        case Flaw::Type::no_reply: return game_.count_turns(1) == 0;
        case Flaw::Type::checks: return game_.in_check();
        case Flaw::Type::works:
            return flaw.step.node == no_node ? game_.reached(goal_) : game_.works(flaw.step);
        case Flaw::Type::fails: break;
    }
    // With no move, the diagram breaks a constraint of reflex play.
    if (flaw.moves.empty()) return !game_.admits(flaw.step);
    return !game_.works(flaw.step) && (flaw.distance == 0 || goal_distance() >= flaw.distance);
}

}  // namespace dawson
