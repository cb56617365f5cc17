#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "core/input_error.hpp"
#include "core/keyword.hpp"
#include "text/strings.hpp"
#include "text/token.hpp"

namespace dawson {

/// The table that a keyword comes from.
enum class Topic : std::uint8_t {
    variant,  ///< Of the condition before it.
    condition,
    shape,
    option,
    attribute,
    colour,
    twin,
    command,
    frame,
};

inline constexpr std::size_t topic_count = 9;

/// A keyword with the values that follow it.
struct Phrase {
    Topic topic = Topic::command;
    std::size_t row = 0;
    Token head;
    std::size_t first_value = 0;
    std::size_t value_count = 0;
};

/// One problem as the grammar has read it. Squares and codes are still words, because the board
/// and the definitions that give them a meaning may come later in the text.
struct Draft {
    Language language = Language::english;
    std::vector<Phrase> phrases;
    std::vector<Token> words;

    [[nodiscard]] std::span<const Token> values(const Phrase& phrase) const {
        return std::span(words).subspan(phrase.first_value, phrase.value_count);
    }
};

/// Walks through the phrases of a draft.
class Phrases {
public:
    explicit Phrases(const Draft& draft) : draft_(draft) {}

    [[nodiscard]] bool at_end() const { return next_ == draft_.phrases.size(); }
    [[nodiscard]] bool at(Topic topic) const { return !at_end() && peek().topic == topic; }
    [[nodiscard]] const Phrase& peek() const { return draft_.phrases[next_]; }
    const Phrase& take() { return draft_.phrases[next_++]; }

    [[nodiscard]] std::span<const Token> values(const Phrase& phrase) const {
        return draft_.values(phrase);
    }

private:
    const Draft& draft_;
    std::size_t next_ = 0;
};

}  // namespace dawson
