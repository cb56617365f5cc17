#include "solver/endings/endgame_use.hpp"

#include <algorithm>
#include <memory>
#include <utility>

#include "search/dispatch/branch_patterns.hpp"
#include "solver/parallel/sibling_queries.hpp"
#include "solver/turns/turn_list.hpp"

namespace dawson {
namespace {

/// Setting up an ending takes about so many nodes, so no shorter search thinks of it.
constexpr std::uint64_t least_nodes_for_tables = 50'000;
/// In half-moves. Shorter play is always quicker to search.
constexpr int least_length_for_tables = 9;
constexpr int most_table_men = 5;

std::optional<Objective> objective_of(const SearchSpec& spec, NodeId node) {
    if (spec.graph[node].type != NodeType::branch || spec.branch(node).least > 0)
        return std::nullopt;
    const std::optional<AndOrSpec> play = as_and_or_spec(spec, node);
    if (!play) return std::nullopt;
    if (play->form == AndOrSpec::Form::win) return Objective::win;
    const bool mates = play->goal.type == GoalType::mate;
    if (!mates && play->goal.type != GoalType::stalemate) return std::nullopt;
    if (play->form == AndOrSpec::Form::direct)
        return mates ? Objective::mate : Objective::stalemate;
    if (play->form != AndOrSpec::Form::self) return std::nullopt;
    return mates ? Objective::self_mate : Objective::self_stalemate;
}

Side attacker_at(Searcher& searcher, const StipulationCursor& cursor) {
    const Side mover = searcher.game().turn();
    return searcher.spec().step(cursor).type == StepType::attack ? mover : opponent(mover);
}

}  // namespace

CacheFolder cache_of(const SolveContext& context) {
    const Resources& resources = context.resources;
    CacheFolder cache(resources.table_cache, resources.table_cache_bytes);
    // Far more is written than for a work item, so it is done less often.
    constexpr int items_between_saves = 15;
    if (context.store.has_store())
        cache.progress_interval = items_between_saves * resources.longest_item;
    return cache;
}

EndgameUse::EndgameUse(SolveContext& context, const StipulationCursor& cursor)
    : context_(context),
      start_(cursor),
      attacker_(attacker_at(context.searcher, cursor)),
      was_serial_(context.is_serial) {
    const Position& position = context.searcher.game().position();
    position.occupied().for_each([&](Square square) { men_ += position.at(square).is_man(); });
    men_ += static_cast<int>(position.off_board().size());
    const SearchSpec& spec = context.searcher.spec();
    if (men_ <= CompactPosition::most_men) objective_ = objective_of(spec, cursor.node);
    if (!objective_) context.endgames->reset();
    if (objective_ && !context.resources.reference && !spec.narrowing.binds(cursor))
        state_ = State::undecided;
}

EndgameUse::~EndgameUse() {
    if (has_lookup_) context_.searcher.set_lookup(nullptr);
    context_.is_serial = was_serial_;
    context_.monitor.progress.table_men = 0;
}

EndgameSolver& EndgameUse::solver() {
    std::shared_ptr<EndgameSolver>& kept = *context_.endgames;
    if (has_begun_) return *kept;
    if (!kept) kept = std::make_shared<EndgameSolver>();
    const Resources& given = context_.resources;
    GeneralGame& game = context_.searcher.game();
    kept->resources = {.threads = given.threads,
                       .pool = given.pool,
                       .counter = &context_.searcher.counter(),
                       .cache = cache_of(context_)};
    kept->resources.progress = [&progress = context_.monitor.progress](int table_men, int moves) {
        progress.table_men = table_men;
        progress.table_moves = moves;
        progress.tables_built += table_men == 0 ? 1 : 0;
    };
    kept->most_graph_bytes = given.hash_bytes;
    share_memory(0);
    EndingSpec spec{.rules = context_.search.rules,
                    .objective = objective_.value_or(Objective::win),
                    .name = context_.store.key(game, start_, false),
                    .uses_tables = !given.reference};
    game.position().occupied().for_each([&](Square square) {
        if (game.position().at(square).is_man()) spec.men.push_back(game.position().at(square));
    });
    kept->begin(std::move(spec));
    has_begun_ = true;
    return *kept;
}

void EndgameUse::finish() {
    if (has_begun_) solver().discard_progress();
}

/// The tables get what the search has not taken.
void EndgameUse::share_memory(std::size_t other_bytes) {
    const TranspositionTable* table = context_.search.table;
    const std::size_t taken = other_bytes + (table != nullptr ? table->bytes() : 0);
    const std::size_t all = context_.resources.hash_bytes;
    (*context_.endgames)->resources.bytes = all - std::min(taken, all);
}

void EndgameUse::start_using() {
    state_ = State::in_use;
    has_lookup_ = true;
    context_.is_serial = true;
    context_.searcher.set_lookup([this](const StipulationCursor& cursor) { return plays(cursor); });
}

/// Tables that take little memory stay, for the next question about the same problem.
void EndgameUse::decline() {
    state_ = State::unsuited;
    const std::shared_ptr<EndgameSolver>& kept = *context_.endgames;
    if (kept && kept->bytes() > context_.resources.hash_bytes / 16) give_up();
}

/// The lookup may be running, so it stays in place and only stops answering.
void EndgameUse::give_up() {
    state_ = State::unsuited;
    has_begun_ = false;
    context_.endgames->reset();
    context_.is_serial = was_serial_;
    context_.monitor.progress.table_men = 0;
}

void EndgameUse::use_if_worth(std::uint64_t nodes) {
    const Position& position = context_.searcher.game().position();
    const std::uint64_t price = men_ > most_table_men ? EndgameSolver::unaffordable
                                                      : solver().price(position, attacker_, nodes);
    if (price == EndgameSolver::unaffordable) return give_up();
    if (price > nodes) return;
    // Rules that keep state can make a graph far larger than its price says.
    constexpr std::uint64_t graph_bytes_per_node = 4;
    solver().most_graph_bytes = solver().bytes() + graph_bytes_per_node * nodes;
    start_using();
}

void EndgameUse::decide_by_shorter_lengths(std::uint64_t most_nodes) try {
    // The shards of a run must agree on how the search divides.
    const bool is_divided = context_.store.shards() > 1 || context_.store.is_merged();
    if (state_ != State::undecided || men_ > most_table_men || is_divided ||
        start_.most < least_length_for_tables || !context_.searcher.admits(start_)) {
        return decline();
    }
    for (int length = 4 - start_.most % 2; state_ == State::undecided; length += 2) {
        if (length >= start_.most || context_.nodes() > most_nodes) return decline();
        const StipulationCursor cursor = start_.within(length);
        const std::uint64_t before = context_.nodes();
        context_.monitor.progress.moves = (length + 1) / 2;
        any_turn_page(context_.searcher, cursor, [&](const TurnPage& page, std::size_t /*number*/) {
            SiblingQueries queries(context_, cursor, page.turns);
            for (std::size_t index = 0; index < page.turns.size(); ++index) queries.works(index);
            return false;
        });
        // Each further move takes at least a few times as long as this length did.
        const std::uint64_t expected = (context_.nodes() - before) * 2 * (start_.most - length);
        if (expected < 4 * least_nodes_for_tables) continue;
        solver();
        share_memory(0);
        use_if_worth(expected);
    }
} catch (const EndingTooLarge&) {
    give_up();
}

void EndgameUse::decide_by_effort(std::size_t other_bytes) try {
    if (state_ == State::unsuited || context_.nodes() < least_nodes_for_tables) return;
    solver();
    share_memory(other_bytes);
    if (solver().bytes() > solver().resources.bytes) return give_up();
    if (is_in_use()) return;
    if (solver().searches(context_.searcher.game().position())) return start_using();
    constexpr std::uint64_t expected_per_spent = 4;
    use_if_worth(expected_per_spent * context_.nodes());
} catch (const EndingTooLarge&) {
    give_up();
}

bool EndgameUse::never_wins(std::uint64_t nodes) try {
    return is_in_use() &&
           solver().never_wins(context_.searcher.game().position(), attacker_, nodes);
} catch (const EndingTooLarge&) {
    give_up();
    return false;
}

bool EndgameUse::never_wins_at_any_cost() try {
    if (!has_begun_ || men_ > most_table_men) return false;
    const Position& position = context_.searcher.game().position();
    return !solver().is_too_large(position, attacker_) &&
           solver().length(position, attacker_) == EndgameSolver::never;
} catch (const EndingTooLarge&) {
    give_up();
    return false;
}

std::optional<bool> EndgameUse::plays(const StipulationCursor& cursor) try {
    Searcher& searcher = context_.searcher;
    if (!is_in_use() || cursor.node != start_.node || !cursor.may_end()) return std::nullopt;
    const bool attacks = searcher.spec().step(cursor).type == StepType::attack;
    const bool defender_ends = objective_ == Objective::win || is_self_play(*objective_);
    // A structured stipulation may stop short of the half-move that ends play.
    if ((cursor.most % 2 == 0) != (attacks == defender_ends)) return std::nullopt;
    const Position& position = searcher.game().position();
    const Side attacker = attacker_at(searcher, cursor);
    // A table counts a goal that stands on the board as reached, but a step must be played.
    if (objective_ != Objective::win && attacks == defender_ends &&
        solver().wins_within(position, attacker, 0)) {
        return std::nullopt;
    }
    searcher.counter().count();
    return solver().wins_within(position, attacker, (cursor.most + (attacks ? 1 : 0)) / 2);
} catch (const EndingTooLarge&) {
    give_up();
    return std::nullopt;
}

}  // namespace dawson
