#include "language/stipulation/stipulation_scanner.hpp"

#include <array>
#include <utility>

#include "geometry/square_names.hpp"
#include "text/strings.hpp"

namespace dawson {
namespace {

/// A sign comes before those that it starts with.
constexpr std::array<std::pair<std::string_view, GoalType>, 22> goal_signs{{
    {"##!", GoalType::counter_mate},
    {"##", GoalType::double_mate},
    {"#=", GoalType::mate_or_stalemate},
    {"#", GoalType::mate},
    {"==", GoalType::double_stalemate},
    {"=", GoalType::stalemate},
    {"!=", GoalType::auto_stalemate},
    {"!#", GoalType::auto_mate},
    {"+", GoalType::check},
    {"x", GoalType::capture},
    {"%", GoalType::win_piece},
    {"z", GoalType::target},
    {"k", GoalType::kiss},
    {"c81", GoalType::chess81},
    {"00", GoalType::castling},
    {"ep", GoalType::en_passant},
    {"ctr", GoalType::circuit_by_rebirth},
    {"ct", GoalType::circuit},
    {"<>r", GoalType::exchange_by_rebirth},
    {"<>", GoalType::exchange},
    {"~", GoalType::any},
    {"dia", GoalType::diagram},
}};

}  // namespace

char StipulationScanner::peek(std::size_t ahead) const {
    if (offset_ + ahead >= text_.size()) return 0;
    return to_lower(text_[offset_ + ahead]);
}

bool StipulationScanner::looks_at(std::string_view word) const {
    for (std::size_t index = 0; index < word.size(); ++index) {
        if (peek(index) != word[index]) return false;
    }
    return true;
}

bool StipulationScanner::accept(std::string_view word) {
    if (!looks_at(word)) return false;
    offset_ += word.size();
    return true;
}

void StipulationScanner::expect(std::string_view word) {
    if (!accept(word)) fail("expected '" + std::string(word) + "'");
}

void StipulationScanner::skip_blanks() {
    while (peek() == ' ' || peek() == '\t') ++offset_;
}

std::string StipulationScanner::letters() {
    std::string word;
    for (; is_lower(peek()); ++offset_) word += peek();
    return word;
}

int StipulationScanner::number(int most) {
    if (!at_digit()) fail("expected the number of moves");
    const std::size_t start = offset_;
    int value = 0;
    for (; at_digit(); ++offset_) {
        value = value * 10 + (peek() - '0');
        if (value <= most) continue;
        offset_ = start;
        fail("the limit is " + std::to_string(max_moves) + " moves");
    }
    return value;
}

std::optional<Goal> StipulationScanner::goal(bool length_follows) {
    for (const auto& [sign, type] : goal_signs) {
        if (!accept(sign)) continue;
        const bool has_square = type == GoalType::target || type == GoalType::kiss;
        return Goal{type, has_square ? square(length_follows) : no_square};
    }
    return std::nullopt;
}

Square StipulationScanner::square(bool length_follows) {
    std::size_t size = 0;
    while (is_lower(peek(size)) || is_digit(peek(size)) || peek(size) == ':') ++size;
    if (board_ == nullptr) {
        offset_ += size;
        return no_square;
    }
    // In `zg74` the length is part of the word, unless a blank and a number follow.
    const bool shared = length_follows && rest().find_first_of(" \t") == std::string_view::npos;
    std::size_t taken = 0;
    for (std::size_t part = shared ? 1 : size; part + (shared ? 1 : 0) <= size; ++part) {
        const bool leaves_length =
            is_digit(peek(part)) && (peek(part) != '0' || peek(part + 1) == '.');
        if ((shared && !leaves_length) || !find_square(*board_, rest().substr(0, part))) continue;
        if (taken != 0) fail("put a blank between the square and the number of moves");
        taken = part;
    }
    if (taken == 0)
        fail(shared ? "expected a square and the number of moves" : "expected a square");
    const Square found = *find_square(*board_, rest().substr(0, taken));
    offset_ += taken;
    return found;
}

void StipulationScanner::fail(const std::string& cause) const {
    SourcePlace place = place_;
    if (place.line != 0 && offset_ < text_.size()) {
        place.column += static_cast<int>(offset_);
        place.length = static_cast<int>(text_.size() - offset_);
    }
    throw InputError("bad stipulation " + in_quotes(text_) + ": " + cause, place);
}

}  // namespace dawson
