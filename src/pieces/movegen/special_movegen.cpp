#include "pieces/movegen/special_movegen.hpp"

#include <algorithm>

#include "geometry/path_cursor.hpp"
#include "pieces/definition/modifiers.hpp"
#include "pieces/movegen/ray_movegen.hpp"

namespace dawson {
namespace {

class SpecialMoveGen {
public:
    SpecialMoveGen(const Ray& ray, const Modifiers& modifiers, const MoveGenContext& context,
                   MoveList& moves)
        : ray_(ray),
          line_(ray.line()),
          modifiers_(modifiers),
          context_(context),
          moves_(moves),
          generator_(ray.modality, context, moves) {}

    void generate(int board_width) {
        if (modifiers_.special == SpecialMove::recoil) {
            recoil();
        } else if (modifiers_.special == SpecialMove::bounce) {
            bounce();
        } else if (modifiers_.special == SpecialMove::locust) {
            capture_hurdle(board_width);
        } else if (ray_.movement == Movement::hop || ray_.movement == Movement::lion) {
            hop();
        } else if (is_lame(modifiers_.path_shape)) {
            ride_from(0, no_square);
        } else {
            generator_.follow(ray_, board_width);
        }
    }

private:
    /// On a lame leaper's ray, the squares that it only passes alternate with its landings.
    [[nodiscard]] bool is_landing(std::size_t index) const {
        return !is_lame(modifiers_.path_shape) || index % 2 == 1;
    }

    /// The index of the last hurdle, or the line's length if there are not enough.
    [[nodiscard]] std::size_t last_hurdle() const {
        std::size_t index = generator_.obstacle(line_);
        if (modifiers_.max_steps_to_hurdle > 0 &&
            index >= static_cast<std::size_t>(modifiers_.max_steps_to_hurdle)) {
            return line_.size();
        }
        for (int passed = 1; index < line_.size() && context_.is_man(line_[index]); ++passed) {
            if (passed == modifiers_.hurdles) return index;
            index = generator_.obstacle(line_, index + 1);
        }
        return line_.size();
    }

    void ride_from(std::size_t index, Square hurdle) {
        for (; index < line_.size(); ++index) {
            const Square square = line_[index];
            if (is_landing(index) ? !generator_.land(square, hurdle)
                                  : !context_.is_vacant(square)) {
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
        } else if (const std::size_t landing = index + modifiers_.steps_beyond_hurdle;
                   landing < line_.size()) {
            const bool open = generator_.obstacle(line_.first(landing), index + 1) == landing;
            if (open && is_landing(landing)) generator_.land(line_[landing], line_[index]);
        }
    }

    void turn_at(std::size_t index) {
        // Turning back at a neighbouring hurdle would be a null move, which Popeye does not allow.
        const bool turns_back = modifiers_.turn == 4;
        if (turns_back && index == 0) return;
        for (const Square landing : ray_.extra_squares().subspan(2 * index, turns_back ? 1 : 2)) {
            if (landing != no_square) generator_.land(landing, line_[index]);
        }
    }

    void capture_hurdle(int board_width) {
        const std::size_t index = last_hurdle();
        if (index + 1 < line_.size() && context_.is_victim(line_[index]) &&
            context_.is_vacant(line_[index + 1])) {
            moves_.push_back({context_.home, line_[index + 1], line_[index], line_[index]});
        }
        const EnPassant& passing = context_.en_passant();
        if (ray_.takes_en_passant && line_.size() > 1 && passing.passed(line_[0], board_width) &&
            context_.is_victim(passing.pawn) && generator_.obstacle(line_) > 1) {
            moves_.push_back(
                {context_.home, line_[1], passing.pawn, no_square, MoveType::plain, true});
        }
    }

    void recoil() {
        const auto behind = ray_.extra_squares();
        if (!behind.empty() && context_.is_man(behind[0])) generator_.ride(line_, behind[0]);
    }

    void bounce() {
        const auto behind = ray_.extra_squares();
        const std::size_t gap = generator_.obstacle(behind);
        const bool meets_edge = gap == behind.size();
        // A closed line has no edge.
        if (meets_edge && gap > 0 && behind.back() == context_.start) return;
        if (gap >= line_.size() || generator_.obstacle(line_.first(gap)) < gap) return;
        const bool meets_man = !meets_edge && context_.is_man(behind[gap]);
        generator_.land(line_[gap], meets_man ? behind[gap] : no_square);
    }

    const Ray& ray_;
    std::span<const Square> line_;
    const Modifiers& modifiers_;
    const MoveGenContext& context_;
    MoveList& moves_;
    RayMoveGen generator_;
};

}  // namespace

void add_special_moves(const Ray& ray, const MoveComponent& component, const Board& board,
                       const MoveGenContext& context, MoveList& moves) {
    if (is_multi_leg(component.modifiers.special)) return;
    const std::size_t first = moves.size();
    SpecialMoveGen(ray, component.modifiers, context, moves).generate(board.width());
    if (moves.size() > first) filter_by_ends(component.modifiers, board, context, moves, first);
}

void filter_by_ends(const Modifiers& modifiers, const Board& board, const MoveGenContext& context,
                    MoveList& moves, std::size_t first) {
    const bool by_edge = modifiers.zone == Zone::edge_at_one_end;
    const bool by_rank = has_direction_by_ends(modifiers);
    if (!by_edge && !by_rank) return;
    const auto is_forbidden = [&](const Move& move) {
        if (by_edge && is_on_edge(board, context.start) == is_on_edge(board, move.to)) return true;
        return by_rank &&
               is_barred(modifiers, context.side, board.rank(move.to) - board.rank(context.start));
    };
    const auto begin = moves.begin() + static_cast<std::ptrdiff_t>(first);
    moves.erase(std::remove_if(begin, moves.end(), is_forbidden), moves.end());
}

}  // namespace dawson
