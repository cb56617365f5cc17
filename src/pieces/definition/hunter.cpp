#include "pieces/definition/hunter.hpp"

#include <string>

#include "core/input_error.hpp"
#include "pieces/definition/modifiers.hpp"

namespace dawson {
namespace {

void add_half(Walk& whole, const PieceTypes& piece_types, Kind half, Language language,
              std::uint8_t barred) {
    const Walk& walk = piece_types.walk(half);
    // A hunter takes only the moves of its halves, and no power such as a marine pawn's promotion.
    if (walk.components.empty() ? walk.power != Power::none
                                : walk.promotes == Promotes::at_home_end) {
        throw InputError("the man " + std::string(piece_types.code(half, language)) +
                         " cannot be part of a hunter");
    }
    for (MoveComponent component : walk.components) {
        component.modifiers.barred_directions |= barred | direction::level;
        whole.components.push_back(std::move(component));
    }
}

}  // namespace

Kind hunter(PieceTypes& piece_types, Kind away, Kind home, Language language) {
    Walk walk;
    add_half(walk, piece_types, away, language, direction::home);
    add_half(walk, piece_types, home, language, direction::away);
    const std::string code = std::string(piece_types.code(away, language)) + "/" +
                             std::string(piece_types.code(home, language));
    return piece_types.add({code, std::move(walk), {}});
}

}  // namespace dawson
