#include "formats/json/composition_json.hpp"

#include <nlohmann/json.hpp>
#include <string_view>

#include "formats/json/content_json.hpp"
#include "formats/json/results_json.hpp"
#include "formats/json/verdict_json.hpp"
#include "language/writer/problem_writer.hpp"
#include "render/text/composition_text.hpp"

namespace dawson {
namespace {

/// As `check` would write it.
void add_sound_twin(const Twin& twin, const Composition& made, SpooledJsonArray& twins) {
    Judgement judgement{
        .verdict = Verdict::sound, .intended = made.solutions.size(), .knows_keys = true};
    VerdictJson json(twin, Language::english);
    json.begin_judgement();
    for (const SolutionNode& solution : made.solutions) {
        judgement.solutions.add(solution);
        json.take_solution(solution);
    }
    if (!made.merit.items.empty()) judgement.themes = theme_texts(made.themes);
    json.add_to(twins, judgement);
}

}  // namespace

std::string composition_json(int index, const Problem& problem, const Composition& made,
                             const Composition* original) {
    OrderedJson head = problem_head({"", index}, &problem);
    head["input"] = input_text(problem);
    head["score"] = made.merit.score();
    head["merit"] = merit_json(made.merit);
    head["changes"] = change_texts(made);
    head["losses"] = loss_texts(made);
    SpooledJsonArray twins;
    for (const Twin& twin : problem.twins) {
        add_sound_twin(twin, &twin == &problem.twins.back() ? made : *original, twins);
    }
    std::string line;
    write_problem_json(head, twins, [&](std::string_view text) { line += text; });
    return line;
}

}  // namespace dawson
