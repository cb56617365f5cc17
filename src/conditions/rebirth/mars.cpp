// Conditions under which a man sets out from another square, which must be empty.
//
// Mars Circe: to capture, it starts from its rebirth square.
// Anti-Mars Circe: to move without capturing, it does.
// Phantom: it may start from there for any move.
// Plus: from one of the central squares, it may also capture from any of the others.

#include <algorithm>
#include <memory>
#include <optional>

#include "conditions/builder/rules_builder.hpp"
#include "conditions/rebirth/mars_castling.hpp"
#include "conditions/rebirth/squares.hpp"

namespace dawson {
namespace {

/// Removes the moves from index `first` on that pass the test.
template <class Test>
void drop_moves_from(MoveList& moves, std::size_t first, Test test) {
    const auto begin = moves.begin() + static_cast<std::ptrdiff_t>(first);
    moves.erase(std::remove_if(begin, moves.end(), test), moves.end());
}

bool fits_use(const Move& move, Modality use) {
    return use == Modality::both || move.captures() == (use == Modality::capture);
}

/// Appends the man's moves of that use from its own square.
void set_out_at_home(const Mover& mover, Modality use, MoveList& moves, Reach inner) {
    if (use == Modality::move && mover.prey != no_square) return;
    const std::size_t first = moves.size();
    inner(mover, moves);
    if (use == Modality::both) return;
    drop_moves_from(moves, first, [&](const Move& move) { return !fits_use(move, use); });
}

/// The indices of the moves that a man has from its own square.
struct HomeMoves {
    std::size_t begin;
    std::size_t end;
};

/// Appends those from `start` that it does not have at home. Each is marked with
/// `detail`, by which the notation finds the start again.
void set_out_from(GeneralGame& game, Mover mover, Square start, Modality use, std::uint16_t detail,
                  HomeMoves known, MoveList& moves, Reach inner) {
    if (start == no_square || !game.movegen_context(mover).is_vacant(start)) return;
    if (mover.prey != no_square) {
        const bool own_walk = game.rules().hooks.rewrites.size() == 1 &&
                              mover.prey != game.position().en_passant().pawn;
        if (use == Modality::move) return;
        if (own_walk && !game.move_tables().may_attack(mover.kind, mover.side, start, mover.prey))
            return;
    }
    const std::size_t first = moves.size();
    mover.start = start;
    inner(mover, moves);
    const auto begin = moves.begin() + static_cast<std::ptrdiff_t>(known.begin);
    const auto end = moves.begin() + static_cast<std::ptrdiff_t>(known.end);
    drop_moves_from(moves, first, [&](const Move& move) {
        const auto same = [&](const Move& other) {
            return other.to == move.to && other.victim == move.victim;
        };
        // As in Popeye, a detour may not lead back home, but for a double step in Anti-Mars.
        const bool returns = move.to == mover.home && start != mover.home && !move.captures() &&
                             (move.type != MoveType::long_step || use == Modality::both);
        return !fits_use(move, use) || returns || std::any_of(begin, end, same);
    });
    if (start == mover.home) return;
    for (std::size_t index = first; index < moves.size(); ++index) moves[index].detail = detail;
}

/// Marks the `Move::detail` of a detour. The other bits hold the kind that the man walked as, or
/// the number of the central square.
constexpr std::uint16_t detour_bit = 0x8000;

/// The squares in the middle of the board: four on 8x8, eight in 8x8x8.
std::vector<Square> central_squares(const Board& board) {
    std::vector<Square> centre;
    for (Square square{}; square < board.finite_count(); square = Square{square + 1}) {
        const Vector point = board.coordinates(square);
        bool central = true;
        for (int axis = 0; axis < board.axes(); ++axis) {
            central = central && std::abs(2 * point[axis] + 1 - board.extent(axis)) <= 1;
        }
        if (central) centre.push_back(square);
    }
    return centre;
}

/// One of the three conditions that start from the rebirth square.
class MarsRule {
public:
    MarsRule(RulesBuilder& builder, const CirceVariant& variant, const ConditionUse& use)
        : squares_(builder, variant, use),
          royals_(variant.royals),
          abroad_(variant.kin == Kin::mars       ? Modality::capture
                  : variant.kin == Kin::antimars ? Modality::move
                                                 : Modality::both) {}

    void reach(GeneralGame& game, const Mover& mover, MoveList& moves, Reach inner) const {
        const Man man = game.position().at(mover.home);
        if (man.is_royal() && !royals_) {
            inner(mover, moves);
            return;
        }
        const std::size_t first = moves.size();
        const Modality at_home = abroad_ == Modality::both      ? Modality::both
                                 : abroad_ == Modality::capture ? Modality::move
                                                                : Modality::capture;
        set_out_at_home(mover, at_home, moves, inner);
        const Square start =
            squares_.of(game.rules(), man.with(mover.kind), mover.side, mover.home);
        const HomeMoves known{first, moves.size()};
        const auto detail =
            static_cast<std::uint16_t>(detour_bit | static_cast<unsigned>(mover.kind));
        set_out_from(game, mover, start, abroad_, detail, known, moves, inner);
        if (abroad_ == Modality::move && mover.purpose == Purpose::move &&
            mover.kind == Kind::king) {
            add_castlings_from_afar(game, squares_, mover, moves);
        }
    }

    void note(GeneralGame& game, PlayedMove& played) const {
        const Move& move = game.last_move()->move;
        if (move.detail < detour_bit || !fits_use(move, abroad_)) return;
        const Man walker = played.man.with(static_cast<Kind>(move.detail - detour_bit));
        played.via = squares_.of(game.rules(), walker, played.side, played.from);
    }

private:
    RebirthSquares squares_;
    bool royals_;
    Modality abroad_;  // Which moves start from the rebirth square.
};

}  // namespace

void install_mars(RulesBuilder& builder, const ConditionUse& use) {
    const std::optional<CirceVariant> variant = variant_to_install(builder, use);
    if (!variant) return;
    require_fixed_site(*variant, use);
    builder.exclude(use, {"PhantomChess", "PlusChess", "Imitator"});
    const auto rule = std::make_shared<const MarsRule>(builder, *variant, use);
    // A man that borrows a walk borrows its rebirth square too.
    builder.add_rewrite(
        Layer::walk, [rule](GeneralGame& game, const Mover& mover, MoveList& moves, Reach inner) {
            rule->reach(game, mover, moves, inner);
        });
    builder.hooks().notes.emplace_back(
        [rule](GeneralGame& game, PlayedMove& played) { rule->note(game, played); });
    if (variant->kin == Kin::antimars) builder.add_effect(Phase::before, gather_for_castling);
}

void install_plus(RulesBuilder& builder, const ConditionUse& /*use*/) {
    const std::vector<Square> centre = central_squares(builder.board());
    builder.add_rewrite(Layer::start, [centre](GeneralGame& game, const Mover& mover,
                                               MoveList& moves, Reach inner) {
        const std::size_t first = moves.size();
        inner(mover, moves);
        if (std::find(centre.begin(), centre.end(), mover.home) == centre.end()) return;
        const HomeMoves known{first, moves.size()};
        std::uint16_t detail = detour_bit;
        for (const Square start : centre) {
            set_out_from(game, mover, start, Modality::capture, detail++, known, moves, inner);
        }
    });
    builder.hooks().notes.emplace_back([centre](GeneralGame& game, PlayedMove& played) {
        const std::uint16_t detail = game.last_move()->move.detail;
        if (detail >= detour_bit) played.via = centre[detail - detour_bit];
    });
}

}  // namespace dawson
