#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/keyword.hpp"

namespace dawson {

/// Looks words up in any table whose rows have a `Keyword name`. The words must have been through
/// `fold_keyword`.
class KeywordTable {
public:
    /// No keyword is longer, so a longer word need not be looked up.
    static constexpr std::size_t longest_name = 40;

    struct Match {
        std::size_t index = 0;  ///< The row that matched.
        int count = 0;          ///< Above 1, the word is ambiguous.
        bool is_exact = false;
    };

    struct NearMiss {
        std::string_view name;
        int distance = 0;
    };

    template <class Row>
    explicit KeywordTable(std::span<const Row> rows)
        : rows_(rows.data()),
          size_(rows.size()),
          name_([](const void* table, std::size_t index) -> const Keyword& {
              return static_cast<const Row*>(table)[index].name;
          }) {}

    [[nodiscard]] const Keyword& operator[](std::size_t index) const { return name_(rows_, index); }

    /// The names that start with the word. A whole name beats the others, and Popeye's names beat
    /// Dawson's own.
    [[nodiscard]] Match match(std::string_view word, Language language) const;
    [[nodiscard]] std::vector<std::string_view> completions(std::string_view word,
                                                            Language language) const;
    /// The names that end with the word, as `VerticalCylinder` does with `cylinder`.
    [[nodiscard]] std::vector<std::string_view> names_ending_with(std::string_view word,
                                                                  Language language) const;
    /// The name that the word is most likely a typo for, if there is one.
    [[nodiscard]] std::optional<NearMiss> nearest(std::string_view word, Language language) const;

private:
    const void* rows_;
    std::size_t size_;
    const Keyword& (*name_)(const void*, std::size_t);
};

/// `'a', 'b' or 'c'`; a long list is cut short.
std::string quoted_alternatives(const std::vector<std::string_view>& names);

}  // namespace dawson
