#include "bitboard/bitboard_game.hpp"

#include <utility>

#include "bitboard/movegen/condition_movegen.hpp"
#include "bitboard/movegen/goals.hpp"

namespace dawson {

using bits::BitMove;

namespace {

template <class MoveGen>
std::uint64_t count_sequences(const MoveGen& movegen, const BitPosition& position, int depth,
                              std::vector<BitMove>& stack) {
    if (depth == 1) return movegen.count_moves(position);
    const std::size_t first = stack.size();
    movegen.add_moves(position, stack);
    std::uint64_t total = 0;
    while (stack.size() > first) {
        const BitPosition next = movegen.play(position, stack.back());
        stack.pop_back();
        total += count_sequences(movegen, next, depth - 1, stack);
    }
    return total;
}

}  // namespace

struct BitboardGame::State {
    BitPosition position;
    const BitPosition* before = nullptr;  // Null unless a move led here.
    BitMove move;
};

std::shared_ptr<const BitRules> BitboardGame::compile(const Rules& rules, const BitRules* earlier) {
    return bits::compile_bit_rules(rules, earlier);
}

bool BitboardGame::covers(const Goal& goal, const Rules& rules) {
    // A fairy capture does not record whether it was made en passant.
    return bits::is_bitboard_goal(goal.type) &&
           (goal.type != GoalType::en_passant || rules.is_plain());
}

BitboardGame::BitboardGame(std::shared_ptr<const BitRules> rules)
    : rules_(std::move(rules)), state_(std::make_unique<State>()) {}

BitboardGame::BitboardGame(const BitboardGame& other)
    : rules_(other.rules_), state_(std::make_unique<State>(State{other.position()})) {}

BitboardGame& BitboardGame::operator=(const BitboardGame& other) {
    if (this == &other) return *this;
    rules_ = other.rules_;
    *state_ = {other.position()};
    return *this;
}

BitboardGame::~BitboardGame() = default;

bool BitboardGame::set(const Position& position) {
    const std::optional<BitPosition> taken = to_bit_position(*rules_, position);
    if (!taken) return false;
    *state_ = {*taken};
    return !in_check(opponent(turn()));
}

void BitboardGame::set_legal(const BitPosition& position) { *state_ = {position}; }

const BitPosition& BitboardGame::position() const { return state_->position; }

Side BitboardGame::turn() const { return position().turn; }

Key BitboardGame::key() const { return position().key(); }

std::vector<BitboardGame::Move> BitboardGame::candidates() const {
    std::vector<BitMove> found;
    found.reserve(64);
    with_movegen(*rules_, [&](const auto& movegen) { movegen.add_moves(position(), found); });
    std::vector<Move> moves;
    moves.reserve(found.size());
    for (const BitMove move : found) moves.push_back(static_cast<Move>(move.packed()));
    return moves;
}

bool BitboardGame::visit_state(const State& next, Visit visit) {
    struct Restorer {
        State& state;
        State saved;
        ~Restorer() { state = saved; }
    };
    const Restorer restorer{*state_, *state_};
    *state_ = next;
    if (next.before != nullptr) state_->before = &restorer.saved.position;
    return visit();
}

bool BitboardGame::any_outcome(Move move, Visit visit) {
    const auto played = std::bit_cast<BitMove>(move);
    const BitPosition next = with_movegen(
        *rules_, [&](const auto& movegen) { return movegen.play(position(), played); });
    return visit_state({next, &position(), played}, visit);
}

bool BitboardGame::after_skipped_turn(Visit visit) {
    const BitPosition next =
        with_movegen(*rules_, [&](const auto& movegen) { return movegen.skip_turn(position()); });
    return visit_state({next}, visit);
}

bool BitboardGame::has_move() const {
    return with_movegen(*rules_, [&](const auto& movegen) { return movegen.has_move(position()); });
}

bool BitboardGame::in_check(Side side) const {
    return with_movegen(*rules_, [&](const auto& movegen) {
        return side == turn() ? movegen.in_check(position()) : movegen.left_in_check(position());
    });
}

bool BitboardGame::reached(const Goal& goal) const {
    // Without a last move, the goals that judge the position alone can still be answered.
    const BitPosition unmoved = position().with_turn_skipped();
    const BitPosition& before = state_->before != nullptr ? *state_->before : unmoved;
    const bool judges_move = goal.type == GoalType::capture || goal.type == GoalType::target ||
                             goal.type == GoalType::castling;
    if (judges_move && state_->before == nullptr) return false;
    return with_movegen(*rules_, [&](const auto& movegen) {
        return reaches(movegen, goal, before, state_->move, position());
    });
}

GameResult BitboardGame::result() const {
    return with_movegen(*rules_, [&](const auto& movegen) { return movegen.result(position()); });
}

std::uint64_t BitboardGame::perft(int depth) const {
    if (depth == 0) return 1;
    std::vector<BitMove> stack;
    return with_movegen(*rules_, [&](const auto& movegen) {
        return count_sequences(movegen, position(), depth, stack);
    });
}

}  // namespace dawson
