#include <fmt/core.h>
#include <yaml-cpp/emitter.h>
#include <yaml-cpp/emittermanip.h>

#include <algorithm>

#include "formats/exports.hpp"
#include "geometry/square_names.hpp"
#include "language/keywords/commands.hpp"
#include "language/writer/problem_writer.hpp"
#include "text/strings.hpp"

namespace dawson {
namespace {

using Texts = std::vector<std::string>;

/// Quoted, so that no YAML reader takes `#2` for a comment, or `2` or `No` for anything but text.
void emit_text(YAML::Emitter& out, const std::string& key, const std::string& text) {
    if (!text.empty()) out << YAML::Key << key << YAML::Value << YAML::DoubleQuoted << text;
}

void emit_list(YAML::Emitter& out, const std::string& key, const Texts& texts) {
    if (texts.empty()) return;
    out << YAML::Key << key << YAML::Value << YAML::BeginSeq;
    for (const std::string& text : texts) out << YAML::DoubleQuoted << text;
    out << YAML::EndSeq;
}

void emit_part(YAML::Emitter& out, const char* key, const char* part, const Texts& lines) {
    if (lines.empty()) return;
    std::string text;
    for (const std::string& line : lines) text += (text.empty() ? "" : ", ") + line;
    out << YAML::Key << key << YAML::Value << YAML::BeginMap;
    emit_text(out, part, text);
    out << YAML::EndMap;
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

Texts olv_options(const Setting& setting) {
    const Diagram& diagram = setting.diagram;
    Texts texts;
    if (diagram.board.shape() != Shape::flat)
        texts.emplace_back(shape_info(diagram.board.shape()).name.english);
    for (const ConditionUse& use : setting.conditions) {
        texts.push_back(condition_text(use, diagram, Language::english));
    }
    const Texts rest = option_texts(options_for_starter(setting), diagram.board, Language::english);
    texts.insert(texts.end(), rest.begin(), rest.end());
    return texts;
}

void emit_twins(YAML::Emitter& out, const Problem& problem) {
    if (problem.twins.front().label.empty()) return;
    out << YAML::Key << "twins" << YAML::Value << YAML::BeginMap;
    for (const Twin& twin : problem.twins) {
        if (&twin == problem.twins.data() && !problem.zero_position) continue;
        out << YAML::Key << YAML::DoubleQuoted << twin.label << YAML::Value << YAML::DoubleQuoted
            << twin_commands(twin, Language::english);
    }
    out << YAML::EndMap;
}

void emit_intention(YAML::Emitter& out, const Problem& problem) {
    const auto count_of = [](const Intention& intention) {
        if (!intention.branching.empty()) return joined_text(intention.branching, '.');
        const int count =
            intention.solutions.value_or(std::max<int>(1, std::ssize(intention.keys)));
        return intention.solutions || count > 1 ? std::to_string(count) : "";
    };
    const std::string count = count_of(problem.twins.front().intention);
    std::string solution;
    for (const Twin& twin : problem.twins) {
        if (count_of(twin.intention) != count) {
            throw InputError("Olive holds one number of solutions for all twins",
                             twin.intention.place);
        }
        const std::string label = twin.label.empty() ? "" : twin.label + ") ";
        for (const std::string& attempt : twin.intention.tries)
            solution += fmt::format("{}1.{} ?\n", label, attempt);
        for (const std::string& key : twin.intention.keys)
            solution += fmt::format("{}1.{} !\n", label, key);
    }
    emit_text(out, "intended-solutions", count);
    emit_text(out, "solution", solution);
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
    emit_list(out, "authors", problem.authors);
    emit_part(out, "source", "name", problem.origins);
    emit_part(out, "award", "distinction", problem.awards);
    emit_men(out, base.diagram);
    emit_text(out, "stipulation", stipulation_text(base.stipulation, Language::english));
    emit_list(out, "options", olv_options(base));
    emit_twins(out, problem);
    emit_intention(out, problem);
    Texts comments = problem.titles;
    comments.insert(comments.end(), problem.remarks.begin(), problem.remarks.end());
    emit_list(out, "comments", comments);
    out << YAML::EndMap;
    return "---\n" + std::string(out.c_str()) + '\n';
}

}  // namespace dawson
