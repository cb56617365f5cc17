#pragma once

#include <cstddef>
#include <optional>
#include <string_view>
#include <vector>

#include "core/function_ref.hpp"
#include "problem/diagram.hpp"
#include "text/token.hpp"

namespace dawson {

/// The man that the figurine at the start of the text shows, if there is one.
std::optional<Man> figurine_man(std::string_view text);

/// Gives words their meaning as numbers, squares of a board, or kinds of man in a language.
/// Its methods throw `InputError`.
class TokenValues {
public:
    /// The diagram must outlive the resolver, which adds hunters to its piece types.
    TokenValues(Diagram& diagram, Language language) : diagram_(diagram), language_(language) {}

    [[nodiscard]] static int number(const Token& word);
    /// `3:1:2` or `1.2.1.1`
    [[nodiscard]] static std::vector<int> joined_numbers(const Token& word, char joint);

    /// Visits the squares that are run together in the word, from the byte `start` on.
    void each_square(const Token& word, std::size_t start, FunctionRef<void(Square)> visit) const;
    /// The length of the code in `Pa2b2`; that of the whole text if no square follows the code.
    [[nodiscard]] std::size_t code_length(std::string_view text) const;
    [[nodiscard]] Kind kind(const Token& code) { return kind(code, code); }
    /// For a code that is a part of `word`, which an error then quotes too.
    [[nodiscard]] Kind kind(const Token& code, const Token& word);

    [[nodiscard]] const Board& board() const { return diagram_.board; }
    [[nodiscard]] Language language() const { return language_; }

private:
    /// Whether some files have two letters.
    [[nodiscard]] bool is_wide() const { return board().width() > 26; }
    [[nodiscard]] std::size_t square_length(std::string_view text) const;

    Diagram& diagram_;
    Language language_;
};

}  // namespace dawson
