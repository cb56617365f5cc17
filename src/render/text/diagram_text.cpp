#include "render/text/diagram_text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "conditions/board_markers.hpp"
#include "conditions/drawn_setting.hpp"
#include "conditions/make_rules.hpp"
#include "conditions/whole_game.hpp"
#include "geometry/board_style.hpp"
#include "geometry/square_names.hpp"
#include "language/keywords/command_keywords.hpp"
#include "language/writer/fen_text.hpp"
#include "language/writer/problem_writer.hpp"
#include "pieces/definition/catalogue.hpp"
#include "render/text/board_text.hpp"
#include "text/strings.hpp"

namespace dawson {
namespace {

int frame_width(const Board& board) { return can_draw(board) ? 4 * board.width() + 5 : 0; }

std::string centred(std::string_view text, const Board& board) {
    const int room = frame_width(board) - static_cast<int>(character_count(text));
    return fmt::format("{}{}\n", std::string(std::max(room, 0) / 2, ' '), text);
}

/// `Sente holds 2G S N`
void add_shogi_hands(const Setting& setting, std::vector<std::string>& notes) {
    for (const Side side : both_sides) {
        std::map<Kind, int> counts;
        for (const ConditionUse& use : setting.conditions) {
            for (const PlacedMan& held : use.men) {
                if (held.man.belongs_to(side)) ++counts[held.man.kind()];
            }
        }
        std::string text = side == Side::white ? "Sente holds" : "Gote holds";
        for (const auto& [kind, count] : counts) {
            text += count > 1 ? fmt::format(" {}", count) : " ";
            text += setting.diagram.piece_types.code(kind, Language::english);
        }
        if (!counts.empty()) notes.push_back(text);
    }
}

std::string label_of(Man man, const Diagram& diagram, Language language) {
    const Colour colour = man.colour();
    // A game's own men are written as in its FEN.
    if (diagram.piece_types.hides_catalogue() && colour == Colour::black)
        return fold_keyword(diagram.piece_types.code(man.kind(), language));
    const std::string sign = colour == Colour::black ? "-" : colour == Colour::neutral ? "=" : "";
    return sign + std::string(diagram.piece_types.code(man.kind(), language));
}

/// Puts in the signs of a game that has its own. Holes stay as they are.
void label_as_game(const Setting& setting, const std::vector<PlacedMan>& men,
                   SquareLabels& labels) {
    const ConditionUse* game = find_game(setting);
    const auto label = game != nullptr ? game_of(*game)->label : nullptr;
    if (label == nullptr) return;
    for (Square square{}; square < setting.diagram.board.finite_count();
         square = Square{square + 1})
        labels.try_emplace(square, label(setting.diagram, *game, {square, {}}));
    for (const PlacedMan& placed : men)
        labels[placed.square] = label(setting.diagram, *game, placed);
}

std::string board_with_men(const Setting& setting, const std::vector<PlacedMan>& men,
                           Language language) {
    const Diagram& diagram = setting.diagram;
    if (!can_draw(diagram.board)) {
        return setting_commands({.diagram = {diagram.board, diagram.piece_types, men}}, language);
    }
    SquareLabels labels;
    for (const ConditionUse& use : setting.conditions) {
        if (const BoardMarker* marker = board_marker_in(setting, use, setting.start_men == men)) {
            for (const Square square : use.squares) labels[square] = marker->label;
        }
    }
    for (const PlacedMan& placed : men)
        labels[placed.square] = label_of(placed.man, diagram, language);
    label_as_game(setting, men, labels);
    return board_text(diagram.board, labels);
}

std::string caption(std::string_view stipulation, const std::vector<PlacedMan>& men,
                    const Board& board) {
    const std::string counts = men_count(men);
    const int room = frame_width(board) - 4 - static_cast<int>(stipulation.size() + counts.size());
    return fmt::format("  {}{}{}\n", stipulation,
                       std::string(std::max(room, can_draw(board) ? 1 : 4), ' '), counts);
}

std::vector<std::string> attribute_lines(const Diagram& diagram, Language language) {
    std::vector<PlacedMan> men = diagram.men;
    const auto reading_order = [&](const PlacedMan& placed) {
        return std::pair(-(static_cast<int>(placed.square) / diagram.board.width()), placed.square);
    };
    std::sort(men.begin(), men.end(),
              [&](const auto& a, const auto& b) { return reading_order(a) < reading_order(b); });
    std::vector<std::string> lines;
    for (const AttributeInfo& row : attribute_catalogue()) {
        std::string squares;
        for (const PlacedMan& placed : men) {
            if (placed.man.has(row.attribute))
                squares += ' ' + square_name(diagram.board, placed.square);
        }
        if (squares.empty()) continue;
        lines.push_back(std::string(row.name.in(language)) + squares);
    }
    return lines;
}

/// The squares of the rooks that a diagram cannot show, since a man rides on them.
std::string ridden_rooks_text(const Setting& setting) {
    std::string text;
    for (const Square square : ridden_rooks(setting))
        text += ' ' + square_name(setting.diagram.board, square);
    return text;
}

/// `Black to move`, where the stipulation would let a reader expect the other side; else empty. In
/// help and series play those words ask for a half-move less, so `HalfDuplex` stands there.
std::string_view turn_note(const Setting& setting, Language language) {
    constexpr Keyword white_words{"White to move", "Weiss am Zug", "Trait aux Blancs"};
    constexpr Keyword black_words{"Black to move", "Schwarz am Zug", "Trait aux Noirs"};
    constexpr Keyword gote_words{"Gote to move", "Gote am Zug", "Trait au Gote"};
    const Options& options = setting.options;
    const Stipulation& stipulation = setting.stipulation;
    if (options.duplex || options.half_duplex) return {};
    const Side usual = first_mover(stipulation, options);
    const Side mover = setting.side_to_move.value_or(usual);
    const bool is_plain = stipulation.form == PlayForm::battle || find_game(setting) != nullptr;
    const bool is_needed = stipulation.study != StudyAim::none
                               ? options.post_key_play && mover == usual
                               : is_plain && !options.post_key_play && mover != usual;
    if (!is_needed) return {};
    if (mover == Side::white) return white_words.in(language);
    const bool is_shogi = setting.diagram.board.style() == BoardStyle::shogi;
    return (is_shogi ? gote_words : black_words).in(language);
}

}  // namespace

std::string stipulation_caption(const Stipulation& stipulation, Language language) {
    if (stipulation.structured || stipulation.is_retractor())
        return stipulation_text(stipulation, language);
    std::string text = fold_keyword(stipulation.text);
    // On a large board, a blank must still separate the square's name from the number of moves.
    const Square square = stipulation.goal.square;
    const bool is_long = square != no_square && square >= 64;
    if (!is_long && text.find(':') == std::string::npos) std::erase(text, ' ');
    return text;
}

std::string narrowed_stipulation(const Setting& setting, Language language) {
    const Options& options = setting.options;
    const Stipulation& stipulation = setting.stipulation;
    std::string text = stipulation_caption(stipulation, language);
    const std::string length = std::to_string(stipulation.moves);
    if (options.white_to_play && stipulation.form == PlayForm::help && !stipulation.half_move &&
        !stipulation.structured && text.ends_with(length)) {
        text.replace(text.size() - length.size(), length.size(),
                     fmt::format("{}.5", stipulation.moves - 1));
    }
    if (options.max_threat || options.max_flights) text += '/';
    if (options.max_threat) text += std::to_string(*options.max_threat);
    if (options.max_flights) text += fmt::format("/{}", *options.max_flights);
    if (const auto limits = options.non_trivial) {
        text += fmt::format(";{},{}", limits->allowed, limits->trivial_length);
    }
    return text;
}

std::string men_count(const std::vector<PlacedMan>& men) {
    const auto count = [&](Colour colour) {
        return std::count_if(men.begin(), men.end(), [&](const PlacedMan& placed) {
            return placed.man.colour() == colour;
        });
    };
    std::string counts = fmt::format("{} + {}", count(Colour::white), count(Colour::black));
    if (count(Colour::neutral) > 0) counts += fmt::format(" + {}n", count(Colour::neutral));
    return counts;
}

std::vector<std::string> diagram_notes(const Setting& setting, Language language,
                                       bool shows_board) {
    const Diagram& diagram = setting.diagram;
    const Board& board = diagram.board;
    std::vector<std::string> notes;
    if (shows_board) {
        const ConditionUse* game = find_game(setting);
        if (board != (game != nullptr ? game_of(*game)->board(*game) : Board()))
            notes.push_back(board_name(board));
        for (const std::string& line : attribute_lines(diagram, language)) notes.push_back(line);
    }
    for (const ConditionUse& use : setting.conditions) {
        const bool is_drawn = shows_board && board_marker_of(use) != nullptr &&
                              board_marker_of(use)->is_part_of_board;
        const bool is_hand = board.style() == BoardStyle::shogi && !use.men.empty();
        if (!is_drawn && !is_hand) notes.push_back(condition_text(use, diagram, language));
    }
    if (board.style() == BoardStyle::shogi) add_shogi_hands(setting, notes);
    if (const std::string squares = ridden_rooks_text(setting); !squares.empty())
        notes.push_back("On a rook:" + squares);
    const Options castlings{
        .rights = {.exclusive_castlings = setting.options.rights.exclusive_castlings}};
    for (const std::string& option : option_texts(castlings, board, language))
        notes.push_back(option);
    // The diagram of a proof game is not where play starts.
    const bool is_start = !setting.stipulation.uses(GoalType::diagram);
    const std::string_view turn = is_start ? turn_note(setting, language) : "";
    if (!turn.empty()) notes.emplace_back(turn);
    const Options shown{.duplex = setting.options.duplex,
                        .half_duplex = is_start && turn.empty()
                                           ? options_for_starter(setting).half_duplex
                                           : setting.options.half_duplex,
                        .quodlibet = setting.options.quodlibet};
    for (const std::string& option : option_texts(shown, board, language)) {
        notes.push_back(option);
    }
    return notes;
}

std::string setting_diagram(const Setting& given, Language language) {
    const Setting setting = drawn_setting(given);
    const Diagram& diagram = setting.diagram;
    const Board& board = diagram.board;
    std::string text;
    if (setting.start_men) {
        const Side side = stipulation_needs(setting).first_side;
        const Colour starter = colour_of(setting.options.half_duplex ? opponent(side) : side);
        text += board_with_men(setting, *setting.start_men, language);
        text += caption("", *setting.start_men, board) + '\n';
        text += centred(fmt::format("=> ({} ->)", spelling(starter, language)), board) + "\n\n";
    }
    text += board_with_men(setting, diagram.men, language);
    text += caption(narrowed_stipulation(setting, language), diagram.men, board);
    for (const std::string& note : diagram_notes(setting, language, can_draw(board))) {
        text += centred(note, board);
    }
    return text;
}

std::string problem_diagram(const Problem& problem) {
    const Board board = drawn_setting(problem.base()).diagram.board;
    std::string text = "\n";
    for (const auto* lines :
         {&problem.authors, &problem.origins, &problem.awards, &problem.titles}) {
        for (const std::string& line : *lines) text += centred(line, board);
    }
    return text + '\n' + setting_diagram(problem.base(), problem.language);
}

}  // namespace dawson
