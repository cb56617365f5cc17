#include "mailbox/movegen.hpp"

#include <cstddef>

#include "rules/position/position.hpp"

namespace dawson::mailbox {
namespace {

Move move_of(int from, int to, Piece piece) {
    return {static_cast<std::uint8_t>(from), static_cast<std::uint8_t>(to), piece};
}

}  // namespace

void MoveGen::put(State& state, Side side, int square, Piece piece) const {
    state.cells[square] = piece;
    state.men[side] |= Mask128::of(square);
    if (tables_.pieces[piece].is_pawn) state.pawn_files[side] |= tables_.files[square];
    if (piece == piece_of(1, side)) state.kings[side] = static_cast<std::uint8_t>(square);
}

void MoveGen::lift(State& state, Side side, int square) const {
    if (tables_.pieces[state.cells[square]].is_pawn)
        state.pawn_files[side] -= tables_.files[square];
    state.cells[square] = 0;
    state.men[side] -= Mask128::of(square);
}

State MoveGen::state_of(const Position& position) const {
    State state;
    state.turn = position.turn();
    if (state.turn == Side::black) state.key = turn_key;
    for (const Side side : both_sides) {
        position.men(side).for_each([&](Square square) {
            const Piece piece = tables_.piece(position.at(square).kind(), side);
            put(state, side, static_cast<int>(square), piece);
            state.key ^= tables_.pieces[piece].keys[square];
        });
        for (const PlacedMan& held : position.off_board()) {
            if (!held.man.belongs_to(side)) continue;
            state.hands[side] += tables_.pieces[tables_.piece(held.man.kind(), side)].in_hand;
        }
    }
    return state;
}

State MoveGen::after(const State& state, Move move) const {
    State next = state;
    next.key = key_after(state, move);
    next.hands[state.turn] = hand_after(state, move);
    next.turn = opponent(state.turn);
    if (!move.is_drop()) lift(next, state.turn, move.from);
    if (state.cells[move.to] != 0) lift(next, next.turn, move.to);
    put(next, state.turn, move.to, move.piece);
    return next;
}

State MoveGen::after_pass(const State& state) const {
    State passed = state;
    passed.turn = opponent(state.turn);
    passed.key ^= turn_key;
    return passed;
}

State MoveGen::after_extra(const State& state, Move move) const {
    return after(after_pass(state), move);
}

bool MoveGen::is_safe(const State& state, Side side, int from, int to) const {
    if (state.kings[side] == nowhere) return true;
    const Side enemy = opponent(side);
    const int king = state.kings[side] == from ? to : state.kings[side];
    const int other = state.kings[enemy];
    const Mask128 occupied = occupied_after(state, from, to);
    if (!tables_.kings_may_face && tables_.files[king].has(other) &&
        (tables_.passed[king][other] & occupied).empty()) {
        return false;
    }
    return attackers(state, state.men[enemy] - Mask128::of(to), enemy, king, occupied).empty();
}

int MoveGen::flights(const State& state, Side side) const {
    const int king = state.kings[side];
    int count = 0;
    for (const int to : tables_.pieces[state.cells[king]].reach[king] - state.men[side]) {
        count += is_safe(state, side, king, to) ? 1 : 0;
    }
    return count;
}

Mask128 MoveGen::lines_to_king(const State& state, Side side) const {
    const Side enemy = opponent(side);
    const int king = state.kings[side];
    Mask128 lines;
    for (const int from : state.men[enemy] & tables_.sources[enemy][king]) {
        if (tables_.pieces[state.cells[from]].sources[king].has(from))
            lines |= tables_.passed[king][from];
    }
    if (!tables_.kings_may_face && tables_.files[king].has(state.kings[enemy]))
        lines |= tables_.passed[king][state.kings[enemy]];
    return lines;
}

bool MoveGen::is_legal(const State& state, Move move) const {
    const Mask128 own = state.men[state.turn];
    if (!own.has(move.from) || own.has(move.to) || state.cells[move.from] != move.piece)
        return false;
    const Targets all = targets(move.piece, move.from, state.occupied());
    return (state.cells[move.to] == 0 ? all.moves : all.captures).has(move.to) &&
           is_safe(state, move.from, move.to);
}

void MoveGen::add_pseudo_legal(const State& state, bool only_captures, Moves& moves) const {
    const Mask128 occupied = state.occupied();
    const Mask128 enemies = state.men[opponent(state.turn)];
    for (const int from : state.men[state.turn]) {
        const Piece piece = state.cells[from];
        const Targets all = targets(piece, from, occupied);
        const Mask128 quiet = only_captures ? Mask128{} : all.moves - occupied;
        for (const int to : (all.captures & enemies) | quiet)
            moves.push_back(move_of(from, to, piece));
    }
}

/// The square must be empty, and the drop safe. `scratch` is left as it was.
bool MoveGen::may_drop(const State& state, Move drop, Moves& scratch) const {
    const PieceTable& piece = tables_.pieces[drop.piece];
    if (!piece.squares.has(drop.to)) return false;
    if (!piece.is_pawn) return true;
    if (state.pawn_files[state.turn].has(drop.to)) return false;
    const int king = state.kings[opponent(state.turn)];
    if (!piece.reach[drop.to].has(king)) return true;
    const std::size_t size = scratch.size();
    add_evasions(after(state, drop), scratch);
    const bool is_mate = scratch.size() == size;
    scratch.resize(size);
    return !is_mate;
}

template <class Wanted>
void MoveGen::add_walks(const State& state, int from, Mask128 wanted, const Wanted& is_wanted,
                        Moves& moves) const {
    const PieceTable& piece = tables_.pieces[state.cells[from]];
    const Mask128 occupied = state.occupied();
    const Mask128 zone = tables_.promotion_zone[state.turn];
    if (((piece.reach[from] & wanted) - state.men[state.turn]).empty()) return;
    const Targets all = targets(state.cells[from], from, occupied);
    const Mask128 enemies = state.men[opponent(state.turn)];
    for (const int to : ((all.moves - occupied) | (all.captures & enemies)) & wanted) {
        const Move promotion = move_of(from, to, piece.promoted);
        const Move plain = move_of(from, to, state.cells[from]);
        const bool promotes =
            piece.promoted != 0 && (zone.has(from) || zone.has(to)) && is_wanted(promotion);
        const bool stays = piece.squares.has(to) && is_wanted(plain);
        if ((!promotes && !stays) || !is_safe(state, from, to)) continue;
        if (promotes) moves.push_back(promotion);
        if (stays) moves.push_back(plain);
    }
}

void MoveGen::add_checks(const State& state, Moves& moves) const {
    const Side side = state.turn;
    const int king = state.kings[opponent(side)];
    const Mask128 occupied = state.occupied();
    Mask128 to_leave;  // The lines to the king that have one man too many.
    Mask128 to_enter;  // Those that have one too few.
    for (const int from : state.men[side] & tables_.sources[side][king]) {
        const PieceTable& piece = tables_.pieces[state.cells[from]];
        if (!piece.sources[king].has(from)) continue;
        const Mask128 line = tables_.passed[king][from];
        const int surplus = (line & occupied).count() - piece.hurdles;
        if (surplus == 1) to_leave |= line;
        if (surplus == -1) to_enter |= line;
    }
    for (const int from : state.men[side]) {
        const PieceTable& piece = tables_.pieces[state.cells[from]];
        const bool opens_line = to_leave.has(from);
        const Mask128 direct = piece.sources[king] | tables_.pieces[piece.promoted].sources[king];
        const auto checks = [&](Move move) {
            return gives_check(state, move, opens_line || to_enter.has(move.to));
        };
        add_walks(state, from, opens_line ? piece.reach[from] : direct | to_enter, checks, moves);
    }
    for (const Piece held : tables_.drops[side]) {
        const PieceTable& piece = tables_.pieces[held];
        if (!tables_.hands.covers(state.hands[side], piece.in_hand)) continue;
        for (const int to : (piece.sources[king] | to_enter) - occupied) {
            const Move drop = move_of(nowhere, to, held);
            if (gives_check(state, drop, to_enter.has(to)) && is_safe(state, nowhere, to) &&
                may_drop(state, drop, moves)) {
                moves.push_back(drop);
            }
        }
    }
}

bool MoveGen::add_evasions(const State& state, Moves& moves) const {
    const Side side = state.turn;
    const int king = state.kings[side];
    // With two checks, a move must parry the first at any rate.
    const int checker = *attackers(state, opponent(side), king);
    const Mask128 line = tables_.passed[king][checker];
    const auto any = [](Move /*move*/) { return true; };
    for (const int from : state.men[side]) {
        const Mask128 reach = tables_.pieces[state.cells[from]].reach[from];
        const bool goes_anywhere = from == king || line.has(from);
        add_walks(state, from, goes_anywhere ? reach : line | Mask128::of(checker), any, moves);
    }
    if (tables_.drops[side].empty()) return false;
    Mask128 gaps;
    for (const int to : line - state.occupied()) {
        if (is_safe(state, nowhere, to)) gaps |= Mask128::of(to);
    }
    add_drops(state, gaps, moves);
    return !gaps.empty();
}

/// The squares must be empty, and a drop on them safe.
void MoveGen::add_drops(const State& state, Mask128 squares, Moves& moves) const {
    for (const int to : squares) {
        for (const Piece held : tables_.drops[state.turn]) {
            const Move drop = move_of(nowhere, to, held);
            if (tables_.hands.covers(state.hands[state.turn], tables_.pieces[held].in_hand) &&
                may_drop(state, drop, moves)) {
                moves.push_back(drop);
            }
        }
    }
}

void MoveGen::add_legal(const State& state, Moves& moves) const {
    if (is_in_check(state)) return void(add_evasions(state, moves));
    const auto any = [](Move /*move*/) { return true; };
    for (const int from : state.men[state.turn])
        add_walks(state, from, tables_.pieces[state.cells[from]].reach[from], any, moves);
    if (state.hands[state.turn] == 0) return;
    // A drop is unsafe only as a hurdle, and no game has both.
    add_drops(state, tables_.pieces[piece_of(1, state.turn)].squares - state.occupied(), moves);
}

bool MoveGen::has_move(const State& state, Moves& scratch) const {
    const std::size_t size = scratch.size();
    const auto any = [](Move /*move*/) { return true; };
    const int king = state.kings[state.turn];
    if (king != nowhere && flights(state, state.turn) > 0) return true;
    if (!is_in_check(state)) {
        for (const int from : state.men[state.turn]) {
            add_walks(state, from, tables_.pieces[state.cells[from]].reach[from], any, scratch);
            if (scratch.size() > size) break;
        }
    }
    if (scratch.size() == size) add_legal(state, scratch);
    const bool found = scratch.size() > size;
    scratch.resize(size);
    return found;
}

/// Two men must each have a step that passes no square, and neither leaves nor enters a line to the
/// king. One move can take only one of them, and an enemy on the step's square can be taken.
bool MoveGen::has_spare_move(const State& state, Side side) const {
    const int king = state.kings[side];
    const Mask128 lines = tables_.lines[king] | Mask128::of(king);
    int free_men = 0;
    for (const int from : state.men[side] - lines) {
        const PieceTable& piece = tables_.pieces[state.cells[from]];
        if (piece.hurdles != 0) continue;
        for (const int to : piece.reach[from] - lines - state.men[side]) {
            if (!tables_.passed[to][from].empty()) continue;
            if (++free_men == 2) return true;
            break;
        }
    }
    return false;
}

void MoveGen::add_approaches(const State& state, int square, Moves& moves) const {
    const State passed = after_pass(state);
    const int checker = *attackers(state, passed.turn, state.kings[state.turn]);
    const auto checks = [&](Move move) { return gives_check(passed, move, true); };
    add_walks(passed, checker, Mask128::of(square), checks, moves);
}

}  // namespace dawson::mailbox
