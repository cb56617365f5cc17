#include "pieces/survey.hpp"

#include <algorithm>

#include "pieces/courses.hpp"
#include "pieces/pen.hpp"
#include "pieces/quirks.hpp"

namespace dawson {
namespace {

bool is_on_ground(Ground ground, const Board& board, Side side, Square from) {
    const int file = board.file(from);
    const int from_wing = std::min(file, board.width() - 1 - file);
    switch (ground) {
        case Ground::far_half: return 2 * board.rank_for(side, from) >= board.height();
        case Ground::past_second_rank: return board.rank_for(side, from) > 1;
        case Ground::rook_files: return from_wing == 0;
        case Ground::knight_files: return from_wing == 1;
        case Ground::bishop_files: return from_wing == 2;
        case Ground::queen_file: return file == 3;
        case Ground::king_file: return file == 4;
        default: return true;
    }
}

/// Whether the gait's manner alone says what happens along each of its lines.
bool follows_plainly(const Quirks& quirks) {
    Quirks along_the_line = quirks;
    if (!is_lame(quirks.course)) along_the_line.course = Course::straight;
    if (!has_bearings_by_ends(quirks)) along_the_line.bearings = 0;
    if (quirks.ground != Ground::rim_at_one_end) along_the_line.ground = Ground::anywhere;
    along_the_line.bounces = 0;
    along_the_line.sway = {};
    return along_the_line == Quirks{};
}

/// The exact steps of a gait for one side on a board with so many axes.
std::vector<Vector> steps_of(const Gait& gait, Side side, int axes) {
    std::vector<Vector> steps = gait.oriented ? gait.leaps : orientations(gait.leaps, axes);
    if (gait.oriented && side == Side::black) {
        for (Vector& step : steps) step = -step;
    }
    std::erase_if(steps, [&](const Vector& step) {
        if (std::any_of(step.begin() + axes, step.end(), [](int part) { return part != 0; })) {
            return true;
        }
        return !has_bearings_by_ends(gait.quirks) && is_barred(gait.quirks, side, step[1]);
    });
    return steps;
}

/// Lays the tracks of one man on one square.
class TrackLayer {
public:
    TrackLayer(const Board& board, const Customs& customs, Circuits& circuits, const Walk& walk,
               Side side, Square from)
        : board_(board),
          customs_(customs),
          circuits_(circuits),
          walk_(walk),
          side_(side),
          from_(from) {}

    void lay(std::uint32_t index, const std::vector<Vector>& steps) {
        index_ = index;
        if (!applies()) return;
        if (gait().manner == Manner::leap) {
            lay_leaps(steps);
            return;
        }
        for (const Vector& step : steps) {
            if (gait().manner == Manner::pawn_step) {
                lay_pawn_step(step);
            } else if (gait().quirks.course == Course::straight) {
                lay_straight(step);
            } else {
                for (const Line& line : bent_lines(board_, from_, gait(), step, steps)) add(line);
            }
        }
    }

    Tracks take() {
        const Square* next = tracks_.squares.data();
        for (Track& track : tracks_.tracks) {
            if (track.first != nullptr) continue;
            track.first = next;
            next += track.length + track.annex;
        }
        return std::move(tracks_);
    }

private:
    [[nodiscard]] const Gait& gait() const { return walk_.gaits[index_]; }

    [[nodiscard]] bool applies() const {
        const Quirks& quirks = gait().quirks;
        if (!is_line(quirks.course)) return false;
        if (board_.at_infinity(from_)) {
            return !gait().oriented && quirks.course == Course::straight && quirks.turn == 0 &&
                   quirks.ground == Ground::anywhere && !has_bearings_by_ends(quirks);
        }
        return is_on_ground(quirks.ground, board_, side_, from_) && !is_idle_pawn();
    }

    // Popeye's pawn does nothing on its home rank. On the other 8x8 shapes, where a capture
    // across a twisted seam can bring it there, it still captures; marine ships and hunters do so
    // anywhere.
    [[nodiscard]] bool is_idle_pawn() const {
        if (!gait().pawnlike || !board_.is_8x8() || board_.rank_for(side_, from_) != 0)
            return false;
        const Quirks& quirks = gait().quirks;
        const bool is_ship_or_hunter =
            (quirks.feat == Feat::locust && !walk_.is_pawn()) || quirks.bearings != 0;
        if (is_ship_or_hunter && gait().use == Use::capture) return false;
        return board_.is_orthodox() || gait().use == Use::move;
    }

    [[nodiscard]] bool crosses_rank_seam(Square square, const Vector& step) const {
        const int rank = board_.rank(square) + step[1];
        return rank < 0 || rank >= board_.height();
    }

    Track& add_track(std::span<const Square> line) {
        Track& track = tracks_.tracks.emplace_back();
        track.manner = gait().manner;
        track.use = gait().use;
        track.takes_en_passant = gait().pawnlike && gait().use != Use::move;
        track.plain = follows_plainly(gait().quirks);
        track.gait = index_;
        track.length = static_cast<std::uint32_t>(line.size());
        if (track.takes_en_passant) return track;
        track.aims = 0;
        aim(track, line);
        return track;
    }

    static void aim(Track& track, std::span<const Square> squares) {
        if (track.use == Use::move) return;
        for (const Square square : squares) track.aims |= std::uint64_t{1} << square % 64;
    }

    void add(const Line& line, const Line& annex = {}) {
        if (line.empty()) return;
        Track& track = add_track(line);
        track.annex = static_cast<std::uint32_t>(annex.size());
        aim(track, annex);
        tracks_.squares.insert(tracks_.squares.end(), line.begin(), line.end());
        tracks_.squares.insert(tracks_.squares.end(), annex.begin(), annex.end());
    }

    void lay_leaps(const std::vector<Vector>& steps) {
        Line landings;
        for (const Vector& step : steps) {
            if (gait().pawnlike && crosses_rank_seam(from_, step)) continue;
            const Square landing = board_.leap(from_, step);
            if (landing != no_square) landings.push_back(landing);
        }
        add(landings);
    }

    void lay_straight(const Vector& step) {
        const bool shares = gait().is_plain() && gait().range == 0 && !walk_.is_pawn() &&
                            board_.shape() != Shape::flat && !board_.is_8x8();
        if (shares && add_shared(circuits_.find({from_, step}))) return;
        for (Line& line : board_.lines(from_, step, gait().range)) {
            if (shares && add_shared(circuits_.keep(board_, {from_, step}, line))) return;
            const bool is_rider =
                gait().manner == Manner::ride && !walk_.is_pawn() && follows_plainly(gait().quirks);
            if (!is_rider && board_.at_infinity(line.back())) line.pop_back();
            if (walk_.is_pawn()) stop_at_rank_seam(line, step);
            add(line, annex_of(line, step));
        }
    }

    bool add_shared(std::span<const Square> circuit) {
        if (!circuit.empty()) add_track(circuit).first = circuit.data();
        return !circuit.empty();
    }

    void stop_at_rank_seam(Line& line, const Vector& step) const {
        Cursor cursor{from_, step};
        for (std::size_t index = 0; index < line.size(); ++index) {
            if (crosses_rank_seam(cursor.square, cursor.heading)) line.resize(index);
            cursor = board_.step(cursor).value_or(cursor);
        }
    }

    [[nodiscard]] Line annex_of(const Line& line, const Vector& step) const {
        const Quirks& quirks = gait().quirks;
        if (quirks.turn != 0) return turns_along(line, step);
        if (quirks.feat != Feat::recoil && quirks.feat != Feat::bounce) return {};
        Line behind;
        for (Line& back : board_.lines(from_, -step)) behind = std::move(back);
        if (!behind.empty() && board_.at_infinity(behind.back())) behind.pop_back();
        return behind;
    }

    /// For each square of the line, the landings after a turn to the left and to the right.
    [[nodiscard]] Line turns_along(const Line& line, const Vector& step) const {
        const Quirks& quirks = gait().quirks;
        const Vector drift = quirks.feat == Feat::swerve ? step : Vector{};
        Line landings;
        Pen pen(board_, from_);
        for (std::size_t index = 0; index < line.size(); ++index) {
            pen.step(step);
            for (const int turn : {quirks.turn, -quirks.turn}) {
                landings.push_back(Pen(pen).step(turned(step, turn) + drift));
            }
        }
        return landings;
    }

    void lay_pawn_step(const Vector& step) {
        const bool first = board_.rank_for(side_, from_) == 1;
        const std::vector<int>& lengths = first ? customs_.first_steps : customs_.later_steps;
        Line line;
        Square square = from_;
        while (std::ssize(line) < lengths.back() && !crosses_rank_seam(square, step)) {
            square = board_.leap(square, step);
            if (square == no_square) break;
            line.push_back(square);
        }
        if (line.empty()) return;
        add(line);
        for (const int length : lengths) tracks_.tracks.back().stops |= 1U << (length - 1);
    }

    const Board& board_;
    const Customs& customs_;
    Circuits& circuits_;
    const Walk& walk_;
    Side side_;
    Square from_;
    std::uint32_t index_ = 0;
    Tracks tracks_;
};

}  // namespace

Survey::Survey(const Walk& walk, int axes) : walk_(walk) {
    for (const Side side : both_sides) {
        for (const Gait& gait : walk.gaits) steps_[side].push_back(steps_of(gait, side, axes));
    }
}

Tracks Survey::lay(const Board& board, const Customs& customs, Side side, Square from) const {
    // A pawn that promotes at home walks like one of the other side.
    if (walk_.promotes == Promotes::at_home_end) side = opponent(side);
    TrackLayer layer(board, customs, circuits_, walk_, side, from);
    for (std::uint32_t index = 0; index < walk_.gaits.size(); ++index) {
        layer.lay(index, steps_[side][index]);
    }
    return layer.take();
}

}  // namespace dawson
