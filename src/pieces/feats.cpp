#include "pieces/feats.hpp"

#include <algorithm>

#include "pieces/follower.hpp"
#include "pieces/pen.hpp"
#include "pieces/quirks.hpp"

namespace dawson {
namespace {

class Acrobat {
public:
    Acrobat(const Track& track, const Quirks& quirks, const Outlook& outlook, MoveList& moves)
        : track_(track),
          line_(track.line()),
          quirks_(quirks),
          outlook_(outlook),
          moves_(moves),
          follower_(track.use, outlook, moves) {}

    void perform(int board_width) {
        if (quirks_.feat == Feat::recoil) {
            recoil();
        } else if (quirks_.feat == Feat::bounce) {
            bounce();
        } else if (quirks_.feat == Feat::locust) {
            devour(board_width);
        } else if (track_.manner == Manner::hop || track_.manner == Manner::lion) {
            hop();
        } else if (is_lame(quirks_.course)) {
            ride_from(0, no_square);
        } else {
            follower_.follow(track_, board_width);
        }
    }

private:
    [[nodiscard]] bool is_landing(std::size_t index) const {
        return !is_lame(quirks_.course) || index % 2 == 1;
    }

    /// The index of the last hurdle, or the line's length if there are not enough.
    [[nodiscard]] std::size_t last_hurdle() const {
        std::size_t index = follower_.obstacle(line_);
        if (quirks_.run_up > 0 && index >= static_cast<std::size_t>(quirks_.run_up)) {
            return line_.size();
        }
        for (int passed = 1; index < line_.size() && outlook_.is_man(line_[index]); ++passed) {
            if (passed == quirks_.hurdles) return index;
            index = follower_.obstacle(line_, index + 1);
        }
        return line_.size();
    }

    void ride_from(std::size_t index, Square hurdle) {
        for (; index < line_.size(); ++index) {
            const Square square = line_[index];
            if (is_landing(index) ? !follower_.land(square, hurdle) : !outlook_.is_vacant(square)) {
                return;
            }
        }
    }

    void hop() {
        const std::size_t index = last_hurdle();
        if (index == line_.size()) return;
        if (quirks_.turn != 0) {
            turn_at(index);
        } else if (track_.manner == Manner::lion) {
            ride_from(index + 1, line_[index]);
        } else if (const std::size_t landing = index + quirks_.flight; landing < line_.size()) {
            const bool open = follower_.obstacle(line_.first(landing), index + 1) == landing;
            if (open && is_landing(landing)) follower_.land(line_[landing], line_[index]);
        }
    }

    void turn_at(std::size_t index) {
        // Turning right round at a neighbour would be a null move, which Popeye does not allow.
        const bool turns_back = quirks_.turn == 4;
        if (turns_back && index == 0) return;
        for (const Square landing : track_.annexed().subspan(2 * index, turns_back ? 1 : 2)) {
            if (landing != no_square) follower_.land(landing, line_[index]);
        }
    }

    void devour(int board_width) {
        const std::size_t index = last_hurdle();
        if (index + 1 < line_.size() && outlook_.is_victim(line_[index]) &&
            outlook_.is_vacant(line_[index + 1])) {
            moves_.push_back({outlook_.home, line_[index + 1], line_[index], line_[index]});
        }
        const EnPassant& passing = outlook_.en_passant;
        if (track_.takes_en_passant && line_.size() > 1 && passing.passed(line_[0], board_width) &&
            outlook_.is_victim(passing.pawn) && follower_.obstacle(line_) > 1) {
            moves_.push_back(
                {outlook_.home, line_[1], passing.pawn, no_square, MoveType::plain, true});
        }
    }

    void recoil() {
        const auto behind = track_.annexed();
        if (!behind.empty() && outlook_.is_man(behind[0])) follower_.ride(line_, behind[0]);
    }

    void bounce() {
        const auto behind = track_.annexed();
        const std::size_t gap = follower_.obstacle(behind);
        const bool meets_edge = gap == behind.size();
        // A closed line has no edge.
        if (meets_edge && gap > 0 && behind.back() == outlook_.start) return;
        if (gap >= line_.size() || follower_.obstacle(line_) < gap) return;
        const bool meets_man = !meets_edge && outlook_.is_man(behind[gap]);
        follower_.land(line_[gap], meets_man ? behind[gap] : no_square);
    }

    const Track& track_;
    std::span<const Square> line_;
    const Quirks& quirks_;
    const Outlook& outlook_;
    MoveList& moves_;
    Follower follower_;
};

}  // namespace

void follow_quirks(const Track& track, const Gait& gait, const Board& board, const Outlook& outlook,
                   MoveList& moves) {
    if (is_relay(gait.quirks.feat)) return;
    const std::size_t first = moves.size();
    Acrobat(track, gait.quirks, outlook, moves).perform(board.width());
    if (moves.size() > first) judge_ends(gait.quirks, board, outlook, moves, first);
}

void judge_ends(const Quirks& quirks, const Board& board, const Outlook& outlook, MoveList& moves,
                std::size_t first) {
    const bool by_rim = quirks.ground == Ground::rim_at_one_end;
    const bool by_rank = has_bearings_by_ends(quirks);
    if (!by_rim && !by_rank) return;
    const auto is_forbidden = [&](const Move& move) {
        if (by_rim && is_on_rim(board, outlook.start) == is_on_rim(board, move.to)) return true;
        return by_rank &&
               is_barred(quirks, outlook.side, board.rank(move.to) - board.rank(outlook.start));
    };
    const auto begin = moves.begin() + static_cast<std::ptrdiff_t>(first);
    moves.erase(std::remove_if(begin, moves.end(), is_forbidden), moves.end());
}

}  // namespace dawson
