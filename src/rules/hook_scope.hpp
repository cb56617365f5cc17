#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "core/square_mask.hpp"
#include "pieces/definition/man.hpp"

namespace dawson {

class GeneralGame;

/// Why a man's moves are generated. Each purpose obeys more restrictions than the one before, so a
/// restriction may itself ask about an earlier purpose without endless recursion.
enum class Purpose : std::uint8_t {
    geometry,     ///< Whether the line exists. Grids and square colours restrict this.
    observer,     ///< Whether the man observes anything. Paralysis restricts this.
    observation,  ///< Whether it observes that man. Rules about guards restrict this.
    check,        ///< Whether it could capture that royal man.
    move,         ///< Whether it may play the move.
};

// The scope of a hook says where it applies. The game calls the hook nowhere else, so the scope is
// part of the rule. The narrower it is, the more moves the search can rule out without playing.

/// The men that have one of these attributes or kinds; all men if both are left empty.
struct ManFilter {
    Attribute attributes{};  ///< A union of bits.
    std::vector<Kind> kinds;

    [[nodiscard]] bool is_all() const { return attributes == Attribute{} && kinds.empty(); }
    [[nodiscard]] bool matches(Man man) const {
        return is_all() || man.has(attributes) ||
               std::find(kinds.begin(), kinds.end(), man.kind()) != kinds.end();
    }
};

struct WrapperScope {
    /// It is asked about the mover's attributes, and the kind whose walk the mover uses.
    ManFilter men;
    /// The wrapper applies to this purpose and the later ones.
    Purpose first = Purpose::geometry;
    /// A declaration: a superset of the squares that the wrapper lets a man of this kind and side
    /// attack from a square, in any position. If it is left empty, that is all squares. It is
    /// called only on boards that have `AttackMasks`.
    std::function<SquareMask(Kind, Side, Square)> attacks;
    /// The same for the destinations that it adds. All squares stand for any move, as of a locust.
    std::function<SquareMask(Kind, Side, Square)> range;
    /// A declaration: the wrapper drops or marks the moves of `inner`, but neither sends them
    /// elsewhere nor derives others from them. It adds no castling.
    bool keeps_destinations = false;
    /// A declaration: the wrapper only lets a man walk from its own square like one of these kinds.
    /// It may return nothing if they are not known.
    std::function<std::optional<std::vector<Kind>>()> lent_walks;
};

/// A declaration of what an effect may change, as a union of bits. Any effect may reject the move.
enum class Writes : std::uint8_t {
    nothing = 0,
    /// It adds one man of the victim's colour, not a royal one, on an empty square.
    enemy_men = 1,
    registers = 2,
    off_board = 4,
    /// It gives the mover one of `new_kinds`, or changes a mark of it that no scope names. If the
    /// scope has squares, it does so only on those.
    mover = 8,
    /// It changes the colour of a mover that is not royal, and maybe such a mark.
    colour = 16,
    anything = 0xFF,
};

constexpr Writes operator|(Writes a, Writes b) {
    return static_cast<Writes>(static_cast<unsigned>(a) | static_cast<unsigned>(b));
}
constexpr bool includes(Writes all, Writes one) { return (all | one) == all; }

struct EffectScope {
    bool only_captures = false;
    /// It is asked about the mover as it set out. Castlings and special moves always pass.
    ManFilter movers;
    /// If set, a move must start or end on one of these. Castlings and special moves always pass,
    /// and on a very large board so do some other moves.
    std::optional<SquareMask> squares;
    Writes writes = Writes::anything;
    /// With `Writes::mover`, the other kinds that a mover of this kind may become.
    std::function<std::vector<Kind>(Kind)> new_kinds;
    /// A declaration, asked of the position before the move. The effect may write anything in a
    /// move that starts or ends on one of these squares, only `writes` in any other capture, and
    /// nothing otherwise. It must record what it reads.
    std::function<SquareMask(const GeneralGame&)> active_squares;
    /// A declaration for a board without neutral men: if a move gives no check by itself, the
    /// effect brings none about. It makes no man neutral.
    bool adds_no_check = false;
};

}  // namespace dawson
