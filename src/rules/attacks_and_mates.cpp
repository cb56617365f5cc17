// Which man attacks which square, and what follows: check, mate and the result.

#include <algorithm>
#include <cstddef>
#include <cstdint>

#include "core/input_error.hpp"
#include "rules/general_game.hpp"

namespace dawson {
namespace {

/// Whether a man attacks at most what its own walk reaches.
bool walks_bound_attacks(const Rules& rules) {
    return rules.guarantees.has(Guarantee::own_walks) ||
           rules.guarantees.has(Guarantee::own_attacks);
}

/// Ends the recursion where one rule defines check by the moves, and another the moves by check.
class CheckDepthGuard {
public:
    explicit CheckDepthGuard(int& count) : count_(count) {
        constexpr int deepest = 50;
        if (count == deepest) refuse();
        ++count;
    }
    CheckDepthGuard(const CheckDepthGuard&) = delete;
    CheckDepthGuard& operator=(const CheckDepthGuard&) = delete;
    ~CheckDepthGuard() { --count_; }

private:
    [[noreturn]] static void refuse() {
        throw InputError("check cannot be decided: these rules define it in terms of itself");
    }

    int& count_;
};

}  // namespace

bool GeneralGame::has_capture(const Mover& mover) {
    MoveBuffer moves = move_buffer();
    generate(0, mover, moves);
    return std::any_of(moves.begin(), moves.end(),
                       [&](const Move& move) { return permits(mover, move); });
}

bool GeneralGame::observes(Square from, Side side, Square target, Purpose purpose) {
    const Mover mover = mover_at(from, side, purpose, target);
    if (!walks_bound_attacks(*rules_) || target == position_.en_passant().pawn) {
        return has_capture(mover);
    }
    if (!move_tables().has_attack_masks()) {
        return move_tables().may_attack(mover.kind, side, from, target) && has_capture(mover);
    }
    const AttackMasks& sight = move_tables().attack_masks(mover.kind, side);
    if (!sight.may_attack(from, target)) return false;
    if (!sight.is_exact() || !rules_->guarantees.has(Guarantee::own_walks))
        return has_capture(mover);
    return sight.is_open(from, target, position_.occupied().first_word()) &&
           permits(mover, {from, target, target});
}

bool GeneralGame::is_observed(Square target, Side side, Purpose purpose) {
    const auto is_observer = [&](Square from) {
        return from != target && observes(from, side, target, purpose);
    };
    const MoveTables& walks = move_tables();
    if (!walks.has_attack_masks() || !walks_bound_attacks(*rules_) ||
        target == position_.en_passant().pawn) {
        return position_.men(side).any_of(is_observer);
    }
    // Most men cannot attack the target. Collecting the others in a mask saves a branch for each.
    std::uint64_t candidates_mask = 0;
    for (std::uint64_t men = position_.men(side).first_word(); men != 0; men &= men - 1) {
        const auto from = static_cast<Square>(std::countr_zero(men));
        const bool may =
            walks.attack_masks(position_.at(from).kind(), side).may_attack(from, target);
        candidates_mask |= std::uint64_t{may} << from;
    }
    for (; candidates_mask != 0; candidates_mask &= candidates_mask - 1) {
        if (is_observer(static_cast<Square>(std::countr_zero(candidates_mask)))) return true;
    }
    return false;
}

bool GeneralGame::in_check_from(std::size_t hook, Side side) {
    const auto& checks = rules_->hooks.checks;
    if (hook < checks.size()) {
        return checks[hook](*this, side,
                            [&](Side asked) { return in_check_from(hook + 1, asked); });
    }
    return position_.royals(side).any_of(
        [&](Square royal) { return is_observed(royal, opponent(side), Purpose::check); });
}

bool GeneralGame::in_check(Side side) {
    const CheckDepthGuard open(check_depth_);
    return in_check_from(0, side);
}

bool GeneralGame::is_mate() {
    bool mate = in_check(turn()) && !has_move();
    for (const auto& redefine : rules_->hooks.mates) mate = redefine(*this, mate);
    return mate;
}

bool GeneralGame::is_stalemate() {
    bool stalemate = !in_check(turn()) && !has_move();
    for (const auto& redefine : rules_->hooks.stalemates) stalemate = redefine(*this, stalemate);
    return stalemate;
}

GameResult GeneralGame::result() {
    for (const auto& judge : rules_->hooks.results) {
        if (const auto decided = judge(*this)) return *decided;
    }
    const RuleFlags& flags = rules_->flags;
    const Side side = turn();
    const auto is_own = [&](const PlacedMan& held) { return held.man.belongs_to(side); };
    if (position_.men(side).empty() &&
        std::none_of(position_.off_board().begin(), position_.off_board().end(), is_own)) {
        return win_for(flags.no_men_wins ? side : opponent(side));
    }
    if (flags.check_loses ? in_check(side) : is_mate()) return win_for(opponent(side));
    if (has_move()) return GameResult::open;
    if (flags.stalemate == Stalemate::wins) return win_for(side);
    const int surplus = position_.men(side).size() - position_.men(opponent(side)).size();
    if (flags.stalemate == Stalemate::draws || surplus == 0) return GameResult::draw;
    return win_for(surplus < 0 ? side : opponent(side));
}

}  // namespace dawson
