#include "analysis/verdict/judge.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <iterator>
#include <utility>

#include "analysis/duals.hpp"
#include "analysis/legality.hpp"
#include "analysis/themes/themes.hpp"
#include "analysis/verdict/branching.hpp"
#include "analysis/verdict/castling_and_en_passant.hpp"
#include "solution/tree_queries.hpp"

namespace dawson {
namespace {

/// What was meant for one side's play.
struct Claim {
    Intention intention;
    bool set_play = false;
    int tries = 0;
};

/// Gathers the evidence on the play of one side, and draws the verdict from it.
class Hearing {
public:
    Hearing(ProblemQueries& queries, const Claim& claim, const VerdictCriteria& criteria)
        : queries_(queries),
          claim_(claim),
          criteria_(criteria),
          pattern_(played_part(claim.intention.branching)) {}

    Judgement run() {
        read_intention();
        const std::uint64_t wanted = criteria_.all ? Solver::no_limit : found_.intended + 1;
        found_.solutions = queries_.solutions(wanted, found_.outcome);
        if (found_.outcome.stopped) found_.reached = queries_.progress();
        find_shortest();
        find_cooks();
        if (!found_.outcome.narrowed && !queries_.was_stopped()) find_failures();
        if (found_.outcome.is_exhaustive() && !found_.solutions.empty()) find_lacks();
        const bool is_settled = found_.outcome.is_exhaustive() && !queries_.was_stopped();
        found_.verdict = verdict(is_settled);
        if (found_.verdict >= Verdict::incomplete) weigh_duals();
        if (criteria_.themes && found_.verdict >= Verdict::incomplete) find_themes();
        found_.outcome.stopped = queries_.was_stopped();
        return std::move(found_);
    }

private:
    void read_intention() {
        const Intention& intention = claim_.intention;
        found_.knows_keys = !intention.keys.empty();
        found_.intended = std::max<std::size_t>(criteria_.solutions, intention.keys.size());
        if (!pattern_.empty()) {
            found_.intended = queries_.is_battle() ? pattern_.front() : lines_in(pattern_);
        }
        if (intention.solutions) found_.intended = *intention.solutions;
        if (intention.keys.empty() && intention.tries.empty()) return;
        const MoveMatcher turns(queries_.setting(), queries_.rules(), criteria_.spelling);
        try {
            for (const std::string& key : intention.keys) {
                keys_.push_back({key, false, turns.find(key)});
            }
            for (const std::string& attempt : intention.tries) {
                tries_.push_back({attempt, true, turns.find(attempt)});
            }
        } catch (const InputError& fault) {
            throw fault.at(intention.place);
        }
    }

    /// A search that ended at a cook may have missed a short solution, which is the worse flaw.
    void find_shortest() {
        if (found_.outcome.short_solutions == 0 && !found_.outcome.cut_short) return;
        const std::uint64_t wanted = criteria_.all ? Solver::no_limit : 1;
        for (;;) {
            std::vector<SolutionNode> shorter =
                queries_.shorter_solutions(found_.moves_saved + 1, wanted);
            if (shorter.empty()) return;
            found_.shortest = std::move(shorter);
            ++found_.moves_saved;
        }
    }

    [[nodiscard]] bool is_short() const {
        return !found_.shortest.empty() || (found_.outcome.short_solutions > 0 &&
                                            !queries_.setting().stipulation.is_unlimited());
    }

    [[nodiscard]] static bool names(const Failure& meant, const SolutionNode& solution) {
        return meant.play && meant.play->turn == solution.turn;
    }

    [[nodiscard]] bool is_solution(const Failure& meant) const {
        return std::any_of(found_.solutions.begin(), found_.solutions.end(),
                           [&](const SolutionNode& solution) { return names(meant, solution); });
    }

    /// Each intended key accounts for one solution; a greater number leaves room for others.
    void find_cooks() {
        std::vector<Failure> unused = keys_;
        std::vector<std::size_t> others;
        for (std::size_t index = 0; index < found_.solutions.size(); ++index) {
            const auto key = std::find_if(unused.begin(), unused.end(), [&](const Failure& meant) {
                return names(meant, found_.solutions[index]);
            });
            if (key == unused.end()) {
                others.push_back(index);
            } else {
                unused.erase(key);
            }
        }
        const bool has_too_many = others.size() + keys_.size() > found_.intended && !others.empty();
        const bool try_solves = std::any_of(
            tries_.begin(), tries_.end(), [&](const Failure& meant) { return is_solution(meant); });
        if (has_too_many || try_solves ||
            (has_pattern() && fit_of(found_.solutions, pattern_).has_more)) {
            is_cooked_ = true;
            if (!keys_.empty()) found_.cooks = std::move(others);
        }
    }

    [[nodiscard]] bool has_pattern() const { return !pattern_.empty() && !queries_.is_battle(); }

    void find_failures() {
        for (const Failure& key : keys_) {
            if (!is_solution(key)) test(key);
        }
        for (const Failure& attempt : tries_) test(attempt);
    }

    void test(Failure meant) {
        if (meant.play && queries_.is_battle()) {
            std::optional<SolutionNode> outcome = queries_.examine_first_turn(meant.play->turn);
            if (queries_.was_stopped() || (outcome && works_as_meant(*outcome, meant.is_try)))
                return;
            if (outcome) meant.play = std::move(outcome);
        } else if (meant.play &&
                   (meant.is_try ? !is_solution(meant) : found_.outcome.is_partial())) {
            return;
        }
        found_.failures.push_back(std::move(meant));
    }

    [[nodiscard]] bool works_as_meant(const SolutionNode& outcome, bool is_try) const {
        if (!is_try) return outcome.role == TurnRole::key;
        return outcome.role == TurnRole::attempt &&
               std::ssize(outcome.next) <= queries_.setting().options.defences.value_or(1);
    }

    void find_lacks() {
        if (found_.solutions.size() < found_.intended) {
            found_.lacks.push_back(fmt::format("{} of {} intended solutions",
                                               found_.solutions.size(), found_.intended));
        } else if (has_pattern() && fit_of(found_.solutions, pattern_).has_fewer) {
            found_.lacks.emplace_back("the lines do not branch as intended");
        }
        if (claim_.set_play && queries_.set_play().empty() && !queries_.was_stopped()) {
            found_.lacks.emplace_back("no set play");
        }
        if (claim_.tries == 0 || !queries_.is_battle()) return;
        const auto tries = std::ssize(queries_.tries(false));
        if (tries < claim_.tries && !queries_.was_stopped()) {
            found_.lacks.push_back(fmt::format("{} of {} intended tries", tries, claim_.tries));
        }
    }

    [[nodiscard]] Verdict verdict(bool is_settled) const {
        if (is_short()) return Verdict::too_short;
        if (is_cooked_) return Verdict::cooked;
        if (!is_settled) return Verdict::unknown;
        if (found_.solutions.empty()) return Verdict::unsolvable;
        return found_.failures.empty() && found_.lacks.empty() ? Verdict::sound
                                                               : Verdict::incomplete;
    }

    void weigh_duals() {
        const Stipulation& stipulation = queries_.setting().stipulation;
        const bool is_quick =
            !stipulation.is_unlimited() && stipulation.moves <= most_moves_with_duals;
        if (!queries_.is_battle() || !(is_quick || criteria_.strict || criteria_.all)) return;
        for (const SolutionNode& key : found_.solutions) {
            std::vector<Dual> duals = duals_of(queries_.with_variations(key));
            std::move(duals.begin(), duals.end(), std::back_inserter(found_.duals));
        }
        found_.lists_duals = !queries_.was_stopped();
        if (!criteria_.strict || found_.verdict != Verdict::sound) return;
        if (!found_.lists_duals) found_.verdict = Verdict::unknown;
        if (!found_.duals.empty()) found_.verdict = Verdict::dual;
    }

    void find_themes() {
        SolvedProblem solved(queries_, found_.solutions);
        const std::vector<ThemeUse> themes = themes_of(solved);
        if (!queries_.was_stopped()) found_.themes = theme_texts(themes);
    }

    ProblemQueries& queries_;
    const Claim& claim_;
    const VerdictCriteria& criteria_;
    std::vector<int> pattern_;
    // The intended moves; each becomes a failure if it does not stand its test.
    std::vector<Failure> keys_;
    std::vector<Failure> tries_;
    bool is_cooked_ = false;
    Judgement found_;
};

/// Judges the play again under each other past that the diagram might have.
void weigh_rights(SolverCache& solver_cache, const ProblemQueries& given, const Claim& claim,
                  VerdictCriteria criteria, const SearchLimits& limits, Judgement& judgement) {
    criteria.all = criteria.themes = false;
    for (const std::vector<OtherPast>& group : other_pasts(given.setting(), *given.rules())) {
        for (const OtherPast& past : group) {
            Setting setting = given.setting();
            setting.options.rights = past.rights;
            ProblemQueries queries(solver_cache, std::move(setting), limits);
            const Verdict verdict = Hearing(queries, claim, criteria).run().verdict;
            judgement.outcome.nodes += queries.nodes();
            judgement.outcome.stopped = judgement.outcome.stopped || queries.was_stopped();
            if (queries.was_stopped()) return;
            if (verdict == judgement.verdict) continue;
            judgement.rights.push_back({past.option, past.is_added, verdict});
            break;
        }
    }
}

Judgement judge_side(SolverCache& solver_cache, Setting setting, const Claim& claim,
                     const VerdictCriteria& criteria, const SearchLimits& limits) {
    ProblemQueries queries(solver_cache, std::move(setting), limits);
    Judgement judgement;
    try {
        judgement = Hearing(queries, claim, criteria).run();

        judgement.outcome.nodes = queries.nodes();
    } catch (const IllegalDiagram& fault) {
        judgement.impossibilities = {fault.what()};
    }
    if (is_orthodox(queries.setting())) {
        for (std::string& reason : illegality_reasons(queries.setting().diagram.men)) {
            judgement.impossibilities.push_back(std::move(reason));
        }
    }
    if (!judgement.impossibilities.empty()) judgement.verdict = Verdict::illegal;
    if (judgement.verdict > Verdict::unknown && !judgement.outcome.stopped) {
        weigh_rights(solver_cache, queries, claim, criteria, limits, judgement);
    }
    return judgement;
}

/// In a duplex, an intended move belongs to the side that can play it, or else to the first.
std::pair<Claim, Claim> split_claim(SolverCache& solver_cache, const Setting& second_side,
                                    const Claim& claim, const MoveNotation& spelling) {
    const MoveMatcher turns(second_side, solver_cache.rules_for(second_side), spelling);
    const auto is_seconds = [&](const std::string& move) { return turns.find(move).has_value(); };
    std::pair<Claim, Claim> claims{claim, claim};
    for (const auto moves : {&Intention::keys, &Intention::tries}) {
        std::erase_if(claims.first.intention.*moves, is_seconds);
        std::erase_if(claims.second.intention.*moves, std::not_fn(is_seconds));
    }
    return claims;
}

}  // namespace

std::vector<Judgement> judge(SolverCache& solver_cache, const Setting& setting,
                             const Intention& intention, const VerdictCriteria& criteria,
                             const SearchLimits& limits) {
    const Claim claim{intention, setting.stipulation.has_set_play, setting.stipulation.tries};
    std::vector<Judgement> judgements;
    if (setting.options.duplex && !setting.options.half_duplex) {
        const Setting second = one_side_of(setting, true);
        const std::pair<Claim, Claim> claims =
            split_claim(solver_cache, second, claim, criteria.spelling);
        judgements.push_back(
            judge_side(solver_cache, one_side_of(setting), claims.first, criteria, limits));
        judgements.push_back(judge_side(solver_cache, second, claims.second, criteria, limits));
        judgements.back().is_second_side = true;
    } else {
        judgements.push_back(
            judge_side(solver_cache, one_side_of(setting), claim, criteria, limits));
    }
    return judgements;
}

}  // namespace dawson
