#include "search/help/general_commuting_moves.hpp"

#include <utility>

#include "search/prefilter/bitboard_prefilter.hpp"

namespace dawson::help {

std::unique_ptr<GeneralCommutingMoves> GeneralCommutingMoves::of(const Rules& rules,
                                                                 bool is_series) {
    if (!SafeAssumptions(rules).spares || !rules.board().is_orthodox()) return nullptr;
    auto compiled = compile_plain_rules(rules, nullptr);
    if (!compiled || compiled->geometry != nullptr || !compiled->fairy_kinds.empty())
        return nullptr;
    return std::make_unique<GeneralCommutingMoves>(std::move(compiled), is_series);
}

GeneralCommutingMoves::GeneralCommutingMoves(std::shared_ptr<const BitRules> rules, bool is_series)
    : rules_(std::move(rules)), movegen_(*rules_, {}), is_series_(is_series) {}

void GeneralCommutingMoves::begin(int steps) {
    if (std::ssize(levels_) < steps + 3) levels_.resize(steps + 3);
    levels_[steps + 1].is_quiet = false;
    levels_[steps + 2].is_quiet = false;
}

std::optional<BitMove> GeneralCommutingMoves::as_quiet(const Level& level, const Move& move) const {
    if (!level.position || move.type != MoveType::plain || move.captures()) return std::nullopt;
    const BitMan man = level.position->orthodox_at(move.from);
    if (man == BitMan::pawn && has(rules_->promotion_squares[level.position->turn], move.to)) {
        return std::nullopt;
    }
    return BitMove::of(move.from, move.to, man);
}

void GeneralCommutingMoves::enter(int steps, const Position& position, MoveList& moves) {
    Level& level = levels_[steps];
    level.position = to_bit_position(*rules_, position);
    if (!level.position) return;
    level.attempt.begin(*level.position);
    const Level& last = levels_[steps + 1];
    const Level& earlier = is_series_ ? last : levels_[steps + 2];
    if (!last.is_quiet || !earlier.is_quiet) return;
    const CommutingMoves commuting(movegen_, earlier.attempt,
                                   is_series_ ? nullptr : &last.attempt.move);
    std::erase_if(moves, [&](const Move& move) {
        const std::optional<BitMove> quiet = as_quiet(level, move);
        return quiet && commuting.skips(position.turn(), *quiet);
    });
}

void GeneralCommutingMoves::attempt(int steps, const Move& move) {
    Level& level = levels_[steps];
    const std::optional<BitMove> quiet = as_quiet(level, move);
    level.is_quiet = quiet.has_value();
    level.attempt.move = quiet.value_or(BitMove{});
}

void GeneralCommutingMoves::fail(int steps) {
    Level& level = levels_[steps];
    if (level.is_quiet) level.attempt.fail(level.attempt.move);
}

}  // namespace dawson::help
