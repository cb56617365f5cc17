#pragma once

#include <span>
#include <vector>

#include "core/function_ref.hpp"
#include "language/builder/draft.hpp"
#include "problem/diagram.hpp"

namespace dawson {

/// Turns words into numbers, squares, kinds and men. Every function throws `InputError`.
class NameResolver {
public:
    /// Hears of each man, and of the word that names it.
    using Place = FunctionRef<void(const PlacedMan&, const Token&)>;

    /// The diagram must outlive the reader, which adds hunters to its roster.
    NameResolver(Diagram& diagram, Language language) : diagram_(diagram), language_(language) {}

    [[nodiscard]] static int number(const Token& word);
    /// `3:1:2` or `1.2.1.1`
    [[nodiscard]] static std::vector<int> joined_numbers(const Token& word, char joint);
    [[nodiscard]] std::vector<Square> squares(std::span<const Token> words) const;
    [[nodiscard]] Kind kind(const Token& code);
    /// Takes the colours and attributes that come next, with their men.
    void men(Phrases& phrases, Place place);
    /// The same for men in hand, whose codes are run together.
    std::vector<PlacedMan> men_in_hand(Phrases& phrases);

    [[nodiscard]] const Board& board() const { return diagram_.board; }
    [[nodiscard]] Language language() const { return language_; }

private:
    [[nodiscard]] bool is_wide() const;
    [[nodiscard]] std::size_t square_length(std::string_view text) const;
    [[nodiscard]] std::size_t code_length(std::string_view text) const;
    void each_square(const Token& word, std::size_t start, FunctionRef<void(Square)> visit) const;
    [[nodiscard]] Kind kind(const Token& code, const Token& whole);

    Diagram& diagram_;
    Language language_;
};

/// Throws unless the keyword has from `least` to `most` values, which `wanted` describes.
void require_count(const Phrase& phrase, std::size_t count, std::size_t least, std::size_t most,
                   std::string_view wanted);

}  // namespace dawson
