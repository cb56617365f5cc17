#include "solver/report/solution_reporter.hpp"

#include <utility>

#include "solver/report/line_enumerator.hpp"
#include "solver/report/unlimited_win.hpp"
#include "solver/sharding/shard_search.hpp"
#include "solver/turns/first_moves.hpp"

namespace dawson {
namespace {

Detail detail_of(const Options& options, Depth depth) {
    if (depth != Depth::everything) return {};
    return {.variations = options.variations,
            .threats = options.variations && !options.no_threat,
            .short_variations = !options.no_short_variations,
            .mates_in_one = options.mates_in_one};
}

/// Stands for a turn that is not played.
SolutionNode missing_turn(Side side, int ply) {
    SolutionNode node;
    node.side = side;
    node.role = TurnRole::given;
    node.ply = ply;
    return node;
}

}  // namespace

Session::Session(const Setting& setting, const SolvePlan& plan, Staff& staff, SolutionSink& sink,
                 Depth depth, std::uint64_t limit, Outcome& outcome)
    : options_(setting.options),
      plan_(plan),
      spec_(plan.spec),
      staff_(staff),
      searcher_(staff.searcher),
      sink_(sink),
      depth_(depth),
      limit_(limit),
      outcome_(outcome),
      walker_(staff, depth != Depth::number),
      variations_(walker_, detail_of(options_, depth)) {}

void Session::run(const PlayStart& opening) {
    as_lines_ = plan_.shows_lines(plan_.root);
    if (plan_.set_play && depth_ == Depth::everything) set_play(opening);
    solve_node(plan_.root, opening, opening.ply());
}

void Session::in_phase(PhaseType type, const PlayStart& opening, FunctionRef<void()> play) {
    found_in_phase_ = 0;
    sink_.begin_phase({type, opening.first_side, as_lines_});
    try {
        play();
    } catch (const Stopped&) {
        sink_.end_phase();
        throw;
    }
    sink_.end_phase();
}

/// What would follow if the first side had already made its first turn.
void Session::set_play(const PlayStart& opening) {
    const int ply = opening.ply();
    const auto take = [&](SolutionNode play, bool /*is_short*/) {
        if (play.role != TurnRole::given) {
            sink_.take(std::move(play));
        } else {
            for (SolutionNode& first : play.next) sink_.take(std::move(first));
        }
        return as_lines_ && note_play();
    };
    const auto from = [&](const StipulationCursor& cursor) {
        // No goal is reached by a turn that is not made.
        NodeId end = walker_.end_reached(cursor);
        if (end != no_node && spec_.graph[end].type == NodeType::goal) end = no_node;
        if (as_lines_) {
            const bool fits = cursor.most > 1 || end != no_node;
            return fits && walker_.after(cursor) && Lines(walker_, take).after(cursor, ply);
        }
        SolutionNode missing = missing_turn(opening.mover, ply);
        Detail detail = detail_of(options_, depth_);
        detail.variations = true;
        Variations variations(walker_, detail);
        if (end != no_node) {
            variations.add_holding(missing, end);
        } else if (cursor.most > 1) {
            variations.add_set_play(missing, cursor.next());
        }
        return take(std::move(missing), false);
    };
    in_phase(PhaseType::set_play, opening, [&] {
        searcher_.handing_over([&] {
            if (!as_lines_ || plan_.is_help) return spec_.any_start(plan_.root, from);
            // Of a series, only the ending is left without the first side's turns.
            return from(spec_.start(plan_.root).exactly(1));
        });
    });
}

void Session::solve_node(NodeId id, const PlayStart& opening, int ply) {
    const Node& node = spec_.graph[id];
    if (node.type == NodeType::branch && node.branch.other_side_starts) {
        searcher_.handing_over([&] {
            solve_branch(id, opening, ply + 1);
            return true;
        });
    } else if (node.type == NodeType::branch) {
        solve_branch(id, opening, ply);
    } else if (node.operands[1] != no_node && searcher_.holds(id)) {
        solve_node(node.operands[0], opening, ply);
        if (outcome_.solutions < limit_) solve_node(node.operands[1], opening, ply);
    }
}

void Session::solve_branch(NodeId id, const PlayStart& opening, int ply) {
    const StipulationCursor start = spec_.start(id);
    as_lines_ = plan_.shows_lines(id);
    if (start.most > 0 && !searcher_.admits(start)) {
        in_phase(PhaseType::broken_constraint, opening,
                 [&] { show_broken_constraint(start, ply); });
        return;
    }
    in_phase(PhaseType::play, opening, [&] {
        if (id == plan_.root && ends_at_once(ply)) return;
        if (spec_.step(start).type == StepType::defence) {
            solve_post_key(start, ply);
        } else if (plan_.is_unlimited) {
            solve_unlimited(start, ply);
        } else if (as_lines_) {
            spec_.any_start(
                id, [&](const StipulationCursor& cursor) { return solve_lines(cursor, ply); });
        } else if (depth_ == Depth::number && !picks_first_moves(options_) &&
                   (staff_.works_alone || start.most <= 4)) {
            count_keys(start);
        } else {
            solve_keys(start, ply);
        }
    });
}

/// Reports the plan's early end, and returns whether that is all.
bool Session::ends_at_once(int ply) {
    if (plan_.early_end == no_node || !searcher_.holds(plan_.early_end)) return false;
    SolutionNode given = missing_turn(opponent(walker_.game().turn()), ply - 1);
    given.gives_check = !as_lines_ && walker_.game().in_check(walker_.game().turn());
    Variations(walker_, {.variations = true}).add_holding(given, plan_.early_end);
    sink_.take(std::move(given));
    return note_solution(spec_.branch(plan_.root).most > 0) ||
           spec_.branch(plan_.early_end).ends_play;
}

void Session::show_broken_constraint(const StipulationCursor& cursor, int ply) {
    if (depth_ != Depth::everything) return;
    SolutionNode missing = missing_turn(opponent(walker_.game().turn()), ply - 1);
    variations_.add_obligations(missing, cursor, ply);
    for (SolutionNode& forced : missing.next) sink_.take(std::move(forced));
}

void Session::solve_post_key(const StipulationCursor& cursor, int ply) {
    SolutionNode given = missing_turn(opponent(walker_.game().turn()), ply - 1);
    given.gives_check = !as_lines_ && walker_.game().in_check(walker_.game().turn());
    const bool is_solved = walker_.before(cursor);
    if (!is_solved && as_lines_) return;
    const StipulationCursor used = is_solved ? walker_.shortest_before(cursor) : cursor;
    if (depth_ == Depth::everything && cursor.most > 0) {
        Detail detail = detail_of(options_, depth_);
        detail.variations = true;
        detail.threats = !options_.no_threat;
        Variations(walker_, detail).add_defences(given, used, ply, true);
    }
    if (is_solved || depth_ == Depth::everything) sink_.take(std::move(given));
    if (is_solved) note_solution(used.most < cursor.most);
}

bool Session::any_first_move(const StipulationCursor& cursor, int ply, bool shows_failures,
                             FunctionRef<bool(bool works)> visit) {
    const bool is_whole = cursor.most == spec_.branch(cursor.node).most;
    const bool announces = (options_.move_numbers || picks_first_moves(options_)) && is_whole &&
                           depth_ == Depth::everything;
    FirstMoves moves;
    if (announces || picks_first_moves(options_)) {
        moves = first_moves(searcher_, cursor, options_);
    } else {
        moves.legal = turns_of(searcher_, cursor);
    }
    if (plan_.first_turn != nullptr) {
        std::erase_if(moves.legal, [&](const Turn& turn) {
            return walker_.describe(turn, TurnRole::help, ply).turn != *plan_.first_turn;
        });
    }
    auto entry = moves.entries.begin();
    const auto announce_through_next_legal = [&] {
        while (announces && entry != moves.entries.end()) {
            sink_.begin_first_move(entry->number,
                                   walker_.describe(entry->turn, TurnRole::help, ply));
            if (entry++->is_legal) return;
        }
    };
    Progress& progress = staff_.monitor.progress;
    progress = {0, (spec_.depth(cursor) + 1) / 2, 0, static_cast<int>(moves.legal.size())};
    // A try is shown by the one shard that looks for all its refutations.
    Round round(staff_, cursor, moves.legal,
                plan_.first_turn == nullptr
                    ? take_share(staff_, cursor, moves.legal, !shows_failures)
                    : std::vector<bool>{});
    for (const Turn& turn : moves.legal) {
        announce_through_next_legal();
        const bool works = round.works(progress.first_moves_done);
        const bool shows =
            works || (shows_failures && !round.is_foreign(progress.first_moves_done));
        if (shows && walker_.playing(turn, [&] { return visit(works); })) {
            return true;
        }
        ++progress.first_moves_done;
    }
    announce_through_next_legal();
    return false;
}

void Session::solve_keys(const StipulationCursor& cursor, int ply) {
    const bool shows_tries = plan_.refutations > 0 && depth_ == Depth::everything;
    any_first_move(cursor, ply, shows_tries, [&](bool works) {
        if (!works) {
            report_try(cursor, ply);
            return false;
        }
        const StipulationCursor used = walker_.shortest_after(cursor);
        SolutionNode key = walker_.last_turn(TurnRole::key, ply);
        variations_.add_after(key, used);
        sink_.take(std::move(key));
        return note_solution(used.most < cursor.most);
    });
}

void Session::solve_unlimited(const StipulationCursor& cursor, int ply) {
    const WinSearch end = find_wins(staff_, cursor, [&](const StipulationCursor& used) {
        SolutionNode key = walker_.last_turn(TurnRole::key, ply);
        key.win_length = used.most / 2;
        variations_.add_after(key, used);
        sink_.take(std::move(key));
        return note_solution(false);
    });
    if (end == WinSearch::undecided) outcome_.undecided = outcome_.cut_short = true;
}

void Session::count_keys(const StipulationCursor& cursor) {
    const std::uint64_t keys = searcher_.count_turns(cursor, limit_ - outcome_.solutions);
    if (keys > 0 && cursor.most - 2 >= std::max(cursor.least, 1)) {
        outcome_.short_solutions += searcher_.count_turns(cursor.within(cursor.most - 2), keys);
    }
    outcome_.solutions += keys;
    outcome_.cut_short = outcome_.solutions == limit_;
}

void Session::report_try(const StipulationCursor& cursor, int ply) {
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
    if (options_.variations) variations_.add_defences(attempt, cursor.next(), ply + 1, false);
    for (const Turn& turn : refutations) {
        variations_.add_refutation(attempt, turn, *defence, ply + 1);
    }
    sink_.take(std::move(attempt));
}

bool Session::solve_lines(const StipulationCursor& cursor, int ply) {
    const bool is_short = cursor.most < spec_.branch(cursor.node).most;
    if (is_short && picks_first_moves(options_)) return false;
    if (plan_.first_turn != nullptr && plan_.first_turn->empty()) return false;
    if (options_.stop_on_short_solutions && outcome_.short_solutions > 0) {
        outcome_.cut_short = true;
        return true;
    }
    const auto take = [&](SolutionNode line, bool ends_short) {
        sink_.take(std::move(line));
        return note_solution(is_short || ends_short);
    };
    Lines lines(walker_, take);
    // A kernel that has surveyed the play keeps its answers to itself. Each shard, and the
    // merge, repeats the survey, since a share without one can take many times the whole run.
    const bool worked_alone = staff_.works_alone;
    staff_.works_alone =
        searcher_.survey(cursor, staff_.resources.threads > 1 ? staff_.resources.pool : nullptr) ||
        worked_alone;
    const bool enough =
        any_first_move(cursor, ply, false, [&](bool) { return lines.after_turn(cursor, ply); });
    staff_.works_alone = worked_alone;
    return enough;
}

bool Session::note_solution(bool is_short) {
    ++outcome_.solutions;
    if (is_short) ++outcome_.short_solutions;
    if (outcome_.solutions == limit_) outcome_.cut_short = true;
    return outcome_.solutions == limit_ || note_play();
}

bool Session::note_play() {
    const std::optional<int> most = options_.max_solutions;
    if (depth_ != Depth::everything || !most || ++found_in_phase_ < *most) return false;
    outcome_.cut_short = true;
    return true;
}

}  // namespace dawson
