#include "solver/report/solution_reporter.hpp"

#include <algorithm>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "conditions/make_rules.hpp"
#include "problem/prelude.hpp"
#include "solver/checks/checks_only.hpp"
#include "solver/endings/endgame_use.hpp"
#include "solver/finding/key_finder.hpp"
#include "solver/proof_game/strategy_lines.hpp"
#include "solver/report/line_enumerator.hpp"
#include "solver/report/unlimited_win.hpp"
#include "solver/sharding/shard_search.hpp"
#include "solver/turns/first_moves.hpp"

namespace dawson {
namespace {

VariationDetail detail_of(const Options& options, ReportLevel level) {
    if (level != ReportLevel::everything) return {};
    return {.variations = options.variations,
            .threats = options.variations && !options.no_threat,
            .short_variations = !options.no_short_variations,
            .mates_in_one = options.mates_in_one};
}

std::vector<Turn> legal_turns_among(const std::vector<NumberedMove>& moves) {
    std::vector<Turn> turns;
    for (const NumberedMove& move : moves) {
        if (move.is_legal) turns.push_back(move.turn);
    }
    return turns;
}

/// Stands for a turn that is not played.
SolutionNode unplayed_turn(Side side, int ply) {
    SolutionNode node;
    node.side = side;
    node.role = TurnRole::given;
    node.ply = ply;
    return node;
}

/// Null unless a prelude has begun a series, whose ending may come instead of the skipped turn.
std::shared_ptr<const Rules> rules_before_skip(const Setting& setting, const Rules& rules) {
    const Stipulation& stipulation = setting.stipulation;
    if (!setting.prelude || setting.prelude->steps.back().index || stipulation.exact ||
        stipulation.form != PlayForm::series || stipulation.ending == Ending::direct ||
        stipulation.ending == Ending::reciprocal) {
        return nullptr;
    }
    Prelude played = *setting.prelude;
    played.steps.pop_back();
    Setting earlier = setting;
    earlier.prelude = std::make_shared<const Prelude>(std::move(played));
    return make_rules(earlier, stipulation_needs(earlier), rules.move_tables);
}

}  // namespace

SolutionReporter::SolutionReporter(const Setting& setting, const SolvePlan& plan,
                                   SolveContext& context, SolutionSink& sink, ReportLevel level,
                                   std::uint64_t limit, Outcome& outcome)
    : options_(setting.options),
      plan_(plan),
      spec_(plan.spec),
      context_(context),
      searcher_(context.searcher),
      sink_(sink),
      level_(level),
      limit_(limit),
      outcome_(outcome),
      walker_(context, level != ReportLevel::count),
      stream_(sink, context.resources.most_held_nodes),
      variations_(walker_, detail_of(options_, level), &stream_),
      before_skip_(rules_before_skip(setting, *context.search.rules)),
      wants_any_(context.monitor.limits().wants_any),
      is_mate_by_checks_(is_mate_by_checks(setting.stipulation, *context.search.rules)) {}

void SolutionReporter::run(const PlayStart& start) {
    as_lines_ = plan_.shows_lines(plan_.root);
    std::optional<EndgameUse> endgames;
    if (!plan_.is_unlimited && !is_mate_by_checks_) {
        // One key may be found long before all first moves are searched at a shorter length.
        constexpr std::uint64_t nodes_for_one_key = 10'000'000;
        endgames.emplace(context_, spec_.start(plan_.root))
            .decide_by_shorter_lengths(limit_ == 1 ? nodes_for_one_key : ~std::uint64_t{0});
    }
    if (plan_.set_play && level_ == ReportLevel::everything && !wants_any_) set_play(start);
    solve_node(plan_.root, start, start.ply());
}

void SolutionReporter::in_phase(PhaseType type, const PlayStart& start, FunctionRef<void()> play) {
    found_in_phase_ = 0;
    sink_.begin_phase({type, start.first_side, as_lines_});
    try {
        play();
    } catch (const Stopped&) {
        sink_.end_phase();
        throw;
    }
    sink_.end_phase();
}

/// Reports what would follow if the first side had already made its first turn.
void SolutionReporter::set_play(const PlayStart& start) {
    const int ply = start.ply();
    const auto take = [&](SolutionNode play, bool /*is_short*/) {
        if (play.role != TurnRole::given) {
            sink_.take(std::move(play));
        } else {
            for (SolutionNode& first : play.next) sink_.take(std::move(first));
        }
        return count_play();
    };
    const auto from = [&](const StipulationCursor& cursor) {
        // No goal is reached by a turn that is not made.
        NodeId end = walker_.end_reached(cursor);
        if (end != no_node && spec_.graph[end].type == NodeType::goal) end = no_node;
        if (as_lines_) {
            const bool fits = cursor.most > 1 || end != no_node;
            return fits && walker_.after(cursor) &&
                   LineEnumerator(walker_, take).after(cursor, ply);
        }
        VariationDetail detail = detail_of(options_, level_);
        detail.variations = true;
        VariationBuilder variations(walker_, detail, &stream_);
        stream_.send_children(unplayed_turn(start.mover, ply), [&](SolutionNode& missing) {
            if (end != no_node) {
                variations.add_holding(missing, end);
            } else if (cursor.most > 1) {
                variations.add_set_play(missing, cursor.next());
            }
        });
        return false;
    };
    in_phase(PhaseType::set_play, start, [&] {
        searcher_.handing_over([&] {
            if (!as_lines_ || plan_.is_help) return spec_.any_start(plan_.root, from);
            // Without the first side's turns, only the ending of a series is left.
            return from(spec_.start(plan_.root).exactly(1));
        });
    });
}

void SolutionReporter::solve_node(NodeId id, const PlayStart& start, int ply) {
    const Node& node = spec_.graph[id];
    if (node.type == NodeType::branch && node.branch.other_side_starts) {
        searcher_.handing_over([&] {
            solve_branch(id, start, ply + 1);
            return true;
        });
    } else if (node.type == NodeType::branch) {
        solve_branch(id, start, ply);
    } else if (node.operands[1] != no_node && walker_.holds(id)) {
        solve_node(node.operands[0], start, ply);
        if (outcome_.solutions < limit_) solve_node(node.operands[1], start, ply);
    }
}

void SolutionReporter::solve_branch(NodeId id, const PlayStart& start, int ply) {
    const StipulationCursor cursor = spec_.start(id);
    as_lines_ = plan_.shows_lines(id);
    if (cursor.most > 0 && !searcher_.admits(cursor)) {
        in_phase(PhaseType::broken_constraint, start, [&] { show_broken_constraint(cursor, ply); });
        return;
    }
    if (is_mate_by_checks_) return solve_checks(cursor, start, ply);
    if (plan_.study != StudyAim::none) return solve_study(cursor, start, ply);
    in_phase(PhaseType::play, start, [&] {
        if (id == plan_.root && ends_at_once(ply)) return;
        if (spec_.step(cursor).type == StepType::defence) {
            solve_post_key(cursor, ply);
        } else if (plan_.is_unlimited) {
            with_key_finder(cursor, ply, [&] { solve_unlimited(cursor, ply); });
        } else if (as_lines_) {
            spec_.any_start(
                id, [&](const StipulationCursor& exact) { return solve_lines(exact, ply); });
        } else if (level_ == ReportLevel::count && !picks_first_moves(options_) &&
                   plan_.tally == nullptr && (context_.is_serial || cursor.most <= 4)) {
            count_keys(cursor);
        } else {
            with_key_finder(cursor, ply, [&] { solve_keys(cursor, ply); });
        }
    });
}

/// Reports the plan's early end if it holds. Returns whether no play is to follow.
bool SolutionReporter::ends_at_once(int ply) {
    if (before_skip_ && plan_.first_turn == nullptr) return ends_series_at_once(ply);
    if (plan_.early_end == no_node || !searcher_.holds(plan_.early_end)) return false;
    SolutionNode given = unplayed_turn(opponent(walker_.game().turn()), ply - 1);
    given.gives_check = !as_lines_ && walker_.game().in_check(walker_.game().turn());
    VariationBuilder(walker_, {.variations = true}).add_holding(given, plan_.early_end);
    sink_.take(std::move(given));
    return count_solution(spec_.branch(plan_.root).most > 0) ||
           spec_.branch(plan_.early_end).ends_play;
}

bool SolutionReporter::ends_series_at_once(int ply) {
    const StipulationCursor last = spec_.start(plan_.root).exactly(1);
    const auto take = [&](SolutionNode line, bool /*is_short*/) {
        sink_.take(std::move(line));
        return count_solution(true);
    };
    const GeneralGame start = walker_.game();
    walker_.game().position() = before_skip_->start;
    const NodeId end = walker_.end_reached(last);
    const bool enough = end != no_node && (LineEnumerator(walker_, take).after(last, ply) ||
                                           spec_.branch(end).ends_play);
    searcher_.set_game(start);
    return enough;
}

void SolutionReporter::show_broken_constraint(const StipulationCursor& cursor, int ply) {
    if (level_ != ReportLevel::everything) return;
    SolutionNode missing = unplayed_turn(opponent(walker_.game().turn()), ply - 1);
    variations_.add_obligations(missing, cursor, ply);
    for (SolutionNode& forced : missing.next) sink_.take(std::move(forced));
}

void SolutionReporter::solve_post_key(const StipulationCursor& cursor, int ply) {
    SolutionNode given = unplayed_turn(opponent(walker_.game().turn()), ply - 1);
    given.gives_check = !as_lines_ && walker_.game().in_check(walker_.game().turn());
    const bool is_solved = walker_.before(cursor);
    if (!is_solved && as_lines_) return;
    // No refutation can show that the play fails if the key has left no move.
    if (!is_solved && !walker_.game().has_move())
        given.goals.push_back({given.gives_check ? GoalType::mate : GoalType::stalemate});
    const StipulationCursor used = is_solved ? walker_.shortest_before(cursor) : cursor;
    const auto add_defences = [&](SolutionNode& node) {
        VariationDetail detail = detail_of(options_, level_);
        detail.variations = true;
        detail.threats = !options_.no_threat;
        VariationBuilder(walker_, detail, as_lines_ ? nullptr : &stream_)
            .add_defences(node, used, ply, true);
    };
    if (level_ == ReportLevel::everything && cursor.most > 0) {
        stream_.send(std::move(given), add_defences);
    } else if (is_solved || level_ == ReportLevel::everything) {
        sink_.take(std::move(given));
    }
    if (is_solved) count_solution(used.most < cursor.most);
}

bool SolutionReporter::any_first_move(const StipulationCursor& cursor, int ply, bool shows_failures,
                                      FunctionRef<bool(bool works)> visit) {
    context_.monitor.progress = {.moves = (spec_.depth(cursor) + 1) / 2};
    return any_turn_page(searcher_, cursor, [&](TurnPage& page, std::size_t number) {
        return any_on_page(cursor, ply, page, number, shows_failures, visit);
    });
}

bool SolutionReporter::any_on_page(const StipulationCursor& cursor, int ply, TurnPage& page,
                                   std::size_t page_number, bool shows_failures,
                                   FunctionRef<bool(bool works)> visit) {
    const bool announces = (options_.move_numbers || picks_first_moves(options_)) &&
                           cursor.most == spec_.branch(cursor.node).most &&
                           level_ == ReportLevel::everything;
    std::vector<NumberedMove> numbered;
    std::vector<Turn>& turns = page.turns;
    if (announces || picks_first_moves(options_)) {
        numbered = number_first_moves(walker_.game(), page, page_number, options_);
        turns = legal_turns_among(numbered);
    }
    std::vector<bool> owned;
    if (plan_.first_turn != nullptr) {
        std::erase_if(turns, [&](const Turn& turn) {
            return walker_.describe(turn, TurnRole::help, ply).turn != *plan_.first_turn;
        });
    } else {
        // A try is shown by the one shard that looks for all its refutations.
        owned = search_shard(context_, cursor, turns, !shows_failures);
    }
    auto move = numbered.begin();
    const auto announce_through_next_legal = [&] {
        while (announces && move != numbered.end()) {
            sink_.begin_first_move(move->number, walker_.describe(move->turn, TurnRole::help, ply));
            if (move++->is_legal) return;
        }
    };
    Progress& progress = context_.monitor.progress;
    progress.first_moves += static_cast<int>(turns.size());
    SiblingQueries queries(context_, cursor, turns, std::move(owned));
    for (std::size_t index = 0; index < turns.size(); ++index, ++progress.first_moves_done) {
        announce_through_next_legal();
        const bool works = queries.works(index);
        if (finder_ != nullptr) finder_->note_answer(turns[index], works);
        if (!works && !as_lines_) ++progress.first_moves_refuted;
        const bool shows = works || (shows_failures && !queries.is_for_other_shard(index));
        if (shows && walker_.after_turn(turns[index], [&] { return visit(works); })) return true;
    }
    announce_through_next_legal();
    return false;
}

void SolutionReporter::with_key_finder(const StipulationCursor& cursor, int ply,
                                       FunctionRef<void()> search) {
    if (with_mate_finder(cursor, ply, search)) return;
    using Use = KeyFinder::Purpose;
    const Use complete = level_ == ReportLevel::solutions ? Use::verdict : Use::proof;
    const Use purpose = wants_any_ ? Use::any : complete;
    // The complete search of a bare `win` needs the shortest wins, which a proof does not give.
    const bool is_of_use = plan_.first_turn == nullptr && !picks_first_moves(options_) &&
                           !(plan_.is_unlimited && purpose == Use::proof);
    const std::unique_ptr<KeyFinder> finder =
        is_of_use ? KeyFinder::make(context_, cursor, plan_.is_unlimited, purpose) : nullptr;
    if (!finder) return search();
    finder_ = finder.get();
    bool was_stopped = false;
    try {
        search();
    } catch (const Stopped&) {
        was_stopped = true;
    }
    finder_ = nullptr;
    if (!was_stopped) return;
    const std::vector<ProvenTurn> keys = finder->finish();
    searcher_.set_game(finder->start());
    if (wants_any_ && !keys.empty() && outcome_.solutions == 0) {
        return report_found_key(*finder, keys.front(), ply);
    }
    // A list that is cut off anyway need not keep its order.
    walker_.game().set_stop_check({});
    for (const ProvenTurn& key : keys) {
        if (purpose != Use::verdict || outcome_.solutions == limit_) break;
        sink_.take(walker_.describe(key.turn, TurnRole::key, ply));
        count_solution(!plan_.is_unlimited && key.cursor.most < cursor.most);
    }
    throw Stopped{};
}

void SolutionReporter::report_found_key(KeyFinder& finder, const ProvenTurn& key, int ply) {
    VariationDetail detail = detail_of(options_, level_);
    detail.short_variations = true;
    detail.prover = &finder;
    walker_.after_turn(key.turn, [&] {
        stream_.send(walker_.last_turn(TurnRole::key, ply), [&](SolutionNode& node) {
            VariationBuilder(walker_, detail, &stream_).add_after(node, key.cursor);
        });
        return true;
    });
    count_solution(!plan_.is_unlimited && key.cursor.most < spec_.branch(key.cursor.node).most);
}

void SolutionReporter::solve_keys(const StipulationCursor& cursor, int ply) {
    const bool shows_tries =
        plan_.refutations > 0 && level_ == ReportLevel::everything && !wants_any_;
    any_first_move(cursor, ply, shows_tries, [&](bool works) {
        if (!works) {
            report_try(cursor, ply);
            return false;
        }
        const StipulationCursor used = walker_.shortest_after(cursor);
        report_key(used, ply, 0);
        return count_solution(used.most < cursor.most);
    });
}

void SolutionReporter::solve_unlimited(const StipulationCursor& cursor, int ply) {
    const WinSearch end = find_wins(context_, cursor, [&](const StipulationCursor& used) {
        report_key(used, ply, used.most / 2);
        return count_solution(false);
    });
    if (end == WinSearch::undecided) outcome_.undecided = outcome_.cut_short = true;
}

void SolutionReporter::count_keys(const StipulationCursor& cursor) {
    const std::uint64_t keys = searcher_.count_turns(cursor, limit_ - outcome_.solutions);
    if (keys > 0 && cursor.most - 2 >= std::max(cursor.least, 1)) {
        outcome_.short_solutions += searcher_.count_turns(cursor.within(cursor.most - 2), keys);
    }
    outcome_.solutions += keys;
    outcome_.cut_short = outcome_.solutions == limit_;
}

/// The key has just been played.
void SolutionReporter::report_key(const StipulationCursor& cursor, int ply, int win_length) {
    SolutionNode key = walker_.last_turn(TurnRole::key, ply);
    if (finder_ != nullptr) finder_->note_reported(last_turn_of(walker_.game()));
    if (wants_any_) context_.monitor.side_search = nullptr;
    key.win_length = win_length;
    stream_.send(std::move(key), [&](SolutionNode& node) { variations_.add_after(node, cursor); });
}

/// The first move has just been played, and fails. It is a try if it has few enough refutations.
void SolutionReporter::report_try(const StipulationCursor& cursor, int ply) {
    if (searcher_.ends(cursor).has_value() || !searcher_.admits(cursor.next())) return;
    const std::optional<StipulationCursor> defence = searcher_.granted(cursor.next());
    if (!defence) return;
    std::vector<Turn> refutations;
    const bool too_many = walker_.any_turn(*defence, [&](const Turn& turn, bool fails) {
        if (!fails) refutations.push_back(turn);
        return std::ssize(refutations) > plan_.refutations;
    });
    if (too_many || refutations.empty()) return;
    SolutionNode attempt = walker_.last_turn(TurnRole::attempt, ply);
    if (attempt.gives_check && options_.no_trivial_tries) return;
    stream_.send(std::move(attempt), [&](SolutionNode& node) {
        if (options_.variations) variations_.add_defences(node, cursor.next(), ply + 1, false);
        for (const Turn& turn : refutations) {
            variations_.add_refutation(node, turn, *defence, ply + 1);
        }
    });
}

bool SolutionReporter::solve_lines(const StipulationCursor& cursor, int ply) {
    const bool is_short = cursor.most < spec_.branch(cursor.node).most;
    if (is_short && picks_first_moves(options_)) return false;
    if (plan_.first_turn != nullptr && plan_.first_turn->empty()) return false;
    if (options_.stop_on_short_solutions && outcome_.short_solutions > 0) {
        outcome_.cut_short = true;
        return true;
    }
    const auto take = [&](SolutionNode line, bool ends_short) {
        sink_.take(std::move(line));
        return count_solution(is_short || ends_short);
    };
    LineEnumerator lines(walker_, take, plan_.tally);
    const auto list = [&] {
        return any_first_move(cursor, ply, false, [&](bool) {
            if (plan_.tally == nullptr || is_short) return lines.after_turn(cursor, ply);
            count_after_first_move(cursor, [&] { lines.after_turn(cursor, ply); });
            return false;
        });
    };
    WantedLines wanted{limit_ - outcome_.solutions,
                       plan_.first_turn == nullptr && !picks_first_moves(options_)};
    if (options_.max_solutions && level_ == ReportLevel::everything)
        wanted.most = std::min<std::uint64_t>(wanted.most, *options_.max_solutions);
    if (const auto had_enough = list_by_strategies(context_, cursor, wanted, outcome_, list))
        return *had_enough;
    const bool was_serial = context_.is_serial;
    prepare_lines(cursor);
    const bool enough = list();
    context_.deferred_preparation = nullptr;
    context_.is_serial = was_serial;
    return enough;
}

/// The store keeps the number of lines, so that a resumed run need not walk them again. A shard
/// sees only some of them.
void SolutionReporter::count_after_first_move(const StipulationCursor& cursor,
                                              FunctionRef<void()> count) {
    const ResultStoreView& store = context_.store;
    if (!store.has_store() || store.shards() > 1) return count();
    const Key key = store.key(walker_.game(), cursor, true);
    if (const std::optional<std::string> known = store.find_value(key))
        return plan_.tally->add(*known);
    const auto started = ResultStoreView::Clock::now();
    std::string digits = plan_.tally->digits_added_by(count);
    store.record_value(
        key, [&] { return digits; }, ResultStoreView::Keep::if_room, started);
}

/// Runs `Searcher::prepare` in the present position, now or when the store proves not to be enough.
/// Every shard needs it, since a part of the search without it can take many times the whole run.
void SolutionReporter::prepare_lines(const StipulationCursor& cursor) {
    const auto prepare = [this, cursor] {
        const Resources& resources = context_.resources;
        const StipulationCursor longest = searcher_.spec().start(cursor.node);
        const ProgressPlace place{cache_of(context_),
                                  context_.store.key(searcher_.game(), longest, false)};
        // A series graph belongs to one searcher, so the calling thread must then answer
        // everything.
        if (searcher_.prepare(cursor, resources.threads > 1 ? resources.pool : nullptr, place)) {
            context_.is_serial = true;
        }
    };
    if (!context_.store.has_store() || cursor.most < ResultStoreView::deep_length) return prepare();
    constexpr std::uint64_t most_unprepared_nodes = 1'000'000;
    context_.preparation_due = context_.nodes() + most_unprepared_nodes;
    context_.deferred_preparation = [this, prepare, start = walker_.game()] {
        const GeneralGame present = walker_.game();
        searcher_.set_game(start);
        try {
            prepare();
        } catch (...) {
            // The callers take their turns back as the exception passes.
            searcher_.set_game(present);
            throw;
        }
        searcher_.set_game(present);
    };
}

bool SolutionReporter::count_solution(bool is_short) {
    ++outcome_.solutions;
    if (plan_.tally != nullptr) plan_.tally->add(1);
    if (is_short) ++outcome_.short_solutions;
    if (outcome_.solutions == limit_) outcome_.cut_short = true;
    return outcome_.solutions == limit_ || count_play();
}

bool SolutionReporter::count_play() {
    const std::optional<int> most = options_.max_solutions;
    if (level_ != ReportLevel::everything || !most || ++found_in_phase_ < *most) return false;
    outcome_.cut_short = true;
    return true;
}

}  // namespace dawson
