#include "pieces/roaming.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "pieces/feats.hpp"
#include "pieces/follower.hpp"
#include "pieces/pen.hpp"
#include "pieces/quirks.hpp"

namespace dawson {
namespace {

/// Lists the moves of several legs.
class Relay {
public:
    Relay(const Atlas& atlas, Kind kind, std::uint32_t gait, const Outlook& outlook)
        : atlas_(atlas), kind_(kind), gait_(gait), outlook_(outlook) {}

    void go_twice(MoveList& moves) const {
        MoveList first_legs;
        add_legs(outlook_.start, first_legs);
        const auto first = static_cast<std::ptrdiff_t>(moves.size());
        for (const Move& leg : first_legs) {
            if (!leg.captures()) add_last_legs(leg.to, moves);
        }
        const auto returns = [&](const Move& move) { return move.to == outlook_.start; };
        moves.erase(std::remove_if(moves.begin() + first, moves.end(), returns), moves.end());
    }

    void wander(bool by_rim, MoveList& moves) const {
        SquareSet seen;
        seen.insert(outlook_.start);
        MoveList legs;
        add_legs(outlook_.start, legs);
        Follower follower(Use::both, outlook_, moves);
        for (std::size_t index = 0; index < legs.size(); ++index) {
            const Square square = legs[index].to;
            if (seen.contains(square)) continue;
            seen.insert(square);
            if (follower.land(square) && (!by_rim || is_on_rim(atlas_.board(), square))) {
                add_legs(square, legs);
            }
        }
    }

private:
    void add_last_legs(Square from, MoveList& moves) const {
        Follower follower(Use::both, outlook_, moves);
        for (const Track& track : atlas_.tracks(kind_, outlook_.side, from).tracks) {
            if (track.gait == gait_) follower.follow(track, atlas_.board().width());
        }
    }

    /// Every leg, even when only captures of the prey are wanted.
    void add_legs(Square from, MoveList& legs) const {
        for (const Track& track : atlas_.tracks(kind_, outlook_.side, from).tracks) {
            if (track.gait != gait_) continue;
            const auto line = track.line();
            const std::size_t stop = Follower(Use::both, outlook_, legs).obstacle(line);
            if (track.manner != Manner::hop) {
                const std::size_t end = track.manner == Manner::leap ? line.size() : stop + 1;
                for (const Square to : line.first(std::min(end, line.size()))) add(to, legs);
            } else if (stop + 1 < line.size() && outlook_.is_man(line[stop])) {
                add(line[stop + 1], legs);
            }
        }
    }

    void add(Square to, MoveList& legs) const {
        legs.push_back({outlook_.home, to, outlook_.is_vacant(to) ? no_square : to});
    }

    const Atlas& atlas_;
    Kind kind_;
    std::uint32_t gait_;
    const Outlook& outlook_;
};

/// Lists the moves over a hurdle in any direction.
class Sighting {
public:
    Sighting(const Board& board, const Gait& gait, const Outlook& outlook, MoveList& moves)
        : board_(board), gait_(gait), outlook_(outlook), follower_(gait.use, outlook, moves) {}

    void use(Square hurdle) {
        if (!outlook_.is_man(hurdle) || hurdle == outlook_.start || board_.at_infinity(hurdle)) {
            return;
        }
        hurdle_ = hurdle;
        for (const Vector& leap : leaps_between(board_, outlook_.start, hurdle)) {
            if (gait_.leaps.empty() || is_queen_line(leap)) use(leap);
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
        const int steps = gait_.quirks.course == Course::nonstop ? 1 : step_count(leap);
        const Vector step = divided(leap, steps);
        for (int taken = 1; pen.step(step) != no_square; ++taken) {
            if (taken == steps) return true;
            if (!outlook_.is_vacant(pen.square())) break;
        }
        return false;
    }

    void land(Pen pen, const Vector& leap) {
        if (travel(pen, leap)) follower_.land(pen.square(), hurdle_);
    }

    void use(const Vector& leap) {
        const Feat feat = gait_.quirks.feat;
        const Pen start(board_, outlook_.start);
        Pen pen = start;
        if (feat == Feat::halfway) {
            const Vector half = divided(leap, 2);
            if (half * 2 == leap && travel(pen, half) && travel(pen, half)) land(start, half);
        } else if (!travel(pen, leap)) {
            return;
        } else if (feat == Feat::round_start) {
            circle(start, leap, hurdle_);
        } else if (feat == Feat::mirror) {
            const int turn = gait_.quirks.turn;
            land(pen, turn == 0 ? leap : turned(leap, turn));
            if (turn != 0) land(pen, turned(leap, -turn));
        } else if (feat == Feat::round_hurdle ||
                   outlook_.cells[hurdle_].belongs_to(opponent(outlook_.side))) {
            circle(pen, leap, outlook_.start);
        }
    }

    /// Lands by every leap as long as `leap`. A man that keeps to queen lines only turns the leap.
    void circle(const Pen& centre, const Vector& leap, Square except) {
        const int square = squared_length(leap);
        for (int run = 0; 2 * run * run <= square; ++run) {
            const int rise = static_cast<int>(std::lround(std::sqrt(square - run * run)));
            if (run * run + rise * rise != square) continue;
            const bool is_turned = is_queen_line({run, rise}) && step_count(leap) == rise;
            if (!gait_.leaps.empty() && !is_turned) continue;
            for (int quarter = 0; quarter < 4; ++quarter) {
                for (const int sign : {1, -1}) {
                    const Square to = Pen(centre).step(turned({run * sign, rise}, 2 * quarter));
                    if (to != no_square && to != except) follower_.land(to, hurdle_);
                }
            }
        }
    }

    const Board& board_;
    const Gait& gait_;
    const Outlook& outlook_;
    Follower follower_;
    Square hurdle_ = no_square;
};

void add_sightings(const Board& board, const Gait& gait, const Outlook& outlook, MoveList& moves) {
    Sighting sighting(board, gait, outlook, moves);
    if (outlook.occupied != nullptr) {
        outlook.occupied->for_each([&](Square square) { sighting.use(square); });
        return;
    }
    for (std::uint32_t index = 0; index < board.finite_count(); ++index) {
        sighting.use(static_cast<Square>(index));
    }
}

}  // namespace

void add_roaming_moves(const Atlas& atlas, Kind kind, const Outlook& outlook, MoveList& moves) {
    if (atlas.board().at_infinity(outlook.start)) return;
    const std::vector<Gait>& gaits = atlas.walk(kind).gaits;
    for (std::uint32_t index = 0; index < gaits.size(); ++index) {
        const Quirks& quirks = gaits[index].quirks;
        const std::size_t first = moves.size();
        const Relay relay(atlas, kind, index, outlook);
        if (!is_line(quirks.course)) {
            add_sightings(atlas.board(), gaits[index], outlook, moves);
        } else if (quirks.feat == Feat::twice) {
            relay.go_twice(moves);
        } else if (is_relay(quirks.feat)) {
            relay.wander(quirks.feat == Feat::wander_by_rim, moves);
        }
        judge_ends(quirks, atlas.board(), outlook, moves, first);
    }
}

}  // namespace dawson
