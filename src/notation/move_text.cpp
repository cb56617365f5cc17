#include "notation/move_text.hpp"

#include <algorithm>
#include <charconv>
#include <string_view>
#include <utility>

#include "grammar/common.hpp"
#include "grammar/moves.hpp"
#include "text/strings.hpp"

namespace dawson {

/// What each rule of the grammar does to the text.
struct MoveTextBuilder {
    MoveText& text;

    void move_number(const Token& word) {
        text.next_.number = leading_number(word);
        text.next_.follows_dots = !is_digit(word.text[word.text.size() - 2]);
    }
    void ellipsis() { text.next_.follows_dots = true; }
    /// In a line of play it is a move's number, which British magazines print without a stop.
    void count(const Token& word) {
        (text.reads_parentheses ? text.next_.number : text.count.emplace()) = leading_number(word);
    }
    void try_label() { text.lists_tries = text.next_.follows_try_label = true; }

    void threat_label() { text.next_.follows_threat_label = true; }
    void refutation_label() { text.next_.follows_refutation_label = true; }
    void zugzwang_label() {
        if (!text.moves.empty()) text.moves.back().is_zugzwang = true;
    }

    void parenthesis(const Token& aside) {
        if (!text.reads_parentheses) return;
        // An arrow or a dash may stand for the word `threat`.
        const std::size_t start = aside.text.find_first_not_of("(>- ");
        const Token inside = aside.part(start, aside.text.size() - 1 - start);
        if (!is_digit(aside.text[1]) && is_comment(inside)) return;
        const std::size_t first = text.moves.size();
        text.read(inside);
        for (std::size_t index = first; index < text.moves.size(); ++index)
            text.moves[index].is_in_parentheses = true;
    }

    /// Unlike `threat 2.Qh1#` and `zz`.
    static bool is_comment(const Token& inside) {
        MoveText trial;
        trial.read(inside);
        if (trial.unread || trial.count || !trial.branching.empty() || trial.lists_tries)
            return true;
        return !trial.moves.empty() && trial.moves.front().number == 0 &&
               !trial.moves.front().follows_threat_label;
    }

    void branching(const Token& word) {
        text.branching.clear();
        for (std::size_t at = 0; at < word.text.size() && is_digit(word.text[at]);) {
            text.branching.push_back(leading_number(word.part(at)));
            at = std::min(word.text.find('.', at), word.text.size()) + 1;
        }
        // Spreadsheets write 2 as `2.0`.
        if (text.branching.size() != 2 || text.branching.back() != 0) return;
        text.count = text.branching.front();
        text.branching.clear();
    }

    void move(const Token& word) {
        WrittenMove& added = text.moves.emplace_back(std::exchange(text.next_, {}));
        added.text = word.text;
        added.place = word.place;
        added.is_try = text.lists_tries;
    }

    void marks(const Token& signs) {
        if (text.moves.empty()) return;
        const auto has = [&](std::string_view sign) {
            return signs.text.find(sign) != std::string_view::npos;
        };
        WrittenMove& last = text.moves.back();
        last.is_try = last.is_try || has("?");
        last.is_key = !last.is_try && (last.is_key || has("!"));
        last.mates = last.mates || has("#") || has("‡") || has("≠") || has("♯");
    }

    void en_passant() {
        if (!text.moves.empty()) text.moves.back().text += " ep.";
    }
    void separator() {
        if (!text.moves.empty()) text.moves.back().is_before_comma = true;
    }
    void prose(const Token& word) {
        text.next_ = {};
        if (text.unread) return;
        text.unread = InputError("expected a move, not " + in_quotes(word.text), word.place);
    }

    /// A number that is too large counts as prose.
    int leading_number(const Token& word) {
        int number = 0;
        const auto end =
            std::from_chars(word.text.data(), word.text.data() + word.text.size(), number);
        if (end.ec == std::errc() && number <= 1'000'000'000) return number;
        if (!text.unread) {
            text.unread =
                InputError("the number " + in_quotes(word.text) + " is too large", word.place);
        }
        return 0;
    }
};

namespace {

// clang-format off
template <class Rule> struct MoveTextActions : tao::pegtl::nothing<Rule> {};
template <> struct MoveTextActions<grammar::moves::MoveNumber> : grammar::Call<&MoveTextBuilder::move_number> {};
template <> struct MoveTextActions<grammar::moves::Ellipsis> : grammar::Call<&MoveTextBuilder::ellipsis> {};
template <> struct MoveTextActions<grammar::moves::Count> : grammar::Call<&MoveTextBuilder::count> {};
template <> struct MoveTextActions<grammar::moves::Branching> : grammar::Call<&MoveTextBuilder::branching> {};
template <> struct MoveTextActions<grammar::moves::TryLabel> : grammar::Call<&MoveTextBuilder::try_label> {};
template <> struct MoveTextActions<grammar::moves::ThreatLabel> : grammar::Call<&MoveTextBuilder::threat_label> {};
template <> struct MoveTextActions<grammar::moves::ZugzwangLabel> : grammar::Call<&MoveTextBuilder::zugzwang_label> {};
template <> struct MoveTextActions<grammar::moves::RefutationLabel> : grammar::Call<&MoveTextBuilder::refutation_label> {};
template <> struct MoveTextActions<grammar::moves::Parenthesis> : grammar::Call<&MoveTextBuilder::parenthesis> {};
template <> struct MoveTextActions<grammar::moves::Move> : grammar::Call<&MoveTextBuilder::move> {};
template <> struct MoveTextActions<grammar::moves::Marks> : grammar::Call<&MoveTextBuilder::marks> {};
template <> struct MoveTextActions<grammar::moves::LoneMarks> : grammar::Call<&MoveTextBuilder::marks> {};
template <> struct MoveTextActions<grammar::moves::LoneEnPassant> : grammar::Call<&MoveTextBuilder::en_passant> {};
template <> struct MoveTextActions<grammar::moves::Separator> : grammar::Call<&MoveTextBuilder::separator> {};
template <> struct MoveTextActions<grammar::moves::Prose> : grammar::Call<&MoveTextBuilder::prose> {};
// clang-format on

/// The code of the man that moves if it is one capital, or else a blank.
char mover_letter(const WrittenMove& move) {
    return is_upper(move.text[0]) && !is_upper(move.text[1]) ? move.text[0] : ' ';
}

}  // namespace

void MoveText::read(const Token& text) {
    MoveTextBuilder builder{*this};
    grammar::parse_token<grammar::moves::MoveText, MoveTextActions>(text, builder);
    const bool lacks_move =
        next_.number > 0 || next_.follows_threat_label || next_.follows_refutation_label;
    if (reads_parentheses && lacks_move && !moves.empty() && !unread) {
        unread = InputError("expected a move at the end of " + in_quotes(text.text), text.place);
    }
}

void MoveText::resolve_french_kings() {
    const auto uses = [&](std::string_view letters) {
        return std::ranges::any_of(moves, [&](const WrittenMove& move) {
            return letters.find(mover_letter(move)) != std::string_view::npos;
        });
    };
    if (!uses("DTC") || uses("KQBS")) return;
    for (WrittenMove& move : moves) {
        if (mover_letter(move) == 'R') move.text.replace(0, 1, "♔");
    }
}

}  // namespace dawson
