#pragma once

#include <array>
#include <bitset>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "conditions/builder/condition_entry.hpp"
#include "language/builder/draft.hpp"
#include "language/keywords/keyword_table.hpp"

namespace dawson {

/// What the grammar knows at run time: the language, the keywords, and the draft so far.
class Scanner {
public:
    /// Forgets the problem before, but not its language.
    void start_problem();
    /// To be called when the text has moved in memory.
    void forget_word() { word_start_ = nullptr; }

    /// The row that the word names or abbreviates. Throws `InputError` if it fits several.
    std::optional<std::size_t> find(Topic topic, const Token& word);
    /// Whether the word opens a problem in some language, which then becomes the only one.
    bool opens_problem(const Token& word);
    /// Whether the word could be any keyword that may follow a list of free values.
    bool is_keyword(const Token& word);
    /// Like `find`, for text that is being skipped: it never throws, and needs three letters.
    std::optional<std::size_t> glimpse(Topic topic, const Token& word);
    /// Whether the word is the code of a man, as far as is known yet.
    [[nodiscard]] bool is_code(std::string_view text) const;

    /// Starts a phrase with a word that `find` has found.
    void add_keyword(Topic topic, const Token& word);
    void add_value(const Token& word);

    /// What may follow the last condition, variant or option.
    [[nodiscard]] ArgumentKind takes() const { return takes_; }
    /// Whether `EndProblem` has closed the problem.
    [[nodiscard]] bool saw_end() const { return saw_end_; }
    [[nodiscard]] const Draft& draft() const { return draft_; }

    /// The error for a word that fits nothing that was looked for at its place.
    /// `listed` names what a list needs, if the word should have been its first entry.
    InputError unknown(const Token& word, std::string_view listed);
    /// The error for a word that is not the `expected` thing. At the end, the word is empty.
    [[nodiscard]] InputError missing(std::string_view expected, const Token& word) const;

private:
    using Languages = std::bitset<3>;
    static constexpr std::array all_languages{Language::english, Language::german,
                                              Language::french};

    static constexpr std::size_t slot(Topic topic) { return static_cast<std::size_t>(topic); }
    static constexpr std::size_t slot(Language language) {
        return static_cast<std::size_t>(language);
    }

    struct Finding {
        std::optional<std::size_t> row;
        Languages languages;  ///< Those in which the word means that row.
    };

    void turn_to(const Token& word);
    [[nodiscard]] KeywordTable vocabulary(Topic topic) const;
    [[nodiscard]] Finding look_up(Topic topic, const Token& word) const;
    [[nodiscard]] bool yields_to_popeye(Topic topic, const KeywordTable::Match& match,
                                        Language language) const;
    [[nodiscard]] InputError ambiguous(Topic topic, const Token& word, Language language) const;
    [[nodiscard]] std::string hint(const Token& word) const;
    [[nodiscard]] const Token* last_word() const;

    Draft draft_;
    /// A file without `BeginProblem` shows its language word by word.
    Languages languages_ = 0b111;
    std::span<const VariantEntry> variants_;
    ArgumentKind takes_ = ArgumentKind::nothing;
    bool saw_end_ = false;

    // About the word that was looked at last.
    const char* word_start_ = nullptr;
    std::string folded_;
    std::array<std::optional<Finding>, topic_count> findings_;
};

}  // namespace dawson
