#include "language/reader/keyword_matcher.hpp"

#include "conditions/registry.hpp"
#include "geometry/shape.hpp"
#include "language/keywords/commands.hpp"
#include "language/keywords/option_catalogue.hpp"
#include "pieces/definition/catalogue.hpp"
#include "pieces/definition/piece_types.hpp"
#include "text/strings.hpp"

namespace dawson {

void Scanner::start_problem() {
    draft_.phrases.clear();
    draft_.words.clear();
    variants_ = {};
    saw_end_ = false;
}

void Scanner::turn_to(const Token& word) {
    if (word.text.data() == word_start_) return;
    word_start_ = word.text.data();
    folded_ = fold_keyword(word.text);
    findings_.fill(std::nullopt);
}

KeywordTable Scanner::vocabulary(Topic topic) const {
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

// An abbreviation of one of Dawson's words must not hide what Popeye would read next.
bool Scanner::yields_to_popeye(Topic topic, const KeywordTable::Match& match,
                               Language language) const {
    if (match.is_exact || vocabulary(topic)[match.index].is_popeyes()) return false;
    for (const Topic outer : {Topic::twin, Topic::command, Topic::frame}) {
        const KeywordTable::Match rival = vocabulary(outer).match(folded_, language);
        if (outer > topic && rival.count == 1 && vocabulary(outer)[rival.index].is_popeyes()) {
            return true;
        }
    }
    return false;
}

Scanner::Finding Scanner::look_up(Topic topic, const Token& word) const {
    const KeywordTable names = vocabulary(topic);
    Finding finding;
    for (const Language language : all_languages) {
        if (!languages_[slot(language)]) continue;
        const KeywordTable::Match match = names.match(folded_, language);
        if (match.count == 0 || yields_to_popeye(topic, match, language)) continue;
        // While the language is open, `Pieces` is the command and not a French condition cut short.
        if (!match.is_exact && language != draft_.language &&
            vocabulary(Topic::command).match(folded_, draft_.language).is_exact) {
            continue;
        }
        if (match.count > 1 && !finding.row) throw ambiguous(topic, word, language);
        if (!finding.row) finding.row = match.index;
        finding.languages[slot(language)] = match.count == 1 && finding.row == match.index;
    }
    return finding;
}

std::optional<std::size_t> Scanner::find(Topic topic, const Token& word) {
    turn_to(word);
    std::optional<Finding>& finding = findings_[slot(topic)];
    if (!finding) finding = look_up(topic, word);
    return finding->row;
}

bool Scanner::opens_problem(const Token& word) {
    turn_to(word);
    for (const Language language : all_languages) {
        const KeywordTable::Match match = vocabulary(Topic::frame).match(folded_, language);
        if (match.count != 1 || static_cast<Frame>(match.index) != Frame::begin) continue;
        languages_.reset().set(slot(language));
        draft_.language = language;
        return true;
    }
    return false;
}

std::optional<std::size_t> Scanner::glimpse(Topic topic, const Token& word) {
    if (word.text.size() < 3 || word.text.size() > KeywordTable::longest_name) return std::nullopt;
    turn_to(word);
    for (const Language language : all_languages) {
        const KeywordTable::Match match = vocabulary(topic).match(folded_, language);
        const bool opens = topic == Topic::frame && static_cast<Frame>(match.index) == Frame::begin;
        const bool is_spoken = languages_[slot(language)] || (opens && match.is_exact);
        if (match.count == 1 && is_spoken) return match.index;
    }
    return std::nullopt;
}

bool Scanner::is_keyword(const Token& word) {
    for (const Topic topic : {Topic::frame, Topic::command, Topic::twin, Topic::colour,
                              Topic::variant, Topic::condition, Topic::shape}) {
        if (glimpse(topic, word)) return true;
    }
    return false;
}

bool Scanner::is_code(std::string_view text) const {
    const std::size_t slash = text.find('/');
    if (slash != std::string_view::npos) return slash <= 2 && text.size() <= slash + 3;
    if (text.empty() || text.size() > 2) return false;
    if (PieceTypes().find(text, draft_.language)) return true;
    // It may be defined anywhere in the problem, so it counts unless it abbreviates a keyword.
    const std::string word = fold_keyword(text);
    for (const Topic topic : {Topic::colour, Topic::twin, Topic::command, Topic::frame}) {
        if (vocabulary(topic).match(word, draft_.language).count == 1) return false;
    }
    return is_letter(text[0]);
}

void Scanner::add_keyword(Topic topic, const Token& word) {
    const Finding finding = findings_[slot(topic)].value();
    const std::size_t row = finding.row.value();
    languages_ = finding.languages;
    draft_.language = languages_[0] ? Language::english : all_languages[languages_[1] ? 1 : 2];
    saw_end_ = topic == Topic::frame && static_cast<Frame>(row) == Frame::end;
    if (topic == Topic::frame) return;
    draft_.phrases.push_back({topic, row, word, draft_.words.size(), 0});
    if (topic == Topic::option) takes_ = option_catalogue()[row].takes;
    if (topic == Topic::variant) takes_ = variants_[row].takes;
    if (topic == Topic::condition) {
        takes_ = condition_registry()[row].takes;
        variants_ = condition_registry()[row].variants;
    }
}

void Scanner::add_value(const Token& word) {
    draft_.words.push_back(word);
    ++draft_.phrases.back().value_count;
}

}  // namespace dawson
