#include "solver/dice/expectimax.hpp"

#include <optional>
#include <unordered_map>

#include "core/key_hash.hpp"

namespace dawson {
namespace {

/// The attacker picks the highest chance after each throw, and the defender the lowest.
class Reckoner {
public:
    Reckoner(GeneralGame& game, std::size_t memory_bytes, NodeCounter& counter)
        : game_(game),
          attacker_(game.turn()),
          most_known_(memory_bytes / bytes_per_entry),
          counter_(counter) {}

    Odds odds(int turns) {
        // The reply to the last turn counts, but under plain rules no move loses on the spot.
        const int plies = 2 * turns - (game_.rules().is_plain() ? 1 : 0);
        Odds odds{attacker_, game_.in_check(attacker_), {}, value(plies)};
        if (game_.result() != GameResult::open) return odds;
        const MoveList moves = game_.candidates();
        for (const Kind kind : game_.rules().die) {
            Odds::Throw& face = odds.throws.emplace_back();
            face.kind = kind;
            const std::optional<Probability> best = best_move(moves, kind, plies);
            face.chance = best ? *best : odds.in_check ? odds.chance : after_pass(plies);
            any_move_of(moves, kind, [&] {
                if (value(plies - 1) == best) face.best_moves.push_back(game_.describe_last_turn());
                return false;
            });
        }
        return odds;
    }

private:
    static constexpr std::size_t bytes_per_entry = 128;

    /// Before the throw, with so many half-moves left.
    Probability value(int plies) {
        counter_.count();
        const GameResult result = game_.result();
        if (result == win_for(attacker_)) return Probability::certainty();
        if (result != GameResult::open || plies == 0) return {};
        const Key key = game_.key() ^ key_of(no_square, plies);
        if (const auto found = known_.find(key); found != known_.end()) return found->second;
        Probability chance = mean_of_throws(plies);
        if (known_.size() >= most_known_) known_.clear();
        known_.emplace(key, chance);
        return chance;
    }

    /// Throwing again until a man can move is the same as leaving those faces out.
    Probability mean_of_throws(int plies) {
        const GeneralGame::MoveBuffer moves = game_.candidates();
        std::vector<Probability> chances;
        for (const Kind kind : game_.rules().die) {
            if (auto best = best_move(moves, kind, plies)) chances.push_back(std::move(*best));
        }
        const std::size_t faces = game_.rules().die.size();
        if (chances.size() < faces && !game_.in_check(game_.turn())) {
            chances.resize(faces, after_pass(plies));
        }
        return Probability::mean(chances);
    }

    std::optional<Probability> best_move(const MoveList& moves, Kind kind, int plies) {
        const bool attacks = game_.turn() == attacker_;
        std::optional<Probability> best;
        any_move_of(moves, kind, [&] {
            Probability chance = value(plies - 1);
            if (!best || (attacks ? chance > *best : chance < *best)) best = std::move(chance);
            return *best == (attacks ? certainty_ : Probability());
        });
        return best;
    }

    Probability after_pass(int plies) {
        Probability chance;
        game_.after_skipped_turn([&] {
            chance = value(plies - 1);
            return true;
        });
        return chance;
    }

    /// Castling is a move of the king.
    void any_move_of(const MoveList& moves, Kind kind, GeneralGame::Visit visit) {
        for (const Move& move : moves) {
            if (game_.position().at(move.from).kind() == kind && game_.any_outcome(move, visit))
                return;
        }
    }

    GeneralGame& game_;
    Side attacker_;
    std::size_t most_known_;
    NodeCounter& counter_;
    Probability certainty_ = Probability::certainty();
    std::unordered_map<Key, Probability, KeyHash> known_;
};

}  // namespace

Odds reckon_odds(GeneralGame& game, int turns, std::size_t memory_bytes, NodeCounter& counter) {
    return Reckoner(game, memory_bytes, counter).odds(turns);
}

}  // namespace dawson
