// AllMove: in one turn each man may move once, in any order, and at least one must. Every move
// must be legal by itself, and a check ends the turn. Turns with the same result count as one.

#include "conditions/games/all_move.hpp"

#include <algorithm>
#include <cstdint>
#include <unordered_set>
#include <vector>

#include "conditions/builder/rules_builder.hpp"
#include "conditions/games/incompatibilities.hpp"
#include "core/key_hash.hpp"

namespace dawson {
namespace {

/// Lists the turns by iterative deepening: those of one move, then those of two, and so on. So each
/// result is reached by one of its shortest turns, and a caller that needs only one turn pays
/// little.
///
/// A set of keys drops the repeated results. When it is full, the keys are split into two classes
/// by one more bit, and each class is listed in a pass of its own. The passes meet the turns in the
/// same order, so a pass can skip those that an earlier one has visited.
class TurnLister {
public:
    TurnLister(GeneralGame& game, GeneralGame::Visit visit, std::size_t max_keys)
        : game_(game), visit_(visit), side_(game.turn()), max_keys_(max_keys) {}

    bool any_turn() {
        for (std::vector<Pass> passes(1); !passes.empty();) {
            pass_ = passes.back();
            passes.pop_back();
            if (!run_pass()) continue;
            if (results_.size() <= max_keys_) return true;
            const std::uint64_t mask = 2 * pass_.mask + 1;
            passes.push_back({mask, pass_.bits + pass_.mask + 1, std::max(pass_.done, turns_ - 1)});
            passes.push_back({mask, pass_.bits, std::max(pass_.done, turns_ - 1)});
        }
        return false;
    }

private:
    using Keys = std::unordered_set<Key, KeyHash>;

    /// Covers the results whose keys have `bits` under `mask`.
    struct Pass {
        std::uint64_t mask = 0;
        std::uint64_t bits = 0;
        std::uint64_t done = 0;  ///< So many turns were dealt with by earlier passes.
    };

    /// True if the visit says so, or if the set of results overflows.
    bool run_pass() {
        results_.clear();
        turns_ = 0;
        for (length_ = 1;; ++length_) {
            const std::uint64_t shorter_turns = turns_;
            midway_.clear();
            if (extend(1, {})) return true;
            if (turns_ == shorter_turns) return false;
        }
    }

    /// Tries each move with this number. `moved` holds the squares of the men that have moved.
    bool extend(int number, const SquareSet& moved) {
        for (const Move& move : game_.preferred_moves()) {
            if (move.from != no_square && moved.contains(move.from)) continue;
            const auto after = [&] {
                return number == length_ ? end_turn() : continue_turn(number, moved);
            };
            if (game_.any_single_move(move, number, after)) return true;
        }
        return false;
    }

    bool end_turn() {
        ++turns_;
        const Key key = game_.key();
        if ((key.high & pass_.mask) != pass_.bits || !results_.insert(key).second) return false;
        return results_.size() > max_keys_ || (turns_ > pass_.done && visit_());
    }

    bool continue_turn(int number, SquareSet moved) {
        if (game_.in_check(opponent(side_))) return false;
        Position& position = game_.position();
        const MoveRecord& last = *game_.last_move();
        if (last.at != no_square) moved.insert(last.at);
        if (last.move.type == MoveType::castling) {
            moved.insert(game_.rules().flags.castlings[last.move.detail].rook_to);
        }
        const ScopedUndo undo_scope(position);
        position.set_turn(side_);
        position.set_en_passant({});
        Key state = position.key() ^ key_of(no_square, number);
        moved.for_each([&](Square square) { state ^= key_of(square, 0); });
        // A state that is forgotten is searched again, which only repeats known results.
        if (midway_.size() >= max_keys_) midway_.clear();
        return midway_.insert(state).second && extend(number + 1, moved);
    }

    GeneralGame& game_;
    GeneralGame::Visit visit_;
    Side side_;
    std::size_t max_keys_;
    Pass pass_;
    int length_ = 0;
    std::uint64_t turns_ = 0;  // How many this pass has met, repeats included.
    Keys midway_;              // States within a turn that have been searched.
    Keys results_;
};

}  // namespace

bool any_all_move_turn(GeneralGame& game, GeneralGame::Visit visit, std::size_t max_keys) {
    return TurnLister(game, visit, max_keys).any_turn();
}

void install_all_move(RulesBuilder& builder, const Condition& condition) {
    exclude_long_turns(builder, condition);
    exclude_drops(builder, condition);
    exclude_move_rules(builder, condition);
    builder.exclude(condition,
                    {ConditionId::pass, ConditionId::giveaway, ConditionId::losing_chess});
    for (const GoalType goal :
         {GoalType::double_mate, GoalType::counter_mate, GoalType::auto_mate}) {
        if (builder.setting.stipulation.uses(goal)) {
            condition.refuse("has no goal that leaves the mover in check");
        }
    }
    builder.hooks().whole_turns = [](GeneralGame& game, GeneralGame::Visit visit) {
        constexpr std::size_t max_keys = std::size_t{1} << 19;  // About 20 MB a set.
        return any_all_move_turn(game, visit, max_keys);
    };
}

}  // namespace dawson
