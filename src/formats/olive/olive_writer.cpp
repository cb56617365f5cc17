#include "formats/olive/olive_writer.hpp"

#include <fmt/core.h>
#include <yaml-cpp/emitter.h>
#include <yaml-cpp/emittermanip.h>

#include <algorithm>
#include <optional>
#include <regex>
#include <set>
#include <vector>

#include "formats/common/credit_comments.hpp"
#include "geometry/square_names.hpp"
#include "language/keywords/command_keywords.hpp"
#include "language/writer/problem_writer.hpp"
#include "notation/intended/intention.hpp"
#include "notation/long_notation.hpp"
#include "notation/move_matcher.hpp"
#include "text/strings.hpp"

namespace dawson {
namespace {

using Texts = std::vector<std::string>;

/// Quoted, so that no YAML reader takes `#2` for a comment, or `2` or `No` for anything but text.
void emit_text(YAML::Emitter& out, const std::string& key, const std::string& text) {
    if (!text.empty()) out << YAML::Key << key << YAML::Value << YAML::DoubleQuoted << text;
}

/// The schema allows no text twice in a list.
void emit_list(YAML::Emitter& out, const std::string& key, const Texts& texts) {
    if (texts.empty()) return;
    out << YAML::Key << key << YAML::Value << YAML::BeginSeq;
    std::set<std::string_view> seen;
    for (const std::string& text : texts) {
        if (seen.insert(text).second) out << YAML::DoubleQuoted << text;
    }
    out << YAML::EndSeq;
}

/// Whether the text is short enough for the schema and has this form.
bool fits_schema(const std::string& text, const char* form, std::smatch& parts) {
    constexpr std::size_t longest_label = 255;
    return text.size() <= longest_label &&
           std::regex_match(text, parts, std::regex(form, std::regex::icase));
}

/// A source needs a year. False if the line has none.
bool emit_source(YAML::Emitter& out, const std::string& origin) {
    std::smatch parts;
    const bool ends_with_year = fits_schema(origin, "(.*[^, ]),? ([12][0-9]{3})", parts);
    if (!ends_with_year && !fits_schema(origin, R"((.*\b(1[0-9]{3}|20[0-9]{2})\b.*))", parts))
        return false;
    out << YAML::Key << "source" << YAML::Value << YAML::BeginMap;
    emit_text(out, "name", parts[1]);
    out << YAML::Key << "date" << YAML::Value << YAML::BeginMap;
    out << YAML::Key << "year" << YAML::Value << std::stoi(parts[2]) << YAML::EndMap
        << YAML::EndMap;
    return true;
}

/// An award needs one of the distinctions that YACPDB knows. False if the line starts with none.
bool emit_award(YAML::Emitter& out, const std::string& award) {
    const std::string place = "(?:[0-9]*(?:1st|2nd|3rd|[04-9]th|1[123]th))";
    const std::string form = fmt::format(
        R"(((?:(?:Special|{0})(?:-{0})? )?(?:Special )?(?:Prize|Place|HM|Honorable Mention|Commendation|Comm\.|cm))(?:,? (.+))?)",
        place);
    std::smatch parts;
    if (!fits_schema(award, form.c_str(), parts)) return false;
    out << YAML::Key << "award" << YAML::Value << YAML::BeginMap;
    out << YAML::Key << "tourney" << YAML::Value;
    if (parts[2].matched) {
        out << YAML::BeginMap;
        emit_text(out, "name", parts[2]);
        out << YAML::EndMap;
    } else {
        out << "ditto";
    }
    emit_text(out, "distinction", parts[1]);
    out << YAML::EndMap;
    return true;
}

/// Returns the comments, which start with the credits that do not fit the schema.
Texts emit_credits(YAML::Emitter& out, const Problem& problem) {
    Texts comments;
    Texts authors;
    for (const std::string& author : problem.authors) {
        std::smatch parts;
        if (fits_schema(author, "[^,]+(, [^,]+)?", parts)) {
            authors.push_back(author);
        } else {
            comments.push_back(labelled_credit(&Problem::authors, author));
        }
    }
    emit_list(out, "authors", authors);
    bool has_source = false;
    for (const std::string& origin : problem.origins) {
        if (!has_source && (has_source = emit_source(out, origin))) continue;
        comments.push_back(labelled_credit(&Problem::origins, origin));
    }
    bool may_have_award = has_source;
    for (const std::string& award : problem.awards) {
        if (may_have_award && emit_award(out, award)) {
            may_have_award = false;
        } else {
            comments.push_back(labelled_credit(&Problem::awards, award));
        }
    }
    comments.insert(comments.end(), problem.titles.begin(), problem.titles.end());
    comments.insert(comments.end(), problem.remarks.begin(), problem.remarks.end());
    return comments;
}

/// Without the marks for set play and tries, which Olive has as options, and without blanks.
std::string olive_stipulation(const Stipulation& stipulation) {
    std::string text = stipulation_text(stipulation, Language::english);
    if (text.empty()) return "see text";
    if (stipulation.structured) return text;
    if (stipulation.study != StudyAim::none) return stipulation.study == StudyAim::win ? "+" : "=";
    text = stipulation.without_marks(text);
    const bool needs_blanks = stipulation.goal.square != no_square ||
                              stipulation.goal.type == GoalType::win || stipulation.is_retractor();
    if (!needs_blanks) std::erase(text, ' ');
    return text;
}

void emit_men(YAML::Emitter& out, const Diagram& diagram) {
    out << YAML::Key << "algebraic" << YAML::Value << YAML::BeginMap;
    for (const Colour colour : {Colour::white, Colour::black, Colour::neutral}) {
        Texts men;
        for (const PlacedMan& placed : diagram.men) {
            if (placed.man.colour() != colour) continue;
            const std::string text = men_text({placed}, diagram, Language::english);
            men.push_back(text.substr(text.find(' ') + 1));
        }
        if (men.empty()) continue;
        out << YAML::Key << fold_keyword(spelling(colour, Language::english)) << YAML::Value
            << YAML::Flow << YAML::BeginSeq;
        for (const std::string& man : men)
            out << (is_digit(man[0]) ? YAML::DoubleQuoted : YAML::Auto) << man;
        out << YAML::EndSeq;
    }
    out << YAML::EndMap;
}

Texts olive_options(const Setting& setting) {
    const Diagram& diagram = setting.diagram;
    Texts texts;
    if (diagram.board.shape() != Shape::flat)
        texts.emplace_back(shape_info(diagram.board.shape()).name.english);
    for (const ConditionUse& use : setting.conditions) {
        texts.push_back(condition_text(use, diagram, Language::english));
    }
    Options options = options_for_starter(setting);
    options.set_play = options.set_play || setting.stipulation.has_set_play;
    options.tries = options.tries || (setting.stipulation.tries > 0 && !options.defences);
    // Olive knows an option only by its own spelling, and takes any other word for a condition.
    for (const std::string& option : option_texts(options, diagram.board, Language::english)) {
        texts.push_back(option == "Variations" ? "Variation" : option);
    }
    return texts;
}

void emit_twins(YAML::Emitter& out, const Problem& problem) {
    if (problem.twins.front().label.empty()) return;
    out << YAML::Key << "twins" << YAML::Value << YAML::BeginMap;
    for (Twin twin : problem.twins) {
        if (twin.label == "a" && !problem.zero_position) continue;
        for (TwinChange& change : twin.changes) {
            if (change.type != TwinType::stipulation || change.stipulation.structured) continue;
            change.stipulation.text = olive_stipulation(change.stipulation);
        }
        out << YAML::Key << YAML::DoubleQuoted << twin.label << YAML::Value << YAML::DoubleQuoted
            << twin_commands(twin, Language::english);
    }
    out << YAML::EndMap;
}

/// The intended moves of a twin in Popeye's notation, the only one that Olive and YACPDB parse.
std::string olive_solution(const Twin& twin) {
    const Setting& setting = twin.setting;
    const auto printed = [&](const std::string& written) {
        try {
            if (const auto found = MoveMatcher(setting).find(written)) {
                return (found->ply == 0 ? "1." : "1...") +
                       Notation(setting.diagram, Language::english).turn(found->turn);
            }
        } catch (const InputError&) {
            // A problem that cannot be played is still written, with its moves as they were given.
        }
        return "1." + written;
    };
    std::string text;
    const Intention intention = with_first_moves(twin.intention, setting);
    for (const std::string& attempt : intention.tries) text += printed(attempt) + " ?\n";
    for (const std::string& key : intention.keys) text += printed(key) + " !\n";
    return text.empty() || twin.label.empty() ? text : twin.label + ") " + text;
}

void emit_intention(YAML::Emitter& out, const Problem& problem) {
    const auto count_of = [](const Twin& counted) {
        const Intention intention = with_first_moves(counted.intention, counted.setting);
        if (!intention.branching.empty()) return joined_text(intention.branching, '.');
        const int count =
            intention.solutions.value_or(std::max<int>(1, std::ssize(intention.keys)));
        return intention.solutions || count > 1 ? std::to_string(count) : "";
    };
    const std::string count = count_of(problem.twins.front());
    std::string solution;
    for (const Twin& twin : problem.twins) {
        if (count_of(twin) != count) {
            throw InputError("Olive holds one number of solutions for all twins",
                             twin.intention.place);
        }
        solution += olive_solution(twin);
    }
    emit_text(out, "intended-solutions", count);
    // The schema asks for a solution, which may be a comment.
    emit_text(out, "solution", solution.empty() ? "{not given}" : solution);
}

void require_olive_holds(const Problem& problem) {
    const Setting& setting = problem.base();
    const auto refuse = [&](const std::string& what) {
        throw InputError("Olive's format cannot hold " + what, setting.place);
    };
    const Diagram& diagram = setting.diagram;
    if (!diagram.board.is_8x8() || diagram.board.shape() == Shape::projective) {
        refuse("the board " + board_name(diagram.board));
    }
    if (setting.start_men) refuse("two positions");
    if (!diagram.buried.empty()) refuse("two men on a square");
    for (const DefinedKind& kind : diagram.piece_types.defined())
        refuse("the man " + in_quotes(kind.code));
    if (setting.options.goal_is_end) refuse("the option GoalIsEnd");
    if (twins_differ_in_starter(problem)) refuse("one side to move for unlike stipulations");
    if (diagram.men.empty()) refuse("an empty board");
    for (const Twin& twin : problem.twins) {
        // Olive's shape is a condition, which such a twin would drop.
        const auto drops_shape = [&](const TwinChange& change) {
            return change.type == TwinType::conditions && !change.shape &&
                   twin.setting.diagram.board.shape() != Shape::flat;
        };
        if (std::none_of(twin.changes.begin(), twin.changes.end(), drops_shape)) continue;
        throw InputError("Olive's format cannot hold a change of conditions on a joined board",
                         twin.setting.place);
    }
}

}  // namespace

std::string olive_document(const Problem& problem) {
    const Setting& base = problem.base();
    require_olive_holds(problem);
    YAML::Emitter out;
    out << YAML::BeginMap;
    const Texts comments = emit_credits(out, with_plain_credits(problem));
    emit_men(out, base.diagram);
    emit_text(out, "stipulation", olive_stipulation(base.stipulation));
    emit_list(out, "options", olive_options(base));
    emit_twins(out, problem);
    emit_intention(out, problem);
    emit_list(out, "comments", comments);
    out << YAML::EndMap;
    return "---\n" + std::string(out.c_str()) + '\n';
}

}  // namespace dawson
