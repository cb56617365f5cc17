#include "solver/checks/mating_play.hpp"

#include <algorithm>
#include <utility>

#include "mailbox/mailbox_rules.hpp"
#include "mailbox/movegen.hpp"
#include "problem/stipulation.hpp"
#include "search/guided/guided_proof.hpp"

namespace dawson {
namespace {

const Move& first_move_of(const Turn& turn) { return turn.steps.front().move; }

/// Where a drop checks, or parries the check. The general game would try hundreds of others.
mailbox::Mask128 drop_squares(const GeneralGame& game, Side attacker) {
    mailbox::Mask128 squares;
    if (game.position().off_board().empty()) return squares;
    const mailbox::MoveGen movegen(*game.rules().mailbox->tables);
    const mailbox::State state = movegen.state_of(game.position());
    mailbox::Moves moves;
    if (state.turn == attacker) {
        movegen.add_checks(state, moves);
    } else {
        movegen.add_evasions(state, moves);
    }
    for (const mailbox::Move move : moves) {
        if (move.is_drop()) squares |= mailbox::Mask128::of(move.to);
    }
    return squares;
}

std::vector<Man> men_in_hand(const Position& position, Side side) {
    std::vector<Man> men;
    for (const PlacedMan& held : position.off_board()) {
        if (held.man.belongs_to(side)) men.push_back(held.man);
    }
    return men;
}

void keep_leaner(std::optional<MatingPlay::Line>& best, MatingPlay::Line line) {
    if (!best || line.spare_men.size() < best->spare_men.size()) best = std::move(line);
}

}  // namespace

MatingPlay::MatingPlay(GeneralGame& game, NodeCounter& counter, const MateOracle::Task& task,
                       Quality quality)
    : game_(game), counter_(counter), task_(task), quality_(quality) {
    // The other half is for `mates_apart`.
    if (quality == Quality::best) task_.most_bytes /= 2;
    oracle_ =
        (task.has_quiet_moves ? make_guided_proof : make_mate_oracle)(game.rules(), counter, task_);
}

std::vector<Turn> MatingPlay::turns() {
    std::vector<Turn> all;
    const auto take = [&] {
        if (task_.has_quiet_moves || game_.turn() == task_.attacker || game_.in_check(game_.turn()))
            all.push_back(game_.last_turn());
        return false;
    };
    const mailbox::Mask128 drops =
        task_.is_reference ? mailbox::Mask128{~0ULL, ~0ULL} : drop_squares(game_, task_.attacker);
    for (const Move& move : game_.candidates()) {
        if (move.from != no_square || drops.has(static_cast<int>(move.to)))
            game_.any_outcome(move, take);
    }
    counter_.count(all.size());
    return all;
}

bool MatingPlay::after(const Turn& turn, FunctionRef<bool()> visit) {
    game_.play(turn);
    try {
        const bool result = visit();
        game_.undo();
        return result;
    } catch (...) {
        game_.undo();
        throw;
    }
}

SolutionNode MatingPlay::last_turn(TurnRole role, int ply) {
    return {.turn = game_.describe_last_turn(),
            .side = opponent(game_.turn()),
            .role = role,
            .ply = ply,
            .gives_check = game_.in_check(game_.turn())};
}

std::optional<int> MatingPlay::length(int turns) {
    std::optional<int> found = oracle_->known(game_, turns);
    if (!found) found = oracle_->solve(game_, turns);
    while (quality_ == Quality::best && found > 0) {
        const std::optional<int> shorter = oracle_->solve(game_, *found - 1);
        if (!shorter) break;
        found = shorter;
    }
    return found;
}

bool MatingPlay::mates(const Turn& attack, int turns) {
    return after(attack, [&] { return oracle_->solve(game_, turns - 1).has_value(); });
}

std::optional<MatingPlay::Attack> MatingPlay::known_attack(int length) {
    std::optional<Attack> best;
    for (const Turn& turn : turns()) {
        after(turn, [&] {
            const std::optional<int> rest =
                oracle_->known(game_, best ? best->length - 2 : length - 1);
            if (rest) best = {turn, *rest + 1};
            return true;
        });
    }
    return best;
}

MatingPlay::Attack MatingPlay::next_attack(int length) {
    const std::optional<MateOracle::Attack> attack = oracle_->next_attack(game_, length);
    std::optional<Turn> turn;
    for (const Move& move : game_.candidates()) {
        if (attack && move.from == attack->from && move.to == attack->to)
            game_.any_outcome(move, [&] { return (turn = game_.last_turn()).has_value(); });
    }
    // The oracle has forgotten its proof, and has not found it again.
    if (!turn) throw Stopped{};
    return {*turn, attack->length, attack->is_repeated};
}

std::vector<MatingPlay::Attack> MatingPlay::attacks(int length, bool wants_all) {
    if (task_.has_quiet_moves) return {next_attack(length)};
    if (quality_ == Quality::any) {
        std::optional<Attack> found = known_attack(length);
        if (!found && oracle_->solve(game_, length)) found = known_attack(length);
        if (found) return {*found};
    }
    std::vector<Attack> all;
    for (const Turn& turn : turns()) {
        if ((wants_all || all.empty()) && mates(turn, length)) all.push_back({turn, length});
    }
    return all;
}

bool MatingPlay::is_futile(const Turn& defence, int length) {
    const Move& move = first_move_of(defence);
    return task_.has_free_interpositions && move.from == no_square && length >= 0 &&
           oracle_->is_futile(game_, move.to, length);
}

bool MatingPlay::refutes(const Turn& defence, int turns) {
    return !after(defence, [&] { return oracle_->solve(game_, turns).has_value(); }) &&
           !is_futile(defence, turns);
}

std::vector<Turn> MatingPlay::refutations(int turns, std::size_t most) {
    std::vector<Turn> found;
    for (const Turn& turn : this->turns()) {
        if (found.size() > most) break;
        if (refutes(turn, turns)) found.push_back(turn);
    }
    return found;
}

std::optional<int> MatingPlay::length_after(const Turn& defence, int length) {
    if (quality_ == Quality::best && is_futile(defence, length - 1)) return std::nullopt;
    if (task_.has_quiet_moves) return length;
    std::optional<int> found;
    after(defence, [&] {
        found = this->length(length);
        return true;
    });
    return found;
}

MatingPlay::Line MatingPlay::line_after(const Turn& turn, FunctionRef<Line()> rest) {
    Line line;
    after(turn, [&] {
        line = rest();
        return true;
    });
    line.turns.insert(line.turns.begin(), turn);
    return line;
}

MatingPlay::Line MatingPlay::main_line(int length) {
    return game_.turn() == task_.attacker ? attack_line(length, no_square) : defence_line(length);
}

/// With a square to take on, the defender has just made a futile interposition there.
MatingPlay::Line MatingPlay::attack_line(int length, Square to_take) {
    const bool wants_all = length == 1 || to_take != no_square;
    std::optional<Line> best;
    for (const Attack& attack : attacks(length, wants_all)) {
        if (to_take != no_square && quality_ == Quality::best &&
            first_move_of(attack.turn).to != to_take) {
            continue;
        }
        keep_leaner(best, line_after(attack.turn, [&] { return defence_line(attack.length - 1); }));
    }
    return best.value_or(Line{});
}

MatingPlay::Line MatingPlay::defence_line(int length) {
    const Key key = game_.key() ^ key_of(0, length);
    if (const auto known = defence_lines_.find(key); known != defence_lines_.end())
        return known->second;
    std::optional<Line> best;
    std::optional<Attack> longest;
    std::optional<Turn> futile;
    for (const Turn& turn : length > 0 ? turns() : std::vector<Turn>{}) {
        if (quality_ == Quality::any) {
            const int rest = length_after(turn, length).value_or(0);
            if (rest > (longest ? longest->length : 0)) longest = {turn, rest};
        } else if (refutes(turn, length - 1)) {
            if (!after(turn, [&] { return oracle_->solve(game_, length).has_value(); })) {
                futile = futile.value_or(turn);
                continue;
            }
            keep_leaner(best, line_after(turn, [&] { return attack_line(length, no_square); }));
            if (best->spare_men.empty()) break;
        }
    }
    if (longest) {
        best = line_after(longest->turn, [&] { return attack_line(longest->length, no_square); });
    } else if (!best && futile) {
        // No other defence lasts as long, so it is shown, though it does not count.
        const Square square = first_move_of(*futile).to;
        best = line_after(*futile, [&] { return attack_line(length + 1, square); });
    } else if (!best) {
        best = Line{{}, men_in_hand(game_.position(), task_.attacker)};
    }
    return defence_lines_[key] = *best;
}

void MatingPlay::set_apart_from(const Line& line) {
    apart_ = make_mate_oracle(game_.rules(), counter_, task_);
    GeneralGame game = game_;
    apart_->exclude(game);
    for (const Turn& turn : line.turns) {
        game.play(turn);
        apart_->exclude(game);
    }
}

bool MatingPlay::mates_apart(const Turn& attack) {
    return after(attack, [&] { return apart_->solve(game_, max_moves - 1).has_value(); });
}

}  // namespace dawson
