#include "language/builder/argument_builder.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "conditions/registry.hpp"
#include "language/keywords/command_keywords.hpp"
#include "pieces/definition/catalogue.hpp"

namespace dawson {

void KeywordArguments::require_count(std::size_t count, std::size_t least, std::size_t most,
                                     std::string_view wanted) const {
    if (count >= least && count <= most) return;
    throw InputError(fmt::format("{} takes {}, not {}", in_quotes(keyword.text), wanted, count),
                     keyword.place);
}

void ArgumentBuilder::start_keyword(Topic topic, std::size_t row, const Token& word) {
    if (topic == Topic::attribute) {
        man_ = man_.with(attribute_catalogue()[row].attribute);
        return;
    }
    figurine_colour_ = Colour::none;
    if (topic != Topic::colour) {
        current_ = {word, row};
        man_ = {};
    } else if (static_cast<ColourWord>(row) == ColourWord::total_invisible) {
        throw InputError("Dawson does not play TotalInvisible men", word.place);
    } else {
        man_ = Man(static_cast<Colour>(row + 1), Kind::none);
    }
}

void ArgumentBuilder::add_number(const Token& word) {
    current_.values.numbers.push_back(TokenValues::number(word));
}

void ArgumentBuilder::add_squares(const Token& word) {
    names_.each_square(word, 0, [&](Square square) { current_.values.squares.push_back(square); });
}

void ArgumentBuilder::add_kind(const Token& code) {
    current_.values.kinds.push_back(names_.kind(code));
}

// Books print one set of figurines for both sides, so a colour word overrides a figurine's own
// colour. Both sets under one colour word can only mean that a colour word is missing.
Man ArgumentBuilder::man_named(const Token& code, const Token& word) {
    const std::optional<Man> figurine = figurine_man(code.text);
    if (!figurine) return man_.with(names_.kind(code, word));
    if (man_.colour() == Colour::none) return *figurine;
    if (std::exchange(figurine_colour_, figurine->colour()) == reversed(figurine->colour())) {
        throw InputError("white and black figurines follow one colour; name the colour of " +
                             in_quotes(word.text),
                         code.place);
    }
    return man_.with(figurine->kind());
}

void ArgumentBuilder::add_men(const Token& word) {
    const std::size_t code_length = bare_code_ ? 0 : names_.code_length(word.text);
    const Man man = man_named(bare_code_.value_or(word.part(0, code_length)), word);
    bare_code_ = code_length == word.text.size() ? std::optional(word) : std::nullopt;
    names_.each_square(word, code_length, [&](Square square) {
        current_.values.men.push_back({square, man});
        current_.men_places.push_back(word.place);
    });
    // A side has one royal man, so the word applies only to the men that are named next.
    if (!bare_code_) man_ = man_.without(Attribute::royal);
}

void ArgumentBuilder::end_men() const {
    if (!bare_code_) return;
    throw InputError("expected a square after " + in_quotes(bare_code_->text), bare_code_->place);
}

void ArgumentBuilder::add_men_in_hand(const Token& word) {
    for (std::size_t at = 0; at < word.text.size();) {
        // As in Forsyth, a dot announces a code of two letters.
        const bool is_long = word.text[at] == '.';
        const Token code = is_long ? word.characters(++at, 2) : word.characters(at, 1);
        current_.values.men.push_back({no_square, man_named(code, word)});
        at += code.text.size();
    }
}

Clause ArgumentBuilder::take_clause(const Keyword& name, ArgumentKind takes) {
    Clause& clause = current_.values;
    clause.word = name.english;
    current_.require_count(clause.numbers.size(), 0, 1, "one number");
    if (takes == ArgumentKind::man) current_.require_count(clause.men.size(), 1, 1, "one man");
    if (takes == ArgumentKind::reserve && clause.men.empty()) {
        throw InputError("a reserve needs at least one man", current_.keyword.place);
    }
    // These are lengths, squares or grid lines, which the condition interprets.
    for (const Token& word : current_.words) {
        if (word.text.find_first_not_of("0123456789.,:-abcdefghvABCDEFGHV") != std::string::npos) {
            throw InputError("expected numbers or squares, not " + in_quotes(word.text),
                             word.place);
        }
        clause.texts.emplace_back(word.text);
    }
    return std::move(clause);
}

void ArgumentBuilder::end_condition() {
    condition_ = &condition_registry()[current_.row];
    conditions_.push_back(
        {take_clause(condition_->name, condition_->takes), {}, current_.keyword.place});
}

void ArgumentBuilder::end_variant() {
    const VariantEntry& variant = condition_->variants[current_.row];
    conditions_.back().variants.push_back(take_clause(variant.name, variant.takes));
}

void ArgumentBuilder::end_reserve() {
    const auto entries = condition_registry();
    current_.row =
        std::ranges::find(entries, ArgumentKind::reserve, &ConditionEntry::takes) - entries.begin();
    end_condition();
}

}  // namespace dawson
