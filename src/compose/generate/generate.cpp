#include "compose/generate/generate.hpp"

#include <algorithm>
#include <limits>
#include <unordered_set>

#include "compose/generate/anneal.hpp"
#include "compose/generate/random_play.hpp"
#include "compose/model/symmetry.hpp"
#include "compose/ranking/candidate.hpp"

namespace dawson {

Harvest invent(const Commission& commission, const Quota& quota, const Means& means) {
    const Groundwork ground(commission);
    const bool is_proof_game = ground.frame.stipulation.uses(GoalType::diagram);
    const Symmetries symmetries(ground.board(), false);
    std::unordered_set<Form> known;
    Harvest harvest;
    const auto attempt = [&](Tester& tester, std::uint64_t unit, std::vector<Composition>& found) {
        Luck luck(quota.seed, unit);
        (is_proof_game ? play_for_diagram : climb)(ground, tester, luck, found);
        tester.throw_if_stopped();
    };
    const auto keep = [&](Composition made) {
        const bool is_new = known.insert(symmetries.least_form(made.setting.diagram.men)).second;
        if (is_new) harvest.compositions.push_back(std::move(made));
        return is_new;
    };
    // With nothing to place, one attempt says all.
    const std::uint64_t attempts =
        ground.room == 0 && !is_proof_game ? 1 : std::numeric_limits<std::uint64_t>::max();
    harvest.labour =
        run_units({attempts, attempt, keep, std::max(quota.candidates, quota.count)}, means);
    sort_by_rank(harvest.compositions);
    if (harvest.compositions.size() > quota.count) harvest.compositions.resize(quota.count);
    return harvest;
}

}  // namespace dawson
