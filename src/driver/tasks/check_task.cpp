#include "driver/tasks/check_task.hpp"

#include <cstddef>
#include <utility>
#include <vector>

#include "analysis/retractor/retractor_verdict.hpp"
#include "driver/tasks/json_line.hpp"
#include "formats/json/verdict_json.hpp"
#include "render/content/content_text.hpp"

namespace dawson {
namespace {

Status status_of(Verdict verdict) {
    if (verdict == Verdict::sound) return Status::done;
    return verdict == Verdict::unknown ? Status::stopped : Status::flawed;
}

Outcome total_outcome(const std::vector<Judgement>& judgements) {
    Outcome total{.used_bitboards = judgements.front().outcome.used_bitboards};
    for (const Judgement& judgement : judgements) {
        total.solutions += judgement.solutions.count;
        total.used_strategies = total.used_strategies || judgement.outcome.used_strategies;
        total.nodes += judgement.outcome.nodes;
        total.stopped = total.stopped || judgement.outcome.stopped;
        total.undecided = total.undecided || judgement.outcome.undecided;
    }
    return total;
}

/// Judges the twins of one job.
class JobCheck {
public:
    JobCheck(Job& job, const VerdictCriteria& criteria) : job_(job), criteria_(criteria) {
        if (job.reading.problem) criteria_.language = job.reading.problem->language;
    }

    void write_text() {
        const ReadResult& entry = job_.reading;
        if (!entry.problem) return;
        const auto write_lines = [&](const Twin& twin) {
            for (const Judgement& judgement : judge_twin(twin, nullptr)) {
                job_.write(
                    verdict_line(entry.source.file, entry.index, *entry.problem, twin, judgement));
                if (criteria_.phases && judgement.content) {
                    job_.write(content_text(*judgement.content,
                                            LineNotation(twin.setting, criteria_.language)));
                }
            }
            return true;
        };
        job_.for_each_twin(write_lines, [](const Twin&, const InputError&) {});
    }

    void write_json() {
        write_json_line(job_, [&](const Twin& twin, SpooledJsonArray& twins) {
            VerdictJson json(twin, criteria_.language);
            for (const Judgement& judgement : judge_twin(twin, &json))
                json.add_to(twins, judgement);
        });
    }

    std::vector<Verdict> verdicts;

private:
    std::vector<Judgement> judge_twin(const Twin& twin, EvidenceSink* sink) {
        std::vector<Judgement> judgements;
        job_.search(twin, [&] {
            judgements = judge_any(job_, twin, criteria_, sink);
            return total_outcome(judgements);
        });
        for (const Judgement& judgement : judgements) {
            verdicts.push_back(judgement.verdict);
            job_.status = worst(job_.status, status_of(judgement.verdict));
        }
        return judgements;
    }

    Job& job_;
    VerdictCriteria criteria_;
};

}  // namespace

std::vector<Judgement> judge_any(Job& job, const Twin& twin, const VerdictCriteria& criteria,
                                 EvidenceSink* sink) {
    const Setting& setting = twin.setting;
    if (!setting.stipulation.is_retractor())
        return judge(job.solver_cache, setting, twin.intention, criteria, job.limits, sink);
    return {judge_retractor(job.solver_cache, setting, twin.intention, criteria, job.limits, sink)};
}

void CheckTask::run(Job& job) {
    JobCheck check(job, criteria_);
    as_json_ ? check.write_json() : check.write_text();
    job.when_delivered = [this, verdicts = std::move(check.verdicts), status = job.status] {
        for (const Verdict verdict : verdicts) ++counts_[static_cast<std::size_t>(verdict)];
        refused_ += status == Status::bad_input ? 1 : 0;
        ++entries_;
    };
}

std::string CheckTask::summary() const {
    return entries_ > 1 ? summary_text(counts_, refused_) : "";
}

}  // namespace dawson
