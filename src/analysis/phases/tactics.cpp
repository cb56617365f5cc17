#include "analysis/phases/tactics.hpp"

#include <algorithm>

namespace dawson {
namespace {

Square only_royal_of(const Position& position, Side side) {
    return position.royals(side).size() == 1 ? position.royals(side).front() : no_square;
}

Guard guard_of(const GeneralGame& game, Square man, Side side, Square target) {
    const Mover mover = game.mover_at(man, side, Purpose::check, target);
    return {
        man, mover.kind,
        game.move_tables().path(mover.kind, game.movegen_context(mover), {man, target, target})};
}

/// Where the king could go if the other men of its side were absent.
std::vector<Square> neighbours_of(GeneralGame& game, Square king, Side side) {
    Position& position = game.position();
    const ScopedUndo undo_scope(position);
    for (const Square square : position.men(side).to_vector()) {
        if (square != king) position.remove(square);
    }
    const Mover mover = game.mover_at(king, side);
    GeneralGame::MoveBuffer moves = game.move_buffer();
    game.move_tables().add_moves(mover.kind, game.movegen_context(mover), moves);
    SquareSet squares;
    for (const Move& move : moves) squares.insert_if(move.to, move.to != king);
    return squares.to_vector();
}

FieldSquare examine_square(GeneralGame& game, Square king, Side side, Square square) {
    Position& position = game.position();
    const ScopedUndo undo_scope(position);
    FieldSquare found{square};
    if (square != king) {
        found.is_blocked = position.at(square).belongs_to(side);
        if (position.at(square).is_man()) position.remove(square);
        position.move(king, square);
    }
    position.men(opponent(side)).for_each([&](Square man) {
        if (man != square && game.observes(man, opponent(side), square, Purpose::check))
            found.guards.push_back(guard_of(game, man, opponent(side), square));
    });
    return found;
}

}  // namespace

bool Guard::passes(Square square) const { return std::ranges::find(line, square) != line.end(); }

KingField field_of(GeneralGame& game, Side side) {
    const Square king = only_royal_of(game.position(), side);
    if (king == no_square) return {};
    KingField field{examine_square(game, king, side, king)};
    for (const Square square : neighbours_of(game, king, side))
        field.push_back(examine_square(game, king, side, square));
    return field;
}

const FieldSquare* find_square(const KingField& field, Square square) {
    const auto found = std::ranges::find(field, square, &FieldSquare::square);
    return found == field.end() ? nullptr : &*found;
}

std::vector<Pin> pins_of(GeneralGame& game, Side side) {
    Position& position = game.position();
    const Square king = only_royal_of(position, side);
    if (king == no_square) return {};
    const Side enemy = opponent(side);
    std::vector<Square> aiming;
    position.men(enemy).for_each([&](Square man) {
        if (man != king && game.may_attack(position.at(man), enemy, man, king) &&
            !game.observes(man, enemy, king, Purpose::check))
            aiming.push_back(man);
    });
    std::vector<Pin> pins;
    if (aiming.empty()) return pins;
    for (const Square shield : position.men(side).to_vector()) {
        if (shield == king) continue;
        const ScopedUndo undo_scope(position);
        position.remove(shield);
        for (const Square man : aiming) {
            if (man != shield && game.observes(man, enemy, king, Purpose::check))
                pins.push_back({shield, guard_of(game, man, enemy, king)});
        }
    }
    return pins;
}

bool could_parry(GeneralGame& game, const Pin& pin, const KingField& field) {
    const Side side = game.turn();
    const FieldSquare& king = field.front();
    const auto still_checks = [&](const Guard& checker) {
        return game.position().at(checker.man).belongs_to(opponent(side)) &&
               game.observes(checker.man, opponent(side), king.square, Purpose::check);
    };
    GeneralGame::MoveBuffer moves = game.move_buffer();
    game.add_moves(game.mover_at(pin.man, side), moves);
    return std::ranges::any_of(moves, [&](const Move& move) {
        return game.any_unchecked_outcome(move, side, [&](MoveContext&) {
            return std::ranges::none_of(king.guards, still_checks);
        });
    });
}

std::vector<PlacedMan> men_hindered_by(GeneralGame& game, Square cut,
                                       FunctionRef<bool(const Move&)> matters) {
    Position& position = game.position();
    const Side side = game.turn();
    std::vector<PlacedMan> hindered;
    if (!position.at(cut).is_man() || position.at(cut).is_royal()) return hindered;
    for (const Square square : position.men(side).to_vector()) {
        const Man man = position.at(square);
        const bool may_cross =
            game.move_tables().is_pawn(man.kind()) || game.may_attack(man, side, square, cut);
        if (square == cut || !may_cross) continue;
        const Mover mover = game.mover_at(square, side);
        GeneralGame::MoveBuffer before = game.move_buffer();
        game.add_moves(mover, before);
        const ScopedUndo undo_scope(position);
        position.remove(cut);
        GeneralGame::MoveBuffer moves = game.move_buffer();
        game.add_moves(mover, moves);
        const bool gains = std::ranges::any_of(moves, [&](const Move& move) {
            return move.to != cut &&
                   std::ranges::find(before, move.to, &Move::to) == before.end() && matters(move) &&
                   game.is_legal(move);
        });
        if (gains) hindered.push_back({square, man});
    }
    return hindered;
}

std::vector<Square> squares_passed_by(const GeneralGame& game, const PlayedMove& move) {
    if (move.form != MoveForm::walk || move.from == no_square || move.to == no_square ||
        !move.man.is_man())
        return {};
    const Mover mover{move.from, move.from, move.man.kind(), move.side, Purpose::move, no_square};
    return game.move_tables().path(mover.kind, game.movegen_context(mover),
                                   {move.from, move.to, move.victim_square});
}

}  // namespace dawson
