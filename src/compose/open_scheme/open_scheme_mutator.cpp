#include "compose/open_scheme/open_scheme_mutator.hpp"

#include <algorithm>
#include <bit>
#include <utility>

namespace dawson {
namespace {

constexpr int most_square_draws = 20;

Side side_of_man(Man man) { return man.belongs_to(Side::white) ? Side::white : Side::black; }

bool has_letter(const OpenDiagram& diagram, Square man) {
    return std::ranges::count(diagram.moves, man, &LetterMove::man) > 0;
}

std::size_t index_on(const OpenDiagram& diagram, Square square) {
    return std::ranges::find(diagram.men, square, &PlacedMan::square) - diagram.men.begin();
}

}  // namespace

OpenSchemeMutator::OpenSchemeMutator(CompletionTools& tools, const OpenScheme& scheme)
    : game_(*tools.game),
      prepared_(tools.prepared),
      rng_(tools.rng),
      scheme_(scheme),
      board_(*prepared_.rules) {
    for (const Man man : prepared_.others) {
        if (std::ranges::count(sorts_, man) < (man.kind() == Kind::pawn ? 2 : 1))
            sorts_.push_back(man);
    }
    for (std::size_t line = 0; line < scheme.lines.size(); ++line) {
        if (scheme.lines[line].type == OpenLine::Type::fails) continue;
        for (std::size_t index = 0; index < scheme.lines[line].letters.size(); ++index) {
            const LetterRule& rule = scheme.rules[letter_at({line, index})];
            if (!rule.keeps_man || !rule.keeps_target || !rule.keeps_promotion)
                places_.push_back({line, index});
        }
    }
}

Letter OpenSchemeMutator::letter_at(const LinePlace& place) const {
    return scheme_.lines[place.line].letters[place.index];
}

bool OpenSchemeMutator::is_free(const OpenDiagram& diagram, Man man, Square square) const {
    return man.is_man() && index_on(diagram, square) == diagram.men.size() &&
           prepared_.allows(man, square);
}

bool OpenSchemeMutator::is_reserved(const OpenDiagram& diagram, Square man) const {
    return scheme_.reserves_men && is_kept(diagram, man);
}

/// Whether the theme has given it a move, so that it keeps its kind.
bool OpenSchemeMutator::is_kept(const OpenDiagram& diagram, Square man) const {
    for (Letter letter = 0; letter < diagram.moves.size(); ++letter) {
        if (diagram.moves[letter].man == man && scheme_.rules[letter].keeps_man) return true;
    }
    return false;
}

Square OpenSchemeMutator::near(Square centre, int distance) {
    Vector step{};
    for (int axis = 0; axis < prepared_.board().axes(); ++axis)
        step[axis] = static_cast<int>(rng_.below(2 * distance + 1)) - distance;
    return prepared_.board().leap(centre, step);
}

/// Half of them are near the king that is mated.
Square OpenSchemeMutator::any_square(const OpenDiagram& diagram) {
    const Square king = scheme_.king_in(diagram);
    if (king != no_square && rng_.percent(50)) return near(king, 2);
    return static_cast<Square>(rng_.below(prepared_.board().finite_count()));
}

/// Often one from which the man bears on a weak square, or that square itself.
Square OpenSchemeMutator::square_for(const OpenDiagram& diagram, Man man) {
    if (weak_squares == 0 || !rng_.percent(50)) return any_square(diagram);
    SquareHints rest = weak_squares;
    for (auto skipped = rng_.below(std::popcount(rest)); skipped > 0; --skipped) rest &= rest - 1;
    const auto weak = static_cast<Square>(std::countr_zero(rest));
    return rng_.percent(15) ? weak : origin_for(man, weak, true);
}

/// A square from which the man could go there, taking its walk as reversible.
Square OpenSchemeMutator::origin_for(Man man, Square to, bool captures) {
    if (to == no_square || !man.is_man()) return no_square;
    if (prepared_.rules->move_tables->is_pawn(man.kind())) {
        const int back = man.belongs_to(Side::white) ? -1 : 1;
        const Vector step = captures ? Vector{rng_.percent(50) ? 1 : -1, back}
                                     : Vector{0, rng_.percent(20) ? 2 * back : back};
        return prepared_.board().leap(to, step);
    }
    const std::vector<Square>& origins = board_.targets(man.kind(), to);
    return origins.empty() ? no_square : rng_.one_of(origins);
}

/// No man if the one that it draws is used up.
Man OpenSchemeMutator::spare_man(const OpenDiagram& diagram) {
    if (sorts_.empty()) return {};
    const Man man = rng_.one_of(sorts_);
    const auto used = std::ranges::count(diagram.men, man, &PlacedMan::man);
    return used == 0 || used < std::ranges::count(prepared_.others, man) ? man : Man();
}

Man OpenSchemeMutator::spare_man(const OpenDiagram& diagram, Side side) {
    for (int draw = 0; draw < 4; ++draw) {
        const Man man = spare_man(diagram);
        if (man.is_man() && man.belongs_to(side)) return man;
    }
    return {};
}

bool OpenSchemeMutator::add(OpenDiagram& diagram, Man man, Square square) const {
    if (diagram.men.size() >= prepared_.most_placed || !is_free(diagram, man, square)) return false;
    diagram.men.push_back({square, man});
    return true;
}

bool OpenSchemeMutator::add_kings(OpenDiagram& diagram) {
    return std::ranges::all_of(prepared_.kings, [&](Man king) {
        bool has_it = std::ranges::count(diagram.men, king, &PlacedMan::man) > 0;
        for (int draw = 0; draw < most_square_draws && !has_it; ++draw)
            has_it = add(diagram, king, any_square(diagram));
        return has_it;
    });
}

bool OpenSchemeMutator::put(OpenDiagram& diagram, std::size_t index, Square square) const {
    PlacedMan& placed = diagram.men[index];
    if (index < scheme_.fixed_men || !is_free(diagram, placed.man, square)) return false;
    for (Letter letter = 0; letter < diagram.moves.size(); ++letter) {
        LetterMove& move = diagram.moves[letter];
        if (move.man == placed.square) move.man = square;
        if (move.to == placed.square && scheme_.rules[letter].captures == true) move.to = square;
    }
    placed.square = square;
    return true;
}

bool OpenSchemeMutator::remove(OpenDiagram& diagram, std::size_t index) const {
    if (index < scheme_.fixed_men || index >= diagram.men.size()) return false;
    const PlacedMan& placed = diagram.men[index];
    if (placed.man.kind() == Kind::king || has_letter(diagram, placed.square)) return false;
    diagram.men.erase(diagram.men.begin() + static_cast<std::ptrdiff_t>(index));
    return true;
}

bool OpenSchemeMutator::replace(OpenDiagram& diagram, std::size_t index) {
    PlacedMan& placed = diagram.men[index];
    if (placed.man.kind() == Kind::king || is_kept(diagram, placed.square)) return false;
    const Man man = spare_man(diagram, side_of_man(placed.man));
    if (!man.is_man() || man == placed.man) return false;
    placed.man = man;
    return prepared_.allows(man, placed.square);
}

/// To a square from which it can still make one of its moves, or else along one of its lines.
bool OpenSchemeMutator::slide(OpenDiagram& diagram, std::size_t index) {
    const PlacedMan placed = diagram.men[index];
    Square target = placed.square;
    std::size_t seen = 0;
    for (const LetterMove& move : diagram.moves) {
        if (move.man == placed.square && rng_.below(++seen) == 0) target = move.to;
    }
    return put(diagram, index, origin_for(placed.man, target, rng_.percent(40)));
}

bool OpenSchemeMutator::shift(OpenDiagram& diagram) {
    const Vector step{static_cast<int>(rng_.below(3)) - 1, static_cast<int>(rng_.below(3)) - 1};
    const auto carry = [&](Square& square) {
        return square == no_square || (square = prepared_.board().leap(square, step)) != no_square;
    };
    const auto carry_man = [&](PlacedMan& placed) {
        return carry(placed.square) && prepared_.allows(placed.man, placed.square);
    };
    const auto carry_move = [&](LetterMove& move) { return carry(move.man) && carry(move.to); };
    return step != Vector{} && std::ranges::all_of(diagram.men, carry_man) &&
           std::ranges::all_of(diagram.moves, carry_move);
}

/// The man that made the move mostly goes, unless it has others to make.
bool OpenSchemeMutator::give_new_man(OpenDiagram& diagram, const LinePlace& place) {
    const Letter letter = letter_at(place);
    const LetterRule& rule = scheme_.rules[letter];
    if (rule.keeps_man) return false;
    LetterMove& move = diagram.moves[letter];
    const Square old = std::exchange(move.man, no_square);
    if (rng_.percent(70)) remove(diagram, index_on(diagram, old));
    const Man man = spare_man(diagram, rule.side);
    if (!rule.keeps_target && (move.to == no_square || rng_.percent(70))) {
        const OpenLine& line = scheme_.lines[place.line];
        if (scheme_.must_check(line, place.index)) {
            line_.assign(line, diagram);
            move.to = origin_for(man, line_.square_of(scheme_.king_in(diagram), place.index), true);
        } else {
            move.to = square_for(diagram, man);
        }
    }
    if (!rule.keeps_promotion) move.becomes = Kind::none;
    move.man = origin_for(man, move.to, index_on(diagram, move.to) < diagram.men.size());
    return add(diagram, man, move.man);
}

/// Takes back a move of some man, which the letter then makes. So a key or a move of help play gets
/// a purpose.
bool OpenSchemeMutator::take_back(OpenDiagram& diagram, const LinePlace& place) {
    const Letter letter = letter_at(place);
    const LetterRule& rule = scheme_.rules[letter];
    const std::size_t index = rng_.below(diagram.men.size());
    const PlacedMan placed = diagram.men[index];
    if (rule.keeps_man || rule.keeps_target || !placed.man.belongs_to(rule.side) ||
        is_reserved(diagram, placed.square) ||
        scheme_.must_check(scheme_.lines[place.line], place.index) ||
        !put(diagram, index, origin_for(placed.man, placed.square, false)))
        return false;
    diagram.moves[letter] = {diagram.men[index].square, placed.square};
    return true;
}

void OpenSchemeMutator::list_moves(const OpenDiagram& diagram, const LinePlace& place,
                                   std::size_t index) {
    if (index < place.index) {
        game_.play(line_.at(index), [&] { list_moves(diagram, place, index + 1); });
        return;
    }
    const LetterRule& rule = scheme_.rules[letter_at(place)];
    const LetterMove& old = line_.moves[index];
    const bool checks = scheme_.must_check(scheme_.lines[place.line], index);
    const bool is_quiet = scheme_.must_be_quiet(index);
    game_.any_turn([&] {
        if ((checks || is_quiet) && game_.in_check() != checks) return false;
        const SchemeMove turn = game_.last_turn();
        const LetterMove move = line_.as_letter(turn, index);
        if (move != old && !(is_quiet && turn.captures == true) &&
            (rule.keeps_man ? move.man == old.man : !is_reserved(diagram, move.man)) &&
            (!rule.keeps_target || move.to == old.to) &&
            (!rule.keeps_promotion || move.becomes == old.becomes))
            choices_.push_back(move);
        return false;
    });
}

bool OpenSchemeMutator::redraw(OpenDiagram& diagram, const LinePlace& place) {
    const LetterRule& rule = scheme_.rules[letter_at(place)];
    if (rule.keeps_man && rule.keeps_target && rule.keeps_promotion) return false;
    line_.assign(scheme_.lines[place.line], diagram);
    choices_.clear();
    list_moves(diagram, place, 0);
    if (choices_.empty()) return false;
    diagram.moves[letter_at(place)] = rng_.one_of(choices_);
    return true;
}

bool OpenSchemeMutator::mutate(OpenDiagram& diagram) {
    const std::size_t draw = rng_.below(100);
    if (draw < 14) {
        game_.set_men(diagram.men);
        return game_.start({}, scheme_.first) && redraw(diagram, rng_.one_of(places_));
    }
    if (draw < 26) return give_new_man(diagram, rng_.one_of(places_));
    if (draw < 32) return take_back(diagram, rng_.one_of(places_));
    if (draw < 46) {
        const Man man = spare_man(diagram);
        return add(diagram, man, square_for(diagram, man));
    }
    if (draw < 48) return shift(diagram);
    const std::size_t index = rng_.below(diagram.men.size());
    if (draw < 58) return put(diagram, index, near(diagram.men[index].square, 1));
    if (draw < 66) return put(diagram, index, square_for(diagram, diagram.men[index].man));
    if (draw < 82) return slide(diagram, index);
    if (draw < 88) return replace(diagram, index);
    if (!remove(diagram, index)) return false;
    if (draw < 94) return true;
    const Man man = spare_man(diagram);
    return add(diagram, man, square_for(diagram, man));
}

}  // namespace dawson
