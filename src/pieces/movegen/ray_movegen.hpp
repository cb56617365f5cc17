#pragma once

#include <span>

#include "pieces/movegen/movegen_context.hpp"
#include "pieces/tables/ray.hpp"

namespace dawson {

/// Generates the moves along plain rays: those of leapers, riders, hoppers, lions and pawns. This
/// is the general game's hot path.
class RayMoveGen {
public:
    RayMoveGen(Modality modality, const MoveGenContext& context, MoveList& moves)
        : context_(context),
          moves_(moves),
          may_move_(modality != Modality::capture && !context.is_attack_query()),
          may_capture_(modality != Modality::move) {}

    /// Adds the move or capture that ends on `square`. Returns whether a rider may go on.
    [[gnu::always_inline]] bool land(Square square, Square hurdle = no_square) {
        if (context_.is_vacant(square)) {
            if (may_move_) add(square, no_square, hurdle);
            return true;
        }
        if (may_capture_ && context_.is_victim(square)) add(square, square, hurdle);
        return false;
    }

    void ride(std::span<const Square> line, Square hurdle = no_square) {
        for (const Square square : line) {
            if (!land(square, hurdle)) return;
        }
    }

    /// The index of the first square from `index` on that is not vacant, or the line's length.
    [[nodiscard]] std::size_t obstacle(std::span<const Square> line, std::size_t index = 0) const {
        while (index < line.size() && context_.is_vacant(line[index])) ++index;
        return index;
    }

    /// Adds what the ray's movement allows. It ignores the component's modifiers.
    void follow(const Ray& ray, int board_width) {
        const auto line = ray.line();
        switch (ray.movement) {
            case Movement::leap:
                for (const Square square : line) land(square);
                if (ray.takes_en_passant) take_en_passant(line, board_width);
                break;
            case Movement::ride: ride(line); break;
            case Movement::hop:
            case Movement::lion: hop(line, ray.movement); break;
            case Movement::pawn_step: step(line, ray.stops); break;
        }
    }

private:
    /// Writing in place is faster than copying a move that has just been put together.
    [[gnu::always_inline]] void add(Square to, Square victim, Square hurdle) {
        Move& move = moves_.emplace_back();
        move.from = context_.home;
        move.to = to;
        move.victim = victim;
        move.via = hurdle;
    }

    void hop(std::span<const Square> line, Movement movement) {
        const std::size_t index = obstacle(line);
        if (index + 1 >= line.size() || !context_.is_man(line[index])) return;
        const auto beyond = line.subspan(index + 1);
        ride(movement == Movement::hop ? beyond.first(1) : beyond, line[index]);
    }

    void step(std::span<const Square> line, std::uint32_t stops) {
        for (std::size_t index = 0; may_move_ && index < line.size(); ++index) {
            if (!context_.is_vacant(line[index])) return;
            if ((stops >> index & 1U) == 0) continue;
            moves_.push_back({context_.home, line[index], no_square,
                              index > 0 ? line[0] : no_square,
                              index > 0 ? MoveType::long_step : MoveType::plain});
        }
    }

    void take_en_passant(std::span<const Square> landings, int board_width) {
        const Square pawn = context_.en_passant().pawn;
        if (pawn == no_square || !context_.is_victim(pawn)) return;
        for (const Square square : landings) {
            if (context_.en_passant().passed(square, board_width) && context_.is_vacant(square)) {
                moves_.push_back({context_.home, square, pawn, no_square, MoveType::plain, true});
            }
        }
    }

    const MoveGenContext& context_;
    MoveList& moves_;
    bool may_move_;
    bool may_capture_;
};

}  // namespace dawson
