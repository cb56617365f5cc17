#include "compose/enumerate/tablebase.hpp"

#include <algorithm>
#include <deque>
#include <limits>

#include "analysis/legality.hpp"
#include "core/node_counter.hpp"
#include "notation/move_matcher.hpp"

namespace dawson {
namespace {

constexpr int never = std::numeric_limits<int>::max();
constexpr std::size_t bytes_per_state = 160;

}  // namespace

/// Numbers the positions that can arise, and lists the turns between them.
class Tablebase::GraphBuilder {
public:
    GraphBuilder(Tablebase& table, const ComposeContext& context)
        : table_(table),
          context_(context),
          game_(table.prepared_.rules),
          counter_([this] { return poll(); }) {}

    void run() {
        table_.attacks_ = {false};
        table_.first_edges_ = {0, 0};
        Setting setting = table_.prepared_.frame;
        for (std::uint64_t unit = 0; unit < table_.placements_.unit_count(); ++unit) {
            table_.placements_.for_each(unit, counter_, [&](const std::vector<PlacedMan>& men) {
                table_.prepared_.fill(setting, men);
                if (is_orthodox(setting) && !illegality_reasons(men).empty()) return;
                const ScopedUndo undo_scope(game_.position());
                table_.set_up(game_, men, table_.attacker_);
                if (!game_.in_check(opponent(table_.attacker_))) state_here();
            });
        }
        table_.placements_end_ = static_cast<StateId>(table_.attacks_.size());
        for (StateId state = 1; !waiting_.empty(); ++state) {
            counter_.count();
            expand(state);
            waiting_.pop_front();
        }
    }

private:
    StateId state_here() {
        PositionCode code = table_.code_of_position(game_.position());
        const auto entry =
            table_.states_.emplace(table_.key_of_state(code, game_.turn()), table_.attacks_.size());
        if (entry.second) {
            table_.attacks_.push_back(game_.turn() == table_.attacker_);
            waiting_.push_back(std::move(code));
        }
        return entry.first->second;
    }

    void expand(StateId state) {
        const ScopedUndo undo_scope(game_.position());
        table_.set_up(game_, men_of(waiting_.front()),
                      table_.attacks_[state] ? table_.attacker_ : opponent(table_.attacker_));
        game_.any_turn([&] {
            counter_.count();
            table_.edges_.push_back(table_.has_reached_goal(game_) ? 0 : state_here());
            return false;
        });
        table_.first_edges_.push_back(table_.edges_.size());
    }

    /// Returns whether to stop.
    [[nodiscard]] bool poll() const {
        const std::size_t states = table_.attacks_.size();
        if (states * bytes_per_state + table_.edges_.capacity() * sizeof(StateId) >
            context_.resources.hash_bytes) {
            throw InputError("the positions of this material need more memory than --hash allows");
        }
        if (context_.progress)
            context_.progress(
                {}, 1 - static_cast<double>(waiting_.size()) / static_cast<double>(states));
        return context_.is_stopped();
    }

    Tablebase& table_;
    const ComposeContext& context_;
    GeneralGame game_;
    std::deque<PositionCode> waiting_;
    NodeCounter counter_;
};

bool Tablebase::covers(const PreparedSpec& prepared) {
    const Setting& frame = prepared.frame;
    const Stipulation& asked = frame.stipulation;
    const auto has = [&](FunctionRef<bool(Man)> test) {
        return std::any_of(prepared.others.begin(), prepared.others.end(), test);
    };
    const auto has_pawn = [&](Side side) {
        return has([&](Man man) {
            return man.belongs_to(side) && prepared.rules->move_tables->is_pawn(man.kind());
        });
    };
    const bool has_fairy = has([](Man man) { return man.kind() > Kind::bishop; });
    const bool has_power = has(
        [&](Man man) { return prepared.rules->move_tables->walk(man.kind()).power != Power{}; });
    // Pawns of both sides would need en passant, and beside a fairy man they promote to it.
    const int pawn_sides = (has_pawn(Side::white) ? 1 : 0) + (has_pawn(Side::black) ? 1 : 0);
    return asked.form == PlayForm::battle && !asked.structured && !asked.exact &&
           (asked.ending == Ending::direct || asked.ending == Ending::self) &&
           (asked.goal.type == GoalType::mate || asked.goal.type == GoalType::stalemate) &&
           prepared.rules->is_plain() && frame.diagram.men.empty() && !has_power &&
           pawn_sides <= (has_fairy ? 0 : 1) && !frame.options.quodlibet &&
           !frame.options.null_moves;
}

Tablebase::Tablebase(const PreparedSpec& prepared, const PlacementEnumerator& placements,
                     const ComposeContext& context)
    : prepared_(prepared),
      placements_(placements),
      attacker_(first_mover(prepared.frame)),
      goal_side_(prepared.frame.stipulation.ending == Ending::self ? opponent(attacker_)
                                                                   : attacker_) {
    GraphBuilder(*this, context).run();
    lengths_.assign(attacks_.size(), never);
    lengths_[0] = 0;
    NodeCounter counter([&] { return context.is_stopped(); });
    for (int moves = 1;; ++moves) {
        settle(false, moves - 1, counter);
        if (!settle(true, moves, counter)) break;
    }
    for (StateId state = 1; state < placements_end_; ++state) {
        if (lengths_[state] != never) longest_ = std::max(longest_, lengths_[state]);
    }
}

/// Gives this length to the attacker's positions that have a move to a shorter one, or to the
/// defender's that have moves and none to a longer one. False if there are no such positions.
bool Tablebase::settle(bool attacks, int moves, NodeCounter& counter) {
    bool has_any = false;
    const auto is_won = [&](StateId next) {
        return lengths_[next] <= (attacks ? moves - 1 : moves);
    };
    for (StateId state = 1; state < lengths_.size(); ++state) {
        if (attacks_[state] != attacks || lengths_[state] != never) continue;
        counter.count();
        const StateId* first = edges_.data() + first_edges_[state];
        const StateId* last = edges_.data() + first_edges_[state + 1];
        if (first == last ||
            !(attacks ? std::any_of(first, last, is_won) : std::all_of(first, last, is_won)))
            continue;
        lengths_[state] = moves;
        has_any = true;
    }
    return has_any;
}

Key Tablebase::key_of_state(const PositionCode& code, Side turn) const {
    Key key = key_of(0, turn == attacker_ ? 0 : 1);
    for (const char32_t man : code) key ^= key_of(1, man);
    return key;
}

PositionCode Tablebase::code_of_position(const Position& position) const {
    std::vector<PlacedMan> men;
    position.occupied().for_each([&](Square square) {
        if (position.at(square).is_man()) men.push_back({square, position.at(square)});
    });
    return placements_.symmetries_of(men).canonical_code(men);
}

void Tablebase::set_up(GeneralGame& game, const std::vector<PlacedMan>& men, Side turn) const {
    for (const PlacedMan& placed : men) {
        const bool is_royal = prepared_.rules->flags.has_check &&
                              game.move_tables().walk(placed.man.kind()).role == Role::king;
        game.position().add(placed.square,
                            is_royal ? placed.man.with(Attribute::royal) : placed.man);
    }
    game.position().set_turn(turn);
}

bool Tablebase::has_reached_goal(GeneralGame& game) const {
    return game.turn() != goal_side_ && game.reached(prepared_.frame.stipulation.goal);
}

int Tablebase::key_count(StateId state) const {
    return static_cast<int>(
        std::count_if(edges_.data() + first_edges_[state], edges_.data() + first_edges_[state + 1],
                      [&](StateId next) { return lengths_[next] < lengths_[state]; }));
}

int Tablebase::longest_sound() const {
    int moves = 0;
    for (StateId state = 1; state < placements_end_; ++state) {
        if (lengths_[state] != never && key_count(state) == prepared_.spec.solutions)
            moves = std::max(moves, lengths_[state]);
    }
    return moves;
}

Soundness Tablebase::soundness_of(const std::vector<PlacedMan>& men, int moves) const {
    const auto found =
        states_.find(key_of_state(placements_.symmetries_of(men).canonical_code(men), attacker_));
    if (found == states_.end() || found->second >= placements_end_) return Soundness::illegal;
    const int length = lengths_[found->second];
    if (length != moves) return length > moves ? Soundness::unsolvable : Soundness::too_short;
    const int surplus = key_count(found->second) - prepared_.spec.solutions;
    return surplus == 0 ? Soundness::sound : surplus > 0 ? Soundness::cooked : Soundness::too_few;
}

std::vector<SolutionNode> Tablebase::keys_of(const std::vector<PlacedMan>& men) const {
    GeneralGame game(prepared_.rules);
    set_up(game, men, attacker_);
    const auto length_here = [&] {
        return lengths_[states_.at(key_of_state(code_of_position(game.position()), game.turn()))];
    };
    const int length = length_here();
    std::vector<SolutionNode> keys;
    game.any_turn([&] {
        if (has_reached_goal(game) || length_here() < length) {
            keys.push_back({.turn = game.describe_last_turn(),
                            .side = attacker_,
                            .role = TurnRole::key,
                            .gives_check = game.in_check(game.turn())});
        }
        return false;
    });
    return keys;
}

}  // namespace dawson
