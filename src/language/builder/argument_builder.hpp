#pragma once

#include <cstddef>
#include <optional>
#include <string_view>
#include <utility>
#include <vector>

#include "conditions/builder/condition_entry.hpp"
#include "grammar/keywords.hpp"
#include "language/builder/token_values.hpp"
#include "problem/condition_use.hpp"

namespace dawson {

/// A command, twin change, condition, variant or option with the values that follow it.
struct KeywordArguments {
    Token keyword;
    std::size_t row = 0;  ///< In the keyword's table.
    Clause values;
    std::vector<SourcePlace> men_places;  ///< One for each of `values.men` that has a square.
    std::vector<Token> words;             ///< The values that the keyword interprets itself.

    /// Throws `InputError` unless `count` is from `least` to `most`, which `wanted` describes.
    void require_count(std::size_t count, std::size_t least, std::size_t most,
                       std::string_view wanted) const;
};

/// Collects the values that follow a keyword. Its methods throw `InputError`.
class ArgumentBuilder {
public:
    /// The resolver must outlive the builder.
    explicit ArgumentBuilder(TokenValues& names) : names_(names) {}

    /// Colours and attributes describe the men that follow; any other keyword starts afresh.
    void start_keyword(Topic topic, std::size_t row, const Token& word);

    void add_number(const Token& word);
    void add_squares(const Token& word);
    void add_kind(const Token& code);
    void add_word(const Token& word) { current_.words.push_back(word); }
    /// Takes a code with its squares, or first the code and then the squares.
    void add_men(const Token& word);
    void end_men() const;
    /// Takes codes that are run together: `QPP.CA`.
    void add_men_in_hand(const Token& word);

    void end_condition();
    void end_variant();
    /// Makes the men in hand a condition, for the command `Reserve`.
    void end_reserve();

    [[nodiscard]] const KeywordArguments& current() const { return current_; }
    /// The conditions that have been completed since the last call.
    std::vector<ConditionUse> take_conditions() { return std::exchange(conditions_, {}); }

private:
    Man man_named(const Token& code, const Token& word);
    Clause take_clause(const Keyword& name, ArgumentKind takes);

    TokenValues& names_;
    KeywordArguments current_;
    std::vector<ConditionUse> conditions_;
    const ConditionEntry* condition_ = nullptr;  ///< The last one, which variants belong to.

    Man man_;                         ///< The colour and attributes in force, and the last kind.
    std::optional<Token> bare_code_;  ///< A code whose squares are yet to come.
    Colour figurine_colour_ = Colour::none;  ///< Of the figurines since the last colour word.
};

}  // namespace dawson
