#include "compose/generate/mutator.hpp"

#include <algorithm>

namespace dawson {
namespace {

Man victim_of(const Stipulation& stipulation) {
    const Ending ending = stipulation.ending;
    const bool is_own =
        ending == Ending::self || ending == Ending::reflex || ending == Ending::semi_reflex;
    return {is_own ? Colour::white : Colour::black, Kind::king};
}

}  // namespace

Sketcher::Sketcher(const Groundwork& ground, Luck& luck)
    : ground_(ground), luck_(luck), victim_(victim_of(ground.frame.stipulation)) {}

bool Sketcher::put(Sketch& sketch, std::size_t index, Square square) const {
    const auto is_there = [&](const PlacedMan& placed) { return placed.square == square; };
    if (!ground_.allows(sketch[index].man, square) ||
        std::any_of(sketch.begin(), sketch.end(), is_there))
        return false;
    sketch[index].square = square;
    return true;
}

Square Sketcher::anywhere() {
    return static_cast<Square>(luck_.below(ground_.board().square_count()));
}

/// The one with the fewest neighbours among a few squares.
Square Sketcher::cramped() {
    const auto neighbours = [&](Square square) {
        int count = 0;
        for (const Vector& way : {Vector{1, 0}, Vector{-1, 0}, Vector{0, 1}, Vector{0, -1}}) {
            count += ground_.board().leap(square, way) == no_square ? 0 : 1;
        }
        return count;
    };
    Square best = anywhere();
    for (std::size_t draws = luck_.below(5); draws > 0; --draws) {
        const Square other = anywhere();
        if (neighbours(other) < neighbours(best)) best = other;
    }
    return best;
}

Square Sketcher::near(Square centre, int distance) {
    Vector way{};
    for (int axis = 0; axis < ground_.board().axes(); ++axis) {
        way[axis] = static_cast<int>(luck_.below(2 * distance + 1)) - distance;
    }
    return ground_.board().leap(centre, way);
}

Square Sketcher::square_for(const Sketch& sketch) {
    if (luck_.percent(35)) return anywhere();
    const bool seeks_victim = luck_.percent(70);
    for (const Sketch* men : {&sketch, &ground_.frame.diagram.men}) {
        for (const PlacedMan& placed : *men) {
            if (placed.square != no_square && placed.man.kind() == Kind::king &&
                (placed.man == victim_) == seeks_victim) {
                return near(placed.square, 2);
            }
        }
    }
    return anywhere();
}

/// No man if all are placed.
Man Sketcher::spare_man(const Sketch& sketch) {
    std::vector<Man> spare = ground_.others;
    for (std::size_t index = ground_.kings.size(); index < sketch.size(); ++index) {
        spare.erase(std::find(spare.begin(), spare.end(), sketch[index].man));
    }
    return spare.empty() ? Man() : spare[luck_.below(spare.size())];
}

bool Sketcher::add(Sketch& sketch, Man man) {
    if (!man.is_man() || sketch.size() >= ground_.room) return false;
    sketch.push_back({no_square, man});
    for (int attempt = 0; attempt < 8; ++attempt) {
        if (put(sketch, sketch.size() - 1, man == victim_ ? cramped() : square_for(sketch)))
            return true;
    }
    sketch.pop_back();
    return false;
}

/// Puts a king and a rook at home, where chance would seldom bring both.
void Sketcher::prepare_castling(Sketch& sketch) {
    const RuleFlags& flags = ground_.rules->flags;
    if (flags.castlings.empty()) return;
    const Castling& castling = flags.castlings[luck_.below(flags.castlings.size())];
    const Man rook(colour_of(castling.side), flags.castling_partner);
    if (std::find(ground_.others.begin(), ground_.others.end(), rook) == ground_.others.end())
        return;
    for (std::size_t king = 0; king < ground_.kings.size(); ++king) {
        if (sketch[king].man.belongs_to(castling.side) && put(sketch, king, castling.king_from) &&
            add(sketch, rook)) {
            static_cast<void>(put(sketch, sketch.size() - 1, castling.rook_from));
        }
    }
}

Sketch Sketcher::fresh() {
    Sketch sketch;
    std::vector<Man> kings = ground_.kings;
    if (!kings.empty() && kings.back() == victim_) std::swap(kings.front(), kings.back());
    for (const Man king : kings) {
        if (!add(sketch, king)) return {};
    }
    const std::vector<ThemeUse>& wishes = ground_.commission.themes;
    const auto is_castling = [](const ThemeUse& wish) { return wish.theme->name == "castling"; };
    if (std::any_of(wishes.begin(), wishes.end(), is_castling)) prepare_castling(sketch);
    const std::size_t most = std::min<std::size_t>(ground_.room - sketch.size(), 8);
    for (std::size_t count = most - luck_.below(most / 2 + 1); count > 0; --count)
        add(sketch, spare_man(sketch));
    return sketch;
}

bool Sketcher::replace(Sketch& sketch, std::size_t index) {
    const Man man = spare_man(sketch);
    if (!man.is_man() || man == sketch[index].man) return false;
    sketch[index].man = man;
    return ground_.allows(man, sketch[index].square);
}

/// Moves the man to a square from which it could have come, taking its walk as reversible.
bool Sketcher::retract(Sketch& sketch, std::size_t index) {
    const PlacedMan placed = sketch[index];
    const MoveTables& move_tables = *ground_.rules->move_tables;
    const Side side = placed.man.belongs_to(Side::white) ? Side::white : Side::black;
    if (move_tables.is_pawn(placed.man.kind())) {
        return put(sketch, index,
                   ground_.board().leap(placed.square, {0, side == Side::white ? -1 : 1}));
    }
    Position position = ground_.rules->start;
    for (const PlacedMan& other : sketch) position.add(other.square, other.man);
    MoveList moves;
    move_tables.add_moves(
        placed.man.kind(),
        {position.cells(), side, placed.square, placed.square, no_square, {}, &position.occupied()},
        moves);
    return !moves.empty() && put(sketch, index, moves[luck_.below(moves.size())].to);
}

bool Sketcher::shift(Sketch& sketch) {
    const Vector way{static_cast<int>(luck_.below(3)) - 1, static_cast<int>(luck_.below(3)) - 1};
    return way != Vector{} && std::all_of(sketch.begin(), sketch.end(), [&](PlacedMan& placed) {
               placed.square = ground_.board().leap(placed.square, way);
               return ground_.allows(placed.man, placed.square);
           });
}

bool Sketcher::vary(Sketch& sketch) {
    const std::size_t draw = luck_.below(100);
    if (draw < 14 || sketch.empty()) return add(sketch, spare_man(sketch));
    const std::size_t index = luck_.below(sketch.size());
    if (draw < 38) return put(sketch, index, near(sketch[index].square, 1));
    if (draw < 56) return put(sketch, index, square_for(sketch));
    if (draw < 76) return retract(sketch, index);
    if (draw < 79) return shift(sketch);
    if (index < ground_.kings.size()) return false;
    if (draw < 90) return replace(sketch, index);
    sketch.erase(sketch.begin() + static_cast<std::ptrdiff_t>(index));
    return true;
}

bool Sketcher::retract_both(Sketch& sketch) {
    if (sketch.size() < 2) return false;
    const std::size_t one = luck_.below(sketch.size());
    const std::size_t other = luck_.below(sketch.size());
    return sketch[one].man.colour() != sketch[other].man.colour() && retract(sketch, one) &&
           retract(sketch, other);
}

}  // namespace dawson
