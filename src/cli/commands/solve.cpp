#include "analysis/replay.hpp"
#include "cli/arguments/resumable_command.hpp"
#include "cli/commands/command_table.hpp"
#include "formats/json/results_json.hpp"
#include "platform/console.hpp"
#include "render/html/solution_html.hpp"

namespace dawson::cli {
namespace {

void solve_as_json(Job& job) {
    job.write_json([&](const Twin& twin, std::vector<std::string>& values) {
        const auto rules = job.solver_cache.rules_for(twin.setting);
        SolutionJson play(twin, job.reading.problem->language);
        values.push_back(play.twin_json(job.search(twin, [&] {
            return job.solver_cache.solver.solve(twin.setting, rules, play, job.limits);
        })));
    });
}

/// One line a twin, even if it is refused, so that the lines can be set beside the input's.
void solve_for_keys(Job& job) {
    if (!job.reading.problem) return job.write("\n");
    const auto write_keys = [&](const Twin& twin) {
        const Setting& setting = twin.setting;
        const auto rules = job.solver_cache.rules_for(setting);
        KeyList list(setting.diagram, job.reading.problem->language);
        const std::optional<int> most = setting.options.max_solutions;
        const Outcome outcome = job.search(twin, [&] {
            return job.solver_cache.solver.list(setting, rules, list,
                                                most ? *most : Solver::no_limit, job.limits);
        });
        std::string line;
        for (const std::string& key : list.keys()) line += key + '\t';
        if (!outcome.is_exhaustive()) line += "(partial)\t";
        if (!line.empty()) line.pop_back();
        job.write(line + '\n');
        return true;
    };
    job.for_each_twin(write_keys, [&](const Twin&, const InputError&) { job.write("\n"); });
}

void solve_as_html(Job& job) {
    if (!job.reading.problem) return job.write(refusal_html(*job.reading.error));
    const Problem& problem = *job.reading.problem;
    job.write(credits_html(problem));
    job.for_each_twin(
        [&](const Twin& twin) {
            const auto rules = job.solver_cache.rules_for(twin.setting);
            TreeReplayer replayer(rules);
            SolutionHtml play(twin, problem.language, occupants_of(rules->start),
                              [&](const SolutionNode& node, std::size_t depth) {
                                  return replayer.play(node, depth);
                              });
            const Outcome outcome = job.search(twin, [&] {
                return job.solver_cache.solver.solve(twin.setting, rules, play, job.limits);
            });
            play.write_section(outcome.is_partial(), outcome.narrowed, job.write);
            return !outcome.stopped;
        },
        [&](const Twin&, const InputError& fault) { job.write(refusal_html(fault)); });
}

class Solve : public BatchCommand {
public:
    void declare(Arguments& arguments) override {
        inputs_.declare(arguments);
        arguments.flag("--keys", keys_,
                       "Print only the keys: a line for each twin, with tabs between them");
        arguments.flag("--json", json_, "Write a line of JSON for each problem");
        arguments.flag("--html", html_,
                       "Write one web page, where a click on a move shows the position");
        declare_search(arguments);
    }

    Status run() override {
        if (keys_ && json_)
            throw InputError("--keys and --json exclude each other; the JSON has the keys");
        if (html_ && (keys_ || json_)) throw InputError("--html excludes --keys and --json");
        if (html_) return write_page();
        if (json_) return run_jobs("solve", solve_as_json);
        if (keys_) return run_jobs("solve", solve_for_keys);
        return run_jobs("solve", [](Job& job) {
            if (job.reading.problem) solve_as_text(job);
        });
    }

private:
    Status write_page() {
        inputs_.load();  // A file that cannot be read must not leave half a page.
        if (!is_shard()) print(page_head());
        const Status status = run_jobs("solve", solve_as_html);
        if (!is_shard()) print(page_foot);
        return status;
    }

    bool keys_ = false;
    bool json_ = false;
    bool html_ = false;
};

}  // namespace

std::shared_ptr<Subcommand> solve_command() { return std::make_shared<Solve>(); }

}  // namespace dawson::cli
