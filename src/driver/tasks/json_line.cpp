#include "driver/tasks/json_line.hpp"

#include <vector>

#include "formats/json/results_json.hpp"

namespace dawson {

void write_json_line(Job& job, FunctionRef<void(const Twin&, SpooledJsonArray&)> add_twin) {
    const ProblemIndex place{job.reading.source.file, job.reading.index};
    if (!job.reading.problem) return job.write(refusal_json(place, nullptr, *job.reading.error));
    const Problem& problem = *job.reading.problem;
    SpooledJsonArray twins;
    std::vector<InputError> faults;
    job.for_each_twin(
        [&](const Twin& twin) {
            add_twin(twin, twins);
            return true;
        },
        [&](const Twin& twin, const InputError& fault) {
            twins.add(refused_twin_json(twin, fault));
            faults.push_back(fault);
        });
    if (faults.size() == problem.twins.size()) {
        job.write(refusal_json(place, &problem, faults.front()));
    } else {
        write_problem_json(place, problem, twins, job.write);
    }
}

}  // namespace dawson
