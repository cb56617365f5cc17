#pragma once

#include <cstdint>
#include <vector>

#include "geometry/vector.hpp"

namespace dawson {

/// How a man moves along a line.
enum class Movement : std::uint8_t {
    leap,       ///< One step, whatever stands between.
    ride,       ///< Any number of steps over empty squares.
    hop,        ///< To the square just behind the first man.
    lion,       ///< To any square behind the first man, up to the second.
    pawn_step,  ///< As many steps as a pawn on that rank may make.
};

/// Whether a move component serves for quiet moves, for captures, or for both.
enum class Modality : std::uint8_t { both, move, capture };

// modifiers.hpp has the values of these four, so that adding one recompiles few files.
// In each, zero is the ordinary case.
enum class PathShape : std::uint8_t;
enum class SpecialMove : std::uint8_t;
enum class Zone : std::uint8_t;
enum class Power : std::uint8_t;

/// How a move component differs from its plain movement along straight lines.
struct Modifiers {
    PathShape path_shape{};
    SpecialMove special{};
    Zone zone{};
    std::uint8_t barred_directions = 0;  ///< Bits of the namespace `direction`.
    int hurdles = 1;                     ///< How many men a hop passes.
    int max_steps_to_hurdle = 0;         ///< To the first hurdle; 0 for any number.
    int steps_beyond_hurdle = 1;         ///< From the last hurdle to where a `hop` lands.
    int turn = 0;         ///< Eighths of a circle by which a hop turns, to the left or right.
    int bounces = 0;      ///< How often the line may rebound from the edge.
    Vector zigzag_sum{};  ///< What two successive steps of a zigzag add up to.

    bool operator==(const Modifiers&) const = default;
};

/// One part of a walk. A queen has one; an empress has two, a rook's ride and a knight's leap.
struct MoveComponent {
    Movement movement = Movement::leap;
    std::vector<Vector> leaps;  ///< Each stands for all its rotations and reflections.
    Modality modality = Modality::both;
    int range = 0;  ///< The most steps along a line; 0 for any number.
    /// The leaps are White's exact steps, not rotated or reflected. Black's are their opposites.
    bool oriented = false;
    /// It follows the pawn's rules: it captures en passant, never crosses a seam between ranks
    /// and, on the orthodox board, does nothing from the home rank.
    bool pawnlike = false;
    Modifiers modifiers{};

    [[nodiscard]] bool is_plain() const { return modifiers == Modifiers{}; }
    bool operator==(const MoveComponent&) const = default;
};

enum class Promotes : std::uint8_t { never, at_far_end, at_home_end };

enum class Role : std::uint8_t {
    ordinary,
    king,     ///< Royal without being declared so. No pawn promotes to it.
    passive,  ///< It never moves, like the dummy. No pawn promotes to it.
};

/// How a kind of man moves and captures, independent of any board.
struct Walk {
    std::vector<MoveComponent> components;
    Promotes promotes = Promotes::never;
    Role role = Role::ordinary;
    Power power{};

    /// Whether it has neither modifiers nor a power.
    [[nodiscard]] bool is_plain() const {
        for (const MoveComponent& component : components) {
            if (!component.is_plain()) return false;
        }
        return power == Power{};
    }
    /// Whether its presence in the diagram lets pawns promote to it.
    [[nodiscard]] bool is_officer() const { return !is_pawn() && role == Role::ordinary; }
    [[nodiscard]] bool is_pawn() const { return promotes != Promotes::never; }
    bool operator==(const Walk&) const = default;
};

}  // namespace dawson
