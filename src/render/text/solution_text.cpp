#include "render/text/solution_text.hpp"

#include <fmt/core.h>

#include <utility>

#include "render/text/odds_text.hpp"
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

}  // namespace

SolutionText::SolutionText(const Setting& setting, Language language, Write write)
    : language_(language), notation_(setting, language), write_(std::move(write)) {}

void SolutionText::begin_phase(const PlayPhase& phase) {
    phase_ = phase;
    opens_phase_ = true;
}

void SolutionText::take(SolutionNode play) { add_play(play); }

void SolutionText::add_play(const SolutionNode& play) {
    // Popeye lets the check of an unwritten key stand in the place of the blank line.
    if (play.role == TurnRole::given && play.gives_check) opens_phase_ = false;
    if (phase_.as_lines) {
        add_lines(play, nullptr, "");
    } else {
        add_tree(play, nullptr);
        if (play.role == TurnRole::key || play.role == TurnRole::attempt) text_ += '\n';
    }
    flush();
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

void SolutionText::add_tree(const SolutionNode& node, const SolutionNode* parent) {
    std::string line = node.role == TurnRole::given
                           ? std::string(node.gives_check ? " +" : "")
                           : numbered(node.ply, indentation(node.ply)) + move_text(node);
    line += mark_of(node.role);
    if (node.role == TurnRole::refutation && parent->role == TurnRole::attempt) line += " !";
    if (node.win_length > 0) line += fmt::format(" (win {})", node.win_length);
    if (node.zugzwang) line += fmt::format(" {}", zugzwang_word.in(language_));
    if (!node.next.empty() && node.next.front().role == TurnRole::threat) {
        line += fmt::format(" {}", threat_word.in(language_));
    }
    if (!line.empty()) text_ += line + '\n';
    if (node.role == TurnRole::refutation && parent->role != TurnRole::attempt) {
        text_ += fmt::format("{:{}}{}\n", "", 4 * node.ply + 4, refutes_word.in(language_));
    }
    bool is_refuted = false;
    for (const SolutionNode& next : node.next) {
        if (node.role == TurnRole::attempt && next.role == TurnRole::refutation &&
            !std::exchange(is_refuted, true)) {
            text_ += fmt::format("    {}\n", but_word.in(language_));
        }
        add_tree(next, &node);
    }
}

void SolutionText::add_lines(const SolutionNode& node, const SolutionNode* previous,
                             std::string line) {
    if (node.role != TurnRole::given) {
        if (previous == nullptr && node.ply == 2) line += "  1...  ...";
        if (previous != nullptr) line += ' ';
        if (previous == nullptr || node.ply % 2 == 0) line += numbered(node.ply, 3);
        line += move_text(node);
        line += mark_of(node.role);
        previous = &node;
    }
    if (node.next.empty() && !line.empty()) text_ += line + '\n';
    for (const SolutionNode& next : node.next) add_lines(next, previous, line);
}

void SolutionText::flush() {
    if (std::exchange(opens_phase_, false)) text_.insert(0, 1, '\n');
    if (!text_.empty()) write_(text_);
    text_.clear();
}

}  // namespace dawson
