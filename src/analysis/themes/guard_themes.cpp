// Line combinations: the defences and mates open and shut the attacker's lines to a square of the
// king's field. They are read from a defence and the mate that follows it at once.

#include <algorithm>
#include <cstddef>
#include <vector>

#include "analysis/themes/theme_rules.hpp"

namespace dawson::themes {
namespace {

/// The defence just before the mate, or null.
const PlayedMove* last_defence(const ForcedLine& line) {
    if (!line.ends_in_mate() || line.path.size() < 2) return nullptr;
    const SolutionNode& node = *line.path[line.path.size() - 2];
    return node.side == line.mated_side() && node.turn.size() == 1 && !node.turn[0].man.is_royal()
               ? node.turn.data()
               : nullptr;
}

/// Whether the mating man lands on the line of another man that guarded the square.
bool mate_shuts_line_to(const ForcedLine& line, Square square) {
    const FieldSquare* before = find_square(line.field_before, square);
    if (before == nullptr || before == line.field_before.data() || line.path.back()->turn.empty())
        return false;
    const PlayedMove& mate = line.path.back()->turn.back();
    return std::ranges::any_of(before->guards, [&](const Guard& guard) {
        return guard.man != mate.from && guard.passes(mate.to);
    });
}

/// Whether the test holds for a square of the threatened mate whose only guard the line's defence
/// would shut off.
using ThreatTest = bool (*)(const ForcedLine& threat, const FieldSquare& square);

ThemeFinding defences_that_shut_a_guard(SolvedProblem& solved, ThreatTest test) {
    std::vector<const ForcedLine*> threats;
    for (const ForcedLine& line : solved.forced_lines()) {
        const SolutionNode& last = *line.path.back();
        if (line.ends_in_mate() && last.role == TurnRole::threat && !last.turn.empty())
            threats.push_back(&line);
    }
    const auto parries_so = [&](const ForcedLine& line, const ForcedLine& threat) {
        const PlayedMove* defence = last_defence(line);
        const std::size_t length = line.path.size();
        if (defence == nullptr || threat.path.size() + 1 != length ||
            threat.path[length - 3] != line.path[length - 3])
            return false;
        return std::any_of(threat.field.begin() + 1, threat.field.end(),
                           [&](const FieldSquare& at) {
                               return at.only_guard() != nullptr &&
                                      at.only_guard()->passes(defence->to) && test(threat, at);
                           });
    };
    return at_least(1, lines_where(solved, [&](const ForcedLine& line) {
                        return std::ranges::any_of(threats, [&](const ForcedLine* threat) {
                            return parries_so(line, *threat);
                        });
                    }));
}

}  // namespace

/// Theme A: a defence shuts one line to a square, because the threat would shut the other.
ThemeFinding barulin(SolvedProblem& solved) {
    return defences_that_shut_a_guard(solved, [](const ForcedLine& threat, const FieldSquare& at) {
        const FieldSquare* before = find_square(threat.field_before, at.square);
        return mate_shuts_line_to(threat, at.square) &&
               std::ranges::find(before->guards, at.only_guard()->man, &Guard::man) !=
                   before->guards.end();
    });
}

/// A defence shuts in advance a line to a square, which the threat would open and need.
ThemeFinding levman(SolvedProblem& solved) {
    return defences_that_shut_a_guard(solved, [](const ForcedLine& threat, const FieldSquare& at) {
        return at.only_guard()->passes(threat.path.back()->turn.back().from);
    });
}

/// Theme B1: the mate may shut one line to a square, because the defence has opened another.
ThemeFinding somov(SolvedProblem& solved) {
    const auto shows_it = [](const ForcedLine& line) {
        const PlayedMove* defence = last_defence(line);
        return defence != nullptr && std::ranges::any_of(line.field, [&](const FieldSquare& at) {
                   return at.only_guard() != nullptr && at.only_guard()->passes(defence->from) &&
                          mate_shuts_line_to(line, at.square);
               });
    };
    return at_least(1, lines_where(solved, shows_it));
}

/// Theme B2: the mate may shut the line to a square, because the defence has blocked that square.
ThemeFinding b2(SolvedProblem& solved) {
    const auto shows_it = [](const ForcedLine& line) {
        const PlayedMove* defence = last_defence(line);
        return defence != nullptr && line.motives[line.path.size() - 2].has(Motive::self_block) &&
               mate_shuts_line_to(line, defence->to);
    };
    return at_least(1, lines_where(solved, shows_it));
}

}  // namespace dawson::themes
