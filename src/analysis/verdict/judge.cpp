#include "analysis/verdict/judge.hpp"

#include <functional>
#include <string>
#include <utility>

#include "analysis/verdict/castling_and_en_passant.hpp"
#include "analysis/verdict/retro_conventions.hpp"
#include "analysis/verdict/unlimited_lines.hpp"
#include "core/function_ref.hpp"
#include "notation/intended/intention.hpp"
#include "notation/move_matcher.hpp"

namespace dawson {
namespace {

/// Drops those lines after `Play` for which the test holds. The lines after `Intended` all stay.
void drop_play_lines(Intention& intention, FunctionRef<bool(const PlayLine&)> test) {
    std::erase_if(intention.lines,
                  [&](const PlayLine& line) { return !line.follows_intended && test(line); });
}

/// Only the side that can play a fairy move can be sure to read it. If neither side can, the first
/// reports that later.
std::optional<SolutionNode> find_if_readable(const MoveMatcher& matcher,
                                             const std::string& move) try {
    return matcher.find(move);
} catch (const InputError&) {
    return std::nullopt;
}

struct Judge {
    SolverCache& solver_cache;
    const VerdictCriteria& criteria;
    const SearchLimits& limits;
    EvidenceSink& sink;

    [[nodiscard]] Judgement judge_side(Setting setting, const IntendedPlay& intended) const {
        RetroFindings past = retro_findings(setting);
        if (criteria.retro) apply_findings(past, setting);
        ProblemQueries queries(solver_cache, std::move(setting), limits);
        Judgement judgement;
        sink.begin_judgement();
        try {
            judgement = build_verdict(queries, intended, criteria, sink);
            judge_unlimited_lines(solver_cache, queries, intended.intention, criteria.language,
                                  judgement);
            judgement.outcome.nodes = queries.nodes();
        } catch (const IllegalDiagram& fault) {
            judgement.illegalities = {fault.what()};
        }
        for (std::string& reason : past.illegalities)
            judgement.illegalities.push_back(std::move(reason));
        judgement.retro = std::move(past.sentences);
        if (!judgement.illegalities.empty()) judgement.verdict = Verdict::illegal;
        if (judgement.verdict > Verdict::unknown && !judgement.outcome.stopped) {
            find_deciding_rights(queries, intended, judgement);
        }
        return judgement;
    }

    /// Judges the play again with each castling or en passant right reversed.
    void find_deciding_rights(const ProblemQueries& given, const IntendedPlay& intended,
                              Judgement& judgement) const {
        VerdictCriteria verdict_only = criteria;
        verdict_only.all = verdict_only.themes = false;
        EvidenceSink no_sink;
        for (const auto& group : rights_changes(given.setting(), *given.rules())) {
            for (const RightsChange& change : group) {
                Setting setting = given.setting();
                setting.options.rights = change.rights;
                ProblemQueries queries(solver_cache, std::move(setting), limits);
                const Verdict verdict =
                    build_verdict(queries, intended, verdict_only, no_sink).verdict;
                judgement.outcome.nodes += queries.nodes();
                judgement.outcome.stopped = queries.was_stopped();
                if (queries.was_stopped()) return;
                if (verdict == judgement.verdict) continue;
                judgement.rights.push_back({change.option, change.is_added, verdict});
                break;
            }
        }
    }

    /// Whether the move is a key, or the first move of a line, in the side's play.
    [[nodiscard]] bool starts_solution(const Setting& side, const SolutionNode& move) const try {
        const std::optional<SolutionNode> play =
            ProblemQueries(solver_cache, side, limits).examine_first_turn(move.turn);
        return play && play->role != TurnRole::attempt;
    } catch (const IllegalDiagram&) {
        return false;
    }

    /// In a duplex, an intended move belongs to the first side, unless only the second can play it
    /// or, as with a neutral man, solve by it.
    [[nodiscard]] std::pair<IntendedPlay, IntendedPlay> split_by_side(
        const IntendedPlay& intended, const Setting& first_side, const Setting& second_side) const {
        const MoveMatcher of_first(first_side, solver_cache.rules_for(first_side),
                                   criteria.language, limits);
        const MoveMatcher of_second(second_side, solver_cache.rules_for(second_side),
                                    criteria.language, limits);
        const auto is_seconds = [&](const std::string& move) {
            const std::optional<SolutionNode> second = find_if_readable(of_second, move);
            if (!second) return false;
            const std::optional<SolutionNode> first = find_if_readable(of_first, move);
            return !first ||
                   (starts_solution(second_side, *second) && !starts_solution(first_side, *first));
        };
        std::pair<IntendedPlay, IntendedPlay> sides{intended, intended};
        for (const auto moves : {&Intention::keys, &Intention::tries}) {
            std::erase_if(sides.first.intention.*moves, is_seconds);
            std::erase_if(sides.second.intention.*moves, std::not_fn(is_seconds));
        }
        // A line goes by its first move too, except that set play starts with the opponent's.
        const auto is_line_of_second = [&](const PlayLine& written) {
            const WrittenLine line = read_lines(written).front();
            const WrittenLine::Move& move = line.moves.front();
            if (move.is_random()) return false;
            if (!is_set_play(line, second_side)) return is_seconds(move.text);
            return !find_if_readable(of_second, move.text);
        };
        drop_play_lines(sides.first.intention, is_line_of_second);
        drop_play_lines(sides.second.intention, std::not_fn(is_line_of_second));
        // After a stop the moves are not split rightly. Each side then meets the stop again when it
        // reads them, and gives no verdict.
        return limits.has_run_out() ? std::pair(intended, intended) : sides;
    }
};

}  // namespace

std::vector<Judgement> judge(SolverCache& solver_cache, const Setting& setting,
                             const Intention& intention, const VerdictCriteria& criteria,
                             const SearchLimits& limits, EvidenceSink* sink) {
    EvidenceSink no_sink;
    const Judge sides{solver_cache, criteria, limits, sink != nullptr ? *sink : no_sink};
    const IntendedPlay intended{with_first_moves(intention, setting),
                                setting.stipulation.has_set_play, setting.stipulation.tries};
    std::vector<Judgement> judgements;
    if (setting.options.duplex && !setting.options.half_duplex) {
        const Setting second_side = one_side_of(setting, true);
        const auto [first, second] =
            sides.split_by_side(intended, one_side_of(setting), second_side);
        judgements.push_back(sides.judge_side(one_side_of(setting), first));
        judgements.push_back(sides.judge_side(second_side, second));
        judgements.back().is_second_side = true;
    } else {
        judgements.push_back(sides.judge_side(one_side_of(setting), intended));
    }
    return judgements;
}

}  // namespace dawson
