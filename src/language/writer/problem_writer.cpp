#include "language/writer/problem_writer.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <tuple>

#include "conditions/registry.hpp"
#include "conditions/whole_game.hpp"
#include "geometry/square_names.hpp"
#include "language/keywords/command_keywords.hpp"
#include "language/keywords/option_catalogue.hpp"
#include "language/writer/fen_text.hpp"
#include "pieces/definition/catalogue.hpp"
#include "text/strings.hpp"

namespace dawson {
namespace {

/// Appends a word, after a blank unless it is the first.
void add_word(std::string& text, std::string_view word) {
    if (word.empty()) return;
    if (!text.empty()) text += ' ';
    text += word;
}

std::string command_line(Command command, std::string_view rest, Language language) {
    return rest.empty() ? "" : fmt::format("{} {}\n", spelling(command, language), rest);
}

std::string spaced_squares(const std::vector<Square>& squares, const Board& board) {
    std::string text;
    for (const Square square : squares) add_word(text, square_name(board, square));
    return text;
}

std::string colour_and_attributes(Man man, Language language) {
    std::string text(spelling(man.colour(), language));
    for (const AttributeInfo& row : attribute_catalogue()) {
        if (man.has(row.attribute)) add_word(text, row.name.in(language));
    }
    return text;
}

/// In the order that problemists use: by colour, and then king, officers, pawns.
std::string pieces_lines(std::vector<PlacedMan> men, const Diagram& diagram, Language language) {
    const auto rank = [&](const PlacedMan& placed) {
        constexpr int usual[] = {0, 0, 0, 1 << 16, 1, 4, 2, 3};
        const auto kind = static_cast<int>(placed.man.kind());
        const Man marks = placed.man.with(Kind::none).with(Colour::none);
        return std::tuple(placed.man.colour(), marks.packed(), kind < 8 ? usual[kind] : kind,
                          diagram.board.file(placed.square), placed.square);
    };
    std::sort(men.begin(), men.end(),
              [&](const auto& a, const auto& b) { return rank(a) < rank(b); });
    const std::string joint = fmt::format("\n{} ", spelling(Command::pieces, language));
    return command_line(Command::pieces, men_text(men, diagram, language, joint), language);
}

void add_clause(std::string& text, const Keyword& name, const Clause& clause,
                const Diagram& diagram, Language language) {
    add_word(text, name.in(language));
    add_word(text, spaced_squares(clause.squares, diagram.board));
    for (const Kind kind : clause.kinds) add_word(text, diagram.piece_types.code(kind, language));
    add_word(text, joined_text(clause.numbers, ' '));
    add_word(text, men_text(clause.men, diagram, language));
    for (const std::string& word : clause.texts) add_word(text, word);
}

/// On its own board, Popeye wants the pawn's origin and arrival as well as the passed square.
std::vector<Square> whole_step(const std::vector<Square>& step, const Board& board) {
    if (step.size() != 1 || !board.is_orthodox()) return step;
    const int rank = board.rank(step[0]);
    if (rank != 2 && rank != 5) return step;
    const Vector ahead{0, rank == 2 ? 1 : -1};
    return {board.leap(step[0], -ahead), step[0], board.leap(step[0], ahead)};
}

/// For each time that the option must be written, the values that follow it.
std::vector<std::string> special_option_uses(SpecialOption option, const Options& options,
                                             const Board& board) {
    const Rights& rights = options.rights;
    std::vector<std::string> uses;
    const auto use_if = [&](bool is_set, const std::string& values) {
        if (is_set) uses.push_back(values);
        return uses;
    };
    const auto use_any = [&](const std::string& values) { return use_if(!values.empty(), values); };
    switch (option) {
        case SpecialOption::not_played:
        case SpecialOption::no_effect: return uses;
        case SpecialOption::no_white_king: return use_if(rights.kingless[Side::white], "");
        case SpecialOption::no_black_king: return use_if(rights.kingless[Side::black], "");
        case SpecialOption::no_castling:
        case SpecialOption::en_passant: {
            std::string squares = spaced_squares(option == SpecialOption::no_castling
                                                     ? rights.no_castling
                                                     : whole_step(rights.en_passant, board),
                                                 board);
            std::erase(squares, ' ');
            return use_any(squares);
        }
        case SpecialOption::exclusive_castlings:
            for (const auto& rooks : rights.exclusive_castlings) {
                uses.push_back(square_name(board, rooks.first) + square_name(board, rooks.second));
            }
            return uses;
        case SpecialOption::non_trivial:
            if (!options.non_trivial) return uses;
            return {joined_text({options.non_trivial->allowed, options.non_trivial->trivial_length},
                                ' ')};
        case SpecialOption::start_move_number:
            return use_any(joined_text(options.start_move_number, ':'));
        case SpecialOption::up_to_move_number:
            return use_any(joined_text(options.up_to_move_number, ':'));
        case SpecialOption::beep: return use_if(options.beeps > 0, std::to_string(options.beeps));
        case SpecialOption::intelligent: return use_if(options.intelligent, "");
    }
    return uses;
}

std::string stipulation_line(const Stipulation& stipulation, Language language) {
    const Command command =
        stipulation.structured ? Command::structured_stipulation : Command::stipulation;
    return command_line(command, stipulation_text(stipulation, language), language);
}

std::string change_values(const TwinChange& change, const Diagram& diagram, Language language) {
    std::string text = spaced_squares(change.squares, diagram.board);
    if (change.type == TwinType::add) return men_text(change.men, diagram, language);
    if (change.type == TwinType::stipulation) return stipulation_text(change.stipulation, language);
    if (change.type == TwinType::rotate || change.type == TwinType::mirror) {
        return std::string(spelling(change.transform));
    }
    if (change.type == TwinType::substitute) {
        for (const Kind kind : change.kinds)
            add_word(text, diagram.piece_types.code(kind, language));
    }
    if (change.shape) add_word(text, shape_info(*change.shape).name.english);
    for (const ConditionUse& use : change.conditions) {
        add_word(text, condition_text(use, diagram, language));
    }
    return text;
}

std::string intention_lines(Intention intention, Language language) {
    std::string lines;
    for (const PlayLine& line : intention.lines) {
        lines += command_line(line.follows_intended ? Command::intended : Command::play, line.text,
                              language);
        // Reading the line will add its first moves again.
        for (const std::string& move : line.first_moves) {
            const bool is_key = std::ranges::count(intention.keys, move) > 0;
            std::vector<std::string>& moves = is_key ? intention.keys : intention.tries;
            const auto found = std::ranges::find(moves, move);
            if (found != moves.end()) moves.erase(found);
        }
    }
    std::string text = intention.solutions ? std::to_string(*intention.solutions) : "";
    add_word(text, joined_text(intention.branching, '.'));
    for (const std::string& key : intention.keys) add_word(text, key);
    if (!intention.tries.empty()) add_word(text, "Try");
    for (const std::string& attempt : intention.tries) add_word(text, attempt);
    return command_line(Command::intended, text, language) + lines;
}

bool has_unusual_starter(const Setting& setting) {
    const Side usual = first_mover(setting.stipulation, setting.options);
    return setting.side_to_move.value_or(usual) != usual;
}

/// Only a FEN lets `Play 1...Ra3` be Black's key.
bool may_number_as_game(const Problem& problem) {
    const auto has_dots = [](const PlayLine& line) {
        return line.text.find("..") != std::string::npos ||
               line.text.find("…") != std::string::npos;
    };
    return problem.base().side_to_move == Side::black &&
           std::ranges::any_of(problem.twins, [&](const Twin& twin) {
               return std::ranges::any_of(twin.intention.lines, has_dots);
           });
}

std::string framed(const std::string& commands, Language language) {
    return fmt::format("{}\n{}{}\n", spelling(Frame::begin, language), commands,
                       spelling(Frame::end, language));
}

}  // namespace

std::string joined_text(const std::vector<int>& numbers, char joint) {
    std::string text;
    for (const int number : numbers) {
        if (!text.empty()) text += joint;
        text += std::to_string(number);
    }
    return text;
}

std::string men_text(const std::vector<PlacedMan>& men, const Diagram& diagram, Language language,
                     std::string_view joint) {
    std::string text;
    Man previous;
    for (const PlacedMan& placed : men) {
        // The word for a royal man holds for one kind only.
        if (placed.man.with(Kind::none) != previous.with(Kind::none) ||
            (previous.is_royal() && placed.man != previous)) {
            text += text.empty() ? "" : joint;
            text += colour_and_attributes(placed.man, language);
        }
        const std::string code(diagram.piece_types.code(placed.man.kind(), language));
        if (placed.square == no_square) {
            if (placed.man.colour() != previous.colour()) text += ' ';
            text += code.size() > 1 ? '.' + code : code;
        } else {
            if (placed.man != previous) add_word(text, code);
            text += square_name(diagram.board, placed.square);
        }
        previous = placed.man;
    }
    return text;
}

std::string stipulation_text(const Stipulation& stipulation, Language language) {
    const std::string& text = stipulation.text;
    if (!stipulation.structured) return text;
    const auto after_colour = std::find_if_not(text.begin(), text.end(), [](char c) {
        return is_letter(c) || !is_ascii({&c, 1});
    });
    return std::string(spelling(colour_of(stipulation.first_side), language))
        .append(after_colour, text.end());
}

std::string condition_text(const ConditionUse& use, const Diagram& diagram, Language language) {
    const ConditionEntry& row = *find_condition(use.word);
    std::string text;
    add_clause(text, row.name, use, diagram, language);
    for (const Clause& clause : use.variants) {
        const auto variant =
            std::find_if(row.variants.begin(), row.variants.end(),
                         [&](const auto& it) { return it.name.english == clause.word; });
        add_clause(text, variant->name, clause, diagram, language);
    }
    return text;
}

std::vector<std::string> option_texts(const Options& options, const Board& board,
                                      Language language) {
    std::vector<std::string> texts;
    for (const OptionRow& row : option_catalogue()) {
        std::vector<std::string> uses;
        if (const auto* flag = std::get_if<OptionRow::Flag>(&row.field)) {
            if (options.*(*flag)) uses.emplace_back();
        } else if (const auto* number = std::get_if<OptionRow::Number>(&row.field)) {
            if (const auto value = options.*(*number)) uses.push_back(std::to_string(*value));
        } else {
            uses = special_option_uses(std::get<SpecialOption>(row.field), options, board);
        }
        for (const std::string& values : uses) {
            add_word(texts.emplace_back(row.name.in(language)), values);
        }
    }
    return texts;
}

Options options_for_starter(const Setting& setting) {
    Options options = setting.options;
    const bool both_start = options.duplex && !options.half_duplex;
    if (has_unusual_starter(setting) && !both_start) options.half_duplex = !options.half_duplex;
    return options;
}

bool twins_differ_in_starter(const Problem& problem) {
    return std::ranges::any_of(problem.twins, [&](const Twin& twin) {
        return has_unusual_starter(twin.setting) != has_unusual_starter(problem.base());
    });
}

std::string setting_commands(const Setting& setting, Language language, bool names_starter) {
    const Diagram& diagram = setting.diagram;
    std::string text;
    const ConditionUse* game = find_game(setting);
    if (game != nullptr)
        text += command_line(Command::game, condition_text(*game, diagram, language), language);
    if (diagram.board != (game != nullptr ? game_of(*game)->board(*game) : Board()))
        text += command_line(Command::board, board_name(diagram.board), language);
    for (const DefinedKind& kind : diagram.piece_types.defined()) {
        if (kind.definition.empty()) continue;
        text += command_line(Command::define, kind.code + ' ' + kind.definition, language);
    }
    if (setting.start_men) {
        text += pieces_lines(*setting.start_men, diagram, language);
        text += stipulation_line(setting.stipulation, language);
    }
    // Buried men must be written first, and those on one square in their order.
    std::vector<PlacedMan> buried = diagram.buried;
    std::ranges::stable_sort(buried, {}, &PlacedMan::square);
    text += command_line(Command::pieces, men_text(buried, diagram, language), language);
    // Without a stipulation, or with Duplex, only a FEN can say whose turn it is.
    std::vector<PlacedMan> men = diagram.men;
    const bool needs_fen = (names_starter && setting.side_to_move) ||
                           (has_unusual_starter(setting) &&
                            (setting.stipulation.text.empty() || setting.options.duplex));
    if (needs_fen && game_fen(setting)) {
        const Setting bare{diagram, {*game}, {}, {}, setting.side_to_move};
        text += command_line(Command::fen, *game_fen(bare), language);
        men.clear();
    } else if (needs_fen) {
        const auto rest = std::partition(
            men.begin(), men.end(), [&](const auto& man) { return fits_fen(diagram.board, man); });
        const char side = *setting.side_to_move == Side::white ? 'w' : 'b';
        text += command_line(
            Command::fen, fen_placement(diagram.board, {men.begin(), rest}) + ' ' + side, language);
        men.erase(men.begin(), rest);
    }
    text += pieces_lines(std::move(men), diagram, language);
    if (!setting.start_men) text += stipulation_line(setting.stipulation, language);
    for (const ConditionUse& use : setting.conditions) {
        if (&use == game) continue;
        text += command_line(Command::condition, condition_text(use, diagram, language), language);
    }
    std::string options;
    for (const std::string& option : option_texts(
             needs_fen ? setting.options : options_for_starter(setting), diagram.board, language)) {
        add_word(options, option);
    }
    return text + command_line(Command::option, options, language);
}

std::string twin_commands(const Twin& twin, Language language) {
    std::string text(twin.continued ? spelling(TwinWord::continued, language) : "");
    for (const TwinChange& change : twin.changes) {
        const bool is_structured =
            change.type == TwinType::stipulation && change.stipulation.structured;
        add_word(text, is_structured ? spelling(TwinWord::structured_stipulation, language)
                                     : spelling(change.type, language));
        add_word(text, change_values(change, twin.setting.diagram, language));
    }
    return text;
}

std::string problem_commands(const Problem& problem, Language language) {
    std::string text;
    const auto add_lines = [&](Command command, const std::vector<std::string>& lines) {
        for (const std::string& line : lines) text += command_line(command, line, language);
    };
    add_lines(Command::author, problem.authors);
    add_lines(Command::origin, problem.origins);
    add_lines(Command::award, problem.awards);
    add_lines(Command::title, problem.titles);
    add_lines(Command::remark, problem.remarks);
    text += setting_commands(problem.base(), language,
                             twins_differ_in_starter(problem) || may_number_as_game(problem));
    for (const Twin& twin : problem.twins) {
        const bool is_first = &twin == problem.twins.data();
        if (!is_first || problem.zero_position) {
            std::string line(spelling(is_first ? Command::zero_position : Command::twin, language));
            add_word(line, twin_commands(twin, language));
            text += line + '\n';
        }
        text += intention_lines(twin.intention, language);
    }
    if (text.empty()) throw InputError("the problem is empty", problem.base().place);
    return text;
}

std::string input_text(const Problem& problem, Language language) {
    return framed(problem_commands(problem, language), language);
}

std::string input_text(const Setting& setting, Language language) {
    return framed(setting_commands(setting, language), language);
}

}  // namespace dawson
