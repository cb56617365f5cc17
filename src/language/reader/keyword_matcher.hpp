#pragma once

#include <array>
#include <bitset>
#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "conditions/builder/condition_entry.hpp"
#include "grammar/keywords.hpp"
#include "language/keywords/command_keywords.hpp"
#include "language/keywords/keyword_table.hpp"
#include "text/token.hpp"

namespace dawson {

/// Tells the grammar which keyword a word abbreviates. An opener such as `BeginProblem` sets the
/// language; without one, each keyword rules out the languages that do not have it.
class KeywordMatcher {
public:
    KeywordMatcher() = default;
    explicit KeywordMatcher(Language language)
        : language_(language), languages_(Languages().set(slot(language))) {}

    /// Forgets the problem before, but not its language.
    void start_problem();
    /// For the text of one command, whose keyword is not in the input.
    void start_part(Command command, SourcePlace place);
    /// For a game that is named outside the text.
    void note_game() { saw_game_ = true; }
    /// To be called when the text has moved in memory.
    void forget_word() { word_start_ = nullptr; }

    /// The row that the word names or abbreviates. Throws `InputError` if it fits several.
    std::optional<std::size_t> find(Topic topic, const Token& word);
    /// Like `find`, for text that may be prose: it needs three letters, and never throws. An opener
    /// may be in any language.
    std::optional<std::size_t> peek(Topic topic, const Token& word);
    std::optional<std::size_t> peek_any_language(Topic topic, const Token& word);

    /// Whether the word is the code of a man, as far as is known yet.
    [[nodiscard]] bool is_code(const Token& word) const;
    [[nodiscard]] static bool is_game(const Token& word);
    /// Whether the word is none of the keywords that may follow a list of values.
    bool is_free_word(const Token& word);
    /// Whether it abbreviates a command with so many letters that it cannot be a stipulation.
    bool is_plainly_command(const Token& word);
    // These three are about any language, and allow short abbreviations.
    bool may_be_opener(const Token& word);
    bool may_be_command(const Token& word);
    /// Whether it is a mistyped command, or a keyword that lacks its command.
    bool resembles_keyword(const Token& word);
    /// The length of the first half of a word like `EndProblemBeginProblem`; 0 for any other word.
    [[nodiscard]] std::size_t length_of_glued_end(const Token& word) const;

    /// The length of the structured stipulation that the text starts with.
    [[nodiscard]] static std::size_t length_of_structured(std::string_view text);

    /// Whether the word is an opener. Its language then becomes the only one.
    bool accept_opener(const Token& word);
    /// Makes the word that `find` has just found the last keyword, and returns its row.
    std::size_t accept(Topic topic, const Token& word);
    void accept_value(const Token& word) {
        last_word_ = word;
        ++values_;
    }

    // About the last keyword.
    [[nodiscard]] bool follows(Command command) const { return is_last(Topic::command, command); }
    [[nodiscard]] bool follows(TwinWord word) const { return is_last(Topic::twin, word); }
    [[nodiscard]] bool follows(ArgumentKind kind) const { return takes_ == kind; }
    [[nodiscard]] bool follows(Context /*game*/) const { return saw_game_; }
    [[nodiscard]] bool saw_end() const { return saw_end_; }
    /// The first of the languages that are still possible.
    [[nodiscard]] Language language() const { return language_; }

    /// The error for a word that is none of the keywords that were looked for at its place.
    /// `list_item` says what a list holds, if the word should have been its first entry.
    InputError unknown(const Token& word, std::string_view list_item);
    /// The error for a word that is not the `expected` thing. At the end, the word is empty.
    [[nodiscard]] InputError missing(std::string_view expected, const Token& word) const;

private:
    using Languages = std::bitset<3>;
    static constexpr Languages every_language = 0b111;
    static constexpr std::array input_languages{Language::english, Language::german,
                                                Language::french};

    struct Lookup {
        std::optional<std::size_t> row;
        Languages languages;  ///< Those in which the word means that row.
    };

    template <class Enum>
    static constexpr std::size_t slot(Enum value) {
        return static_cast<std::size_t>(value);
    }
    template <class Enum>
    [[nodiscard]] bool is_last(Topic topic, Enum name) const {
        return last_topic_ == topic && last_row_ == slot(name);
    }

    /// Makes this the word that `folded_` and `lookups_` are about.
    void select(const Token& word);
    [[nodiscard]] KeywordTable table(Topic topic) const;
    [[nodiscard]] std::optional<std::size_t> row_in(Topic topic, std::string_view word,
                                                    Languages languages) const;
    [[nodiscard]] std::optional<Language> language_of_opener(std::string_view word) const;
    [[nodiscard]] Lookup look_up(Topic topic, const Token& word) const;
    [[nodiscard]] bool yields_to_popeye(Topic topic, const KeywordTable::Match& match,
                                        Language language) const;
    [[nodiscard]] InputError ambiguous(Topic topic, const Token& word, Language language) const;
    [[nodiscard]] std::string hint(const Token& word) const;

    Language language_ = Language::english;
    Languages languages_ = every_language;
    bool saw_end_ = false;
    bool saw_game_ = false;

    std::optional<Token> last_word_;  ///< A keyword or a value, for messages.
    Topic last_topic_ = Topic::frame;
    std::size_t last_row_ = 0;
    std::size_t values_ = 0;  ///< Since the last keyword.
    ArgumentKind takes_ = ArgumentKind::nothing;
    std::span<const VariantEntry> variants_;

    // The grammar asks about one word many times, so the answers are cached.
    const char* word_start_ = nullptr;
    std::string folded_;
    std::array<std::optional<Lookup>, topic_count> lookups_;
};

}  // namespace dawson
