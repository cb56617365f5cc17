#include "pieces/movegen/multi_leg_and_equihopper_movegen.hpp"

#include <algorithm>
#include <bit>
#include <boost/container/small_vector.hpp>
#include <cmath>
#include <numeric>

#include "geometry/path_cursor.hpp"
#include "pieces/definition/modifiers.hpp"
#include "pieces/movegen/ray_movegen.hpp"
#include "pieces/movegen/special_movegen.hpp"

namespace dawson {
namespace {

/// Generates the moves of several legs, each of which follows a ray of the same component.
class MultiLegMoveGen {
public:
    /// The start, the vacant squares that one leap reaches, those that need two, and so on.
    using Levels = boost::container::small_vector<std::uint64_t, 16>;

    MultiLegMoveGen(const Board& board, RayLookup rays_from, std::uint32_t component,
                    const MoveGenContext& context)
        : board_(board), rays_from_(rays_from), component_(component), context_(context) {}

    /// `is_plain_hop` says that each leg is a hop that could be made backwards too.
    void add_two_legs(bool is_plain_hop, MoveList& moves) const {
        const std::uint64_t stops =
            is_plain_hop && context_.is_attack_query() ? last_hop_starts() : every_square;
        if (stops == 0) return;
        Legs first_legs;
        add_legs(context_.start, first_legs, stops);
        const auto first = static_cast<std::ptrdiff_t>(moves.size());
        for (const Square stop : first_legs) {
            if ((stops >> stop % 64 & 1U) != 0 && context_.is_vacant(stop))
                add_last_legs(stop, moves);
        }
        const auto returns = [&](const Move& move) { return move.to == context_.start; };
        moves.erase(std::remove_if(moves.begin() + first, moves.end(), returns), moves.end());
    }

    /// `add_any_legs` for legs that are leaps, on a board of up to 64 squares. An attack depends
    /// only on the cells of one way to the target, and the lack of one only on the men that are
    /// met.
    void add_any_leaps(MoveList& moves) const {
        const std::uint64_t target = context_.is_attack_query() ? bit(context_.target) : 0;
        const std::uint64_t closed = (occupied_squares() & ~bit(context_.home)) | target;
        Levels levels;
        std::uint64_t seen = bit(context_.start);
        for (std::uint64_t open = seen; open != 0 && (seen & target) == 0;) {
            levels.push_back(open);
            std::uint64_t next = 0;
            for (; open != 0; open &= open - 1) next |= leaps_from(lowest(open));
            open = next & ~seen & ~closed;
            seen |= next;
        }
        seen ^= bit(context_.start);
        RayMoveGen generator(Modality::both, context_, moves);
        if (target == 0) {
            for (; seen != 0; seen &= seen - 1) generator.land(lowest(seen));
        } else if ((seen & target) != 0) {
            if (context_.reads != nullptr) record_way_back(levels);
            generator.land(context_.target);
        } else if (context_.reads != nullptr) {
            SquareMask met;
            met.flip_first_word(seen & closed);
            context_.reads->blockers |= met;
        }
    }

    void add_any_legs(bool by_edge, MoveList& moves) const {
        SquareSet seen;
        seen.insert(context_.start);
        Legs stops{context_.start};
        Legs legs;
        RayMoveGen generator(Modality::both, context_, moves);
        for (std::size_t index = 0; index < stops.size(); ++index) {
            legs.clear();
            add_legs(stops[index], legs);
            for (const Square square : legs) {
                if (seen.contains(square)) continue;
                seen.insert(square);
                if (generator.land(square) && (!by_edge || is_on_edge(board_, square)))
                    stops.push_back(square);
                if (square == context_.target) return;
            }
        }
    }

private:
    /// The squares on which legs end.
    using Legs = boost::container::small_vector<Square, 64>;

    static constexpr std::uint64_t every_square = ~std::uint64_t{0};

    // For a board of up to 64 squares.

    static std::uint64_t bit(Square square) { return std::uint64_t{1} << square; }
    static Square lowest(std::uint64_t squares) {
        return static_cast<Square>(std::countr_zero(squares));
    }

    /// It records nothing.
    [[nodiscard]] std::uint64_t occupied_squares() const {
        if (context_.occupied_cells != nullptr) return context_.occupied_cells->first_word();
        std::uint64_t squares = 0;
        for (Square square{}; square < board_.square_count(); square = Square{square + 1})
            squares |= context_.cells[square].is_empty() ? 0 : bit(square);
        return squares;
    }

    [[nodiscard]] std::uint64_t leaps_from(Square from) const {
        std::uint64_t squares = 0;
        for (const Ray& ray : rays_from_(from).rays) {
            if (ray.component != component_) continue;
            if (ray.modality != Modality::move && !ray.takes_en_passant) {
                squares |= ray.capture_filter;
                continue;
            }
            for (const Square to : ray.line()) squares |= bit(to);
        }
        return squares;
    }

    void record_way_back(const Levels& levels) const {
        Square to = context_.target;
        for (std::size_t level = levels.size(); level-- > 1;) {
            std::uint64_t rest = levels[level];
            while ((leaps_from(lowest(rest)) & bit(to)) == 0) rest &= rest - 1;
            to = lowest(rest);
            context_.reads->cells.insert(to);
        }
    }

    /// The vacant squares from which one hop reaches the target, as in `Ray::capture_filter`.
    [[nodiscard]] std::uint64_t last_hop_starts() const {
        std::uint64_t starts = 0;
        for (const Ray& ray : rays_from_(context_.target).rays) {
            const auto line = ray.line();
            if (ray.component != component_ || !context_.is_man(line[0])) continue;
            for (std::size_t index = 1; index < line.size() && context_.is_vacant(line[index]);
                 ++index)
                starts |= std::uint64_t{1} << line[index] % 64;
        }
        return starts;
    }

    void add_last_legs(Square from, MoveList& moves) const {
        RayMoveGen generator(Modality::both, context_, moves);
        for (const Ray& ray : rays_from_(from).rays) {
            const bool misses = context_.is_attack_query() && ray.modality != Modality::move &&
                                (ray.capture_filter >> context_.target % 64 & 1U) == 0;
            if (ray.component == component_ && !misses) generator.follow(ray, board_.width());
        }
    }

    /// Lists every leg, even for an attack query, since a quiet leg may lead on to the target.
    void add_legs(Square from, Legs& legs, std::uint64_t ends = every_square) const {
        for (const Ray& ray : rays_from_(from).rays) {
            if (ray.component != component_ ||
                (ends != every_square && (ray.capture_filter & ends) == 0))
                continue;
            const auto line = ray.line();
            std::size_t stop = 0;
            while (stop < line.size() && context_.is_vacant(line[stop])) ++stop;
            if (ray.movement != Movement::hop) {
                const std::size_t end = ray.movement == Movement::leap ? line.size() : stop + 1;
                for (const Square to : line.first(std::min(end, line.size()))) legs.push_back(to);
            } else if (stop + 1 < line.size() && context_.is_man(line[stop])) {
                legs.push_back(line[stop + 1]);
            }
        }
    }

    const Board& board_;
    RayLookup rays_from_;
    std::uint32_t component_;
    const MoveGenContext& context_;
};

/// Generates the moves of men that use any other man as a hurdle, on a line with it or not.
class AnyHurdleMoveGen {
public:
    AnyHurdleMoveGen(const Board& board, const MoveComponent& component,
                     const MoveGenContext& context, MoveList& moves)
        : board_(board),
          component_(component),
          context_(context),
          generator_(component.modality, context, moves) {
        if (board.shape() != Shape::flat) return;
        start_ = board.coordinates(context.start);
        if (context.is_attack_query()) target_ = board.coordinates(context.target);
    }

    void hop_over(Square hurdle) {
        if (!context_.is_man(hurdle) || hurdle == context_.start || board_.at_infinity(hurdle)) {
            return;
        }
        hurdle_ = hurdle;
        if (board_.shape() != Shape::flat) {
            for (const Vector& leap : leaps_between(board_, context_.start, hurdle)) hop_by(leap);
            return;
        }
        const Vector point = board_.coordinates(hurdle);
        if (may_reach_target(point)) hop_by(point - start_);
    }

private:
    static int step_count(const Vector& leap) {
        return std::gcd(std::gcd(leap[0], leap[1]), std::gcd(leap[2], leap[3]));
    }

    static Vector divided(Vector leap, int divisor) {
        for (int& part : leap) part /= divisor;
        return leap;
    }

    static bool is_queen_line(const Vector& leap) {
        return signs_of(leap) * step_count(leap) == leap;
    }

    /// Advances the cursor by the leap. False if the path is blocked or leaves the board.
    bool travel(PathCursor& cursor, const Vector& leap) const {
        const int steps =
            component_.modifiers.path_shape == PathShape::nonstop ? 1 : step_count(leap);
        const Vector step = divided(leap, steps);
        for (int taken = 1; cursor.step(step) != no_square; ++taken) {
            if (taken == steps) return true;
            if (!context_.is_vacant(cursor.square())) break;
        }
        return false;
    }

    void land(PathCursor cursor, const Vector& leap) {
        if (travel(cursor, leap)) generator_.land(cursor.square(), hurdle_);
    }

    /// On a flat board: false if the target of an attack query is not where the man would land.
    [[nodiscard]] bool may_reach_target(const Vector& hurdle) const {
        const SpecialMove special = component_.modifiers.special;
        if (!context_.is_attack_query()) return true;
        if (const int turn = component_.modifiers.turn;
            special == SpecialMove::equihop && turn != 0) {
            const Vector leap = hurdle - start_;
            return target_ - hurdle == turned(leap, turn) ||
                   target_ - hurdle == turned(leap, -turn);
        }
        if (special < SpecialMove::round_hurdle) return true;
        const Vector& centre = special == SpecialMove::round_start ? start_ : hurdle;
        return squared_length(target_ - centre) == squared_length(hurdle - start_);
    }

    /// `leap` leads from the man to its hurdle.
    void hop_by(const Vector& leap) {
        if (!component_.leaps.empty() && !is_queen_line(leap)) return;
        const SpecialMove special = component_.modifiers.special;
        const PathCursor start(board_, context_.start);
        PathCursor cursor = start;
        if (special == SpecialMove::halfway) {
            const Vector half = divided(leap, 2);
            if (half * 2 == leap && travel(cursor, half) && travel(cursor, half)) land(start, half);
        } else if (!travel(cursor, leap)) {
            return;
        } else if (special == SpecialMove::round_start) {
            circle(start, leap, hurdle_);
        } else if (special == SpecialMove::equihop) {
            const int turn = component_.modifiers.turn;
            land(cursor, turn == 0 ? leap : turned(leap, turn));
            if (turn != 0) land(cursor, turned(leap, -turn));
        } else if (special == SpecialMove::round_hurdle ||
                   context_.at(hurdle_).belongs_to(opponent(context_.side))) {
            circle(cursor, leap, context_.start);
        }
    }

    /// Lands on each square that is as far from `centre` as `leap` is long. For a man that keeps to
    /// queen lines, those are only the rotations of the leap by right angles.
    void circle(const PathCursor& centre, const Vector& leap, Square except) {
        const int square = squared_length(leap);
        int rise = static_cast<int>(std::lround(std::sqrt(square)));
        for (int run = 0; 2 * run * run <= square; ++run) {
            while (run * run + rise * rise > square) --rise;
            if (run * run + rise * rise != square) continue;
            const bool is_turned = is_queen_line({run, rise}) && step_count(leap) == rise;
            if (!component_.leaps.empty() && !is_turned) continue;
            for (int quarter = 0; quarter < 4; ++quarter) {
                for (const int sign : {1, -1}) {
                    const Square to =
                        PathCursor(centre).step(turned({run * sign, rise}, 2 * quarter));
                    if (to != no_square && to != except) generator_.land(to, hurdle_);
                }
            }
        }
    }

    const Board& board_;
    const MoveComponent& component_;
    const MoveGenContext& context_;
    RayMoveGen generator_;
    Square hurdle_ = no_square;
    Vector start_{};  // Only on a flat board.
    Vector target_{};
};

bool is_reversible_hop(const Board& board, const MoveComponent& component) {
    return board.shape() == Shape::flat && component.movement == Movement::hop &&
           component.modality == Modality::both && !component.oriented &&
           component.modifiers == Modifiers{.special = SpecialMove::two_legs};
}

/// Whether the two ends of a move tell its hurdle, as for the equihopper and the equistopper.
bool has_known_hurdle(const Board& board, const Modifiers& modifiers) {
    return board.shape() == Shape::flat && !is_line(modifiers.path_shape) &&
           (modifiers.special == SpecialMove::halfway ||
            (modifiers.special == SpecialMove::equihop && modifiers.turn == 0));
}

/// That hurdle, or `no_square` if the move is impossible.
Square known_hurdle(const Board& board, const Modifiers& modifiers, Square from, Square to) {
    const Vector way = board.coordinates(to) - board.coordinates(from);
    if (modifiers.special == SpecialMove::halfway) return board.leap(from, way * 2);
    Vector half = way;
    for (int& part : half) part /= 2;
    return half * 2 == way ? board.leap(from, half) : no_square;
}

/// Whether the man lands on a circle round its hurdle, in the plane.
bool circles_hurdle(const Board& board, const Modifiers& modifiers) {
    return board.shape() == Shape::flat && board.axes() == 2 && !is_line(modifiers.path_shape) &&
           (modifiers.special == SpecialMove::round_hurdle ||
            modifiers.special == SpecialMove::round_enemy);
}

/// Whether `test` holds for a square that is as far from one of two others as from the second.
template <class Test>
bool any_equidistant(const Board& board, Square from, Square to, const Test& test) {
    const Vector start = board.coordinates(from);
    const Vector end = board.coordinates(to);
    const Vector way = end - start;
    const int twice_product = squared_length(end) - squared_length(start);
    if (twice_product % 2 != 0) return false;
    // The scalar product with the way is the same for all, so one coordinate gives the other.
    const int solved = way[1] != 0 ? 1 : 0;
    const int given = 1 - solved;
    for (Vector point{}; point[given] < board.extent(given); ++point[given]) {
        const int rest = twice_product / 2 - point[given] * way[given];
        if (rest % way[solved] != 0) continue;
        point[solved] = rest / way[solved];
        const Square square = board.square_at(point);
        if (square != no_square && test(square)) return true;
    }
    return false;
}

void add_any_hurdle_moves(const Board& board, const MoveComponent& component,
                          const MoveGenContext& context, const SquareMask* wanted,
                          MoveList& moves) {
    AnyHurdleMoveGen hops(board, component, context, moves);
    const auto hop_to = [&](Square to) {
        const Square hurdle = known_hurdle(board, component.modifiers, context.start, to);
        if (hurdle != no_square) hops.hop_over(hurdle);
    };
    if (has_known_hurdle(board, component.modifiers)) {
        if (context.is_attack_query()) return hop_to(context.target);
        if (wanted != nullptr) return wanted->for_each(hop_to);
    }
    if (context.is_attack_query() && context.target != context.start &&
        circles_hurdle(board, component.modifiers)) {
        any_equidistant(board, context.start, context.target, [&](Square hurdle) {
            hops.hop_over(hurdle);
            return false;
        });
        return;
    }
    if (context.occupied() != nullptr) {
        context.occupied()->for_each([&](Square square) { hops.hop_over(square); });
        return;
    }
    for (std::uint32_t index = 0; index < board.finite_count(); ++index) {
        hops.hop_over(static_cast<Square>(index));
    }
}

}  // namespace

bool may_go_off_ray(const Board& board, const Walk& walk, Square from, Square to) {
    return std::ranges::any_of(walk.components, [&](const MoveComponent& component) {
        const Modifiers& modifiers = component.modifiers;
        if (from != to && circles_hurdle(board, modifiers))
            return any_equidistant(board, from, to, [](Square) { return true; });
        if (!has_known_hurdle(board, modifiers)) return is_off_ray(modifiers);
        return known_hurdle(board, modifiers, from, to) != no_square;
    });
}

void add_off_ray_moves(const Board& board, const Walk& walk, RayLookup rays_from,
                       const MoveGenContext& context, MoveList& moves, const SquareMask* wanted) {
    if (board.at_infinity(context.start)) return;
    const std::vector<MoveComponent>& components = walk.components;
    for (std::uint32_t index = 0; index < components.size(); ++index) {
        const Modifiers& modifiers = components[index].modifiers;
        const std::size_t first = moves.size();
        const MultiLegMoveGen multi_leg(board, rays_from, index, context);
        if (!is_line(modifiers.path_shape)) {
            add_any_hurdle_moves(board, components[index], context, wanted, moves);
        } else if (modifiers.special == SpecialMove::two_legs) {
            multi_leg.add_two_legs(is_reversible_hop(board, components[index]), moves);
        } else if (const bool by_edge = modifiers.special == SpecialMove::legs_via_edge;
                   is_multi_leg(modifiers.special)) {
            if (!by_edge && components[index].movement == Movement::leap &&
                board.square_count() <= 64) {
                multi_leg.add_any_leaps(moves);
            } else {
                multi_leg.add_any_legs(by_edge, moves);
            }
        }
        filter_by_ends(modifiers, board, context, moves, first);
    }
}

}  // namespace dawson
