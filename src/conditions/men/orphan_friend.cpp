// Men without a walk of their own. An orphan walks like the enemies that attack it, a friend like
// the men of its side that guard it. Each passes a walk on to others of its kind in the same way.

#include <algorithm>
#include <bit>
#include <boost/container/small_vector.hpp>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "conditions/builder/rules_builder.hpp"
#include "conditions/common/attack_bounds.hpp"
#include "conditions/common/borrowed_walks.hpp"
#include "conditions/common/home_rank_pawns.hpp"
#include "conditions/common/special_powers.hpp"
#include "core/lazy.hpp"
#include "pieces/definition/modifiers.hpp"
#include "rules/position/open_path.hpp"

namespace dawson {
namespace {

bool is_borrower(const Walk& walk) {
    return walk.power == Power::borrows_from_enemies || walk.power == Power::borrows_from_friends;
}

/// How a borrower of one side attacks with one walk, en passant aside.
struct LentWalk {
    std::vector<SquareMask> sources;   ///< By target, a superset of the squares of attack.
    const PathTable* paths = nullptr;  ///< If set, it alone decides.
    bool leaps = false;                ///< Whether `sources` is exact.
    bool is_plain_pawn = false;        ///< Whether it is so for an orphan.
};

/// What is known of the borrowers without a position.
class Lending {
public:
    explicit Lending(const GeneralGame& game)
        : tables_(game.move_tables()),
          walks_(has_one_wrapper(game) && tables_.has_attack_masks()
                     ? 2 * tables_.piece_types().size()
                     : 0) {
        if (has_one_wrapper(game)) kinds_ = kinds_in_play(game.rules());
        if (kinds_)
            std::erase_if(*kinds_, [&](Kind kind) { return is_borrower(tables_.walk(kind)); });
    }

    /// Every walk that a man could lend, unless another rule leaves that open.
    [[nodiscard]] const std::optional<std::vector<Kind>>& kinds() const { return kinds_; }

    /// Whether `walk` may be called.
    [[nodiscard]] bool has_masks() const { return !walks_.empty(); }

    [[nodiscard]] const LentWalk& walk(const GeneralGame& game, Kind kind, Side side) const {
        return walks_[2 * static_cast<std::size_t>(kind) + static_cast<std::size_t>(side)].get(
            [&] { return make_walk(game, kind, side); });
    }

private:
    [[nodiscard]] LentWalk make_walk(const GeneralGame& game, Kind kind, Side side) const {
        LentWalk made{tables_.attack_masks(kind, side).sources};
        for (Square from{}; from < made.sources.size(); from = Square{from + 1}) {
            home_rank_attacks(tables_, kind, side, from).for_each([&](Square target) {
                made.sources[target].insert(from);
            });
        }
        if (!game.rules().hooks.restrictions.empty()) return made;
        const ManTraits& traits = game.traits().of(Man(colour_of(side), kind), side);
        made.is_plain_pawn = kind == Kind::pawn && game.board().axes() == 2;
        made.paths = traits.takes_en_passant ? nullptr : traits.paths;
        made.leaps = made.paths != nullptr && traits.attacks_by_leaps;
        return made;
    }

    const MoveTables& tables_;
    std::vector<Lazy<LentWalk>> walks_;
    std::optional<std::vector<Kind>> kinds_;
};

/// Finds the moves of one orphan or friend. For each walk that could give it a wanted move, it
/// follows the chains backwards from the mover.
class Borrowing {
public:
    Borrowing(GeneralGame& game, const Attackers& attackers, const Lending& lending,
              const Mover& mover, InnerMoveGen inner)
        : game_(game),
          attackers_(attackers),
          lending_(lending),
          mover_(mover),
          asker_(mover),
          inner_(inner),
          is_friend_(power_of(game, mover.kind) == Power::borrows_from_friends),
          has_one_word_(lending.has_masks() && game.board().square_count() <= 64) {
        // Paralysis keeps a man from lending its walk, but the rules about guards do not.
        asker_.purpose = std::min(mover.purpose, Purpose::observer);
    }

    void add_moves(MoveList& moves) {
        if (mover_.prey != no_square) record(mover_.prey);
        // Unless a hook can tell the walks apart, one attack is as good as several.
        const bool needs_one = mover_.purpose != Purpose::move && mover_.prey != no_square &&
                               lending_.has_masks() && game_.rules().hooks.restrictions.empty();
        const std::size_t first = moves.size();
        const auto add_moves_of = [&](const std::vector<Kind>& kinds) {
            for (const Kind kind : kinds) {
                add_moves_like(kind, moves);
                if (needs_one && moves.size() > first) return;
            }
        };
        if (const auto& kinds = lending_.kinds()) return add_moves_of(*kinds);
        add_moves_of(kinds_on_offer());
    }

private:
    /// A man of the mover's kind, as a man of one side, that has been asked for the walk.
    struct Link {
        Square square;
        Side side;
        bool is_in_chain = true;
    };

    void add_moves_like(Kind kind, MoveList& moves) {
        if (has_masks_for(mover_.prey) && mover_.prey != no_square &&
            !lending_.walk(game_, kind, mover_.side).sources[mover_.prey].contains(mover_.start)) {
            return;
        }
        if (is_absent(kind)) return;
        links_.clear();
        for (const Side side : both_sides)
            lent_[side] = lending_.has_masks() ? &lending_.walk(game_, kind, side) : nullptr;
        if (mover_.prey == no_square) {
            if (may_be_wanted(kind) && borrows(kind, mover_.start, mover_.side))
                walk_like(kind, mover_, moves);
            return;
        }
        if (has_masks_for(mover_.prey) && lent_[mover_.side]->paths != nullptr) {
            if (attacks(kind, mover_) && borrows(kind, mover_.start, mover_.side))
                walk_like(kind, mover_, moves);
            return;
        }
        const std::size_t first = moves.size();
        walk_like(kind, mover_, moves);
        if (moves.size() > first && !borrows(kind, mover_.start, mover_.side)) moves.resize(first);
    }

    /// False if the walk leads to no square that is wanted.
    [[nodiscard]] bool may_be_wanted(Kind kind) const {
        const ManTraits& lent = game_.traits().of(Man(colour_of(mover_.side), kind), mover_.side);
        return mover_.wanted == nullptr || !lending_.has_masks() || lent.range == nullptr ||
               lent.takes_en_passant || lent.range[mover_.start].intersects(*mover_.wanted);
    }

    /// Whether a walk is sure to have no lender, as that of a promotion mostly has.
    [[nodiscard]] bool is_absent(Kind kind) const {
        if (!has_one_word_ || game_.position().placement().alike(kind) != 0) return false;
        if (ReadSet* reads = game_.position().recording()) {
            for (const Side side : both_sides) reads->kinds[side] |= kind_bit(kind);
        }
        return true;
    }

    /// The walks with which the mover, or another man of its kind, is attacked directly.
    [[nodiscard]] std::vector<Kind> kinds_on_offer() const {
        std::vector<Kind> kinds;
        const auto add = [&](Kind kind) {
            if (std::find(kinds.begin(), kinds.end(), kind) == kinds.end()) kinds.push_back(kind);
        };
        attackers_.for_each_walk(game_, asker_, mover_.start, lending_side(mover_.side), add);
        for (const Side side : both_sides) {
            if (is_friend_ && side != mover_.side) continue;
            game_.position().men(side).for_each([&](Square link) {
                if (!is_link(link)) return;
                attackers_.for_each_walk(game_, asker_, link, lending_side(side), add);
            });
        }
        return kinds;
    }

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

    void record(Square square) const {
        if (ReadSet* reads = game_.position().recording()) reads->cells.insert(square);
    }

    [[nodiscard]] bool has_masks_for(Square target) const {
        return lending_.has_masks() && target != game_.position().unrecorded_en_passant().pawn;
    }

    /// Whether a borrower of `side` on the square has the walk.
    bool borrows(Kind kind, Square square, Side side) {
        const Side lender = lending_side(side);
        const Position& position = game_.position();
        const auto lends = [&](Square from) {
            if (from == square || from == mover_.home) return false;
            if (lending_.has_masks() && position.placement().at(from).kind() != kind &&
                !is_link(from))
                return false;
            const Mover man{from,   from,           position.placement().at(from).kind(),
                            lender, asker_.purpose, square};
            bool is_lent = false;
            if (!lending_.has_masks() || man.kind == kind) {
                attackers_.for_each_walk_of(game_, man,
                                            [&](Kind walk) { is_lent |= walk == kind; });
            }
            return is_lent || (is_link(from) && passes_on(kind, man));
        };
        record(square);
        if (!has_masks_for(square)) return position.men(lender).any_of(lends);
        if (ReadSet* reads = position.recording()) reads->add_unattacked(lender, square);
        const Placement& placement = position.placement();
        const SquareMask in_range = lent_[lender]->sources[square] & placement.men(lender).near();
        if (!has_one_word_) return in_range.any_of(lends);
        // The owners of the walk go first, since they end the chain.
        const std::uint64_t owners = placement.alike(kind);
        for (std::uint64_t rest : {owners, placement.alike(mover_.kind) & ~owners}) {
            for (rest &= in_range.first_word(); rest != 0; rest &= rest - 1) {
                if (lends(static_cast<Square>(std::countr_zero(rest)))) return true;
            }
        }
        return false;
    }

    /// Whether the link has the walk, and attacks its prey with it.
    bool passes_on(Kind kind, const Mover& link) {
        const auto is_spent = [&](const Link& asked) {
            return asked.square == link.home && (asked.side == link.side || asked.is_in_chain);
        };
        if (std::any_of(links_.begin(), links_.end(), is_spent) || !attacks(kind, link))
            return false;
        const std::size_t index = links_.size();
        links_.push_back({link.home, link.side});
        const bool has_it = borrows(kind, link.home, link.side);
        links_[index].is_in_chain = false;
        return has_it;
    }

    [[nodiscard]] bool attacks(Kind kind, const Mover& link) const {
        if (has_masks_for(link.prey)) {
            const LentWalk& lent = *lent_[link.side];
            record(link.home);
            if (lent.leaps || (lent.is_plain_pawn && !is_friend_))
                return lent.sources[link.prey].contains(link.home);
            const auto is_clear = [&](const CapturePath& path) {
                return is_open(path, game_.position(), link.side, link.prey, link.home);
            };
            if (lent.paths != nullptr)
                return std::ranges::any_of(lent.paths->between(link.home, link.prey), is_clear);
        }
        GeneralGame::MoveBuffer moves = game_.move_buffer();
        walk_like(kind, link, moves);
        return std::any_of(moves.begin(), moves.end(),
                           [&](const Move& move) { return game_.permits(link, move); });
    }

    GeneralGame& game_;
    const Attackers& attackers_;
    const Lending& lending_;
    const Mover& mover_;
    Mover asker_;  // The mover, with the purpose for which lenders must attack.
    InnerMoveGen inner_;
    bool is_friend_;
    bool has_one_word_;  // Whether there are masks, and `Placement::alike` covers the board.
    BySide<const LentWalk*> lent_;  // The walk that is being followed, if there are masks.
    boost::container::small_vector<Link, 16> links_;
};

}  // namespace

bool install_orphans_and_friends(RulesBuilder& builder) {
    if (!has_power(builder, Power::borrows_from_enemies) &&
        !has_power(builder, Power::borrows_from_friends)) {
        return false;
    }
    builder.guarantees = builder.guarantees.with({Guarantee::fixed_material});
    const auto lazy = std::make_shared<Lazy<Lending>>();
    const auto generate = [lazy, attackers = Attackers(builder)](
                              GeneralGame& game, const Mover& mover, MoveList& moves,
                              InnerMoveGen inner) {
        if (attackers.is_asking(game, mover)) return;
        const Lending& lending = lazy->get([&] { return Lending(game); });
        Borrowing(game, attackers, lending, mover, inner).add_moves(moves);
    };
    const auto attacks = [&rules = builder.rules](Kind own, Side side, Square from) {
        SquareMask squares = attacks_of_any_man(rules)(own, side, from);
        for (const Kind kind : kinds_in_play(rules).value_or(std::vector<Kind>())) {
            squares |= home_rank_attacks(*rules.move_tables, kind, side, from);
        }
        return squares;
    };
    const auto borrows = [](const Walk& walk) { return is_borrower(walk); };
    builder.add_wrapper(
        Layer::chosen_walk, generate,
        {.men = men_whose_walk(builder, borrows), .attacks = attacks, .keeps_destinations = true});
    return true;
}

}  // namespace dawson
