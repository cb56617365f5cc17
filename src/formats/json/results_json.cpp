#include "formats/json/results_json.hpp"

#include <nlohmann/json.hpp>

namespace dawson {
namespace {

constexpr int results_schema_version = 1;

void add_error(OrderedJson& value, const InputError& fault) {
    value["error"] = fault.what();
    if (fault.place().line == 0) return;
    value["line"] = fault.place().line;
    value["column"] = fault.place().column;
}

OrderedJson twin_head(const Twin& twin, bool is_complete) {
    return {{"label", twin.label},
            {"stipulation", twin.setting.stipulation.text},
            {"complete", is_complete}};
}

OrderedJson unsolved_twin_head(const Twin& twin, bool is_complete) {
    OrderedJson head = twin_head(twin, is_complete);
    head["keys"] = OrderedJson::array();
    head["solutions"] = OrderedJson::array();
    return head;
}

}  // namespace

OrderedJson problem_head(const ProblemIndex& place, const Problem* problem) {
    OrderedJson head{{"schema", results_schema_version},
                     {"file", place.file},
                     {"index", place.index},
                     {"authors", OrderedJson::array()}};
    if (problem == nullptr) return head;
    head["authors"] = problem->authors;
    head["origins"] = problem->origins;
    head["awards"] = problem->awards;
    head["titles"] = problem->titles;
    head["remarks"] = problem->remarks;
    return head;
}

void KeysJson::add(const SolutionNode& play) {
    keys_.add(play,
              [&](const SolutionNode&, const std::string& key) { texts.add(json_text(key)); });
}

void open_twin_json(const Twin& twin, bool is_complete, SpooledJsonArray& keys,
                    SpooledJsonArray& twins) {
    twins.add(unclosed_json(twin_head(twin, is_complete)));
    twins.append_member("keys", keys);
}

void write_problem_json(const OrderedJson& head, SpooledJsonArray& twins, TextOutput output) {
    output(unclosed_json(head) + json_member("twins"));
    twins.drain(output);
    output("}\n");
}

void write_problem_json(const ProblemIndex& place, const Problem& problem, SpooledJsonArray& twins,
                        TextOutput output) {
    write_problem_json(problem_head(place, &problem), twins, output);
}

std::string refusal_json(const ProblemIndex& place, const Problem* problem,
                         const InputError& fault) {
    OrderedJson value = problem_head(place, problem);
    add_error(value, fault);
    return json_text(value) + '\n';
}

std::string refused_twin_json(const Twin& twin, const InputError& fault) {
    OrderedJson value = unsolved_twin_head(twin, false);
    add_error(value, fault);
    return json_text(value);
}

void add_moves_json(const Twin& twin, bool is_complete, SpooledJsonArray& turns,
                    SpooledJsonArray& twins) {
    twins.add(unclosed_json(unsolved_twin_head(twin, is_complete)));
    twins.append_member("moves", turns);
    twins.append("}");
}

}  // namespace dawson
