#include "conditions/declared/paralysis.hpp"

#include <array>
#include <bit>
#include <cstddef>
#include <utility>

#include "conditions/common/observers.hpp"

namespace dawson {
namespace {

constexpr std::uint64_t walk_and_target(Kind kind, Square target) {
    return static_cast<std::uint64_t>(kind) << 32 | target;
}

bool is_attacked_by(GeneralGame& game, Square square, Side side, Kind kind) {
    return any_observer(
        game, square, opponent(side), Purpose::geometry,
        [kind](Man man) { return man.kind() == kind; }, [](Square) { return true; });
}

}  // namespace

ParalysisTest::ParalysisTest(RulesBuilder& builder, Paralysis rule, Paralysers paralysers)
    : rule_(std::move(rule)), paralysers_(paralysers) {
    if (paralysers == Paralysers::by_kind) return;
    const Register wanted = builder.add_registers();
    wanted_walk_ = wanted;
    builder.add_wrapper(Layer::walk, [wanted](GeneralGame& game, const Mover& mover,
                                              MoveList& moves, InnerMoveGen inner) {
        const std::uint64_t code = game.position().get(wanted);
        const bool is_asked = code != 0 && static_cast<Square>(code) == mover.prey;
        if (!is_asked || code == walk_and_target(mover.kind, mover.prey)) inner(mover, moves);
    });
}

bool ParalysisTest::holds(GeneralGame& game, Square square, Side side) const {
    Position& position = game.position();
    const Kind kind = rule_.paralyser_of(position.at(square));
    if (kind == Kind::none) return false;
    if (!wanted_walk_) return is_attacked_by(game, square, side, kind);
    const ScopedUndo undo_scope(position);
    position.set(*wanted_walk_, walk_and_target(kind, square));
    return paralysers_ == Paralysers::by_walk
               ? game.is_observed(square, opponent(side), Purpose::geometry)
               : is_attacked_by(game, square, side, kind);
}

/// On a small board each enemy meets only the men in its range that it may paralyse.
bool ParalysisTest::holds_for_some_man(GeneralGame& game, Side side) const {
    const Position& position = game.position();
    const SquareSet& men = position.men(side);
    if (wanted_walk_ || game.board().square_count() > 64) {
        return men.any_of([&](Square square) { return holds(game, square, side); });
    }
    const Placement& placement = position.placement();
    const Side enemy = opponent(side);
    std::array<std::uint64_t, 8> victims{};  // By paralyser, of which several may share a word.
    const auto victims_of = [&](Kind kind) -> std::uint64_t& {
        return victims[static_cast<std::size_t>(kind) % victims.size()];
    };
    for (const auto& [victim, kind] : rule_.paralysers) victims_of(kind) |= placement.alike(victim);
    const Square passer = position.unrecorded_en_passant().pawn;
    const std::uint64_t passers = passer == no_square ? 0 : std::uint64_t{1} << passer;
    for (std::uint64_t rest = position.men(enemy).first_word(); rest != 0; rest &= rest - 1) {
        const auto from = static_cast<Square>(std::countr_zero(rest));
        const Man man = placement.at(from);
        const ManTraits& traits = game.traits().of(man, enemy);
        std::uint64_t targets =
            men.first_word() & ~(rest & -rest) &
            (traits.has_own_attacks ? traits.own_attacks[from].first_word() | passers
                                    : men.first_word()) &
            (rule_.paralysers.empty() ? placement.alike(man.kind()) : victims_of(man.kind()));
        for (; targets != 0; targets &= targets - 1) {
            const auto square = static_cast<Square>(std::countr_zero(targets));
            if (rule_.paralyser_of(placement.at(square)) == man.kind() &&
                game.observes(from, enemy, square, Purpose::geometry)) {
                return true;
            }
        }
    }
    return false;
}

bool ParalysisTest::holds_anywhere(GeneralGame& game) const {
    return holds_for_some_man(game, Side::white) || holds_for_some_man(game, Side::black);
}

void declare_paralysis(RulesBuilder& builder, const Paralysis& rule, Paralysers paralysers) {
    const ParalysisTest test(builder, rule, paralysers);
    builder.restrict_men(Purpose::observer, Purpose::move,
                         [test](GeneralGame& game, const Mover& mover) {
                             return !test.holds(game, mover.home, mover.side);
                         });
    if (!rule.binds_royals) builder.guarantees = builder.guarantees.with({Guarantee::free_kings});
    // The bitboard game has room for one such rule, and runs the hook of a second.
    if (builder.rules.declared && builder.rules.declared->paralysis) return;
    builder.declare().paralysis = rule;
}

}  // namespace dawson
