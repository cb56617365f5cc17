#include "compose/enumerate/placements.hpp"

#include <algorithm>
#include <string>

namespace dawson {
namespace {

constexpr std::size_t most_placed_men = 7;

/// Whether the man walks alike in all directions, or like an ordinary pawn.
bool is_symmetric(const MoveTables& move_tables, Man man) {
    const Walk& walk = move_tables.walk(man.kind());
    return man.kind() == Kind::pawn ||
           (walk.is_plain() &&
            std::none_of(walk.components.begin(), walk.components.end(),
                         [](const MoveComponent& component) { return component.oriented; }));
}

/// A condition with hooks may name squares or colours, so none is taken to be symmetric.
bool has_symmetric_rules(const Groundwork& ground) {
    const Rules& rules = *ground.rules;
    const Stipulation& stipulation = ground.frame.stipulation;
    const auto is_plain = [&](Man man) { return is_symmetric(*rules.move_tables, man); };
    const std::vector<PlacedMan>& fixed = ground.frame.diagram.men;
    return rules.is_plain() && ground.frame.options.rights.en_passant.empty() &&
           !stipulation.uses(GoalType::target) && !stipulation.uses(GoalType::kiss) &&
           !stipulation.uses(GoalType::chess81) &&
           std::all_of(ground.others.begin(), ground.others.end(), is_plain) &&
           std::all_of(fixed.begin(), fixed.end(),
                       [&](const PlacedMan& placed) { return is_plain(placed.man); });
}

Symmetries symmetries_for(const Groundwork& ground, bool has_pawns) {
    const Position& start = ground.rules->start;
    std::vector<PlacedMan> fixtures;
    start.occupied().for_each([&](Square square) {
        fixtures.push_back({square, start.at(square)});
        has_pawns = has_pawns || start.at(square).kind() == Kind::pawn;
    });
    Symmetries symmetries(ground.board(), has_pawns);
    symmetries.keep_fixing(fixtures);
    if (!has_symmetric_rules(ground)) symmetries.keep_identity();
    return symmetries;
}

}  // namespace

Placings::Placings(const Groundwork& ground)
    : ground_(ground),
      units_an_army_(std::uint64_t{ground.board().square_count()} * ground.board().square_count()),
      with_pawns_(symmetries_for(ground, true)),
      without_pawns_(symmetries_for(ground, false)) {
    if (ground.frame.stipulation.uses(GoalType::diagram))
        throw InputError("an exhaustive search is not for proof games or a=>b");
    if (ground.room > most_placed_men) {
        throw InputError("an exhaustive search places at most " + std::to_string(most_placed_men) +
                         " men; name fewer with --white and --black");
    }
    std::vector<Man> army = ground.kings;
    add_armies(army, 0);
    std::stable_sort(armies_.begin(), armies_.end(),
                     [](const auto& one, const auto& other) { return one.size() < other.size(); });
}

void Placings::add_armies(std::vector<Man>& army, std::size_t next) {
    std::vector<Man>& sorted = armies_.emplace_back(army);
    std::sort(sorted.begin(), sorted.end(), precedes);
    const std::vector<Man>& others = ground_.others;
    for (std::size_t index = next; index < others.size() && army.size() < ground_.room; ++index) {
        if (index > next && others[index] == others[index - 1]) continue;
        army.push_back(others[index]);
        add_armies(army, index + 1);
        army.pop_back();
    }
}

const Symmetries& Placings::symmetries_of(const std::vector<PlacedMan>& men) const {
    const auto is_pawn = [](const PlacedMan& placed) { return placed.man.kind() == Kind::pawn; };
    return std::any_of(men.begin(), men.end(), is_pawn) ? with_pawns_ : without_pawns_;
}

/// Men of one kind and colour stand in rising order.
bool Placings::place(std::vector<PlacedMan>& men, std::size_t index, Square square) const {
    if (index >= men.size()) return square == Square{};
    men[index].square = square;
    for (std::size_t other = 0; other < index; ++other) {
        if (men[other].square == square ||
            (men[other].man == men[index].man && men[other].square > square))
            return false;
    }
    return ground_.allows(men[index].man, square) &&
           (index > 0 || symmetries_of(men).is_lowest(square));
}

void Placings::place_rest(std::vector<PlacedMan>& men, std::size_t index,
                          FunctionRef<void(const std::vector<PlacedMan>&)> visit) const {
    if (index >= men.size()) {
        if (symmetries_of(men).is_least(men)) visit(men);
        return;
    }
    for (std::uint32_t square = 0; square < ground_.board().square_count(); ++square) {
        if (place(men, index, static_cast<Square>(square))) place_rest(men, index + 1, visit);
    }
}

bool Placings::for_each(std::uint64_t unit,
                        FunctionRef<void(const std::vector<PlacedMan>&)> visit) const {
    std::vector<PlacedMan> men;
    for (const Man man : armies_[unit / units_an_army_]) men.push_back({no_square, man});
    if (men.empty() && ground_.frame.diagram.men.empty()) return false;
    const std::uint32_t squares = ground_.board().square_count();
    if (!place(men, 0, static_cast<Square>(unit % units_an_army_ / squares)) ||
        !place(men, 1, static_cast<Square>(unit % squares))) {
        return false;
    }
    place_rest(men, 2, visit);
    return true;
}

}  // namespace dawson
