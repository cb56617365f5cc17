#include "conditions/start_position.hpp"

#include <algorithm>
#include <cstdint>
#include <limits>
#include <string>
#include <utility>
#include <vector>

#include "geometry/square_names.hpp"
#include "problem/setting.hpp"
#include "rules/general_game.hpp"

namespace dawson {
namespace {

void mark_royals(RulesBuilder& builder) {
    const bool has_check = builder.flags().has_check;
    builder.change_men([&](Man man) {
        if (!has_check) return man.without(Attribute::royal);
        return builder.move_tables().walk(man.kind()).role == Role::king
                   ? man.with(Attribute::royal)
                   : man;
    });
}

void place_men(RulesBuilder& builder) {
    Rules& rules = builder.rules;
    const std::vector<Square>& moved = builder.setting.options.rights.no_castling;
    if (rules.flags.tracks_origins &&
        builder.men.size() > std::numeric_limits<std::uint16_t>::max()) {
        throw InputError("too many men to tell apart");
    }
    rules.origins = builder.men;
    int origin = 0;
    for (const PlacedMan& placed : builder.men) {
        if (!rules.start.at(placed.square).is_empty()) {
            throw InputError("a man stands on the hole " +
                             square_name(builder.board(), placed.square));
        }
        Man man = rules.flags.tracks_origins ? placed.man.with_origin(++origin) : placed.man;
        if (rules.flags.could_castle(placed.square, man) &&
            std::find(moved.begin(), moved.end(), placed.square) == moved.end()) {
            man = man.with(Attribute::may_castle);
        }
        rules.start.add(placed.square, man);
    }
}

void require_kings(const RulesBuilder& builder) {
    if (builder.any_royals || !builder.rules.flags.has_check) return;
    const Stipulation& stipulation = builder.setting.stipulation;
    // Listing moves needs no king, and a game can be won by taking the last man.
    const bool needs_kings = !stipulation.text.empty() && stipulation.goal.type != GoalType::win;
    for (const Side side : both_sides) {
        const std::string name = side == Side::white ? "White" : "Black";
        const auto is_own_royal = [&](const PlacedMan& held) {
            return held.man.is_royal() && held.man.belongs_to(side);
        };
        const auto count = builder.rules.start.royals(side).size() +
                           std::count_if(builder.held.begin(), builder.held.end(), is_own_royal);
        if (count > 1) throw InputError(name + " has more than one king or royal man");
        if (count == 0 && needs_kings && !builder.may_lack_king[side] &&
            !builder.setting.options.rights.kingless[side]) {
            throw InputError(name + " has no king; if that is meant, add 'Option No" + name[0] +
                             "K'");
        }
    }
}

/// The pawn that has just passed the square: the first man beyond it, seen from the nearer end.
EnPassant en_passant_over(const RulesBuilder& builder, Square passed) {
    const Board& board = builder.board();
    if (board.axes() != 2 || board.at_infinity(passed)) return {};
    const Vector ahead{0, 2 * board.rank(passed) < board.height() ? 1 : -1};
    EnPassant right{board.leap(passed, ahead), passed, passed};
    while (board.is_missoum() && right.pawn != no_square && right.pawn != passed &&
           builder.rules.start.at(right.pawn).is_empty()) {
        right.last = std::exchange(right.pawn, board.leap(right.pawn, ahead));
    }
    return right;
}

void set_en_passant(RulesBuilder& builder) {
    const std::vector<Square>& squares = builder.setting.options.rights.en_passant;
    if (squares.empty()) return;
    const EnPassant right =
        squares.size() < 3 ? en_passant_over(builder, squares.front())
                           : EnPassant{squares.back(), squares[1], squares[squares.size() - 2]};
    // A twin may have moved the pawn away, and then nothing can be taken.
    if (right.pawn == no_square || !builder.rules.start.at(right.pawn).is_man()) return;
    builder.rules.start.set_en_passant(right);
}

}  // namespace

void set_up_start(RulesBuilder& builder) {
    mark_royals(builder);
    place_men(builder);
    require_kings(builder);
    set_en_passant(builder);
}

void play_prelude(const Prelude& prelude, const std::shared_ptr<Rules>& rules) {
    for (const Prelude::Step& step : prelude.steps) {
        GeneralGame game(rules);
        game.position().set_turn(step.side);
        Position reached;
        std::size_t index = 0;
        const auto keep = [&] {
            if (index++ < step.index.value_or(0)) return false;
            reached = game.position();
            return true;
        };
        if (!(step.index ? game.any_turn(keep) : game.after_skipped_turn(keep))) {
            throw InputError("the moves before the play cannot be made");
        }
        reached.clear_journal();
        rules->start = std::move(reached);
    }
}

}  // namespace dawson
