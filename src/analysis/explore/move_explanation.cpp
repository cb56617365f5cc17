#include "analysis/explore/move_explanation.hpp"

#include <algorithm>
#include <memory>
#include <optional>
#include <utility>

#include "analysis/explore/move_player.hpp"
#include "analysis/problem_queries.hpp"
#include "analysis/short_solution/play_writer.hpp"
#include "analysis/short_solution/side_play.hpp"
#include "core/node_counter.hpp"
#include "solution/tree_queries.hpp"
#include "solver/endings/study_aim.hpp"

namespace dawson {
namespace {

constexpr Keyword solves_words{"solves", "löst", "résout"};
constexpr Keyword fails_words{"fails", "scheitert", "échoue"};
constexpr Keyword fails_to_words{"fails to", "scheitert an", "échoue sur"};
constexpr Keyword stalemates_words{"stalemates", "setzt patt", "fait pat"};
constexpr Keyword answered_words{"is answered by", "wird beantwortet mit", "a pour réponse"};
constexpr Keyword unanswered_words{"has no answer", "bleibt ohne Antwort", "reste sans réponse"};
constexpr Keyword reaches_words{"reaches the goal", "erreicht das Ziel", "atteint le but"};
constexpr Keyword goes_on_words{"goes on", "geht weiter mit", "continue par"};
constexpr Keyword dead_end_words{"leads to no solution", "führt zu keiner Lösung",
                                 "ne mène à aucune solution"};
constexpr Keyword narrowed_words{" (an option narrowed the search)",
                                 " (eine Option hat die Suche eingeschränkt)",
                                 " (une option a restreint la recherche)"};

constexpr int most_explained = 20;

/// Renumbers a tree that was found in a later position.
void start_at_ply(SolutionNode& node, int ply) {
    for (SolutionNode& next : node.next) start_at_ply(next, ply + next.ply - node.ply);
    node.ply = ply;
}

Setting setting_left_by(const MovePlayer& player) {
    if (const std::string obstacle = player.obstacle(); !obstacle.empty()) {
        throw InputError(obstacle);
    }
    return one_side_of(player.setting(), false);
}

/// The last move with the play after it, and the words between the two.
struct Finding {
    SolutionNode turn;
    const Keyword* words = nullptr;
    bool has_more = false;
};

class MoveExplainer {
public:
    MoveExplainer(SolverCache& solver_cache, const Setting& setting, Language language,
                  MoveStyle style, const SearchLimits& limits)
        : solver_cache_(solver_cache),
          setting_(setting),
          language_(language),
          limits_(limits),
          rules_(solver_cache.rules_for(setting)),
          writer_(setting, rules_, language, style) {}

    /// The positions in which the first of the moves is played.
    std::vector<MovePlayer> starts_for(const WrittenMove& first) {
        MovePlayer start(setting_, rules_, language_, limits_);
        const Stipulation& stipulation = setting_.stipulation;
        const bool has_keys = stipulation.form == PlayForm::battle && !stipulation.structured &&
                              !start.is_defenders_turn();
        if (!has_keys || (!start.skips_turn(first) && start.find(first.text))) return {start};
        std::vector<MovePlayer> starts;
        const auto add_if_legal = [&](MovePlayer& player) {
            if (player.obstacle().empty() && player.find(first.text)) starts.push_back(player);
        };
        for (SolutionNode& key : keys_of(start, most_explained)) {
            MovePlayer player = start;
            player.play(std::move(key));
            add_if_legal(player);
        }
        if (!start.game().in_check(start.game().turn())) {
            MovePlayer player = start;
            player.skip_turn();
            add_if_legal(player);
        }
        if (starts.empty()) starts.push_back(start);
        return starts;
    }

    std::string explain(MovePlayer player, const std::vector<WrittenMove>& moves) {
        for (std::size_t index = 0; index + 1 < moves.size(); ++index) {
            player.play(player.prepare(moves[index]));
        }
        const SolutionNode last = player.prepare(moves.back());
        Finding finding = player.is_defenders_turn()                      ? of_defence(player, last)
                          : setting_.stipulation.form == PlayForm::battle ? of_attack(player, last)
                                                                          : of_help(player, last);
        start_at_ply(finding.turn, player.ply());
        std::vector<SolutionNode> line = player.turns();
        line.push_back(std::move(finding.turn));
        const Sequel sequel = writer_.sequel(line, false);
        std::string play =
            sequel.refutations.empty() ? writer_.joined(sequel) : ' ' + sequel.refutations;
        if (finding.words == &solves_words && !play.empty()) play.insert(0, 1, ':');
        return writer_.line(line) + ' ' + std::string(finding.words->in(language_)) + play +
               (finding.has_more ? ", ..." : "") +
               std::string(outcome.narrowed ? narrowed_words.in(language_) : "");
    }

    Outcome outcome;

private:
    void record(const Outcome& part) {
        add_outcome(outcome, part);
        if (part.stopped || part.undecided) throw Stopped{};
    }

    std::vector<SolutionNode> keys_of(const MovePlayer& player, std::uint64_t wanted) {
        Setting rest = setting_left_by(player);
        rest.options.max_solutions.reset();
        Outcome part;
        std::vector<SolutionNode> keys =
            ProblemQueries(solver_cache_, std::move(rest), limits_).solutions(wanted, part);
        record(part);
        return keys;
    }

    Finding of_attack(const MovePlayer& before, const SolutionNode& attack) {
        ProblemQueries queries(solver_cache_, setting_left_by(before), limits_);
        std::optional<SolutionNode> play = queries.examine_first_turn(attack.turn);
        const bool solves = play && play->role == TurnRole::key;
        if (solves) play = queries.with_variations(*play);
        // Only the search for keys tells why a study is too large, which it does at once.
        if (queries.was_undecided() && study_aim(setting_.stipulation, *rules_) != StudyAim::none)
            keys_of(before, 1);
        record({.nodes = queries.nodes(),
                .stopped = queries.was_stopped(),
                .undecided = !solves && queries.was_undecided()});
        if (solves) return {std::move(*play), &solves_words};
        if (play && !play->next.empty()) return {std::move(*play), &fails_to_words};
        return of_attack_without_refutation(before, attack);
    }

    /// It stalemates, or it is the last move and does not reach the goal.
    Finding of_attack_without_refutation(MovePlayer player, const SolutionNode& attack) const {
        player.play(attack);
        SolutionNode turn = player.turns().back();
        turn.role = TurnRole::attempt;
        GeneralGame& game = player.game();
        if (game.is_stalemate()) return {std::move(turn), &stalemates_words};
        const Stipulation& stipulation = setting_.stipulation;
        const bool was_to_mate = stipulation.ending == Ending::direct && !stipulation.structured &&
                                 stipulation.goal.type == GoalType::mate &&
                                 player.setting().stipulation.graph.empty();
        if (was_to_mate && attack.gives_check) {
            game.any_turn([&] {
                turn.next.push_back({.turn = game.describe_last_turn(),
                                     .side = opponent(attack.side),
                                     .role = TurnRole::refutation,
                                     .ply = turn.ply + 1});
                return std::ssize(turn.next) == most_explained;
            });
        }
        const bool has_replies = !turn.next.empty();
        const bool has_more = std::ssize(turn.next) == most_explained;
        return {std::move(turn), has_replies ? &fails_to_words : &fails_words, has_more};
    }

    Finding of_defence(MovePlayer player, const SolutionNode& defence) {
        if (!player.obstacle().empty() && !setting_.stipulation.is_unlimited()) {
            throw InputError(player.obstacle());
        }
        player.play(defence);
        SolutionNode turn = player.turns().back();
        turn.role = TurnRole::defence;
        const Stipulation& stipulation = setting_.stipulation;
        for (const NodeId end : stipulation.graph.back().branch.steps[1].ends) {
            const Node& node = stipulation.graph[end];
            if (node.type != NodeType::goal || !player.game().reached(node.goal)) continue;
            turn.goals = {node.goal};
            return {std::move(turn), &reaches_words};
        }
        const bool is_over = !player.obstacle().empty() && !stipulation.structured;
        if (!is_over) turn.next = keys_of(player, Solver::no_limit);
        for (SolutionNode& answer : turn.next) {
            answer.role = TurnRole::continuation;
            start_at_ply(answer, turn.ply + 1);
        }
        const bool is_answered = !turn.next.empty();
        return {std::move(turn), is_answered ? &answered_words : &unanswered_words};
    }

    /// A parry, or the move that ends a series. No stipulation starts with either.
    Finding of_reply_in_series(const MovePlayer& before, const SolutionNode& reply) {
        const Stipulation& stipulation = setting_.stipulation;
        MovePlayer player = before;
        player.play(reply);
        SolutionNode turn = player.turns().back();
        const bool is_over = !player.obstacle().empty();
        const bool may_end = is_over || stipulation.ending != Ending::direct;
        if (may_end && player.game().reached(stipulation.goal))
            return {std::move(turn), &reaches_words};
        if (is_over && (stipulation.ending != Ending::help || has_introduction(stipulation)))
            throw InputError(before.obstacle());
        if (!is_over) turn.next = keys_of(player, most_explained);
        for (SolutionNode& line : turn.next) start_at_ply(line, turn.ply + 1);
        const bool goes_on = !turn.next.empty();
        const bool has_more = std::ssize(turn.next) == most_explained;
        return {std::move(turn), goes_on ? &goes_on_words : &dead_end_words, has_more};
    }

    Finding of_help(const MovePlayer& before, const SolutionNode& move) {
        if (setting_.stipulation.form == PlayForm::series && !before.obstacle().empty())
            return of_reply_in_series(before, move);
        Setting rest = setting_left_by(before);
        rest.options.max_solutions = most_explained;
        std::optional<SolutionNode> turn;
        CallbackSink sink([&](const SolutionNode& line) {
            for (const SolutionNode* first : first_turns_of(line)) {
                if (first->turn != move.turn) continue;
                if (!turn) turn = without_play(*first);
                turn->next.insert(turn->next.end(), first->next.begin(), first->next.end());
            }
        });
        const Outcome part = solver_cache_.solver.solve_first_turn(
            rest, solver_cache_.rules_for(rest), move.turn, sink, limits_);
        record(part);
        if (!turn) return {move, &dead_end_words};
        const bool goes_on = !turn->next.empty();
        return {std::move(*turn), goes_on ? &goes_on_words : &reaches_words, part.cut_short};
    }

    SolverCache& solver_cache_;
    const Setting& setting_;
    Language language_;
    const SearchLimits& limits_;
    std::shared_ptr<const Rules> rules_;
    PlayWriter writer_;
};

}  // namespace

Outcome explain_moves(SolverCache& solver_cache, const Setting& setting,
                      const std::vector<WrittenMove>& moves, Language language, MoveStyle style,
                      const SearchLimits& limits, FunctionRef<void(const std::string&)> take) {
    if (setting.stipulation.is_retractor())
        throw InputError("'why' does not explain the moves of a retractor");
    Outcome total;
    for (const Setting& half :
         halves_that_start_with(moves.front(), setting, solver_cache, language, limits)) {
        MoveExplainer explainer(solver_cache, half, language, style, limits);
        try {
            for (const MovePlayer& start : explainer.starts_for(moves.front()))
                take(explainer.explain(start, moves));
        } catch (const Stopped&) {
            if (explainer.outcome.undecided_reason.empty()) throw;
            take("unknown: the study is not solved");
        }
        add_outcome(total, explainer.outcome);
    }
    return total;
}

}  // namespace dawson
