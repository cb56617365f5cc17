// Imitator: a piece of neither side that copies every move, in length and direction. A move, or a
// check, is possible only if every imitator can copy it: over empty squares, over a hurdle where
// the mover has one, and to an empty square. A pawn may promote to an imitator, unless NoIProm.

#include <algorithm>
#include <cstdint>
#include <span>
#include <vector>

#include "conditions/builder/rules_builder.hpp"
#include "conditions/common/attack_bounds.hpp"
#include "conditions/common/borrowed_walks.hpp"
#include "conditions/common/square_geometry.hpp"
#include "conditions/rebirth/circe_variant.hpp"
#include "geometry/square_names.hpp"
#include "pieces/definition/modifiers.hpp"

namespace dawson {
namespace {

/// The imitators are not on the board: a register counts them, and the next ones hold their
/// squares.
class Imitators {
public:
    explicit Imitators(Register first) : count_(first) {}

    [[nodiscard]] std::uint32_t count(const Position& position) const {
        return static_cast<std::uint32_t>(position.get(count_));
    }
    [[nodiscard]] Square at(const Position& position, std::uint32_t index) const {
        return decode_square(position.get(count_ + 1 + index));
    }
    void put(Position& position, std::uint32_t index, Square square) const {
        position.set(count_ + 1 + index, encode_square(square));
    }
    void add(Position& position, Square square) const {
        put(position, count(position), square);
        position.set(count_, count(position) + 1);
    }
    [[nodiscard]] bool stand_on(const Position& position, std::span<const Square> squares) const {
        if (count(position) != squares.size()) return false;
        for (std::uint32_t index = 0; index < squares.size(); ++index) {
            if (std::ranges::count(squares, at(position, index)) == 0) return false;
        }
        return true;
    }

private:
    Register count_;
};

Vector offset(const Board& board, Square from, Square to) {
    const auto width = static_cast<std::uint32_t>(board.width());
    return {static_cast<int>(to % width) - static_cast<int>(from % width),
            static_cast<int>(to / width) - static_cast<int>(from / width)};
}

/// Whether every imitator, shifted so, finds a man if `needs_man`, and otherwise an empty square.
template <class IsLifted>
bool all_find(const GeneralGame& game, Imitators imitators, const Vector& shift, bool needs_man,
              IsLifted is_lifted) {
    const Position& position = game.position();
    const std::uint32_t count = imitators.count(position);
    for (std::uint32_t index = 0; index < count; ++index) {
        const Square square = game.board().leap(imitators.at(position, index), shift);
        if (square == no_square) return false;
        const Man found = is_lifted(square) ? Man() : position.at(square);
        if (needs_man ? !found.is_man() : !found.is_empty()) return false;
    }
    return true;
}

/// The imitators copy the king's move and then the rook's.
bool can_copy_castling(const GeneralGame& game, Imitators imitators, const Castling& castling) {
    const Board& board = game.board();
    const int king_way = offset(board, castling.king_from, castling.king_to)[0];
    const int rook_way = offset(board, castling.rook_from, castling.rook_to)[0];
    const int step = king_way > 0 ? 1 : -1;
    const auto king_left = [&](Square square) { return square == castling.king_from; };
    for (int files = step; files != king_way + step; files += step) {
        if (!all_find(game, imitators, {files}, false, king_left)) return false;
    }
    const auto both_left = [&](Square square) {
        return king_left(square) || square == castling.rook_from;
    };
    for (int files = -step; files != rook_way - step; files -= step) {
        if (!all_find(game, imitators, {king_way + files}, false, both_left)) return false;
    }
    return true;
}

/// It spares most moves the search for their path.
bool passes_no_square(Kind kind, const Move& move) {
    return kind == Kind::king || kind == Kind::knight ||
           (kind == Kind::pawn && move.type == MoveType::plain);
}

/// For a move along a line of the queen, over empty squares.
bool can_copy_ride(const GeneralGame& game, Imitators imitators, const Move& move) {
    const Position& position = game.position();
    const Vector way = offset(game.board(), move.from, move.to);
    const auto step = static_cast<std::uint32_t>(std::clamp(way[0], -1, 1) +
                                                 std::clamp(way[1], -1, 1) * game.board().width());
    for (std::uint32_t index = imitators.count(position); index-- > 0;) {
        Square square = imitators.at(position, index);
        const Square end = game.board().leap(square, way);
        if (end == no_square) return false;
        while (square != end) {
            square = Square{square + step};
            if (square != move.from && !position.at(square).is_empty()) return false;
        }
    }
    return true;
}

bool can_copy(const GeneralGame& game, Imitators imitators, const Mover& mover, const Move& move) {
    if (move.type == MoveType::castling) {
        return can_copy_castling(game, imitators, game.rules().flags.castlings[move.detail]);
    }
    const bool rides =
        mover.kind == Kind::queen || mover.kind == Kind::rook || mover.kind == Kind::bishop;
    if (rides && game.rules().hooks.wrappers.empty()) return can_copy_ride(game, imitators, move);
    const auto is_lifted = [&](Square square) { return square == move.from; };
    const auto copies = [&](Square square, bool needs_man) {
        return all_find(game, imitators, offset(game.board(), move.from, square), needs_man,
                        is_lifted);
    };
    if (!copies(move.to, false)) return false;
    const Kind lent = borrowed_kind(game, move);
    if (lent == Kind::none && passes_no_square(mover.kind, move)) return true;
    const std::vector<Square> passed = game.move_tables().path(
        lent == Kind::none ? mover.kind : lent, game.movegen_context(mover), move);
    return std::all_of(passed.begin(), passed.end(), [&](Square square) {
        return copies(square, game.position().at(square).is_man());
    });
}

bool is_hard_to_copy(const Walk& walk) {
    return std::any_of(
        walk.components.begin(), walk.components.end(), [](const MoveComponent& component) {
            const SpecialMove special = component.modifiers.special;
            return special != SpecialMove::none &&
                   (component.modifiers.turn != 0 ||
                    (special != SpecialMove::equihop && special != SpecialMove::locust));
        });
}

void copy_move(MoveContext& play, Imitators imitators) {
    const Board& board = play.game.board();
    Vector shift = offset(board, play.move.from, play.move.to);
    if (play.move.type == MoveType::castling) {
        const Castling& castling = play.game.rules().flags.castlings[play.move.detail];
        shift = shift + offset(board, castling.rook_from, castling.rook_to);
    }
    for (std::uint32_t index = 0; index < imitators.count(play.position); ++index) {
        imitators.put(play.position, index, board.leap(imitators.at(play.position, index), shift));
    }
}

/// Returns whether the pawn on the square, if it promotes there, has become an imitator.
bool offer_promotion(MoveContext& play, Imitators imitators, Square square, Side owner) {
    const Kind kind = play.position.at(square).kind();
    const Rules& rules = play.game.rules();
    if (!rules.promotes(kind, owner, square) || rules.promotions_of(kind, owner).empty() ||
        play.choose(2) != 0)
        return false;
    play.position.remove(square, EffectStyle::attached);
    imitators.add(play.position, square);
    return true;
}

void allow_imitator_promotions(RulesBuilder& builder, Imitators imitators) {
    const bool captors_leave = first_of_family(builder, CirceFamily::anticirce) != nullptr;
    // Another condition might turn the mover into a pawn.
    EffectScope scope;
    if (builder.conditions.size() == 1) {
        scope.movers = men_whose_walk(builder, [](const Walk& walk) { return walk.is_pawn(); });
    }
    builder.add_effect(
        Phase::arrival,
        [=](MoveContext& play) {
            if (play.at == no_square || (captors_leave && play.move.captures())) return;
            if (offer_promotion(play, imitators, play.at, play.side)) play.at = no_square;
        },
        scope);
    builder.hooks().rebirths.emplace_back([=](MoveContext& play, Square, Square square) {
        const Man pawn = play.position.at(square);
        offer_promotion(play, imitators, square,
                        pawn.belongs_to(opponent(play.side)) ? opponent(play.side) : play.side);
    });
}

void write_imitators(GeneralGame& game, PlayedMove& played, Imitators imitators) {
    const Position& position = game.position();
    const std::uint32_t moved = imitators.count(game.before_last_move().position());
    for (std::uint32_t index = 0; index < moved; ++index) {
        played.note_before += index == 0 ? "[I" : ",";
        played.note_before += square_name(game.board(), imitators.at(position, index));
    }
    played.note_before += ']';
}

/// In `a=>b` the condition is given twice, and this returns the second. It is null if there is no
/// diagram to reach.
const Condition* imitators_to_reach(const RulesBuilder& builder, const Condition& condition) {
    std::vector<const Condition*> lists;
    for (const Condition& other : builder.conditions) {
        if (other.is(ConditionId::imitator)) lists.push_back(&other);
    }
    const Stipulation& asked = builder.setting.stipulation;
    if (asked.a_to_b) {
        if (lists.size() != 2) condition.refuse("must be given once for each position of 'a=>b'");
        return lists.back();
    }
    if (asked.uses(GoalType::diagram))
        condition.refuse("has no squares in the game array; use 'a=>b', and give it twice");
    if (lists.size() > 1) condition.refuse("needs all its squares in one list");
    return nullptr;
}

}  // namespace

void install_imitator(RulesBuilder& builder, const Condition& condition) {
    builder.require_plane(condition);
    builder.require_flat(condition);
    const Condition* target = imitators_to_reach(builder, condition);
    if (target == &condition) return;
    if (builder.has_man(
            [&](Man man) { return is_hard_to_copy(builder.move_tables().walk(man.kind())); })) {
        condition.refuse("can copy only leaps, rides and single hops");
    }
    const bool promotions = !builder.has(ConditionId::no_i_prom);
    // No two imitators ever share a square.
    const auto most = promotions ? builder.board().square_count() : 0;
    const Imitators imitators(
        builder.add_registers(1 + most + static_cast<std::uint32_t>(condition.squares.size())));
    for (const Square square : condition.squares) imitators.add(builder.rules.start, square);
    if (target != nullptr) {
        builder.hooks().targets.emplace_back(
            [imitators, squares = target->squares](const GeneralGame& game) {
                return imitators.stand_on(game.position(), squares);
            });
    }
    builder.restrict(Purpose::geometry, Purpose::move,
                     [=](GeneralGame& game, const Mover& mover, const Move& move) {
                         return can_copy(game, imitators, mover, move);
                     });
    builder.add_effect(Phase::arrival, [=](MoveContext& play) { copy_move(play, imitators); },
                       {.writes = Writes::registers});
    if (promotions) allow_imitator_promotions(builder, imitators);
    // No man is reborn, or left behind, under an imitator.
    builder.add_effect(
        Phase::memory,
        [=](MoveContext& play) {
            if (!all_find(play.game, imitators, {}, false, [](Square) { return false; }))
                play.reject();
        },
        {.writes = Writes::nothing});
    builder.hooks().annotations.emplace_back(
        [=](GeneralGame& game, PlayedMove& played) { write_imitators(game, played, imitators); });
    builder.final_steps.emplace_back([condition](GeneralGame& game) {
        if (!game.rules().guarantees.has(Guarantee::no_special_moves)) {
            condition.refuse("cannot be combined with swaps, drops, passes or free castling");
        }
        for (const Square square : condition.squares) {
            if (game.position().at(square).is_empty()) continue;
            condition.refuse("needs " + square_name(game.board(), square) + " to be empty");
        }
    });
}

}  // namespace dawson
