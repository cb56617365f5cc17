#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <type_traits>
#include <utility>
#include <vector>

#include "bitboard/filters/defence_score.hpp"
#include "bitboard/filters/last_move_under_conditions.hpp"
#include "search/and_or/defence_ordering.hpp"
#include "search/and_or/defence_race.hpp"
#include "search/and_or/length_bounds.hpp"
#include "search/ordering/cost_history.hpp"
#include "search/ordering/defence_features.hpp"
#include "search/ordering/hidden_sums.hpp"
#include "search/ordering/placement_history.hpp"

namespace dawson::bits {

/// Inlined together, the two need not write the position to memory.
template <class MoveGen>
[[gnu::flatten]] Key key_after(const MoveGen& movegen, const typename MoveGen::Position& position,
                               BitMove move) {
    return movegen.play(position, move).key();
}

/// Ranks the defences of `BitboardAndOrSearch`. Its time depends on the one that is tried first,
/// since one refutation may be many times as large as another. Ranks change only the order.
///
/// In a direct mate or a selfmate, a fitted network scores the moves without playing them. In other
/// play each is played, and gets its `defence_score`. The transposition table, the killer moves
/// and the `CostHistory` add what this problem has taught, and in a long selfmate so does the
/// `PlacementHistory`.
template <class MoveGen>
class DefenceRanking {
public:
    using Mask = typename MoveGen::Mask;
    using Position = typename MoveGen::Position;
    using Killers = std::array<BitMove, 2>;
    using Defences = std::span<RankedMove<BitMove>>;

    struct Question {
        AndOrSpec::Form form = AndOrSpec::Form::direct;
        Key key;               ///< Its `spec_key`.
        bool is_mate = false;  ///< Direct or self.
    };

    DefenceRanking(const MoveGen& movegen, const TranspositionTable& table, NodeCounter& counter)
        : movegen_(movegen), table_(table), counter_(counter) {}

    /// Short play needs no tables, and many solves have no other.
    void begin(const Question& question, int turns) {
        question_ = question;
        if (!has_history() || turns < 2) return;
        if (!history_) history_ = std::make_unique<CostHistory<Mask>>();
        if (!distances_) distances_.emplace(movegen_.plain());
        if (question.form == Form::self && turns > 3 && !placements_)
            placements_ = std::make_unique<PlacementHistory<Mask>>();
    }

    /// For when the other side becomes the attacker.
    void forget() {
        history_.reset();
        placements_.reset();
    }

    /// Notes that so many attacks, all of the position, have failed.
    void learn(const Position& position, int turns, std::size_t attacks, std::uint64_t nodes) {
        if (turns <= 2 || !has_history()) return;
        const bool is_check = movegen_.in_check(position);
        const int effort = effort_of_attacks(nodes, attacks, is_check);
        history_->learn(position, turns, is_check, effort);
        if (has_placements()) placements_->learn(position, turns, is_check, effort);
    }

    /// Sets the ranks. Returns false if the table knows a refutation, which then ranks first.
    bool rank(Defences defences, const Position& position, int turns, const Killers& killers) {
        if (turns <= 1) {
            score_quickly(defences, position);
            return true;
        }
        if (uses_network(position)) {
            const int best = score_by_network(defences, position, turns, killers);
            const int lowest_rank = turns > 3 ? -known_rank : best - widest_probed_gap;
            return turns == 2 ||
                   ask_table(defences, position, turns, lowest_rank, shorter_refutation_rank);
        }
        for (auto& [rank, move] : defences) rank = 2 * killer_rank(killers, move);
        if (!ask_table(defences, position, turns, -known_rank, turns >= shortest_race ? 40 : 24))
            return false;
        score_by_play(defences, position, turns);
        return true;
    }

    /// The `rank_scale` of a race.
    [[nodiscard]] int scale(const Position& position) const {
        return uses_network(position) ? 1 : 2;
    }

private:
    using Form = AndOrSpec::Form;
    using Plain = std::remove_cvref_t<decltype(std::declval<MoveGen>().plain())>;

    // The network gives 16 for a doubling of the odds.
    static constexpr int widest_probed_gap = 40;
    /// Where the network was not fitted, the table is the better guide.
    static constexpr int shorter_refutation_rank = MoveGen::is_orthodox ? 12 : 28;
    static constexpr int unscored_rank = -known_rank / 2;
    /// With more turns left, scoring every defence costs little beside the search.
    static constexpr int longest_for_checks_first = 4;

    [[nodiscard]] bool has_placements() const {
        return question_.form == Form::self && placements_;
    }
    [[nodiscard]] bool has_history() const {
        return question_.form == Form::direct || question_.is_mate;
    }

    [[nodiscard]] bool uses_network(const Position& position) const {
        if constexpr (MoveGen::has_conditions) {
            // Under these rules, what a man attacks says too little about where it can go.
            const bool hides_checks =
                !movegen_.tables().has_plain_checks && !movegen_.tables().paralyses;
            if (hides_checks || movegen_.rules().captors_move_on) return false;
        }
        return question_.is_mate && DefenceFeatures<Plain>::can_describe(position);
    }

    /// Ranks captures, likely checks and the king's moves first.
    void score_quickly(Defences defences, const Position& position) const {
        for (auto& [rank, move] : defences) {
            const Mask checks = movegen_.sources(position.turn, move.man, position.their_king());
            rank = (has(position.theirs, move.to) ? 4 : 0) + (move.man == BitMan::king ? 2 : 0) +
                   (has(checks, move.to) ? 4 : 0);
        }
    }

    /// Returns the best rank. Near the end, a quiet move is not worth a score beside a safe check.
    [[gnu::noinline]] int score_by_network(Defences defences, const Position& position, int turns,
                                           const Killers& killers) {
        const DefenceFeatures features(movegen_.plain(), *distances_, position);
        HiddenSums shared(question_.form == Form::self ? self_defence_odds : defence_odds);
        features.describe_position(turns, shared);
        const bool skips_quiets = turns <= longest_for_checks_first && features.has_safe_check();
        int best = -known_rank;
        std::uint64_t scored = 0;
        for (auto& [rank, move] : defences) {
            rank = unscored_rank;
            if (skips_quiets && features.is_quiet(move)) continue;
            HiddenSums sums = shared;
            features.describe(move, sums);
            rank = sums.score() + killer_rank(killers, move) + rank_of_outcome(position, move) +
                   second_opinion(position, move, turns);
            if (turns > 2 && has_placements())
                rank += placements_->rank_of(movegen_.play(position, move));
            best = std::max(best, rank);
            ++scored;
        }
        counter_.count(2 + scored / 2);
        return best;
    }

    /// What the history says of the position after the move. The network takes every move for a
    /// plain one, so what an effect changes is scored here too.
    int rank_of_outcome(const Position& position, BitMove move) {
        if (!MoveGen::has_conditions || move.type < BitMoveType::hooked_castling)
            return CostHistory<Mask>::rank_of(history_->template change<Plain>(position, move));
        const Position next = movegen_.play(position, move);
        const Position plain =
            movegen_.plain().play(position, BitMove::of(move.from, move.to, move.man));
        const int effect = next.planes == plain.planes && next.ours == plain.ours
                               ? 0
                               : defence_score(movegen_, next) - defence_score(movegen_, plain);
        return CostHistory<Mask>::rank_of(history_->of(next) - history_->of(position)) + effect / 2;
    }

    /// The network is fitted to play without effects. Far from the end, a wrong choice costs much
    /// more than a `defence_score`.
    [[nodiscard]] int second_opinion(const Position& position, BitMove move, int turns) const {
        if constexpr (MoveGen::has_conditions) {
            if (turns >= 4 && question_.form == Form::direct && movegen_.tables().has_hooked_moves)
                return defence_score(movegen_, movegen_.play(position, move)) / 4;
        }
        return 0;
    }

    [[gnu::noinline]] void score_by_play(Defences defences, const Position& position, int turns) {
        counter_.count(defences.size());
        for (auto& [rank, move] : defences) {
            const Position next = movegen_.play(position, move);
            rank += defence_score(movegen_, next);
            if (!has_history()) continue;
            rank += CostHistory<Mask>::rank_of(history_->of(next));
            if (turns < 4) continue;
            // The longer the play, the more it is the men that count.
            rank += 2 * std::min(turns - 3, 4) *
                    (material<FairyMoveGen>(next, next.theirs) -
                     2 * material<FairyMoveGen>(next, next.ours));
        }
    }

    /// Adds what the table knows about the defences from `lowest_rank` up; one that holds for a
    /// turn less gains the `bonus`. Returns false if one refutes. All buckets are prefetched first.
    [[gnu::noinline, gnu::flatten]] bool ask_table(Defences defences, const Position& position,
                                                   int turns, int lowest_rank, int bonus) {
        probes_.clear();
        for (auto& [rank, move] : defences) {
            if (rank < lowest_rank) continue;
            probes_.emplace_back(key_after(movegen_, position, move) ^ question_.key, &rank);
            table_.prefetch(probes_.back().first);
        }
        counter_.count(probes_.size() / 2);
        for (const auto& [key, rank] : probes_) {
            const LengthBounds record = probe(table_, key);
            if (record.fails(turns)) {
                *rank = known_rank;
                return false;
            }
            if (record.fails(turns - 1)) *rank += bonus;
            if (record.wins(turns)) *rank = -known_rank;
        }
        return true;
    }

    MoveGen movegen_;
    const TranspositionTable& table_;
    NodeCounter& counter_;
    Question question_;
    std::unique_ptr<CostHistory<Mask>> history_;
    std::unique_ptr<PlacementHistory<Mask>> placements_;
    std::optional<BoardDistances<Mask>> distances_;
    std::vector<std::pair<Key, int*>> probes_;
};

}  // namespace dawson::bits
