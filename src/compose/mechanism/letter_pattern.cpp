#include "compose/mechanism/letter_pattern.hpp"

#include <algorithm>
#include <utility>

#include "core/is_among.hpp"
#include "text/strings.hpp"

namespace dawson {
namespace {

/// The phases stand between semicolons, and each starts with the mark of its row. Then `=A` says
/// that A is its first move, `(A` that A is threatened, `aA` that A alone answers the defence a,
/// `a-A` that it does not, and `a!` that a refutes.
constexpr std::pair<std::string_view, std::string_view> letter_patterns[] = {
    {"changed-mates", "! aC bD; * aA bB"},
    {"zagoruiko", "! aE bF; * aA bB; * aC bD"},
    {"transferred-mates", "! cA dB a-A b-B; * aA bB c-A d-B"},
    {"rukhlis", "! aC bD cA dB; * aA bB c-A d-B"},
    {"reciprocal-change", "! aB bA; * aA bB"},
    {"lacny", "! aB bC cA; * aA bB cC"},
    {"le-grand", "! (B aA; ? (A aB"},
    {"le-grand with a change", "! (B aA bC; ? (A aB bD"},
    {"pseudo-le-grand", "! (B bA; ? (A aB b-B"},
    {"dombrovskis", "! aA bB; ? (A a!; ? (B b!"},
    {"vladimirov", "! aA bB; ? =A a!; ? =B b!"},
    {"reversal", "! =B bA cC; ? =A aB"},
    {"barnes", "! (B cC dD; ? (A (B; ? (A"},
    {"rudenko", "! aA bB; ? (A (B"},
    {"mutate", "! aB; + aA"},
    {"block", "! aA bB; + aA"},
};

std::size_t letter_number(char letter) {
    return is_upper(letter) ? letter - 'A' : letter - 'a' + letter_count / 2;
}

PatternCell read_cell(std::string_view word, std::size_t row) {
    if (word[0] == '=' || word[0] == '(') {
        return {word[0] == '=' ? CellType::first_move : CellType::threat, row, letter_count,
                letter_number(word[1])};
    }
    if (word[1] == '!') return {CellType::refutation, row, letter_number(word[0])};
    return {word[1] == '-' ? CellType::no_answer : CellType::answer, row, letter_number(word[0]),
            letter_number(word.back())};
}

}  // namespace

LetterPattern::LetterPattern(std::string_view theme) {
    std::string_view text = std::ranges::find_if(letter_patterns, [&](const auto& pattern) {
                                return pattern.first == theme;
                            })->second;
    is_block = text.find('+') != std::string_view::npos;
    std::vector<PatternCell> asked;
    while (!text.empty()) {
        const std::string_view word = text.substr(0, text.find_first_of("; "));
        text.remove_prefix(std::min(word.size() + 1, text.size()));
        if (word.size() == 1) rows.push_back({word[0]});
        if (word.size() > 1) asked.push_back(read_cell(word, rows.size() - 1));
    }
    std::ranges::stable_sort(asked, {}, &PatternCell::order);
    for (const PatternCell& cell : asked) {
        if (std::ranges::count(cells, cell.row, &PatternCell::row) == 0)
            cells.push_back({CellType::phase, cell.row});
        cells.push_back(cell);
        rows[cell.row].threats += cell.type == CellType::threat ? 1 : 0;
        for (const PatternCell& other : asked) {
            if (!cell.is_related_to(other)) continue;
            add_rival(cell.defence, other.defence);
            add_rival(cell.attack, other.attack);
        }
    }
}

void LetterPattern::add_rival(std::size_t letter, std::size_t other) {
    if (letter != other && std::max(letter, other) < letter_count &&
        !is_among(rivals[letter], other))
        rivals[letter].push_back(other);
}

}  // namespace dawson
