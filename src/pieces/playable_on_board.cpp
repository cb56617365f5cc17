#include "pieces/playable_on_board.hpp"

#include <algorithm>
#include <string>

#include "core/input_error.hpp"
#include "geometry/square_names.hpp"
#include "pieces/definition/modifiers.hpp"

namespace dawson {
namespace {

bool needs_a_plane(const MoveComponent& component) {
    const Modifiers& modifiers = component.modifiers;
    const bool bends = modifiers.path_shape != PathShape::straight &&
                       !is_lame(modifiers.path_shape) && is_line(modifiers.path_shape);
    const bool circles = modifiers.special == SpecialMove::round_hurdle ||
                         modifiers.special == SpecialMove::round_enemy ||
                         modifiers.special == SpecialMove::round_start;
    const bool uses_edge =
        modifiers.special == SpecialMove::legs_via_edge || modifiers.zone == Zone::edge_at_one_end;
    const auto stays_level = [](const Vector& leap) { return leap[2] == 0; };
    const bool flat_pawn = component.oriented && modifiers.zone != Zone::past_second_rank &&
                           std::all_of(component.leaps.begin(), component.leaps.end(), stays_level);
    return bends || circles || uses_edge || flat_pawn || modifiers.turn != 0 ||
           modifiers.barred_directions != 0 || modifiers.zone >= Zone::rook_files;
}

/// Why the component has no meaning on the board; empty if it has one.
std::string_view reason_against(const MoveComponent& component, const Board& board) {
    const ShapeInfo& shape = shape_info(board.shape());
    const Modifiers& modifiers = component.modifiers;
    if (board.shape() == Shape::cube_surface &&
        (component.oriented || modifiers.path_shape != PathShape::straight ||
         needs_a_plane(component))) {
        return "it needs a way forward, or does not keep to straight lines";
    }
    if (board.axes() > 2 && needs_a_plane(component)) return "it needs two dimensions";
    if (board.axes() > 3 && component.pawnlike) return "four dimensions have no pawns";
    if (modifiers.zone >= Zone::rook_files && board.width() != 8) return "it needs eight files";
    if (modifiers.zone == Zone::edge_at_one_end && shape.files != Seam::edge &&
        shape.bottom != Seam::edge) {
        return "it needs an edge";
    }
    if (has_direction_by_ends(modifiers) &&
        (shape.top != Seam::edge || shape.files == Seam::twisted)) {
        return "it needs ranks that lie one beyond the other";
    }
    return {};
}

std::string_view reason_against(const Walk& walk, const Board& board) {
    const int axes = board.shape() == Shape::cube_surface ? 2 : board.axes();
    bool has_steps = walk.components.empty();
    for (const MoveComponent& component : walk.components) {
        if (const auto reason = reason_against(component, board); !reason.empty()) return reason;
        has_steps |= component.leaps.empty() || !orientations(component.leaps, axes).empty();
    }
    return has_steps ? "" : "it needs more dimensions";
}

}  // namespace

void require_playable(const MoveTables& move_tables, Kind kind) {
    const std::string_view reason = reason_against(move_tables.walk(kind), move_tables.board());
    if (reason.empty()) return;
    const std::string code(move_tables.piece_types().code(kind, Language::english));
    const std::string name(PieceTypes::name(kind).empty() ? "man" : PieceTypes::name(kind));
    throw InputError("the " + name + " " + code + " has no meaning on the board " +
                     board_name(move_tables.board()) + ": " + std::string(reason));
}

}  // namespace dawson
