#include "cli/arguments/search_flags.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "cli/arguments/quantities.hpp"
#include "platform/watchdog.hpp"
#include "render/text/problem_text.hpp"
#include "render/text/solution_text.hpp"

namespace dawson::cli {
namespace {

using Clock = std::chrono::steady_clock;

double seconds_since(Clock::time_point start) {
    return std::chrono::duration<double>(Clock::now() - start).count();
}

/// Holds back the heading until the solver has accepted the twin.
class HeadedText : public SolutionText {
public:
    HeadedText(const Setting& setting, Language language, const Write& write,
               std::function<void()> write_heading)
        : SolutionText(setting, language, write), write_heading_(std::move(write_heading)) {}

    void begin_phase(const PlayPhase& phase) override {
        write_heading_();
        SolutionText::begin_phase(phase);
    }
    void take_odds(const Odds& odds) override {
        write_heading_();
        SolutionText::take_odds(odds);
    }

private:
    std::function<void()> write_heading_;
};

class ProblemRun {
public:
    ProblemRun(Job& job, bool is_timed)
        : job_(job), problem_(*job.reading.problem), is_timed_(is_timed) {}

    void run() {
        pending_ = heading_text(problem_);
        job_.for_each_twin([&](const Twin& twin) { return solve_twin(twin); },
                           [&](const Twin&, const InputError&) { is_partial_ = true; });
        if (!has_written_) return;
        const auto seconds = is_timed_ ? std::optional(seconds_since(start_)) : std::nullopt;
        job_.write(pending_ + footer_text(problem_.language, is_partial_, seconds));
    }

private:
    void write_pending() {
        if (!pending_.empty()) job_.write(std::exchange(pending_, {}));
        has_written_ = true;
    }

    /// False if the twins after it are not to be solved.
    bool solve_twin(const Twin& twin) {
        const Setting& setting = twin.setting;
        if (!twin.label.empty()) pending_ += '\n' + twin_text(twin, problem_.language) + '\n';
        const auto rules = job_.solver_cache.rules_for(setting);
        HeadedText text(setting, problem_.language, job_.write, [this] { write_pending(); });
        if (!is_timed_) text.hide_times();
        const Outcome outcome = job_.search(twin, [&] {
            return job_.solver_cache.solver.solve(setting, rules, text, job_.limits);
        });
        write_pending();
        is_partial_ = is_partial_ || outcome.is_partial();
        if (outcome.narrowed && !std::exchange(was_narrowed_, true)) {
            job_.write_error(fmt::format(
                "{}:{}: note: an option narrowed the search, so it was not exhaustive\n",
                job_.reading.source.file, setting.place.line));
        }
        return !outcome.stopped;
    }

    Job& job_;
    const Problem& problem_;
    bool is_timed_;
    Clock::time_point start_ = Clock::now();
    std::string pending_;
    bool has_written_ = false;
    bool is_partial_ = false;
    bool was_narrowed_ = false;
};

}  // namespace

void SearchFlags::set_hash(std::size_t bytes) {
    resources.hash_bytes = bytes;
    resources = within_memory(resources);
}

void SearchFlags::declare(Arguments& arguments) {
    const auto read_threads = [this](const std::string& word) {
        resources.threads = read_count(word, 1, 1024);
        resources = within_memory(resources);
    };
    const auto read_hash = [this](const std::string& word) { set_hash(read_size(word, 'M')); };
    for (Parameter* parameter : {
             &arguments.custom("--threads", "N", read_threads,
                               "How many cores to use (default: all that the process may)"),
             &arguments.custom("--hash", "SIZE", read_hash,
                               "The most memory for the search, such as 64M (default: 1G)"),
             &arguments.flag("--reference", resources.reference,
                             "Play the plain rules, with every shortcut off"),
             &arguments.flag("--stats", stats, "Report nodes and time on standard error"),
         }) {
        parameter->shapes_output = false;
    }
    arguments.time_limit(max_seconds, TimeLimit::each_problem, "Stop each problem after this long");
    connect(arguments.watchdog());
}

void SearchFlags::connect(Watchdog& watchdog) {
    stop = &watchdog.stop_flag();
    on_problem_start = [this, &watchdog] {
        if (max_seconds > 0) watchdog.limit_blocked_output(max_seconds);
    };
}

void solve_as_text(Job& job, bool is_timed) { ProblemRun(job, is_timed).run(); }

}  // namespace dawson::cli
