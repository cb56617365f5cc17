#include "solver/report/study_analysis.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cstddef>
#include <iterator>
#include <utility>

#include "solver/endings/study_aim.hpp"

namespace dawson {
namespace {

/// In moves of White.
constexpr std::size_t longest_drawing_line = 30;

EndgameSolver& solver_for_study(EndgameUse& endgames) {
    if (endgames.men() > most_study_men) {
        throw EndingTooLarge(fmt::format("it has {} men, and Dawson solves studies of up to {}",
                                         endgames.men(), most_study_men));
    }
    return endgames.solver();
}

}  // namespace

StudyAnalysis::StudyAnalysis(TreeWalker& walker, EndgameUse& endgames, StudyAim aim,
                             const StipulationCursor& cursor)
    : walker_(walker),
      game_(walker.game()),
      endgames_(solver_for_study(endgames)),
      aim_(aim),
      cursor_(cursor),
      white_(walker.spec().step(cursor).type == StepType::attack ? game_.turn()
                                                                 : opponent(game_.turn())) {
    // Tables that can never fit are refused before any work is spent on the smaller ones.
    const Side attacker = aim == StudyAim::win ? white_ : opponent(white_);
    if (endgames_.is_too_large(game_.position(), attacker)) throw EndingTooLarge();
    line_.push_back(game_.key());
}

int StudyAnalysis::length_for(Side attacker) {
    return endgames_.length(game_.position(), attacker);
}

std::vector<Turn> StudyAnalysis::turns() {
    std::vector<Turn> all;
    if (game_.result() != GameResult::open) return all;
    any_turn_page(walker_.searcher(), cursor_, [&](TurnPage& page, std::size_t /*number*/) {
        std::ranges::move(page.turns, std::back_inserter(all));
        return false;
    });
    return all;
}

std::vector<StudyAnalysis::Choice> StudyAnalysis::choices() {
    std::vector<Choice> all;
    for (Turn& turn : turns()) {
        Choice& choice = all.emplace_back(Choice{std::move(turn)});
        walker_.after_turn(choice.turn, [&] {
            const bool wins = aim_ == StudyAim::win;
            const int length = length_for(wins ? white_ : opponent(white_));
            choice.keeps_aim = (length != EndgameSolver::never) == wins;
            if (wins && choice.keeps_aim) choice.win_length = length + 1;
            return true;
        });
    }
    return all;
}

std::vector<StudyAnalysis::Choice> StudyAnalysis::keys() {
    std::vector<Choice> all = choices();
    std::erase_if(all, [](const Choice& choice) { return !choice.keeps_aim; });
    std::ranges::stable_sort(all, {}, &Choice::win_length);
    return all;
}

SolutionNode StudyAnalysis::last_turn(TurnRole role, int ply) {
    SolutionNode node = walker_.last_turn(role, ply);
    if (game_.is_mate()) {
        node.goals.push_back({GoalType::mate});
    } else if (game_.result() == GameResult::draw && game_.is_stalemate()) {
        node.goals.push_back({GoalType::stalemate});
    } else if (game_.result() == win_for(white_)) {
        node.goals.push_back({node.side == white_ ? GoalType::win : GoalType::loss});
    }
    return node;
}

void StudyAnalysis::add_refutations(SolutionNode& node) {
    for (const Choice& choice : choices()) {
        if (!choice.keeps_aim)
            node.next.push_back(walker_.describe(choice.turn, TurnRole::refutation, node.ply + 1));
    }
}

std::optional<Turn> StudyAnalysis::longest_defence() {
    const std::vector<Choice> all = choices();
    if (all.empty()) return std::nullopt;
    return std::ranges::max_element(all, {}, &Choice::win_length)->turn;
}

std::optional<Turn> StudyAnalysis::hardest_attempt() {
    if (line_.size() >= longest_drawing_line) return std::nullopt;
    const std::vector<Turn> all = turns();
    std::optional<Turn> hardest;
    // The fewest saving moves, and among equals the most that lose.
    std::optional<std::pair<std::ptrdiff_t, std::ptrdiff_t>> best;
    for (const Turn& turn : all) {
        walker_.after_turn(turn, [&] {
            if (std::ranges::count(line_, game_.key()) > 0) return true;
            const std::vector<Choice> replies = choices();
            const std::ptrdiff_t saving = std::ranges::count_if(replies, &Choice::keeps_aim);
            const std::pair score(saving, saving - std::ssize(replies));
            const bool is_test = 2 * saving < std::ssize(replies);
            if (!is_test || (best && score >= *best) || length_for(white_) != EndgameSolver::never)
                return true;
            best = score;
            hardest = turn;
            return true;
        });
    }
    return hardest;
}

void StudyAnalysis::add_main_line(SolutionNode& node, bool duals) {
    const std::optional<Turn> reply = aim_ == StudyAim::win ? longest_defence() : hardest_attempt();
    if (!reply) return;
    walker_.after_turn(*reply, [&] {
        line_.push_back(game_.key());
        SolutionNode& defence = node.next.emplace_back(last_turn(TurnRole::defence, node.ply + 1));
        for (const Choice& choice : keys()) {
            walker_.after_turn(choice.turn, [&] {
                SolutionNode& next =
                    defence.next.emplace_back(last_turn(TurnRole::continuation, node.ply + 2));
                if (defence.next.size() == 1) add_main_line(next, duals);
                return true;
            });
            if (!duals) break;
        }
        line_.pop_back();
        return true;
    });
}

}  // namespace dawson
