#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "analysis/verdict/judge.hpp"
#include "driver/job.hpp"
#include "render/text/verdict_text.hpp"

namespace dawson {

/// The judgements on a twin, which may be a retractor.
std::vector<Judgement> judge_any(Job& job, const Twin& twin, const VerdictCriteria& criteria,
                                 EvidenceSink* sink);

/// The work of `dawson check`: it judges the entries of a batch, and counts the verdicts.
class CheckTask {
public:
    /// The language of the criteria is replaced by that of each problem.
    CheckTask(const VerdictCriteria& criteria, bool as_json)
        : criteria_(criteria), as_json_(as_json) {}

    /// Writes a line of text for each verdict, or one of JSON. Several jobs may run at once.
    void run(Job& job);

    /// A line on all the jobs that were delivered; empty if there was only one.
    [[nodiscard]] std::string summary() const;

private:
    VerdictCriteria criteria_;
    bool as_json_;
    VerdictCounts counts_{};
    std::uint64_t refused_ = 0;
    std::uint64_t entries_ = 0;
};

}  // namespace dawson
