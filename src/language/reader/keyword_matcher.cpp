#include "language/reader/keyword_matcher.hpp"

#include <algorithm>

#include "conditions/registry.hpp"
#include "geometry/shape.hpp"
#include "language/builder/token_values.hpp"
#include "language/keywords/option_catalogue.hpp"
#include "language/stipulation/read_stipulation.hpp"
#include "pieces/definition/catalogue.hpp"
#include "pieces/definition/piece_types.hpp"
#include "text/strings.hpp"

namespace dawson {

void KeywordMatcher::start_problem() {
    forget_word();
    last_word_.reset();
    variants_ = {};
    saw_end_ = saw_game_ = false;
}

void KeywordMatcher::start_part(Command command, SourcePlace place) {
    const bool has_game = saw_game_;
    start_problem();
    saw_game_ = has_game;
    last_word_ = {spelling(command, language_), place};
    last_topic_ = Topic::command;
    last_row_ = static_cast<std::size_t>(command);
}

void KeywordMatcher::select(const Token& word) {
    if (word.text.data() == word_start_) return;
    word_start_ = word.text.data();
    folded_ = fold_keyword(word.text);
    lookups_.fill(std::nullopt);
}

KeywordTable KeywordMatcher::table(Topic topic) const {
    switch (topic) {
        case Topic::variant: return KeywordTable(variants_);
        case Topic::condition: return KeywordTable(condition_registry());
        case Topic::shape: return KeywordTable(shape_catalogue());
        case Topic::option: return KeywordTable(option_catalogue());
        case Topic::attribute: return KeywordTable(attribute_catalogue());
        case Topic::colour: return KeywordTable(colour_words());
        case Topic::twin: return KeywordTable(twin_words());
        case Topic::command: return KeywordTable(command_words());
        case Topic::frame: break;
    }
    return KeywordTable(frame_words());
}

// An abbreviation of one of Dawson's own keywords is no match if Popeye would read it as the start
// of the next command.
bool KeywordMatcher::yields_to_popeye(Topic topic, const KeywordTable::Match& match,
                                      Language language) const {
    if (match.is_exact || table(topic)[match.index].is_popeyes()) return false;
    for (const Topic outer : {Topic::twin, Topic::command, Topic::frame}) {
        const KeywordTable::Match rival = table(outer).match(folded_, language);
        if (outer > topic && rival.count == 1 && table(outer)[rival.index].is_popeyes()) {
            return true;
        }
    }
    return false;
}

KeywordMatcher::Lookup KeywordMatcher::look_up(Topic topic, const Token& word) const {
    const KeywordTable names = table(topic);
    Lookup lookup;
    for (const Language language : input_languages) {
        if (!languages_[slot(language)]) continue;
        const KeywordTable::Match match = names.match(folded_, language);
        if (match.count == 0 || yields_to_popeye(topic, match, language)) continue;
        // While the language is open, `Pieces` is the command and not a French condition cut short.
        if (!match.is_exact && language != language_ &&
            table(Topic::command).match(folded_, language_).is_exact) {
            continue;
        }
        if (match.count > 1 && !lookup.row) throw ambiguous(topic, word, language);
        if (!lookup.row) lookup.row = match.index;
        lookup.languages[slot(language)] = match.count == 1 && lookup.row == match.index;
    }
    // A whole English word will do for these. An English colour is refused, since the codes that
    // follow it would be English too, and B is a pawn in German.
    const bool may_be_english = topic == Topic::twin || topic == Topic::attribute;
    if (lookup.row || !may_be_english || languages_[slot(Language::english)]) return lookup;
    const KeywordTable::Match english = names.match(folded_, Language::english);
    for (std::size_t other = 0; english.is_exact && other < topic_count; ++other) {
        if (row_in(static_cast<Topic>(other), folded_, languages_)) return lookup;
    }
    if (english.is_exact) lookup = {english.index, languages_};
    return lookup;
}

std::optional<std::size_t> KeywordMatcher::find(Topic topic, const Token& word) {
    // A shorter start of an attribute is the code of a man.
    if (topic == Topic::attribute && word.text.size() < 3) return std::nullopt;
    select(word);
    std::optional<Lookup>& lookup = lookups_[slot(topic)];
    if (!lookup) lookup = look_up(topic, word);
    return lookup->row;
}

std::optional<std::size_t> KeywordMatcher::row_in(Topic topic, std::string_view word,
                                                  Languages languages) const {
    for (const Language language : input_languages) {
        if (!languages[slot(language)]) continue;
        const KeywordTable::Match match = table(topic).match(word, language);
        if (match.count == 1) return match.index;
    }
    return std::nullopt;
}

std::optional<Language> KeywordMatcher::language_of_opener(std::string_view word) const {
    for (const Language language : input_languages) {
        const auto row = row_in(Topic::frame, word, Languages().set(slot(language)));
        if (row == static_cast<std::size_t>(Frame::begin)) return language;
    }
    return std::nullopt;
}

std::optional<std::size_t> KeywordMatcher::peek_any_language(Topic topic, const Token& word) {
    if (word.text.size() < 3 || word.text.size() > KeywordTable::longest_name) return std::nullopt;
    select(word);
    return row_in(topic, folded_, every_language);
}

std::optional<std::size_t> KeywordMatcher::peek(Topic topic, const Token& word) {
    const auto row = peek_any_language(topic, word);
    if (!row || (topic == Topic::frame && row == static_cast<std::size_t>(Frame::begin)))
        return row;
    return row_in(topic, folded_, languages_);
}

bool KeywordMatcher::may_be_opener(const Token& word) {
    select(word);
    return language_of_opener(folded_).has_value();
}

bool KeywordMatcher::may_be_command(const Token& word) {
    select(word);
    // A heading may start with these words. The grammar looks at what follows the second.
    if (folded_ == "play" || folded_ == "game") return false;
    return word.text.size() > 1 && (row_in(Topic::command, folded_, every_language) ||
                                    row_in(Topic::frame, folded_, every_language));
}

bool KeywordMatcher::is_plainly_command(const Token& word) {
    return word.text.size() > 3 && (peek(Topic::command, word) || peek(Topic::frame, word));
}

bool KeywordMatcher::resembles_keyword(const Token& word) {
    select(word);
    return std::ranges::any_of(input_languages, [&](Language language) {
        const auto names = [&](Topic topic) {
            return table(topic).match(folded_, language).is_exact;
        };
        const auto command = table(Topic::command).nearest(folded_, language);
        // Too much prose is near so short a word.
        const bool is_short = command && (command->name == "Play" || command->name == "Game" ||
                                          command->name == "SFEN");
        return (command && (!is_short || folded_ == "play")) ||
               table(Topic::frame).nearest(folded_, language) || names(Topic::condition) ||
               names(Topic::shape) || names(Topic::option);
    });
}

bool KeywordMatcher::is_game(const Token& word) {
    const KeywordTable::Match match =
        KeywordTable(condition_registry()).match(fold_keyword(word.text), Language::english);
    return match.is_exact && condition_registry()[match.index].game != nullptr;
}

bool KeywordMatcher::is_free_word(const Token& word) {
    constexpr Topic topics[] = {Topic::frame,   Topic::command,   Topic::twin, Topic::colour,
                                Topic::variant, Topic::condition, Topic::shape};
    return std::ranges::none_of(topics, [&](Topic topic) { return peek(topic, word).has_value(); });
}

bool KeywordMatcher::is_code(const Token& word) const {
    const std::string_view text = word.text;
    const std::size_t slash = text.find('/');
    if (slash != std::string_view::npos) return slash <= 2 && text.size() <= slash + 3;
    if (figurine_man(text)) return character_count(text) == 1;
    if (text.size() > 2) return false;
    if (saw_game_ && text.size() == 2 && text[0] == '+') return true;
    if (PieceTypes().find(text, language_)) return true;
    if (follows(TwinWord::substitute) && values_ < 2) return is_letter(text[0]);
    // It may be defined anywhere in the problem, so it counts unless it abbreviates a keyword.
    const std::string folded = fold_keyword(text);
    for (const Topic topic : {Topic::colour, Topic::twin, Topic::command, Topic::frame}) {
        if (table(topic).match(folded, language_).count == 1) return false;
    }
    return is_letter(text[0]);
}

std::size_t KeywordMatcher::length_of_glued_end(const Token& word) const {
    constexpr std::size_t least = 3;
    if (word.text.size() > KeywordTable::longest_name) return 0;
    for (std::size_t length = least; length + least <= word.text.size(); ++length) {
        const auto row =
            row_in(Topic::frame, fold_keyword(word.text.substr(0, length)), languages_);
        const bool is_end = row == static_cast<std::size_t>(Frame::end);
        if (is_end && language_of_opener(fold_keyword(word.text.substr(length)))) return length;
    }
    return 0;
}

std::size_t KeywordMatcher::length_of_structured(std::string_view text) {
    return structured_stipulation_length(text);
}

bool KeywordMatcher::accept_opener(const Token& word) {
    select(word);
    const auto language = language_of_opener(folded_);
    if (!language) return false;
    languages_.reset().set(slot(*language));
    language_ = *language;
    return true;
}

std::size_t KeywordMatcher::accept(Topic topic, const Token& word) {
    const Lookup lookup = lookups_[slot(topic)].value();
    const std::size_t row = lookup.row.value();
    languages_ = lookup.languages;
    language_ = languages_[0] ? Language::english : input_languages[languages_[1] ? 1 : 2];
    saw_end_ = topic == Topic::frame && static_cast<Frame>(row) == Frame::end;
    last_word_ = word;
    last_topic_ = topic;
    last_row_ = row;
    values_ = 0;
    if (follows(Command::sfen)) saw_game_ = true;
    if (topic == Topic::option) takes_ = option_catalogue()[row].takes;
    if (topic == Topic::variant) takes_ = variants_[row].takes;
    if (topic == Topic::condition) {
        takes_ = condition_registry()[row].takes;
        variants_ = condition_registry()[row].variants;
        saw_game_ = saw_game_ || condition_registry()[row].game != nullptr;
    }
    return row;
}

}  // namespace dawson
