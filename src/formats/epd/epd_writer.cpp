#include "formats/epd/epd_writer.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <vector>

#include "formats/common/credit_comments.hpp"
#include "formats/epd/san.hpp"
#include "geometry/square_names.hpp"
#include "language/writer/fen_text.hpp"
#include "language/writer/problem_writer.hpp"
#include "notation/intended/intention.hpp"
#include "notation/move_matcher.hpp"
#include "text/strings.hpp"

namespace dawson {
namespace {

std::string castling_field(const Setting& setting) {
    const std::vector<Square>& moved = setting.options.rights.no_castling;
    const std::vector<PlacedMan>& men = setting.diagram.men;
    const auto is_at_home = [&](Side side, Kind kind, int file) {
        const Square square = setting.diagram.board.square_at({file, side == Side::white ? 0 : 7});
        const PlacedMan wanted{square, Man(colour_of(side), kind)};
        return std::find(men.begin(), men.end(), wanted) != men.end() &&
               std::find(moved.begin(), moved.end(), square) == moved.end();
    };
    std::string field;
    for (const Side side : both_sides) {
        if (!is_at_home(side, Kind::king, 4)) continue;
        if (is_at_home(side, Kind::rook, 7)) field += side == Side::white ? 'K' : 'k';
        if (is_at_home(side, Kind::rook, 0)) field += side == Side::white ? 'Q' : 'q';
    }
    return field.empty() ? "-" : field;
}

/// The first four fields: men, side to move, castling and en passant.
std::string fen_text(const Setting& setting) {
    const Diagram& diagram = setting.diagram;
    const auto refuse = [&](const std::string& what) {
        throw InputError("a FEN cannot hold " + what, setting.place);
    };
    if (!diagram.board.is_orthodox()) refuse("the board " + board_name(diagram.board));
    if (!setting.conditions.empty())
        refuse("the condition " + in_quotes(setting.conditions[0].word));
    if (setting.start_men) refuse("two positions");
    if (!setting.options.rights.exclusive_castlings.empty()) refuse("mutually exclusive castlings");
    for (const PlacedMan& placed : diagram.men) {
        if (fits_fen(diagram.board, placed)) continue;
        refuse("the fairy man on " + square_name(diagram.board, placed.square));
    }
    const Side mover =
        setting.side_to_move.value_or(first_mover(setting.stipulation, setting.options));
    const std::vector<Square>& step = setting.options.rights.en_passant;
    return fmt::format("{} {} {} {}", fen_placement(diagram.board, diagram.men),
                       (mover == Side::white) != setting.options.half_duplex ? 'w' : 'b',
                       castling_field(setting),
                       step.empty() ? "-" : square_name(diagram.board, step[step.size() / 2]));
}

/// EPD has no way to escape a quotation mark.
std::string epd_string(std::string text) {
    std::replace(text.begin(), text.end(), '"', '\'');
    return '"' + text + '"';
}

std::string epd_goal(const Setting& setting) {
    const Stipulation& stipulation = setting.stipulation;
    const auto refuse = [&](const std::string& what) {
        throw InputError("EPD holds only direct mates, not " + in_quotes(what), setting.place);
    };
    if (stipulation.text.empty()) return {};
    if (stipulation.form != PlayForm::battle || stipulation.ending != Ending::direct ||
        stipulation.goal.type != GoalType::mate || stipulation.exact || stipulation.structured ||
        stipulation.is_retractor()) {
        refuse(stipulation.text);
    }
    const Options& options = setting.options;
    const Options other_play{.duplex = options.duplex, .null_moves = options.null_moves};
    for (const std::string& option :
         option_texts(other_play, setting.diagram.board, Language::english)) {
        refuse(option);
    }
    return options.post_key_play ? fmt::format(" bm #-{};", stipulation.moves - 1)
                                 : fmt::format(" dm {};", stipulation.moves);
}

std::string epd_keys(const Twin& twin) try {
    const Setting& setting = twin.setting;
    const std::vector<std::string> keys = with_first_moves(twin.intention, setting).keys;
    // Only one `bm` may stand in a line, and post-key play needs it for the length.
    if (keys.empty() || setting.options.post_key_play) return {};
    const MoveMatcher matcher(setting);
    std::string text = " bm";
    for (const std::string& key : keys) {
        const std::optional<SolutionNode> found = matcher.find(key);
        if (!found)
            throw InputError("EPD cannot hold the key " + in_quotes(key) +
                             ", which is no legal move");
        const std::string word = ' ' + san_of(matcher.start(), found->turn.front());
        if ((text + ' ').find(word + ' ') == std::string::npos) text += word;
    }
    return text + ';';
} catch (const InputError& fault) {
    throw fault.at(twin.intention.place);
}

std::string epd_credits(const Problem& problem) {
    std::vector<std::string> comments;
    for (const CreditLines kind : {&Problem::authors, &Problem::origins, &Problem::awards}) {
        for (const std::string& line : problem.*kind)
            comments.push_back(labelled_credit(kind, line));
    }
    if (!problem.titles.empty())
        comments.insert(comments.end(), problem.titles.begin() + 1, problem.titles.end());
    comments.insert(comments.end(), problem.remarks.begin(), problem.remarks.end());
    if (comments.size() > 10)
        throw InputError("EPD holds at most ten lines of credits and remarks");
    std::string text;
    for (std::size_t index = 0; index < comments.size(); ++index) {
        text += fmt::format(" c{} {};", index, epd_string(comments[index]));
    }
    return problem.titles.empty() ? text
                                  : fmt::format("{} id {};", text, epd_string(problem.titles[0]));
}

}  // namespace

std::string fen_lines(const Problem& problem) {
    std::string text;
    for (const Twin& twin : problem.twins) {
        const std::optional<std::string> of_game = game_fen(twin.setting);
        for (const ConditionUse& use : twin.setting.conditions) {
            if (!of_game || use.squares.empty()) continue;
            throw InputError("a FEN cannot hold the condition " + in_quotes(use.word),
                             twin.setting.place);
        }
        text += (of_game ? *of_game : fen_text(twin.setting) + " 0 1") + '\n';
    }
    return text;
}

std::string epd_lines(const Problem& problem) {
    const std::string credits = epd_credits(with_plain_credits(problem));
    std::string text;
    for (const Twin& twin : problem.twins) {
        text += fen_text(twin.setting);
        const std::string goal = epd_goal(twin.setting);
        text += fmt::format("{}{}{}\n", epd_keys(twin), goal, credits);
    }
    return text;
}

}  // namespace dawson
