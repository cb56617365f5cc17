#pragma once

#include <deque>

#include "analysis/verdict/judgement.hpp"
#include "formats/json/play_json.hpp"
#include "formats/json/results_json.hpp"

namespace dawson {

/// Collects the evidence on one twin as JSON. It waits in spools, because the verdict comes first
/// in the twin's object.
class VerdictJson : public EvidenceSink {
public:
    /// The twin must outlive the collector.
    VerdictJson(const Twin& twin, Language language)
        : twin_(twin), language_(language), writer_(twin.setting, language) {}

    void begin_judgement() override;
    void take_solution(const SolutionNode& solution) override;
    void drop_short_solutions() override { sides_.back().shortest = {}; }
    void take_short_solution(const SolutionNode& solution) override;
    void take_dual(const Dual& dual) override;

    /// Moves an object for the judgement into the array. Call it for each, in their order.
    void add_to(SpooledJsonArray& twins, const Judgement& judgement);

private:
    /// The lists of one judgement.
    struct SideLists {
        KeysJson keys;
        SpooledJsonArray solutions;
        SpooledJsonArray shortest;
        SpooledJsonArray duals;
    };

    void append_evidence(SpooledJsonArray& twins, const Judgement& judgement, SideLists& lists);

    const Twin& twin_;
    Language language_;
    PlayJson writer_;
    std::deque<SideLists> sides_;
};

}  // namespace dawson
