#include "solver/solver.hpp"

#include <algorithm>
#include <cstddef>
#include <optional>
#include <utility>

#include "conditions/duplex.hpp"
#include "conditions/make_rules.hpp"
#include "core/thread_pool.hpp"
#include "solver/checks/checks_only.hpp"
#include "solver/counting/line_tally.hpp"
#include "solver/dice/expectimax.hpp"
#include "solver/report/solution_reporter.hpp"
#include "solver/turns/first_moves.hpp"
#include "solver/turns/side_to_move.hpp"

namespace dawson {
namespace {

class NullSink : public SolutionSink {
public:
    void take(SolutionNode /*play*/) override {}
};

void refuse_dice(const Setting& setting, const Rules& rules) {
    if (rules.die.empty()) return;
    throw InputError("a game with dice has odds and no keys; 'dawson solve' prints them",
                     setting.place);
}

/// The table's part of the memory. Dice has a cache of its own, and a study its tables. A bare
/// `win` needs the other half for its proofs, and help and series play for their target positions
/// and their graph. So does the search for any key, which takes the rest in the games of
/// `src/mailbox`.
std::size_t table_bytes_for(const SolvePlan& plan, const Rules& rules, std::size_t hash_bytes,
                            bool wants_any) {
    if (!rules.die.empty() || plan.study != StudyAim::none) return 0;
    if (wants_any && rules.mailbox) return hash_bytes / 8;
    const bool has_lines =
        std::any_of(plan.spec.graph.begin(), plan.spec.graph.end(), [](const Node& node) {
            return node.type == NodeType::branch && !node.branch.is_battle() &&
                   node.branch.most > 2;
        });
    return plan.is_unlimited || has_lines || wants_any ? hash_bytes / 2 : hash_bytes;
}

}  // namespace

struct Solver::State {
    explicit State(const Resources& given) : resources(given) {
        if (resources.pool == nullptr) resources.pool = &own_pool.emplace(resources.threads);
    }

    /// Calls `solve` with the game at each start of the play, until there are `limit` solutions.
    Outcome run(const Setting& setting, const std::shared_ptr<const Rules>& rules,
                std::uint64_t limit, const SearchLimits& limits,
                FunctionRef<void(SolveContext&, const PlayStart&, Outcome&)> solve) {
        if (!has_rules_for_each_half(setting))
            return run_from({}, setting, rules, limit, limits, solve);
        Outcome first = run_from({}, half_of_duplex(setting, false), rules, limit, limits, solve);
        if (first.stopped) return first;
        const Setting second = half_of_duplex(setting, true);
        Outcome both = run_from(first, second,
                                make_rules(second, stipulation_needs(second), rules->move_tables),
                                limit, limits, solve);
        both.nodes += first.nodes;
        return both;
    }

    /// The same under one set of rules. It adds to the solutions of `outcome`.
    Outcome run_from(Outcome outcome, const Setting& setting,
                     const std::shared_ptr<const Rules>& rules, std::uint64_t limit,
                     const SearchLimits& limits,
                     FunctionRef<void(SolveContext&, const PlayStart&, Outcome&)> solve) {
        if (setting.stipulation.is_retractor() && !setting.start_men) {
            throw InputError("a retractor needs 'check', 'column', or 'solve' with text or JSON",
                             setting.place);
        }
        LimitMonitor monitor(limits);
        begin(setting, rules, monitor);
        const ResultStoreView store(limits.store, setting, plan.spec, plan.root,
                                    resources.hash_bytes);
        // Only the scheduler splits work items, which a store needs even on one thread.
        const bool is_serial = resources.threads <= 1 && !store.has_store();
        SolveContext context{search, searcher, monitor, resources, store, is_serial};
        context.endgames = &endgames;
        outcome.used_bitboards = search.bit_rules != nullptr;
        outcome.narrowed = picks_first_moves(setting.options) ||
                           plan.spec.narrowing.binds(plan.spec.start(plan.root));
        try {
            check_diagram(setting, *rules);
            for (const PlayStart& start : plan.starts) {
                set_side_to_move(searcher.game(), start.mover);
                if (outcome.solutions < limit) solve(context, start, outcome);
            }
        } catch (const Stopped&) {
            outcome.stopped = true;
            monitor.report();
        }
        outcome.nodes = context.nodes() + monitor.side_nodes;
        return outcome;
    }

    Outcome stream(const Setting& setting, const std::shared_ptr<const Rules>& rules,
                   SolutionSink& sink, ReportLevel level, std::uint64_t limit,
                   const SearchLimits& limits, const PlayedTurn* first_turn = nullptr,
                   LineTally* tally = nullptr) {
        plan.first_turn = first_turn;
        plan.tally = tally;
        if (limits.wants_any) limit = std::min<std::uint64_t>(limit, 1);
        if (!sink.takes_odds()) refuse_dice(setting, *rules);
        const auto report = [&](SolveContext& context, const PlayStart& start, Outcome& outcome) {
            if (rules->die.empty()) {
                SolutionReporter(setting, plan, context, sink, level, limit, outcome).run(start);
            } else {
                sink.take_odds(compute_odds(searcher.game(), setting.stipulation.moves,
                                            resources.hash_bytes, context.store,
                                            searcher.counter()));
            }
        };
        return run(setting, rules, limit, limits, report);
    }

    void begin(const Setting& setting, const std::shared_ptr<const Rules>& rules,
               LimitMonitor& monitor) {
        plan.make(setting, rules.get());
        search.spec = &plan.spec;
        search.rules = rules;
        if (!resources.reference) {
            const std::size_t bytes =
                table_bytes_for(plan, *rules, resources.hash_bytes, monitor.limits().wants_any);
            if (std::exchange(table_bytes, bytes) != bytes || !table) table.emplace(bytes);
            table->renew();
            table->share_among(resources.threads);
            search.table = &*table;
            search.bit_rules = bit_rules_for(plan.spec, *rules, last_bit_rules.get());
            if (search.bit_rules) last_bit_rules = search.bit_rules;
        }
        searcher.begin(search, [this, &monitor] {
            monitor.caller_nodes = searcher.counter().nodes();
            return monitor.should_stop();
        });
    }

    void check_diagram(const Setting& setting, const Rules& rules) {
        for (const PlayStart& start : plan.starts) {
            set_side_to_move(searcher.game(), start.mover);
            if (!rules.flags.may_start_in_check &&
                searcher.game().in_check(opponent(start.mover))) {
                throw IllegalDiagram("the side to play can capture the king", setting.place);
            }
        }
    }

    std::optional<ThreadPool> own_pool;
    Resources resources;
    std::optional<TranspositionTable> table;
    std::size_t table_bytes = 0;  ///< What the table was made with.
    SolvePlan plan;
    SearchContext search;
    std::shared_ptr<const BitRules> last_bit_rules;
    Searcher searcher;
    std::shared_ptr<EndgameSolver> endgames;
};

Solver::Solver(const Resources& resources) : state_(std::make_unique<State>(resources)) {}
Solver::Solver(Solver&&) noexcept = default;
Solver& Solver::operator=(Solver&&) noexcept = default;
Solver::~Solver() = default;

Outcome Solver::solve(const Setting& setting, const std::shared_ptr<const Rules>& rules,
                      SolutionSink& sink, const SearchLimits& limits) {
    return state_->stream(setting, rules, sink, ReportLevel::everything, no_limit, limits);
}

Outcome Solver::solve_first_turn(const Setting& setting, const std::shared_ptr<const Rules>& rules,
                                 const PlayedTurn& first_turn, SolutionSink& sink,
                                 const SearchLimits& limits) {
    return state_->stream(setting, rules, sink, ReportLevel::everything, no_limit, limits,
                          &first_turn);
}

Outcome Solver::list(const Setting& setting, const std::shared_ptr<const Rules>& rules,
                     SolutionSink& sink, std::uint64_t limit, const SearchLimits& limits) {
    return state_->stream(setting, rules, sink, ReportLevel::solutions, limit, limits);
}

Outcome Solver::count(const Setting& setting, const std::shared_ptr<const Rules>& rules,
                      std::uint64_t limit, const SearchLimits& limits) {
    NullSink sink;
    return state_->stream(setting, rules, sink, ReportLevel::count, limit, limits);
}

Outcome Solver::count_all(const Setting& setting, const std::shared_ptr<const Rules>& rules,
                          std::string& digits, const SearchLimits& limits) {
    NullSink sink;
    LineTally tally(state_->resources.hash_bytes / 8);
    Outcome outcome =
        state_->stream(setting, rules, sink, ReportLevel::count, no_limit, limits, nullptr, &tally);
    digits = tally.digits();
    outcome.solutions = tally.saturated();
    return outcome;
}

Outcome Solver::decide(const Setting& setting, const std::shared_ptr<const Rules>& rules,
                       const SearchLimits& limits) {
    refuse_dice(setting, *rules);
    const Stipulation& stipulation = setting.stipulation;
    if (stipulation.is_unlimited() || is_mate_by_checks(stipulation, *rules) ||
        (stipulation.form != PlayForm::battle && (stipulation.exact || stipulation.structured))) {
        Outcome outcome = count(setting, rules, 1, limits);
        outcome.cut_short = outcome.cut_short && outcome.solutions == 0;
        return outcome;
    }
    const auto decide = [&](SolveContext& context, const PlayStart& /*start*/, Outcome& outcome) {
        const SolvePlan& plan = state_->plan;
        TreeWalker walker(context, false);
        if ((plan.early_end != no_node && walker.holds(plan.early_end)) ||
            walker.holds(plan.root)) {
            outcome.solutions = 1;
        }
    };
    return state_->run(setting, rules, 1, limits, decide);
}

}  // namespace dawson
