#include "compose/ranking/play_comparison.hpp"

#include <algorithm>

#include "solution/tree_queries.hpp"

namespace dawson {
namespace {

bool carries_all_men(TwinType type) {
    return type == TwinType::shift || type == TwinType::rotate || type == TwinType::mirror;
}

/// Variations are compared by the attacker's moves, since the defence that forces one may change.
PlayPath without_defences(PlayPath path) {
    std::erase_if(path, [](const SolutionNode* node) { return node->role == TurnRole::defence; });
    return path;
}

Loss loss_of(Loss::Part part, const PlayPath& path) {
    Loss loss{part};
    for (const SolutionNode* node : path) loss.turns.push_back(without_play(*node));
    return loss;
}

bool is_same_loss(const Loss& one, const Loss& other) {
    return one.part == other.part &&
           std::equal(one.turns.begin(), one.turns.end(), other.turns.begin(), other.turns.end(),
                      [](const SolutionNode& left, const SolutionNode& right) {
                          return left.role == TurnRole::defence || arrive_alike(left, right);
                      });
}

}  // namespace

PlayRecord PlayRecord::of(SolvedProblem& solved, bool with_phases) {
    if (!with_phases) return {solved.play()};
    return {solved.play(), solved.set_play(), solved.queries.tries(false)};
}

Square PlayComparison::image_of(Square square) const try {
    for (const TwinChange& change : changes_) {
        if (carries_all_men(change.type) && square != no_square)
            square = transformed_square(change, board_, square);
    }
    return square;
} catch (const InputError&) {
    return no_square;  // A shift took it off the board.
}

bool PlayComparison::goes_alike(const SolutionNode& old, const SolutionNode& now) const {
    return std::equal(old.turn.begin(), old.turn.end(), now.turn.begin(), now.turn.end(),
                      [&](const PlayedMove& before, const PlayedMove& after) {
                          return image_of(before.to) == after.to &&
                                 promotion_of(before) == promotion_of(after);
                      });
}

bool PlayComparison::starts_alike(const SolutionNode& old, const SolutionNode& now) const {
    if (!goes_alike(old, now)) return false;
    return old.turn.empty() || (image_of(old.turn[0].from) == now.turn[0].from &&
                                old.turn[0].captures() == now.turn[0].captures());
}

/// Whether the play from `now` on has the old path's moves from this index on.
bool PlayComparison::contains(const SolutionNode& now, const PlayPath& old,
                              std::size_t from) const {
    if (from == old.size()) return true;
    if (now.role != TurnRole::defence && !goes_alike(*old[from++], now)) return false;
    return from == old.size() ||
           std::any_of(now.next.begin(), now.next.end(),
                       [&](const SolutionNode& next) { return contains(next, old, from); });
}

bool PlayComparison::keeps_key(const SolutionNode& solution) const {
    return std::any_of(before_.play.begin(), before_.play.end(),
                       [&](const SolutionNode& old) { return starts_alike(old, solution); });
}

bool PlayComparison::repeats(const SolutionNode& solution) const {
    return std::any_of(before_.play.begin(), before_.play.end(), [&](const SolutionNode& old) {
        const bool is_line = old.role == TurnRole::help;
        return contains(solution, is_line ? without_defences(main_line_of(old)) : PlayPath{&old},
                        0);
    });
}

void PlayComparison::add_losses(const SolutionNode& old, const std::vector<SolutionNode>& now,
                                Loss::Part part, std::vector<Loss>& losses) const {
    any_path_from(old, [&](const PlayPath& path) {
        if (!path.back()->next.empty()) return false;
        const PlayPath attacks = without_defences(path);
        const auto has_it = [&](const SolutionNode& first) { return contains(first, attacks, 0); };
        if (std::any_of(now.begin(), now.end(), has_it)) return false;
        Loss loss = loss_of(part, path);
        const auto is_known = [&](const Loss& known) { return is_same_loss(known, loss); };
        if (std::none_of(losses.begin(), losses.end(), is_known)) losses.push_back(std::move(loss));
        return false;
    });
}

std::vector<Loss> PlayComparison::losses(const PlayRecord& after) const {
    std::vector<Loss> lost;
    for (const SolutionNode& now : after.play) {
        // Of several old lines with one first move, any may have been the intended one.
        if (now.role == TurnRole::help && repeats(now)) continue;
        const auto old =
            std::find_if(before_.play.begin(), before_.play.end(),
                         [&](const SolutionNode& one) { return starts_alike(one, now); });
        if (old != before_.play.end()) add_losses(*old, after.play, Loss::Part::variation, lost);
    }
    for (const SolutionNode& old : before_.set_play)
        add_losses(old, after.set_play, Loss::Part::set_play, lost);
    for (const SolutionNode& old : before_.tries) {
        const auto is_it = [&](const SolutionNode& now) { return starts_alike(old, now); };
        if (std::none_of(after.tries.begin(), after.tries.end(), is_it)) {
            lost.push_back(loss_of(Loss::Part::attempt, {&old}));
        }
    }
    return lost;
}

}  // namespace dawson
