#include "driver/publish/column_task.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>
#include <utility>
#include <vector>

#include "analysis/short_solution/side_play.hpp"
#include "driver/publish/short_task.hpp"
#include "driver/tasks/check_task.hpp"
#include "language/writer/problem_writer.hpp"
#include "render/latex/diagram_latex.hpp"
#include "render/text/verdict_text.hpp"

namespace dawson {
namespace {

constexpr Keyword solutions_noun{"solutions", "Lösungen", "solutions"};

/// Checks and solves one problem for the column.
class EntrySetter {
public:
    EntrySetter(Job& job, const ColumnSpec& spec)
        : job_(job), spec_(spec), entry_{.problem = *job.reading.problem, .is_sound = true} {}

    ColumnEntry set() {
        const auto add_twin = [&](const Twin& twin) {
            check(twin);
            solve(twin);
            return true;
        };
        job_.for_each_twin(add_twin,
                           [&](const Twin&, const InputError&) { entry_.is_sound = false; });
        if (counts_.size() == 1) entry_.solution_count = *counts_.begin();
        // Where the twins differ, each has its own count.
        if (counts_.size() > 1) entry_.solution_count = counts_by_twin_;
        return std::move(entry_);
    }

private:
    void check(const Twin& twin) {
        if (!job_.solver_cache.rules_for(twin.setting)->die.empty()) {
            entry_.is_sound = false;
            return;
        }
        const Language language = entry_.problem.language;
        VerdictCriteria criteria = spec_.criteria;
        criteria.language = language;
        std::vector<Judgement> judgements;
        job_.search(twin, [&] {
            judgements = judge_any(job_, twin, criteria, nullptr);
            Outcome total;
            for (const Judgement& judgement : judgements) add_outcome(total, judgement.outcome);
            return total;
        });
        for (const Judgement& judgement : judgements) {
            if (judgement.verdict == Verdict::sound) continue;
            entry_.is_sound = false;
            job_.write_error(fmt::format("{}:{}: note: no C+, since the verdict is '{}': {}\n",
                                         job_.reading.source.file, twin.setting.place.line,
                                         name_of(judgement.verdict),
                                         evidence_text(judgement, twin.setting, language)));
        }
        note_count(twin, judgements.front().intended);
    }

    void note_count(const Twin& twin, std::uint64_t intended) {
        std::string text = joined_text(twin.intention.branching, '.');
        if (text.empty() && intended > 1) {
            text = fmt::format("{} {}", intended, solutions_noun.in(entry_.problem.language));
        }
        counts_.insert(text);
        most_solutions_ = std::max<std::uint64_t>(intended, most_listed);
        if (text.empty()) return;
        counts_by_twin_ +=
            fmt::format("{}{}) {}", counts_by_twin_.empty() ? "" : ", ", twin.label, text);
    }

    void solve(const Twin& twin) {
        TwinSolution solution{twin.label, {}};
        solve_for_short_lines(job_, twin, {entry_.problem.language, spec_.style, most_solutions_},
                              [&](const ShortLine& line) { solution.lines.push_back(line); });
        entry_.twins.push_back(std::move(solution));
    }

    Job& job_;
    const ColumnSpec& spec_;
    ColumnEntry entry_;
    std::set<std::string> counts_;
    std::string counts_by_twin_;
    std::uint64_t most_solutions_ = most_listed;
};

}  // namespace

ColumnTask::ColumnTask(ColumnSpec spec)
    : spec_(std::move(spec)), column_{.title = spec_.title, .first_number = spec_.first_number} {}

void ColumnTask::run(Job& job) {
    if (!job.reading.problem) return;
    const Problem& problem = *job.reading.problem;
    try {
        // A diagram that cannot be set is refused before the search.
        if (spec_.format == ColumnFormat::latex) static_cast<void>(problem_latex(problem));
    } catch (const InputError& fault) {
        job.write_error(diagnostic(job.reading.source, fault.at(problem.base().place)));
        job.status = Status::bad_input;
        return;
    }
    ColumnEntry entry = EntrySetter(job, spec_).set();
    if (entry.twins.empty()) return;
    job.when_delivered = [this, kept = std::move(entry)] { column_.entries.push_back(kept); };
}

void ColumnTask::write_document(TextOutput output) {
    if (column_.entries.empty()) return;
    column_.language = spec_.language.value_or(column_.entries.front().problem.language);
    switch (spec_.format) {
        case ColumnFormat::html: return write_column_html(column_, output);
        case ColumnFormat::latex: return write_column_latex(column_, output);
        case ColumnFormat::svg: return write_column_svg(column_, output);
    }
}

}  // namespace dawson
