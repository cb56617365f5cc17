#include "analysis/explore/move_player.hpp"

#include <algorithm>
#include <cstdint>
#include <utility>

#include "analysis/replay.hpp"
#include "conditions/drawn_setting.hpp"
#include "conditions/duplex.hpp"
#include "core/node_counter.hpp"
#include "language/stipulation/read_stipulation.hpp"
#include "notation/move_matcher.hpp"
#include "solver/endings/study_aim.hpp"
#include "solver/report/solve_plan.hpp"
#include "text/strings.hpp"

namespace dawson {
namespace {

/// A man as the input would give it, without the marks that the rules keep on it.
Man as_in_diagram(Man man, const PieceTypes& piece_types) {
    constexpr auto public_bits = static_cast<std::uint64_t>(Attribute::first_private) - 1;
    man = Man::unpacked(man.with_origin(0).packed() & (public_bits << 32 | 0xFFFF));
    if (piece_types.walk(man.kind()).role == Role::king) man = man.without(Attribute::royal);
    return man.without(Attribute::may_castle);
}

void show_position(const GeneralGame& game, Setting& setting) {
    const Position& position = game.position();
    Rights& rights = setting.options.rights;
    rights.no_castling.clear();
    setting.diagram.men.clear();
    for (const PlacedMan& placed : occupants_of(position)) {
        if (!placed.man.is_man()) continue;
        setting.diagram.men.push_back(
            {placed.square, as_in_diagram(placed.man, setting.diagram.piece_types)});
        if (game.rules().flags.could_castle(placed.square, placed.man) &&
            !placed.man.has(Attribute::may_castle)) {
            rights.no_castling.push_back(placed.square);
        }
    }
    show_unseen_men(position, setting);
    rights.en_passant.clear();
    if (position.en_passant().pawn != no_square) rights.en_passant = {position.en_passant().first};
}

}  // namespace

bool has_introduction(const Stipulation& stipulation) {
    return stipulation.form == PlayForm::series && stipulation.text.find("->") != std::string::npos;
}

std::vector<WrittenMove> read_line_of_moves(std::string_view text) {
    MoveText line;
    line.read({text, {}});
    if (line.unread) throw InputError(line.unread->what());
    if (line.moves.empty() || line.count || !line.branching.empty()) {
        throw InputError("expected moves, such as '1.Ra6 bxa6', not " + in_quotes(text));
    }
    if (std::ssize(line.moves) > 2 * max_moves) throw InputError("the limit is 2,000 moves");
    line.resolve_french_kings();
    return std::move(line.moves);
}

std::vector<Setting> halves_that_start_with(const WrittenMove& move, const Setting& setting,
                                            SolverCache& solver_cache, Language language,
                                            const SearchLimits& limits) {
    if (!setting.options.duplex || setting.options.half_duplex) return {setting};
    std::vector<Setting> halves;
    for (const bool is_second : {false, true}) {
        const Setting half = half_of_duplex(setting, is_second);
        MovePlayer player(half, solver_cache.rules_for(half), language, limits);
        try {
            if (!player.skips_turn(move) && player.find(move.text)) halves.push_back(half);
        } catch (const InputError&) {
            // Only the side that can play a fairy move can be sure to read it.
            continue;
        }
    }
    if (halves.empty()) halves.push_back(half_of_duplex(setting, false));
    return halves;
}

MovePlayer::MovePlayer(const Setting& setting, std::shared_ptr<const Rules> rules,
                       Language language, const SearchLimits& limits)
    : setting_(setting), language_(language), limits_(limits), game_(std::move(rules)) {
    game_.set_stop_check([&limits] { return limits.has_run_out(); });
    if (setting.stipulation.graph.empty()) return;
    SolvePlan plan;
    plan.make(setting);
    game_.position().set_turn(plan.starts.front().mover);
    ply_ = plan.starts.front().ply();
    used_ = setting.stipulation.graph.back().branch.most - plan.spec.graph[plan.root].branch.most;
}

std::optional<SolutionNode> MovePlayer::find(const std::string& written) {
    std::optional<SolutionNode> turn = find_turn(game_, written, setting_, language_, limits_);
    if (!turn && limits_.has_run_out()) throw Stopped{};
    if (turn) turn->ply = ply_;
    return turn;
}

bool MovePlayer::skips_turn(const WrittenMove& move) const {
    if (move.number == 0 || (steps_.empty() && setting_.side_to_move == Side::black)) return false;
    return move.follows_dots != (counts_from_white_ ? game_.turn() == Side::black : ply_ % 2 != 0);
}

SolutionNode MovePlayer::prepare(const WrittenMove& move) {
    if (before_skip_) end_series_by(move);
    if (skips_turn(move)) skip_turn();
    if (steps_.empty()) counts_from_white_ = move.follows_dots && ply_ == 0;
    std::optional<SolutionNode> turn = find(move.text);
    if (turn) return std::move(*turn);
    throw InputError(std::string(game_.turn() == Side::white ? "White" : "Black") +
                     " has no legal move " + in_quotes(move.text) +
                     (game_.board().is_infinite() ? " among those that 'dawson moves' lists" : ""));
}

void MovePlayer::end_series_by(const WrittenMove& move) {
    if (!skips_turn(move) && (move.number > 0 || find(move.text))) return;
    if (!find_turn(*before_skip_, move.text, setting_, language_, limits_)) return;
    game_ = *std::exchange(before_skip_, std::nullopt);
    steps_.pop_back();
    --ply_;
    --used_;
    has_ended_ = true;
}

void MovePlayer::play(SolutionNode turn) {
    std::optional<GeneralGame> next;
    std::size_t index = 0;
    game_.any_turn([&] {
        if (game_.describe_last_turn() == turn.turn) next.emplace(game_);
        index += next ? 0 : 1;
        return next.has_value();
    });
    if (!next) throw InputError("no play can follow a move that leaves the king in check");
    turn.ply = ply_;
    advance(index, std::move(*next));
    if (turn.goals.empty() && turn.gives_check && game_.is_mate()) turn.goals = {{GoalType::mate}};
    has_ended_ = has_ended_ || ends_play();
    const Stipulation& stipulation = setting_.stipulation;
    const bool is_series = stipulation.form == PlayForm::series;
    if (is_series && used_ % 2 != 0 && !turn.gives_check && half_moves_left() > 1) {
        GeneralGame before = game_;
        skip_turn();
        if (stipulation.ending != Ending::direct) before_skip_ = std::move(before);
    }
    turns_.push_back(std::move(turn));
}

bool MovePlayer::ends_play() {
    const Stipulation& stipulation = setting_.stipulation;
    if (stipulation.graph.empty() || stipulation.structured) return false;
    if (stipulation.is_unlimited()) return game_.result() != GameResult::open;
    const bool is_attack = stipulation.form != PlayForm::help && used_ % 2 != 0 &&
                           stipulation.ending == Ending::direct;
    const bool may_end =
        is_attack ? !stipulation.exact : stipulation.form != PlayForm::series && !game_.has_move();
    return may_end && game_.reached(stipulation.goal);
}

void MovePlayer::skip_turn() {
    if (game_.in_check(game_.turn())) throw InputError("a side that is in check must move");
    std::optional<GeneralGame> next;
    game_.after_skipped_turn([&] {
        next.emplace(game_);
        return true;
    });
    advance(std::nullopt, std::move(next.value()));
}

void MovePlayer::advance(std::optional<std::size_t> index, GeneralGame next) {
    steps_.push_back({game_.turn(), index});
    game_ = std::move(next);
    before_skip_.reset();
    ++ply_;
    ++used_;
}

bool MovePlayer::is_defenders_turn() const {
    return setting_.stipulation.form == PlayForm::battle && used_ % 2 != 0;
}

int MovePlayer::half_moves_left() const {
    const Stipulation& stipulation = setting_.stipulation;
    if (stipulation.form == PlayForm::battle) return stipulation.graph.back().branch.most - used_;
    return 2 * stipulation.moves + (stipulation.half_move ? 1 : 0) - used_;
}

std::string MovePlayer::obstacle() const {
    const Stipulation& stipulation = setting_.stipulation;
    if (stipulation.graph.empty()) return "the problem has no stipulation";
    if (steps_.empty()) return {};
    const std::string name = in_quotes(stipulation.text);
    if (stipulation.structured || stipulation.is_retractor() || has_introduction(stipulation)) {
        return "the stipulation " + name + " cannot be shortened";
    }
    const bool is_series = stipulation.form == PlayForm::series;
    if (half_moves_left() < (is_series ? 2 : 1)) return "these moves use up all of " + name;
    if (has_ended_) return "the play has already ended with these moves";
    const bool is_bare_win =
        stipulation.is_unlimited() && study_aim(stipulation, game_.rules()) == StudyAim::none;
    if (used_ % 2 != 0 && (is_series || is_bare_win)) {
        return name + " can go on only after the other side's reply";
    }
    return {};
}

Setting MovePlayer::setting() const {
    if (steps_.empty()) return setting_;
    Setting rest = setting_;
    rest.prelude = std::make_shared<const Prelude>(Prelude{setting_, steps_});
    rest.side_to_move = game_.turn();
    Options& options = rest.options;
    options.set_play = options.white_to_play = options.duplex = options.half_duplex = false;
    options.start_move_number = options.up_to_move_number = {};
    Stipulation& stipulation = rest.stipulation;
    if (!obstacle().empty()) stipulation = {};
    options.post_key_play = !stipulation.graph.empty() && is_defenders_turn();
    if (!stipulation.uses(GoalType::diagram)) {
        rest.start_men.reset();
        show_position(game_, rest);
    }
    if (stipulation.graph.empty() || stipulation.is_unlimited()) return rest;
    const bool is_battle = stipulation.form == PlayForm::battle;
    const int left = half_moves_left();
    stipulation =
        with_exact_length(stipulation, is_battle ? stipulation.moves - used_ / 2 : left / 2,
                          !is_battle && left % 2 != 0, rest.diagram.board);
    return rest;
}

}  // namespace dawson
