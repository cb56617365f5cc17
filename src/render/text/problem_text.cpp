#include "render/text/problem_text.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/square_set.hpp"
#include "language/keywords/command_keywords.hpp"
#include "language/writer/problem_writer.hpp"
#include "notation/long_notation.hpp"
#include "render/text/diagram_text.hpp"
#include "text/strings.hpp"
#include "text/tex_accents.hpp"

namespace dawson {
namespace {

constexpr Keyword zero_position_word{"zeroposition", "NullStellung", "zeroposition"};
constexpr Keyword finished_words{"solution finished.", "Loesung beendet.", "solution terminee."};
constexpr Keyword partial_words{"Partial solution", "Partielle Loesung", "solution partielle"};
constexpr Keyword rotate_word{"rotate", "Drehung", "rotation"};
constexpr Keyword mirror_word{"mirror", "Spiegelung", "miroir"};
constexpr Keyword shift_word{"shift", "Verschiebung", "translation"};

/// The squares on which the twin puts one man in the place of another.
SquareSet refilled_squares(const Twin& twin) {
    SquareSet emptied;
    SquareSet refilled;
    for (const TwinChange& change : twin.changes) {
        if (change.type == TwinType::remove) {
            for (const Square square : change.squares) emptied.insert(square);
        } else if (change.type == TwinType::add) {
            for (const PlacedMan& old : change.replaced) refilled.insert(old.square);
            for (const PlacedMan& added : change.men) {
                if (emptied.contains(added.square)) refilled.insert(added.square);
            }
        } else {
            emptied = {};
        }
    }
    return refilled;
}

/// What one change adds to the line of its twin, as parts that each end with two blanks.
std::vector<std::string> change_parts(const TwinChange& change, const SquareSet& refilled,
                                      const Diagram& diagram, Language language) {
    const Notation notation(diagram, language);
    const auto placed = [&](const PlacedMan& man) {
        return notation.man(man.man) + notation.square(man.square);
    };
    std::vector<std::string> parts;
    switch (change.type) {
        case TwinType::move:
            for (const PlacedMan& man : change.replaced) parts.push_back('-' + placed(man));
            parts.push_back(placed(change.men[0]) + "-->" + notation.square(change.squares[1]));
            return parts;
        case TwinType::exchange: return {placed(change.men[0]) + "<-->" + placed(change.men[1])};
        case TwinType::add:
            for (const PlacedMan& man : change.men) {
                parts.push_back((refilled.contains(man.square) ? "" : "+") + placed(man));
            }
            return parts;
        case TwinType::remove:
            for (const PlacedMan& man : change.men) {
                if (!refilled.contains(man.square)) parts.push_back('-' + placed(man));
            }
            return parts;
        case TwinType::substitute:
            return {fmt::format("{} ==> {}", diagram.piece_types.code(change.kinds[0], language),
                                diagram.piece_types.code(change.kinds[1], language))};
        case TwinType::rotate:
        case TwinType::mirror: {
            const Keyword& word = change.type == TwinType::rotate ? rotate_word : mirror_word;
            return {fmt::format("{} {}", word.in(language), spelling(change.transform))};
        }
        case TwinType::shift:
            return {fmt::format("{} {} ==> {}", shift_word.in(language),
                                notation.square(change.squares[0]),
                                notation.square(change.squares[1]))};
        case TwinType::polish: return {std::string(spelling(change.type, language))};
        case TwinType::stipulation: return {stipulation_caption(change.stipulation, language)};
        case TwinType::conditions:
        case TwinType::board: break;
    }
    std::string lines(change.shape ? shape_info(*change.shape).name.english : "");
    for (const ConditionUse& use : change.conditions) {
        lines += (lines.empty() ? "" : "\n   ") + condition_text(use, diagram, language);
    }
    return {lines};
}

std::string clock_text(double seconds) {
    const auto milliseconds = static_cast<long long>(seconds * 1000);
    const long long whole = milliseconds / 1000;
    if (whole >= 3600) {
        return fmt::format("{}:{:02}:{:02} h:m:s", whole / 3600, whole / 60 % 60, whole % 60);
    }
    if (whole < 60) return fmt::format("{}.{:03} s", whole, milliseconds % 1000);
    return fmt::format("{}:{:02}.{:03} m:s", whole / 60, whole % 60, milliseconds % 1000);
}

}  // namespace

std::string heading_text(const Problem& problem) {
    std::string text;
    for (const std::string& remark : problem.remarks) text += remark + '\n';
    if (!problem.base().options.no_board) text += problem_diagram(problem);
    if (problem.zero_position) {
        text += fmt::format("\n{}\n\n", zero_position_word.in(problem.language));
    }
    return text;
}

std::string twin_text(const Twin& twin, Language language) {
    std::string text = (twin.continued ? "+" : "") + twin.label + ") ";
    const SquareSet refilled = refilled_squares(twin);
    for (const TwinChange& change : twin.changes) {
        for (const std::string& part :
             change_parts(change, refilled, twin.setting.diagram, language)) {
            text += part + "  ";
        }
    }
    return text;
}

std::vector<std::string> credit_lines(const Problem& problem) {
    std::vector<std::string> credits = problem.authors;
    for (const auto* lines : {&problem.origins, &problem.awards, &problem.titles}) {
        credits.insert(credits.end(), lines->begin(), lines->end());
    }
    for (std::string& line : credits) line = decode_tex_accents(line);
    return credits;
}

std::string twin_caption(const Twin& twin, Language language) {
    std::string caption(trimmed(twin_text(twin, language)));
    std::replace(caption.begin(), caption.end(), '\n', ' ');
    return caption;
}

std::vector<std::string> twin_captions(const Problem& problem) {
    std::vector<std::string> captions;
    if (problem.zero_position) captions.emplace_back("Zero position");
    for (const Twin& twin : problem.twins) {
        if (!twin.changes.empty()) captions.push_back(twin_caption(twin, problem.language));
    }
    return captions;
}

std::string footer_text(Language language, bool is_partial, std::optional<double> seconds) {
    const std::string time =
        seconds ? fmt::format(" {} = {}", time_word.in(language), clock_text(*seconds)) : "";
    return fmt::format("{}{}{}\n\n\n", is_partial ? "" : "\n",
                       (is_partial ? partial_words : finished_words).in(language), time);
}

}  // namespace dawson
