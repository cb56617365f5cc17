#include "formats/json/results_json.hpp"

#include <algorithm>
#include <array>
#include <nlohmann/json.hpp>
#include <string_view>

#include "language/writer/problem_writer.hpp"
#include "render/text/composition_text.hpp"
#include "render/text/solution_text.hpp"
#include "render/text/verdict_text.hpp"
#include "solution/tree_queries.hpp"

namespace dawson {
namespace {

using Json = nlohmann::ordered_json;

constexpr int schema_version = 1;

// In the order of their enumerations.
constexpr std::array side_names{"white", "black"};
constexpr std::array colour_names{"none", "white", "black", "neutral"};
constexpr std::array change_names{"moved", "removed", "added", "changed", "swapped"};
constexpr std::array form_names{"walk", "short-castling", "long-castling", "swap",
                                "drop", "pass",           "role-exchange"};
constexpr std::array role_names{"key",          "try",  "threat",     "defence", "refutation",
                                "continuation", "help", "obligation", "given"};

template <class Names, class Value>
const char* named(const Names& names, Value value) {
    return names.at(static_cast<std::size_t>(value));
}

/// Bytes that are not UTF-8, as a file's name may have, become the replacement character.
std::string dumped(const Json& value) {
    return value.dump(-1, ' ', false, Json::error_handler_t::replace);
}

void append_element(std::string& elements, const std::string& value) {
    if (!elements.empty()) elements += ',';
    elements += value;
}

/// Adds a member to the text of an object that has others.
void append_array(std::string& object, std::string_view name, const std::string& elements) {
    object.pop_back();
    object.append(",\"").append(name).append("\":[").append(elements).append("]}");
}

template <class Items, class Convert>
Json array_of(const Items& items, const Convert& convert) {
    Json array = Json::array();
    for (const auto& item : items) array.push_back(convert(item));
    return array;
}

class PlayJson {
public:
    explicit PlayJson(const LineNotation& lines) : lines_(lines), notation_(lines.moves()) {}

    [[nodiscard]] Json turn(const SolutionNode& node, bool with_next = true) const {
        Json value{{"text", notation_.turn(node.turn)},
                   {"side", named(side_names, node.side)},
                   {"role", named(role_names, node.role)},
                   {"ply", node.ply},
                   {"check", node.gives_check},
                   {"sign", lines_.sign(node)},
                   {"moves", array_of(node.turn, [&](const auto& one) { return move(one); })}};
        if (node.zugzwang) value["zugzwang"] = true;
        if (node.win_length > 0) value["wins_in"] = node.win_length;
        if (with_next && !node.next.empty()) value["next"] = turns(node.next);
        return value;
    }

    [[nodiscard]] Json turns(const std::vector<SolutionNode>& nodes) const {
        return array_of(nodes, [&](const SolutionNode& node) { return turn(node); });
    }

    /// A line is a flat list, since parsers limit how deep a value may nest.
    [[nodiscard]] Json play(const SolutionNode& first) const {
        const std::vector<const SolutionNode*> trunk =
            first.role == TurnRole::help ? main_line_of(first) : std::vector{&first};
        return {{"text", lines_.line(first)},
                {"turns", array_of(trunk, [&](const SolutionNode* node) {
                     return turn(*node, node == trunk.back());
                 })}};
    }

    [[nodiscard]] Json plays(const std::vector<SolutionNode>& firsts) const {
        return array_of(firsts, [&](const SolutionNode& first) { return play(first); });
    }

private:
    [[nodiscard]] Json square(Square place) const {
        return place == no_square ? Json() : Json(notation_.square(place));
    }

    [[nodiscard]] Json man(Man one) const {
        if (!one.is_man()) return {};
        return {{"colour", named(colour_names, one.colour())}, {"kind", notation_.code(one)}};
    }

    [[nodiscard]] Json effect(const Effect& one) const {
        return {{"change", named(change_names, one.change)},
                {"from", square(one.from)},
                {"to", square(one.to)},
                {"before", man(one.before)},
                {"after", man(one.after)}};
    }

    [[nodiscard]] Json move(const PlayedMove& played) const {
        Json capture;
        if (played.captures()) {
            capture = {{"man", man(played.victim)},
                       {"square", square(played.victim_square)},
                       {"en_passant", played.en_passant}};
        }
        Json value{
            {"form", named(form_names, played.form)},
            {"man", man(played.man)},
            {"from", square(played.from)},
            {"to", square(played.to)},
            {"capture", std::move(capture)},
            {"effects", array_of(played.effects, [&](const auto& one) { return effect(one); })}};
        if (played.via != no_square) value["via"] = square(played.via);
        return value;
    }

    const LineNotation& lines_;
    const Notation& notation_;
};

Json problem_head(const ProblemIndex& place, const Problem* problem) {
    Json head{{"schema", schema_version},
              {"file", place.file},
              {"index", place.index},
              {"authors", Json::array()}};
    if (problem == nullptr) return head;
    head["authors"] = problem->authors;
    head["origins"] = problem->origins;
    head["awards"] = problem->awards;
    head["titles"] = problem->titles;
    head["remarks"] = problem->remarks;
    return head;
}

std::string line_with_twins(const Json& head, const std::vector<std::string>& twins) {
    std::string elements;
    for (const std::string& twin : twins) append_element(elements, twin);
    std::string line = dumped(head);
    append_array(line, "twins", elements);
    return line + '\n';
}

Json twin_head(const Twin& twin, bool is_complete, const std::vector<std::string>& keys) {
    return {{"label", twin.label},
            {"stipulation", twin.setting.stipulation.text},
            {"complete", is_complete},
            {"keys", keys}};
}

void add_fault(Json& value, const InputError& fault) {
    value["error"] = fault.what();
    if (fault.place().line == 0) return;
    value["line"] = fault.place().line;
    value["column"] = fault.place().column;
}

Json evidence_json(const Judgement& judgement, const PlayJson& writer) {
    const auto failure = [&](const Failure& one) -> Json {
        return {{"intended", one.written},
                {"try", one.is_try},
                {"turn", one.play ? writer.turn(*one.play) : Json()}};
    };
    const auto dual = [&](const Dual& one) -> Json {
        return {{"variation", writer.turns(one.variation)},
                {"continuations", writer.turns(one.continuations)}};
    };
    const auto right = [](const DecidingRight& one) -> Json {
        return {{"option", one.option}, {"added", one.is_added}, {"verdict", name_of(one.verdict)}};
    };
    return {{"impossibilities", judgement.impossibilities},
            {"intended", judgement.intended},
            {"keys_compared", judgement.knows_keys},
            {"cooks", judgement.cooks},
            {"shortest", writer.plays(judgement.shortest)},
            {"failures", array_of(judgement.failures, failure)},
            {"lacks", judgement.lacks},
            {"duals", judgement.lists_duals ? array_of(judgement.duals, dual) : Json()},
            {"rights", array_of(judgement.rights, right)}};
}

}  // namespace

std::string problem_json(const ProblemIndex& place, const Problem& problem,
                         const std::vector<std::string>& twins) {
    return line_with_twins(problem_head(place, &problem), twins);
}

std::string composition_json(int index, const Problem& problem, const Composition& made,
                             const Composition* original) {
    const auto item = [](const Merit::Item& one) -> Json {
        return {{"reason", one.reason}, {"points", one.points}};
    };
    Json head = problem_head({"", index}, &problem);
    head["input"] = input_text(problem);
    head["score"] = made.merit.score();
    head["merit"] = array_of(made.merit.items, item);
    head["changes"] = change_texts(made);
    head["losses"] = loss_texts(made);
    std::vector<std::string> twins;
    for (const Twin& twin : problem.twins) {
        const Composition& one = &twin == &problem.twins.back() ? made : *original;
        Judgement judgement{.verdict = Verdict::sound,
                            .intended = one.solutions.size(),
                            .knows_keys = true,
                            .solutions = one.solutions};
        if (!one.merit.items.empty()) judgement.themes = theme_texts(one.themes);
        twins.push_back(judged_twin_json(twin, Language::english, judgement));
    }
    return line_with_twins(head, twins);
}

std::string refusal_json(const ProblemIndex& place, const Problem* problem,
                         const InputError& fault) {
    Json value = problem_head(place, problem);
    add_fault(value, fault);
    return dumped(value) + '\n';
}

std::string refused_twin_json(const Twin& twin, const InputError& fault) {
    Json value = twin_head(twin, false, {});
    value["solutions"] = Json::array();
    add_fault(value, fault);
    return dumped(value);
}

std::string judged_twin_json(const Twin& twin, Language language, const Judgement& judgement) {
    const LineNotation notation(twin.setting, language);
    const PlayJson writer(notation);
    KeyList keys(twin.setting.diagram, language);
    std::string solutions;
    for (const SolutionNode& solution : judgement.solutions) {
        keys.note(solution);
        append_element(solutions, dumped(writer.play(solution)));
    }
    Json value = twin_head(twin, judgement.outcome.is_exhaustive(), keys.keys());
    value["duplex"] = judgement.is_second_side;
    value["verdict"] = name_of(judgement.verdict);
    value["reason"] = evidence_text(judgement, twin.setting, language);
    value["evidence"] = evidence_json(judgement, writer);
    if (judgement.themes) value["themes"] = *judgement.themes;
    std::string text = dumped(value);
    append_array(text, "solutions", solutions);
    return text;
}

std::string moves_twin_json(const Twin& twin, Language language,
                            const std::vector<SolutionNode>& turns) {
    const LineNotation notation(twin.setting, language);
    Json value = twin_head(twin, true, {});
    value["solutions"] = Json::array();
    value["moves"] = PlayJson(notation).turns(turns);
    for (Json& turn : value["moves"]) turn.erase("role");
    return dumped(value);
}

void KeyList::note(const SolutionNode& play) {
    if (phase_.type != PhaseType::play) return;
    if (play.role != TurnRole::key && play.role != TurnRole::help) return;
    std::string key = notation_.turn(play.turn);
    if (std::find(keys_.rbegin(), keys_.rend(), key) == keys_.rend())
        keys_.push_back(std::move(key));
}

void SolutionJson::take(SolutionNode play) {
    note(play);
    const bool is_refuted = any_node(play, [](const SolutionNode& node) {
        return node.role == TurnRole::refutation || node.role == TurnRole::obligation;
    });
    std::string& list = phase() == PhaseType::set_play ? set_play_
                        : is_refuted                   ? tries_
                                                       : solutions_;
    append_element(list, dumped(PlayJson(lines_).play(play)));
}

void SolutionJson::take_odds(const Odds& odds) {
    const auto turn_text = [&](const PlayedTurn& turn) { return notation().turn(turn); };
    const auto face = [&](const Odds::Throw& thrown) -> Json {
        return {{"kind", notation().code(Man(colour_of(odds.side), thrown.kind))},
                {"chance", thrown.chance.text()},
                {"best", array_of(thrown.best_moves, turn_text)}};
    };
    append_element(odds_, dumped({{"side", named(side_names, odds.side)},
                                  {"chance", odds.chance.text()},
                                  {"throws", array_of(odds.throws, face)}}));
}

std::string SolutionJson::twin_json(const Outcome& outcome) const {
    std::string text = dumped(twin_head(twin_, outcome.is_exhaustive(), keys()));
    append_array(text, "solutions", solutions_);
    append_array(text, "tries", tries_);
    append_array(text, "set_play", set_play_);
    if (!odds_.empty()) append_array(text, "odds", odds_);
    return text;
}

}  // namespace dawson
