#include "formats/json/verdict_json.hpp"

#include <algorithm>
#include <cstdint>
#include <nlohmann/json.hpp>
#include <string>

#include "formats/json/content_json.hpp"
#include "render/text/verdict_text.hpp"

namespace dawson {
namespace {

SpooledJsonArray cook_indices(const Judgement& judgement) {
    SpooledJsonArray indices;
    if (judgement.cooks.empty()) return indices;
    for (std::uint64_t index = 0; index < judgement.solutions.count; ++index) {
        if (std::ranges::binary_search(judgement.intended_indices, index)) continue;
        indices.add(std::to_string(index));
    }
    return indices;
}

std::string right_json(const DecidingRight& right) {
    return json_text(
        {{"option", right.option}, {"added", right.is_added}, {"verdict", name_of(right.verdict)}});
}

}  // namespace

void VerdictJson::begin_judgement() { sides_.push_back({KeysJson(twin_, language_)}); }

void VerdictJson::take_solution(const SolutionNode& solution) {
    sides_.back().keys.add(solution);
    sides_.back().solutions.add(writer_.play(solution));
}

void VerdictJson::take_short_solution(const SolutionNode& solution) {
    sides_.back().shortest.add(writer_.play(solution));
}

void VerdictJson::take_dual(const Dual& dual) {
    const auto turn = [&](const SolutionNode& node) { return writer_.tree(node); };
    sides_.back().duals.add(R"({"variation":)" + json_array_text(dual.variation, turn) +
                            json_member("continuations") +
                            json_array_text(dual.continuations, turn) + '}');
}

void VerdictJson::add_to(SpooledJsonArray& twins, const Judgement& judgement) {
    SideLists& lists = sides_.front();
    open_twin_json(twin_, judgement.outcome.is_exhaustive(), lists.keys.texts, twins);
    twins.append(json_member("duplex") + json_text(judgement.is_second_side));
    twins.append(json_member("verdict") + json_text(name_of(judgement.verdict)));
    twins.append(json_member("reason") +
                 json_text(evidence_text(judgement, twin_.setting, language_)));
    twins.append(json_member("evidence"));
    append_evidence(twins, judgement, lists);
    if (judgement.themes) twins.append(json_member("themes") + json_text(*judgement.themes));
    if (judgement.content) {
        twins.append(json_member("content") +
                     content_json(*judgement.content, LineNotation(twin_.setting, language_)));
    }
    twins.append_member("solutions", lists.solutions);
    twins.append("}");
    sides_.pop_front();
}

void VerdictJson::append_evidence(SpooledJsonArray& twins, const Judgement& judgement,
                                  SideLists& lists) {
    const auto failure_json = [&](const IntendedMove& move) {
        return unclosed_json({{"intended", move.written}, {"try", move.is_try}}) +
               json_member("turn") + (move.play ? writer_.tree(*move.play) : "null") + '}';
    };
    twins.append(unclosed_json({{"impossibilities", judgement.illegalities},
                                {"intended", judgement.intended},
                                {"keys_compared", judgement.knows_keys}}));
    SpooledJsonArray cooks = cook_indices(judgement);
    twins.append_member("cooks", cooks);
    twins.append_member("shortest", lists.shortest);
    twins.append(json_member("failures") + json_array_text(judgement.failures, failure_json));
    twins.append(json_member("lacks") + json_text(judgement.missing));
    if (judgement.lists_duals) {
        twins.append_member("duals", lists.duals);
    } else {
        twins.append(json_member("duals") + "null");
    }
    twins.append(json_member("rights") + json_array_text(judgement.rights, right_json) + '}');
}

}  // namespace dawson
