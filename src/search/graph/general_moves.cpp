#include "search/graph/general_moves.hpp"

#include <algorithm>

#include "search/and_or/general_defence_score.hpp"
#include "search/proof_game/proof_game_bound.hpp"
#include "search/relevance/relevance_filter.hpp"

namespace dawson {
namespace {

bool is_diagram(const SearchSpec& spec, NodeId id) {
    return spec.graph[id].type == NodeType::goal && spec.graph[id].goal.type == GoalType::diagram;
}

/// Whether the node is one help move, of the side to move, that must reach the diagram.
bool is_help_to_diagram(const SearchSpec& spec, NodeId id) {
    const Node& node = spec.graph[id];
    const Step& step = node.branch.steps[0];
    return node.type == NodeType::branch && node.branch.most == 1 &&
           !node.branch.other_side_starts && step.type == StepType::help &&
           std::ranges::all_of(step.ends, [&](NodeId end) { return is_diagram(spec, end); });
}

/// The most moves that each side has left, if the help play can end only in the diagram.
std::optional<BySide<int>> moves_to_diagram(const SearchSpec& spec, const StipulationCursor& cursor,
                                            Side turn) {
    const Branch& branch = spec.branch(cursor.node);
    if (branch.is_battle()) return std::nullopt;
    BySide<int> moves;
    for (const Side side : both_sides) {
        const bool is_next = side == turn;
        bool is_helped = false;
        for (const NodeId end : branch.steps[is_next ? cursor.step : 1 - cursor.step].ends) {
            if (is_diagram(spec, end)) continue;
            if (!is_help_to_diagram(spec, end)) return std::nullopt;
            is_helped = true;
        }
        moves[side] += (cursor.most + (is_next ? 1 : 0)) / 2;
        moves[opponent(side)] += is_helped ? 1 : 0;
    }
    return moves;
}

}  // namespace

GeneralMoves::GeneralMoves(Game& game, const SearchSpec& spec, TranspositionTable& table,
                           NodeCounter& counter)
    : game_(game), spec_(spec), table_(table), counter_(counter), last_move_(game, counter) {}

GeneralMoves::~GeneralMoves() = default;

help::ProofGameBound* GeneralMoves::bound() {
    if (!bound_ && help::ProofGameBound::holds_under(game_.rules()))
        bound_ = std::make_unique<help::ProofGameBound>(game_.rules());
    return bound_.get();
}

bool GeneralMoves::any_move(FunctionRef<bool(const Move&)> visit) {
    if (!RelevanceFilter::applies(game_.rules())) {
        const Game::MoveBuffer moves = game_.candidates();
        return std::any_of(moves.begin(), moves.end(), visit);
    }
    RelevanceFilter filter(game_);
    {
        const RelevanceFilter::NullMove null_move(filter);
        filter.prove_illegal();
    }
    return last_move_.any_candidate(filter, visit);
}

bool GeneralMoves::fits(const Move& move) {
    const Rules& rules = game_.rules();
    return rules.has_free_choice() && game_.is_generated(move);
}

bool GeneralMoves::any_help_turn(const StipulationCursor& cursor, Visit /*is_known_to_fail*/,
                                 Visit visit) {
    const auto works = [&](const Move& move) {
        counter_.count();
        return game_.any_outcome(move, visit);
    };
    const std::optional<BySide<int>> left = moves_to_diagram(spec_, cursor, game_.turn());
    if (!left || bound() == nullptr) return any_move(works);
    return bound_->allows(game_.position(), *left) &&
           std::ranges::any_of(bound_->candidates(game_, *left), works);
}

bool GeneralMoves::can_reach(const Goal& goal) {
    if (help::ProofGameBound* distances = goal.type == GoalType::diagram ? bound() : nullptr) {
        BySide<int> left;
        left[game_.turn()] = 1;
        if (!distances->allows(game_.position(), left)) return false;
    }
    return last_move_.can_reach(goal, table_);
}

bool GeneralMoves::may_reach_in_check(const Goal& goal) {
    if (!RelevanceFilter::applies(game_.rules())) return true;
    RelevanceFilter filter(game_);
    {
        const RelevanceFilter::NullMove null_move(filter);
        filter.prove([&] { return !game_.reached(goal); });
    }
    return last_move_.any_candidate(filter, [&](const Move& move) {
        counter_.count();
        return game_.any_outcome_despite_check(move, [&] { return game_.reached(goal); });
    });
}

std::optional<int> GeneralMoves::count_misses(const Goal& goal, int limit) {
    bool has_turn = false;
    int misses = 0;
    any_move([&](const Move& move) {
        counter_.count();
        return game_.any_outcome(move, [&] {
            has_turn = true;
            return !last_move_.reached(goal) && ++misses == limit;
        });
    });
    return has_turn ? std::optional(misses) : std::nullopt;
}

int GeneralMoves::defence_score() { return dawson::defence_score(game_); }

}  // namespace dawson
