#include "compose/scheme/scheme_writer.hpp"

#include <cstddef>
#include <optional>
#include <string>
#include <utility>

#include "analysis/replay.hpp"
#include "notation/long_notation.hpp"
#include "notation/move_matcher.hpp"
#include "solver/report/solve_plan.hpp"

namespace dawson {
namespace {

/// Appends the turns of the line from `turns.size()` on, as far as they are legal.
void replay_line(const SchemeLine& line, GeneralGame& game, const Goal& goal,
                 std::vector<PlayedTurn>& turns) {
    if (turns.size() == line.moves.size()) return;
    const SchemeMove& wanted = line.moves[turns.size()];
    const auto go_on = [&] {
        PlayedTurn turn = wanted.is_skip ? PlayedTurn() : game.describe_last_turn();
        if (!wanted.allows(SchemeMove::of(turn))) return false;
        turns.push_back(std::move(turn));
        replay_line(line, game, goal, turns);
        return true;
    };
    if (!wanted.is_skip) {
        visit_playable_turns(game, goal, go_on);
    } else if (!game.in_check(game.turn())) {
        game.after_skipped_turn(go_on);
    }
}

/// What is known of a move that is not legal.
PlayedMove as_played(const SchemeMove& move) {
    const Man man(Colour::white, move.kind);
    PlayedMove played{.man = man, .from = move.from, .to = move.to};
    if (move.from == no_square)
        played.form = move.to == no_square ? MoveForm::pass : MoveForm::drop;
    if (move.captures.value_or(false)) played.victim_square = move.to;
    if (move.becomes != Kind::none && move.from != no_square) {
        played.effects.push_back({Change::changed, EffectStyle::attached, move.to, move.to, man,
                                  man.with(move.becomes)});
    }
    return played;
}

std::string marks_of(const SchemeLine& line, std::size_t index, bool is_battle) {
    std::string marks;
    if (index == 0 && line.is_try) marks = '?';
    if (index == 0 ? is_battle && !line.is_try : index == 1 && line.is_refuted()) marks = '!';
    return line.moves[index].is_zugzwang ? marks + " zugzwang" : marks;
}

/// `1.Sd5-f4! threat 2.Qd1-h1`
std::string line_text(const SchemeLine& line, const std::vector<std::string>& moves, int first_ply,
                      bool is_battle) {
    std::string text;
    for (std::size_t index = 0; index < moves.size(); ++index) {
        if (line.moves[index].is_skip) {
            if (is_battle && index > 0) text += " threat";
            continue;
        }
        const int ply = first_ply + static_cast<int>(index);
        const bool is_numbered = ply % 2 == 0 || index == 0 || line.moves[index - 1].is_skip;
        if (!text.empty()) text += ' ';
        if (is_numbered) text += std::to_string(ply / 2 + 1) + (ply % 2 == 0 ? "." : "...");
        text += moves[index];
        text += marks_of(line, index, is_battle);
    }
    return text;
}

}  // namespace

SchemeText write_scheme(const Scheme& scheme, const Setting& setting,
                        const std::shared_ptr<const Rules>& rules) {
    SolvePlan plan;
    plan.make(setting);
    const PlayStart& start = plan.starts.front();
    const Notation notation(setting.diagram, Language::english);
    SchemeText written{{.solutions = scheme.solutions}};
    Intention& intention = written.intention;
    GeneralGame game = game_for(rules, start.mover);
    for (const SchemeLine& line : scheme.lines) {
        std::vector<PlayedTurn> turns;
        replay_line(line, game, setting.stipulation.goal, turns);
        written.is_playable = written.is_playable && turns.size() == line.moves.size();
        std::vector<std::string> moves;
        for (const SchemeMove& move : line.moves) {
            const std::size_t index = moves.size();
            if (move.is_skip) {
                moves.emplace_back();
            } else {
                moves.push_back(index < turns.size() ? notation.turn(turns[index])
                                                     : notation.move(as_played(move)));
            }
        }
        PlayLine text{
            line_text(line, moves, start.ply(), setting.stipulation.form == PlayForm::battle)};
        // Set play by itself cannot follow `Intended`, where it would be read as a key.
        text.follows_intended = !line.is_exact && !line.is_set_play();
        if (text.follows_intended) {
            (line.is_try ? intention.tries : intention.keys).push_back(moves.front());
            text.first_moves = {moves.front()};
        }
        if (!text.follows_intended || moves.size() > 1 || line.is_try)
            intention.lines.push_back(std::move(text));
    }
    return written;
}

}  // namespace dawson
