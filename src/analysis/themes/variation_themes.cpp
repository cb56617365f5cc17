// Themes that compare the variations after one key.

#include <algorithm>
#include <map>
#include <set>
#include <utility>
#include <vector>

#include "analysis/replay.hpp"
#include "analysis/themes/theme_rules.hpp"

namespace dawson::themes {
namespace {

/// Whether the attack reaches its goal at once if the defender's man is lifted off the board after
/// the key, which is what a random move of that man amounts to.
bool works_without_man(SolvedProblem& solved, const BattlePhase& phase, Square man,
                       const SolutionNode& attack) {
    GeneralGame& game = solved.game();
    const auto is_the_attack = [&] {
        const SolutionNode played{.turn = game.describe_last_turn()};
        return arrive_alike(played, attack) && game.reached(attack.goals.front());
    };
    return solved.after(phase.first.path, [&] {
        if (!game.position().at(man).is_man()) return false;
        const ScopedUndo undo_scope(game.position());
        game.position().remove(man);
        return !game.in_check(opponent(attack.side)) && with_side_to_move(game, attack.side, [&] {
            const GeneralGame::MoveBuffer moves = game.candidates();
            return std::ranges::any_of(moves, [&](const Move& move) {
                return move.from == attack.turn[0].from && move.to == attack.turn[0].to &&
                       game.any_outcome(move, is_the_attack);
            });
        });
    });
}

bool is_immediate(const PhaseTurn& attack) {
    return attack.path.back()->reaches_goal() && !attack.path.back()->turn.empty();
}

/// `moves` are the variations of one man. In longer play, a random move is one of several with the
/// same answer.
ThemeFinding correction_among(SolvedProblem& solved, const BattlePhase& phase,
                              const std::vector<const Variation*>& moves) {
    const Square man = moves.front()->defence.path.back()->turn.front().from;
    const auto works = [&](const PhaseTurn& attack) {
        return is_immediate(attack) && works_without_man(solved, phase, man, *attack.path.back());
    };
    // A man that is threatened with capture defends by leaving, and guards the square that it left.
    const auto survives = [&](const PhaseTurn& threat) {
        return threat.id.to != man && works(threat);
    };
    std::set<TurnId> tried;
    for (const Variation* random : moves) {
        const PhaseTurn* answer = random->only_answer();
        if (answer == nullptr || !tried.insert(answer->id).second) continue;
        std::set<TurnId> answers{answer->id};
        std::vector<PlayPath> lines{answer->path};
        int random_moves = 0;
        for (const Variation* other : moves) {
            random_moves += other->allows(answer->id) ? 1 : 0;
            const PhaseTurn* own = other->only_answer();
            if (own != nullptr && answers.insert(own->id).second) lines.push_back(own->path);
        }
        if (lines.size() < 2 || std::ranges::any_of(phase.threats, survives)) return {};
        if (is_immediate(*answer) ? works(*answer) : random_moves > 1)
            return shown_by(std::move(lines));
    }
    return {};
}

/// Groups the variations by a square, and wants three different men and answers in one group.
ThemeFinding three_on_one_square(SolvedProblem& solved, bool of_defences) {
    struct Group {
        std::set<TurnId> answers;
        std::set<Square> defenders;
        std::vector<PlayPath> lines;
    };
    return in_solution(solved, [&](const BattlePhase& phase) {
        std::map<Square, Group> groups;
        for (const Variation& variation : phase.variations) {
            const PhaseTurn* answer = variation.only_answer();
            if (answer == nullptr) continue;
            Group& group = groups[of_defences ? variation.defence.id.to : answer->id.to];
            const Square defender = variation.defence.id.origin;
            if ((of_defences && group.defenders.contains(defender)) ||
                !group.answers.insert(answer->id).second)
                continue;
            group.defenders.insert(defender);
            group.lines.push_back(answer->path);
        }
        ThemeFinding best;
        for (const auto& [square, group] : groups) keep_better(best, at_least(3, group.lines));
        return best;
    });
}

ThemeFinding separated_threats(const BattlePhase& phase) {
    std::vector<PlayPath> lines;
    for (const PhaseTurn& threat : phase.threats) {
        if (const Variation* variation = phase.forcing(threat.id))
            lines.push_back(variation->only_answer()->path);
    }
    return at_least(std::max<std::size_t>(3, phase.threats.size()), std::move(lines));
}

}  // namespace

/// Any move of an officer would parry the threat, and allow a certain answer. A particular move of
/// it parries that answer too, and allows another.
ThemeFinding black_correction(SolvedProblem& solved) {
    return in_solution(solved, [&](const BattlePhase& phase) {
        std::map<Square, std::vector<const Variation*>> by_man;
        for (const Variation& variation : phase.variations) {
            const PlayedTurn& turn = variation.defence.path.back()->turn;
            if (turn.size() == 1 && turn[0].from != no_square && !turn[0].man.is_royal() &&
                turn[0].man.kind() != Kind::pawn)
                by_man[turn[0].from].push_back(&variation);
        }
        ThemeFinding best;
        for (const auto& [man, moves] : by_man)
            keep_better(best, correction_among(solved, phase, moves));
        return best;
    });
}

/// Three men defend on one square, and each needs another answer.
ThemeFinding defences_on_one_square(SolvedProblem& solved) {
    return three_on_one_square(solved, true);
}

/// Three different answers are played to one square.
ThemeFinding mates_on_one_square(SolvedProblem& solved) {
    return three_on_one_square(solved, false);
}

/// There are three threats or more, and for each a defence that leaves only it.
ThemeFinding fleck(SolvedProblem& solved) { return in_solution(solved, &separated_threats); }

/// A Fleck in which some defence parries all the threats, and allows a new answer.
ThemeFinding karlstrom_fleck(SolvedProblem& solved) {
    return in_solution(solved, [](const BattlePhase& phase) {
        ThemeFinding found = separated_threats(phase);
        const std::size_t separated = found.lines.size();
        for (const PhaseTurn* answer : phase.forced_answers()) {
            if (!phase.threatens(answer->id)) found.lines.push_back(answer->path);
        }
        if (found.lines.size() == separated) found.measure *= 0.8;
        return found;
    });
}

/// How many different answers the key's defences force, at full length and without a dual.
ThemeFinding variations(SolvedProblem& solved) {
    ThemeFinding best;
    for (const BattlePhase& phase : solved.actual_phases()) {
        ThemeFinding found;
        for (const PhaseTurn* answer : phase.forced_answers()) found.lines.push_back(answer->path);
        found.measure = static_cast<double>(found.lines.size());
        keep_better(best, std::move(found));
    }
    return best;
}

}  // namespace dawson::themes
