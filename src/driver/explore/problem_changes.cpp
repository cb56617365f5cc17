#include "driver/explore/problem_changes.hpp"

#include <string>
#include <utility>

#include "analysis/explore/move_player.hpp"
#include "core/node_counter.hpp"
#include "formats/translation.hpp"

namespace dawson {
namespace {

Setting setting_after_moves(const Setting& setting, Language language,
                            const ProblemChanges& changes, Job& job) {
    const Setting half = halves_that_start_with(changes.after.front(), setting, job.solver_cache,
                                                language, job.limits)
                             .front();
    MovePlayer player(half, job.solver_cache.rules_for(half), language, job.limits);
    for (const WrittenMove& move : changes.after) player.play(player.prepare(move));
    const std::string obstacle = player.obstacle();
    if (changes.needs_stipulation && !obstacle.empty()) throw InputError(obstacle);
    return player.setting();
}

void start_after_moves(Problem& problem, const ProblemChanges& changes, Job& job) {
    std::vector<Twin> twins;
    std::vector<InputError> faults;
    for (Twin& twin : problem.twins) {
        try {
            twin.setting = setting_after_moves(twin.setting, problem.language, changes, job);
            twin.intention = {};
            twins.push_back(std::move(twin));
        } catch (const InputError& fault) {
            const std::string where = twin.label.empty() ? "" : "in twin " + twin.label + ", ";
            faults.push_back(
                InputError(where + fault.what(), fault.place()).at(twin.setting.place));
        }
    }
    if (twins.empty()) throw InputError(faults.front());
    for (const InputError& fault : faults) {
        job.write_error(diagnostic(job.reading.source, fault, "warning"));
    }
    problem.twins = std::move(twins);
    problem.zero_position.reset();
}

ReadResult changed_entry(const ProblemChanges& changes, Job& job) {
    ReadResult entry = job.reading;
    const SourcePlace place = entry.problem->base().place;
    try {
        if (changes.language) entry.problem = in_language(*entry.problem, *changes.language);
        if (!changes.after.empty()) start_after_moves(*entry.problem, changes, job);
        return entry;
    } catch (const InputError& fault) {
        entry.error = fault.at(place);
        job.status = Status::bad_input;
    } catch (const Stopped&) {
        entry.error = InputError("stopped before the moves of --after were played", place);
        job.status = Status::stopped;
        job.was_stopped = true;
    }
    job.write_error(diagnostic(entry.source, *entry.error));
    entry.problem.reset();
    return entry;
}

}  // namespace

std::function<void(Job&)> with_changes(ProblemChanges changes, std::function<void(Job&)> work) {
    if (!changes.language && changes.after.empty()) return work;
    return [wanted = std::move(changes), own_work = std::move(work)](Job& job) {
        if (!job.reading.problem) return own_work(job);
        const ReadResult entry = changed_entry(wanted, job);
        JobState& state = job;
        Job changed{state, entry, job.solver_cache};
        own_work(changed);
        state = std::move(static_cast<JobState&>(changed));
    };
}

}  // namespace dawson
