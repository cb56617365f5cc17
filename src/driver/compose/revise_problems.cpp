#include "driver/compose/revise_problems.hpp"

#include <fmt/core.h>

#include "compose/revise/revise.hpp"
#include "render/text/composition_text.hpp"

namespace dawson {
namespace {

Status revise_twin(ReviseMode mode, const ReadResult& entry, const Twin& twin,
                   const ComposeOptions& options, ComposeRun& run) {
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
}

}  // namespace

Status revise_problems(ReviseMode mode, const Inputs& inputs, const ComposeOptions& options,
                       const OutputCallbacks& output) {
    ComposeRun run(options, output);
    return run.for_each_twin(inputs, [&](const ReadResult& entry, const Twin& twin) {
        return revise_twin(mode, entry, twin, options, run);
    });
}

}  // namespace dawson
