#include "formats/problem_json/json_writer.hpp"

#include <nlohmann/json.hpp>

#include "formats/common/credit_comments.hpp"
#include "geometry/square_names.hpp"
#include "language/keywords/command_keywords.hpp"
#include "language/writer/problem_writer.hpp"
#include "pieces/definition/catalogue.hpp"
#include "text/strings.hpp"

namespace dawson {
namespace {

using ProblemJson = nlohmann::ordered_json;

std::string colour_name(Colour colour) { return fold_keyword(spelling(colour, Language::english)); }

ProblemJson men_as_json(const std::vector<PlacedMan>& men, const Diagram& diagram) {
    ProblemJson list = ProblemJson::array();
    for (const PlacedMan& placed : men) {
        ProblemJson man{{"square", square_name(diagram.board, placed.square)},
                        {"colour", colour_name(placed.man.colour())},
                        {"code", diagram.piece_types.code(placed.man.kind(), Language::english)}};
        for (const AttributeInfo& row : attribute_catalogue()) {
            if (placed.man.has(row.attribute)) man["attributes"].push_back(row.name.english);
        }
        list.push_back(std::move(man));
    }
    return list;
}

ProblemJson twin_as_json(const Twin& twin) {
    const Setting& setting = twin.setting;
    const Diagram& diagram = setting.diagram;
    std::vector<std::string> conditions;
    conditions.reserve(setting.conditions.size());
    for (const ConditionUse& use : setting.conditions) {
        conditions.push_back(condition_text(use, diagram, Language::english));
    }
    ProblemJson json{{"label", twin.label},
                     {"changes", twin_commands(twin, Language::english)},
                     {"board", board_name(diagram.board)},
                     {"men", men_as_json(diagram.men, diagram)},
                     {"stipulation", stipulation_text(setting.stipulation, Language::english)},
                     {"conditions", conditions},
                     {"options", option_texts(setting.options, diagram.board, Language::english)}};
    if (setting.start_men) json["start_men"] = men_as_json(*setting.start_men, diagram);
    if (setting.side_to_move) json["side_to_move"] = colour_name(colour_of(*setting.side_to_move));
    return json;
}

}  // namespace

std::string json_line(const Problem& problem) {
    ProblemJson twins = ProblemJson::array();
    for (const Twin& twin : problem.twins) twins.push_back(twin_as_json(twin));
    const Problem plain = with_plain_credits(problem);
    const ProblemJson json{{"schema", 1},
                           {"authors", plain.authors},
                           {"origins", plain.origins},
                           {"awards", plain.awards},
                           {"titles", plain.titles},
                           {"remarks", plain.remarks},
                           {"twins", std::move(twins)},
                           {"input", input_text(problem)}};
    return json.dump(-1, ' ', false, ProblemJson::error_handler_t::replace) + '\n';
}

}  // namespace dawson
