#include "formats/json/content_json.hpp"

#include <cstddef>
#include <nlohmann/json.hpp>
#include <utility>
#include <vector>

#include "render/content/content_text.hpp"

namespace dawson {
namespace {

std::vector<std::string> turn_texts(const std::vector<SolutionNode>& turns,
                                    const LineNotation& notation) {
    std::vector<std::string> texts;
    texts.reserve(turns.size());
    for (const SolutionNode& node : turns) texts.push_back(notation.moves().turn(node.turn));
    return texts;
}

std::vector<std::string> letters_of(const PhaseTable::Numbers& attacks) {
    std::vector<std::string> letters;
    letters.reserve(attacks.size());
    for (const std::size_t attack : attacks) letters.push_back(attack_letter(attack));
    return letters;
}

OrderedJson phase_json(const PhaseTable::Row& row, const LineNotation& notation) {
    constexpr const char* types[] = {"set-play", "try", "solution"};
    OrderedJson phase{{"type", types[static_cast<std::size_t>(row.type)]}};
    if (row.first && !row.first->turn.empty())
        phase["first"] = notation.moves().turn(row.first->turn);
    if (row.first_attack) phase["letter"] = attack_letter(*row.first_attack);
    phase["threats"] = letters_of(row.threats);
    phase["answers"] = OrderedJson::object();
    for (std::size_t defence = 0; defence < row.answers.size(); ++defence) {
        if (!row.answers[defence].empty())
            phase["answers"][defence_letter(defence)] = letters_of(row.answers[defence]);
    }
    phase["refutations"] = turn_texts(row.refutations, notation);
    return phase;
}

OrderedJson annotated_json(const AnnotatedLine& line, const LineNotation& notation) {
    OrderedJson motives = OrderedJson::array();
    for (const Motives& of_turn : line.motives) motives.push_back(of_turn.names());
    return {{"text", cited_text(line.turns, notation)},
            {"turns", turn_texts(line.turns, notation)},
            {"motives", std::move(motives)}};
}

}  // namespace

OrderedJson merit_json(const Merit& merit) {
    OrderedJson items = OrderedJson::array();
    for (const Merit::Item& item : merit.items)
        items.push_back({{"reason", item.reason}, {"points", item.points}});
    return items;
}

std::string content_json(const ContentReport& report, const LineNotation& notation) {
    OrderedJson content{{"score", report.merit.score()}, {"merit", merit_json(report.merit)}};
    for (const char* name : {"attacks", "defences", "citations"})
        content[name] = OrderedJson::object();
    for (const char* name : {"phases", "lines"}) content[name] = OrderedJson::array();
    const PhaseTable& table = report.phases;
    for (std::size_t index = 0; index < table.attacks.size(); ++index)
        content["attacks"][attack_letter(index)] = notation.moves().turn(table.attacks[index].turn);
    for (std::size_t index = 0; index < table.defences.size(); ++index)
        content["defences"][defence_letter(index)] = turn_texts(table.defences[index], notation);
    for (const PhaseTable::Row& row : table.rows)
        content["phases"].push_back(phase_json(row, notation));
    for (const AnnotatedLine& line : report.lines)
        content["lines"].push_back(annotated_json(line, notation));
    for (const CitedTheme& theme : report.themes) {
        std::vector<std::string> texts;
        texts.reserve(theme.lines.size());
        for (const CitedLine& line : theme.lines) texts.push_back(cited_text(line, notation));
        content["citations"][theme.name] = texts;
    }
    return json_text(content);
}

}  // namespace dawson
