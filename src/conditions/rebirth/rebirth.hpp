#pragma once

#include "conditions/rebirth/squares.hpp"
#include "conditions/rebirth/variant.hpp"
#include "rules/move_context.hpp"

namespace dawson {

/// A man who has left the board through a capture, as its victim or as its captor.
struct Death {
    PlacedMan gone;
    Square capture = no_square;  ///< Where the victim stood.
    Side side = Side::white;     ///< For whom it stood in the capture, even if it is neutral.
    Man other;                   ///< The other man in the capture.
};

inline Side owner_of(Man man, Side if_neutral) {
    return man.belongs_to(if_neutral) ? if_neutral : opponent(if_neutral);
}

/// The victim of the move.
Death victim_of(const MoveContext& play, const CirceVariant& variant);

/// Brings a man back: the one rule behind Circe, Anticirce and Kamikaze.
class Rebirth {
public:
    Rebirth(RulesBuilder& builder, CirceVariant variant, const ConditionUse& use);

    [[nodiscard]] const CirceVariant& variant() const { return variant_; }

    /// Plays the rebirth, or rejects the move if the variant insists on one that cannot happen.
    void revive(MoveContext& play, const Death& death) const;

    /// Where a variant without a choice would bring the man back, or `no_square`.
    [[nodiscard]] Square square_for(const MoveContext& play, const Death& death) const;

    /// Where, and as what, the man comes back, if only it and the square of the capture matter.
    [[nodiscard]] PlacedMan fate(const Rules& rules, const PlacedMan& dead) const;

    /// False only if the capture of the man, whoever makes it, brings it back elsewhere.
    [[nodiscard]] bool may_land_on(const Rules& rules, const PlacedMan& victim, Side side,
                                   Square square) const;

private:
    [[nodiscard]] Man reborn_man(const Death& death) const;
    [[nodiscard]] bool has_room(const MoveContext& play, const Death& death, Square square) const;
    [[nodiscard]] Square choose_square(MoveContext& play, const Death& death) const;
    [[nodiscard]] bool has_cage(MoveContext& play, const Death& death) const;
    void land(MoveContext& play, const Death& death, Square square) const;

    CirceVariant variant_;
    RebirthSquares squares_;
};

}  // namespace dawson
