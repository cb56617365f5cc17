// AllMove: in one turn each man may move once, in any order, and at least one must. Every move
// must be legal by itself, and a check ends the turn. Turns with the same result count as one.

#include <unordered_set>

#include "conditions/games/company.hpp"
#include "core/key_hash.hpp"
#include "problem/setting.hpp"

namespace dawson {
namespace {

/// Visits the turns of one move, then those of two, and so on, so that a result is always reached
/// by one of its shortest turns, and a search that needs only one turn pays little.
class TurnLister {
public:
    TurnLister(GeneralGame& game, GeneralGame::Visit visit)
        : game_(game), visit_(visit), side_(game.turn()) {}

    bool any_turn() {
        for (length_ = 1; std::exchange(length_occurs_, false); ++length_) {
            midway_.clear();
            if (go_on(1, {})) return true;
        }
        return false;
    }

private:
    using Keys = std::unordered_set<Key, KeyHash>;

    /// `moved` holds the squares of the men that have had their move.
    bool go_on(int number, const SquareSet& moved) {
        for (const Move& move : game_.preferred_moves()) {
            if (move.from != no_square && moved.contains(move.from)) continue;
            const auto after = [&] { return number == length_ ? end() : pause(number, moved); };
            if (game_.any_single_move(move, number, after)) return true;
        }
        return false;
    }

    bool end() {
        length_occurs_ = true;
        return results_.insert(game_.key()).second && visit_();
    }

    bool pause(int number, SquareSet moved) {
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
        return midway_.insert(state).second && go_on(number + 1, moved);
    }

    GeneralGame& game_;
    GeneralGame::Visit visit_;
    Side side_;
    int length_ = 0;
    bool length_occurs_ = true;
    Keys midway_;
    Keys results_;
};

}  // namespace

void install_all_move(RulesBuilder& builder, const ConditionUse& use) {
    exclude_long_turns(builder, use);
    exclude_drops(builder, use);
    exclude_move_watchers(builder, use);
    builder.exclude(use, {"Pass", "Giveaway", "LosingChess"});
    for (const GoalType goal :
         {GoalType::double_mate, GoalType::counter_mate, GoalType::auto_mate}) {
        if (builder.setting.stipulation.uses(goal)) {
            RulesBuilder::refuse(use, "has no goal that leaves the mover in check");
        }
    }
    builder.hooks().whole_turns = [](GeneralGame& game, GeneralGame::Visit visit) {
        return TurnLister(game, visit).any_turn();
    };
}

}  // namespace dawson
