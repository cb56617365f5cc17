#include "search/guided/guided_proof.hpp"

#include <algorithm>
#include <bit>
#include <cstdint>
#include <limits>
#include <optional>
#include <unordered_map>

#include "mailbox/mailbox_rules.hpp"
#include "search/guided/alpha_beta.hpp"
#include "search/guided/printed_proof.hpp"

namespace dawson {
namespace {

class GuidedProof final : public MateOracle {
public:
    GuidedProof(const mailbox::Tables& tables, NodeCounter& counter, const Task& task)
        : movegen_(tables),
          counter_(counter),
          attacker_(task.attacker),
          stalemate_wins_(task.stalemate_wins),
          most_attempts_(std::max<std::size_t>(task.most_bytes / 32 / 128, 1024)),
          wins_(tables, counter, task),
          engine_(tables, wins_, task.attacker, task.stalemate_wins),
          printed_(tables, wins_, engine_, task.most_bytes / 32) {}

    std::optional<int> solve(GeneralGame& game, int turns) override {
        return prove(movegen_.state_of(game.position()), turns);
    }
    std::optional<int> known(GeneralGame& game, int turns) override {
        return wins_.known_at_all(movegen_.state_of(game.position()), turns);
    }
    std::optional<Attack> next_attack(GeneralGame& game, int turns) override {
        const mailbox::State state = movegen_.state_of(game.position());
        const std::optional<Attack> attack = printed_.next_attack(state, turns);
        return attack || !prove(state, turns) ? attack : printed_.next_attack(state, turns);
    }
    bool is_futile(GeneralGame& /*game*/, Square /*square*/, int /*turns*/) override {
        return false;
    }
    void exclude(GeneralGame& game) override {
        wins_.checks.exclude(movegen_.state_of(game.position()));
    }

private:
    /// With no more than this, the engine has no move that is worth a proof.
    static constexpr int least_score = 50;
    static constexpr std::uint64_t first_nodes = 200;
    /// The engine is at its greatest depth long before it may take so many.
    static constexpr std::uint64_t most_nodes = std::uint64_t{1} << 44;
    /// The proof after a move gets so many times the nodes that picked it. The first move decides
    /// most, so there the engine has a far greater part.
    static constexpr std::uint64_t first_share = 4;
    static constexpr std::uint64_t later_share = 40;

    /// What the play so far asks of a position.
    struct Terms {
        int turns = 0;
        std::uint64_t most_nodes = 0;  ///< That the engine may take after a failure.
        std::uint64_t last_node = std::numeric_limits<std::uint64_t>::max();
        int last_score = 0;
        int best_score = 0;
        int idle = 0;  ///< Attacks since that score or a capture. A quiet one counts twice.
        std::uint64_t share = first_share;
        const mailbox::State* first = nullptr;  ///< The earliest position since a capture.
    };

    /// How far the proof of a position with the attacker to move has come.
    struct Attempt {
        std::uint64_t nodes = 0;   ///< That the engine last had.
        std::uint64_t effort = 0;  ///< The same, or more if the move was picked elsewhere.
        std::uint64_t work = 0;    ///< On the proof since then.
        mailbox::Move move = {};
        int score = 0;
        int failures = 0;        ///< Of this move, in a row.
        bool has_failed = true;  ///< Or has no move yet.
    };

    [[nodiscard]] static int least_for(const Terms& terms) {
        return std::max(least_score, terms.last_score - terms.last_score / 8 - 60);
    }
    [[nodiscard]] static bool gains(const Terms& terms, int score) {
        return score > terms.best_score + 20;
    }
    [[nodiscard]] static bool is_promising(const Attempt& attempt, const Terms& terms) {
        const int most_idle = 2 * (static_cast<int>(std::bit_width(terms.most_nodes)) - 5);
        return !attempt.has_failed && attempt.score > least_for(terms) &&
               (gains(terms, attempt.score) || terms.idle < most_idle);
    }

    std::optional<int> prove(const mailbox::State& state, int turns) {
        if (state.turn == attacker_ && turns <= 0) return std::nullopt;
        engine_.leave_all();
        if (state.key != root_ || turns != root_turns_) {
            // Clearing it would take as long each time as when it was at its largest.
            attempts_ = decltype(attempts_)();
            root_ = state.key;
            root_turns_ = turns;
            root_attempt_ = {.nodes = 8000};
        }
        Terms terms{turns, most_nodes};
        if (state.turn == attacker_) return attack(state, terms, root_attempt_);
        for (terms.most_nodes = first_nodes; terms.most_nodes < most_nodes; terms.most_nodes *= 3) {
            if (const std::optional<int> length = beat_defences(state, terms)) return length;
        }
        return std::nullopt;
    }

    /// Keeps an unfinished attempt for the next visit.
    std::optional<int> resume_attack(const mailbox::State& state, const Terms& terms) {
        if (const auto length = wins_.known(state, terms.turns)) return length;
        if (const auto length = wins_.simulate(state, terms.turns, wins_.moves.hints(state)))
            return length;
        if (engine_.repeats(state.key)) return std::nullopt;
        auto stored = attempts_.extract(state.key.low);
        Attempt attempt = stored ? stored.mapped() : Attempt{};
        const auto keep = [&] {
            if (attempts_.size() >= most_attempts_) attempts_.clear();
            attempts_[state.key.low] = attempt;
        };
        try {
            const std::optional<int> length = attack(state, terms, attempt);
            if (!length) keep();
            return length;
        } catch (const Stopped&) {
            keep();
            throw;
        }
    }

    std::optional<int> attack(const mailbox::State& state, Terms terms, Attempt& attempt) {
        if (terms.first == nullptr || terms.first->occupied().count() != state.occupied().count())
            terms.first = &state;
        while (counter_.nodes() < terms.last_node) {
            const bool is_worth_proving = is_promising(attempt, terms);
            std::optional<int> length;
            if (is_worth_proving && attempt.work < terms.share * attempt.effort) {
                length = follow(state, terms, attempt);
            } else {
                const std::uint64_t nodes =
                    std::max({first_nodes, 3 * attempt.nodes, attempt.work / terms.share});
                if (!is_worth_proving && nodes > terms.most_nodes) break;
                const std::uint64_t start = counter_.nodes();
                length = pick_move(state, terms, nodes, attempt);
                if (!length) wins_.endings.note_work(*terms.first, counter_.nodes() - start);
                if (!length) length = wins_.known(state, terms.turns);
            }
            if (length) return length;
        }
        return std::nullopt;
    }

    /// Returns the length if the engine proves the win itself.
    std::optional<int> pick_move(const mailbox::State& state, const Terms& terms,
                                 std::uint64_t nodes, Attempt& attempt) {
        if (const auto length = wins_.search_checks(state, terms.turns, 16 + nodes / 32))
            return length;
        AlphaBeta::Request request{terms.turns, nodes, least_for(terms), attempt.move,
                                   20 - 30 * attempt.failures};
        WinningMoves::Hint hint;
        for (const WinningMoves::Hint& other : wins_.moves.hints(state)) {
            if (attempt.nodes != 0 || other.checks != 0 || !movegen_.is_legal(state, other.move))
                continue;
            hint = other;
            request.favourite = hint.move;
            request.bonus = 100;
            break;
        }
        const AlphaBeta::Verdict verdict = engine_.think(state, request);
        if (verdict.score == AlphaBeta::won) return verdict.turns;
        const std::uint64_t hinted =
            verdict.move == hint.move ? std::uint64_t{1} << hint.effort : 0;
        attempt = {nodes,
                   std::max(nodes, std::min(hinted, terms.most_nodes)),
                   0,
                   verdict.move,
                   verdict.score,
                   verdict.move == attempt.move ? attempt.failures : 0,
                   verdict.score <= request.least};
        return std::nullopt;
    }

    std::optional<int> follow(const mailbox::State& state, const Terms& terms, Attempt& attempt) {
        const std::uint64_t start = counter_.nodes();
        const mailbox::State next = movegen_.after(state, attempt.move);
        const bool advances = gains(terms, attempt.score) || state.cells[attempt.move.to] != 0;
        const Terms later{
            terms.turns - 1,
            attempt.effort,
            std::min(terms.last_node, start + terms.share * attempt.effort - attempt.work),
            attempt.score,
            advances ? attempt.score : terms.best_score,
            advances ? 0 : terms.idle + (movegen_.is_in_check(next) ? 1 : 2),
            later_share,
            terms.first};
        engine_.enter(state.key);
        std::optional<int> rest;
        try {
            rest = beat_defences(next, later);
        } catch (const Stopped&) {
            attempt.work += counter_.nodes() - start;
            throw;
        }
        engine_.leave();
        attempt.work += counter_.nodes() - start;
        if (!rest) {
            attempt.has_failed = counter_.nodes() < later.last_node;
            attempt.failures += attempt.has_failed ? 1 : 0;
            return std::nullopt;
        }
        wins_.table.store_win(state.key, *rest + 1, attempt.work);
        wins_.moves.learn(state, {attempt.move, 0,
                                  static_cast<std::uint8_t>(std::bit_width(attempt.effort) - 1)});
        return *rest + 1;
    }

    /// The engine's best defence goes first: it may refute, and else its proof guides the others.
    std::optional<int> beat_defences(const mailbox::State& state, const Terms& terms) {
        if (const auto length = wins_.known(state, terms.turns)) return length;
        const std::uint64_t start = counter_.nodes();
        mailbox::Moves defences = engine_.ordered_moves(state, terms.turns);
        counter_.count(4 + defences.size());
        if (defences.empty() ? !stalemate_wins_ && !movegen_.is_in_check(state) : terms.turns == 0)
            return std::nullopt;
        for (const mailbox::Move defence : defences)
            wins_.table.prefetch(movegen_.key_after(state, defence));
        // The one at which the last visit ended is the likeliest to hold.
        const auto unfinished = std::ranges::find_if(defences, [&](mailbox::Move defence) {
            const Key key = movegen_.key_after(state, defence);
            return attempts_.contains(key.low) && !wins_.table.win(key, terms.turns);
        });
        if (unfinished != defences.end()) std::rotate(defences.begin(), unfinished, unfinished + 1);
        std::optional<int> longest = 0;
        engine_.enter(state.key);
        for (auto defence = defences.begin(); defence != defences.end() && longest; ++defence) {
            const std::optional<int> length = resume_attack(movegen_.after(state, *defence), terms);
            longest = length ? std::max(longest, length) : std::nullopt;
        }
        engine_.leave();
        if (longest) wins_.table.store_win(state.key, *longest, counter_.nodes() - start);
        return longest;
    }

    mailbox::MoveGen movegen_;
    NodeCounter& counter_;
    Side attacker_;
    bool stalemate_wins_;
    std::size_t most_attempts_;
    ProvenWins wins_;
    AlphaBeta engine_;
    PrintedProof printed_;
    std::unordered_map<std::uint64_t, Attempt> attempts_;
    // A search that was stopped goes on where it was, if it is asked the same again.
    Key root_;
    int root_turns_ = 0;
    Attempt root_attempt_;
};

}  // namespace

std::unique_ptr<MateOracle> make_guided_proof(const Rules& rules, NodeCounter& counter,
                                              const MateOracle::Task& task) {
    return std::make_unique<GuidedProof>(*rules.mailbox->tables, counter, task);
}

}  // namespace dawson
