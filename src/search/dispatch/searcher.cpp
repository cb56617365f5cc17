#include "search/dispatch/searcher.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include "bitboard/bitboard_game.hpp"
#include "bitboard/position/off_bitboards.hpp"
#include "core/input_error.hpp"
#include "search/dispatch/graph_search.hpp"
#include "search/dispatch/search_dispatcher.hpp"
#include "search/graph/bitboard_moves.hpp"
#include "search/graph/general_moves.hpp"
#include "search/stipulation_evaluator.hpp"

namespace dawson {

/// The bitboard game with its specialised searches, and the graph search for all else.
class BitboardSearcher final : public Shortcut {
public:
    BitboardSearcher(const SearchContext& context, NodeCounter& counter)
        : rules_(context.bit_rules),
          game_(rules_),
          table_(*context.table),
          counter_(counter),
          dispatcher_(game_, table_, counter) {}

    [[nodiscard]] bool fits(const SearchContext& context) const {
        return context.bit_rules == rules_ && context.table == &table_;
    }
    void assign(const SearchSpec& spec) {
        spec_ = &spec;
        dispatcher_.assign(spec);
        evaluator_.emplace(game_, spec, counter_, this);
        graph_.emplace(game_, spec, *evaluator_, dispatcher_, table_, counter_);
    }
    [[nodiscard]] bool set(const Position& position) { return game_.set(position); }
    StipulationEvaluator<BitboardGame>& evaluator() { return *evaluator_; }

    /// Answers `plays` for a position that has just been set.
    bool ask(const StipulationCursor& cursor) {
        return (!has_end_targets(cursor) || graph_->moves().enter(cursor)) && graph_->plays(cursor);
    }
    bool prepare(const StipulationCursor& cursor, ThreadPool* pool, const ProgressPlace& place) {
        if (has_end_targets(cursor)) graph_->moves().prepare(cursor, pool);
        return dispatcher_.prepare(cursor, pool, place);
    }

    std::optional<bool> plays(const StipulationCursor& cursor) override {
        return graph_->plays(cursor);
    }
    std::optional<int> count_escapes(const StipulationCursor& defence, int limit) override {
        return graph_->count_escapes(defence, limit);
    }
    std::optional<int> flights() override { return graph_->moves().count_flights(); }

private:
    /// A help search has targets of its own.
    bool has_end_targets(const StipulationCursor& cursor) {
        return !spec_->branch(cursor.node).is_battle() && !dispatcher_.has_help_search(cursor.node);
    }

    std::shared_ptr<const BitRules> rules_;
    BitboardGame game_;
    TranspositionTable& table_;
    NodeCounter& counter_;
    SearchDispatcher<BitboardGame> dispatcher_;
    std::optional<StipulationEvaluator<BitboardGame>> evaluator_;
    std::optional<GraphSearch<BitboardMoves>> graph_;
    const SearchSpec* spec_ = nullptr;
};

namespace {

/// Whether the rules guarantee nothing about a king's steps, and have a hook for all men and
/// squares. The bitboard filters then rule out little.
bool hooks_bear_on_all_flights(const Rules& rules) {
    using enum Guarantee;
    const Guarantees given = rules.hook_guarantees;
    if (given.has(free_kings) || given.has(plain_quiets)) return false;
    return !given.has(no_restrictions) ||
           std::ranges::any_of(rules.hooks.effects, [](const Hooks::MoveEffect& effect) {
               return !effect.scope.squares && effect.scope.movers.is_all();
           });
}

}  // namespace

/// Without the filters, help play is faster with relevance zones.
std::shared_ptr<const BitRules> bit_rules_for(const SearchSpec& spec, const Rules& rules,
                                              const BitRules* earlier) {
    const bool covered = std::all_of(spec.graph.begin(), spec.graph.end(), [&](const Node& node) {
        return node.type != NodeType::goal || BitboardGame::covers(node.goal);
    });
    const bool has_help = std::ranges::any_of(spec.graph, [](const Node& node) {
        return node.type == NodeType::branch && !node.branch.is_battle();
    });
    if (!covered || spec.null_moves || (has_help && hooks_bear_on_all_flights(rules)))
        return nullptr;
    return BitboardGame::compile(rules, earlier);
}

/// The evaluator of the general game. Its shortcut is the bitboard searcher or, where that cannot
/// play, the general game's specialised searches.
class Searcher::Impl final : public Shortcut {
public:
    void begin(const SearchContext& context, std::function<bool()> should_stop) {
        context_ = &context;
        should_stop_ = std::move(should_stop);
        counter = NodeCounter([this] { return should_stop_(); });
        lookup = nullptr;
        has_left_bitboards_ = false;
        general_graph_.reset();
        general_dispatcher_.reset();
        game.emplace(context.rules);
        install_stop_check();
        evaluator.emplace(*game, *context.spec, counter, has_shortcuts() ? this : nullptr);
        if (!context.bit_rules) return;
        if (!bitboards_ || !bitboards_->fits(context)) bitboards_.emplace(context, counter);
        bitboards_->assign(*context.spec);
    }

    /// One node can try a great many moves, so the game polls too. Where a turn has several moves
    /// they also count as nodes, or the budgets that are set in nodes would last for minutes.
    void install_stop_check() {
        const bool counts = !context_->rules->guarantees.has(Guarantee::single_moves);
        game->set_stop_check([this, counts] {
            constexpr std::uint64_t moves_between_polls = 128;
            if (counts) counter.count(moves_between_polls);
            return should_stop_();
        });
    }

    std::optional<bool> plays(const StipulationCursor& cursor) override {
        if (lookup) {
            if (const std::optional<bool> known = lookup(cursor)) return known;
        }
        return unless_undecidable([&] {
            const auto answer = try_bitboards(cursor, [&] { return bitboards_->ask(cursor); });
            return std::optional(answer ? *answer : general_graph().plays(cursor));
        });
    }

    std::optional<int> count_escapes(const StipulationCursor& defence, int limit) override {
        return unless_undecidable([&] {
            const auto answer =
                try_bitboards(defence, [&] { return bitboards_->count_escapes(defence, limit); });
            return answer ? *answer : general_graph().count_escapes(defence, limit);
        });
    }

    std::uint64_t count_turns(const StipulationCursor& cursor, std::uint64_t limit) {
        if (has_shortcuts() && !lookup) {
            const auto answer = unless_undecidable([&] {
                return try_bitboards(
                    cursor, [&] { return bitboards_->evaluator().count_turns(cursor, limit); });
            });
            if (answer) return *answer;
        }
        return evaluator->count_turns(cursor, limit);
    }

    bool prepare(const StipulationCursor& cursor, ThreadPool* pool, const ProgressPlace& place) {
        if (!has_shortcuts()) return false;
        const auto prepare_either = [&] {
            const auto answer =
                try_bitboards(cursor, [&] { return bitboards_->prepare(cursor, pool, place); });
            return std::optional(answer ? *answer
                                        : general_dispatcher().prepare(cursor, pool, place));
        };
        return unless_undecidable(prepare_either).value_or(false);
    }

    [[nodiscard]] const SearchSpec& spec() const { return *context_->spec; }

    NodeCounter counter;
    std::function<std::optional<bool>(const StipulationCursor&)> lookup;
    std::optional<GeneralGame> game;
    std::optional<StipulationEvaluator<GeneralGame>> evaluator;

private:
    /// The key of a position does not tell whether a null move led to it.
    [[nodiscard]] bool has_shortcuts() const {
        return context_->table != nullptr && !spec().null_moves;
    }

    /// A shortcut also looks at positions that plain play never needs, and the rules may be
    /// undecidable in one. The evaluator then takes the next step itself, and meets the error only
    /// if it is real. Only the outermost question does this, so that a real one is not met many
    /// times.
    template <class Question>
    auto unless_undecidable(const Question& question) -> decltype(question()) {
        if (is_asking_) return question();
        struct Asking {
            bool& is_open;
            ~Asking() { is_open = false; }
        };
        const Asking asking{is_asking_ = true};
        try {
            return question();
        } catch (const InputError&) {
            return std::nullopt;
        }
    }

    /// The answer to the question, or nothing if the general game must give it.
    template <class Question>
    auto try_bitboards(const StipulationCursor& cursor, const Question& question)
        -> std::optional<decltype(question())> {
        try {
            if (on_bitboards(cursor)) return std::make_optional<decltype(question())>(question());
        } catch (const OffBitboards&) {
            has_left_bitboards_ = true;
        }
        return std::nullopt;
    }

    bool on_bitboards(const StipulationCursor& cursor) {
        const BitRules* rules = context_->bit_rules.get();
        if (rules == nullptr || has_left_bitboards_) return false;
        const Narrowing& narrowing = spec().narrowing;
        const bool counts_flights =
            cursor.node == narrowing.node && narrowing.limits_flights(cursor.most);
        return (!counts_flights || BitboardMoves::counts_flights(*rules)) &&
               bitboards_->set(game->position());
    }

    SearchDispatcher<GeneralGame>& general_dispatcher() {
        if (!general_dispatcher_) {
            general_dispatcher_.emplace(*game, *context_->table, counter).assign(*context_->spec);
        }
        return *general_dispatcher_;
    }

    GraphSearch<GeneralMoves>& general_graph() {
        if (!general_graph_) {
            general_graph_.emplace(*game, spec(), *evaluator, general_dispatcher(),
                                   *context_->table, counter);
        }
        return *general_graph_;
    }

    const SearchContext* context_ = nullptr;
    std::function<bool()> should_stop_;
    std::optional<SearchDispatcher<GeneralGame>> general_dispatcher_;
    std::optional<GraphSearch<GeneralMoves>> general_graph_;
    std::optional<BitboardSearcher> bitboards_;
    bool is_asking_ = false;
    bool has_left_bitboards_ = false;  // Whether a move of this solve has led off them.
};

Searcher::Searcher() : impl_(std::make_unique<Impl>()) {}
Searcher::~Searcher() = default;

void Searcher::begin(const SearchContext& context, std::function<bool()> should_stop) {
    impl_->begin(context, std::move(should_stop));
}

void Searcher::set_game(const GeneralGame& game) {
    *impl_->game = game;
    impl_->install_stop_check();
}

const SearchSpec& Searcher::spec() const { return impl_->spec(); }
GeneralGame& Searcher::game() { return *impl_->game; }
NodeCounter& Searcher::counter() { return impl_->counter; }

bool Searcher::holds(NodeId node) { return impl_->evaluator->holds(node); }
bool Searcher::before(const StipulationCursor& cursor) { return impl_->evaluator->before(cursor); }
bool Searcher::admits(const StipulationCursor& cursor) { return impl_->evaluator->admits(cursor); }
bool Searcher::after(const StipulationCursor& cursor) { return impl_->evaluator->after(cursor); }

std::optional<bool> Searcher::ends(const StipulationCursor& cursor) {
    return impl_->evaluator->ends(cursor);
}
bool Searcher::is_idle(const StipulationCursor& cursor) {
    return impl_->evaluator->is_idle(cursor);
}

std::optional<StipulationCursor> Searcher::granted(const StipulationCursor& cursor) {
    return impl_->evaluator->granted(cursor);
}

std::uint64_t Searcher::count_turns(const StipulationCursor& cursor, std::uint64_t limit) {
    return impl_->count_turns(cursor, limit);
}

bool Searcher::any_turn(const StipulationCursor& cursor, FunctionRef<bool()> visit) {
    return impl_->evaluator->any_turn(cursor, visit);
}

bool Searcher::handing_over(FunctionRef<bool()> visit) {
    return impl_->evaluator->handing_over(visit);
}

void Searcher::set_lookup(std::function<std::optional<bool>(const StipulationCursor&)> lookup) {
    impl_->lookup = std::move(lookup);
}

bool Searcher::prepare(const StipulationCursor& cursor, ThreadPool* pool,
                       const ProgressPlace& place) {
    return impl_->prepare(cursor, pool, place);
}

}  // namespace dawson
