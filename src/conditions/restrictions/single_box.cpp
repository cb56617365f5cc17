// SingleBox: a side never has more men of a kind than the game array. In type 1 a move that would
// need one more is illegal. In types 2 and 3 a pawn may wait on the last rank until a man is free:
// then the captor promotes it (type 2), or its owner does so before its next move (type 3).

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "conditions/builder/rules_builder.hpp"
#include "pieces/definition/board_defaults.hpp"

namespace dawson {
namespace {

class Box {
public:
    explicit Box(const Board& board) {
        for (const PlacedMan& placed : game_array(board)) {
            if (!placed.man.belongs_to(Side::white)) continue;
            const auto kind = static_cast<std::size_t>(placed.man.kind());
            sizes_.resize(std::max(sizes_.size(), kind + 1));
            ++sizes_[kind];
        }
    }

    /// How many more men of the kind the side may have; below 0 if it has too many.
    [[nodiscard]] int spare(const Position& position, Side side, Kind kind) const {
        const auto index = static_cast<std::size_t>(kind);
        int left = index < sizes_.size() ? sizes_[index] : 0;
        position.men(side).for_each(
            [&](Square square) { left -= position.at(square).kind() == kind ? 1 : 0; });
        return left;
    }

    [[nodiscard]] bool overflows(const Position& position, Side side) const {
        return position.men(side).any_of(
            [&](Square square) { return spare(position, side, position.at(square).kind()) < 0; });
    }

    [[nodiscard]] std::vector<Kind> free_officers(const Position& position, Side side) const {
        std::vector<Kind> kinds{Kind::queen, Kind::knight, Kind::rook, Kind::bishop};
        std::erase_if(kinds, [&](Kind kind) { return spare(position, side, kind) <= 0; });
        return kinds;
    }

private:
    std::vector<int> sizes_;
};

bool is_waiting(const GeneralGame& game, Square square, Side side) {
    const Man man = game.position().at(square);
    return man.belongs_to(side) && game.rules().promotes(man.kind(), side, square);
}

std::vector<Square> waiting_pawns(const GeneralGame& game, Side side) {
    std::vector<Square> squares;
    game.position().men(side).for_each([&](Square square) {
        if (is_waiting(game, square, side)) squares.push_back(square);
    });
    return squares;
}

void promote_from_box(MoveContext& play, const Box& box, Square square, Side side,
                      EffectStyle shown) {
    const std::vector<Kind> kinds = box.free_officers(play.position, side);
    if (kinds.empty()) return;
    play.position.change(square, play.position.at(square).with(kinds[play.choose(kinds.size())]),
                         shown);
}

void promote_waiting_pawn(MoveContext& play, const Box& box, Side side, EffectStyle shown) {
    const std::vector<Square> pawns = waiting_pawns(play.game, side);
    if (pawns.empty() || box.free_officers(play.position, side).empty()) return;
    promote_from_box(play, box, pawns[play.choose(pawns.size())], side, shown);
}

/// A waiting pawn moves and checks as any free officer, which `Move::detail` names.
void promote_before_moving(RulesBuilder& builder, const Box& box) {
    builder.withdraw({Guarantee::own_walks});
    builder.add_wrapper(Layer::walk, [box](GeneralGame& game, const Mover& mover, MoveList& moves,
                                           InnerMoveGen inner) {
        if (!is_waiting(game, mover.home, mover.side)) return inner(mover, moves);
        Mover promoted = mover;
        for (const Kind kind : box.free_officers(game.position(), mover.side)) {
            std::size_t next = moves.size();
            promoted.kind = kind;
            inner(promoted, moves);
            for (; next < moves.size(); ++next)
                moves[next].detail = static_cast<std::uint16_t>(kind);
        }
    });
    builder.add_effect(Phase::before, [box](MoveContext& play) {
        if (play.move.type == MoveType::special ||
            !is_waiting(play.game, play.move.from, play.side)) {
            return promote_waiting_pawn(play, box, play.side, EffectStyle::leading);
        }
        play.mover = play.mover.with(static_cast<Kind>(play.move.detail));
        play.position.change(play.move.from, play.mover, EffectStyle::leading);
    });
}

void install_strict_box(RulesBuilder& builder, const Box& box) {
    const auto fits = [box](MoveContext& play) {
        return !box.overflows(play.position, Side::white) &&
               !box.overflows(play.position, Side::black);
    };
    builder.withdraw({Guarantee::plain_legality, Guarantee::no_restrictions});
    builder.hooks().legality.emplace_back(fits);
    builder.restrict(Purpose::check, Purpose::check,
                     [box](GeneralGame& game, const Mover& mover, const Move& move) {
                         return !game.rules().promotes(mover.kind, mover.side, move.to) ||
                                !box.free_officers(game.position(), mover.side).empty();
                     });
}

}  // namespace

void install_single_box(RulesBuilder& builder, const Condition& condition) {
    if (builder.has_man([](Man man) { return man.has(Attribute::magic); })) {
        condition.refuse("is not played with magic men");
    }
    const Box box(builder.board());
    if (!condition.has(variants::type_2) && !condition.has(variants::type_3)) {
        install_strict_box(builder, box);
        return;
    }
    builder.flags().promotions = {};
    builder.withdraw({Guarantee::no_effects});
    builder.add_effect(Phase::transformation, [box](MoveContext& play) {
        if (play.at != no_square && is_waiting(play.game, play.at, play.side)) {
            promote_from_box(play, box, play.at, play.side, EffectStyle::attached);
        }
    });
    if (condition.has(variants::type_3)) {
        promote_before_moving(builder, box);
        return;
    }
    builder.add_effect(Phase::aftermath, [box](MoveContext& play) {
        promote_waiting_pawn(play, box, opponent(play.side), EffectStyle::bracketed);
    });
}

}  // namespace dawson
