#include "render/figurines.hpp"

#include <algorithm>
#include <array>
#include <set>

#include "pieces/definition/catalogue.hpp"

namespace dawson {
namespace {

// By custom these two mean nothing else.
constexpr Figure grasshopper_figure{Kind::queen, Tilt::upside_down};
constexpr Figure nightrider_figure{Kind::knight, Tilt::upside_down};

Kind likeness_of(const Walk& walk) {
    if (walk.is_pawn()) return Kind::pawn;
    if (walk.role == Role::king) return Kind::king;
    bool straight = false;
    bool diagonal = false;
    for (const MoveComponent& component : walk.components) {
        for (const Vector& leap : component.leaps) {
            if (leap[0] == 0 || leap[1] == 0) {
                straight = true;
            } else if (leap[0] == leap[1] || leap[0] == -leap[1]) {
                diagonal = true;
            } else {
                return Kind::knight;
            }
        }
    }
    if (straight == diagonal) return Kind::queen;
    return straight ? Kind::rook : Kind::bishop;
}

std::array<Tilt, 3> tilts_for(const Walk& walk) {
    const Movement movement =
        walk.components.empty() ? Movement::leap : walk.components[0].movement;
    if (walk.is_pawn() || movement == Movement::hop)
        return {Tilt::upside_down, Tilt::right, Tilt::left};
    if (movement == Movement::lion) return {Tilt::right, Tilt::left, Tilt::upside_down};
    return {Tilt::left, Tilt::right, Tilt::upside_down};
}

}  // namespace

Figures::Figures(const Diagram& diagram, Language language)
    : piece_types_(diagram.piece_types), language_(language) {
    std::set<Kind> kinds;
    for (const PlacedMan& placed : diagram.men) kinds.insert(placed.man.kind());
    for (const Kind kind : kinds) of(kind);
}

Figure Figures::of(Kind kind) {
    if (kind <= Kind::bishop) return {kind};
    for (const Entry& entry : legend_) {
        if (entry.kind == kind) return entry.figure;
    }
    const std::string name(PieceTypes::name(kind));
    const std::string meaning = name.empty() ? code(kind) : name + " (" + code(kind) + ')';
    legend_.push_back({kind, choose(kind), meaning});
    return legend_.back().figure;
}

std::string Figures::code(Kind kind) const {
    return std::string(piece_types_.code(kind, language_));
}

Figure Figures::choose(Kind kind) const {
    if (kind == kind_by_code("G")) return grasshopper_figure;
    if (kind == kind_by_code("N")) return nightrider_figure;
    const Walk& walk = piece_types_.walk(kind);
    for (const Kind shape :
         {likeness_of(walk), Kind::queen, Kind::rook, Kind::bishop, Kind::knight, Kind::pawn}) {
        for (const Tilt tilt : tilts_for(walk)) {
            const Figure figure{shape, tilt};
            const auto has_it = [&](const Entry& entry) { return entry.figure == figure; };
            if (figure != grasshopper_figure && figure != nightrider_figure &&
                std::none_of(legend_.begin(), legend_.end(), has_it)) {
                return figure;
            }
        }
    }
    return {};
}

}  // namespace dawson
