#include "render/text/solution_text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "render/text/dice_odds_text.hpp"
#include "render/text/problem_text.hpp"

namespace dawson {
namespace {

constexpr Keyword threat_word{"threat:", "Drohung:", "menace:"};
constexpr Keyword zugzwang_word{"zugzwang.", "Zugzwang.", "blocus."};
constexpr Keyword but_word{"but", "Aber", "mais"};
constexpr Keyword refutes_word{"refutes.", "widerlegt.", "refute."};

/// `1.` or `1...`, with the number right-aligned.
std::string numbered(int ply, int width) {
    return fmt::format("{:>{}}{}", ply / 2 + 1, width, ply % 2 == 0 ? "." : "...");
}

int indentation(int ply) { return ply == 0 ? 4 : 4 * ply + 3; }

std::string_view mark_of(TurnRole role) {
    switch (role) {
        case TurnRole::key: return " !";
        case TurnRole::attempt: return " ?";
        case TurnRole::obligation: return " ?!?";
        default: return "";
    }
}

bool is_earlier_loss(const Effect& effect) {
    return effect.shown == EffectStyle::leading && effect.change == Change::removed;
}

/// Whether men left the board in a skipped turn before this one.
bool follows_losses(const SolutionNode& node) {
    return !node.turn.empty() && std::ranges::any_of(node.turn.front().effects, is_earlier_loss);
}

/// Takes those out of the move, and returns their text.
std::string take_losses(PlayedMove& played, const Notation& notation) {
    const std::string whole = notation.move(played);
    std::erase_if(played.effects, is_earlier_loss);
    return whole.substr(0, whole.size() - notation.move(played).size());
}

}  // namespace

SolutionText::SolutionText(const Setting& setting, Language language, Write write)
    : language_(language), notation_(setting, language), write_(std::move(write)) {}

void SolutionText::begin_phase(const PlayPhase& phase) {
    phase_ = phase;
    opens_phase_ = true;
}

void SolutionText::enter(const SolutionNode& node, bool has_threat) {
    // Popeye lets the check of an unwritten key stand in the place of the blank line.
    if (path_.empty() && node.role == TurnRole::given && node.gives_check) opens_phase_ = false;
    OpenNode open{.role = node.role};
    if (phase_.as_lines) {
        open.line = extended_line(node);
    } else if (node.role == TurnRole::threat && follows_losses(node)) {
        // Popeye writes what the skipped turn takes off once, behind the word for the threat.
        SolutionNode threat = node;
        const std::string losses = take_losses(threat.turn.front(), notation_.moves());
        if (!path_.empty() && !path_.back().has_children && !text_.empty())
            text_.insert(text_.size() - 1, losses);
        write_tree_node(threat, has_threat);
    } else {
        write_tree_node(node, has_threat);
    }
    if (!path_.empty()) path_.back().has_children = true;
    path_.push_back(std::move(open));
}

void SolutionText::leave() {
    constexpr std::size_t most_buffered_bytes = std::size_t{64} << 10;
    const OpenNode& node = path_.back();
    if (!node.has_children && !node.line.empty()) text_ += node.line + '\n';
    const bool ends_block = node.role == TurnRole::key || node.role == TurnRole::attempt;
    path_.pop_back();
    if (path_.empty() && ends_block && !phase_.as_lines) text_ += '\n';
    if (path_.empty() || text_.size() >= most_buffered_bytes) flush();
}

void SolutionText::begin_first_move(int number, const SolutionNode& move) {
    const std::chrono::duration<double> time = std::chrono::steady_clock::now() - start_;
    const std::string clock =
        fmt::format("    {} = {:.3f} s", time_word.in(language_), time.count());
    text_ += fmt::format("{:>3}  ({}{})\n", number, move_text(move), shows_times_ ? clock : " ");
    flush();
}

void SolutionText::end_phase() { flush(); }

void SolutionText::take_odds(const Odds& odds) {
    write_('\n' + odds_text(odds, notation_.moves()) + '\n');
}

std::string SolutionText::move_text(const SolutionNode& node) const {
    const std::string sign = notation_.sign(node);
    return (node.turn.empty() ? " ..." : notation_.moves().turn(node.turn)) +
           (sign.empty() ? "" : " ") + sign;
}

void SolutionText::write_tree_node(const SolutionNode& node, bool has_threat) {
    const bool is_refutation = node.role == TurnRole::refutation;
    const bool refutes_try =
        is_refutation && !path_.empty() && path_.back().role == TurnRole::attempt;
    if (refutes_try && !std::exchange(path_.back().has_refutation, true)) {
        text_ += fmt::format("    {}\n", but_word.in(language_));
    }
    std::string line = node.role == TurnRole::given
                           ? std::string(node.gives_check ? " +" : "")
                           : numbered(node.ply, indentation(node.ply)) + move_text(node);
    const bool is_sure = node.turn.empty() || node.turn.back().doubt == Doubt::none;
    if (is_sure) line += refutes_try ? " !" : mark_of(node.role);
    if (node.win_length > 0) {
        const bool is_repeated = node.role == TurnRole::continuation;
        line += fmt::format(" (win {}{})", node.win_length, is_repeated ? ", as above" : "");
    }
    if (node.zugzwang) line += fmt::format(" {}", zugzwang_word.in(language_));
    if (has_threat) line += fmt::format(" {}", threat_word.in(language_));
    if (!line.empty()) text_ += line + '\n';
    if (is_refutation && !refutes_try) {
        text_ += fmt::format("{:{}}{}\n", "", 4 * node.ply + 4, refutes_word.in(language_));
    }
}

std::string SolutionText::extended_line(const SolutionNode& node) const {
    std::string line = path_.empty() ? "" : path_.back().line;
    if (node.role == TurnRole::given) return line;
    const bool is_first = line.empty();
    if (is_first && node.ply == 2) line += "  1...  ...";
    if (!is_first) line += ' ';
    if (is_first || node.ply % 2 == 0) line += numbered(node.ply, 3);
    return line.append(move_text(node)).append(mark_of(node.role));
}

void SolutionText::flush() {
    if (std::exchange(opens_phase_, false)) text_.insert(0, 1, '\n');
    if (!text_.empty()) write_(text_);
    text_.clear();
}

}  // namespace dawson
