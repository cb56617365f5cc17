// Games of two moves a turn. In Marseillais the usual check rules hold, and a check ends the turn.
// In DoubleMove there is no check: taking the king wins, and ends the turn.

#include <algorithm>
#include <cstdint>
#include <optional>

#include "conditions/builder/rules_builder.hpp"
#include "conditions/games/incompatibilities.hpp"

namespace dawson {
namespace {

/// With `Balanced`, White's first turn is one move. A register counts White's moves, up to 2.
std::optional<Register> balance(RulesBuilder& builder) {
    if (!builder.has(ConditionId::balanced)) return std::nullopt;
    const Register white_moves = builder.add_registers();
    builder.add_effect(Phase::memory,
                       [white_moves](MoveContext& play) {
                           if (play.side != Side::white) return;
                           play.position.set(
                               white_moves,
                               std::min<std::uint64_t>(play.position.get(white_moves) + 1, 2));
                       },
                       {.writes = Writes::registers});
    return white_moves;
}

bool is_single(const GeneralGame& game, Side side, std::optional<Register> white_moves) {
    return side == Side::white && white_moves && game.position().get(*white_moves) == 1;
}

bool has_lost_king(const GeneralGame& game, Side side) {
    return game.position().royals(side).empty() && !game.rules().start.royals(side).empty();
}

}  // namespace

void install_double_move(RulesBuilder& builder, const Condition& condition) {
    builder.exclude(condition,
                    {ConditionId::marseillais, ConditionId::all_move, ConditionId::first_check,
                     ConditionId::giveaway, ConditionId::losing_chess});
    exclude_drops(builder, condition);
    const bool both = builder.has(ConditionId::double_move);
    const BySide<bool> doubles{{both || builder.has(ConditionId::white_double_move),
                                both || builder.has(ConditionId::black_double_move)}};
    // If several of these words are given, the first of them in the registry installs all.
    const ConditionId first = both                   ? ConditionId::double_move
                              : doubles[Side::white] ? ConditionId::white_double_move
                                                     : ConditionId::black_double_move;
    if (!condition.is(first)) return;

    // Kings stay royal, so that their loss is seen, but are never in check.
    builder.any_royals = true;
    builder.flags().royals_capturable = true;
    builder.hooks().checks.emplace_back([](GeneralGame&, Side, Hooks::CheckTest) { return false; });
    builder.hooks().results.emplace_back([](GeneralGame& game) -> std::optional<GameResult> {
        for (const Side side : {game.turn(), opponent(game.turn())}) {
            if (has_lost_king(game, side)) return win_for(opponent(side));
        }
        return std::nullopt;
    });
    builder.hooks().turn_goes_on.emplace_back(
        [doubles, white_moves = balance(builder)](GeneralGame& game, Side side, int number) {
            return number == 1 && doubles[side] && !is_single(game, side, white_moves) &&
                   !has_lost_king(game, opponent(side)) && !has_lost_king(game, side);
        });
}

void install_marseillais(RulesBuilder& builder, const Condition& /*condition*/) {
    builder.hooks().turn_goes_on.emplace_back([white_moves = balance(builder)](
                                                  GeneralGame& game, Side side, int number) {
        return number == 1 && !is_single(game, side, white_moves) && !game.in_check(opponent(side));
    });
}

void install_balanced(RulesBuilder& builder, const Condition& condition) {
    if (!builder.has_any(
            {ConditionId::marseillais, ConditionId::double_move, ConditionId::white_double_move})) {
        condition.refuse("needs a game in which White has two moves a turn");
    }
}

}  // namespace dawson
