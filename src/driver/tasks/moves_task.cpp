#include "driver/tasks/moves_task.hpp"

#include <fmt/core.h>

#include <string>

#include "conditions/make_rules.hpp"
#include "core/node_counter.hpp"
#include "driver/tasks/json_line.hpp"
#include "formats/json/play_json.hpp"
#include "formats/json/results_json.hpp"
#include "render/text/problem_text.hpp"
#include "rules/general_game.hpp"

namespace dawson {
namespace {

GeneralGame game_at(const Setting& setting) {
    return GeneralGame(make_rules(setting, {.first_side = stipulation_needs(setting).first_side}));
}

/// Visits the game after each legal turn. Returns false if the limits ended that early.
bool for_each_legal_turn(Job& job, const Twin& twin, GeneralGame game,
                         FunctionRef<void(GeneralGame&)> visit) {
    game.set_stop_check([&] { return job.limits.has_run_out(); });
    const Outcome outcome = job.search(twin, [&]() -> Outcome {
        try {
            game.any_turn([&] {
                visit(game);
                return false;
            });
        } catch (const Stopped&) {
            return {.stopped = true};
        }
        return {};
    });
    return !outcome.stopped;
}

/// ` by a2 a3`, for a turn of one move that passes other squares.
std::string path_text(const GeneralGame& before, const Turn& turn, const Notation& notation) {
    const Move& move = turn.steps.front().move;
    if (turn.steps.size() > 1 || move.from == no_square || move.type == MoveType::special)
        return {};
    std::string text;
    const Mover mover = before.mover_at(move.from, before.turn());
    for (const Square square :
         before.move_tables().path(mover.kind, before.movegen_context(mover), move)) {
        text += (text.empty() ? " by " : " ") + notation.square(square);
    }
    return text;
}

}  // namespace

void list_moves_as_text(Job& job, bool with_paths) {
    if (!job.reading.problem) return;
    const Language language = job.reading.problem->language;
    const auto write_turns = [&](const Twin& twin) {
        if (!twin.label.empty()) job.write(twin_text(twin, language) + '\n');
        const Notation notation(twin.setting.diagram, language);
        const GeneralGame start = game_at(twin.setting);
        const bool is_complete = for_each_legal_turn(job, twin, start, [&](GeneralGame& game) {
            std::string line = notation.turn(game.describe_last_turn());
            if (with_paths) line += path_text(start, game.last_turn(), notation);
            job.write(line + '\n');
        });
        if (is_complete) return true;
        job.write_error(fmt::format("{}:{}: note: stopped, so the list of moves is partial\n",
                                    job.reading.source.file, twin.setting.place.line));
        return false;
    };
    job.for_each_twin(write_turns, [](const Twin&, const InputError&) {});
}

void list_moves_as_json(Job& job) {
    write_json_line(job, [&](const Twin& twin, SpooledJsonArray& twins) {
        const PlayJson writer(twin.setting, job.reading.problem->language);
        SpooledJsonArray turns;
        const auto add_turn = [&](GeneralGame& game) {
            turns.add(writer.legal_turn({.turn = game.describe_last_turn(),
                                         .side = opponent(game.turn()),
                                         .gives_check = game.in_check(game.turn())}));
        };
        const bool is_complete = for_each_legal_turn(job, twin, game_at(twin.setting), add_turn);
        add_moves_json(twin, is_complete, turns, twins);
    });
}

}  // namespace dawson
