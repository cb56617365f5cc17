#include "compose/revise/edits.hpp"

#include <algorithm>
#include <set>

#include "compose/model/compose_spec.hpp"
#include "conditions/registry.hpp"
#include "core/square_set.hpp"

namespace dawson {
namespace {

using Changes = std::vector<TwinChange>;

/// From the heaviest down; a bishop and a knight weigh the same.
constexpr Kind by_weight[] = {Kind::queen, Kind::rook, Kind::bishop, Kind::knight, Kind::pawn};

bool is_king(Man man) { return man.kind() == Kind::king || man.is_royal(); }

bool is_pawn_at_end(const Board& board, const PlacedMan& placed) {
    return placed.man.kind() == Kind::pawn && !suits_a_pawn(board, placed.square);
}

std::set<Kind> kinds_for(const Diagram& diagram) {
    std::set<Kind> kinds(std::begin(by_weight), std::end(by_weight));
    for (const PlacedMan& placed : diagram.men) {
        if (!is_king(placed.man)) kinds.insert(placed.man.kind());
    }
    return kinds;
}

void add_placing(const Board& board, const PlacedMan& placed, Changes& changes) {
    if (!is_pawn_at_end(board, placed)) changes.push_back({.type = TwinType::add, .men = {placed}});
}

void add_newcomers(const Diagram& diagram, const std::set<Kind>& kinds, Square square, Man old,
                   Changes& changes) {
    for (const Colour colour : {Colour::black, Colour::white}) {
        for (const Kind kind : kinds) {
            if (Man(colour, kind) != old)
                add_placing(diagram.board, {square, Man(colour, kind)}, changes);
        }
    }
}

std::vector<Square> empty_squares(const Diagram& diagram) {
    SquareSet taken;
    for (const PlacedMan& placed : diagram.men) taken.insert(placed.square);
    std::vector<Square> squares;
    for (std::uint32_t cell = 0; cell < diagram.board.square_count(); ++cell) {
        if (!taken.contains(static_cast<Square>(cell)))
            squares.push_back(static_cast<Square>(cell));
    }
    return squares;
}

void add_changes_of_rules(const Setting& setting, Changes& changes) {
    for (const ShapeInfo& row : shape_catalogue()) {
        if (&row == &shape_info(row.shape) && row.shape != setting.diagram.board.shape()) {
            changes.push_back({.type = TwinType::board, .shape = row.shape});
        }
    }
    for (const ConditionEntry& row : condition_registry()) {
        const auto is_it = [&](const ConditionUse& use) { return use.word == row.name.english; };
        std::vector<ConditionUse> conditions = setting.conditions;
        if (std::erase_if(conditions, is_it) == 0) {
            if (row.install == nullptr || row.takes != ArgumentKind::nothing) continue;
            conditions.emplace_back().word = row.name.english;
        }
        changes.push_back({.type = TwinType::conditions, .conditions = std::move(conditions)});
    }
}

std::vector<Square> squares_of(const TwinChange& change) {
    return change.type == TwinType::add ? std::vector{change.men.front().square} : change.squares;
}

}  // namespace

Changes changes_of_one_man(const Setting& setting) {
    const Diagram& diagram = setting.diagram;
    const std::set<Kind> kinds = kinds_for(diagram);
    const std::vector<Square> empty = empty_squares(diagram);
    Changes changes;
    for (const PlacedMan& placed : diagram.men) {
        if (!is_king(placed.man)) {
            changes.push_back({.type = TwinType::remove, .squares = {placed.square}});
            add_newcomers(diagram, kinds, placed.square, placed.man, changes);
        }
        for (const Square square : empty) {
            if (!is_pawn_at_end(diagram.board, {square, placed.man}))
                changes.push_back({.type = TwinType::move, .squares = {placed.square, square}});
        }
    }
    for (const Square square : empty) add_newcomers(diagram, kinds, square, {}, changes);
    return changes;
}

Changes shifts_of(const Setting& setting) {
    const Diagram& diagram = setting.diagram;
    Changes changes;
    if (diagram.men.empty() || diagram.board.at_infinity(diagram.men.front().square))
        return changes;
    const Square anchor = diagram.men.front().square;
    for (std::uint32_t cell = 0; cell < diagram.board.finite_count(); ++cell) {
        const TwinChange shift{.type = TwinType::shift,
                               .squares = {anchor, static_cast<Square>(cell)}};
        const auto stays = [&](const PlacedMan& placed) {
            return image_under(shift, diagram.board, placed.square) != no_square;
        };
        if (cell != anchor && std::all_of(diagram.men.begin(), diagram.men.end(), stays))
            changes.push_back(shift);
    }
    return changes;
}

Changes lightenings_of(const Setting& setting) {
    Changes changes;
    for (const PlacedMan& placed : setting.diagram.men) {
        if (is_king(placed.man)) continue;
        changes.push_back({.type = TwinType::remove, .squares = {placed.square}});
        // Any orthodox man is lighter than a fairy one.
        const Kind kind = placed.man.kind() == Kind::bishop ? Kind::knight : placed.man.kind();
        for (auto lighter = std::rbegin(by_weight);
             lighter != std::rend(by_weight) && *lighter != kind; ++lighter) {
            add_placing(setting.diagram.board, {placed.square, placed.man.with(*lighter)}, changes);
        }
    }
    return changes;
}

Changes twinnings_of(const Setting& setting) {
    const std::vector<PlacedMan>& men = setting.diagram.men;
    Changes changes = changes_of_one_man(setting);
    for (TwinChange& shift : shifts_of(setting)) changes.push_back(std::move(shift));
    for (auto one = men.begin(); one != men.end(); ++one) {
        for (auto other = one + 1; other != men.end(); ++other) {
            if (one->man != other->man)
                changes.push_back(
                    {.type = TwinType::exchange, .squares = {one->square, other->square}});
        }
    }
    const std::set<Kind> kinds = kinds_for(setting.diagram);
    for (const Kind old : kinds) {
        const auto count = std::count_if(men.begin(), men.end(), [&](const PlacedMan& placed) {
            return placed.man.kind() == old;
        });
        for (const Kind kind : kinds) {
            if (count > 1 && kind != old)
                changes.push_back({.type = TwinType::substitute, .kinds = {old, kind}});
        }
    }
    for (const BoardTransform transform :
         {BoardTransform::left_90, BoardTransform::left_180, BoardTransform::left_270}) {
        changes.push_back({.type = TwinType::rotate, .transform = transform});
    }
    for (const BoardTransform transform : {BoardTransform::a1_h1, BoardTransform::a1_a8,
                                           BoardTransform::a1_h8, BoardTransform::a8_h1}) {
        changes.push_back({.type = TwinType::mirror, .transform = transform});
    }
    changes.push_back({.type = TwinType::polish});
    add_changes_of_rules(setting, changes);
    return changes;
}

Square image_under(const TwinChange& change, const Board& board, Square square) try {
    return transformed_square(change, board, square);
} catch (const InputError&) {
    return no_square;
}

bool are_independent(const TwinChange& one, const TwinChange& other) {
    const std::vector<Square> left = squares_of(one);
    const std::vector<Square> right = squares_of(other);
    return std::find_first_of(left.begin(), left.end(), right.begin(), right.end()) == left.end();
}

bool try_changes(Changes& changes, Setting& setting) try {
    const auto misplaced = [&] {
        const Diagram& diagram = setting.diagram;
        return std::count_if(diagram.men.begin(), diagram.men.end(), [&](const PlacedMan& placed) {
            return is_pawn_at_end(diagram.board, placed);
        });
    };
    const auto before = misplaced();
    for (TwinChange& change : changes) apply(change, setting);
    return misplaced() <= before;
} catch (const InputError&) {
    return false;
}

}  // namespace dawson
