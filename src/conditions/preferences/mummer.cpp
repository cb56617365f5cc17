#include "conditions/preferences/mummer.hpp"

#include <algorithm>
#include <limits>

#include "conditions/families.hpp"
#include "problem/setting.hpp"

namespace dawson {
namespace {

/// Goes down the measures, and stops at the first that a legal move has.
void keep_best(GeneralGame& game, MoveList& moves, const Measure& measure) {
    std::vector<std::int64_t> scores;
    scores.reserve(moves.size());
    for (const Move& move : moves) scores.push_back(measure(game, game.turn(), move));
    constexpr std::int64_t tried = std::numeric_limits<std::int64_t>::min();
    std::size_t kept = 0;
    for (std::size_t left = moves.size(); left > 0 && kept == 0;) {
        const std::int64_t best = *std::max_element(scores.begin(), scores.end());
        for (std::size_t index = 0; index < moves.size(); ++index) {
            if (scores[index] != best) continue;
            scores[index] = tried;
            --left;
            if (kept > 0 || game.is_legal(moves[index])) moves[kept++] = moves[index];
        }
    }
    moves.resize(kept);
}

void demand_best(RulesBuilder& builder, Side side, const Measure& measure, Purpose first) {
    // Set while the rivals of a move are listed, which must not ask for their own rivals.
    const Register listing = builder.add_registers();
    builder.restrict(first, Purpose::move,
                     [=](GeneralGame& game, const Mover& mover, const Move& move) {
                         Position& position = game.position();
                         if (mover.side != side || position.get(listing) != 0) return true;
                         const ScopedUndo undo_scope(position);
                         position.set(listing, 1);
                         position.set_turn(side);
                         GeneralGame::MoveBuffer rivals = game.move_buffer();
                         game.add_permitted_moves(rivals);
                         const std::int64_t own = measure(game, side, move);
                         return std::none_of(rivals.begin(), rivals.end(), [&](const Move& rival) {
                             return measure(game, side, rival) > own;
                         });
                     });
    builder.vouch(only_forbids);
}

bool binds(const RulesBuilder& builder, const ConditionUse& use, Side side) {
    const auto rows = preferences_rows();
    const bool is_mummer = std::any_of(rows.begin(), rows.end(), [&](const ConditionEntry& row) {
        return row.name.english == use.word;
    });
    const bool both = use.word == "DuellistChess" || use.word == "AlphabeticChess";
    return is_mummer && (both || builder.side_or_defender(use) == side);
}

}  // namespace

void install_mummer(RulesBuilder& builder, const ConditionUse& use, Side side,
                    const Measure& measure) {
    for (const ConditionUse& other : builder.setting.conditions) {
        if (&other != &use && binds(builder, other, side)) {
            RulesBuilder::refuse(use, "cannot be combined with '" + other.word +
                                          "': both choose the same side's move");
        }
    }
    if (builder.setting.stipulation.uses(GoalType::double_mate) ||
        builder.setting.stipulation.uses(GoalType::counter_mate)) {
        RulesBuilder::refuse(
            use, "is not played with a double mate or countermate, whose last move may be illegal");
    }
    const bool ultra = use.has("Ultra") || use.word.find("Consequent") != std::string::npos;
    if (ultra || use.has("Exact")) {
        demand_best(builder, side, measure, ultra ? Purpose::observation : Purpose::move);
        return;
    }
    builder.hooks().preferences.emplace_back([side, measure](GeneralGame& game, MoveList& moves) {
        if (game.turn() == side) keep_best(game, moves, measure);
    });
}

}  // namespace dawson
