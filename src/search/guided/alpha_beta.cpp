#include "search/guided/alpha_beta.hpp"

#include <algorithm>
#include <bit>
#include <cstdlib>
#include <limits>
#include <span>
#include <utility>

namespace dawson {
namespace {

using mailbox::State;

/// The unit of depth. Forcing moves cost a fraction of it.
constexpr int one_ply = 4;
constexpr int deepest = 60 * one_ply;
/// How much a search is taken to change the static score at most.
constexpr int margin_per_depth = 40;
/// The score of an attacker without a move.
constexpr int attacker_lost = -3800;
/// Moves are ordered by tiers of this size, and within them by history or by victim.
constexpr int order_tier = 1 << 16;
constexpr std::size_t reply_history_size = 1 << 16;

int log_of(int number) { return static_cast<int>(std::bit_width(static_cast<unsigned>(number))); }

}  // namespace

/// Scores are those of the side to move.
struct AlphaBeta::Frame {
    const State& state;
    mailbox::Move last;
    int turns;
    int depth;
    int alpha;
    int beta;
    bool attacks;
    bool is_in_check;
    std::uint64_t first_node = 0;
    bool is_root = false;
    bool is_threatened = false;  ///< Whether the defender would lose by a pass.
    std::uint32_t table_move = 0;
    std::span<const WinningMoves::Hint> hints = {};
    mailbox::Mask128 own_lines = {};  ///< To its king.
    StaticEvaluation::Guess standing = {};
    int best = -won;
    mailbox::Move best_move = {};  ///< If one has raised alpha.
    int searched = 0;
    int move_count = 0;
    int won_turns = 0;

    [[nodiscard]] int turns_after() const { return attacks ? turns - 1 : turns; }
    [[nodiscard]] bool is_principal() const { return beta - alpha > 1; }
    /// Notes a child's score, and its length in case it is won.
    void take(mailbox::Move move, int score, int child_turns) {
        ++searched;
        if (score == (attacks ? won : -won))
            won_turns = std::max(won_turns, child_turns + (attacks ? 1 : 0));
        best = std::max(best, score);
        if (score <= alpha) return;
        alpha = score;
        best_move = move;
    }
};

AlphaBeta::AlphaBeta(const mailbox::Tables& tables, ProvenWins& wins, Side attacker,
                     bool stalemate_wins)
    : movegen_(tables),
      evaluation_(tables, attacker),
      wins_(wins),
      counter_(wins.counter),
      attacker_(attacker),
      stalemate_wins_(stalemate_wins),
      reply_history_(reply_history_size) {}

AlphaBeta::Verdict AlphaBeta::think(const State& state, const Request& request) {
    const std::uint64_t start = counter_.nodes();
    last_node_ = std::numeric_limits<std::uint64_t>::max();
    Verdict verdict{-StaticEvaluation::most, request.favourite};
    for (int depth = one_ply; depth <= deepest; depth += one_ply) {
        const Verdict deeper = search_root(state, request, depth, verdict);
        if (deeper.score == won) return deeper;
        if (counter_.nodes() > last_node_) break;
        verdict = deeper;
        if (counter_.nodes() - start >= request.nodes / 2) break;
        last_node_ = start + 3 * request.nodes;
    }
    return verdict;
}

AlphaBeta::Verdict AlphaBeta::search_root(const State& state, const Request& request, int depth,
                                          const Verdict& before) {
    Frame frame{state, {}, request.turns, depth, 0, won, true, movegen_.is_in_check(state)};
    frame.first_node = counter_.nodes();
    frame.is_root = true;
    frame.table_move = EngineTable::tag_of(before.move);
    frame.hints = wins_.moves.hints(state);
    const std::size_t first = moves_.size();
    add_moves(frame, false);
    // The best move is sought even if it is not good enough, since it orders the next search.
    const int lowest = std::clamp(before.score - 300, -StaticEvaluation::most, request.least);
    Verdict verdict{lowest};
    int to_beat = -won;
    enter(state.key);
    for (std::size_t index = first; index < moves_.size() && verdict.score != won; ++index) {
        const Scored scored = take_best(index);
        const int bonus = scored.move == request.favourite ? request.bonus : 0;
        const int alpha = std::clamp(to_beat - bonus, lowest, StaticEvaluation::most);
        frame.alpha = alpha;
        const std::optional<int> score = search_move(frame, scored);
        if (!score) continue;
        frame.take(scored.move, *score, won_turns_);
        if (*score <= alpha) continue;
        verdict = {*score, scored.move, frame.won_turns};
        to_beat = *score + bonus;
    }
    leave();
    moves_.resize(first);
    conclude(frame);
    return verdict;
}

mailbox::Moves AlphaBeta::ordered_moves(const State& state, int turns) {
    Frame frame{state, {}, 0, 0, 0, 0, state.turn == attacker_, movegen_.is_in_check(state)};
    if (const auto entry = wins_.table.find(state.key, turns)) frame.table_move = entry->move;
    const std::size_t first = moves_.size();
    add_moves(frame, false);
    mailbox::Moves legal;
    for (std::size_t index = first; index < moves_.size(); ++index) {
        const mailbox::Move move = take_best(index).move;
        if (movegen_.is_safe(state, move.from, move.to)) legal.push_back(move);
    }
    moves_.resize(first);
    return legal;
}

int AlphaBeta::search(const State& state, mailbox::Move last, int turns, int depth, Window window) {
    counter_.count(3);
    const bool attacks = state.turn == attacker_;
    if ((attacks && turns == 0) || repeats(state.key) || counter_.nodes() > last_node_) return 0;
    Frame frame{state,        last,        turns,   depth,
                window.alpha, window.beta, attacks, movegen_.is_in_check(state)};
    frame.first_node = counter_.nodes();
    if (const std::optional<int> score = settle_early(frame)) return *score;
    if (depth <= 0 && !frame.is_in_check) return quiesce(frame);
    if (const std::optional<int> score = prune(frame)) return *score;
    if (frame.table_move == 0 && depth >= 5 * one_ply) frame.depth -= one_ply / 2;
    return search_moves(frame);
}

/// By the table, or by a mate with checks.
std::optional<int> AlphaBeta::settle_early(Frame& frame) {
    const State& state = frame.state;
    if (frame.attacks) frame.hints = wins_.moves.hints(state);
    const std::optional<EngineTable::Entry> entry = wins_.table.find(state.key, frame.turns);
    std::optional<int> length;
    if (entry && entry->wins_within(frame.turns)) length = entry->value;
    if (!length) {
        const EndingTable::Result ending = wins_.endings.find(state);
        if (ending.is_listed && !ending.length) return 0;
        if (ending.length <= frame.turns) length = ending.length;
    }
    if (!length) length = wins_.simulate(state, frame.turns, frame.hints);
    if (!length && entry && entry->bound != EngineTable::proven) {
        const int needed = entry->value >= frame.beta    ? EngineTable::lower
                           : entry->value <= frame.alpha ? EngineTable::upper
                                                         : EngineTable::exact;
        if ((entry->bound & needed) == needed && 2 * static_cast<int>(entry->depth) >= frame.depth)
            return entry->value;
        frame.table_move = entry->move;
    }
    if (!length && frame.attacks && frame.depth >= 3 * one_ply)
        length = wins_.search_checks(state, frame.turns, frame.depth * 2);
    if (!length) return std::nullopt;
    won_turns_ = *length;
    return frame.attacks ? won : -won;
}

/// The side to move seems to stand so well that it needs no search.
std::optional<int> AlphaBeta::prune(Frame& frame) {
    if (frame.is_in_check) return std::nullopt;
    const State& state = frame.state;
    frame.standing = evaluation_.guess(state);
    const int lead = frame.standing.score - frame.beta;
    if (frame.is_principal() || lead < 0) return std::nullopt;
    if (frame.depth <= (frame.attacks ? 4 : 1) * one_ply && lead >= margin_per_depth * frame.depth)
        return frame.standing.score;
    if (frame.depth < 2 * one_ply || frame.last.is_drop() || evaluation_.risks_zugzwang(state))
        return std::nullopt;
    const int depth = frame.depth - frame.depth / 4 - 3 * one_ply;
    enter(state.key);
    const int score =
        -search(movegen_.after_pass(state), {}, frame.turns, depth, {-frame.beta, 1 - frame.beta});
    leave();
    frame.is_threatened = score == -won;
    return score >= frame.beta ? std::optional(frame.beta) : std::nullopt;
}

int AlphaBeta::search_moves(Frame& frame) {
    const State& state = frame.state;
    const std::size_t first = moves_.size();
    add_moves(frame, false);
    enter(state.key);
    for (std::size_t index = first; index < moves_.size() && frame.alpha < frame.beta; ++index) {
        const Scored scored = take_best(index);
        if (is_pruned(frame, scored)) {
            if (scored.order < order_tier / 2) break;  // All the rest are as quiet.
            continue;
        }
        const std::optional<int> score = search_move(frame, scored);
        if (!score) continue;
        frame.take(scored.move, *score, won_turns_);
        const int plies = std::clamp(frame.depth / one_ply, 1, 12);
        if (state.cells[scored.move.to] == 0)
            reward(frame, scored.move, (*score >= frame.beta ? 24 : -4) * plies * plies);
    }
    leave();
    moves_.resize(first);
    if (counter_.nodes() <= last_node_) correct_guess(frame);
    return conclude(frame);
}

/// Only after another move has held.
bool AlphaBeta::is_pruned(const Frame& frame, const Scored& scored) {
    const int plies = frame.depth / one_ply;
    if (scored.checks || frame.is_in_check || scored.order >= 2 * order_tier ||
        frame.best <= attacker_lost || plies > 4) {
        return false;
    }
    return frame.searched > 3 + 3 * plies * plies ||
           (frame.state.cells[scored.move.to] == 0 &&
            frame.standing.score + margin_per_depth * frame.depth <= frame.alpha);
}

/// Nothing if the move is illegal.
std::optional<int> AlphaBeta::search_move(Frame& frame, const Scored& scored) {
    const State& state = frame.state;
    const mailbox::Move move = scored.move;
    const mailbox::Mask128 squares =
        mailbox::Mask128::of(move.from) | mailbox::Mask128::of(move.to);
    const bool checks = scored.checks;
    wins_.table.prefetch(movegen_.key_after(state, move));
    if (!frame.is_in_check && !(squares & frame.own_lines).empty() &&
        !movegen_.is_safe(state, move.from, move.to)) {
        return std::nullopt;
    }
    const State next = movegen_.after(state, move);
    const auto score_at = [&](int depth, int beta) {
        return -search(next, move, frame.turns_after(), depth, {-beta, -frame.alpha});
    };
    // The fewer the evasions, the less they cost.
    const bool is_forcing = frame.attacks ? checks : frame.is_threatened;
    const int cost = frame.is_in_check ? std::min(frame.move_count - 1, one_ply / 2)
                     : is_forcing      ? one_ply / 2
                                       : one_ply;
    const int depth = frame.depth - std::max(cost, checks ? 1 : 0);
    if (frame.searched == 0 || frame.alpha == -won) return score_at(depth, frame.beta);
    const int less = reduction(frame, scored);
    int score = score_at(depth - less, frame.alpha + 1);
    if (score > frame.alpha && less > 0 && score != won) score = score_at(depth, frame.alpha + 1);
    return score > frame.alpha && score < frame.beta ? score_at(depth, frame.beta) : score;
}

int AlphaBeta::reduction(const Frame& frame, const Scored& scored) {
    const int plies = frame.depth / one_ply;
    if (plies < 2 || frame.is_in_check || scored.order >= 2 * order_tier) return 0;
    const int less = log_of(plies) * log_of(frame.searched) * 5 / 8;
    if (scored.checks) return less / 8;
    const int history = std::min(scored.order / 4096, one_ply);
    return std::clamp(less - history - (frame.is_principal() ? 2 : 0), 0,
                      frame.depth - one_ply - 1);
}

/// Not by a capture, nor by a bound that agrees with the guess.
void AlphaBeta::correct_guess(const Frame& frame) {
    const bool has_move = !frame.best_move.is_drop();
    if (frame.is_in_check || (has_move && frame.state.cells[frame.best_move.to] != 0)) return;
    if (frame.best > frame.standing.score ? has_move : frame.best < frame.beta)
        StaticEvaluation::correct(frame.standing, frame.best, frame.depth / one_ply);
}

int AlphaBeta::conclude(Frame& frame) {
    const State& state = frame.state;
    if (frame.searched == 0 && frame.attacks) frame.best = attacker_lost;
    if (frame.searched == 0 && !frame.attacks && !frame.is_in_check && !stalemate_wins_)
        frame.best = 0;
    const std::uint64_t work = counter_.nodes() - frame.first_node;
    won_turns_ = frame.won_turns;
    if (std::abs(frame.best) == won) {
        wins_.table.store_win(state.key, frame.won_turns, work);
        if (!frame.attacks) return frame.best;
        const bool by_checks =
            frame.won_turns <= 3 && movegen_.gives_check(state, frame.best_move, true);
        wins_.moves.learn(state,
                          {frame.best_move, static_cast<std::uint8_t>(by_checks ? won_turns_ : 0)});
    } else if (counter_.nodes() <= last_node_) {
        const bool has_move = !frame.best_move.is_drop();
        EngineTable::Entry entry{};
        entry.bound = !has_move                  ? EngineTable::upper
                      : frame.best >= frame.beta ? EngineTable::lower
                                                 : EngineTable::exact;
        entry.depth = (std::max(frame.depth, 0) + 1) / 2;
        entry.move = has_move ? EngineTable::tag_of(frame.best_move) : frame.table_move;
        entry.value = frame.best;
        wins_.table.store_guess(state.key, frame.turns, entry, work);
    }
    return frame.best;
}

int AlphaBeta::quiesce(Frame& frame) {
    const State& state = frame.state;
    const int standing = frame.best = evaluation_.guess(state).score;
    if (frame.best >= frame.beta) return frame.best;
    frame.alpha = std::max(frame.alpha, frame.best);
    const std::size_t first = moves_.size();
    add_moves(frame, true);
    for (std::size_t index = first; index < moves_.size() && frame.alpha < frame.beta; ++index) {
        constexpr int margin = 200;
        const auto [move, checks, order] = take_best(index);
        if (order < 0 || standing + evaluation_.worth_on(state, move.to) + margin <= frame.alpha ||
            !movegen_.is_safe(state, move.from, move.to)) {
            continue;
        }
        const int score = -search(movegen_.after(state, move), move, frame.turns_after(), 0,
                                  {-frame.beta, -frame.alpha});
        frame.take(move, score, won_turns_);
    }
    moves_.resize(first);
    return frame.best == won ? conclude(frame) : frame.best;
}

bool AlphaBeta::loses_material(const State& state, mailbox::Move move) const {
    return evaluation_.worth_on(state, move.from) > evaluation_.worth_on(state, move.to) + 100 &&
           !movegen_.attackers(state, opponent(state.turn), move.to).empty();
}

/// Out of check, they may leave the king attacked.
void AlphaBeta::add_moves(Frame& frame, bool only_captures) {
    const State& state = frame.state;
    generated_.clear();
    if (frame.is_in_check) {
        movegen_.add_evasions(state, generated_);
    } else {
        movegen_.add_pseudo_legal(state, only_captures, generated_);
    }
    frame.move_count = static_cast<int>(generated_.size());
    mailbox::Mask128 other_lines;
    if (!only_captures) {
        frame.own_lines = movegen_.lines_to_king(state, state.turn) |
                          mailbox::Mask128::of(state.kings[state.turn]);
        other_lines = movegen_.lines_to_king(state, opponent(state.turn));
    }
    const mailbox::Move killer = killers_[path_.size() % killers_.size()];
    for (const mailbox::Move move : generated_) {
        const bool checks = !only_captures && movegen_.gives_check(state, move,
                                                                   other_lines.has(move.from) ||
                                                                       other_lines.has(move.to));
        int order = 0;
        if (EngineTable::tag_of(move) == frame.table_move) {
            order = 5 * order_tier;
        } else if (state.cells[move.to] != 0) {
            order =
                8 * evaluation_.worth_on(state, move.to) - evaluation_.worth_on(state, move.from);
            order += !loses_material(state, move) ? 4 * order_tier
                     : only_captures              ? -order_tier
                                                  : order_tier;
        } else if (std::ranges::count(frame.hints, move, &WinningMoves::Hint::move) > 0) {
            order = 3 * order_tier;
        } else if (move == killer) {
            order = 2 * order_tier;
        } else {
            order = history_[move.piece][move.to] + reply_history(frame.last, move);
            if (checks) order += order_tier;
        }
        moves_.push_back({move, checks, order});
    }
}

AlphaBeta::Scored AlphaBeta::take_best(std::size_t from) {
    const std::span rest = std::span(moves_).subspan(from);
    std::swap(rest.front(), *std::ranges::max_element(rest, {}, &Scored::order));
    return rest.front();
}

std::int16_t& AlphaBeta::reply_history(mailbox::Move last, mailbox::Move move) {
    const unsigned before = (last.piece * 128U + last.to) * 40'503U;
    return reply_history_[(before + move.piece * 96U + move.to) % reply_history_size];
}

void AlphaBeta::reward(const Frame& frame, mailbox::Move move, int bonus) {
    constexpr int most = 1 << 13;
    for (std::int16_t* count : {&history_[move.piece][move.to], &reply_history(frame.last, move)})
        *count = static_cast<std::int16_t>(*count + bonus - *count * std::abs(bonus) / most);
    if (frame.alpha >= frame.beta) killers_[(path_.size() - 1) % killers_.size()] = move;
}

void AlphaBeta::enter(const Key& key) {
    path_.push_back(key.low);
    ++path_filter_[key.low % path_filter_.size()];
}

void AlphaBeta::leave() {
    --path_filter_[path_.back() % path_filter_.size()];
    path_.pop_back();
}

void AlphaBeta::leave_all() {
    while (!path_.empty()) leave();
    moves_.clear();
}

bool AlphaBeta::repeats(const Key& key) const {
    return path_filter_[key.low % path_filter_.size()] != 0 &&
           std::ranges::find(path_, key.low) != path_.end();
}

}  // namespace dawson
