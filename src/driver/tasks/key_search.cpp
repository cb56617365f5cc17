#include "driver/tasks/key_search.hpp"

#include <cstdint>
#include <optional>

#include "notation/key_list.hpp"

namespace dawson {
namespace {

class KeySink : public SolutionSink {
public:
    KeySink(KeyList& list, FunctionRef<void(const SolutionNode&)> visit)
        : list_(list), visit_(visit) {}

    void take(SolutionNode play) override {
        for (const SolutionNode* key : list_.add(play)) visit_(*key);
    }

private:
    KeyList& list_;
    FunctionRef<void(const SolutionNode&)> visit_;
};

}  // namespace

FoundKeys find_keys(Job& job, const Twin& twin, FunctionRef<void(const SolutionNode&)> visit) {
    const Setting& setting = twin.setting;
    const auto rules = job.solver_cache.rules_for(setting);
    const std::optional<int> most = setting.options.max_solutions;
    const std::uint64_t limit = most ? *most : Solver::no_limit;
    KeyList list(setting.diagram, job.reading.problem->language);
    KeySink sink(list, visit);
    const Outcome outcome = job.search(twin, [&] {
        return job.solver_cache.solver.list(setting, rules, sink, limit, job.limits);
    });
    return {list.keys(), outcome.is_exhaustive()};
}

}  // namespace dawson
