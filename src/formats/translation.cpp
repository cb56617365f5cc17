#include "formats/translation.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <string>
#include <utility>

#include "text/strings.hpp"

namespace dawson {
namespace {

/// A hunter's code is made of two codes in the language that it was read in.
void translate_hunters(PieceTypes& piece_types, Language language, Language target) {
    PieceTypes renamed;
    for (DefinedKind kind : piece_types.defined()) {
        const std::size_t slash = kind.code.find('/');
        const auto translated = [&](const std::string& code) {
            return piece_types.code(piece_types.find(code, language).value(), target);
        };
        if (slash != std::string::npos) {
            kind.code = fmt::format("{}/{}", translated(kind.code.substr(0, slash)),
                                    translated(kind.code.substr(slash + 1)));
        } else if (renamed.find(kind.code, target)) {
            throw InputError("the code " + in_quotes(kind.code) + " names another man in " +
                             std::string(Keyword{"English", "German", "French"}.in(target)));
        }
        renamed.add(std::move(kind));
    }
    piece_types = std::move(renamed);
}

/// In a move such as `Dg4-g5` or `e8=D`, capitals are codes.
void translate_move(std::string& move, const PieceTypes& piece_types, Language language,
                    Language target) {
    std::string translated;
    for (auto at = move.begin(); at != move.end();) {
        const auto end = std::max(std::find_if_not(at, move.end(), is_upper), at + 1);
        const std::string part(at, end);
        const auto kind = is_upper(*at) ? piece_types.find(part, language) : std::nullopt;
        translated += kind && part != "O" ? piece_types.code(*kind, target) : part;
        at = end;
    }
    move = translated;
}

/// Words without a digit or a tilde, such as `Zugzwang`, are no moves.
void translate_line(PlayLine& line, const PieceTypes& piece_types, Language language,
                    Language target) {
    std::string translated;
    for (auto at = line.text.begin(); at != line.text.end();) {
        const auto end = std::max(std::find(at, line.text.end(), ' '), at + 1);
        std::string word(at, end);
        if (word.find_first_of("0123456789~") != std::string::npos)
            translate_move(word, piece_types, language, target);
        translated += word;
        at = end;
    }
    line.text = translated;
    for (std::string& move : line.first_moves) translate_move(move, piece_types, language, target);
}

}  // namespace

Problem in_english(Problem problem) { return in_language(std::move(problem), Language::english); }

Problem in_language(Problem problem, Language target) {
    const Language language = std::exchange(problem.language, target);
    if (language == target) return problem;
    if (problem.zero_position)
        translate_hunters(problem.zero_position->diagram.piece_types, language, target);
    for (Twin& twin : problem.twins) {
        PieceTypes& piece_types = twin.setting.diagram.piece_types;
        for (std::string& key : twin.intention.keys)
            translate_move(key, piece_types, language, target);
        for (std::string& attempt : twin.intention.tries)
            translate_move(attempt, piece_types, language, target);
        for (PlayLine& line : twin.intention.lines)
            translate_line(line, piece_types, language, target);
        translate_hunters(piece_types, language, target);
    }
    return problem;
}

}  // namespace dawson
