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
constexpr std::size_t bytes_a_state = 160;

}  // namespace

/// Numbers the positions that can arise, and lists the turns between them.
class Endgame::Explorer {
public:
    Explorer(Endgame& table, const Means& means)
        : table_(table), means_(means), game_(table.ground_.rules) {}

    void run() {
        table_.attacks_ = {false};
        table_.first_edges_ = {0, 0};
        Setting setting = table_.ground_.frame;
        for (std::uint64_t unit = 0; unit < table_.placings_.unit_count(); ++unit) {
            table_.placings_.for_each(unit, [&](const std::vector<PlacedMan>& men) {
                watch();
                table_.ground_.fill(setting, men);
                if (is_orthodox(setting) && !illegality_reasons(men).empty()) return;
                const ScopedUndo undo_scope(game_.position());
                table_.set_up(game_, men, table_.attacker_);
                if (!game_.in_check(opponent(table_.attacker_))) state_here();
            });
        }
        table_.placings_end_ = static_cast<StateId>(table_.attacks_.size());
        for (StateId state = 1; !waiting_.empty(); ++state) {
            watch();
            expand(state);
            waiting_.pop_front();
        }
    }

private:
    StateId state_here() {
        Form form = table_.form_of(game_.position());
        const auto entry =
            table_.states_.emplace(table_.key_of_state(form, game_.turn()), table_.attacks_.size());
        if (entry.second) {
            table_.attacks_.push_back(game_.turn() == table_.attacker_);
            waiting_.push_back(std::move(form));
        }
        return entry.first->second;
    }

    void expand(StateId state) {
        const ScopedUndo undo_scope(game_.position());
        table_.set_up(game_, men_of(waiting_.front()),
                      table_.attacks_[state] ? table_.attacker_ : opponent(table_.attacker_));
        game_.any_turn([&] {
            table_.edges_.push_back(table_.has_reached_goal(game_) ? 0 : state_here());
            return false;
        });
        table_.first_edges_.push_back(table_.edges_.size());
    }

    void watch() {
        if (++steps_ % 1024 != 0) return;
        if (means_.is_stopped()) throw Stopped{};
        const std::size_t states = table_.attacks_.size();
        if (states * bytes_a_state + table_.edges_.capacity() * sizeof(StateId) >
            means_.resources.hash_bytes) {
            throw InputError("the positions of this material need more memory than --hash allows");
        }
        if (means_.progress)
            means_.progress({},
                            1 - static_cast<double>(waiting_.size()) / static_cast<double>(states));
    }

    Endgame& table_;
    const Means& means_;
    GeneralGame game_;
    std::deque<Form> waiting_;
    std::uint64_t steps_ = 0;
};

bool Endgame::covers(const Groundwork& ground) {
    const Setting& frame = ground.frame;
    const Stipulation& asked = frame.stipulation;
    const auto has = [&](FunctionRef<bool(Man)> test) {
        return std::any_of(ground.others.begin(), ground.others.end(), test);
    };
    const auto has_pawn = [&](Side side) {
        return has([&](Man man) {
            return man.belongs_to(side) && ground.rules->move_tables->is_pawn(man.kind());
        });
    };
    const bool has_fairy = has([](Man man) { return man.kind() > Kind::bishop; });
    const bool has_power =
        has([&](Man man) { return ground.rules->move_tables->walk(man.kind()).power != Power{}; });
    // Pawns of both sides would need en passant, and beside a fairy man they promote to it.
    const int pawn_sides = (has_pawn(Side::white) ? 1 : 0) + (has_pawn(Side::black) ? 1 : 0);
    return asked.form == PlayForm::battle && !asked.structured && !asked.exact &&
           (asked.ending == Ending::direct || asked.ending == Ending::self) &&
           (asked.goal.type == GoalType::mate || asked.goal.type == GoalType::stalemate) &&
           ground.rules->is_plain() && frame.diagram.men.empty() && !has_power &&
           pawn_sides <= (has_fairy ? 0 : 1) && !frame.options.quodlibet &&
           !frame.options.null_moves;
}

Endgame::Endgame(const Groundwork& ground, const Placings& placings, const Means& means)
    : ground_(ground),
      placings_(placings),
      attacker_(first_mover(ground.frame)),
      goal_side_(ground.frame.stipulation.ending == Ending::self ? opponent(attacker_)
                                                                 : attacker_) {
    Explorer(*this, means).run();
    lengths_.assign(attacks_.size(), never);
    lengths_[0] = 0;
    for (int moves = 1;; ++moves) {
        if (means.is_stopped()) throw Stopped{};
        settle(false, moves - 1);
        if (!settle(true, moves)) break;
    }
    for (StateId state = 1; state < placings_end_; ++state) {
        if (lengths_[state] != never) longest_ = std::max(longest_, lengths_[state]);
    }
}

/// Gives this length to the attacker's positions with one shorter way on, or to the defender's
/// that have ways on and none longer. False if there are none.
bool Endgame::settle(bool attacks, int moves) {
    bool has_any = false;
    const auto is_won = [&](StateId next) {
        return lengths_[next] <= (attacks ? moves - 1 : moves);
    };
    for (StateId state = 1; state < lengths_.size(); ++state) {
        if (attacks_[state] != attacks || lengths_[state] != never) continue;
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

Key Endgame::key_of_state(const Form& form, Side turn) const {
    Key key = key_of(0, turn == attacker_ ? 0 : 1);
    for (const char32_t code : form) key ^= key_of(1, code);
    return key;
}

Form Endgame::form_of(const Position& position) const {
    std::vector<PlacedMan> men;
    position.occupied().for_each([&](Square square) {
        if (position.at(square).is_man()) men.push_back({square, position.at(square)});
    });
    return placings_.symmetries_of(men).least_form(men);
}

void Endgame::set_up(GeneralGame& game, const std::vector<PlacedMan>& men, Side turn) const {
    for (const PlacedMan& placed : men) {
        const bool is_royal = ground_.rules->flags.has_check &&
                              game.move_tables().walk(placed.man.kind()).role == Role::king;
        game.position().add(placed.square,
                            is_royal ? placed.man.with(Attribute::royal) : placed.man);
    }
    game.position().set_turn(turn);
}

bool Endgame::has_reached_goal(GeneralGame& game) const {
    return game.turn() != goal_side_ && game.reached(ground_.frame.stipulation.goal);
}

int Endgame::key_count(StateId state) const {
    return static_cast<int>(
        std::count_if(edges_.data() + first_edges_[state], edges_.data() + first_edges_[state + 1],
                      [&](StateId next) { return lengths_[next] < lengths_[state]; }));
}

int Endgame::longest_sound() const {
    int moves = 0;
    for (StateId state = 1; state < placings_end_; ++state) {
        if (lengths_[state] != never && key_count(state) == ground_.commission.solutions)
            moves = std::max(moves, lengths_[state]);
    }
    return moves;
}

Standing Endgame::standing_of(const std::vector<PlacedMan>& men, int moves) const {
    const auto found =
        states_.find(key_of_state(placings_.symmetries_of(men).least_form(men), attacker_));
    if (found == states_.end() || found->second >= placings_end_) return Standing::illegal;
    const int length = lengths_[found->second];
    if (length != moves) return length > moves ? Standing::unsolvable : Standing::too_short;
    const int surplus = key_count(found->second) - ground_.commission.solutions;
    return surplus == 0 ? Standing::sound : surplus > 0 ? Standing::cooked : Standing::too_few;
}

std::vector<SolutionNode> Endgame::keys_of(const std::vector<PlacedMan>& men) const {
    GeneralGame game(ground_.rules);
    set_up(game, men, attacker_);
    const auto length_here = [&] {
        return lengths_[states_.at(key_of_state(form_of(game.position()), game.turn()))];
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
