#include "compose/testing/tester.hpp"

#include <algorithm>

#include "analysis/legality.hpp"
#include "core/node_counter.hpp"
#include "notation/move_matcher.hpp"

namespace dawson {

Sounding Tester::test(const Setting& setting, int intended, std::uint64_t limit) {
    Sounding sounding;
    try {
        sounding = sound(setting, intended, std::max<std::uint64_t>(limit, intended + 1));
    } catch (const InputError&) {
        sounding = {};
    }
    throw_if_stopped();
    ++tally[sounding.standing];
    return sounding;
}

Sounding Tester::sound(const Setting& setting, std::uint64_t intended, std::uint64_t limit) {
    // A proof game shows that its diagram can arise.
    if (is_orthodox(setting) && !setting.stipulation.uses(GoalType::diagram) &&
        !may_be_to_move(setting.diagram.men, first_mover(setting)))
        return {};
    const bool has_lines = setting.stipulation.form != PlayForm::battle;
    // A line has two minor duals at most.
    if (has_lines) limit = std::max(limit, 3 * intended + 1);
    Outcome outcome =
        solver_cache_.solver.count(setting, solver_cache_.rules_for(setting), limit, limits_);
    std::uint64_t count = outcome.solutions;
    if (count == 0) return {Standing::unsolvable};
    if (outcome.short_solutions > 0) return {Standing::too_short, count};
    const auto is_pawn = [](const PlacedMan& placed) { return placed.man.kind() == Kind::pawn; };
    const std::vector<PlacedMan>& men = setting.diagram.men;
    if (has_lines && count > 1 && count <= 3 * intended &&
        std::any_of(men.begin(), men.end(), is_pawn)) {
        count = inquire(setting).solutions(Solver::no_limit, outcome).size();
    }
    if (count == intended) return {Standing::sound, count};
    return {count > intended ? Standing::cooked : Standing::too_few, count};
}

void Tester::throw_if_stopped() const {
    if (limits_.stop != nullptr && limits_.stop->load(std::memory_order_relaxed)) throw Stopped{};
}

Setting for_composing(const Setting& setting) {
    const Options& given = setting.options;
    const auto refuse = [&](const std::string& what) {
        throw InputError("Dawson does not compose " + what, setting.place);
    };
    if (given.duplex) refuse("duplex problems; take one side at a time, with Option HalfDuplex");
    if (given.post_key_play) refuse("post-key play");
    if (setting.stipulation.is_unlimited())
        refuse("for a bare 'win'; give a length, as in 'win 3'");
    Setting plain = one_side_of(setting);
    // The marks for set play and tries would be claims that nothing here has tested.
    std::string& text = plain.stipulation.text;
    if (setting.stipulation.has_set_play || setting.stipulation.tries > 0) {
        text.erase(text.find_last_not_of("*vV ") + 1);
    }
    plain.options = {.rights = given.rights,
                     .white_to_play = given.white_to_play,
                     .half_duplex = given.half_duplex,
                     .quodlibet = given.quodlibet,
                     .goal_is_end = given.goal_is_end,
                     .null_moves = given.null_moves,
                     .defences = given.defences};
    return plain;
}

}  // namespace dawson
