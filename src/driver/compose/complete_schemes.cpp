#include "driver/compose/complete_schemes.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <string>

#include "language/writer/problem_writer.hpp"
#include "render/text/verdict_text.hpp"

namespace dawson {
namespace {

constexpr double usual_completion_seconds = 60;

/// It goes to standard error, so that the output holds only sound problems.
std::string nearest_text(const NearestSetting& nearest, const std::string& heading) {
    const Judgement& judgement = nearest.judgement;
    const std::string flaws =
        judgement.verdict == Verdict::unknown
            ? " could not be judged in time"
            : fmt::format(" is {}: {}", name_of(judgement.verdict),
                          evidence_text(judgement, nearest.setting, Language::english));
    return fmt::format("{}the nearest setting{}\n{}", heading, flaws,
                       problem_commands({.twins = {{.setting = nearest.setting}}}));
}

}  // namespace

Status complete_schemes(const Inputs& inputs, const SpecOptions& material, CompleteOptions how,
                        const ComposeOptions& options, const OutputCallbacks& output) {
    ComposeRun run(options, output);
    how.count = std::max(options.count, 1);
    return run.for_each_twin(inputs, [&](const ReadResult& entry, const Twin& twin) {
        const Problem& problem = *entry.problem;
        CompletionResults completion =
            complete_scheme(scheme_spec(material, twin, problem.language), how,
                            run.start_search(usual_completion_seconds));
        ComposeResults& results = completion.results;
        for (const Composition& made : results.compositions) run.write(made, &problem);
        const std::string heading =
            fmt::format("{}:{}{}: ", entry.source.file, entry.index, twin.label);
        if (completion.nearest) run.note(nearest_text(*completion.nearest, heading));
        // This search has no end of its own, so running out of time is how it finds nothing.
        const std::size_t found = results.compositions.size();
        if (results.stats.stopped && !run.is_interrupted() && (found == 0 || found == how.count)) {
            results.stats.stopped = false;
            run.note(heading + (found == 0 ? "the time is up\n"
                                           : "the time is up, so fewer men may still do\n"));
        }
        return run.report(results, heading);
    });
}

}  // namespace dawson
