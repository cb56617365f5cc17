// Xiangqi. The general and the advisors keep to the palace, and the elephants to their side of the
// river, beyond which a soldier also steps sideways. The generals may not face each other along an
// open file. A side without a move has lost.

#include <algorithm>
#include <cstdlib>
#include <string>
#include <vector>

#include "conditions/builder/game_definition.hpp"
#include "conditions/regional/mailbox_hooks.hpp"
#include "conditions/regional/own_men.hpp"
#include "geometry/board_style.hpp"
#include "geometry/square_names.hpp"
#include "pieces/definition/walk_builders.hpp"

namespace dawson {
namespace {

std::vector<DefinedKind> xiangqi_men(const ConditionUse& /*use*/) {
    using namespace walk_builders;
    const Modifiers elephant{.path_shape = PathShape::moa, .zone = Zone::one_half};
    const Walk soldier = man({ahead(leap({{0, 1}})), on(Zone::far_half, ahead(leap({{-1}, {1}})))});
    return {{"K", king({on(Zone::palace, leap({{1}}))}), {}, "general", {"帥", "將"}},
            {"A", man({on(Zone::palace, leap({{1, 1}}))}), {}, "advisor", {"仕", "士"}},
            {"E", man({ride({{2, 2}}, elephant, 1)}), {}, "elephant", {"相", "象"}},
            {"H", man({ride({{1, 2}}, {PathShape::mao}, 1)}), {}, "horse", {"傌", "馬"}},
            {"R", man({ride({{1}})}), {}, "chariot", {"俥", "車"}},
            {"C", chinese({{1}}), {}, "cannon", {"炮", "砲"}},
            {"P", soldier, {}, "soldier", {"兵", "卒"}}};
}

/// Men gain as they near the other palace. A soldier on the last rank can do little more.
ManWorth xiangqi_worth(char code, int rank, int file) {
    constexpr int soldier_by_rank[] = {0, 0, 0, 80, 100, 150, 180, 200, 200, 90};
    const int advance = std::min(rank, 7);
    switch (code) {
        case 'R': return {900 + 3 * advance - 4 * file};
        case 'H': return {390 + 12 * advance - 8 * std::max(file, 2)};
        case 'C': return {420 + (file == 0 ? 20 : 0)};
        case 'P': return {soldier_by_rank[rank] + (rank < 5 ? 0 : 15 * (3 - std::max(file, 1)))};
        case 'K': return {(file == 0 ? 20 : 0) - 10 * rank};
        default: return {170 + (file == 0 ? 10 : 0), true};
    }
}

MailboxSpec xiangqi_spec(const PieceTypes& /*kinds*/) {
    return {.kings_may_face = false, .worth = xiangqi_worth};
}

bool may_stand_in_xiangqi(char code, int rank, int file) {
    const bool is_in_palace = file <= 1 && rank <= 2;
    if (code == 'K') return is_in_palace;
    if (code == 'A') return is_in_palace && (file + rank) % 2 == 1;
    if (code == 'E') return rank <= 4 && rank % 2 == 0 && (file + rank) % 4 == 2;
    return code != 'P' || rank >= 5 || (rank >= 3 && file % 2 == 0);
}

/// `+` for the front one of two like men on a file and `-` for the other. Where that would not say
/// which is meant, the man's square.
std::string wxf_mover(const GeneralGame& before, const PlayedMove& played, char code,
                      char file_digit) {
    const Board& board = before.board();
    std::vector<int> on_file(board.width());
    bool is_front = true;
    before.position().men(played.side).for_each([&](Square square) {
        if (before.position().at(square).kind() != played.man.kind()) return;
        ++on_file[board.file(square)];
        if (board.file(square) != board.file(played.from)) return;
        is_front = is_front &&
                   board.rank_for(played.side, square) <= board.rank_for(played.side, played.from);
    });
    const int count = on_file[board.file(played.from)];
    // Of two advisors or elephants on a file, one can only advance and the other only retreat.
    if (count == 1 || code == 'A' || code == 'E') return {code, file_digit};
    const auto crowded = std::ranges::count_if(on_file, [](int men) { return men > 1; });
    if (count == 2 && crowded == 1) return {is_front ? '+' : '-', code};
    return code + square_name(board, played.from);
}

/// The notation of the World Xiangqi Federation: `C2=5`, `H8+7`, `+R-2`. Each side numbers the
/// files from its right.
void write_xiangqi_move(GeneralGame& game, PlayedMove& played) {
    const Board& board = game.board();
    const auto file_digit = [&](Square square) {
        const int file = board.file(square);
        return static_cast<char>('1' +
                                 (played.side == Side::white ? board.width() - 1 - file : file));
    };
    const char code =
        game.move_tables().piece_types().code(played.man.kind(), Language::english)[0];
    const int advance =
        board.rank_for(played.side, played.to) - board.rank_for(played.side, played.from);
    played.text = wxf_mover(game.before_last_move(), played, code, file_digit(played.from));
    played.text += advance == 0 ? '=' : advance > 0 ? '+' : '-';
    const bool keeps_file = board.file(played.from) == board.file(played.to);
    played.text += keeps_file ? static_cast<char>('0' + std::abs(advance)) : file_digit(played.to);
}

}  // namespace

extern const GameDefinition xiangqi_game;
const GameDefinition xiangqi_game{
    .board =
        [](const ConditionUse& /*use*/) {
            return Board({9, 10}, Shape::flat).with_style(BoardStyle::xiangqi);
        },
    .array =
        [](const Diagram& diagram, const ConditionUse& /*use*/) {
            return array_of_ranks(diagram, {"RHEAKAEHR", "", ".C.....C.", "P.P.P.P.P"});
        },
    .men = xiangqi_men,
    .other_letters = "BENH"};

void install_xiangqi(RulesBuilder& builder, const Condition& condition) {
    static const MailboxRules rules = compile_mailbox_rules(xiangqi_game, xiangqi_spec);
    limit_squares(builder, may_stand_in_xiangqi);
    require_own_men(builder, condition);
    install_mailbox_rules(builder, rules);
    builder.hooks().annotations.emplace_back(write_xiangqi_move);
}

}  // namespace dawson
