#pragma once

#include <functional>
#include <vector>

#include "conditions/builder/rules_builder.hpp"
#include "conditions/rebirth/circe_variant.hpp"
#include "conditions/rebirth/rebirth_squares.hpp"

namespace dawson {

/// A man that has left the board through a capture, as its victim or as its captor.
struct Casualty {
    PlacedMan gone;
    Square capture = no_square;  ///< Where the victim stood.
    Side side = Side::white;     ///< Its side in the capture, even if it is neutral.
    Man other;                   ///< The other man in the capture.
};

inline Side owner_of(Man man, Side if_neutral) {
    return man.belongs_to(if_neutral) ? if_neutral : opponent(if_neutral);
}

/// The victim of the move.
Casualty victim_of(const MoveContext& play, const CirceVariant& variant);

/// Brings a man back: the common part of Circe, Anticirce and Kamikaze.
class Rebirth {
public:
    Rebirth(RulesBuilder& builder, CirceVariant variant, const Condition& condition);

    [[nodiscard]] const CirceVariant& variant() const { return variant_; }

    /// Plays the rebirth, or rejects the move if the variant insists on one that cannot happen.
    void bring_back(MoveContext& play, const Casualty& casualty) const;

    /// Where a variant without a choice would bring the man back, or `no_square`.
    [[nodiscard]] Square square_for(const MoveContext& play, const Casualty& casualty) const;

    /// Where, and as what, the man comes back, if only it and the square of the capture matter.
    [[nodiscard]] PlacedMan fixed_rebirth(const Rules& rules, const PlacedMan& dead) const;

    /// False only if the capture of the man, whoever makes it, brings it back elsewhere.
    [[nodiscard]] bool may_land_on(const Rules& rules, const PlacedMan& victim, Side side,
                                   Square square) const;

private:
    [[nodiscard]] Man reborn_man(const Casualty& casualty) const;
    [[nodiscard]] bool has_room(const MoveContext& play, const Casualty& casualty,
                                Square square) const;
    [[nodiscard]] Square choose_square(MoveContext& play, const Casualty& casualty) const;
    [[nodiscard]] Square choose_arrival(MoveContext& play, const Casualty& casualty) const;
    [[nodiscard]] Square choose_cage(MoveContext& play, const Casualty& casualty) const;
    [[nodiscard]] bool are_steps_legal(MoveContext& play, const Casualty& casualty) const;
    void land(MoveContext& play, const Casualty& casualty, Square square) const;

    CirceVariant variant_;
    RebirthSquareFinder squares_;
    std::vector<std::function<bool(const Position&, Square)>> square_tests_;
};

}  // namespace dawson
