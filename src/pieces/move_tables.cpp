#include "pieces/move_tables.hpp"

#include <algorithm>

#include "pieces/definition/modifiers.hpp"
#include "pieces/movegen/off_ray_movegen.hpp"
#include "pieces/movegen/ray_movegen.hpp"
#include "pieces/movegen/special_movegen.hpp"
#include "pieces/tables/ray_compiler.hpp"

namespace dawson {
namespace {

template <class Test>
bool any_gait(const Walk& walk, Test test) {
    return std::any_of(walk.components.begin(), walk.components.end(), test);
}

bool is_sided(const MoveComponent& component) {
    return component.oriented || component.modifiers.barred_directions != 0;
}

/// Whether every line of the gait is also one of its lines when walked backwards.
bool is_two_way(const MoveComponent& component, const Board& board) {
    const Modifiers& modifiers = component.modifiers;
    const bool reaches_infinity = component.movement == Movement::ride && component.is_plain();
    if (board.shape() == Shape::projective && component.movement != Movement::leap &&
        !reaches_infinity) {
        return false;
    }
    return !is_sided(component) && modifiers.path_shape == PathShape::straight &&
           modifiers.turn == 0 && modifiers.zone == Zone::anywhere;
}

bool has_repeats(const SquareRays& rays) {
    SquareSet seen;
    for (const Ray& ray : rays.rays) {
        if (ray.annex != 0) return true;
        for (const Square square : ray.line()) {
            if (seen.contains(square)) return true;
            seen.insert(square);
        }
    }
    return false;
}

void follow(const Ray& ray, const Walk& walk, const Board& board, const MoveGenContext& context,
            MoveList& moves) {
    if (ray.plain) {
        Follower(ray.modality, context, moves).follow(ray, board.width());
    } else {
        follow_quirks(ray, walk.components[ray.component], board, context, moves);
    }
}

/// The squares that a move along the track passes.
std::span<const Square> passed_by(const Ray& ray, const Modifiers& modifiers, const Move& move) {
    const auto line = ray.line();
    if (ray.movement == Movement::leap) return {};
    const auto hurdle = std::find(line.begin(), line.end(), move.via);
    if (modifiers.turn != 0) return {line.begin(), hurdle + 1};
    return {line.begin(),
            std::find(hurdle == line.end() ? line.begin() : hurdle, line.end(), move.to)};
}

}  // namespace

MoveTables::MoveTables(const Board& board, PieceTypes piece_types)
    : board_(board),
      piece_types_(std::move(piece_types)),
      defaults_(defaults_of(board)),
      square_count_(board.square_count()),
      charts_(piece_types_.size()),
      attack_masks_(square_count_ <= 64 ? 2 * piece_types_.size() : 0) {}

AttackMasks MoveTables::make_sightlines(Kind kind, Side side) const {
    AttackMasks made;
    if (chart(kind).roams) made.see_everything();
    for (Square from{}; from < square_count_; from = Square{from + 1}) {
        made.add(from, rays(kind, side, from));
    }
    return made;
}

MoveTables::Chart MoveTables::make_chart(Kind kind) const {
    Chart made;
    made.walk = &piece_types_.walk(kind);
    if (kind == Kind::king && defaults_.king) made.walk = &*defaults_.king;
    if (kind == Kind::knight && defaults_.knight) made.walk = &*defaults_.knight;
    const Walk& walk = *made.walk;
    made.survey = std::make_shared<Survey>(walk, board_.axes());
    made.sided = any_gait(walk, is_sided);
    made.reversible = !any_gait(
        walk, [&](const MoveComponent& component) { return !is_two_way(component, board_); });
    made.roams =
        any_gait(walk, [](const MoveComponent& component) { return roams(component.modifiers); });
    made.pages = std::vector<Lazy<Page>>(std::size_t{square_count_} * (made.sided ? 2 : 1));
    return made;
}

MoveTables::Page MoveTables::make_page(const Chart& walks, Side side, Square from) const {
    SquareRays laid = walks.survey->lay(board_, defaults_, side, from);
    const bool repeats = walks.roams || has_repeats(laid);
    return {std::move(laid), repeats, {}};
}

SquareSet MoveTables::make_footprint(const Page& found) {
    SquareSet squares;
    for (const Ray& ray : found.rays.rays) {
        if (ray.modality == Modality::move) continue;
        for (const Square square : std::span(ray.first, ray.length + ray.annex)) {
            if (square != no_square) squares.insert(square);
        }
    }
    return squares;
}

void MoveTables::add_moves(Kind kind, const MoveGenContext& context, MoveList& moves) const {
    const Chart& walks = chart(kind);
    const std::uint64_t prey_bit = std::uint64_t{1} << context.prey % 64;
    for (const Ray& ray : page(walks, context.side, context.start).rays.rays) {
        if (context.is_attack_query() && (ray.aims & prey_bit) == 0) continue;
        follow(ray, *walks.walk, board_, context, moves);
    }
    if (walks.roams) add_roaming_moves(*this, kind, context, moves);
}

std::vector<Square> MoveTables::path(Kind kind, const MoveGenContext& context,
                                     const Move& move) const {
    std::optional<std::span<const Square>> shortest;
    for (const Ray& ray : rays(kind, context.side, context.start).rays) {
        MoveList moves;
        follow(ray, walk(kind), board_, context, moves);
        for (const Move& found : moves) {
            if (found.to != move.to || found.victim != move.victim) continue;
            const auto passed =
                passed_by(ray, walk(kind).components[ray.component].modifiers, found);
            if (!shortest || passed.size() < shortest->size()) shortest = passed;
        }
    }
    if (shortest) return {shortest->begin(), shortest->end()};
    if (chart(kind).roams && move.via != no_square) return {move.via};
    return {};
}

}  // namespace dawson
