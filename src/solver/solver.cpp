#include "solver/solver.hpp"

#include <algorithm>
#include <utility>

#include "core/thread_pool.hpp"
#include "solver/dice/expectimax.hpp"
#include "solver/report/solution_reporter.hpp"
#include "solver/turns/first_moves.hpp"
#include "solver/turns/side_to_move.hpp"

namespace dawson {
namespace {

class NoSink : public SolutionSink {
public:
    void take(SolutionNode /*play*/) override {}
};

void refuse_chance(const Setting& setting, const Rules& rules) {
    if (rules.die.empty()) return;
    throw InputError("a game with dice has odds and no keys; 'dawson solve' prints them",
                     setting.place);
}

}  // namespace

void set_side_to_move(GeneralGame& game, Side side) {
    Position& position = game.position();
    position.set_turn(side);
    const EnPassant& right = game.rules().start.en_passant();
    const bool is_own =
        right.pawn != no_square && position.at(right.pawn).colour() == colour_of(side);
    position.set_en_passant(is_own ? EnPassant{} : right);
}

struct Solver::State {
    explicit State(const Resources& given) : resources(given) {
        if (resources.pool == nullptr) resources.pool = &own_pool.emplace(resources.threads);
        if (!resources.reference) table.emplace(resources.hash_bytes);
    }

    /// Calls `solve` with the game at each opening, until there are `limit` solutions.
    Outcome run(const Setting& setting, const std::shared_ptr<const Rules>& rules,
                std::uint64_t limit, const SearchLimits& limits,
                FunctionRef<void(Staff&, const PlayStart&, Outcome&)> solve) {
        Monitor monitor(limits);
        prepare(setting, rules, monitor);
        const Books books(limits.store, limits.setting_key, plan.spec, plan.root);
        // Only the crew splits units, which a ledger needs even on one thread.
        const bool works_alone = resources.threads <= 1 && !books.has_ledger();
        Staff staff{context, searcher, monitor, resources, books, works_alone, {}};
        Outcome outcome;
        outcome.used_bitboards = context.bit_rules != nullptr;
        outcome.narrowed = picks_first_moves(setting.options) ||
                           plan.spec.narrowing.binds(plan.spec.start(plan.root));
        try {
            for (const PlayStart& opening : plan.starts) {
                set_side_to_move(searcher.game(), opening.mover);
                if (outcome.solutions < limit) solve(staff, opening, outcome);
            }
        } catch (const Stopped&) {
            outcome.stopped = true;
        }
        outcome.nodes = staff.nodes();
        return outcome;
    }

    Outcome stream(const Setting& setting, const std::shared_ptr<const Rules>& rules,
                   SolutionSink& sink, Depth depth, std::uint64_t limit, const SearchLimits& limits,
                   const PlayedTurn* first_turn = nullptr) {
        plan.first_turn = first_turn;
        if (!sink.takes_odds()) refuse_chance(setting, *rules);
        return run(setting, rules, limit, limits,
                   [&](Staff& staff, const PlayStart& opening, Outcome& outcome) {
                       if (rules->die.empty()) {
                           Session(setting, plan, staff, sink, depth, limit, outcome).run(opening);
                       } else {
                           sink.take_odds(reckon_odds(searcher.game(), setting.stipulation.moves,
                                                      resources.hash_bytes, searcher.counter()));
                       }
                   });
    }

    void prepare(const Setting& setting, const std::shared_ptr<const Rules>& rules,
                 Monitor& monitor) {
        plan.make(setting);
        context.spec = &plan.spec;
        context.rules = rules;
        if (table) {
            table->renew();
            context.table = &*table;
            context.bit_rules = bit_rules_for(plan.spec, *rules, last_bit_rules.get());
            if (context.bit_rules) last_bit_rules = context.bit_rules;
        }
        searcher.begin(context, NodeCounter([this, &monitor] {
                           return monitor.interrupts(searcher.counter().nodes());
                       }));
        for (const PlayStart& opening : plan.starts) {
            set_side_to_move(searcher.game(), opening.mover);
            if (!rules->flags.may_start_in_check &&
                searcher.game().in_check(opponent(opening.mover))) {
                throw IllegalDiagram("the side to play can capture the king", setting.place);
            }
        }
    }

    std::optional<ThreadPool> own_pool;
    Resources resources;
    std::optional<TranspositionTable> table;
    SolvePlan plan;
    SearchContext context;
    std::shared_ptr<const BitRules> last_bit_rules;
    Searcher searcher;
};

Solver::Solver(const Resources& resources) : state_(std::make_unique<State>(resources)) {}
Solver::Solver(Solver&&) noexcept = default;
Solver& Solver::operator=(Solver&&) noexcept = default;
Solver::~Solver() = default;

Outcome Solver::solve(const Setting& setting, const std::shared_ptr<const Rules>& rules,
                      SolutionSink& sink, const SearchLimits& limits) {
    return state_->stream(setting, rules, sink, Depth::everything, no_limit, limits);
}

Outcome Solver::solve_first_turn(const Setting& setting, const std::shared_ptr<const Rules>& rules,
                                 const PlayedTurn& first_turn, SolutionSink& sink,
                                 const SearchLimits& limits) {
    return state_->stream(setting, rules, sink, Depth::everything, no_limit, limits, &first_turn);
}

Outcome Solver::list(const Setting& setting, const std::shared_ptr<const Rules>& rules,
                     SolutionSink& sink, std::uint64_t limit, const SearchLimits& limits) {
    return state_->stream(setting, rules, sink, Depth::solutions, limit, limits);
}

Outcome Solver::count(const Setting& setting, const std::shared_ptr<const Rules>& rules,
                      std::uint64_t limit, const SearchLimits& limits) {
    NoSink sink;
    return state_->stream(setting, rules, sink, Depth::number, limit, limits);
}

Outcome Solver::decide(const Setting& setting, const std::shared_ptr<const Rules>& rules,
                       const SearchLimits& limits) {
    refuse_chance(setting, *rules);
    const Stipulation& stipulation = setting.stipulation;
    if (stipulation.is_unlimited() ||
        (stipulation.form != PlayForm::battle && (stipulation.exact || stipulation.structured))) {
        Outcome outcome = count(setting, rules, 1, limits);
        outcome.cut_short = outcome.cut_short && outcome.solutions == 0;
        return outcome;
    }
    const auto decide = [&](Staff& staff, const PlayStart& /*opening*/, Outcome& outcome) {
        const SolvePlan& plan = state_->plan;
        Walker walker(staff, false);
        const auto works = [&](const StipulationCursor& cursor) { return walker.before(cursor); };
        const bool is_branch = plan.spec.graph[plan.root].type == NodeType::branch;
        if ((plan.early_end != no_node && staff.searcher.holds(plan.early_end)) ||
            (is_branch ? plan.spec.any_start(plan.root, works) : staff.searcher.holds(plan.root))) {
            outcome.solutions = 1;
        }
    };
    return state_->run(setting, rules, 1, limits, decide);
}

}  // namespace dawson
