#include "cli/arguments/input_flags.hpp"
#include "cli/commands/command_table.hpp"
#include "conditions/make_rules.hpp"
#include "driver/batch.hpp"
#include "formats/json/results_json.hpp"
#include "notation/long_notation.hpp"
#include "platform/console.hpp"
#include "rules/general_game.hpp"

namespace dawson::cli {
namespace {

class Moves : public Subcommand {
public:
    void declare(Arguments& arguments) override {
        inputs_.declare(arguments);
        inputs_.options.needs_stipulation = false;
        arguments.flag("--paths", paths_, "Show the squares that each move passes");
        arguments.flag("--json", json_, "Write a line of JSON for each problem");
    }

    Status run() override {
        if (json_) return run_batch(inputs_, {.stop = inputs_.stop}, write_json);
        return inputs_.for_each_twin(
            [&](const Setting& setting, Language language) { print(list(setting, language)); });
    }

private:
    static void write_json(Job& job) {
        job.write_json([&](const Twin& twin, std::vector<std::string>& values) {
            GeneralGame game = game_at(twin.setting);
            std::vector<SolutionNode> turns;
            game.any_turn([&] {
                turns.push_back({.turn = game.describe_last_turn(),
                                 .side = opponent(game.turn()),
                                 .gives_check = game.in_check(game.turn())});
                return false;
            });
            values.push_back(moves_twin_json(twin, job.reading.problem->language, turns));
        });
    }

    static GeneralGame game_at(const Setting& setting) {
        return GeneralGame(
            make_rules(setting, {.first_side = stipulation_needs(setting).first_side}));
    }

    [[nodiscard]] std::string list(const Setting& setting, Language language) const {
        GeneralGame game = game_at(setting);
        const Notation notation(setting.diagram, language);
        std::string text;
        for (const Turn& turn : game.legal_turns()) {
            game.play(turn);
            text += notation.turn(game.describe_last_turn());
            game.undo();
            if (paths_) text += path_text(game, turn, notation);
            text += '\n';
        }
        return text;
    }

    static std::string path_text(GeneralGame& game, const Turn& turn, const Notation& notation) {
        const Move& move = turn.steps.front().move;
        if (turn.steps.size() > 1 || move.from == no_square || move.type == MoveType::special)
            return {};
        std::string text;
        const Mover mover = game.mover_at(move.from, game.turn());
        for (const Square square :
             game.move_tables().path(mover.kind, game.movegen_context(mover), move)) {
            text += (text.empty() ? " by " : " ") + notation.square(square);
        }
        return text;
    }

    InputFlags inputs_;
    bool paths_ = false;
    bool json_ = false;
};

}  // namespace

std::shared_ptr<Subcommand> moves_command() { return std::make_shared<Moves>(); }

}  // namespace dawson::cli
