#include "compose/generate/proof_game_composer.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "compose/ranking/intended_play.hpp"
#include "notation/move_matcher.hpp"
#include "solver/turns/side_to_move.hpp"

namespace dawson {
namespace {

constexpr int games_per_attempt = 50;
/// Under a condition such as AllMove, a position can have more turns than fit in memory.
constexpr std::size_t most_turns_to_choose_from = 10'000;

/// Captures are favoured, because they make it harder to see how the game went.
const Turn& random_turn(std::vector<Turn>& turns, Rng& rng) {
    const auto first = static_cast<std::ptrdiff_t>(rng.below(turns.size()));
    std::rotate(turns.begin(), turns.begin() + first, turns.end());
    const auto capture = std::find_if(turns.begin(), turns.end(),
                                      [](const Turn& one) { return one.steps[0].move.captures(); });
    return capture != turns.end() && rng.percent(60) ? *capture : turns.front();
}

/// The men after the stipulated number of random turns; none if the game ends sooner.
std::vector<PlacedMan> after_random_turns(const Setting& setting, GeneralGame& game, Rng& rng) {
    const Stipulation& stipulation = setting.stipulation;
    const bool is_series = stipulation.form == PlayForm::series;
    const int length = is_series ? stipulation.moves : stipulation.graph.back().branch.most;
    const Side first = first_mover(setting);
    if (game.in_check(opponent(first))) return {};
    set_side_to_move(game, first);
    for (int turn = 0; turn < length; ++turn) {
        if (is_series) game.position().set_turn(first);
        std::vector<Turn> turns;
        game.any_turn([&] {
            turns.push_back(game.last_turn());
            return turns.size() == most_turns_to_choose_from;
        });
        if (turns.empty()) return {};
        game.play(random_turn(turns, rng));
    }
    std::vector<PlacedMan> men;
    game.position().occupied().for_each([&](Square square) {
        const Man man = game.position().at(square);
        if (man.is_man()) men.push_back({square, Man(man.colour(), man.kind())});
    });
    return men;
}

/// Sets the diagram to the end of a random game. False if the rules refuse its start, or it ends
/// early.
bool draw_game(const PreparedSpec& prepared, Tester& tester, Rng& rng, Setting& setting) try {
    if (setting.start_men) {
        prepared.fill(setting, Mutator(prepared, rng).random_arrangement());
        setting.start_men = setting.diagram.men;
    }
    GeneralGame game(setting.start_men ? tester.solver_cache().rules_for(setting) : prepared.rules);
    game.set_stop_check([&] { return tester.is_stopped(); });
    setting.diagram.men = after_random_turns(setting, game, rng);
    return !setting.diagram.men.empty();
} catch (const InputError&) {
    return false;
}

bool is_wanted(const PreparedSpec& prepared, Tester& tester, const Setting& setting) {
    if (tester.test(setting, prepared.spec.solutions).soundness != Soundness::sound) return false;
    Candidate candidate(tester, setting);
    return candidate.closeness(prepared.spec.themes) == 1 && keeps_intention(prepared, candidate);
}

/// Removes the men of `a=>b` that stand on one square in both positions and are not needed.
void remove_idle_men(const PreparedSpec& prepared, Tester& tester, Setting& setting) {
    const std::vector<PlacedMan> men = *setting.start_men;
    for (std::size_t index = prepared.frame.diagram.men.size() + prepared.kings.size();
         index < men.size(); ++index) {
        Setting lighter = setting;
        std::erase(*lighter.start_men, men[index]);
        if (std::erase(lighter.diagram.men, men[index]) > 0 && is_wanted(prepared, tester, lighter))
            setting = std::move(lighter);
    }
}

}  // namespace

void compose_by_random_play(const PreparedSpec& prepared, Tester& tester, Rng& rng, Emit emit) {
    Setting setting = prepared.frame;
    for (int game = 0; game < games_per_attempt; ++game) {
        tester.throw_if_stopped();
        if (!draw_game(prepared, tester, rng, setting) || !is_wanted(prepared, tester, setting))
            continue;
        if (setting.start_men) remove_idle_men(prepared, tester, setting);
        Composition made = Candidate(tester, setting).full_evaluation();
        made.intended_tries = intended_tries(prepared, setting, tester);
        emit(std::move(made));
        return;
    }
}

}  // namespace dawson
