#pragma once

#include <cstdint>
#include <vector>

#include "geometry/vector.hpp"

namespace dawson {

/// What a man does along a line.
enum class Movement : std::uint8_t {
    leap,       ///< One step, whatever stands between.
    ride,       ///< Any number of steps over empty squares.
    hop,        ///< To the square just behind the first man.
    lion,       ///< To any square behind the first man, up to the second.
    pawn_step,  ///< As many steps as a pawn on that rank may make.
};

enum class Modality : std::uint8_t { both, move, capture };

// The values of these four are in quirks.hpp, so that a new one rebuilds little. Zero is "none".
enum class PathShape : std::uint8_t;
enum class SpecialMove : std::uint8_t;
enum class Zone : std::uint8_t;
enum class Power : std::uint8_t;

/// All the ways in which a gait can depart from its plain manner along straight lines.
struct Modifiers {
    PathShape path_shape{};              ///< How the line bends.
    SpecialMove special{};               ///< What the man does in place of its manner.
    Zone zone{};                         ///< Where on the board the gait applies.
    std::uint8_t barred_directions = 0;  ///< `Bearing` bits: which ways the move must not lead.
    int hurdles = 1;                     ///< How many men a hop passes.
    int max_steps_to_hurdle = 0;         ///< The most steps to the first hurdle; 0 for any number.
    int flight = 1;                      ///< How many steps behind the last hurdle a `hop` lands.
    int turn = 0;                        ///< By how many eighths of a circle it turns, either way.
    int bounces = 0;                     ///< How often the line may rebound from the edge.
    Vector zigzag_sum{};                 ///< What two steps of a zigzag add up to.

    bool operator==(const Modifiers&) const = default;
};

/// One way of walking. A queen has one, an empress two.
struct MoveComponent {
    Movement movement = Movement::leap;
    std::vector<Vector> leaps;
    Modality modality = Modality::both;
    int range = 0;  ///< The most steps along a line; 0 for any number.
    /// The leaps are exact steps as White sees them, instead of being laid along every axis.
    bool oriented = false;
    /// A pawn's gait: it takes en passant, stays off the rank seam and, on the orthodox board,
    /// does nothing from the home rank.
    bool pawnlike = false;
    Modifiers modifiers{};

    /// Whether the fields before `modifiers` say everything about the gait.
    [[nodiscard]] bool is_plain() const { return modifiers == Modifiers{}; }
    bool operator==(const MoveComponent&) const = default;
};

enum class Promotes : std::uint8_t { never, at_far_end, at_home_end };

enum class Role : std::uint8_t {
    ordinary,
    king,       ///< Royal without being declared so. No pawn promotes to it.
    bystander,  ///< No pawn promotes to it.
};

/// All that a kind of man can do, on any board.
struct Walk {
    std::vector<MoveComponent> components;
    Promotes promotes = Promotes::never;
    Role role = Role::ordinary;
    Power power{};  ///< A rule that needs more than the board: see conditions/men.

    /// Whether plain gaits say everything about the man.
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
