// Janggi. Men also move along the diagonals of the palaces. A cannon needs a hurdle for every move,
// and neither jumps nor takes a cannon. A side that is not in check may pass. If the generals face
// each other, the side to move must part them or pass, even in check. That pass draws, and so do
// two passes in a row.

#include <cstdint>
#include <optional>
#include <vector>

#include "conditions/builder/game_definition.hpp"
#include "conditions/regional/mailbox_hooks.hpp"
#include "conditions/regional/own_men.hpp"
#include "geometry/board_style.hpp"
#include "pieces/definition/walk_builders.hpp"

namespace dawson {
namespace {

std::vector<DefinedKind> janggi_men(const ConditionUse& /*use*/) {
    using namespace walk_builders;
    const auto slanting = [](const MoveComponent& move) {
        return on(Zone::palace_diagonals, move);
    };
    const std::vector in_palace{on(Zone::palace, leap({{1}})), slanting(leap({{1, 1}}))};
    const Walk soldier =
        man({ahead(leap({{0, 1}, {-1}, {1}})), slanting(ahead(leap({{-1, 1}, {1, 1}})))});
    return {{"K", king(in_palace), {}, "general", {"楚", "漢"}},
            {"A", man(in_palace), {}, "guard", {"士", "士"}},
            {"E", man({leap({{2, 3}})}), {}, "elephant", {"象", "象"}},
            {"H", man({ride({{1, 2}}, {PathShape::mao}, 1)}), {}, "horse", {"馬", "馬"}},
            {"R", man({ride({{1}}), slanting(ride({{1, 1}}))}), {}, "chariot", {"車", "車"}},
            {"C", man({lion({{1}}), slanting(lion({{1, 1}}))}), {}, "cannon", {"包", "包"}},
            {"P", soldier, {}, "soldier", {"卒", "兵"}}};
}

bool may_stand_in_janggi(char code, int rank, int file) {
    if (code == 'K' || code == 'A') return file <= 1 && rank <= 2;
    return code != 'P' || rank >= 3;
}

/// One step along the long axis, and then two diagonally.
bool is_elephants_way_open(const GeneralGame& game, const Move& move) {
    const Board& board = game.board();
    const Vector back = signs_of(board.coordinates(move.from) - board.coordinates(move.to));
    const Square second = board.leap(move.to, back);
    return game.position().at(second).is_empty() &&
           game.position().at(board.leap(second, back)).is_empty();
}

void restrict_janggi_men(RulesBuilder& builder) {
    const Kind elephant = own_kind(builder.move_tables().piece_types(), "E");
    const Kind cannon = own_kind(builder.move_tables().piece_types(), "C");
    builder.restrict(Purpose::geometry, Purpose::move,
                     [elephant, cannon](GeneralGame& game, const Mover& mover, const Move& move) {
                         if (mover.kind == elephant) return is_elephants_way_open(game, move);
                         return mover.kind != cannon ||
                                (game.position().at(move.via).kind() != cannon &&
                                 game.position().at(move.to).kind() != cannon);
                     });
    builder.restrict(Purpose::move, Purpose::move,
                     [](GeneralGame& game, const Mover& mover, const Move& move) {
                         if (!kings_face(game)) return true;
                         const Board& board = game.board();
                         const Square lower = game.position().royals(Side::white).front();
                         const bool ends_on_file = board.file(move.to) == board.file(lower);
                         if (mover.kind == Kind::king) return !ends_on_file;
                         return ends_on_file && move.to > lower &&
                                move.to < game.position().royals(Side::black).front();
                     });
}

void add_janggi_pass(RulesBuilder& builder) {
    // It holds 1 after a pass, and `drawn` once a pass has ended the game.
    const Register passes = builder.add_registers();
    static constexpr std::uint64_t drawn = 2;
    Hooks& hooks = builder.hooks();
    hooks.special_moves.push_back(
        {[](GeneralGame& /*game*/, MoveList& moves) { moves.emplace_back(); },
         [](MoveContext& /*play*/) {}});
    builder.add_effect(Phase::before,
                       [passes](MoveContext& play) {
                           const std::uint64_t before = play.position.get(passes);
                           if (before == drawn) return play.reject();
                           if (play.move.to != no_square) return play.position.set(passes, 0);
                           play.position.set(passes, kings_face(play.game) ? drawn : before + 1);
                       },
                       {.writes = Writes::registers});
    hooks.checks.emplace_back([passes](GeneralGame& game, Side side, Hooks::CheckTest inner) {
        return game.position().get(passes) != drawn && inner(side);
    });
    hooks.results.emplace_back([passes](GeneralGame& game) {
        return game.position().get(passes) == drawn ? std::optional(GameResult::draw)
                                                    : std::nullopt;
    });
    hooks.annotations.emplace_back([](GeneralGame& /*game*/, PlayedMove& played) {
        if (played.to == no_square) played.form = MoveForm::pass;
    });
}

}  // namespace

extern const GameDefinition janggi_game;
const GameDefinition janggi_game{
    .board =
        [](const ConditionUse& /*use*/) {
            return Board({9, 10}, Shape::flat).with_style(BoardStyle::janggi);
        },
    .array =
        [](const Diagram& diagram, const ConditionUse& /*use*/) {
            return array_of_ranks(diagram, {"RHEA.AEHR", "....K", ".C.....C.", "P.P.P.P.P"});
        },
    .men = janggi_men,
    .other_letters = "BENH"};

void install_janggi(RulesBuilder& builder, const Condition& condition) {
    limit_squares(builder, may_stand_in_janggi);
    require_own_men(builder, condition);
    restrict_janggi_men(builder);
    add_janggi_pass(builder);
}

}  // namespace dawson
