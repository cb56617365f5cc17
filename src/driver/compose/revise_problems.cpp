#include "driver/compose/revise_problems.hpp"

#include <fmt/core.h>

#include "compose/revise/revise.hpp"
#include "core/node_counter.hpp"
#include "render/text/composition_text.hpp"

namespace dawson {
namespace {

Status revise_twin(ReviseMode mode, const ReadResult& entry, const Twin& twin,
                   const ComposeOptions& options, ComposeRun& run) try {
    const Problem& problem = *entry.problem;
    const bool repairs = mode == ReviseMode::repair;
    const int count = options.count == 0 && repairs ? usual_repair_count : options.count;
    const auto revise = repairs ? repair : economise;
    const ComposeResults results =
        mode == ReviseMode::twins
            ? find_twins(twin, problem.language, count, options.fairy_twins, run.start_search())
            : revise(twin, problem.language, count, run.start_search());
    for (const Composition& made : results.compositions) {
        const bool is_twin = mode == ReviseMode::twins && results.original && can_be_twin(made);
        run.write(made, &problem, is_twin ? &*results.original : nullptr);
    }
    return run.report(results,
                      fmt::format("{}:{}{}: {}", entry.source.file, entry.index, twin.label,
                                  repairs && results.original ? "sound as it is; " : ""));
} catch (const InputError& fault) {
    run.note(diagnostic(entry.source, fault.at(twin.setting.place)));
    return Status::bad_input;
}

}  // namespace

Status revise_problems(ReviseMode mode, const Inputs& inputs, const ComposeOptions& options,
                       const OutputCallbacks& output) {
    ComposeRun run(options, output);
    Status status = Status::done;
    try {
        inputs.for_each_entry([&](const ReadResult& entry) {
            if (entry.error || !entry.warnings.empty()) {
                run.note(entry_messages(entry));
                run.write_notes();
            }
            if (entry.error) status = Status::bad_input;
            if (!entry.problem) return;
            for (const Twin& twin : entry.problem->twins) {
                if (run.is_interrupted()) throw Stopped{};
                status = worst(status, revise_twin(mode, entry, twin, options, run));
            }
        });
    } catch (const Stopped&) {
        status = worst(status, Status::stopped);
    } catch (const InputError&) {
        run.close();  // A later file cannot be read, but the problems so far make a whole file.
        throw;
    }
    run.close();
    return status;
}

}  // namespace dawson
