#include "formats/english_translation.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <string>
#include <utility>

#include "text/strings.hpp"

namespace dawson {
namespace {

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
