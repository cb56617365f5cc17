#include "pieces/movegen/off_ray_movegen.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "geometry/path_cursor.hpp"
#include "pieces/definition/modifiers.hpp"
#include "pieces/movegen/ray_movegen.hpp"
#include "pieces/movegen/special_movegen.hpp"

namespace dawson {
namespace {

/// Lists the moves of several legs.
class Relay {
public:
    Relay(const MoveTables& move_tables, Kind kind, std::uint32_t component,
          const MoveGenContext& context)
        : move_tables_(move_tables), kind_(kind), component_(component), context_(context) {}

    void go_twice(MoveList& moves) const {
        MoveList first_legs;
        add_legs(context_.start, first_legs);
        const auto first = static_cast<std::ptrdiff_t>(moves.size());
        for (const Move& leg : first_legs) {
            if (!leg.captures()) add_last_legs(leg.to, moves);
        }
        const auto returns = [&](const Move& move) { return move.to == context_.start; };
        moves.erase(std::remove_if(moves.begin() + first, moves.end(), returns), moves.end());
    }

    void wander(bool by_rim, MoveList& moves) const {
        SquareSet seen;
        seen.insert(context_.start);
        MoveList legs;
        add_legs(context_.start, legs);
        Follower follower(Modality::both, context_, moves);
        for (std::size_t index = 0; index < legs.size(); ++index) {
            const Square square = legs[index].to;
            if (seen.contains(square)) continue;
            seen.insert(square);
            if (follower.land(square) && (!by_rim || is_on_rim(move_tables_.board(), square))) {
                add_legs(square, legs);
            }
        }
    }

private:
    void add_last_legs(Square from, MoveList& moves) const {
        Follower follower(Modality::both, context_, moves);
        for (const Ray& ray : move_tables_.rays(kind_, context_.side, from).rays) {
            if (ray.component == component_) follower.follow(ray, move_tables_.board().width());
        }
    }

    /// Every leg, even when only captures of the prey are wanted.
    void add_legs(Square from, MoveList& legs) const {
        for (const Ray& ray : move_tables_.rays(kind_, context_.side, from).rays) {
            if (ray.component != component_) continue;
            const auto line = ray.line();
            const std::size_t stop = Follower(Modality::both, context_, legs).obstacle(line);
            if (ray.movement != Movement::hop) {
                const std::size_t end = ray.movement == Movement::leap ? line.size() : stop + 1;
                for (const Square to : line.first(std::min(end, line.size()))) add(to, legs);
            } else if (stop + 1 < line.size() && context_.is_man(line[stop])) {
                add(line[stop + 1], legs);
            }
        }
    }

    void add(Square to, MoveList& legs) const {
        legs.push_back({context_.home, to, context_.is_vacant(to) ? no_square : to});
    }

    const MoveTables& move_tables_;
    Kind kind_;
    std::uint32_t component_;
    const MoveGenContext& context_;
};

/// Lists the moves over a hurdle in any direction.
class Sighting {
public:
    Sighting(const Board& board, const MoveComponent& component, const MoveGenContext& context,
             MoveList& moves)
        : board_(board),
          component_(component),
          context_(context),
          follower_(component.modality, context, moves) {}

    void use(Square hurdle) {
        if (!context_.is_man(hurdle) || hurdle == context_.start || board_.at_infinity(hurdle)) {
            return;
        }
        hurdle_ = hurdle;
        for (const Vector& leap : leaps_between(board_, context_.start, hurdle)) {
            if (component_.leaps.empty() || is_queen_line(leap)) use(leap);
        }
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

    /// Takes the pen along the leap. False if the man may not pass, or leaves the board.
    bool travel(Pen& pen, const Vector& leap) const {
        const int steps =
            component_.modifiers.path_shape == PathShape::nonstop ? 1 : step_count(leap);
        const Vector step = divided(leap, steps);
        for (int taken = 1; pen.step(step) != no_square; ++taken) {
            if (taken == steps) return true;
            if (!context_.is_vacant(pen.square())) break;
        }
        return false;
    }

    void land(Pen pen, const Vector& leap) {
        if (travel(pen, leap)) follower_.land(pen.square(), hurdle_);
    }

    void use(const Vector& leap) {
        const SpecialMove special = component_.modifiers.special;
        const Pen start(board_, context_.start);
        Pen pen = start;
        if (special == SpecialMove::halfway) {
            const Vector half = divided(leap, 2);
            if (half * 2 == leap && travel(pen, half) && travel(pen, half)) land(start, half);
        } else if (!travel(pen, leap)) {
            return;
        } else if (special == SpecialMove::round_start) {
            circle(start, leap, hurdle_);
        } else if (special == SpecialMove::equihop) {
            const int turn = component_.modifiers.turn;
            land(pen, turn == 0 ? leap : turned(leap, turn));
            if (turn != 0) land(pen, turned(leap, -turn));
        } else if (special == SpecialMove::round_hurdle ||
                   context_.cells[hurdle_].belongs_to(opponent(context_.side))) {
            circle(pen, leap, context_.start);
        }
    }

    /// Lands by every leap as long as `leap`. A man that keeps to queen lines only turns the leap.
    void circle(const Pen& centre, const Vector& leap, Square except) {
        const int square = squared_length(leap);
        for (int run = 0; 2 * run * run <= square; ++run) {
            const int rise = static_cast<int>(std::lround(std::sqrt(square - run * run)));
            if (run * run + rise * rise != square) continue;
            const bool is_turned = is_queen_line({run, rise}) && step_count(leap) == rise;
            if (!component_.leaps.empty() && !is_turned) continue;
            for (int quarter = 0; quarter < 4; ++quarter) {
                for (const int sign : {1, -1}) {
                    const Square to = Pen(centre).step(turned({run * sign, rise}, 2 * quarter));
                    if (to != no_square && to != except) follower_.land(to, hurdle_);
                }
            }
        }
    }

    const Board& board_;
    const MoveComponent& component_;
    const MoveGenContext& context_;
    Follower follower_;
    Square hurdle_ = no_square;
};

void add_sightings(const Board& board, const MoveComponent& component,
                   const MoveGenContext& context, MoveList& moves) {
    Sighting sighting(board, component, context, moves);
    if (context.occupied != nullptr) {
        context.occupied->for_each([&](Square square) { sighting.use(square); });
        return;
    }
    for (std::uint32_t index = 0; index < board.finite_count(); ++index) {
        sighting.use(static_cast<Square>(index));
    }
}

}  // namespace

void add_roaming_moves(const MoveTables& move_tables, Kind kind, const MoveGenContext& context,
                       MoveList& moves) {
    if (move_tables.board().at_infinity(context.start)) return;
    const std::vector<MoveComponent>& components = move_tables.walk(kind).components;
    for (std::uint32_t index = 0; index < components.size(); ++index) {
        const Modifiers& modifiers = components[index].modifiers;
        const std::size_t first = moves.size();
        const Relay relay(move_tables, kind, index, context);
        if (!is_line(modifiers.path_shape)) {
            add_sightings(move_tables.board(), components[index], context, moves);
        } else if (modifiers.special == SpecialMove::twice) {
            relay.go_twice(moves);
        } else if (is_multi_leg(modifiers.special)) {
            relay.wander(modifiers.special == SpecialMove::wander_by_rim, moves);
        }
        judge_ends(modifiers, move_tables.board(), context, moves, first);
    }
}

}  // namespace dawson
