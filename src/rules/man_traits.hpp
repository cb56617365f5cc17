#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "core/lazy.hpp"
#include "core/square_mask.hpp"
#include "pieces/definition/man.hpp"
#include "pieces/movegen/move.hpp"
#include "rules/hook_scope.hpp"

namespace dawson {

class PathTable;
struct Rules;

/// What follows for one man from its walk and from the scopes of the hooks.
struct ManTraits {
    /// By target: a superset of the squares from which it can attack there, under the rules.
    /// Null on a board without `AttackMasks`.
    const SquareMask* sources = nullptr;
    /// By origin: a superset of its destinations. Null if that is unknown, or if the man can
    /// capture elsewhere than on its destination, en passant aside.
    const SquareMask* range = nullptr;
    /// Like `range`, but also for a man whose wrapper declares one.
    const SquareMask* destinations = nullptr;
    /// Like `sources`, for whatever kind the effects of its own move may make it.
    const SquareMask* arrival_sources = nullptr;
    /// Of its own walk; see `AttackMasks::attacks` and `MoveTables::paths`.
    const SquareMask* own_attacks = nullptr;
    const PathTable* paths = nullptr;
    /// The first purpose for which a wrapper applies to it.
    std::optional<Purpose> first_wrapped;
    /// Whether it attacks at most what its own walk could.
    bool has_own_attacks = true;
    bool attacks_by_leaps = false;
    bool attacks_by_leaps_and_rides = false;
    bool is_pawn = false;
    bool takes_en_passant = false;
    /// Whether an effect applies to its moves that does not apply to those of all men.
    bool has_own_effects = false;
    /// Whether one of those may write more than `Writes::mover` and `Writes::colour`.
    bool has_wide_effects = false;
    /// Whether one of those may change its colour.
    bool may_recolour = false;
    SquareMask promotion_squares;
    std::vector<SquareMask> own_sources;  ///< What `sources` points to, if a wrapper changes it.
    std::vector<SquareMask> own_destinations;
    std::vector<SquareMask> own_arrival_sources;
    std::vector<std::uint64_t> own_targets;  ///< The inverse of `own_sources`, folded.

    /// The targets for which `sources` has the square, as `SquareMask::folded` gives them.
    [[nodiscard]] std::uint64_t folded_targets(Square from) const {
        return has_own_attacks ? own_attacks[from].folded() : own_targets[from];
    }
    [[nodiscard]] bool is_wrapped(Purpose purpose) const {
        return first_wrapped && *first_wrapped <= purpose;
    }
};

/// The traits of each sort of man, made on first use, and what the effects on all men may write.
class TraitsTable {
public:
    /// The rules must be complete, and outlive the table.
    explicit TraitsTable(const Rules& rules);

    /// Of the man when `side` moves it.
    [[nodiscard, gnu::always_inline]] const ManTraits& of(Man man, Side side) const {
        const bool is_marked = man.has(marks_);
        const std::size_t index = 4 * static_cast<std::size_t>(man.kind()) +
                                  2 * static_cast<std::size_t>(is_marked) +
                                  static_cast<std::size_t>(side);
        return traits_[index].get([&] { return make(man.kind(), is_marked, side); });
    }

    /// What the effects that apply to every quiet move, or to every capture, may write.
    [[nodiscard]] Writes writes(bool captures) const {
        return captures ? capture_writes_ : quiet_writes_;
    }
    /// Whether there are effects, and while no man is neutral a move can give check only by itself.
    [[nodiscard]] bool effects_add_no_check() const { return effects_add_no_check_; }
    /// In the game's position, further effects apply to a move that starts or ends on one of these.
    [[nodiscard]] SquareMask effect_squares(const GeneralGame& game) const {
        SquareMask squares = effect_squares_;
        for (const EffectScope* scope : moving_scopes_) squares |= scope->active_squares(game);
        return squares;
    }
    /// So do effects that write only `Writes::mover`, on these.
    [[nodiscard]] const SquareMask& transforming_squares() const { return transforming_squares_; }

    /// Whether an effect applies to the move for the sake of its man, or of one of the squares.
    static bool has_own_effect(bool for_man, const SquareMask& squares, const Move& move) {
        return for_man || squares.contains(move.from) || squares.contains(move.to);
    }

private:
    [[nodiscard]] ManTraits make(Kind kind, bool is_marked, Side side) const;
    void bound_attacks(Man man, Side side, ManTraits& traits) const;

    const Rules& rules_;
    /// The attributes that some scope names. A man with one of them is taken to have them all.
    Attribute marks_{};
    Writes quiet_writes_ = Writes::nothing;
    Writes capture_writes_ = Writes::nothing;
    bool effects_add_no_check_ = false;
    SquareMask effect_squares_;
    SquareMask transforming_squares_;
    std::vector<const EffectScope*> moving_scopes_;  // Those with `active_squares`.
    std::vector<Lazy<ManTraits>> traits_;
};

}  // namespace dawson
