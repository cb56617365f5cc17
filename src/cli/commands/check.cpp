#include <limits>

#include "analysis/verdict/judge.hpp"
#include "cli/arguments/resumable_command.hpp"
#include "cli/commands/command_table.hpp"
#include "formats/json/results_json.hpp"
#include "platform/console.hpp"
#include "render/text/verdict_text.hpp"

namespace dawson::cli {
namespace {

Status status_of(Verdict verdict) {
    if (verdict == Verdict::sound) return Status::done;
    return verdict == Verdict::unknown ? Status::stopped : Status::flawed;
}

class Check : public BatchCommand {
public:
    void declare(Arguments& arguments) override {
        inputs_.declare(arguments);
        arguments.number("--solutions", criteria_.solutions, 1, std::numeric_limits<int>::max(),
                         "How many are intended where 'Intended' gives no number (default: 1)");
        arguments.flag("--strict", criteria_.strict, "Count a dual in a variation as a flaw");
        arguments.flag("--all", criteria_.all, "List every cook and dual, not only the first cook");
        arguments.flag("--themes", criteria_.themes, "Name the themes that the solutions show");
        arguments.flag("--json", json_, "Write a line of JSON for each problem");
        declare_search(arguments);
    }

    Status run() override {
        const Status status = run_jobs("check", [this](Job& job) { check(job); });
        if (entries_ > 1) print_error(summary_text(counts_, refused_));
        return status;
    }

private:
    void check(Job& job) {
        std::vector<Verdict> verdicts;
        const ReadResult& reading = job.reading;
        if (json_) {
            job.write_json([&](const Twin& twin, std::vector<std::string>& values) {
                for (const Judgement& judgement : judge_twin(job, twin, verdicts)) {
                    values.push_back(judged_twin_json(twin, reading.problem->language, judgement));
                }
            });
        } else if (reading.problem) {
            const auto write_lines = [&](const Twin& twin) {
                for (const Judgement& judgement : judge_twin(job, twin, verdicts)) {
                    job.write(verdict_line(reading.source.file, reading.index, *reading.problem,
                                           twin, judgement));
                }
                return true;
            };
            job.for_each_twin(write_lines, [](const Twin&, const InputError&) {});
        }
        job.when_delivered = [this, verdicts = std::move(verdicts), status = job.status] {
            for (const Verdict verdict : verdicts) ++counts_[static_cast<std::size_t>(verdict)];
            refused_ += status == Status::bad_input ? 1 : 0;
            ++entries_;
        };
    }

    std::vector<Judgement> judge_twin(Job& job, const Twin& twin,
                                      std::vector<Verdict>& verdicts) const {
        const Language language = job.reading.problem->language;
        const Notation notation(twin.setting.diagram, language);
        VerdictCriteria criteria = criteria_;
        criteria.spelling = {language, [&](const PlayedTurn& turn) { return notation.turn(turn); }};
        std::vector<Judgement> judgements;
        job.search(twin, [&] {
            judgements =
                judge(job.solver_cache, twin.setting, twin.intention, criteria, job.limits);
            Outcome sum{.used_bitboards = judgements.front().outcome.used_bitboards};
            for (const Judgement& judgement : judgements) {
                sum.solutions += judgement.solutions.size();
                sum.nodes += judgement.outcome.nodes;
                sum.stopped = sum.stopped || judgement.outcome.stopped;
                verdicts.push_back(judgement.verdict);
                job.status = worst(job.status, status_of(judgement.verdict));
            }
            return sum;
        });
        return judgements;
    }

    VerdictCriteria criteria_;
    bool json_ = false;
    VerdictCounts counts_{};
    std::uint64_t refused_ = 0;
    std::uint64_t entries_ = 0;
};

}  // namespace

std::shared_ptr<Subcommand> check_command() { return std::make_shared<Check>(); }

}  // namespace dawson::cli
