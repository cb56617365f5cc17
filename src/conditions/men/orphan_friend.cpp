// Men without a walk of their own. An orphan walks like the enemies that attack it, a friend like
// the men of its side that guard it. Each passes a walk on to others of its kind in the same way.

#include <algorithm>
#include <cstddef>
#include <vector>

#include "conditions/builder/rules_builder.hpp"
#include "conditions/common/borrowed_walks.hpp"
#include "conditions/common/home_rank_pawns.hpp"
#include "conditions/common/special_powers.hpp"
#include "pieces/definition/modifiers.hpp"

namespace dawson {
namespace {

bool is_borrower(Power power) {
    return power == Power::borrows_from_enemies || power == Power::borrows_from_friends;
}

/// Finds the moves of one orphan or friend.
class Borrowing {
public:
    Borrowing(GeneralGame& game, const Attackers& attackers, const Mover& mover, InnerMoveGen inner)
        : game_(game), attackers_(attackers), mover_(mover), inner_(inner) {}

    void add_moves(MoveList& moves) {
        const Side side = lending_side(mover_.side);
        std::vector<Kind> walks = attackers_.walks_on(game_, mover_, mover_.start, side);
        add_passed_on(walks);
        for (const Kind kind : walks) walk_like(kind, mover_, moves);
    }

private:
    [[nodiscard]] Side lending_side(Side side) const {
        return power_of(game_, mover_.kind) == Power::borrows_from_friends ? side : opponent(side);
    }

    void walk_like(Kind kind, const Mover& mover, MoveList& moves) const {
        add_borrowed_moves(kind, mover, moves, [&](const Mover& borrower, MoveList& into) {
            const std::size_t first = into.size();
            inner_(borrower, into);
            if (lending_side(mover.side) == mover.side) return;
            // An orphan with a pawn's walk can move from its home rank, but never takes en passant.
            remove_moves(into, first, [](const Move& move) { return move.en_passant; });
            add_home_rank_moves(game_, borrower, into);
        });
    }

    void add_passed_on(std::vector<Kind>& walks) const {
        const Position& position = game_.position();
        for (const Side side : both_sides) {
            if (lending_side(side) == side && side != mover_.side) continue;
            position.men(side).for_each([&](Square link) {
                if (link == mover_.home || position.at(link).kind() != mover_.kind) return;
                for (const Kind kind :
                     attackers_.walks_on(game_, mover_, link, lending_side(side))) {
                    if (std::find(walks.begin(), walks.end(), kind) != walks.end()) continue;
                    SquareSet chain;
                    if (passes_on(kind, link, side, chain)) walks.push_back(kind);
                }
            });
        }
    }

    /// Whether the walk, which the man on `link` has, gets to the mover.
    bool passes_on(Kind kind, Square link, Side side, SquareSet& chain) const {
        // Lending is symmetric, so this is also the side whose men borrow from this one.
        const Side next_side = lending_side(side);
        if (next_side == mover_.side && attacks(kind, link, side, mover_.start)) return true;
        chain.insert(link);
        return game_.position().men(next_side).any_of([&](Square next) {
            return game_.position().at(next).kind() == mover_.kind && next != mover_.home &&
                   !chain.contains(next) && attacks(kind, link, side, next) &&
                   passes_on(kind, next, next_side, chain);
        });
    }

    [[nodiscard]] bool attacks(Kind kind, Square from, Side side, Square target) const {
        const Mover link = game_.mover_at(from, side, purpose_of_attacks(mover_), target);
        GeneralGame::MoveBuffer moves = game_.move_buffer();
        walk_like(kind, link, moves);
        return std::any_of(moves.begin(), moves.end(),
                           [&](const Move& move) { return game_.permits(link, move); });
    }

    GeneralGame& game_;
    const Attackers& attackers_;
    const Mover& mover_;
    InnerMoveGen inner_;
};

}  // namespace

bool install_orphans_and_friends(RulesBuilder& builder) {
    if (!has_power(builder, Power::borrows_from_enemies) &&
        !has_power(builder, Power::borrows_from_friends)) {
        return false;
    }
    builder.add_wrapper(Layer::chosen_walk,
                        [attackers = Attackers(builder)](GeneralGame& game, const Mover& mover,
                                                         MoveList& moves, InnerMoveGen inner) {
                            if (!is_borrower(power_of(game, mover.kind))) {
                                inner(mover, moves);
                            } else if (!attackers.is_asking(game, mover)) {
                                Borrowing(game, attackers, mover, inner).add_moves(moves);
                            }
                        });
    return true;
}

}  // namespace dawson
