#include "support/problems.hpp"

#include <algorithm>

#include "conditions/make_rules.hpp"
#include "formats/problem_reader.hpp"
#include "render/text/solution_text.hpp"

namespace dawson::test {

Problem problem_of(const std::string& text) {
    return read_problem(text, {.needs_stipulation = false});
}

Setting setting_of(const std::string& text) { return problem_of(text).twins.front().setting; }

std::shared_ptr<const Rules> rules_of(const Setting& setting) {
    return make_rules(setting, stipulation_needs(setting));
}

std::shared_ptr<const Rules> rules_of(const std::string& text) {
    return rules_of(setting_of(text));
}

GeneralGame game_of(const std::string& text) { return GeneralGame(rules_of(text)); }

std::vector<std::string> moves_of(const std::string& text) {
    const Setting setting = setting_of(text);
    const Notation notation(setting.diagram, Language::english);
    GeneralGame game(rules_of(setting));
    std::vector<std::string> moves;
    for (const Turn& turn : game.legal_turns()) {
        game.play(turn);
        moves.push_back(notation.turn(game.describe_last_turn()));
        game.undo();
    }
    std::sort(moves.begin(), moves.end());
    return moves;
}

std::string solution_of(const std::string& text, const Resources& resources) {
    const Problem problem = problem_of(text);
    const Setting& setting = problem.twins.front().setting;
    std::string solution;
    SolutionText writer(setting, problem.language,
                        [&](std::string_view part) { solution += part; });
    Solver(resources).solve(setting, rules_of(setting), writer);
    return solution;
}

std::string refusal_of(const std::string& text) {
    try {
        for (const Twin& twin : problem_of(text).twins) rules_of(twin.setting);
    } catch (const InputError& fault) {
        return fault.what();
    }
    return {};
}

}  // namespace dawson::test
