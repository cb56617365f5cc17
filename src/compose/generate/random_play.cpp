#include "compose/generate/random_play.hpp"

#include <algorithm>

#include "compose/ranking/candidate.hpp"
#include "notation/move_matcher.hpp"
#include "solver/turns/side_to_move.hpp"

namespace dawson {
namespace {

constexpr int games_an_attempt = 50;

/// Captures hide the way that the game went, so they are favoured.
const Turn& random_turn(std::vector<Turn>& turns, Luck& luck) {
    const auto first = static_cast<std::ptrdiff_t>(luck.below(turns.size()));
    std::rotate(turns.begin(), turns.begin() + first, turns.end());
    const auto capture = std::find_if(turns.begin(), turns.end(),
                                      [](const Turn& one) { return one.steps[0].move.captures(); });
    return capture != turns.end() && luck.percent(60) ? *capture : turns.front();
}

/// The men after the stipulated number of random turns; none if the game ends sooner.
std::vector<PlacedMan> after_random_turns(const Setting& setting, GeneralGame game, Luck& luck) {
    const Stipulation& stipulation = setting.stipulation;
    const bool is_series = stipulation.form == PlayForm::series;
    const int length = is_series ? stipulation.moves : stipulation.graph.back().branch.most;
    const Side first = first_mover(setting);
    if (game.in_check(opponent(first))) return {};
    set_side_to_move(game, first);
    for (int turn = 0; turn < length; ++turn) {
        if (is_series) game.position().set_turn(first);
        std::vector<Turn> turns = game.legal_turns();
        if (turns.empty()) return {};
        game.play(random_turn(turns, luck));
    }
    std::vector<PlacedMan> men;
    game.position().occupied().for_each([&](Square square) {
        const Man man = game.position().at(square);
        if (man.is_man()) men.push_back({square, Man(man.colour(), man.kind())});
    });
    return men;
}

/// False if the rules refuse the sketch.
bool draw_game(const Groundwork& ground, Tester& tester, Luck& luck, Setting& setting) try {
    if (setting.start_men) {
        ground.fill(setting, Sketcher(ground, luck).fresh());
        setting.start_men = setting.diagram.men;
    }
    const GeneralGame game(setting.start_men ? tester.solver_cache().rules_for(setting)
                                             : ground.rules);
    setting.diagram.men = after_random_turns(setting, game, luck);
    return !setting.diagram.men.empty();
} catch (const InputError&) {
    return false;
}

bool is_wanted(const Commission& commission, Tester& tester, const Setting& setting) {
    return tester.test(setting, commission.solutions).standing == Standing::sound &&
           Candidate(tester, setting).closeness(commission.themes) == 1;
}

/// Takes off the men that stand alike in both positions and are not needed.
void drop_onlookers(const Groundwork& ground, Tester& tester, Setting& setting) {
    const std::vector<PlacedMan> men = *setting.start_men;
    for (std::size_t index = ground.frame.diagram.men.size() + ground.kings.size();
         index < men.size(); ++index) {
        Setting lighter = setting;
        std::erase(*lighter.start_men, men[index]);
        if (std::erase(lighter.diagram.men, men[index]) > 0 &&
            is_wanted(ground.commission, tester, lighter))
            setting = std::move(lighter);
    }
}

}  // namespace

void play_for_diagram(const Groundwork& ground, Tester& tester, Luck& luck,
                      std::vector<Composition>& found) {
    Setting setting = ground.frame;
    for (int game = 0; game < games_an_attempt; ++game) {
        tester.throw_if_stopped();
        if (!draw_game(ground, tester, luck, setting) ||
            !is_wanted(ground.commission, tester, setting))
            continue;
        if (setting.start_men) drop_onlookers(ground, tester, setting);
        found.push_back(Candidate(tester, setting).full_appraisal());
        return;
    }
}

}  // namespace dawson
