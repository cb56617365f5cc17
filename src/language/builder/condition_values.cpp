#include "language/builder/condition_values.hpp"

#include <algorithm>

#include "conditions/registry.hpp"
#include "text/strings.hpp"

namespace dawson {
namespace {

/// Lengths, squares or grid lines, which the condition itself reads.
std::string figures_of(const Token& word) {
    if (word.text.find_first_not_of("0123456789.,:-abcdefghvABCDEFGHV") != std::string_view::npos) {
        throw InputError("expected numbers or squares, not " + in_quotes(word.text), word.place);
    }
    return std::string(word.text);
}

std::vector<PlacedMan> reserve_of(const Phrase& phrase, Phrases& phrases, NameResolver& values) {
    std::vector<PlacedMan> men = values.men_in_hand(phrases);
    if (men.empty()) throw InputError("a reserve needs at least one man", phrase.head.place);
    return men;
}

void read_clause(const Phrase& phrase, ArgumentKind takes, Phrases& phrases, NameResolver& values,
                 Clause& clause) {
    const std::span<const Token> words = phrases.values(phrase);
    switch (takes) {
        case ArgumentKind::nothing: return;
        case ArgumentKind::squares: clause.squares = values.squares(words); return;
        case ArgumentKind::kinds:
        case ArgumentKind::optional_kinds:
            for (const Token& word : words) clause.kinds.push_back(values.kind(word));
            return;
        case ArgumentKind::number:
        case ArgumentKind::optional_number:
            require_count(phrase, words.size(), 0, 1, "one number");
            for (const Token& word : words) clause.numbers.push_back(NameResolver::number(word));
            return;
        case ArgumentKind::man:
            values.men(phrases,
                       [&](const PlacedMan& man, const Token&) { clause.men.push_back(man); });
            return require_count(phrase, clause.men.size(), 1, 1, "one man");
        case ArgumentKind::reserve: clause.men = reserve_of(phrase, phrases, values); return;
        case ArgumentKind::text:
        case ArgumentKind::texts:
            for (const Token& word : words) clause.texts.push_back(figures_of(word));
            return;
    }
}

}  // namespace

std::optional<Shape> read_conditions(Phrases& phrases, NameResolver& values,
                                     std::vector<ConditionUse>& conditions) {
    std::optional<Shape> shape;
    while (phrases.at(Topic::condition) || phrases.at(Topic::shape)) {
        const Phrase& phrase = phrases.take();
        if (phrase.topic == Topic::shape) {
            shape = shape_catalogue()[phrase.row].shape;
            continue;
        }
        const ConditionEntry& row = condition_registry()[phrase.row];
        ConditionUse& use = conditions.emplace_back();
        use.word = row.name.english;
        use.place = phrase.head.place;
        read_clause(phrase, row.takes, phrases, values, use);
        while (phrases.at(Topic::variant)) {
            const Phrase& variant = phrases.take();
            Clause& clause = use.variants.emplace_back();
            clause.word = row.variants[variant.row].name.english;
            read_clause(variant, row.variants[variant.row].takes, phrases, values, clause);
        }
    }
    return shape;
}

ConditionUse read_reserve(const Phrase& command, Phrases& phrases, NameResolver& values) {
    const auto rows = condition_registry();
    const auto row = std::find_if(rows.begin(), rows.end(), [](const ConditionEntry& candidate) {
        return candidate.takes == ArgumentKind::reserve;
    });
    ConditionUse use;
    use.word = row->name.english;
    use.place = command.head.place;
    use.men = reserve_of(command, phrases, values);
    return use;
}

}  // namespace dawson
