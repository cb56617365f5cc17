#include "language/stipulation/stated_count.hpp"

#include <algorithm>
#include <iterator>
#include <string>
#include <utility>
#include <vector>

#include "grammar/common.hpp"
#include "grammar/solution_count.hpp"
#include "text/strings.hpp"

namespace dawson {
namespace {

constexpr std::size_t longest_count = 200;

int value_of_number_word(std::string_view folded) {
    constexpr std::string_view words[] = {"two",   "zwei", "deux", "three", "drei",
                                          "trois", "four", "vier", "quatre"};
    const auto* word = std::ranges::find_if(
        words, [&](std::string_view known) { return folded.starts_with(known); });
    return 2 + static_cast<int>(word - std::begin(words)) / 3;
}

/// Empty unless the whole text is a count.
Intention count_in(std::string_view text) {
    using WholeCount = tao::pegtl::seq<grammar::solution_count::Count, tao::pegtl::eof>;
    if (text.size() > longest_count || !grammar::parse_token<WholeCount>({text, {}})) return {};
    std::vector<int> numbers;
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (!is_digit(text[at])) continue;
        if (at == 0 || !is_digit(text[at - 1])) numbers.push_back(0);
        numbers.back() = 10 * numbers.back() + (text[at] - '0');
    }
    if (numbers.size() > 1) return {.branching = std::move(numbers)};
    if (!numbers.empty()) return {.solutions = numbers.front()};
    return {.solutions = value_of_number_word(fold_keyword(text.substr(text[0] == '(' ? 1 : 0)))};
}

/// A remark that speaks of a flaw gives the number that was found, not the intended one.
bool reports_flaw(std::string_view line) {
    const std::string folded = fold_keyword(line);
    constexpr std::string_view signs[] = {"cook", "unsound", "nebenl", "inkorrekt", "demoli"};
    return std::ranges::any_of(
        signs, [&](std::string_view sign) { return folded.find(sign) != std::string::npos; });
}

/// In a remark, numbers with dots may be a date or a version. A pattern has one for each half-move.
bool is_pattern_for(std::string_view text, const Intention& count, const Stipulation& stipulation) {
    if (stipulation.form != PlayForm::help) return false;
    const bool is_cut = text.ends_with("..") || text.ends_with("…");
    const auto length = std::ssize(count.branching);
    const bool is_whole = length == 2 * stipulation.moves + (stipulation.half_move ? 1 : 0) ||
                          (length == 2 * stipulation.moves + 2 && count.branching.front() == 0);
    return is_cut || is_whole;
}

Intention count_in_part(std::string_view part, const Stipulation& stipulation) {
    Intention count = count_in(part);
    if (count.empty()) {
        CountedStipulation counted = split_stated_count(part);
        const bool repeats_stipulation =
            fold_keyword(counted.stipulation) == fold_keyword(stipulation.text);
        return repeats_stipulation ? std::move(counted.count) : Intention{};
    }
    return count.solutions || is_pattern_for(part, count, stipulation) ? count : Intention{};
}

Intention count_in_line(std::string_view line, const Stipulation& stipulation) {
    for (std::size_t start = 0; start < line.size();) {
        std::size_t end = line.find_first_of(",;()[]", start);
        // In `2.1;1.1` the semicolon parts nothing.
        while (end < line.size() - 1 && line[end] == ';' && is_digit(line[end + 1])) {
            end = line.find_first_of(",;()[]", end + 1);
        }
        end = std::min(end, line.size());
        Intention count = count_in_part(trimmed(line.substr(start, end - start)), stipulation);
        if (!count.empty()) return reports_flaw(line) ? Intention{} : count;
        start = end + 1;
    }
    return {};
}

}  // namespace

CountedStipulation split_stated_count(std::string_view text) {
    constexpr std::string_view gap = " \t,;";
    for (std::size_t end = text.find_first_of(gap); end < longest_count;) {
        const std::size_t start = text.find_first_not_of(gap, end);
        if (start == std::string_view::npos) break;
        Intention count = count_in(text.substr(start));
        if (!count.empty()) return {text.substr(0, end), std::move(count)};
        end = text.find_first_of(gap, start);
    }
    return {text, {}};
}

void add_stated_count(Intention& intention, const Intention& count) {
    if (intention.solutions || !intention.branching.empty()) return;
    intention.solutions = count.solutions;
    intention.branching = count.branching;
}

void add_count_from_remarks(Problem& problem) {
    for (const auto* lines : {&problem.titles, &problem.remarks}) {
        for (const std::string& line : *lines) {
            const Intention count = count_in_line(line, problem.base().stipulation);
            if (count.empty()) continue;
            for (Twin& twin : problem.twins) add_stated_count(twin.intention, count);
            return;
        }
    }
}

}  // namespace dawson
