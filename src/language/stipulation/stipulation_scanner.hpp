#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "core/input_error.hpp"
#include "core/keyword.hpp"
#include "geometry/board.hpp"
#include "problem/stipulation.hpp"

namespace dawson {

/// Reads the parts that both styles of stipulation share, in any letter case.
class StipulationScanner {
public:
    /// Without a board, squares are skipped unchecked. The text must outlive the scanner.
    StipulationScanner(std::string_view text, const Board* board, Language language,
                       SourcePlace place)
        : text_(text), board_(board), language_(language), place_(place) {}

    [[nodiscard]] Language language() const { return language_; }
    [[nodiscard]] std::size_t offset() const { return offset_; }
    [[nodiscard]] std::string_view rest() const { return text_.substr(offset_); }
    /// In lower case; 0 at the end.
    [[nodiscard]] char peek(std::size_t ahead = 0) const;
    [[nodiscard]] bool at_digit() const { return peek() >= '0' && peek() <= '9'; }
    [[nodiscard]] bool looks_at(std::string_view word) const;

    bool accept(std::string_view word);
    void expect(std::string_view word);
    void skip_blanks();
    /// The letters that come next, in lower case.
    std::string letters();
    /// A count of moves or half-moves, up to `most`.
    int number(int most);
    /// `length_follows` says that the digits of a square may run into those of a length.
    std::optional<Goal> goal(bool length_follows);

    /// Throws `InputError`, pointing at what comes next.
    [[noreturn]] void fail(const std::string& cause) const;

private:
    Square square(bool length_follows);

    std::string_view text_;
    const Board* board_;
    Language language_;
    SourcePlace place_;
    std::size_t offset_ = 0;
};

/// Read all but `Stipulation::text`, and leave the scanner behind what they have read.
Stipulation read_traditional(StipulationScanner& scanner);
Stipulation read_structured(StipulationScanner& scanner);
/// Skips what `read_structured` would read, in whatever language. Throws like it.
void skip_structured(StipulationScanner& scanner);

}  // namespace dawson
