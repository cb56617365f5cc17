#include "driver/compose/compose_run.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cstdint>
#include <utility>

#include "core/node_counter.hpp"
#include "formats/json/composition_json.hpp"
#include "language/writer/problem_writer.hpp"
#include "render/text/composition_text.hpp"

namespace dawson {

ComposeContext ComposeRun::start_search(double usual_seconds) {
    write_notes();
    SearchOptions search = options_.search;
    if (search.max_seconds == 0) search.max_seconds = usual_seconds;
    search.resources.pool = &pool_;
    start_ = std::chrono::steady_clock::now();
    ComposeContext context{search.resources, search.limits_for({})};
    if (!output_.show_progress) return context;
    context.progress = [this, next = start_](const ComposeStats& stats, double part) mutable {
        const auto now = std::chrono::steady_clock::now();
        if (now < next) return;
        next = now + std::chrono::milliseconds(100);
        output_.show_progress(
            part, fmt::format("{} found, {} positions", stats.found, stats.tally.total()));
    };
    return context;
}

bool ComposeRun::is_interrupted() const {
    return options_.search.stop != nullptr && *options_.search.stop;
}

void ComposeRun::write(const Composition& made, const Problem* source,
                       const Composition* original) {
    const Problem problem = as_problem(made, source, original);
    ++written_;
    output_.write(options_.json ? composition_json(written_, problem, made, original)
                                : (written_ == 1 ? "BeginProblem\n" : "NextProblem\n") +
                                      problem_commands(problem));
}

Status ComposeRun::report(const ComposeResults& results, const std::string& heading) {
    const ComposeStats& stats = results.stats;
    // Economy may add a combination of the changes that it found.
    const std::uint64_t found = std::max<std::uint64_t>(stats.found, results.compositions.size());
    if (results.is_truncated)
        note(fmt::format("only the best {} problems fit in --hash\n", results.compositions.size()));
    note(fmt::format("{}found {}{}; tested {}\n", heading,
                     found == 0 ? "nothing" : std::to_string(found),
                     stats.stopped ? " (partial: stopped early)" : "", tally_text(stats.tally)));
    if (options_.search.stats) {
        const std::chrono::duration<double> spent = std::chrono::steady_clock::now() - start_;
        note(fmt::format("{:.3f} s, {:.0f} positions a second\n", spent.count(),
                         static_cast<double>(stats.tally.total()) / spent.count()));
    }
    if (stats.stopped || results.is_truncated) return Status::stopped;
    return found == 0 ? Status::flawed : Status::done;
}

Status ComposeRun::for_each_twin(const Inputs& inputs,
                                 FunctionRef<Status(const ReadResult&, const Twin&)> work) {
    const auto work_on = [&](const ReadResult& entry, const Twin& twin) {
        if (is_interrupted()) throw Stopped{};
        try {
            return work(entry, twin);
        } catch (const InputError& fault) {
            note(diagnostic(entry.source, fault.at(twin.setting.place)));
            return Status::bad_input;
        }
    };
    Status status = Status::done;
    try {
        inputs.for_each_entry([&](const ReadResult& entry) {
            if (entry.error || !entry.warnings.empty()) {
                note(entry_messages(entry));
                write_notes();
            }
            if (entry.error) status = Status::bad_input;
            if (!entry.problem) return;
            for (const Twin& twin : entry.problem->twins)
                status = worst(status, work_on(entry, twin));
        });
    } catch (const Stopped&) {
        status = worst(status, Status::stopped);
    } catch (const InputError&) {
        close();  // A later file cannot be read, but the problems so far make a whole file.
        throw;
    }
    close();
    return status;
}

void ComposeRun::close() {
    if (written_ > 0 && !options_.json) output_.write("EndProblem\n");
    write_notes();
}

void ComposeRun::write_notes() {
    if (!notes_.empty()) output_.write_error(std::exchange(notes_, {}));
}

}  // namespace dawson
