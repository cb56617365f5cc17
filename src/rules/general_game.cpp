// Playing turns and taking them back.

#include "rules/general_game.hpp"

#include <algorithm>
#include <utility>

namespace dawson {
namespace {

/// A move of this game takes as long as several nodes of a fast search.
constexpr std::uint64_t move_weight = 8;

}  // namespace

GeneralGame::MoveBuffer::MoveBuffer(std::vector<MoveList>& spares) : spares_(spares) {
    if (spares.empty()) return;
    swap(spares.back());
    spares.pop_back();
}

GeneralGame::MoveBuffer::~MoveBuffer() {
    if (capacity() == 0) return;
    clear();
    spares_.push_back(std::move(*this));
}

class GeneralGame::Remembered {
public:
    Remembered(std::vector<Past>& past, Past entry) : past_(past) {
        past.push_back(std::move(entry));
    }
    Remembered(const Remembered&) = delete;
    Remembered& operator=(const Remembered&) = delete;
    ~Remembered() { past_.pop_back(); }

private:
    std::vector<Past>& past_;
};

GeneralGame::GeneralGame(std::shared_ptr<const Rules> rules)
    : rules_(std::move(rules)), position_(rules_->start) {}

bool GeneralGame::any_trial(const Move& move, Side side, FunctionRef<bool(MoveContext&)> visit) {
    Choices choices;
    do {
        tried_moves_.count(move_weight);
        const ScopedUndo undo_scope(position_);
        position_.set_turn(side);
        MoveContext play(*this, position_, move, choices);
        carry_out(play);
        if (!play.is_rejected() && visit(play)) return true;
    } while (choices.advance());
    return false;
}

bool GeneralGame::any_legal_play(const Move& candidate, int number, SelfCheck self_check,
                                 Visit visit) {
    Choices choices;
    do {
        tried_moves_.count(move_weight);
        const ScopedUndo undo_scope(position_);
        MoveContext play(*this, position_, candidate, choices);
        play.opens_turn = number == 1;
        carry_out(play);
        if (play.is_rejected()) continue;
        position_.set_turn(opponent(play.side));
        const Remembered remembered(past_, {play, choices});
        if (is_legal(play, self_check) && visit()) return true;
    } while (choices.advance());
    return false;
}

bool GeneralGame::is_legal(MoveContext& play, SelfCheck self_check) {
    const Side enemy = opponent(play.side);
    if (!rules_->flags.royals_capturable) {
        if (play.victim.is_royal() && position_.royals(enemy).empty()) return false;
    }
    if (self_check == SelfCheck::forbidden && in_check(play.side)) return false;
    const auto& tests = rules_->hooks.legality;
    return std::all_of(tests.begin(), tests.end(), [&](const auto& test) { return test(play); });
}

bool GeneralGame::is_legal(const Move& candidate) {
    if (rules_->hooks.whole_turns && candidate.to == no_square) return has_move();
    return any_legal_play(candidate, 1, SelfCheck::forbidden, [] { return true; });
}

bool GeneralGame::any_outcome(const Move& candidate, Visit visit) {
    return any_outcome(candidate, 1, SelfCheck::forbidden, visit);
}

bool GeneralGame::any_outcome_despite_check(const Move& candidate, Visit visit) {
    return any_outcome(candidate, 1, SelfCheck::allowed, visit);
}

bool GeneralGame::any_outcome(const Move& candidate, int number, SelfCheck self_check,
                              Visit visit) {
    if (rules_->hooks.whole_turns) return rules_->hooks.whole_turns(*this, visit);
    if (rules_->hooks.turn_goes_on.empty()) {
        return any_legal_play(candidate, number, self_check, visit);
    }
    return any_legal_play(candidate, number, self_check,
                          [&] { return finish_turn(number, self_check, visit); });
}

/// A turn that could go on ends all the same if no further move is legal.
bool GeneralGame::finish_turn(int number, SelfCheck self_check, Visit visit) {
    const Side side = opponent(turn());
    const auto& tests = rules_->hooks.turn_goes_on;
    const auto goes_on = [&](const auto& test) { return test(*this, side, number); };
    bool went_on = false;
    if (std::any_of(tests.begin(), tests.end(), goes_on)) {
        const ScopedUndo undo_scope(position_);
        position_.set_turn(side);
        position_.set_en_passant({});
        const auto note_and_visit = [&] {
            went_on = true;
            return visit();
        };
        for (const Move& move : candidates()) {
            if (any_outcome(move, number + 1, self_check, note_and_visit)) return true;
        }
    }
    return !went_on && visit();
}

bool GeneralGame::any_turn(Visit visit) {
    const MoveBuffer moves = candidates();
    return std::any_of(moves.begin(), moves.end(),
                       [&](const Move& move) { return any_outcome(move, visit); });
}

bool GeneralGame::after_skipped_turn(Visit visit) {
    const ScopedUndo undo_scope(position_);
    Past entry;
    entry.record.side = turn();
    entry.record.before = position_.mark();
    entry.is_move = false;
    const Remembered remembered(past_, std::move(entry));
    for (const auto& hook : rules_->hooks.hand_overs) hook(*this);
    // A restriction may still see the pawn as open to capture when its side moves again.
    const Square pawn = position_.en_passant().pawn;
    if (pawn != no_square &&
        (rules_->hooks.restrictions.empty() || position_.at(pawn).belongs_to(turn()))) {
        position_.set_en_passant({});
    }
    position_.set_turn(opponent(turn()));
    return visit();
}

std::vector<Turn> GeneralGame::legal_turns() {
    std::vector<Turn> turns;
    any_turn([&] {
        turns.push_back(last_turn());
        return false;
    });
    return turns;
}

void GeneralGame::play(const Turn& turn) {
    const Side side = position_.turn();
    for (const Turn::Step& step : turn.steps) {
        const bool opens_turn = &step == turn.steps.data();
        position_.set_turn(side);
        Choices choices = step.choices;
        choices.rewind();
        MoveContext play(*this, position_, step.move, choices);
        play.opens_turn = opens_turn;
        carry_out(play);
        position_.set_turn(opponent(side));
        past_.push_back({play, choices});
    }
}

void GeneralGame::undo_move() {
    position_.undo_to(past_.back().record.before);
    past_.pop_back();
}

void GeneralGame::undo() {
    while (!past_.back().record.opens_turn) undo_move();
    undo_move();
}

GeneralGame GeneralGame::before_last_move() const {
    GeneralGame earlier = *this;
    earlier.undo_move();
    return earlier;
}

Turn GeneralGame::last_turn() const {
    auto first = past_.end() - 1;
    while (!first->record.opens_turn) --first;
    Turn turn;
    for (; first != past_.end(); ++first)
        turn.steps.push_back({first->record.move, first->choices});
    return turn;
}

const MoveRecord* GeneralGame::last_move() const {
    return past_.empty() || !past_.back().is_move ? nullptr : &past_.back().record;
}

}  // namespace dawson
