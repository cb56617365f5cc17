#include "language/stipulation/goal_builder.hpp"

#include <algorithm>
#include <string>
#include <utility>

#include "geometry/square_names.hpp"

namespace dawson {

std::size_t GoalBuilder::read_square(const Token& rest, bool length_follows) {
    const std::string_view text = rest.text;
    const auto in_name = [](char c) { return is_letter(c) || is_digit(c) || c == ':'; };
    const std::size_t size = std::find_if_not(text.begin(), text.end(), in_name) - text.begin();
    if (board_ == nullptr) return size;
    // In `zg74` the length is part of the word, unless a blank and a number follow.
    const bool has_length = length_follows && text.find_first_of(" \t") == std::string_view::npos;
    const auto starts_length = [&](std::size_t at) {
        return at < size && is_digit(text[at]) && (text[at] != '0' || text.substr(at, 2) == "0.");
    };
    std::size_t taken = 0;
    for (std::size_t part = 1; part <= size; ++part) {
        if (has_length ? !starts_length(part) : part < size) continue;
        const auto square = find_square(*board_, text.substr(0, part));
        if (!square) continue;
        if (std::exchange(taken, part) != 0) {
            throw InputError("put a blank between the square and the number of moves", rest.place);
        }
        square_ = *square;
    }
    if (taken != 0) return taken;
    throw InputError(has_length ? "expected a square and the number of moves" : "expected a square",
                     rest.place);
}

void GoalBuilder::set_goal(GoalType type) {
    last_goal_ = {type, std::exchange(square_, no_square)};
}

void GoalBuilder::set_a_to_b() {
    set_goal(GoalType::diagram);
    stipulation_.a_to_b = true;
}

int GoalBuilder::move_count(const Token& digits, int most) {
    int count = 0;
    for (const char digit : digits.text) {
        count = count * 10 + (digit - '0');
        if (count <= most) continue;
        throw InputError("the limit is " + std::to_string(max_moves) + " moves", digits.place);
    }
    return count;
}

}  // namespace dawson
