// Men without a walk of their own. An orphan walks like the enemies that attack it, a friend like
// the men of its side that guard it. Each passes a walk on to others of its kind in the same way.

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "conditions/builder/rules_builder.hpp"
#include "conditions/common/attack_bounds.hpp"
#include "conditions/common/borrowed_walks.hpp"
#include "conditions/common/home_rank_pawns.hpp"
#include "conditions/common/special_powers.hpp"
#include "core/lazy.hpp"
#include "pieces/definition/modifiers.hpp"

namespace dawson {
namespace {

bool is_borrower(const Walk& walk) {
    return walk.power == Power::borrows_from_enemies || walk.power == Power::borrows_from_friends;
}

/// Finds the moves of one orphan or friend. It follows the chains backwards from the mover, and
/// only for the walks that could give it a wanted move.
class Borrowing {
public:
    Borrowing(GeneralGame& game, const Attackers& attackers, const Mover& mover, InnerMoveGen inner)
        : game_(game),
          attackers_(attackers),
          mover_(mover),
          inner_(inner),
          is_friend_(power_of(game, mover.kind) == Power::borrows_from_friends),
          has_plain_walks_(has_one_wrapper(game)) {}

    /// Appends its moves with those of the kinds that it borrows.
    void add_moves(std::span<const Kind> kinds, MoveList& moves) {
        constexpr std::size_t most = 64;
        for (; !kinds.empty(); kinds = kinds.subspan(kinds_.size())) {
            kinds_ = kinds.first(std::min(kinds.size(), most));
            Walks wanted = ~Walks{0} >> (most - kinds_.size());
            if (mover_.prey != no_square) wanted = reaching(wanted, mover_, false);
            if (wanted == 0) continue;
            links_.clear();
            for (Walks rest = borrowed(mover_.start, mover_.side, wanted); rest != 0;
                 rest &= rest - 1) {
                walk_like(kinds_[std::countr_zero(rest)], mover_, moves);
            }
        }
    }

    /// The walks with which the mover, or another man of its kind, is attacked directly.
    [[nodiscard]] std::vector<Kind> kinds_on_offer() const {
        std::vector<Kind> kinds;
        const auto add = [&](Kind kind) {
            if (std::find(kinds.begin(), kinds.end(), kind) == kinds.end()) kinds.push_back(kind);
        };
        attackers_.for_each_walk(game_, mover_, mover_.start, lending_side(mover_.side), add);
        for (const Side side : both_sides) {
            if (is_friend_ && side != mover_.side) continue;
            game_.position().men(side).for_each([&](Square link) {
                if (!is_link(link)) return;
                attackers_.for_each_walk(game_, mover_, link, lending_side(side), add);
            });
        }
        return kinds;
    }

private:
    /// A bit for each of `kinds_`.
    using Walks = std::uint64_t;

    /// A man of the mover's kind, as a man of one side.
    struct Link {
        Square square;
        Side side;
        Walks asked = 0;
        bool is_in_chain = false;
    };

    [[nodiscard]] Side lending_side(Side side) const { return is_friend_ ? side : opponent(side); }

    /// It records nothing, so the caller must.
    [[nodiscard]] bool is_link(Square square) const {
        return game_.position().placement().at(square).kind() == mover_.kind &&
               square != mover_.home;
    }

    void walk_like(Kind kind, const Mover& mover, MoveList& moves) const {
        add_borrowed_moves(kind, mover, moves, [&](const Mover& borrower, MoveList& into) {
            const std::size_t first = into.size();
            inner_(borrower, into);
            if (is_friend_) return;
            // An orphan with a pawn's walk can move from its home rank, but never takes en passant.
            remove_moves(into, first, [](const Move& move) { return move.en_passant; });
            add_home_rank_moves(game_, borrower, into);
        });
    }

    /// False only if the man cannot reach its prey with that walk in any position.
    [[nodiscard]] bool may_reach(Kind kind, const Mover& man) const {
        const MoveTables& tables = game_.move_tables();
        return !has_plain_walks_ || tables.may_attack(kind, man.side, man.start, man.prey) ||
               man.prey == game_.position().unrecorded_en_passant().pawn ||
               (tables.is_pawn(kind) && is_on_home_rank(game_.board(), man.side, man.start));
    }

    /// Those of the walks with which the man would attack its prey.
    [[nodiscard]] Walks reaching(Walks walks, const Mover& man, bool is_restricted) const {
        Walks found = 0;
        for (; walks != 0; walks &= walks - 1) {
            const int index = std::countr_zero(walks);
            if (!may_reach(kinds_[index], man)) continue;
            GeneralGame::MoveBuffer moves = game_.move_buffer();
            walk_like(kinds_[index], man, moves);
            const auto counts = [&](const Move& move) {
                return !is_restricted || game_.permits(man, move);
            };
            if (std::any_of(moves.begin(), moves.end(), counts)) found |= Walks{1} << index;
        }
        return found;
    }

    /// Those of the wanted walks that a man of `side` on the square borrows.
    Walks borrowed(Square square, Side side, Walks wanted) {
        const Side lender = lending_side(side);
        Walks found = 0;
        attackers_.for_each_walk(game_, mover_, square, lender, [&](Kind kind) {
            const auto known = std::find(kinds_.begin(), kinds_.end(), kind);
            if (known != kinds_.end()) found |= wanted & Walks{1} << (known - kinds_.begin());
        });
        any_man_in_range(game_, square, lender, [&](Square from) {
            if (is_link(from)) found |= passed_on(from, lender, square, wanted & ~found);
            return found == wanted;
        });
        return found;
    }

    /// Those of the wanted walks that the link borrows, and with which it attacks the target.
    Walks passed_on(Square from, Side side, Square target, Walks wanted) {
        std::size_t index = links_.size();
        for (std::size_t other = 0; other < links_.size(); ++other) {
            if (links_[other].square != from) continue;
            if (links_[other].is_in_chain) return 0;
            if (links_[other].side == side) index = other;
        }
        if (index < links_.size()) wanted &= ~links_[index].asked;
        const Mover link{from, from, mover_.kind, side, purpose_of_attacks(mover_), target};
        wanted = reaching(wanted, link, true);
        if (wanted == 0) return 0;
        if (ReadSet* reads = game_.position().recording()) reads->cells.insert(from);
        if (index == links_.size()) links_.push_back({from, side});
        links_[index].asked |= wanted;
        links_[index].is_in_chain = true;
        const Walks found = borrowed(from, side, wanted);
        links_[index].is_in_chain = false;
        return found;
    }

    GeneralGame& game_;
    const Attackers& attackers_;
    const Mover& mover_;
    InnerMoveGen inner_;
    bool is_friend_;
    bool has_plain_walks_;
    std::span<const Kind> kinds_;
    std::vector<Link> links_;
};

/// Every walk that a man could lend, if that is known without a position.
std::optional<std::vector<Kind>> kinds_that_lend(const GeneralGame& game) {
    if (!has_one_wrapper(game)) return std::nullopt;
    std::optional<std::vector<Kind>> kinds = kinds_in_play(game.rules());
    if (!kinds) return kinds;
    std::erase_if(*kinds, [&](Kind kind) { return is_borrower(game.move_tables().walk(kind)); });
    return kinds;
}

}  // namespace

bool install_orphans_and_friends(RulesBuilder& builder) {
    if (!has_power(builder, Power::borrows_from_enemies) &&
        !has_power(builder, Power::borrows_from_friends)) {
        return false;
    }
    builder.guarantees = builder.guarantees.with({Guarantee::fixed_material});
    const auto lenders = std::make_shared<Lazy<std::optional<std::vector<Kind>>>>();
    const auto generate = [lenders, attackers = Attackers(builder)](
                              GeneralGame& game, const Mover& mover, MoveList& moves,
                              InnerMoveGen inner) {
        if (attackers.is_asking(game, mover)) return;
        Borrowing borrowing(game, attackers, mover, inner);
        if (const auto& kinds = lenders->get([&] { return kinds_that_lend(game); })) {
            borrowing.add_moves(*kinds, moves);
        } else {
            borrowing.add_moves(borrowing.kinds_on_offer(), moves);
        }
    };
    const auto attacks = [&rules = builder.rules](Kind own, Side side, Square from) {
        SquareMask squares = attacks_of_any_man(rules)(own, side, from);
        for (const Kind kind : kinds_in_play(rules).value_or(std::vector<Kind>())) {
            squares |= home_rank_attacks(*rules.move_tables, kind, side, from);
        }
        return squares;
    };
    const auto borrows = [](const Walk& walk) { return is_borrower(walk); };
    builder.add_wrapper(Layer::chosen_walk, generate,
                        {.men = men_whose_walk(builder, borrows), .attacks = attacks});
    return true;
}

}  // namespace dawson
