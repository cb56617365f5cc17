#include "bitboard/bit_tables.hpp"

#include <algorithm>

#include "pieces/quirks.hpp"

namespace dawson::bits {
namespace {

constexpr Bitboard every_second = 0xAAAAAAAAAAAAAAAA;

/// Whether it captures only as a locust, along straight lines of one gait.
bool is_locust(const Walk& walk) {
    const auto takes = [](const Gait& gait) { return gait.use != Use::move; };
    const auto devours = [](const Gait& gait) {
        return gait.quirks == Quirks{.feat = Feat::locust, .run_up = gait.quirks.run_up} &&
               !gait.pawnlike;
    };
    return std::ranges::count_if(walk.gaits, takes) == 1 &&
           std::ranges::any_of(walk.gaits, devours);
}

/// Reads the atlas's tracks into tables.
class Tabulator {
public:
    Tabulator(const Atlas& atlas, const BitTables& tables)
        : atlas_(atlas),
          squares_(all_squares >> (64 - atlas.board().square_count()) & ~tables.holes),
          null_moves_(tables.null_moves) {}

    [[nodiscard]] std::shared_ptr<const GroundTables> ground() const {
        const RaysBySquare bishop = rays(Kind::bishop, Side::white, Use::capture);
        const RaysBySquare rook = rays(Kind::rook, Side::white, Use::capture);
        auto tables = std::make_shared<GroundTables>();
        tables->bishop = RayTable(bishop, null_moves_);
        tables->rook = RayTable(rook, null_moves_);
        tables->width = atlas_.board().width();
        Chart& chart = tables->chart;
        chart.squares = squares_;
        chart.king = footprints(rays(Kind::king, Side::white, Use::capture));
        chart.knight = footprints(rays(Kind::knight, Side::white, Use::capture));
        chart.bishop = footprints(bishop);
        chart.rook = footprints(rook);
        for (const Side side : both_sides) chart_pawns(chart, side);
        return tables;
    }

    [[nodiscard]] BitTables::Fairy fairy(Kind kind) const {
        BitTables::Fairy made{atlas_.walk(kind), {}};
        const bool sided = std::any_of(made.walk.gaits.begin(), made.walk.gaits.end(),
                                       [](const Gait& gait) { return gait.oriented; });
        made.sides[Side::white] = fairy(kind, Side::white);
        made.sides[Side::black] = sided ? fairy(kind, Side::black) : made.sides[Side::white];
        return made;
    }

private:
    [[nodiscard]] Ray ray(const Track& track, int home) const {
        Ray made{track.manner, home, {}};
        for (const Square square : track.line()) {
            if (has(squares_, square)) {
                made.squares.push_back(static_cast<std::uint8_t>(square));
            } else if (track.manner != Manner::leap) {
                break;
            }
        }
        if (track.manner == Manner::pawn_step) made.stops = track.stops;
        if (!track.plain) made.stops = every_second;  // Of the men that get here, only the lame.
        return made;
    }

    [[nodiscard]] RaysBySquare rays(Kind kind, Side side, Use use) const {
        RaysBySquare found;
        for (const int home : Squares(squares_)) {
            const Tracks& tracks = atlas_.tracks(kind, side, static_cast<Square>(home));
            for (const Track& track : tracks.tracks) {
                if (track.use != use && track.use != Use::both) continue;
                found[home].push_back(ray(track, home));
                found[home].back().devours =
                    atlas_.walk(kind).gaits[track.gait].quirks.feat == Feat::locust;
            }
        }
        return found;
    }

    [[nodiscard]] SquareMap footprints(const RaysBySquare& rays) const {
        SquareMap found{};
        for (const int home : Squares(squares_)) {
            for (const Ray& one : rays[home]) found[home] |= one.footprint();
            if (!null_moves_) found[home] &= ~bit(home);
        }
        return found;
    }

    /// No man attacks its own square.
    static void invert(SquareMap& attacks, SquareMap& sources) {
        for (int from = 0; from < 64; ++from) {
            attacks[from] &= ~bit(from);
            for (const int to : Squares(attacks[from])) sources[to] |= bit(from);
        }
    }

    void chart_pawns(Chart& chart, Side side) const {
        chart.pawn_captures[side] = footprints(rays(Kind::pawn, side, Use::capture));
        invert(chart.pawn_captures[side], chart.pawn_sources[side]);
        const SquareMap steps = footprints(rays(Kind::pawn, side, Use::move));
        for (const int square : Squares(squares_)) {
            if (steps[square] != 0) chart.steppers[side] |= bit(square);
            if (several(steps[square])) chart.long_steppers[side] |= bit(square);
            if (atlas_.board().is_far_end(side, static_cast<Square>(square))) {
                chart.far_end[side] |= bit(square);
            }
        }
    }

    static void add_zones(FairyTables& tables, const Ray& ray) {
        if (ray.manner == Manner::leap) return;
        tables.needs_hurdle = tables.needs_hurdle || ray.manner != Manner::ride;
        const Bitboard targets = ray.footprint();
        Bitboard passed = 0;
        for (const int square : ray.squares) {
            if (square == ray.home) continue;
            if (has(targets, square)) tables.zones[square][ray.home] |= passed;
            passed |= bit(square);
        }
    }

    static void add_landings(FairyTables& tables, const Ray& ray) {
        tables.devours = true;
        for (std::size_t index = 1; index < ray.squares.size(); ++index) {
            tables.landings[ray.home][ray.squares[index - 1]] = ray.squares[index];
            tables.zones[ray.squares[index - 1]][ray.home] |= bit(ray.squares[index]);
        }
    }

    [[nodiscard]] std::shared_ptr<const FairyTables> fairy(Kind kind, Side side) const {
        const RaysBySquare captures = rays(kind, side, Use::capture);
        const RaysBySquare quiets = rays(kind, side, Use::move);
        auto tables = std::make_shared<FairyTables>();
        tables->captures = RayTable(captures, null_moves_);
        tables->is_even = captures == quiets;
        if (!tables->is_even) tables->quiets = RayTable(quiets, null_moves_);
        tables->footprint = footprints(captures);
        invert(tables->footprint, tables->sources);
        tables->range = footprints(quiets);
        for (const int home : Squares(squares_)) {
            tables->range[home] |= tables->footprint[home];
            for (const Ray& one : captures[home]) {
                add_zones(*tables, one);
                if (one.devours) add_landings(*tables, one);
            }
        }
        return tables;
    }

    const Atlas& atlas_;
    Bitboard squares_;
    bool null_moves_;
};

}  // namespace

const BitTables::Fairy* BitTables::find(const Walk& walk) const {
    const auto found = std::find_if(fairies.begin(), fairies.end(),
                                    [&](const Fairy& fairy) { return fairy.walk == walk; });
    return found == fairies.end() ? nullptr : &*found;
}

bool can_tabulate(const Walk& walk, const Board& board) {
    const auto is_known = [&](const Gait& gait) {
        if (gait.quirks.feat == Feat::locust) return board.is_orthodox() && is_locust(walk);
        // The bends of a line are in its track. Of the lame men, hoppers are left out.
        const Course course = gait.quirks.course;
        const Quirks bends{
            .course = course, .bounces = gait.quirks.bounces, .sway = gait.quirks.sway};
        return gait.quirks == bends && is_line(course) && !gait.pawnlike &&
               gait.manner != Manner::pawn_step &&
               (!is_lame(course) || gait.manner == Manner::ride);
    };
    return !walk.is_pawn() && walk.power == Power{} &&
           std::all_of(walk.gaits.begin(), walk.gaits.end(), is_known);
}

std::shared_ptr<const BitTables> make_bit_tables(const Atlas& atlas, Bitboard holes,
                                                 bool null_moves, const std::vector<Kind>& kinds,
                                                 const std::shared_ptr<const BitTables>& earlier) {
    const bool fits = earlier && earlier->board == atlas.board() && earlier->holes == holes &&
                      earlier->null_moves == null_moves;
    const auto is_known = [&](Kind kind) { return earlier->find(atlas.walk(kind)) != nullptr; };
    if (fits && std::all_of(kinds.begin(), kinds.end(), is_known)) return earlier;

    auto tables = std::make_shared<BitTables>(
        fits ? *earlier : BitTables{atlas.board(), holes, null_moves, nullptr, {}});
    const Tabulator tabulator(atlas, *tables);
    if (!fits && (holes != 0 || !atlas.board().is_orthodox())) tables->ground = tabulator.ground();
    for (const Kind kind : kinds) {
        if (tables->find(atlas.walk(kind)) == nullptr) {
            tables->fairies.push_back(tabulator.fairy(kind));
        }
    }
    return tables;
}

}  // namespace dawson::bits
