#include "formats/exports.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "formats/fen/fen_problem.hpp"
#include "language/writer/fen_text.hpp"
#include "language/writer/problem_writer.hpp"
#include "notation/intention.hpp"
#include "text/strings.hpp"

namespace dawson {
namespace {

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
        stipulation.goal.type != GoalType::mate || stipulation.exact || stipulation.structured) {
        refuse(stipulation.text);
    }
    const Options& options = setting.options;
    const Options other_play{.duplex = options.duplex,

                             .null_moves = options.null_moves};
    for (const std::string& option :
         option_texts(other_play, setting.diagram.board, Language::english)) {
        refuse(option);
    }
    return options.post_key_play ? fmt::format(" bm #-{};", stipulation.moves - 1)
                                 : fmt::format(" dm {};", stipulation.moves);
}

std::string epd_credits(const Problem& problem) {
    std::vector<std::string> comments;
    for (const std::string& author : problem.authors) comments.push_back("Author: " + author);
    for (const std::string& origin : problem.origins) comments.push_back("Origin: " + origin);
    for (const std::string& award : problem.awards) comments.push_back("Award: " + award);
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

/// A hunter's code is made of two codes in the language that it was read in.
void translate_hunters(PieceTypes& piece_types, Language language) {
    PieceTypes english;
    for (DefinedKind kind : piece_types.defined()) {
        const std::size_t slash = kind.code.find('/');
        const auto translated = [&](const std::string& code) {
            return piece_types.code(piece_types.find(code, language).value(), Language::english);
        };
        if (slash != std::string::npos) {
            kind.code = fmt::format("{}/{}", translated(kind.code.substr(0, slash)),
                                    translated(kind.code.substr(slash + 1)));
        } else if (english.find(kind.code, Language::english)) {
            throw InputError("the code " + in_quotes(kind.code) + " names another man in English");
        }
        english.add(std::move(kind));
    }
    piece_types = std::move(english);
}

/// In a move such as `Dg4-g5` or `e8=D`, capitals are codes.
void translate_move(std::string& move, const PieceTypes& piece_types, Language language) {
    std::string english;
    for (auto at = move.begin(); at != move.end();) {
        const auto end = std::max(std::find_if_not(at, move.end(), is_upper), at + 1);
        const std::string part(at, end);
        const auto kind = is_upper(*at) ? piece_types.find(part, language) : std::nullopt;
        english += kind && part != "O" ? piece_types.code(*kind, Language::english) : part;
        at = end;
    }
    move = english;
}

}  // namespace

std::string fen_lines(const Problem& problem) {
    std::string text;
    for (const Twin& twin : problem.twins) text += fen_text(twin.setting) + " 0 1\n";
    return text;
}

std::string epd_lines(const Problem& problem) {
    std::string text;
    for (const Twin& twin : problem.twins) {
        text += fen_text(twin.setting);
        // Only one `bm` may stand in a line.
        if (!twin.intention.keys.empty() && !twin.setting.options.post_key_play) {
            text += " bm";
            for (const std::string& key : twin.intention.keys) {
                if (!looks_like_move(key))
                    throw InputError("EPD cannot hold the key " + in_quotes(key),
                                     twin.intention.place);
                text += ' ' + key;
            }
            text += ';';
        }
        text += epd_goal(twin.setting) + epd_credits(problem) + '\n';
    }
    return text;
}

Problem in_english(Problem problem) {
    const Language language = std::exchange(problem.language, Language::english);
    if (language == Language::english) return problem;
    if (problem.zero_position)
        translate_hunters(problem.zero_position->diagram.piece_types, language);
    for (Twin& twin : problem.twins) {
        PieceTypes& piece_types = twin.setting.diagram.piece_types;
        for (std::string& key : twin.intention.keys) translate_move(key, piece_types, language);
        for (std::string& attempt : twin.intention.tries)
            translate_move(attempt, piece_types, language);
        translate_hunters(piece_types, language);
    }
    return problem;
}

}  // namespace dawson
