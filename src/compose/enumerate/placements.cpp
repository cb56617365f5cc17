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
bool has_symmetric_rules(const PreparedSpec& prepared) {
    const Rules& rules = *prepared.rules;
    const Stipulation& stipulation = prepared.frame.stipulation;
    const auto is_plain = [&](Man man) { return is_symmetric(*rules.move_tables, man); };
    const std::vector<PlacedMan>& fixed = prepared.frame.diagram.men;
    return rules.is_plain() && prepared.frame.options.rights.en_passant.empty() &&
           !stipulation.uses(GoalType::target) && !stipulation.uses(GoalType::kiss) &&
           !stipulation.uses(GoalType::chess81) &&
           std::all_of(prepared.others.begin(), prepared.others.end(), is_plain) &&
           std::all_of(fixed.begin(), fixed.end(),
                       [&](const PlacedMan& placed) { return is_plain(placed.man); });
}

Symmetries symmetries_for(const PreparedSpec& prepared, bool has_pawns) {
    const Position& start = prepared.rules->start;
    std::vector<PlacedMan> fixed;  // With the holes.
    start.occupied().for_each([&](Square square) {
        fixed.push_back({square, start.at(square)});
        has_pawns = has_pawns || start.at(square).kind() == Kind::pawn;
    });
    Symmetries symmetries(prepared.board(), has_pawns);
    symmetries.keep_fixing(fixed);
    if (!has_symmetric_rules(prepared)) symmetries.keep_identity();
    return symmetries;
}

}  // namespace

PlacementEnumerator::PlacementEnumerator(const PreparedSpec& prepared)
    : prepared_(prepared),
      units_per_material_(std::uint64_t{prepared.board().square_count()} *
                          prepared.board().square_count()),
      with_pawns_(symmetries_for(prepared, true)),
      without_pawns_(symmetries_for(prepared, false)) {
    if (prepared.frame.stipulation.uses(GoalType::diagram))
        throw InputError("an exhaustive search is not for proof games or a=>b");
    if (prepared.most_placed > most_placed_men) {
        throw InputError("an exhaustive search places at most " + std::to_string(most_placed_men) +
                         " men; name fewer with --white and --black");
    }
    std::vector<Man> material = prepared.kings;
    add_materials(material, 0);
    std::stable_sort(materials_.begin(), materials_.end(),
                     [](const auto& one, const auto& other) { return one.size() < other.size(); });
}

void PlacementEnumerator::add_materials(std::vector<Man>& material, std::size_t next) {
    std::vector<Man>& sorted = materials_.emplace_back(material);
    std::sort(sorted.begin(), sorted.end(), precedes);
    const std::vector<Man>& others = prepared_.others;
    for (std::size_t index = next; index < others.size() && material.size() < prepared_.most_placed;
         ++index) {
        if (index > next && others[index] == others[index - 1]) continue;
        material.push_back(others[index]);
        add_materials(material, index + 1);
        material.pop_back();
    }
}

const Symmetries& PlacementEnumerator::symmetries_of(const std::vector<PlacedMan>& men) const {
    const auto is_pawn = [](const PlacedMan& placed) { return placed.man.kind() == Kind::pawn; };
    return std::any_of(men.begin(), men.end(), is_pawn) ? with_pawns_ : without_pawns_;
}

/// False if the man may not stand there. Equal men stand in rising order, and the first man only on
/// the lowest square of each symmetric class. An index past the men allows only square 0.
bool PlacementEnumerator::place(std::vector<PlacedMan>& men, std::size_t index,
                                Square square) const {
    if (index >= men.size()) return square == Square{};
    men[index].square = square;
    for (std::size_t other = 0; other < index; ++other) {
        if (men[other].square == square ||
            (men[other].man == men[index].man && men[other].square > square))
            return false;
    }
    return prepared_.allows(men[index].man, square) &&
           (index > 0 || symmetries_of(men).is_lowest(square));
}

void PlacementEnumerator::place_rest(std::vector<PlacedMan>& men, std::size_t index,
                                     NodeCounter& counter, Visit visit) const {
    counter.count();
    if (index >= men.size()) {
        if (symmetries_of(men).is_canonical(men)) visit(men);
        return;
    }
    for (std::uint32_t square = 0; square < prepared_.board().square_count(); ++square) {
        if (place(men, index, static_cast<Square>(square)))
            place_rest(men, index + 1, counter, visit);
    }
}

bool PlacementEnumerator::for_each(std::uint64_t unit, NodeCounter& counter, Visit visit) const {
    counter.count();
    std::vector<PlacedMan> men;
    for (const Man man : materials_[unit / units_per_material_]) men.push_back({no_square, man});
    if (men.empty() && prepared_.frame.diagram.men.empty()) return false;
    const std::uint32_t squares = prepared_.board().square_count();
    if (!place(men, 0, static_cast<Square>(unit % units_per_material_ / squares)) ||
        !place(men, 1, static_cast<Square>(unit % squares))) {
        return false;
    }
    place_rest(men, 2, counter, visit);
    return true;
}

}  // namespace dawson
