#include "solver/dice/expectimax.hpp"

#include <boost/multiprecision/cpp_int.hpp>
#include <cstdint>
#include <deque>
#include <numeric>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "search/transposition_table.hpp"

namespace dawson {
namespace {

/// The numerator of a probability. With n half-moves left, the denominator is the nth power of a
/// number that every count of faces divides, so no step needs to reduce a fraction.
using Numerator = boost::multiprecision::number<boost::multiprecision::cpp_int_backend<>,
                                                boost::multiprecision::et_off>;

/// A transposition table for numerators. Its entries hold their indices in a list.
class NumeratorCache {
public:
    explicit NumeratorCache(std::size_t bytes) : table_(bytes / 2), most_bytes_(bytes / 2) {}

    [[nodiscard]] const Numerator* find(const Key& key) const {
        const std::optional<std::uint32_t> index = table_.find(key);
        return index ? &values_[*index] : nullptr;
    }

    void store(const Key& key, const Numerator& value, std::uint64_t nodes) {
        if (value == 0) return table_.store(key, 0, nodes);
        if (bytes_ > most_bytes_ || values_.size() == UINT32_MAX) {
            table_.renew();
            values_.resize(1);
            bytes_ = 0;
        }
        table_.store(key, values_.size(), nodes);
        values_.push_back(value);
        bytes_ += sizeof(Numerator) + value.backend().size() * sizeof(*value.backend().limbs());
    }

private:
    TranspositionTable table_;
    std::deque<Numerator> values_{Numerator(0)};  ///< Most positions share the first.
    std::size_t bytes_ = 0;
    std::size_t most_bytes_;
};

class Expectimax {
public:
    Expectimax(GeneralGame& game, int plies, std::size_t memory_bytes, const ResultStoreView& store,
               NodeCounter& counter)
        : game_(game),
          attacker_(game.turn()),
          plies_(plies),
          cache_(memory_bytes),
          store_(store),
          counter_(counter) {
        for (std::size_t count = 1; count <= game.rules().die.size(); ++count) {
            scale_ = std::lcm(scale_, count);
        }
        for (certainty_.emplace_back(1); std::ssize(certainty_) <= plies;) {
            certainty_.push_back(certainty_.back() * scale_);
        }
    }

    Odds odds() {
        Odds odds{attacker_, game_.in_check(attacker_), {}, reduced(value(plies_), plies_)};
        if (game_.result() != GameResult::open) return odds;
        const MoveList moves = game_.candidates();
        for (const Kind kind : game_.rules().die) {
            Odds::Throw& face = odds.throws.emplace_back();
            face.kind = kind;
            const std::optional<Numerator> best = best_move(moves, kind, plies_);
            const bool throws_again = !best && odds.in_check;
            face.chance =
                throws_again ? odds.chance : reduced(best ? *best : after_pass(plies_), plies_ - 1);
            any_move_of(moves, kind, [&] {
                if (value(plies_ - 1) == best)
                    face.best_moves.push_back(game_.describe_last_turn());
                return false;
            });
        }
        return odds;
    }

    /// Stores the values after the shard's first moves. A pass counts as one of them.
    void search_own_first_moves() {
        if (game_.result() != GameResult::open) return;
        const GeneralGame start = game_;
        std::size_t index = 0;
        const auto search_if_owned = [&] {
            if (store_.owns(start, index++)) value(plies_ - 1);
            return false;
        };
        if (!game_.in_check(attacker_)) game_.after_skipped_turn(search_if_owned);
        game_.any_turn(search_if_owned);
    }

private:
    using Keep = ResultStoreView::Keep;

    /// Before the throw, with so many half-moves left.
    Numerator value(int plies) {
        counter_.count();
        const GameResult result = game_.result();
        if (result == win_for(attacker_)) return certainty_[plies];
        if (result != GameResult::open || plies == 0) return 0;
        const Key key = game_.key() ^ key_of(no_square, plies);
        if (const Numerator* cached = cache_.find(key)) return *cached;
        const std::uint64_t nodes = counter_.nodes();
        Numerator found =
            store_.has_store() ? stored_or_searched(key, plies) : mean_of_throws(plies);
        cache_.store(key, found, counter_.nodes() - nodes);
        return found;
    }

    /// Transpositions make most positions cheap only while the cache is warm. So a resumed run
    /// needs whole layers of them, not just the slow ones.
    Numerator stored_or_searched(const Key& key, int plies) {
        if (std::optional<Numerator> stored = parse(store_.find_value(key), plies)) return *stored;
        const auto started = ResultStoreView::Clock::now();
        Numerator found = mean_of_throws(plies);
        const bool is_stored_layer = plies >= 3 && plies % 2 == 1;
        const Keep keep = plies >= plies_ - 1 ? Keep::always
                          : is_stored_layer   ? Keep::if_room
                                              : Keep::if_costly;
        store_.record_value(
            key, [&] { return found.str(); }, keep, started);
        return found;
    }

    /// Nothing unless the text is a decimal numerator for so many half-moves.
    [[nodiscard]] std::optional<Numerator> parse(const std::optional<std::string>& text,
                                                 int plies) const {
        if (!text || text->empty()) return std::nullopt;
        Numerator number = 0;
        for (const char digit : *text) {
            number = number * 10 + (digit - '0');
            if (digit < '0' || digit > '9' || number > certainty_[plies]) return std::nullopt;
        }
        return number;
    }

    /// A side in check throws again until a man can move, which leaves the other faces out.
    Numerator mean_of_throws(int plies) {
        const GeneralGame::MoveBuffer moves = game_.candidates();
        const std::vector<Kind>& die = game_.rules().die;
        Numerator sum = 0;
        std::size_t faces = 0;
        for (const Kind kind : die) {
            if (const std::optional<Numerator> best = best_move(moves, kind, plies)) {
                sum += *best;
                ++faces;
            }
        }
        if (faces < die.size() && !game_.in_check(game_.turn())) {
            sum += after_pass(plies) * (die.size() - faces);
            faces = die.size();
        }
        return faces == 0 ? sum : sum * (scale_ / faces);
    }

    /// The value after the best move of this kind, if there is any move.
    std::optional<Numerator> best_move(const MoveList& moves, Kind kind, int plies) {
        const bool attacks = game_.turn() == attacker_;
        std::optional<Numerator> best;
        any_move_of(moves, kind, [&] {
            Numerator after = value(plies - 1);
            if (!best || (attacks ? after > *best : after < *best)) best = std::move(after);
            return attacks ? *best == certainty_[plies - 1] : *best == 0;
        });
        return best;
    }

    Numerator after_pass(int plies) {
        Numerator after = 0;
        game_.after_skipped_turn([&] {
            after = value(plies - 1);
            return true;
        });
        return after;
    }

    /// Castling is a move of the king.
    void any_move_of(const MoveList& moves, Kind kind, GeneralGame::Visit visit) {
        for (const Move& move : moves) {
            if (game_.position().at(move.from).kind() == kind && game_.any_outcome(move, visit))
                return;
        }
    }

    [[nodiscard]] Probability reduced(const Numerator& numerator, int plies) const {
        const Numerator divisor = gcd(numerator, certainty_[plies]);
        const Numerator denominator = certainty_[plies] / divisor;
        return {(numerator / divisor).str() + (denominator == 1 ? "" : "/" + denominator.str())};
    }

    GeneralGame& game_;
    Side attacker_;
    int plies_;  ///< At the start.
    NumeratorCache cache_;
    const ResultStoreView& store_;
    NodeCounter& counter_;
    std::size_t scale_ = 1;
    std::vector<Numerator> certainty_;  ///< The denominators, by half-moves left.
};

}  // namespace

Odds compute_odds(GeneralGame& game, int turns, std::size_t memory_bytes,
                  const ResultStoreView& store, NodeCounter& counter) {
    // The reply to the last turn counts, but under plain rules no move loses on the spot.
    const int plies = 2 * turns - (game.rules().is_plain() ? 1 : 0);
    Expectimax search(game, plies, memory_bytes, store, counter);
    if (store.shards() == 1) return search.odds();
    search.search_own_first_moves();
    return {};
}

}  // namespace dawson
