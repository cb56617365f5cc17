#include "driver/explore/why_task.hpp"

#include <fmt/core.h>

#include <string>

#include "analysis/explore/move_explanation.hpp"
#include "core/node_counter.hpp"

namespace dawson {

void write_explanations(Job& job, const std::vector<WrittenMove>& moves, MoveStyle style) {
    const ReadResult& entry = job.reading;
    if (!entry.problem) return;
    const auto explain_twin = [&](const Twin& twin) {
        const auto write_line = [&](const std::string& text) {
            job.write(
                fmt::format("{}:{}{}\t{}\n", entry.source.file, entry.index, twin.label, text));
        };
        const Outcome outcome = job.search(twin, [&]() -> Outcome {
            try {
                return explain_moves(job.solver_cache, twin.setting, moves, entry.problem->language,
                                     style, job.limits, write_line);
            } catch (const Stopped&) {
                write_line("unknown: the search was stopped, or ran out of memory");
                return {.stopped = true};
            }
        });
        return !outcome.stopped;
    };
    job.for_each_twin(explain_twin, [](const Twin&, const InputError&) {});
}

}  // namespace dawson
