#include "bitboard/tables/attack_tables.hpp"

#include <algorithm>

#include "pieces/definition/modifiers.hpp"

namespace dawson::bits {
namespace {

constexpr Bitboard every_second = 0xAAAAAAAAAAAAAAAA;

/// Whether the man captures only as a locust, by one component of straight lines.
bool is_locust(const Walk& walk) {
    const auto takes = [](const MoveComponent& component) {
        return component.modality != Modality::move;
    };
    const auto lands_behind = [](const MoveComponent& component) {
        return component.modifiers ==
                   Modifiers{.special = SpecialMove::locust,
                             .max_steps_to_hurdle = component.modifiers.max_steps_to_hurdle} &&
               !component.pawnlike;
    };
    return std::ranges::count_if(walk.components, takes) == 1 &&
           std::ranges::any_of(walk.components, lands_behind);
}

/// Turns the rays of the general game's move tables into bitboard tables.
class Tabulator {
public:
    Tabulator(const MoveTables& move_tables, const AttackTables& tables)
        : move_tables_(move_tables),
          squares_(all_squares >> (64 - move_tables.board().square_count()) & ~tables.holes),
          null_moves_(tables.null_moves) {}

    [[nodiscard]] std::shared_ptr<const GeometryTables> geometry() const {
        const RaysBySquare bishop = bit_rays(Kind::bishop, Side::white, Modality::capture);
        const RaysBySquare rook = bit_rays(Kind::rook, Side::white, Modality::capture);
        auto tables = std::make_shared<GeometryTables>();
        tables->bishop = RayTable(bishop, null_moves_);
        tables->rook = RayTable(rook, null_moves_);
        tables->width = move_tables_.board().width();
        PseudoAttacks& pseudo = tables->pseudo;
        pseudo.squares = squares_;
        pseudo.king = footprints(bit_rays(Kind::king, Side::white, Modality::capture));
        pseudo.knight = footprints(bit_rays(Kind::knight, Side::white, Modality::capture));
        pseudo.bishop = footprints(bishop);
        pseudo.rook = footprints(rook);
        for (const Side side : both_sides) add_pawn_attacks(pseudo, side);
        return tables;
    }

    [[nodiscard]] AttackTables::Fairy fairy(Kind kind) const {
        AttackTables::Fairy made{move_tables_.walk(kind), {}};
        const bool sided =
            std::any_of(made.walk.components.begin(), made.walk.components.end(),
                        [](const MoveComponent& component) { return component.oriented; });
        made.sides[Side::white] = fairy(kind, Side::white);
        made.sides[Side::black] = sided ? fairy(kind, Side::black) : made.sides[Side::white];
        return made;
    }

private:
    [[nodiscard]] BitRay bit_ray(const Ray& ray, int home) const {
        BitRay made{ray.movement, home, {}};
        for (const Square square : ray.line()) {
            if (has(squares_, square)) {
                made.squares.push_back(static_cast<std::uint8_t>(square));
            } else if (ray.movement != Movement::leap) {
                break;
            }
        }
        if (ray.movement == Movement::pawn_step) made.stops = ray.stops;
        if (!ray.plain) made.stops = every_second;  // Only lame men get here.
        return made;
    }

    [[nodiscard]] RaysBySquare bit_rays(Kind kind, Side side, Modality modality) const {
        RaysBySquare found;
        for (const int home : Squares(squares_)) {
            const SquareRays& rays = move_tables_.rays(kind, side, static_cast<Square>(home));
            for (const Ray& ray : rays.rays) {
                if (ray.modality != modality && ray.modality != Modality::both) continue;
                found[home].push_back(bit_ray(ray, home));
                found[home].back().lands_behind =
                    move_tables_.walk(kind).components[ray.component].modifiers.special ==
                    SpecialMove::locust;
            }
        }
        return found;
    }

    [[nodiscard]] SquareMap footprints(const RaysBySquare& bit_rays) const {
        SquareMap found{};
        for (const int home : Squares(squares_)) {
            for (const BitRay& one : bit_rays[home]) found[home] |= one.footprint();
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

    void add_pawn_attacks(PseudoAttacks& pseudo, Side side) const {
        pseudo.pawn_captures[side] = footprints(bit_rays(Kind::pawn, side, Modality::capture));
        invert(pseudo.pawn_captures[side], pseudo.pawn_sources[side]);
        const SquareMap steps = footprints(bit_rays(Kind::pawn, side, Modality::move));
        for (const int square : Squares(squares_)) {
            if (steps[square] != 0) pseudo.steppers[side] |= bit(square);
            if (several(steps[square])) pseudo.long_steppers[side] |= bit(square);
            if (move_tables_.board().is_far_end(side, static_cast<Square>(square))) {
                pseudo.far_end[side] |= bit(square);
            }
        }
    }

    static void add_zones(FairyTables& tables, const BitRay& bit_ray) {
        if (bit_ray.movement == Movement::leap) return;
        tables.needs_hurdle = tables.needs_hurdle || bit_ray.movement != Movement::ride;
        const Bitboard targets = bit_ray.footprint();
        Bitboard passed = 0;
        for (const int square : bit_ray.squares) {
            if (square == bit_ray.home) continue;
            if (has(targets, square)) tables.zones[square][bit_ray.home] |= passed;
            passed |= bit(square);
        }
    }

    static void add_landings(FairyTables& tables, const BitRay& bit_ray) {
        tables.lands_behind = true;
        for (std::size_t index = 1; index < bit_ray.squares.size(); ++index) {
            tables.landings[bit_ray.home][bit_ray.squares[index - 1]] = bit_ray.squares[index];
            tables.zones[bit_ray.squares[index - 1]][bit_ray.home] |= bit(bit_ray.squares[index]);
        }
    }

    [[nodiscard]] std::shared_ptr<const FairyTables> fairy(Kind kind, Side side) const {
        const RaysBySquare captures = bit_rays(kind, side, Modality::capture);
        const RaysBySquare quiets = bit_rays(kind, side, Modality::move);
        auto tables = std::make_shared<FairyTables>();
        tables->captures = RayTable(captures, null_moves_);
        tables->moves_as_it_captures = captures == quiets;
        if (!tables->moves_as_it_captures) tables->quiets = RayTable(quiets, null_moves_);
        tables->footprint = footprints(captures);
        invert(tables->footprint, tables->sources);
        tables->range = footprints(quiets);
        for (const int home : Squares(squares_)) {
            tables->range[home] |= tables->footprint[home];
            for (const BitRay& one : captures[home]) {
                add_zones(*tables, one);
                if (one.lands_behind) add_landings(*tables, one);
            }
        }
        return tables;
    }

    const MoveTables& move_tables_;
    Bitboard squares_;
    bool null_moves_;
};

}  // namespace

const AttackTables::Fairy* AttackTables::find(const Walk& walk) const {
    const auto found = std::find_if(fairies.begin(), fairies.end(),
                                    [&](const Fairy& fairy) { return fairy.walk == walk; });
    return found == fairies.end() ? nullptr : &*found;
}

bool can_tabulate(const Walk& walk, const Board& board) {
    const auto is_known = [&](const MoveComponent& component) {
        if (component.modifiers.special == SpecialMove::locust)
            return board.is_orthodox() && is_locust(walk);
        // A ray already follows the bends of its line. Lame hoppers are not supported.
        const PathShape path_shape = component.modifiers.path_shape;
        const Modifiers bends{.path_shape = path_shape,
                              .bounces = component.modifiers.bounces,
                              .zigzag_sum = component.modifiers.zigzag_sum};
        return component.modifiers == bends && is_line(path_shape) && !component.pawnlike &&
               component.movement != Movement::pawn_step &&
               (!is_lame(path_shape) || component.movement == Movement::ride);
    };
    return !walk.is_pawn() && walk.power == Power{} &&
           std::all_of(walk.components.begin(), walk.components.end(), is_known);
}

std::shared_ptr<const AttackTables> make_attack_tables(
    const MoveTables& move_tables, Bitboard holes, bool null_moves, const std::vector<Kind>& kinds,
    const std::shared_ptr<const AttackTables>& earlier) {
    const bool fits = earlier && earlier->board == move_tables.board() && earlier->holes == holes &&
                      earlier->null_moves == null_moves;
    const auto is_known = [&](Kind kind) {
        return earlier->find(move_tables.walk(kind)) != nullptr;
    };
    if (fits && std::all_of(kinds.begin(), kinds.end(), is_known)) return earlier;

    auto tables = std::make_shared<AttackTables>(
        fits ? *earlier : AttackTables{move_tables.board(), holes, null_moves, nullptr, {}});
    const Tabulator tabulator(move_tables, *tables);
    if (!fits && (holes != 0 || !move_tables.board().is_orthodox()))
        tables->geometry = tabulator.geometry();
    for (const Kind kind : kinds) {
        if (tables->find(move_tables.walk(kind)) == nullptr) {
            tables->fairies.push_back(tabulator.fairy(kind));
        }
    }
    return tables;
}

}  // namespace dawson::bits
