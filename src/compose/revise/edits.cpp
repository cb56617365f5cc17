#include "compose/revise/edits.hpp"

#include <algorithm>
#include <iterator>
#include <set>
#include <utility>

#include "compose/model/compose_spec.hpp"
#include "conditions/registry.hpp"
#include "core/square_set.hpp"

namespace dawson {
namespace {

using Changes = std::vector<TwinChange>;
using Edit = std::optional<TwinChange>;

/// From the heaviest down; a bishop and a knight weigh the same.
constexpr Kind by_weight[] = {Kind::queen, Kind::rook, Kind::bishop, Kind::knight, Kind::pawn};

bool is_king(Man man) { return man.kind() == Kind::king || man.is_royal(); }

bool is_pawn_at_end(const Board& board, const PlacedMan& placed) {
    return placed.man.kind() == Kind::pawn && !suits_a_pawn(board, placed.square);
}

/// The kinds that a change may bring in.
std::set<Kind> kinds_for(const Diagram& diagram) {
    std::set<Kind> kinds(std::begin(by_weight), std::end(by_weight));
    for (const PlacedMan& placed : diagram.men) {
        if (!is_king(placed.man)) kinds.insert(placed.man.kind());
    }
    return kinds;
}

/// It replaces any man that is on the square.
Edit addition(const Board& board, const PlacedMan& placed) {
    if (is_pawn_at_end(board, placed)) return std::nullopt;
    return TwinChange{.type = TwinType::add, .men = {placed}};
}

Edit removal(Square square) { return TwinChange{.type = TwinType::remove, .squares = {square}}; }

void add_changes_of_rules(const Setting& setting, bool with_conditions, Changes& changes) {
    for (const ShapeInfo& row : shape_catalogue()) {
        if (&row == &shape_info(row.shape) && row.shape != setting.diagram.board.shape()) {
            changes.push_back({.type = TwinType::board, .shape = row.shape});
        }
    }
    for (const ConditionEntry& row : condition_registry()) {
        const auto is_it = [&](const ConditionUse& use) { return use.word == row.name.english; };
        std::vector<ConditionUse> conditions = setting.conditions;
        if (std::erase_if(conditions, is_it) == 0) {
            if (!with_conditions || row.install == nullptr || row.takes != ArgumentKind::nothing)
                continue;
            conditions.emplace_back().word = row.name.english;
        }
        changes.push_back({.type = TwinType::conditions, .conditions = std::move(conditions)});
    }
}

std::vector<Square> squares_of(const TwinChange& change) {
    return change.type == TwinType::add ? std::vector{change.men.front().square} : change.squares;
}

}  // namespace

void EditList::append(std::uint64_t count, Make make) {
    if (count > 0) segments_.push_back({size_, std::move(make)});
    size_ += count;
}

Edit EditList::at(std::uint64_t index) const {
    const Segment& segment =
        *std::prev(std::ranges::upper_bound(segments_, index, {}, &Segment::first));
    return segment.make(index - segment.first);
}

EditList changes_of_one_man(const Setting& setting) {
    const Diagram& diagram = setting.diagram;
    const Board& board = diagram.board;
    std::vector<Man> newcomers;
    for (const Colour colour : {Colour::black, Colour::white}) {
        for (const Kind kind : kinds_for(diagram)) newcomers.emplace_back(colour, kind);
    }
    SquareSet occupied;
    for (const PlacedMan& placed : diagram.men) occupied.insert(placed.square);
    std::vector<Square> empty;
    for (Square square{}; square < board.square_count(); square = Square{square + 1}) {
        if (!occupied.contains(square)) empty.push_back(square);
    }
    EditList edits;
    // Each man has its removal, then its replacements, then its moves.
    const std::uint64_t per_man = 1 + newcomers.size() + empty.size();
    edits.append(diagram.men.size() * per_man, [=, &diagram, &board](std::uint64_t index) -> Edit {
        const PlacedMan& placed = diagram.men[index / per_man];
        index %= per_man;
        if (index > newcomers.size()) {
            const Square to = empty[index - 1 - newcomers.size()];
            if (is_pawn_at_end(board, {to, placed.man})) return std::nullopt;
            return TwinChange{.type = TwinType::move, .squares = {placed.square, to}};
        }
        if (is_king(placed.man)) return std::nullopt;
        if (index == 0) return removal(placed.square);
        const Man man = newcomers[index - 1];
        return man == placed.man ? std::nullopt : addition(board, {placed.square, man});
    });
    edits.append(empty.size() * newcomers.size(), [=, &board](std::uint64_t index) {
        return addition(board,
                        {empty[index / newcomers.size()], newcomers[index % newcomers.size()]});
    });
    return edits;
}

void append_shifts(const Setting& setting, EditList& edits) {
    const Diagram& diagram = setting.diagram;
    if (diagram.men.empty() || diagram.board.at_infinity(diagram.men.front().square)) return;
    const Square from = diagram.men.front().square;
    edits.append(diagram.board.finite_count(), [from](std::uint64_t to) -> Edit {
        if (to == from) return std::nullopt;
        return TwinChange{.type = TwinType::shift, .squares = {from, static_cast<Square>(to)}};
    });
}

EditList lightenings_of(const Setting& setting) {
    const Board& board = setting.diagram.board;
    EditList edits;
    for (const PlacedMan& placed : setting.diagram.men) {
        if (is_king(placed.man)) continue;
        // Any orthodox man is lighter than a fairy one.
        const Kind kind = placed.man.kind() == Kind::bishop ? Kind::knight : placed.man.kind();
        const auto lightest = std::rbegin(by_weight);
        const auto lighter_kinds = std::find(lightest, std::rend(by_weight), kind) - lightest;
        edits.append(1 + lighter_kinds, [&board, placed, lightest](std::uint64_t index) {
            if (index == 0) return removal(placed.square);
            const Kind lighter = lightest[static_cast<std::ptrdiff_t>(index - 1)];
            return addition(board, {placed.square, placed.man.with(lighter)});
        });
    }
    return edits;
}

EditList twinnings_of(const Setting& setting, bool with_conditions) {
    const std::vector<PlacedMan>& men = setting.diagram.men;
    EditList edits = changes_of_one_man(setting);
    append_shifts(setting, edits);
    edits.append(men.size() * men.size(), [&men](std::uint64_t index) -> Edit {
        const std::size_t one = index / men.size();
        const std::size_t other = index % men.size();
        if (one >= other || men[one].man == men[other].man) return std::nullopt;
        return TwinChange{.type = TwinType::exchange,
                          .squares = {men[one].square, men[other].square}};
    });
    Changes rest;
    const std::set<Kind> kinds = kinds_for(setting.diagram);
    for (const Kind old : kinds) {
        const auto is_old = [&](const PlacedMan& placed) { return placed.man.kind() == old; };
        if (std::ranges::count_if(men, is_old) < 2) continue;
        for (const Kind kind : kinds) {
            if (kind != old) rest.push_back({.type = TwinType::substitute, .kinds = {old, kind}});
        }
    }
    for (const BoardTransform transform :
         {BoardTransform::left_90, BoardTransform::left_180, BoardTransform::left_270}) {
        rest.push_back({.type = TwinType::rotate, .transform = transform});
    }
    for (const BoardTransform transform : {BoardTransform::a1_h1, BoardTransform::a1_a8,
                                           BoardTransform::a1_h8, BoardTransform::a8_h1}) {
        rest.push_back({.type = TwinType::mirror, .transform = transform});
    }
    rest.push_back({.type = TwinType::polish});
    add_changes_of_rules(setting, with_conditions, rest);
    edits.append(rest.size(), [rest](std::uint64_t index) -> Edit { return rest[index]; });
    return edits;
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
