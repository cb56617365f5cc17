#include "pieces/movegen/special_movegen.hpp"

#include <algorithm>

#include "geometry/path_cursor.hpp"
#include "pieces/definition/modifiers.hpp"
#include "pieces/movegen/ray_movegen.hpp"

namespace dawson {
namespace {

class Acrobat {
public:
    Acrobat(const Ray& ray, const Modifiers& modifiers, const MoveGenContext& context,
            MoveList& moves)
        : ray_(ray),
          line_(ray.line()),
          modifiers_(modifiers),
          context_(context),
          moves_(moves),
          follower_(ray.modality, context, moves) {}

    void perform(int board_width) {
        if (modifiers_.special == SpecialMove::recoil) {
            recoil();
        } else if (modifiers_.special == SpecialMove::bounce) {
            bounce();
        } else if (modifiers_.special == SpecialMove::locust) {
            devour(board_width);
        } else if (ray_.movement == Movement::hop || ray_.movement == Movement::lion) {
            hop();
        } else if (is_lame(modifiers_.path_shape)) {
            ride_from(0, no_square);
        } else {
            follower_.follow(ray_, board_width);
        }
    }

private:
    [[nodiscard]] bool is_landing(std::size_t index) const {
        return !is_lame(modifiers_.path_shape) || index % 2 == 1;
    }

    /// The index of the last hurdle, or the line's length if there are not enough.
    [[nodiscard]] std::size_t last_hurdle() const {
        std::size_t index = follower_.obstacle(line_);
        if (modifiers_.max_steps_to_hurdle > 0 &&
            index >= static_cast<std::size_t>(modifiers_.max_steps_to_hurdle)) {
            return line_.size();
        }
        for (int passed = 1; index < line_.size() && context_.is_man(line_[index]); ++passed) {
            if (passed == modifiers_.hurdles) return index;
            index = follower_.obstacle(line_, index + 1);
        }
        return line_.size();
    }

    void ride_from(std::size_t index, Square hurdle) {
        for (; index < line_.size(); ++index) {
            const Square square = line_[index];
            if (is_landing(index) ? !follower_.land(square, hurdle) : !context_.is_vacant(square)) {
                return;
            }
        }
    }

    void hop() {
        const std::size_t index = last_hurdle();
        if (index == line_.size()) return;
        if (modifiers_.turn != 0) {
            turn_at(index);
        } else if (ray_.movement == Movement::lion) {
            ride_from(index + 1, line_[index]);
        } else if (const std::size_t landing = index + modifiers_.flight; landing < line_.size()) {
            const bool open = follower_.obstacle(line_.first(landing), index + 1) == landing;
            if (open && is_landing(landing)) follower_.land(line_[landing], line_[index]);
        }
    }

    void turn_at(std::size_t index) {
        // Turning right round at a neighbour would be a null move, which Popeye does not allow.
        const bool turns_back = modifiers_.turn == 4;
        if (turns_back && index == 0) return;
        for (const Square landing : ray_.annexed().subspan(2 * index, turns_back ? 1 : 2)) {
            if (landing != no_square) follower_.land(landing, line_[index]);
        }
    }

    void devour(int board_width) {
        const std::size_t index = last_hurdle();
        if (index + 1 < line_.size() && context_.is_victim(line_[index]) &&
            context_.is_vacant(line_[index + 1])) {
            moves_.push_back({context_.home, line_[index + 1], line_[index], line_[index]});
        }
        const EnPassant& passing = context_.en_passant;
        if (ray_.takes_en_passant && line_.size() > 1 && passing.passed(line_[0], board_width) &&
            context_.is_victim(passing.pawn) && follower_.obstacle(line_) > 1) {
            moves_.push_back(
                {context_.home, line_[1], passing.pawn, no_square, MoveType::plain, true});
        }
    }

    void recoil() {
        const auto behind = ray_.annexed();
        if (!behind.empty() && context_.is_man(behind[0])) follower_.ride(line_, behind[0]);
    }

    void bounce() {
        const auto behind = ray_.annexed();
        const std::size_t gap = follower_.obstacle(behind);
        const bool meets_edge = gap == behind.size();
        // A closed line has no edge.
        if (meets_edge && gap > 0 && behind.back() == context_.start) return;
        if (gap >= line_.size() || follower_.obstacle(line_) < gap) return;
        const bool meets_man = !meets_edge && context_.is_man(behind[gap]);
        follower_.land(line_[gap], meets_man ? behind[gap] : no_square);
    }

    const Ray& ray_;
    std::span<const Square> line_;
    const Modifiers& modifiers_;
    const MoveGenContext& context_;
    MoveList& moves_;
    Follower follower_;
};

}  // namespace

void follow_quirks(const Ray& ray, const MoveComponent& component, const Board& board,
                   const MoveGenContext& context, MoveList& moves) {
    if (is_multi_leg(component.modifiers.special)) return;
    const std::size_t first = moves.size();
    Acrobat(ray, component.modifiers, context, moves).perform(board.width());
    if (moves.size() > first) judge_ends(component.modifiers, board, context, moves, first);
}

void judge_ends(const Modifiers& modifiers, const Board& board, const MoveGenContext& context,
                MoveList& moves, std::size_t first) {
    const bool by_rim = modifiers.zone == Zone::rim_at_one_end;
    const bool by_rank = has_bearings_by_ends(modifiers);
    if (!by_rim && !by_rank) return;
    const auto is_forbidden = [&](const Move& move) {
        if (by_rim && is_on_rim(board, context.start) == is_on_rim(board, move.to)) return true;
        return by_rank &&
               is_barred(modifiers, context.side, board.rank(move.to) - board.rank(context.start));
    };
    const auto begin = moves.begin() + static_cast<std::ptrdiff_t>(first);
    moves.erase(std::remove_if(begin, moves.end(), is_forbidden), moves.end());
}

}  // namespace dawson
