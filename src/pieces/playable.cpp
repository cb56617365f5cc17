#include "pieces/playable.hpp"

#include <algorithm>
#include <string>

#include "core/input_error.hpp"
#include "geometry/names.hpp"
#include "pieces/quirks.hpp"

namespace dawson {
namespace {

bool needs_a_plane(const Gait& gait) {
    const Quirks& quirks = gait.quirks;
    const bool bends =
        quirks.course != Course::straight && !is_lame(quirks.course) && is_line(quirks.course);
    const bool circles = quirks.feat == Feat::round_hurdle || quirks.feat == Feat::round_enemy ||
                         quirks.feat == Feat::round_start;
    const bool uses_rim =
        quirks.feat == Feat::wander_by_rim || quirks.ground == Ground::rim_at_one_end;
    const auto stays_level = [](const Vector& leap) { return leap[2] == 0; };
    const bool flat_pawn = gait.oriented && quirks.ground != Ground::past_second_rank &&
                           std::all_of(gait.leaps.begin(), gait.leaps.end(), stays_level);
    return bends || circles || uses_rim || flat_pawn || quirks.turn != 0 || quirks.bearings != 0 ||
           quirks.ground >= Ground::rook_files;
}

/// Why the gait has no meaning on the board; empty if it has one.
std::string_view objection(const Gait& gait, const Board& board) {
    const ShapeRow& shape = row_of(board.shape());
    const Quirks& quirks = gait.quirks;
    if (board.shape() == Shape::cube_surface &&
        (gait.oriented || quirks.course != Course::straight || needs_a_plane(gait))) {
        return "it needs a way forward, or does not keep to straight lines";
    }
    if (board.axes() > 2 && needs_a_plane(gait)) return "it needs two dimensions";
    if (board.axes() > 3 && gait.pawnlike) return "four dimensions have no pawns";
    if (quirks.ground >= Ground::rook_files && board.width() != 8) return "it needs eight files";
    if (quirks.ground == Ground::rim_at_one_end && shape.files != Seam::edge &&
        shape.bottom != Seam::edge) {
        return "it needs an edge";
    }
    if (has_bearings_by_ends(quirks) && (shape.top != Seam::edge || shape.files == Seam::twisted)) {
        return "it needs ranks that lie one beyond the other";
    }
    return {};
}

std::string_view objection(const Walk& walk, const Board& board) {
    const int axes = board.shape() == Shape::cube_surface ? 2 : board.axes();
    bool has_steps = walk.gaits.empty();
    for (const Gait& gait : walk.gaits) {
        if (const auto reason = objection(gait, board); !reason.empty()) return reason;
        has_steps |= gait.leaps.empty() || !orientations(gait.leaps, axes).empty();
    }
    return has_steps ? "" : "it needs more dimensions";
}

}  // namespace

void require_playable(const Atlas& atlas, Kind kind) {
    const std::string_view reason = objection(atlas.walk(kind), atlas.board());
    if (reason.empty()) return;
    const std::string code(atlas.roster().code(kind, Language::english));
    const std::string name(Roster::name(kind).empty() ? "man" : Roster::name(kind));
    throw InputError("the " + name + " " + code + " has no meaning on the board " +
                     board_name(atlas.board()) + ": " + std::string(reason));
}

}  // namespace dawson
